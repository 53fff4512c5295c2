"""The pack that the assistant runs on, read and checked."""

import dataclasses
import functools
import re
from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from pydantic import BaseModel

from models_gguf.grammar import FreeText
from models_gguf.runtime import Request
from pipelines.extraction.questions import Candidates, Case, Question
from pipelines.values.text import is_chinese, plain, words
from rules.pack import Pack, PackData, PackError

PACK = "assistant"
OWN_EXAMPLES = "own.yaml"
REQUEST, PASSAGE, SUMMARY = "request", "answer in a passage", "summary"
ARROW = " => "  # between an example and its intent
Want = Literal["percent", "duration", "time", "count", "name", "place", "amount"]
Key = TypeVar("Key")
Examples = dict[str, list[str]]
_LONGEST_SUMMARY = 500  # characters


class Intent(PackData):
    label: str
    means: str


class KindWords(PackData):
    one: list[str]
    several: list[str] = []


class WordFile(PackData):
    alike: dict[str, list[str]] = {}
    everyday: list[str] = []
    polite: list[str] = []
    agree: list[str] = []
    cancel: list[str] = []
    filler: list[str] = []
    common: list[str] = []
    pronouns: list[str] = []
    both: list[str] = []
    other: list[str] = []
    older: list[str] = []
    newer: list[str] = []
    ordinals: list[list[str]] = []
    last: list[str] = []
    because: list[str] = []
    kinds: dict[str, KindWords] = {}
    formats: dict[str, list[str]] = {}
    exports: dict[Literal["redline", "approved", "exceptions"], list[str]] = {}
    tasks: dict[str, list[str]] = {}
    outcomes: dict[str, list[str]] = {}
    decisions: dict[str, list[str]] = {}
    periods: dict[str, list[str]] = {}
    wants: dict[Want, list[str]] = {}
    narrowing: list[str] = []
    synonyms: list[list[str]] = []
    following: list[str] = []
    joining: list[str] = []
    determiners: list[str] = []
    copies: list[str] = []
    history: list[str] = []


class Topic(PackData):
    cues: list[str]
    also: list[str] = []
    term: str | None = None
    clause: str | None = None
    field: str | None = None
    line: str | None = None
    wants: list[Want] = []

    @functools.cached_property
    def groups(self) -> list[list[re.Pattern[str]]]:
        return [[anyof(map(str.strip, group.split("|"))) for group in cue.split("+")] for cue in self.cues]

    @property
    def is_of_contracts(self) -> bool:
        return bool(self.term or self.clause)

    @property
    def is_of_papers(self) -> bool:
        return bool(self.field or self.line)

    def fits(self, small: str) -> bool:
        return any(all(group.search(small) for group in cue) for cue in self.groups)


class Prose(Question):
    """A question whose reply is free text."""

    def request(self, given: Mapping[str, str], candidates: Candidates, error: str = "") -> Request[BaseModel]:
        made = super().request(given, dict.fromkeys(self.fields, ("",)), error)
        limits = dict.fromkeys(self.fields, FreeText(_LONGEST_SUMMARY))
        return Request(made.schema, made.instruction, made.examples, made.question, limits, _LONGEST_SUMMARY // 2)


class Sorting(Question):
    """A question whose given `nearest` holds more examples, a line each. A small model follows them best as turns."""

    def request(self, given: Mapping[str, str], candidates: Candidates, error: str = "") -> Request[BaseModel]:
        rows = [line.rpartition(ARROW) for line in given.get("nearest", "").splitlines()]
        near = [Case(given={"request": text}, answer={"intent": name}) for text, _, name in rows]
        question = Question(**dict(self) | {"examples": [*self.examples, *near]})
        return dataclasses.replace(question.request(given, candidates, error), picked=len(near))


class AssistantPack:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.intents = pack.read("intents.yaml", dict[str, Intent])
        self.words = pack.read("words.yaml", WordFile)
        self.topics = pack.read("topics.yaml", dict[str, Topic])
        self.examples, self.own = pack.read("examples.yaml", Examples), pack.read(OWN_EXAMPLES, Examples)
        self.questions = pack.read("questions.yaml", dict[str, Question])
        if missing := {REQUEST, PASSAGE, SUMMARY} - self.questions.keys():
            raise PackError(f"questions.yaml in the pack {PACK} lacks “{min(missing)}”. Add it, or delete the file.")
        self.questions[REQUEST] = Sorting(**dict(self.questions[REQUEST]))
        self.questions[SUMMARY] = Prose(**dict(self.questions[SUMMARY]))

    def is_bare(self, small: str, *also: str) -> bool:
        """Whether nothing but filler, and these phrases, is left."""
        return not words(anyof([*self.words.filler, *also]).sub(" ", small))

    def without_common(self, small: str) -> str:
        return anyof([*self.words.filler, *self.words.common]).sub(" ", small)


def anyof(phrases: Iterable[str]) -> re.Pattern[str]:
    return _pattern(tuple(phrases))


def first_of(table: Mapping[Key, list[str]], small: str) -> tuple[Key | None, str]:
    """The first key with a phrase in the text, and the text without that key's phrases."""
    name = next((name for name, phrases in table.items() if anyof(phrases).search(small)), None)
    return name, small if name is None else anyof(table[name]).sub(" ", small)


@functools.lru_cache(maxsize=1024)
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """As `phrase_pattern`, for English and Chinese only: its class of all letters would take seconds to compile."""
    english, chinese = list[str](), list[str]()
    for phrase in sorted(filter(str.strip, map(plain, phrases)), key=len, reverse=True):
        body = r"[\W_]*".join(map(re.escape, phrase.rstrip("*").split())) + "[a-z]*" * phrase.endswith("*")
        (chinese if is_chinese(phrase) else english).append(body)
    return re.compile("|".join([f"(?<![a-z])(?:{'|'.join(english) or '(?!)'})(?![a-z])", *chinese]))
