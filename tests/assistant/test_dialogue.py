"""The states, and how slots are filled, kept and cleared."""

import pytest

from pipelines.assistant.dialogue import Dialogue
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from tests.service.papers import invoice, order

ORDERS, HIRES = ["po-77.csv", "po-77-revised.csv"], ["hire-v1.txt", "hire-v2.txt"]


@pytest.mark.parametrize(
    ("request_", "intent"),
    [
        ("plese comapre hire-v1 wiht hire-v2", "compare"),
        ("do you see any risks in hire-v2?", "review"),
        ("这两份订单差别在哪", "compare"),
        ("how old is the universe", "unknown"),
        ("does this borrower qualify for the loan", "run"),
    ],
)
def test_a_request_finds_its_intent(talk: Dialogue, request_: str, intent: str) -> None:
    assert talk.understand(request_).intent == intent


def test_a_comparison_never_guesses_its_second_document(talk: Dialogue) -> None:
    first = talk.say("compare po-77.csv")
    assert (first.state, first.missing_slots, first.slots.documents) == ("collecting", ["documents"], ORDERS[:1])
    assert [choice.text for choice in first.choices] == ORDERS[1:]
    second = talk.say("the revised one")
    assert (second.state, second.slots.documents, talk.run) == ("empty", ORDERS, second.run)


@pytest.mark.parametrize("cancel", ["never mind", "oh, forget it", "cancel the comparison", "算了", "no thanks"])
def test_a_cancel_gets_through(talk: Dialogue, cancel: str) -> None:
    talk.say("compare po-77.csv")
    reply = talk.say(cancel)
    assert (reply.state, reply.run, reply.slots.documents) == ("empty", None, [])


def test_a_new_request_gets_through_and_clears_the_slots(talk: Dialogue) -> None:
    talk.say("compare hire-v1")
    reply = talk.say("what is the governing law?")
    assert (reply.intent, reply.state, reply.slots.documents) == ("lookup", "collecting", [])
    assert talk.say("2").answer.value == "France"


def test_noise_while_waiting_puts_the_question_again(talk: Dialogue) -> None:
    talk.say("compare po-77.csv")
    reply = talk.say("zzkx")
    assert (reply.intent, reply.state, reply.slots.documents) == ("compare", "collecting", ORDERS[:1])


def test_new_values_overwrite_and_the_rest_carries_over(talk: Dialogue) -> None:
    said = [
        "which law governs hire-v1?",
        "what about v2?",
        "and when must we pay?",
        "no, the old one",
        "and the deposit?",
    ]
    answers = [(reply.slots.documents, reply.answer and reply.answer.value) for reply in map(talk.say, said)]
    old, new = HIRES[:1], HIRES[1:]
    assert answers[:4] == [(old, "Scotland"), (new, "France"), (new, "20 days"), (old, "45 days")]
    assert answers[4][0] == old


def test_a_conflict_asks(talk: Dialogue) -> None:
    reply = talk.say("what is the governing law in hire-v1 and hire-v2?")
    assert (reply.state, [choice.text for choice in reply.choices]) == ("collecting", HIRES)
    assert talk.say("the second").answer.value == "France"
    assert talk.say("compare hire-v1, hire-v2 and po-77.csv").state == "collecting"


@pytest.mark.parametrize("name", ["other.docx", "hire-v3", "hire-v1.pdf", "v7"])
def test_a_file_that_is_not_open_is_never_replaced_by_another(talk: Dialogue, name: str) -> None:
    talk.say("which law governs hire-v1?")
    reply = talk.say(f"review {name}")
    assert (reply.state, reply.slots.documents) == ("collecting", [])
    assert "not among the open files" in reply.speak


def test_a_closed_file_is_forgotten(talk: Dialogue, files: list[Source]) -> None:
    talk.say("compare po-77.csv")
    talk.files = files[:2]
    assert talk.say("hire-v1").slots.documents == HIRES[:1]


def test_an_unclear_request_gets_choices(talk: Dialogue) -> None:
    reply = talk.say("hire-v2.txt")
    assert (reply.intent, reply.missing_slots) == ("unknown", ["intent"])
    chosen = talk.say(reply.choices[0].text)
    assert (chosen.intent, chosen.slots.documents) == ("compare", HIRES[1:])


def test_bad_input_and_cancelling_give_a_reply(talk: Dialogue) -> None:
    assert talk.say("x" * 501).failed
    assert talk.say("  ").failed
    control = Control()
    control.cancel.set()
    assert talk.say("compare hire-v1 with hire-v2", control).failed
    assert talk.state == "empty"


def test_an_everyday_word_picks_the_file_whose_name_has_it(talk: Dialogue, files: list[Source]) -> None:
    talk.files = [Source("services-deal.txt", files[0].content), Source("payment-deal.txt", files[1].content)]
    assert talk.say("what is the governing law?").state == "collecting"
    assert talk.say("services").answer.value == "Scotland"
    assert talk.say("which law governs the payment contract?").answer.value == "France"


def test_a_period_of_another_duty_is_no_answer(talk: Dialogue) -> None:
    text = b"1. Records. Supplier shall keep its books for six years, and shall allow an audit on reasonable notice."
    talk.files = [Source("deal.txt", text)]
    assert talk.say("what is the notice period for audits?").answer is None
    assert talk.say("how long must the supplier keep its books?").answer.value == "six years"


def test_a_match_can_be_made_to_ask_first(service: Service) -> None:
    talk = service.dialogue([order(), invoice("RE-101", 5)])
    talk.confirms_match = True
    assert talk.say("match these invoices").state == "confirming"
    assert not service.papers()
    assert talk.say("yes").run
    talk.focus = ["RE-101.csv"]
    assert talk.say("why is this invoice held?").speak.count(service.queue()[0].matched.summary.rstrip(".")) == 1


def test_an_answer_follows_a_correction_in_the_ledger(service: Service) -> None:
    service.match([file := invoice("RE-101", 5)])
    talk = service.dialogue([file])
    assert talk.say("what is the invoice date?").answer.value == "2026-03-05"
    service.correct_filed("RE-101", "date", None, "2026-03-09")
    assert talk.say("what is the invoice date?").answer.value == "2026-03-09"
