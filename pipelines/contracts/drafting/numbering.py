"""The clause numbers that a contract has: those of its outline, and those that open a clause within a paragraph."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable

from pipelines.contracts.terms.cues import pattern
from pipelines.contracts.terms.spelling import chinese_number
from pipelines.documents.flow.labels import label_of
from pipelines.documents.model import Document
from pipelines.values.text import Span

Number = tuple[int, ...]

ATTACHED = r"Sched|Exhib|Annex|Appen|Attach|Anla|Anhang|附"  # how the citation of an attachment's clause begins
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}
_IN_A_CITATION = r"\d{1,3}(?:\.\d{1,3})*|(?<![A-Za-z])[IVXL]{1,6}\b|(?<=第)[一二三四五六七八九十百零]+(?=[条條])"
_RUN_IN = (
    r"(?<![\w$,.(])(?:(?P<word>(?:ARTICLE|Article|SECTION|Section|Clause|CLAUSE|§)\s?)?"
    r"(?P<number>\d{1,2}(?:\.\d{1,2}){1,5}|\d{1,2}\.\s\d{1,2}(?![.\d])|(?:\d{1,2}|[IVXL]{1,6}\b)(?(word)"
    r"|(?=\s?[.)–-]|\s[A-Z]{4}))))"
    r"(?=[\s.):–—-]{0,9}(?:[A-Z\"“\[]|[^\x00-\u2e7f]|\(\w+\)\s*[A-Z]|\d{1,2}\.\d))"
    r"|(?<=[\n:;])\s?(?P<item>\d{1,2}(?:\.\d{1,2}){1,5})\s"
)
_IN_A_SENTENCE = (
    r"(?:\b(?:in|of|to|under|with|by|and|or|this|see|per|as|through|sections|clauses|articles|paragraphs?|schedule)"
    r"|(?:section|clause|article)|\d,|第)\s*$"
)
_BEFORE_A_HEADING = r"(?:^|[\n.:;)\d\"”-]|[A-Z]{2})\s*$"
_LETTERED = ("(a)", "(A)", "a)", "a.", "(1)")
_FEW = 2


def number_of(written: str) -> Number:
    """Equal for 4, IV, 4.0 and 四."""
    if written[0] in _ROMAN:
        values = [_ROMAN[sign] for sign in written]
        return (sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)),)
    if not written[0].isdigit():
        return (chinese_number(written) or 0,)
    first, *rest = map(int, re.findall(r"\d+", written))
    return (first,) if rest == [0] else (first, *rest)


class Numbering:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._spans: dict[Number, list[Span]] = defaultdict(list)
        self._typed: set[Number] = set()  # as they stand, wherever the outline put them
        self.label_starts: set[int] = set()
        for block in document.blocks:
            for number in _numbers_in(block.clause):
                self._spans[number].append((block.start, block.end))
            if block.label and (label := label_of(self._text[block.start : min(block.end, block.start + 90)])):
                self.label_starts.add(block.start)
                self._typed |= set() if label.shape in _LETTERED else {label.numbers, (label.roman,)}
        has_body = any(block.clause and not pattern(ATTACHED).match(block.clause) for block in document.blocks)
        self.is_outlined = has_body and sum(len(number) == 1 for number in self._spans) > 1

    def has(self, number: Number) -> bool:
        """Where many numbers were lost in reading, one more that is missing from a series proves nothing."""
        if self._is_seen(number) or (len(number) > 1 and self._counts(number[:-1], str(number[-1]))):
            return True
        return self._gaps > _FEW and self._is_seen((*number[:-1], number[-1] + 1))

    def has_item(self, number: Number, item: str) -> bool:
        """True too where a clause's extent isn't known."""
        return number not in self._spans or self._counts(number, item) or not self.is_clean

    @functools.cached_property
    def is_clean(self) -> bool:
        """Whether nearly every number opens a paragraph, and none seems to be lost."""
        return self._gaps < _FEW and len(self._run_in - self._spans.keys() - self._typed) <= _FEW

    def _is_seen(self, number: Number) -> bool:
        return number in self._spans or number in self._typed or number in self._run_in

    def _counts(self, number: Number, item: str) -> bool:
        opening = re.compile(rf"(?<!\d)[(（]\s?{item}\s?[)）]|(?<!\S){item}[.)、](?!\d)", re.IGNORECASE)
        return any(opening.search(self._text, *span) for span in self._spans.get(number, ()))

    @functools.cached_property
    def _gaps(self) -> int:
        return sum(number[-1] > 1 and not self._is_seen((*number[:-1], number[-1] - 1)) for number in self._spans)

    @functools.cached_property
    def _run_in(self) -> set[Number]:
        found: list[Number] = []
        for match in pattern(_RUN_IN).finditer(self._text):
            before = self._text[max(0, match.start() - 14) : match.start()]
            is_cited = not match["item"] and pattern(_IN_A_SENTENCE).search(before.lower())
            is_mid_sentence = (
                match["word"] and not match["word"].isupper() and not pattern(_BEFORE_A_HEADING).search(before)
            )
            if not is_cited and not is_mid_sentence:
                found.append(number_of(match["number"] or match["item"]))
        return _with_parents(found)


@functools.lru_cache(maxsize=64)
def _numbers_in(citation: str) -> set[Number]:
    numbers = [number_of(item) for item in pattern(_IN_A_CITATION).findall(re.sub(r"\(\w+\)", "", citation))]
    return _with_parents([*numbers, tuple(part for number in numbers for part in number)])


def _with_parents(numbers: Iterable[Number]) -> set[Number]:
    return {number[:depth] for number in numbers for depth in range(1, len(number) + 1)}
