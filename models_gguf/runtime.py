"""One call to the model: a schema, a prompt and limits in; a validated object with probabilities out."""

import hashlib
import json
import math
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from models_gguf.child import Child, ChildError, Message
from models_gguf.errors import ModelError, ReplyError
from models_gguf.grammar import Limit, build_grammar
from models_gguf.library import ModelFile, ModelSettings

Answer = TypeVar("Answer", bound=BaseModel)
DECODER_VERSION = 1  # raise it when a change to decoding makes cached replies stale
TIMEOUT_SECONDS = 120.0


@dataclass(frozen=True)
class Request(Generic[Answer]):
    schema: type[Answer]
    instruction: str
    examples: tuple[tuple[str, str], ...]
    question: str
    limits: Mapping[str, Limit] = field(default_factory=dict)
    max_tokens: int = 160
    picked: int = 0  # how many of the last examples were picked for this question, and so are no fixed text

    def message(self) -> Message:
        turns = [self.instruction, *(turn for example in self.examples for turn in example), self.question]
        message = {"turns": turns, "grammar": build_grammar(self.schema, self.limits), "max_tokens": self.max_tokens}
        return message | {"fresh": 1 + 2 * self.picked} if self.picked else message


class RawReply(BaseModel):
    """What the model wrote. Decoding is not bit-stable, so this is what is stored and replayed."""

    text: str
    choices: list[tuple[int, float]]
    read: int
    written: int

    def parse(self, schema: type[Answer]) -> Answer:
        try:
            return schema.model_validate_json(self.text)
        except ValidationError as error:
            raise ReplyError(f"The model's reply does not fit its schema: {error.errors()[0]['msg']}.") from error

    def probabilities(self) -> dict[str, float]:
        """For each field, how likely the model found its own answer among those allowed."""
        found, start = {}, 0
        for name, value in json.loads(self.text).items():
            # Its two braces are as long as the ", " that follows the field in the reply.
            end = start + len(json.dumps({name: value}, ensure_ascii=False).encode())
            found[name] = math.prod(p for offset, p in self.choices if start < offset <= end)
            start = end
        return found


class Runtime:
    """A model in its worker process, which starts on first need and stays warm."""

    def __init__(self, model: ModelFile, settings: ModelSettings, prefix_folder: Path) -> None:
        self.model = model
        self.timeout = TIMEOUT_SECONDS
        self.worker = Child("models_gguf.worker")
        self.report: Callable[[str | None], None] = lambda problem: None  # hears of each failure, and each reply
        self._load = {
            "path": str(model.path),
            "threads": settings.thread_count(),
            "gpu_layers": settings.gpu_layers,
            "prefix_folder": str(prefix_folder),
            "identity": model.sha256,
        }

    def cache_key(self, request: Request[Answer]) -> str:
        everything = [DECODER_VERSION, self.model.sha256, self._load["gpu_layers"], request.message()]
        return hashlib.sha256(json.dumps(everything).encode()).hexdigest()

    def load(self, cancel: threading.Event | None = None) -> None:
        """Raises if the file is no working model."""
        self._call({}, cancel)

    def warm_up(self) -> None:
        """Loads in the background. If that fails, the first question meets the cause."""
        self.worker.begin({"model": self._load})

    def complete(self, request: Request[Answer], cancel: threading.Event | None = None) -> RawReply:
        """Cancelling ends the worker, which also stops a prompt that is being read."""
        reply = RawReply.model_validate(self._call({"complete": request.message()}, cancel))
        self.report(None)
        return reply

    def close(self) -> None:
        self.worker.close()

    def _call(self, request: Message, cancel: threading.Event | None) -> Message:
        try:
            reply = self.worker.call({"model": self._load, **request}, self.timeout, cancel)
        except ChildError as error:
            reply = {"error": f"The model {error}.", "fatal": True}
        if reply.get("fatal"):
            self.close()  # its state is unknown, and it may hold gigabytes
            self.report(reply["error"])
            raise ModelError(reply["error"])
        if "error" in reply:
            raise ReplyError(reply["error"])
        return reply
