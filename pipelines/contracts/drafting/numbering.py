"""The clause numbers that a contract has: those of its outline, and those that open a clause within a paragraph."""

import re
from collections import defaultdict

from pipelines.contracts.terms.cues import pattern
from pipelines.contracts.terms.spelling import chinese_number
from pipelines.documents.flow.labels import label_of
from pipelines.documents.model import Document
from pipelines.values.text import Span

Number = tuple[int, ...]

_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}
_RUN_IN = (
    r"(?<![\d$,.(])(?:(?P<word>(?:ARTICLE|Article|SECTION|Section|Clause|CLAUSE|§)s?\s*)(?P<named>\d{1,2}(?:\.\d{1,2})*|[IVXL]{1,6}\b)"
    r"|(?P<dotted>\d{1,2}(?:\.\s?\d{1,2})+)|(?P<single>\d{1,2})(?=\s?[.)]|\s+[A-Z]{4}))"
    r"(?=[\s.):–—-]{0,9}(?:[A-Z\"“\[\u3400-\u9fff]|\(\w+\)\s*[A-Z]|\d{1,2}\.\d))"
)
_IN_A_SENTENCE = (
    r"(?:\b(?:in|of|to|under|with|by|and|or|this|see|per|as|through)|sections?|clauses?|articles?|paragraphs?|\d,)\s*$"
)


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
        self._known: set[Number] = set()
        self.labels: set[int] = set()  # where they start
        for block in document.blocks:
            cited = pattern(
                r"\d{1,3}(?:\.\d{1,3})*|(?<![A-Za-z(])[IVXL]{1,6}\b|(?<=第)[一二三四五六七八九十百零]+(?=[条條])"
            ).findall(re.sub(r"\(\w+\)", "", block.clause))
            numbers = [number_of(item) for item in cited]
            for number in {item[:depth] for item in [*numbers, sum(numbers, ())] for depth in range(1, len(item) + 1)}:
                self._spans[number].append((block.start, block.end))
            if block.label and (label := label_of(self._text[block.start : min(block.end, block.start + 90)])):
                self.labels.add(block.start)
                if label.shape not in ("(a)", "(A)", "a)", "a.", "(1)"):
                    self._known |= {label.numbers, (label.roman,)}
        self.is_outlined = sum(len(number) == 1 for number in self._spans) > 1
        self._run_in: set[Number] | None = None

    def has(self, number: Number) -> bool:
        if number in self._spans or number in self._known:
            return True
        if self._run_in is None:
            self._run_in = self._read_run_in()
        return number in self._run_in or (len(number) > 1 and self._counts(number[:-1], str(number[-1])))

    def has_item(self, number: Number, item: str) -> bool:
        """True too where the clause's extent isn't known."""
        return number not in self._spans or self._counts(number, item) or self._runs_on(number)

    def is_skipped(self, number: Number) -> bool:
        """A number between two that exist may have been lost in reading."""
        return self.has((*number[:-1], number[-1] + 1))

    def _counts(self, number: Number, item: str) -> bool:
        opening = re.compile(rf"(?<!\d)[(（]\s?{item}\s?[)）]|(?:^|(?<=\s)){item}[.)、]", re.IGNORECASE)
        return any(opening.search(self._text, *span) for span in self._spans.get(number, ()))

    def _runs_on(self, number: Number) -> bool:
        return len(number) > 1 and not any(
            other in self._spans for other in ((*number[:-1], number[-1] + 1), (number[0] + 1,))
        )

    def _read_run_in(self) -> set[Number]:
        found: set[Number] = set()
        for match in pattern(_RUN_IN).finditer(self._text):
            before = self._text[max(0, match.start() - 14) : match.start()]
            is_cited = pattern(_IN_A_SENTENCE).search(before.lower()) or before.endswith("第")
            if match["word"] and not match["word"].isupper():
                is_cited = is_cited or not pattern(r"(?:^|[\n.:;)\d\"”]|[A-Z]{2})\s*$").search(before)
            if not is_cited:
                number = number_of(match["named"] or match["dotted"] or match["single"])
                found |= {number[:depth] for depth in range(1, len(number) + 1)}
        return found
