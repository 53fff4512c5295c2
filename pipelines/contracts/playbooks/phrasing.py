"""Finds a playbook's phrases in a sentence, and tells whether the sentence affirms them or takes them away."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.values.text import Span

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
    rf" not (?:{_FILLER} )*$|{_WAIVER}(?:(?!(?:but|except|unless|provided|however|shall|will|must) )\w+ )*$"
    rf"|(?:{_CHINESE_WAIVER})[^，；; ]{{0,14}}$|(?:不得|不能|不可(?!抗))[^，；; 的]{{0,14}}$|不再?$"
)
_OWN_NEGATION = re.compile(" not |[不无]|waive|disclaim|放弃")


class _Phrase(NamedTuple):
    parts: tuple[str, ...]  # what stands between the gaps, with a space wherever a word must end
    is_negative: bool


class Match(NamedTuple):
    start: int  # in the folded sentence
    end: int
    is_affirmed: bool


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
            for start, end in _spans(phrase.parts, sentence):
                yield Match(start, end, phrase.is_negative or not is_taken_away(sentence, start))

    def occur(self, sentence: str) -> bool:
        return any(next(_spans(phrase.parts, sentence), None) for phrase in self._phrases)

    def affirmed(self, sentence: str) -> Match | None:
        return min((match for match in self.matches(sentence) if match.is_affirmed), default=None)

    def denied(self, sentence: str) -> bool:
        return self.occur(sentence) and not self.affirmed(sentence)

    @property
    def keys(self) -> set[str]:
        """A sentence without any of these has none of the phrases."""
        return {max(phrase.parts, key=len) for phrase in self._phrases}


@functools.lru_cache(maxsize=2048)
def cues(listed: str) -> Cues:
    return Cues(listed)


def _phrase(written: str) -> _Phrase:
    parts = []
    for piece in written.replace("…", "...").split("..."):
        if part := folded(piece).strip():
            before = " " if part[0].isascii() else ""
            after = " " if part[-1].isascii() and not piece.strip().endswith("*") else ""
            parts.append(before + part + after)
    return _Phrase(tuple(parts), bool(_OWN_NEGATION.search("".join(parts).replace("不可抗力", ""))))


def _spans(parts: tuple[str, ...], sentence: str) -> Iterator[Span]:
    start = sentence.find(parts[0])
    while start >= 0:
        end = start + len(parts[0])
        for part in parts[1:]:
            at = sentence.find(
                part, end - (sentence[end - 1] == " "), end + len(part) + (_GAP if part.isascii() else _CHINESE_GAP)
            )
            if at < 0:
                break
            end = at + len(part)
        else:
            yield start, end
        start = sentence.find(parts[0], start + 1)
