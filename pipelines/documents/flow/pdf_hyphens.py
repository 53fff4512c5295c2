"""Decides what stands between two lines of a paragraph: a space, a hyphen or nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pipelines.documents.flow.pdf_page import UNSPACED, Piece

FEW_BREAKS = 40  # too few to show a habit
HYPHENS = "-\u2010"
_WORD = re.compile(r"[^\W\d_]+(?:[-\u2010][^\W\d_]+)*")
_BROKEN = re.compile(r"(?<![^\W\d_])[^\W\d_]+(?=[-\u2010]$)")
_START = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"://|www\.|@")
# After these a hyphen waits for its second half: "pre- and post-closing".
_CONJUNCTIONS = frozenset({"and", "or", "und", "oder", "bzw", "sowie", "och", "og", "eller"})
# Where the document gives no hint, these are taken to start or end a compound.
_FIRST_HALF = re.compile(
    "non|self|third|cross|well|half|full|long|short|high|low|royalty|then|e|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_ENDING = re.compile("less|able|ship|ward")
_SECOND_HALF = re.compile("free|based|party|related|owned|specific|up|term|day|year|month")


class Habits(NamedTuple):
    words: Counter[str]  # as written within a line
    stems: frozenset[str]  # the beginnings of those words
    pairs: Counter[tuple[str, str]]  # around a hyphen within a line
    hyphenates: bool
    keeps_spaces: bool  # the file holds the space at which a line was broken


def habits_of(paragraphs: Sequence[Sequence[Piece]]) -> Habits:
    written = Counter[str]()
    for lines in paragraphs:
        text = " ".join(line.text + "\0" * (line.text[-1] in HYPHENS + "\xad") for line in lines)
        written.update(
            _WORD.findall(" ".join(word for word in text.replace("\0 ", "\0").lower().split() if "\0" not in word))
        )
    words, pairs = Counter[str](), Counter[tuple[str, str]]()
    for compound, count in written.items():
        parts = re.split(f"[{HYPHENS}]", compound)
        words.update(dict.fromkeys(parts, count))
        pairs.update(dict.fromkeys(pairwise(parts), count))
    breaks = [pair for lines in paragraphs for pair in pairwise(lines) if not UNSPACED.match(pair[0].text[-1])]
    halves = [found for one, two in breaks if (found := _halves(one.text, two.text))]
    made = sum(words["".join(pair).lower()] > pairs[pair[0].lower(), pair[1].lower()] for pair in halves)
    # A typesetter that hyphenates does so often, and so breaks words that stand whole elsewhere.
    hyphenates = made >= max(2, len(halves) / 3) or len(halves) > len(breaks) / 10 or len(breaks) < FEW_BREAKS
    stems = frozenset(word[:end] for word in words for end in range(5, min(len(word), 30) + 1))
    return Habits(words, stems, pairs, hyphenates, sum(one.ends_in_space for one, _ in breaks) > len(breaks) / 5)


def joint(above: Piece, below: Piece, habits: Habits) -> tuple[int, str]:
    """How many characters to drop from the first line's end, and what to put after it."""
    end, word = above.text[-1], above.text.rsplit(" ", 1)[-1]
    if end == "\xad":
        return 1, ""
    if (halves := _halves(above.text, below.text)) and not _ADDRESS.search(word):
        if _is_typesetters(*halves, habits):
            return 1, ""
        return 0, " " * (halves[1] in _CONJUNCTIONS and below.text[len(halves[1]) :][:1] not in tuple(HYPHENS))
    if UNSPACED.search(end + below.text[0]):
        return 0, " " * (above.ends_in_space and not (UNSPACED.match(end) and UNSPACED.match(below.text[0])))
    if (end in HYPHENS + "/–—" and len(word) > 1) or re.match(r"[/—]\S", below.text):
        return 0, " " * (above.ends_in_space and habits.keeps_spaces and end not in HYPHENS)
    return 0, "" if word == above.text and not above.ends_in_space and _is_cut(word, below.text, habits) else " "


def _is_cut(word: str, below: str, habits: Habits) -> bool:
    """A word that is too long for its column is cut anywhere, without a hyphen."""
    rest = below.split(" ", 1)[0]
    if len(word) > 9 and (word + rest).lower().strip(".,;:") in habits.words:
        return True
    is_code = (
        bool(re.search(r"\w[_@]\w|://", word))
        and word[-1].isalnum()
        and not (rest.isalpha() and rest.lower() in habits.words)
    )
    return len(word) > 18 and (habits.keeps_spaces or is_code)


def _halves(above: str, below: str) -> tuple[str, str] | None:
    first = _BROKEN.search(above[-60:]) if above[-1] in HYPHENS else None
    second = _START.match(below) if first else None
    return (first[0], second[0]) if first and second else None


def _is_typesetters(first: str, second: str, habits: Habits) -> bool:
    if second.istitle() or (second.isupper() != first.isupper() and len(first) > 1):
        return False
    first, second = first.lower(), second.lower()
    whole, hyphened = habits.words[first + second], habits.pairs[first, second]
    if not habits.hyphenates:  # but for a soft hyphen, typed into a long word
        return whole > hyphened and len(first) > 3
    if whole or hyphened:
        return whole > hyphened
    if _ENDING.fullmatch(second):
        return True
    if _FIRST_HALF.fullmatch(first) or second in _CONJUNCTIONS - {"or"}:
        return False
    if (first + second)[: len(first) + max(3, len(second) - 2)] in habits.stems:
        return True  # another form of the word stands whole
    is_word = [len(half) > 3 and half in habits.words for half in (first, second)]
    return not (all(is_word) or (_SECOND_HALF.fullmatch(second) and len(first) > 3))
