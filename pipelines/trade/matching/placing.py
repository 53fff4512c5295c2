"""Places a paper's lines on its orders' items, with what people have said about items and units."""

from dataclasses import dataclass
from fractions import Fraction

from pipelines.trade.ledger.entries import Conversion, ItemPairing
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.filing import Filing
from pipelines.trade.matching.orders import Item, Order, set_out
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.stated import Stated, name_key, names_of
from pipelines.trade.matching.suppliers import Suppliers


@dataclass(frozen=True)
class Placing:
    item: Item
    is_sure: bool
    factor: Fraction | None  # how many of the item's unit make one of the line's


class Placer:
    def __init__(self, ledger: Ledger, suppliers: Suppliers, pack: MatchPack) -> None:
        self._pack = pack
        self._pairings: dict[tuple[str, str | None], dict[str, str]] = {}
        self._conversions: dict[tuple[str, str], list[Conversion]] = {}
        for said in ledger.remembered(ItemPairing):
            scope = ("", said.paper) if said.paper else (suppliers.key(said.supplier), None)
            self._pairings.setdefault(scope, {})[name_key(said.theirs)] = said.ours
        for conversion in reversed(ledger.remembered(Conversion)):
            about = suppliers.key(conversion.supplier), name_key(conversion.item)
            self._conversions.setdefault(about, []).append(conversion)

    def place(self, lines: list[Stated], filing: Filing, supplier: str) -> list[list[Placing]]:
        """For each line, the items that it may be: one, unless several of the paper's orders have those goods."""
        found: list[list[Placing]] = [[] for _ in lines]
        by_order: dict[Order, list[int]] = {}
        for index, line in enumerate(lines):
            for order in filing.of_line(line.index):
                by_order.setdefault(order, []).append(index)
        for order, indexes in by_order.items():
            said = self.pairings(lines[0].filed.id, supplier, order.supplier)
            partners = set_out(order, self._pack).pair([lines[index].values for index in indexes], said)
            for index, partner in zip(indexes, partners, strict=True):
                if partner:
                    item = order.items[partner.index]
                    found[index].append(Placing(item, partner.is_sure, self._factor(lines[index], item, supplier)))
        return [[placing for placing in placings if placing.is_sure] or placings[:1] for placings in found]

    def pairings(self, paper: str, *suppliers: str) -> dict[str, str]:
        scopes = (*((supplier, None) for supplier in dict.fromkeys(suppliers)), ("", paper))
        return {theirs: ours for scope in scopes for theirs, ours in self._pairings.get(scope, {}).items()}

    def _factor(self, line: Stated, item: Item, supplier: str) -> Fraction | None:
        if line.unit == item.unit or line.quantity is None or item.is_lump_sum:
            return Fraction(1)
        names = sorted(names_of(item.values) | names_of(line.values))
        about = ((owner, name) for owner in dict.fromkeys((supplier, item.order.supplier)) for name in names)
        return self._pack.units.factor(
            line.unit, item.unit, [c for one in about for c in self._conversions.get(one, [])]
        )
