"""Stands where the model stood, and says again what it said in one run: its replies, and its failures."""

import json
import re
from collections import defaultdict, deque
from pathlib import Path
from threading import Event

from pydantic import BaseModel

from models_gguf.errors import ModelError, ReplyError
from models_gguf.grammar import OneOf, QuoteFrom
from models_gguf.library import ModelFile
from models_gguf.runtime import RawReply, Request
from pipelines.chain.record import Basis, ModelCall, RunRecord, Unanswered
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.budget import DroppedError
from pipelines.values.text import key

# How earlier releases told of the questions that got no reply.
_BAD_REPLY, _GAVE_UP, _UNASKED = (
    "No answer about “",
    " Going on without it.",
    re.compile(r"with ([\d,]+) questions? un"),
)


class _Stored(RawReply):
    known: dict[str, float]

    def probabilities(self) -> dict[str, float]:
        return self.known


class Playback:
    def __init__(self, record: RunRecord, basis: Basis) -> None:
        self.model = ModelFile(record.model.name, Path(), record.model.sha256) if record.model else _NONE
        self.used, self.missing = 0, list[str]()  # the prompts that have no stored reply
        self._basis, step = basis, record.step("extract")
        said: list[tuple[float, ModelCall | Unanswered]] = [
            *enumerate(step.calls),
            *((item.after - 0.5, item) for item in basis.unanswered),
        ]
        self._said = defaultdict[str, deque[ModelCall | Unanswered]](deque)
        for _, item in sorted(said, key=lambda pair: pair[0]):
            self._said[item.prompt].append(item)
        trace, notices = ([], []) if record.basis else (step.trace, record.notices)
        self._excused = sum(line.startswith(_BAD_REPLY) for line in trace)
        self._excused += sum(int(count.replace(",", "")) for line in notices for count in _UNASKED.findall(line))
        self._gave_up, self._calls = any(line.endswith(_GAVE_UP) for line in trace), len(step.calls)

    def at_hand(self) -> ModelAtHand:
        if self.model is _NONE:
            return ModelAtHand(problem="No model was in use.")
        return ModelAtHand(self, None, self._basis.thresholds)

    def cache_key(self, request: Request[BaseModel]) -> str:
        return ""

    def complete(self, request: Request[BaseModel], cancel: Event | None = None) -> RawReply:
        """It costs no tokens, so only the questions that were dropped then are dropped now."""
        said = self._said[request.question]
        item = next((item for item in said if isinstance(item, Unanswered) or _answers(item, request)), None)
        if item is None:
            raise self._silence(request)
        said.remove(item)
        if isinstance(item, Unanswered):
            raise {"reply": ReplyError, "model": ModelError, "budget": DroppedError}[item.cause](item.error)
        self.used += 1
        known = item.probabilities if item.probability is None else dict.fromkeys(item.probabilities, item.probability)
        return _Stored(text=item.reply, choices=[], read=0, written=0, known=known)

    def _silence(self, request: Request[BaseModel]) -> ModelError:
        if self._excused:
            self._excused -= 1
        elif self._gave_up and self.used == self._calls:
            return ModelError("The model failed at this point of the run.")
        else:
            self.missing.append(request.question)
        return ReplyError("No reply to this question is stored.")


_NONE = ModelFile("", Path(), "")


def _answers(call: ModelCall, request: Request[BaseModel]) -> bool:
    """The prompt does not show the choices, so the reply must also be one that they allow."""
    values = json.loads(call.reply)
    if (call.instruction, tuple(call.examples), set(values)) != (
        request.instruction,
        request.examples,
        set(request.limits),
    ):
        return False
    return all(value is None or _allows(request.limits[name], value) for name, value in values.items())


def _allows(limit: object, value: str) -> bool:
    if isinstance(limit, OneOf):
        return value in limit.candidates
    return not isinstance(limit, QuoteFrom) or key(value) in key(limit.passage)
