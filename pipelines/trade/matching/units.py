"""How many of the order's unit make one of another paper's."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from pipelines.trade.comparison.sameness import compare_units
from pipelines.trade.ledger.entries import Conversion
from pipelines.trade.vocabulary import Phrases, Vocabulary
from pipelines.values.text import key

# For each thing that is measured: a size, and the spellings of the unit that has it.
Measures = dict[str, dict[Decimal, Phrases]]


class Units:
    def __init__(self, measures: Measures, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._sizes = {
            key(spelling): (measure, Fraction(size))
            for measure, sizes in measures.items()
            for size, spellings in sizes.items()
            for spelling in spellings
        }

    def factor(self, unit: str, base: str, conversions: Iterable[Conversion] = ()) -> Fraction | None:
        """None if nobody has said. A paper that names no unit is taken to count in the order's."""
        if not key(unit) or not key(base) or key(unit) == key(base):
            return Fraction(1)
        for said in (said for said in conversions if said.factor > 0):
            ratio = Fraction(said.factor)
            for source, target, factor in ((said.unit, said.base, ratio), (said.base, said.unit, 1 / ratio)):
                if (before := self._fixed(unit, source)) and (after := self._fixed(target, base)):
                    return before * factor * after
        return self._fixed(unit, base)

    def _fixed(self, unit: str, base: str) -> Fraction | None:
        first, second = self._size(unit), self._size(base)
        if first and second:
            return first[1] / second[1] if first[0] == second[0] else None
        is_same = key(unit) == key(base) or compare_units(unit, base, self._vocabulary) == "spelling"
        return Fraction(1) if is_same else None

    def _size(self, unit: str) -> tuple[str, Fraction] | None:
        named = self._vocabulary.unit(unit)
        if found := self._sizes.get(key(unit)) or self._sizes.get(key(named or "")):
            return found
        return (named, Fraction(1)) if named else None


def times(figure: Decimal, factor: Fraction) -> Decimal:
    return figure if factor == 1 else figure * factor.numerator / factor.denominator
