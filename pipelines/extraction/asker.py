"""One run's use of the model: cache, token budget, retries, doubt, and falling back when the model fails."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from models_gguf.errors import ModelError, ReplyError
from models_gguf.library import QuestionCheck
from models_gguf.runtime import Request, Runtime
from pipelines.chain.record import ModelCall
from pipelines.chain.runner import Trace
from pipelines.extraction.cache import ReplyCache
from pipelines.extraction.calibration import LEAST_SHARE_RIGHT
from pipelines.extraction.questions import Candidates, Question
from pipelines.values.text import shorten

TOKEN_BUDGET = 12_000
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


@dataclass
class ModelAtHand:
    """What a run has of a model. Without `runtime`, `problem` says why."""

    runtime: Runtime | None = None
    cache: ReplyCache | None = None
    checks: Mapping[str, QuestionCheck] = field(default_factory=dict)
    problem: str | None = None
    budget: int = TOKEN_BUDGET
    skipped: int = 0  # questions left unasked once the budget was spent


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
            call = self._call(name, self._questions[name].request(given, objection.candidates, objection.error))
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

    def _call(self, name: str, request: Request[BaseModel]) -> tuple[Values, float] | None:
        model = self._model
        if model.runtime is None or model.cache is None:
            return None
        key = model.runtime.cache_key(request)
        cached = model.cache.get(key, self._documents)
        if cached is None and model.budget <= 0:
            model.skipped += 1
            return None
        try:
            reply = cached or model.runtime.complete(request, self._trace.cancel)
            values = reply.parse(request.schema).model_dump()
        except ReplyError as error:
            self._trace.say(f"No answer about “{shorten(request.question, 60)}”: {error}")
            return None
        except ModelError as error:
            model.runtime, model.problem = None, str(error)
            self._trace.say(f"{error} Going on without it.")
            return None
        if cached is None:
            model.cache.put(key, reply, self._documents)
            model.budget -= reply.read + reply.written
        probabilities = reply.probabilities()
        call = ModelCall(
            question=name,
            instruction=request.instruction,
            examples=list(request.examples),
            prompt=request.question,
            reply=reply.text,
            probabilities={field: round(probability, 4) for field, probability in probabilities.items()},
            tokens=0 if cached else reply.read + reply.written,
            cached=cached is not None,
        )
        self._trace.called(call)
        return values, min(probabilities.values())

    def _check(self, name: str) -> QuestionCheck | None:
        return self._model.checks.get(self._questions[name].check_name(name))

    def _doubt(self, name: str, probability: float) -> str | None:
        check = self._check(name)
        if check is None:
            return UNCHECKED
        if check.threshold is None or probability < check.threshold:
            return "The model was not sure of this reading."
        return None
