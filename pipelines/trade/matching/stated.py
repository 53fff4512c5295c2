"""A paper's lines and charges in the terms that they are matched in: before tax, and priced for one unit."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from pipelines.chain.evidence import Evidence
from pipelines.trade.comparison.arithmetic import tax_percent
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.order import Line, figure, line_name, line_quotes, lines_total, price_of_one, text_of
from pipelines.trade.paper import Paper
from pipelines.trade.papers.sums import paper_sums
from pipelines.values.text import key, plain, shorten

ZERO, HALF_CENT, CENT, NEARLY = Decimal(0), Decimal("0.005"), Decimal("0.01"), Decimal("0.05")


@dataclass(eq=False)
class Stated:
    """A refund has its sign on the quantity and the amount, never on the price."""

    filed: Filed
    index: int
    values: Line
    quantity: Decimal | None = None
    price: Decimal | None = None
    amount: Decimal | None = None
    slack: Decimal = ZERO  # how far rounding may have moved a price that had to be worked out
    tax_rate: Decimal | None = None
    is_gross: bool = False  # its figures still include tax, because its paper gives no rate
    charge: str | None = None  # the kind, if it is freight or the like
    is_line: bool = True  # else `index` counts the paper's charges

    @property
    def name(self) -> str:
        return line_name(self.values)

    @property
    def unit(self) -> str:
        return self.values["unit"].shown if "unit" in self.values else ""

    @property
    def quotes(self) -> list[Evidence]:
        return line_quotes(self.values)

    def quotes_of(self, *names: str) -> list[Evidence]:
        return [quote for name in names if name in self.values for quote in self.values[name].quotes] or self.quotes


@dataclass
class Body:
    lines: list[Stated] = field(default_factory=list)
    charges: list[Stated] = field(default_factory=list)


def body_of(filed: Filed, pack: MatchPack, rounding: Decimal | None = None) -> Body:
    """A line that is off by more than `rounding` keeps its printed price: the fault is one of arithmetic."""
    paper, body = filed.paper, Body()
    is_gross, rate = _includes_tax(paper), tax_percent(paper)
    for index, values in enumerate(paper.lines):
        own_rate = figure(values, "tax_rate")
        line = Stated(filed, index, values, tax_rate=rate if own_rate is None else own_rate)
        _work_out(line, is_gross, rounding)
        line.charge = _charge_kind(line, pack)
        (body.charges if line.charge else body.lines).append(line)
    for index, charge in enumerate(paper.charges):
        label = charge.amount.model_copy(update={"value": charge.label or charge.kind, "evidence": None})
        line = Stated(filed, index, {"description": label, "amount": charge.amount}, tax_rate=rate, is_line=False)
        _work_out(line, is_gross, None)
        line.charge = charge.kind
        body.charges.append(line)
    return body


def names_of(values: Line) -> set[str]:
    """The keys of a line's item numbers and of its description."""
    return {name_key(text) for name in ("sku", "other_sku", "description") if (text := text_of(values, name))} - {""}


def name_key(text: str) -> str:
    return key(text).lstrip("0") or key(text)


def label_of(values: Line) -> str:
    """For messages: "A-100 (Hex bolt)"."""
    number, description = text_of(values, "sku"), shorten(text_of(values, "description") or "", 60)
    return f"{number} ({description})" if number and description not in ("", number) else shorten(line_name(values), 60)


def _includes_tax(paper: Paper) -> bool:
    """The paper's own sums outrank its words."""
    goods, tax, total = lines_total(paper.lines), figure(paper.fields, "tax_total"), figure(paper.fields, "total")
    if goods is None or not tax or total is None:
        return paper.prices_include_tax
    charges = sum((Decimal(charge.amount.value or 0) for charge in paper.charges), ZERO)
    if abs(goods + charges + tax - total) <= NEARLY:
        return False
    return paper.prices_include_tax or abs(goods + charges - total) <= CENT


def _work_out(line: Stated, is_gross: bool, rounding: Decimal | None) -> None:
    quantity, price, amount = figure(line.values, "quantity"), price_of_one(line.values), figure(line.values, "amount")
    if amount is None and quantity is not None and price is not None:
        amount = quantity * price
    if not quantity and amount:
        quantity = abs(amount / price) if price and quantity is None else None
    line.is_gross = is_gross and line.tax_rate is None
    divisor = 1 + max(line.tax_rate or ZERO, ZERO) / 100 if is_gross else Decimal(1)
    if amount is not None:
        line.amount = amount / divisor
    line.quantity = quantity.copy_sign(amount) if quantity and amount else quantity
    line.price = None if price is None else abs(price) / divisor
    line.slack = ZERO if divisor == 1 else HALF_CENT / (figure(line.values, "price_per") or 1)
    if not quantity or amount is None or line.amount is None or _fits(quantity, price, amount):
        return
    if price and _fits(quantity, price, line.amount):  # the price is before tax, and the amount after it
        line.price, line.slack = abs(price), ZERO
    elif line.price and rounding is not None and _gap(line) > rounding:
        line.amount = (line.price * quantity).copy_sign(amount)
    else:
        line.price, line.slack = abs(line.amount / quantity), CENT / abs(quantity)


def _fits(quantity: Decimal, price: Decimal | None, amount: Decimal) -> bool:
    return price is not None and abs(abs(quantity * price) - abs(amount)) <= CENT


def _gap(line: Stated) -> Decimal:
    own = {quote.start for quote in line.quotes_of("amount")}
    sums = (subject for subject in paper_sums(line.filed.paper, "") if subject.kind == "line_sum")
    return max((abs(s.amount or ZERO) for s in sums if any(quote.start in own for quote in s.evidence)), default=ZERO)


def _charge_kind(line: Stated, pack: MatchPack) -> str | None:
    """Freight that is written as a line needs no receipt. A "transport trolley" does."""
    description = text_of(line.values, "description") or ""
    if abs(line.quantity or 1) != 1 or line.amount is None or not (kind := pack.vocabulary.charge(description)):
        return None
    own = (word for word in re.findall(r"[^\W\d]+", plain(description)) if word not in pack.charge_words)
    return kind if all(map(pack.vocabulary.charge, own)) else None
