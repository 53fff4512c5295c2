"""The numbers of orders and invoices, however they are written."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from typing import Generic, TypeVar

from pipelines.chain.evidence import Value
from pipelines.values.text import plain

Thing = TypeVar("Thing")
FEWEST_DIGITS = 3  # of a number that is known without its letters
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
# From the surest way of listing several numbers to the least sure.
_BETWEEN = [re.compile(gap) for gap in (r"[,;，；、&+|\n]|\s/\s|\s[^\W\dA-Z]{2,4}\s", r"[,;\s]+", r"[,;/\s]+")]


@dataclass(frozen=True)
class Number:
    prefix: str  # the letters that lead it
    rest: tuple[str, ...]  # its runs of digits and of letters, without leading zeros
    run_on: str  # the same, as they read without separators

    @property
    def keys(self) -> set[str]:
        return {"-".join(self.rest), self.run_on} if self.rest else {self.prefix}

    def has_body_of(self, other: "Number") -> bool:
        """Separators may come and go, but one that moves makes another number: 1-12 and 11-2."""
        return self.rest == other.rest or (self.run_on == other.run_on and len(self.rest) != len(other.rest))

    def is_same(self, other: "Number") -> bool:
        return self.prefix == other.prefix and self.has_body_of(other)

    def is_short_for(self, other: "Number") -> bool:
        """4711 for PO-4711, or the other way round."""
        short, long = sorted((self.prefix, other.prefix), key=len)
        return len(self.run_on) >= FEWEST_DIGITS and self.has_body_of(other) and long.endswith(short)


@functools.lru_cache(maxsize=1 << 16)
def number_of(text: str) -> Number:
    tokens = _TOKEN.findall(plain(text))
    prefix = list(takewhile(str.isalpha, tokens))
    rest = tokens[len(prefix) :]
    return Number("".join(prefix), tuple(token.lstrip("0") or "0" for token in rest), "".join(rest).lstrip("0"))


class NumberIndex(Generic[Thing]):
    def __init__(self) -> None:
        self._things: dict[str, list[tuple[Number, Thing]]] = {}

    def add(self, text: str, thing: Thing) -> None:
        number = number_of(text)
        for key in number.keys - {""}:
            self._things.setdefault(key, []).append((number, thing))

    def near(self, text: str) -> list[tuple[Number, Thing]]:
        """Those with the same digits, whatever letters lead them."""
        number = number_of(text)
        found = {id(pair[1]): pair for key in sorted(number.keys) for pair in self._things.get(key, [])}
        return [pair for pair in found.values() if number.has_body_of(pair[0])]

    def same(self, text: str) -> list[Thing]:
        number = number_of(text)
        pairs = (pair for key in sorted(number.keys) for pair in self._things.get(key, []))
        return list({id(thing): thing for other, thing in pairs if number.is_same(other)}.values())

    def find(self, text: str, fits: Callable[[Thing], bool] = lambda thing: True) -> list[Thing]:
        """Those with this number; else the only one that has it with or without its leading letters."""
        if same := list(filter(fits, self.same(text))):
            return same
        short = [(other, thing) for other, thing in self.near(text) if number_of(text).is_short_for(other)]
        short = [pair for pair in short if fits(pair[1])]
        return [thing for _, thing in short] if len({other.prefix for other, _ in short}) == 1 else []


def listed(value: Value | None) -> list[str]:
    """All that a field names. With a doubt, its options are only the ways to read one."""
    if value is None:
        return []
    return value.options if value.options and not value.doubt else [value.shown]


def look_up_all(value: Value | None, find: Callable[[str], list[Thing]]) -> list[Thing]:
    return [thing for text in listed(value) for thing in look_up(text, find)[0]]


def look_up(text: str, find: Callable[[str], list[Thing]]) -> tuple[list[Thing], list[str]]:
    """What a reference names, which may be several things, and the numbers in it that name nothing."""
    if found := find(text):
        return found, []
    for between in _BETWEEN:
        pieces = {piece.strip(): find(piece) for piece in between.split(text) if re.search(r"\d", piece)}
        if known := [_shape(piece) for piece, things in pieces.items() if things]:
            # A date or a position beside the number is no second number.
            missing = [piece for piece, things in pieces.items() if not things and _shape(piece) in known]
            return [thing for things in pieces.values() for thing in things], missing
    return [], [text]


def _shape(text: str) -> tuple[str, int, bool]:
    number = number_of(text)
    return number.prefix, len(number.rest), bool(number.prefix) or len(number.run_on) > 4
