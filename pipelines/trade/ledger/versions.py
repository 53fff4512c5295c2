"""An order's current version, made of the order and the confirmation that a person accepted."""

from pipelines.chain.evidence import Value
from pipelines.trade.comparison.alignment import Alignment, Pair
from pipelines.trade.comparison.lines import comparable_prices
from pipelines.trade.order import CANCELLED, Line, Orders, price_of_one
from pipelines.trade.paper import Paper

_OURS = ("number", "date", "seller", "buyer", "currency", "delivery_date", "payment_terms", "ship_to")
_AGREED = ("currency", "delivery_date", "payment_terms", "ship_to")  # a bank account is never taken from a reply


def agreed_version(orders: Orders, alignment: Alignment) -> Paper:
    """What the confirmation does not mention stays as ordered. Totals are left out: the lines decide."""
    old, new = orders.orders
    fields = {name: value for name, value in {**new.fields, **old.fields}.items() if name in _OURS}
    fields |= {name: new.fields[name] for name in _AGREED if name in new.fields and new.fields[name].value}
    if number := old.fields.get("number") or old.fields.get("order_reference") or new.fields.get("order_reference"):
        fields["number"] = number
    else:
        fields.pop("number", None)
    kinds = {charge.kind for charge in new.charges}
    is_whole = new.form == "table" and not new.only_changes
    return Paper(
        form="table",
        fields=fields,
        lines=[line for pair in alignment.pairs if (line := _agreed_line(pair))],
        charges=[*(charge for charge in old.charges if not is_whole and charge.kind not in kinds), *new.charges],
        doubts=[*old.doubts, *new.doubts],
    )


def _agreed_line(pair: Pair) -> Line | None:
    if pair.standing == "removed":
        return None
    old, new = (item.values if item else {} for item in (pair.old, pair.new))
    line = old | {name: value for name, value in new.items() if name not in ("sku", "description") or name not in old}
    if "sku" in old and "sku" in new and old["sku"].value != new["sku"].value:
        line["other_sku"] = new["sku"]
    if "price_per" not in new and (prices := comparable_prices(old, new)) and prices[1] != price_of_one(line):
        line.pop("price_per", None)
    stale = (CANCELLED, "discount", *(("amount",) if "quantity" in line and "unit_price" in line else ()))
    line = {name: value for name, value in line.items() if name not in stale}
    return _doubted(line, pair.doubt) if pair.doubt else line


def _doubted(line: Line, doubt: str) -> Line:
    name = "quantity" if "quantity" in line else next(iter(line))
    value: Value = line[name]
    return line | {name: value.model_copy(update={"doubt": value.doubt or doubt})}
