"""Checking a model on questions that are new to it, and answers that give no reading."""

import contextlib
import threading

from models_gguf import prefixes
from models_gguf.library import Library
from pipelines.contracts.review.pack import ReviewPack
from pipelines.extraction.questions import AnswerField, Case, Question
from pipelines.service.models import Models
from pipelines.trade.pack import OrderPack
from rules.pack import load_pack


def question(says, wanted, idle=()):
    return Question(
        instruction="Answer.",
        prompt="{{ text }}",
        fields={"is": AnswerField(choices=[says], idle=list(idle))},
        examples=[],
        checks=[Case(given={"text": "The sky"}, answer={"is": item}) for item in wanted],
    )


def check(gguf, questions):
    """The checks, and how many cases were put to the model."""
    steps = []
    with contextlib.closing(Models(Library(), str(gguf), lambda: questions)) as models:
        return models.check(None, lambda *progress: steps.append(progress), threading.Event()), len(steps)


def test_only_new_questions_are_checked_until_there_are_none(gguf):
    old = {"old": question("blue", ["blue"] * 2)}
    both = old | {"new": question("grey", ["grey"])}
    assert check(gguf, old)[1] == 2
    checks, cases = check(gguf, both)
    assert (list(checks), cases) == (["old", "new"], 1)
    assert check(gguf, both)[1] == 3


def test_a_wrong_answer_that_gives_no_reading_does_not_raise_the_threshold(gguf):
    wanted = ["other"] * 3 + ["blue"]
    checks, _ = check(gguf, {"idle": question("other", wanted, ["other"]), "plain": question("other", wanted)})
    assert [(item.right, item.threshold) for item in checks.values()] == [(3, 0.6), (3, None)]


def test_a_question_without_idle_choices_keeps_the_name_that_its_threshold_is_stored_under():
    assert OrderPack(load_pack("compare-orders")).questions["which"].check_name("which") == "which 0b87092154ed"


def test_there_is_room_on_disk_for_the_fixed_text_of_every_built_in_question():
    orders, review = OrderPack(load_pack("compare-orders")), ReviewPack(load_pack("review-contracts"))
    assert len(orders.questions) + len(review.questions) <= prefixes.KEPT_PREFIXES
