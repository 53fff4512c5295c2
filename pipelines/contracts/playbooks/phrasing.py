"""Finds a playbook's phrases in a sentence, and tells whether the sentence affirms them or takes them away."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.values.text import Span, one_line

BREAK = "\0"  # between sentences that are folded together
_GAP, _CHINESE_GAP = 160, 40  # the most characters that "..." stands for
_LOOK_BACK = 120
_MARKS = re.compile(r"(?:['’]s\b|[^\w;%，；\0])+")
_NO_NEGATION = re.compile(
    r" (?:whether or not|not limited to|not only|not? (?=(?:less|later|more|fewer|earlier|longer) than|cost|charge|"
    r"additional|extra))"
)
_NEGATION = re.compile(r" (?:no|neither|nor|never|nothing|none|cannot)(?= )")
_DUTY = "(?:obligation|duty|requirement|responsibility|liability|right|entitlement)s?"
_FILLER = (
    "(?:shall|will|may|be|is|are|to|have|has|the|a|an|any|at|time|in|event|circumstances|of|for|party|parties|"
    "otherwise|entitled|permitted|able|give|make|provide)"
)
_WAIVER = (
    rf" (?:not (?:\w+ ){{0,5}}?(?:{_DUTY}|required|obliged|obligated|bound) (?:\w+ ){{0,2}}?(?:to|of|for)"
    rf"|need not|waives?|disclaims?|(?:released|relieved|exempt) (?:from|of)|without (?:any )?{_DUTY} to) "
)
_CHINESE_WAIVER = "无需|无须|不必|无权|没有义务|无义务|不负有?|不承担|不提供|不予|不享有|不作|不保证|免于|放弃"
_WAIVES = re.compile(f"{_WAIVER}|{_CHINESE_WAIVER}")
_TAKEN_AWAY = re.compile(
    rf" not (?:{_FILLER} )*$|{_WAIVER}(?:(?!(?:but|except|unless|provided|however|"
    r"shall|will|must|which is|that is) )\w+ )*$"
    rf"|(?:{_CHINESE_WAIVER})[^，；; ]{{0,14}}$|(?:不得|不能|不可(?!抗))[^，；; 的]{{0,14}}$|不再?$"
)
_TURNING = re.compile(" (prevent|prohibit|restrict|preclude|oblig|require[sd ]|liable|appl[yi]|include)")
_OWN_NEGATION = re.compile(" not |[不无]|waive|disclaim|放弃")


class _Part(NamedTuple):
    text: str  # with a space wherever a word must end
    gap: int  # the most characters before it; 0 if it follows a stem at once


class _Phrase(NamedTuple):
    written: str
    parts: tuple[_Part, ...]
    is_negative: bool


class Match(NamedTuple):
    start: int  # in the folded sentence
    end: int
    is_affirmed: bool
    phrase: str  # as the playbook has it


def folded(text: str) -> str:
    """Small letters and single spaces, a space at each end, and "not" for every word of negation."""
    small = _MARKS.sub(" ", f" {text.lower()} ".replace(";", " ; ").replace(BREAK, f" {BREAK} "))
    return _NEGATION.sub(" not", _NO_NEGATION.sub(" ", small)).replace("  ", " ")


def waives(sentence: str) -> bool:
    """Whether a folded sentence frees someone of a duty or denies a right."""
    return bool(_WAIVES.search(sentence))


def is_taken_away(sentence: str, at: int) -> bool:
    """Whether what begins here in a folded sentence is denied: "shall not insure", "has no duty to carry insurance"."""
    return bool(_TAKEN_AWAY.search(sentence, max(at - _LOOK_BACK, 0), at + (sentence[at : at + 1] == " ")))


class Cues:
    """Phrases with commas between them. `*` lets a word go on, and `...` stands for a few words more."""

    def __init__(self, listed: str) -> None:
        phrases = (_phrase(item) for item in re.split("[,，、]", listed))
        self._phrases = [phrase for phrase in phrases if phrase.parts]

    def matches(self, sentence: str) -> Iterator[Match]:
        for phrase in self._phrases:
            for start, end in _spans(phrase, sentence):
                yield Match(start, end, phrase.is_negative or not is_taken_away(sentence, start), phrase.written)

    def occur(self, sentence: str) -> bool:
        return any(next(_spans(phrase, sentence), None) for phrase in self._phrases)

    def affirmed(self, sentence: str) -> Match | None:
        return min((match for match in self.matches(sentence) if match.is_affirmed), default=None)

    def denied(self, sentence: str) -> bool:
        return self.occur(sentence) and not self.affirmed(sentence)

    @property
    def keys(self) -> set[str]:
        """A sentence without any of these has none of the phrases."""
        return {max((part.text for part in phrase.parts), key=len) for phrase in self._phrases}


@functools.lru_cache(maxsize=2048)
def cues(listed: str) -> Cues:
    return Cues(listed)


def _phrase(written: str) -> _Phrase:
    parts = []
    for piece in written.replace("…", "...").split("..."):
        for position, stem in enumerate(stems := piece.split("*")):
            if text := folded(stem).strip():
                before = " " if text[0].isascii() else ""
                after = " " if text[-1].isascii() and position == len(stems) - 1 else ""
                parts.append(_Part(before + text + after, 0 if position else _GAP if text.isascii() else _CHINESE_GAP))
    is_negative = bool(_OWN_NEGATION.search("".join(part.text for part in parts).replace("不可抗力", "")))
    return _Phrase(one_line(written), tuple(parts), is_negative)


def _spans(phrase: _Phrase, sentence: str) -> Iterator[Span]:
    first = phrase.parts[0].text
    start = sentence.find(first)
    while start >= 0:
        end = _end(phrase.parts[1:], sentence, start + len(first))
        if end and not (first == " not " and _is_turned(phrase, sentence[start:end])):
            yield start, end
        start = sentence.find(first, start + 1)


def _end(parts: tuple[_Part, ...], sentence: str, end: int) -> int | None:
    for text, gap in parts:
        start = end - (sentence[end - 1] == " ") if gap else sentence.find(" ", end)
        at = sentence.find(text, start, start + gap + len(text)) if start >= 0 else -1
        if at < 0:
            return None
        end = at + len(text)
    return end


def _is_turned(phrase: _Phrase, said: str) -> bool:
    """ "Nothing obliges it to disclose" is no promise not to disclose."""
    return any(word not in phrase.written for word in _TURNING.findall(said))
