"""Proposed wording, as a small redline of the words that it replaces."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pipelines.contracts.diff.tokens import WORD, Codes, Gap, gaps
from pipelines.contracts.diff.words import match_words, without_chance
from pipelines.values.text import one_line
from ui.parts.styled import Piece
from ui.theme import colours

CONTEXT, MOST_DROPPED, MOST_SHOWN = 36, 90, 330  # characters, in the list


class Part(NamedTuple):
    kind: Literal["same", "deleted", "inserted"]
    text: str


def parts_of(old: str, new: str) -> list[Part]:
    return [part for part in _parts(one_line(old), one_line(new)) if part.text]


def abridged(parts: list[Part]) -> list[Part]:
    """The edits, with only as much of the rest as places them."""
    kept, room = list[Part](), MOST_SHOWN
    for number, (kind, text) in enumerate(parts):
        if kind == "same" and len(text) > 2 * CONTEXT:
            lead = _head(text, CONTEXT) if number else ""
            text = f"{lead}…{_tail(text, CONTEXT) if number < len(parts) - 1 else ''}"
        elif kind == "deleted" and len(text) > MOST_DROPPED:
            text = f"{_head(text, CONTEXT)}…{_tail(text, CONTEXT)}"
        if len(text) > room:
            return [*kept, Part(kind, _head(text, room)), Part("same", "…")]
        kept.append(Part(kind, text))
        room -= len(text)
    return kept


def pieces_of(parts: list[Part]) -> list[Piece]:
    theme, pieces = colours(), list[Piece]()
    for kind, text in parts:
        if kind == "inserted" and pieces and pieces[-1].struck:
            pieces.append(Piece(" "))
        ink, ground = ("", "") if kind == "same" else theme.tone("bad" if kind == "deleted" else "good")
        pieces.append(Piece(text, ink, ground, struck=kind == "deleted", underlined=kind == "inserted"))
    return pieces


def _parts(old: str, new: str) -> Iterator[Part]:
    codes = Codes()
    old_words, new_words = ([word.span() for word in WORD.finditer(text)] for text in (old, new))
    before, after = codes.encode_text(old), codes.encode_text(new)
    whole = Gap(range(len(before)), range(len(after)))
    runs = without_chance(match_words(before, after, whole), before, after, whole, codes, keeps_frames=False)
    done = 0  # in the new text
    for gap in filter(any, gaps(runs, whole)):
        if gap.new:
            start, end = new_words[gap.new[0]][0], new_words[gap.new[-1]][1]
        else:
            start = end = new_words[gap.new.start - 1][1] if gap.new.start else 0
        yield Part("same", new[done:start])
        if gap.old:
            # Words that are only dropped take their space with them.
            first = old_words[gap.old[0] - 1][1] if gap.old[0] and not gap.new else old_words[gap.old[0]][0]
            yield Part("deleted", old[first : old_words[gap.old[-1]][1]])
        yield Part("inserted", new[start:end])
        done = end
    yield Part("same", new[done:])


def _head(text: str, length: int) -> str:
    return text[:length].rpartition(" ")[0] or text[:length]


def _tail(text: str, length: int) -> str:
    return text[-length:].partition(" ")[2] or text[-length:]
