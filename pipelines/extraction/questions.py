"""The narrow questions that a pack puts to the model, and the requests that they become."""

import functools
import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, create_model

from models_gguf.grammar import Limit, OneOf, QuoteFrom
from models_gguf.runtime import Request
from rules.pack import PackData

Candidates = Mapping[str, Sequence[str]]


class Case(PackData):
    """An example for the model to follow, or a check of the model. A field left out of `answer` is null."""

    given: dict[str, str]
    candidates: dict[str, list[str]] = {}
    answer: dict[str, str] = {}


class AnswerField(PackData):
    """One of `choices`; or a quote from the given text that `quotes` names; or else one of the call's candidates."""

    choices: list[str] = []
    quotes: str | None = None
    idle: list[str] = []  # with one of these ("" is null) the reply says only that the text is about something else


class Question(PackData):
    instruction: str
    prompt: str
    fields: dict[str, AnswerField]
    examples: list[Case]
    checks: list[Case]
    required: bool = False  # it is still asked once the token budget is spent
    reads: str = "a reading"  # what the user goes without if it is not asked

    def request(self, given: Mapping[str, str], candidates: Candidates, error: str = "") -> Request[BaseModel]:
        """Candidates narrow a field's choices. A field without choices may also be null."""
        limits: dict[str, Limit] = {}
        types: list[tuple[str, Any]] = []
        for name, field in self.fields.items():
            options = tuple(dict.fromkeys(candidates.get(name, field.choices)))
            limits[name] = QuoteFrom(given[field.quotes]) if field.quotes else OneOf(options)
            types.append((name, str if field.choices else str | None if options or field.quotes else None))
        examples = tuple((self._prompt(case.given), self._reply(case)) for case in self.examples)
        prompt = self._prompt(given) + (f"\n{error}" if error else "")
        return Request(_schema(tuple(types)), self.instruction, examples, prompt, limits)

    def check_name(self, name: str) -> str:
        """A model's threshold holds only for the wording that it was measured with."""
        # An empty `idle` is left out, so that thresholds set before there was such a key still hold.
        unset = {key: {"idle"} for key in self.fields if not self.fields[key].idle}
        unseen: dict[str, Any] = {"required": True, "reads": True}  # by the model
        wording = self.model_dump_json(exclude={"fields": unset, **unseen})
        return f"{name} {hashlib.sha256(wording.encode()).hexdigest()[:12]}"

    def is_idle(self, values: Mapping[str, str | None]) -> bool:
        return any((values.get(name) or "") in field.idle for name, field in self.fields.items())

    def _prompt(self, given: Mapping[str, str]) -> str:
        from pipelines.chain.checks import TEMPLATES  # slow to import, and a redline asks no questions

        return TEMPLATES.fill(self.prompt, given, "questions.yaml")

    def _reply(self, case: Case) -> str:
        return json.dumps({name: case.answer.get(name) for name in self.fields}, ensure_ascii=False)


@functools.cache
def _schema(types: tuple[tuple[str, Any], ...]) -> type[BaseModel]:
    fields: dict[str, Any] = {name: (kind, ...) for name, kind in types}
    return create_model("Reply", **fields)
