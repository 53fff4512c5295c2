"""A contract under review: its sentences, its parties, and the passages that may be each type of clause."""

import bisect
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence, quote
from pipelines.documents.model import Document


class Sentence(NamedTuple):
    """Without its clause number. Headers, footers and comments have none."""

    start: int
    end: int


class Passage(NamedTuple):
    start: int
    end: int
    score: float  # from 0 to 1
    is_found: bool  # else it is only among the closest
    is_marked: bool = False  # by a person


class Party(BaseModel):
    name: str
    called: str  # its name, if the contract calls it nothing else
    aliases: list[str] = []  # further names in the text, and a role beside 甲方 or 乙方
    evidence: Evidence | None = None


@dataclass
class Contract:
    document: Document
    sentences: list[Sentence]
    passages: dict[str, list[Passage]] = field(default_factory=dict)  # by type of clause, best first
    parties: list[Party] = field(default_factory=list)

    def words(self, span: Sentence | Passage) -> str:
        return self.document.text[span.start : span.end]

    def quote(self, start: int, end: int) -> Evidence:
        return quote(self.document, 0, start, end)

    def found(self, clause_type: str) -> list[Passage]:
        return [passage for passage in self.passages.get(clause_type, []) if passage.is_found]

    def sentences_about(self, clause_type: str) -> list[Sentence]:
        """Those that the finder, or a person, took for this type of clause, best first."""
        return [item for passage in self.found(clause_type) for item in self.sentences_in(passage.start, passage.end)]

    def sentences_in(self, start: int, end: int) -> list[Sentence]:
        """Those that overlap these characters."""
        first = bisect.bisect_right(self.sentences, start, key=lambda sentence: sentence.end)
        return self.sentences[first : bisect.bisect_left(self.sentences, end, key=lambda sentence: sentence.start)]
