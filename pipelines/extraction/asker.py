"""One run's use of the model: cache, token budget, retries, doubt, and falling back when the model fails."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import Literal, Protocol

from pydantic import BaseModel

from models_gguf.errors import ModelError, ReplyError
from models_gguf.library import ModelFile, QuestionCheck
from models_gguf.runtime import RawReply, Request
from pipelines.chain.record import ModelCall, Unanswered
from pipelines.chain.runner import Trace
from pipelines.extraction.budget import HARD_LIMIT, Dropped, DroppedError
from pipelines.extraction.budget import TOKEN_BUDGET as TOKEN_BUDGET
from pipelines.extraction.cache import ReplyCache
from pipelines.extraction.calibration import LEAST_SHARE_RIGHT
from pipelines.extraction.questions import Candidates, Question
from pipelines.values.text import shorten

RETRIES = 2
UNCHECKED = (
    "This model has not been checked on such questions, so confirm what it read. "
    "To mend that, check the model once in Settings, or run `tickclause model check`."
)
Values = dict[str, str | None]


@dataclass(frozen=True)
class Objection:
    """Why code rejects an answer, and what the model may choose from on its next try."""

    error: str
    candidates: Candidates


@dataclass(frozen=True)
class Answer:
    values: Values
    doubt: str | None  # set unless this model has earned trust on this question at this probability
    probability: float = 1


class Answering(Protocol):
    """A model or, in a replay, what a model once said."""

    model: ModelFile

    def cache_key(self, request: Request[BaseModel]) -> str: ...

    def complete(self, request: Request[BaseModel], cancel: Event | None = None) -> RawReply: ...


@dataclass
class ModelAtHand:
    """What a run has of a model. Without `runtime`, `problem` says why."""

    runtime: Answering | None = None
    cache: ReplyCache | None = None
    checks: Mapping[str, QuestionCheck] = field(default_factory=dict)
    problem: str | None = None
    budget: int = TOKEN_BUDGET
    skipped: int = 0  # questions left unasked once the budget was spent
    granted: int = TOKEN_BUDGET  # what `budget` began as
    dropped: list[Dropped] = field(default_factory=list)  # of the file in hand
    notices: list[str] = field(default_factory=list)  # for the run, about what it was not asked
    # What a replay must know, beside the replies:
    answered: int = 0
    unanswered: list[Unanswered] = field(default_factory=list)
    consulted: dict[str, QuestionCheck] = field(default_factory=dict)

    def grant(self, tokens: int) -> None:
        """A fresh budget, for the next file or pair of files."""
        self.budget = self.granted = tokens

    def can_afford(self, question: Question) -> bool:
        return self.budget > (self.granted * (1 - HARD_LIMIT) if question.required else 0)


class Asker:
    def __init__(
        self, model: ModelAtHand, questions: Mapping[str, Question], documents: Sequence[str], trace: Trace
    ) -> None:
        self._model, self._questions, self._documents, self._trace = model, questions, documents, trace

    def ask(
        self,
        name: str,
        given: Mapping[str, str],
        candidates: Candidates | None = None,
        verify: Callable[[Values], Objection | None] = lambda values: None,
    ) -> Answer | None:
        """None if there is no model, or none of its answers stood up."""
        objection = Objection("", candidates or {})
        for _ in range(1 + RETRIES):
            request = self._questions[name].request(given, objection.candidates, objection.error)
            call = self._call(name, request, given)
            if call is None:
                return None
            values, probability = call
            if (found := verify(values)) is None:
                pressed = "The model gave this reading only when asked again." if objection.error else None
                return Answer(values, self._doubt(name, probability) or pressed, probability)
            self._trace.say(f"The model's answer was rejected: {found.error}")
            if found == objection:
                break  # the same prompt would get the same reply
            objection = found
        return None

    def may_trust(self, name: str) -> bool:
        """Whether any answer to this question could be free of doubt."""
        return self._doubt(name, 1) is None

    def is_worth_asking(self, name: str) -> bool:
        """Not if the pack has no such question, or if this model's check showed that it cannot answer it."""
        if name not in self._questions:
            return False
        check = self._check(name)
        return check is None or check.threshold is not None

    def is_mostly_right(self, name: str) -> bool:
        """For an answer that only weighs in, and so needs no threshold. A model that was not checked may try."""
        check = self._check(name)
        return check is None or check.right >= LEAST_SHARE_RIGHT * check.cases

    def say(self, line: str) -> None:
        self._trace.say(line)

    def tell(self, notice: str) -> None:
        self._model.notices.append(notice)

    def _call(self, name: str, request: Request[BaseModel], given: Mapping[str, str]) -> tuple[Values, float] | None:
        model, question = self._model, self._questions[name]
        if model.runtime is None:
            return None
        key = model.runtime.cache_key(request)
        cached = model.cache.get(key, self._documents) if model.cache else None
        try:
            if cached is None and not model.can_afford(question):
                raise DroppedError
            reply = cached or model.runtime.complete(request, self._trace.cancel)
            values = reply.parse(request.schema).model_dump()
        except DroppedError:
            model.skipped += 1
            model.dropped.append(dropped := Dropped.of(question, given))
            self._go_without(name, request, "budget")
            self._trace.say(f"Over the token budget, so the model was not asked for {dropped}")
            return None
        except ReplyError as error:
            self._go_without(name, request, "reply", str(error))
            self._trace.say(f"No answer about “{shorten(request.question, 60)}”: {error}")
            return None
        except ModelError as error:
            model.runtime, model.problem = None, str(error)
            self._go_without(name, request, "model", str(error))
            self._trace.say(f"{error} Going on without it.")
            return None
        if cached is None and model.cache:
            model.cache.put(key, reply, self._documents)
            model.budget -= reply.read + reply.written
        probabilities = reply.probabilities()
        least = min(probabilities.values())
        call = ModelCall(
            question=name,
            instruction=request.instruction,
            examples=list(request.examples),
            prompt=request.question,
            reply=reply.text,
            probabilities={field: round(probability, 4) for field, probability in probabilities.items()},
            tokens=0 if cached else reply.read + reply.written,
            cached=cached is not None,
            probability=least,
        )
        model.answered += 1
        self._trace.called(call)
        return values, least

    def _go_without(
        self, name: str, request: Request[BaseModel], cause: Literal["reply", "model", "budget"], error: str = ""
    ) -> None:
        self._model.unanswered.append(
            Unanswered(question=name, prompt=request.question, after=self._model.answered, cause=cause, error=error)
        )

    def _check(self, name: str) -> QuestionCheck | None:
        check_name = self._questions[name].check_name(name)
        if check := self._model.checks.get(check_name):
            self._model.consulted[check_name] = check
        return check

    def _doubt(self, name: str, probability: float) -> str | None:
        check = self._check(name)
        if check is None:
            return UNCHECKED
        if check.threshold is None or probability < check.threshold:
            return "The model was not sure of this reading."
        return None
