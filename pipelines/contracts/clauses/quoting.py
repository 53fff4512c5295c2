"""Which part of a sentence is shown as the clause."""

import re

from pipelines.contracts.contract import Sentence
from pipelines.values.text import trim

_DATED = "effective_date"
_MOST_AROUND_A_DATE = 400
_DATE = r"\b(?:19|20)\d\d\b|_{3}"
_START = (re.compile(rf"(?:effective|commenc)[^;]{{0,80}}?(?:{_DATE})|effective\s+date", re.I), re.compile(_DATE))


def quoted_part(text: str, sentence: Sentence, clause_type: str) -> Sentence:
    """All of it, except that a date in a long opening sentence comes without the parties' addresses."""
    if clause_type != _DATED or len("".join(text[sentence.start : sentence.end].split())) <= _MOST_AROUND_A_DATE:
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
