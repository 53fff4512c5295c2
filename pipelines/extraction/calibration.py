"""Checks a model on a pack's own cases, and sets the probability above which its answers are trusted."""

import threading
from collections.abc import Callable, Mapping

from models_gguf.errors import ReplyError
from models_gguf.library import QuestionCheck
from models_gguf.runtime import Runtime
from pipelines.extraction.questions import Case, Question

LEAST_THRESHOLD = 0.6
MARGIN = 0.05  # above the most confident wrong answer
LEAST_SHARE_RIGHT = 0.7


def check_model(
    runtime: Runtime, questions: Mapping[str, Question], progress: Callable[[int, int], None], cancel: threading.Event
) -> dict[str, QuestionCheck]:
    checks, done, cases = {}, 0, sum(len(question.checks) for question in questions.values())
    for name, question in questions.items():
        results = []
        for case in question.checks:
            progress(done, cases)
            results.append(_try(runtime, question, case, cancel))
            done += 1
        checks[question.check_name(name)] = judge(results)
    return checks


def judge(results: list[tuple[bool, float]]) -> QuestionCheck:
    """Each result is whether the answer was right, and the probability that the model gave it."""
    right = sum(is_right for is_right, _ in results)
    threshold = max([LEAST_THRESHOLD, *(probability + MARGIN for is_right, probability in results if not is_right)])
    is_trusted = bool(results) and right >= LEAST_SHARE_RIGHT * len(results) and threshold < 1
    return QuestionCheck(right=right, cases=len(results), threshold=round(threshold, 3) if is_trusted else None)


def _try(runtime: Runtime, question: Question, case: Case, cancel: threading.Event) -> tuple[bool, float]:
    request = question.request(case.given, case.candidates)
    try:
        reply = runtime.complete(request, cancel)
        answer = reply.parse(request.schema).model_dump(exclude_none=True)
    except ReplyError:
        return False, 0
    if question.is_idle(answer):
        return question.is_idle(case.answer), 0  # it gives no reading, so no threshold has to keep it out
    return answer == case.answer, min(reply.probabilities().values())
