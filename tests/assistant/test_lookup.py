"""Questions about a document: an answer with its quote, or none."""

import pytest

from pipelines.assistant.dialogue import Dialogue
from pipelines.documents.reader import Source
from pipelines.service.service import Service


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("which country's law applies to hire-v1?", "Scotland"),
        ("hire-v2适用什么法律", "France"),
        ("how many days do we get to pay under hire-v1", "45 days"),
        ("what is the notice period in hire-v1?", "60 days"),
        ("who is the customer in hire-v1", "Osprey Works plc"),
        ("how much is the deposit in hire-v1?", "EUR 2,500"),
        ("how long are service records kept under hire-v1?", "six (6) years"),
        ("what does hire-v1 say about confidentiality?", "Each party shall keep"),
        ("what does clause 3 of hire-v1 say?", "3. Records."),
        ("what is the total of po-77.csv?", "30.00"),
        ("what is the price of the hinges in po-77-revised?", "3.00"),
        ("how many W-8 are on po-77.csv", "5"),
        ("who is the supplier on po-77.csv", "Tarn Plant Ltd"),
        ("what is the order number of po-77.csv", "PO-77"),
    ],
)
def test_an_answer_comes_with_its_quote(talk: Dialogue, question: str, value: str) -> None:
    reply = talk.say(question)
    assert reply.answer, reply.speak
    assert reply.answer.value.startswith(value)
    evidence = reply.answer.evidence
    assert reply.sources[evidence.document].document.text[evidence.start : evidence.end] == evidence.quote


@pytest.mark.parametrize(
    "question",
    [
        "what does hire-v1 say about source code?",
        "what is the notice period for audits in hire-v1?",
        "how long are tax records kept under hire-v1?",
        "when is the deposit paid back under hire-v1?",
        "when do refunds have to be paid under hire-v1?",
        "what law applies to data protection in hire-v1?",
        "what is the liability cap in hire-v1?",
        "what is the price of the washers in po-77.csv?",
        "what is the price of the brass hinges in po-77.csv?",
        "how many M12 washers are on po-77.csv?",
        "what is the total weight in po-77.csv?",
        "what is the supplier's address in po-77.csv?",
        "what is the phone number in po-77.csv?",
    ],
)
def test_what_is_not_there_is_not_answered(talk: Dialogue, question: str) -> None:
    reply = talk.say(question)
    assert (reply.intent, reply.answer) == ("lookup", None)
    assert reply.speak.startswith("I did not find it")


def test_the_nearest_passages_stand_in_for_an_answer(talk: Dialogue) -> None:
    assert "service records" in talk.say("how long are tax records kept under hire-v1?").passages[0].quote


def test_a_correction_in_a_review_outranks_the_reading(service: Service, files: list[Source]) -> None:
    service.correct_term(service.review(files[0]).id, "payment_days", "50")
    answer = service.dialogue(files).say("what are the payment terms in hire-v1?").answer
    assert (answer.value, answer.read_by) == ("50 days", "person")
