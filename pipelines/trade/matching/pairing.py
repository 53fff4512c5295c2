"""Finds, for the lines of a delivery, an invoice or a credit note, what they are on an earlier paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pipelines.trade.comparison.alignment import Item
from pipelines.trade.comparison.descriptions import UNLIKE, compare_descriptions, conflict, likeness
from pipelines.trade.comparison.pairing import Pairing, numbers
from pipelines.trade.matching.stated import name_key, names_of
from pipelines.trade.order import Line, price_of_one, text_of
from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.text import key, words

SURELY_ALIKE = 60
SHORTEST_NUMBER = 3  # a shorter item number may be a mere position
MOST_RIVALS = 50


@dataclass(frozen=True)
class Partner:
    index: int
    is_sure: bool


class Catalogue:
    """The goods of one paper. Several lines may have the same partner, as when an order line is delivered in parts."""

    def __init__(self, goods: Sequence[Line], vocabulary: Vocabulary) -> None:
        self._goods, self._vocabulary = goods, vocabulary
        self._named: dict[str, list[int]] = {}
        self._numbered: dict[str, list[int]] = {}
        for index, values in enumerate(goods):
            for name in names_of(values) | {_sorted_words(values)} - {""}:
                self._named.setdefault(name, []).append(index)
            for number in _numbers(values):
                self._numbered.setdefault(number, []).append(index)

    def named(self, name: str) -> list[int]:
        return self._named.get(name_key(name), [])

    def pair(self, lines: Sequence[Line], said: Mapping[str, str]) -> list[Partner | None]:
        """`said` holds what a person paired: the key of the supplier's name for an item, and our name."""
        by_number = [self._as_said(line, said) or self._by_number(line) for line in lines]
        shares_numbering = any(self._numbered.keys() & _numbers(line) for line in lines)
        found = [
            partner or self._by_name(line, shares_numbering) for line, partner in zip(lines, by_number, strict=True)
        ]
        if None in found:
            self._by_likeness(lines, found)
        return [partner or self._by_position(line) for line, partner in zip(lines, found, strict=True)]

    def _as_said(self, line: Line, said: Mapping[str, str]) -> Partner | None:
        ours = [index for name in sorted(names_of(line) & said.keys()) for index in self.named(said[name])]
        return Partner(self._best(line, ours)[0], True) if ours else None

    def _by_number(self, line: Line) -> Partner | None:
        shared = sorted(_numbers(line) & self._numbered.keys(), key=len)
        if not shared:
            return None
        index, is_alone = self._best(line, [index for number in shared for index in self._numbered[number]])
        ours, theirs = _words(self._goods[index]), _words(line)
        if not ours or not theirs or key(ours) == key(theirs):
            return Partner(index, is_alone)
        if len(shared[-1]) < SHORTEST_NUMBER:
            return Partner(index, is_alone) if self._is_reworded(ours, theirs) else None
        relation = compare_descriptions(ours, theirs, self._vocabulary, True)
        # Wholly other words under one item number are another language, or the supplier's own name for it.
        is_renamed = relation == "doubtful" and likeness(ours, theirs) < UNLIKE
        return Partner(index, is_alone and (relation == "spelling" or is_renamed))

    def _by_name(self, line: Line, shares_numbering: bool) -> Partner | None:
        names = (name_key(_words(line)), _sorted_words(line), *sorted(_numbers(line)))
        quoted = (name_key(token) for token in _words(line).split() if len(token) > SHORTEST_NUMBER)
        named = next((self._named[name] for name in names if len(name) > 1 and name in self._named), None)
        if not (candidates := named or [index for name in quoted for index in self._numbered.get(name, [])]):
            return None
        index, is_alone = self._best(line, candidates)
        is_renumbered = shares_numbering and bool(_numbers(line)) and bool(_numbers(self._goods[index]))
        is_other = not named and conflict(_words(self._goods[index]), _words(line), self._vocabulary)
        return Partner(index, is_alone and not is_renumbered and not is_other)

    def _best(self, line: Line, candidates: list[int]) -> tuple[int, bool]:
        """And whether no other fits as well."""
        if len(distinct := list(dict.fromkeys(candidates))[:MOST_RIVALS]) == 1:
            return distinct[0], True
        ranked = sorted((self._misfit(line, self._goods[index]), index) for index in distinct)
        return ranked[0][1], ranked[0][0][:-1] != ranked[1][0][:-1]

    def _misfit(self, line: Line, values: Line) -> tuple[bool, ...]:
        """The weightiest first. A price only orders the proposals: it is what is being checked."""
        ours, theirs = _words(values), _words(line)
        return (
            conflict(ours, theirs, self._vocabulary),
            key(ours) != key(theirs),
            not self._is_reworded(ours, theirs),
            not text_of(line, "order_line") or text_of(line, "order_line") != text_of(values, "order_line"),
            self._unit(line) != self._unit(values),
            price_of_one(line) != price_of_one(values),
        )

    def _unit(self, values: Line) -> str:
        unit = text_of(values, "unit") or ""
        return self._vocabulary.unit(unit) or key(unit)

    def _by_likeness(self, lines: Sequence[Line], found: list[Partner | None]) -> None:
        taken = {partner.index for partner in found if partner}
        free = [index for index in range(len(self._goods)) if index not in taken]
        alike: dict[frozenset[str], list[int]] = {}
        for index, line in enumerate(lines):
            if not found[index] and (names := names_of(line)):
                alike.setdefault(frozenset(names), []).append(index)
        groups = list(alike.values())
        theirs, ours = [_item(lines[group[0]]) for group in groups], [_item(self._goods[index]) for index in free]
        pairing = Pairing(theirs, ours, self._vocabulary)
        pairing.pair([])
        for group, (index, _) in pairing.partners.items():
            for line_index in groups[group]:
                found[line_index] = self._weighed(lines[line_index], free[index], taken_by_number=bool(taken))

    def _weighed(self, line: Line, index: int, taken_by_number: bool) -> Partner | None:
        """Equal figures never make M8x40 of M8x50."""
        ours, theirs = _words(self._goods[index]), _words(line)
        if conflict(ours, theirs, self._vocabulary):
            return None
        rivals = (_words(values) for other, values in enumerate(self._goods[:MOST_RIVALS]) if other != index)
        is_sure = self._is_reworded(ours, theirs) and not any(self._is_reworded(rival, theirs) for rival in rivals)
        is_renumbered = taken_by_number and _numbers(line) and _numbers(self._goods[index])
        return Partner(index, is_sure and not is_renumbered and len(self._goods) <= MOST_RIVALS)

    def _is_reworded(self, ours: str, theirs: str) -> bool:
        """The same words, shortened or in another order. One more word may be other goods: a pump, a pump seal."""
        is_as_long = abs(len(words(ours)) - len(words(theirs))) * 4 <= len(words(ours))
        is_alike = is_as_long and likeness(ours, theirs) >= SURELY_ALIKE
        return is_alike and compare_descriptions(ours, theirs, self._vocabulary, False) == "spelling"

    def _by_position(self, line: Line) -> Partner | None:
        """A line that gives the number of its order line, or the only line of both papers that has no name."""
        position = name_key(text_of(line, "order_line") or "")
        for index, values in enumerate(self._goods if position else []):
            if position == name_key(text_of(values, "order_line") or str(index + 1)):
                is_other = conflict(_words(values), _words(line), self._vocabulary)
                return None if is_other else Partner(index, not names_of(line))
        return Partner(0, False) if len(self._goods) == 1 and not names_of(line) else None


def _item(values: Line) -> Item:
    return Item.model_construct(lines=[], values=values)


def _numbers(values: Line) -> set[str]:
    return numbers(_item(values))


def _words(values: Line) -> str:
    return text_of(values, "description") or ""


def _sorted_words(values: Line) -> str:
    """In any order, unless that would shuffle figures: 10 x 20 is not 20 x 10."""
    found = words(_words(values))
    return " ".join([*sorted(word for word in found if word.isalpha()), *(w for w in found if not w.isalpha())])
