"""Asking the real 135M model: limits, cache, budget, retries and doubt. A script stands in only for faults."""

import threading

import pytest

from models_gguf.errors import ModelError, ReplyError
from models_gguf.library import QuestionCheck
from models_gguf.runtime import RawReply
from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.extraction.asker import Asker, ModelAtHand, Objection
from pipelines.extraction.cache import ReplyCache
from pipelines.extraction.calibration import check_model, judge
from pipelines.extraction.questions import AnswerField, Case, Question
from storage.store import Store

COLOURS = ["red", "green", "blue", "black"]
QUESTION = Question(
    instruction="Name the colour.",
    prompt="{{ text }}",
    fields={"colour": AnswerField(choices=COLOURS)},
    examples=[Case(given={"text": "A green van."}, answer={"colour": "green"})],
    checks=[
        Case(given={"text": "A red door."}, candidates={"colour": ["red"]}, answer={"colour": "red"}),
        Case(given={"text": "A red door."}, candidates={"colour": ["blue"]}, answer={"colour": "red"}),
    ],
)
DOOR = {"text": "A red door."}


class Faulty:
    """Fails in one way, however it is asked."""

    def __init__(self, fault: Exception | str) -> None:
        self.fault, self.calls = fault, 0

    def cache_key(self, request: object) -> str:
        return "key"

    def complete(self, request: object, cancel: object) -> RawReply:
        self.calls += 1
        if isinstance(self.fault, Exception):
            raise self.fault
        return RawReply(text=self.fault, choices=[], read=1, written=1)


def asking(model, question=QUESTION):
    step = Step(name="extract")
    return Asker(model, {"colour": question}, ["0" * 64], Trace(step, Control())), step


def test_a_quote_comes_from_the_passage(model):
    fields = {"colour": AnswerField(quotes="text")}
    answer = asking(model, QUESTION.model_copy(update={"fields": fields}))[0].ask("colour", DOOR)
    assert (answer.values["colour"] or "") in DOOR["text"]


def test_the_cache_answers_only_the_very_same_request(model):
    asker, step = asking(model)
    assert asker.ask("colour", DOOR) == asker.ask("colour", DOOR)
    asker.ask("colour", {"text": "A blue door."})
    assert asker.ask("colour", DOOR, {"colour": ["black"]}).values == {"colour": "black"}
    assert [call.cached for call in step.calls] == [False, True, False, False]
    reworded, step = asking(model, QUESTION.model_copy(update={"instruction": "Which colour?"}))
    reworded.ask("colour", DOOR)
    assert step.model_calls == 1


def test_a_spent_budget_stops_new_questions_but_not_cached_ones(model):
    model.budget = 1
    asker, step = asking(model)
    first = asker.ask("colour", DOOR)
    assert first and model.budget == 1 - step.tokens
    assert asker.ask("colour", {"text": "A blue door."}) is None
    assert (asker.ask("colour", DOOR), model.skipped, step.model_calls) == (first, 1, 1)


def test_a_rejected_answer_is_asked_again_with_the_error(model):
    def verify(values):
        return None if values["colour"] == "black" else Objection("It was repainted.", {"colour": ["black"]})

    model.checks = {QUESTION.check_name("colour"): QuestionCheck(right=1, cases=1, threshold=0)}
    asker, step = asking(model)
    answer = asker.ask("colour", DOOR, {"colour": ["red", "blue"]}, verify)
    assert answer.values == {"colour": "black"} and "asked again" in answer.doubt
    assert [call.prompt for call in step.calls] == ["A red door.", "A red door.\nIt was repainted."]
    assert step.trace == ["The model's answer was rejected: It was repainted."]


@pytest.mark.parametrize(("errors", "calls"), [("abcd", 3), ("aaaa", 2)])
def test_retries_end_after_two_or_when_the_prompt_would_repeat(model, errors, calls):
    asker, step = asking(model)
    left = iter(errors)
    assert asker.ask("colour", DOOR, verify=lambda values: Objection(next(left), {})) is None
    assert len(step.calls) == calls


@pytest.mark.parametrize(("threshold", "is_doubted"), [(0.0, False), (1.1, True), (None, True)])
def test_an_answer_is_trusted_only_above_the_models_threshold(model, threshold, is_doubted):
    assert "not been checked" in asking(model)[0].ask("colour", DOOR).doubt
    model.checks = {QUESTION.check_name("colour"): QuestionCheck(right=1, cases=1, threshold=threshold)}
    assert bool(asking(model)[0].ask("colour", DOOR).doubt) == is_doubted
    reworded = QUESTION.model_copy(update={"instruction": "Which colour?"})
    assert "not been checked" in asking(model, reworded)[0].ask("colour", DOOR).doubt


@pytest.mark.parametrize("fault", [ReplyError("The reply was cut short."), '{"colour": 7}', '{"colour": "re'])
def test_a_bad_reply_costs_one_answer_and_is_not_cached(tmp_path, fault):
    faulty = Faulty(fault)
    asker, step = asking(model := ModelAtHand(faulty, ReplyCache(Store(tmp_path))))
    assert [asker.ask("colour", DOOR), asker.ask("colour", DOOR)] == [None, None]
    assert (faulty.calls, model.problem) == (2, None) and step.trace[0].startswith("No answer about")


def test_a_failed_model_is_not_asked_again(tmp_path):
    faulty = Faulty(ModelError("The model stopped unexpectedly."))
    asker, _ = asking(model := ModelAtHand(faulty, ReplyCache(Store(tmp_path))))
    assert [asker.ask("colour", DOOR), asker.ask("colour", DOOR)] == [None, None]
    assert (faulty.calls, model.problem) == (1, "The model stopped unexpectedly.")


def test_a_check_counts_the_right_answers(runtime):
    progress = []
    checks = check_model(runtime, {"colour": QUESTION}, lambda *done: progress.append(done), threading.Event())
    assert checks == {QUESTION.check_name("colour"): QuestionCheck(right=1, cases=2, threshold=None)}
    assert progress == [(0, 2), (1, 2)]


@pytest.mark.parametrize(
    ("right", "wrong", "threshold"),
    [(4, [], 0.6), (4, [0.8], 0.85), (4, [0.97], None), (2, [0.1, 0.1], None), (0, [], None)],
)
def test_the_threshold_lies_above_the_most_confident_mistake(right, wrong, threshold):
    assert judge([(True, 0.9)] * right + [(False, probability) for probability in wrong]).threshold == threshold


def test_a_required_question_goes_on_to_the_hard_limit(model):
    asker, _ = asking(model, QUESTION.model_copy(update={"required": True, "reads": "a colour"}))
    model.grant(1000)
    model.budget = -1999
    assert asker.ask("colour", DOOR) and not model.dropped
    assert asker.ask("colour", {"text": "A blue door."}) is None
    assert [str(item) for item in model.dropped] == ["a colour (“A blue door.”)"]
