"""Picks out the few sentences that patterns are tried on."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pipelines.contracts.contract import Contract, Sentence
from pipelines.contracts.terms.model import Reading, Stated, Term
from pipelines.values.text import trim

_SAME_LENGTH = {"İ": "i", "’": "'", "\n": " ", "\t": " "}


@functools.cache
def pattern(form: str) -> re.Pattern[str]:
    """Compiled when first needed, since most contracts need few. A space stands for any run of white space."""
    return re.compile(form.replace(" ", r"\s+"))


@functools.lru_cache(maxsize=2)
def in_small(text: str) -> str:
    """Small letters on one line, with every character in its place. Quicker than ignoring case."""
    for old, new in _SAME_LENGTH.items():
        text = text.replace(old, new)
    return text.lower()


def offsets_of(text: str, cues: Iterable[str]) -> Iterator[int]:
    for cue in cues:
        at = text.find(cue)
        while at >= 0:
            yield at
            at = text.find(cue, at + len(cue))


class Said(NamedTuple):
    """Some of a contract's words. Patterns see them in small letters, and give offsets into the whole text."""

    contract: Contract
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.contract.document.text[self.start : self.end]

    def search(self, form: str) -> re.Match[str] | None:
        return pattern(form).search(in_small(self.contract.document.text), self.start, self.end)

    def opens_with(self, form: str) -> re.Match[str] | None:
        return pattern(form).match(in_small(self.contract.document.text), self.start, self.end)

    def matches(self, form: str) -> Iterator[re.Match[str]]:
        return pattern(form).finditer(in_small(self.contract.document.text), self.start, self.end)

    def before(self, offset: int, reach: int = 2000) -> "Said":
        return Said(self.contract, max(self.start, offset - reach), offset)

    def after(self, offset: int, reach: int = 2000) -> "Said":
        return Said(self.contract, offset, min(self.end, offset + reach))

    def reading(self, value: Stated, start: int, end: int, unit: str | None = None) -> Reading:
        return Reading(value=value, read_by="pattern", evidence=self.contract.quote(start, end), unit=unit)

    def term(self, value: Stated, start: int, end: int, doubt: str | None = None) -> Term:
        return Term(**dict(self.reading(value, start, end)), doubt=doubt)

    def unread(self, doubt: str) -> Term:
        return Term(value=None, read_by="pattern", evidence=self.contract.quote(self.start, self.end), doubt=doubt)


def sentences_with(contract: Contract, cues: Iterable[str]) -> list[Said]:
    """In their order. Cues are in small letters, and may be parts of words."""
    offsets = offsets_of(in_small(contract.document.text), cues)
    return _said(contract, (sentence for at in offsets for sentence in contract.sentences_in(at, at + 1)))


def located(contract: Contract, clause_type: str) -> list[Said]:
    return [Said(contract, *sentence) for sentence in contract.sentences_about(clause_type)]


def following(said: Said, count: int) -> list[Said]:
    return _said(said.contract, said.contract.sentences_in(said.end, said.end + 3000)[:count])


def preceding(said: Said) -> list[Said]:
    return _said(said.contract, said.contract.sentences_in(max(0, said.start - 300), said.start)[-1:])


def labelled(contract: Contract, labels: Iterable[str]) -> Iterator[Said]:
    """What a cover page enters after "Label:", or in the cell beside the label."""
    text, blocks, wanted = contract.document.text, contract.document.blocks, frozenset(labels)
    for index in sorted({contract.document.block_at(at) for at in offsets_of(in_small(text), wanted) if blocks}):
        block = blocks[index]
        start = block.start + block.label
        label = pattern(r"[:：\t|]").split(text[start : min(block.end, start + 40)].lstrip("|* \t"), maxsplit=1)[0]
        if label.strip("* ").lower() not in wanted:
            continue
        entry = pattern(r"[^\s:：|*]").search(text, text.index(label, start) + len(label), block.end)
        if entry:
            yield Said(contract, *trim(text, entry.start(), block.end, "|"))
        elif block.cell:
            beside = [item for item in blocks[index + 1 : index + 9] if item.cell and item.cell[:2] == block.cell[:2]]
            if beside := [item for item in beside if item.cell != block.cell]:
                yield Said(contract, beside[0].start, beside[-1].end)


def _said(contract: Contract, sentences: Iterable[Sentence]) -> list[Said]:
    return [Said(contract, *sentence) for sentence in sorted(set(sentences))]
