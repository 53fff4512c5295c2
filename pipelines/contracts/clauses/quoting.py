"""Which words around a sentence, or in it, are shown as the clause."""

import re

from pipelines.contracts.clauses.lines import Line
from pipelines.contracts.clauses.wording import Scores
from pipelines.contracts.contract import Sentence
from pipelines.values.text import trim

DATED = "effective_date"
_MOST_AROUND_A_DATE = 400
_LEAST_TO_JOIN = 0.2
_MOST_JOINED = 1000
_DATE = r"\b(?:19|20)\d\d\b|_{3}"
_START = (re.compile(rf"(?:effective|commenc)[^;]{{0,80}}?(?:{_DATE})|effective\s+date", re.I), re.compile(_DATE))


def with_neighbours(
    index: int, sentences: list[Sentence], lines: list[Line], chances: Scores, taken: set[int]
) -> tuple[int, int]:
    """The first and last sentence of a clause that runs on within its paragraph."""
    first = last = index
    while options := [
        other
        for other in (first - 1, last + 1)
        if 0 <= other < len(lines)
        and other not in taken
        and chances[other] >= _LEAST_TO_JOIN
        and lines[other].block == lines[index].block
        and sentences[max(other, last)].end - sentences[min(other, first)].start <= _MOST_JOINED
    ]:
        likeliest = max(options, key=lambda other: chances[other])
        first, last = min(first, likeliest), max(last, likeliest)
    return first, last


def quoted_part(text: str, sentence: Sentence, clause_type: str) -> Sentence:
    """All of it, except that a date in a long opening sentence comes without the parties' addresses."""
    if clause_type != DATED or len("".join(text[sentence.start : sentence.end].split())) <= _MOST_AROUND_A_DATE:
        return sentence
    found = next((found for pattern in _START if (found := pattern.search(text, *sentence))), None)
    if found is None:
        return sentence
    start = max(sentence.start, min(found.end() - _MOST_AROUND_A_DATE * 3 // 4, sentence.end - _MOST_AROUND_A_DATE))
    end = start + _MOST_AROUND_A_DATE
    if start > sentence.start:
        start = max(start, text.find(" ", start, found.start()))
    if end < sentence.end and (space := text.rfind(" ", found.end(), end)) > 0:
        end = space
    return Sentence(*trim(text, start, end))
