"""The lines of an e-invoice or e-order, and its allowances and charges."""

from collections.abc import Iterator
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Node
from pipelines.trade.order import CANCELLED, Charge, Doubt, Line, figure, line_amount
from pipelines.trade.paper import Paper
from pipelines.trade.structured import standards
from pipelines.trade.structured.standards import Standard
from pipelines.trade.structured.tree import Element, Values, derived, number_of
from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.numbers import cents
from pipelines.values.text import key, shorten

MOST_PLACES = 10
_SUBSTANCE = {"sku", "description", "quantity", "amount"}
_PERIODS = ("610", "616")  # formats of a month and of a week, which name no day


def read_values(element: Element, paths: dict[str, str], values: Values) -> Line:
    """Of several tax numbers, the VAT number is the one that other papers give too."""
    found = {}
    for name, path in paths.items():
        nodes = [node for node in element.nodes(path) if values.attribute(node, "format") not in _PERIODS]
        if nodes:
            found[name] = values.read(name, max(nodes, key=lambda node: values.attribute(node, "schemeID") == "VA"))
    return found


def references(nodes: list[Node], values: Values) -> list[Node]:
    return [node for node in nodes if key(values.text(node)) not in standards.NO_REFERENCE]


def add_line(paper: Paper, outer: Element, standard: Standard, values: Values) -> None:
    paths = standard.line
    element = next(iter(outer.every(paths["body"])), outer)
    if values.text(element.first(paths["role"])).lower() in standards.NO_GOODS:
        return
    line = read_values(outer, standard.line_fields, values) if element is not outer else {}
    line |= read_values(element, standard.line_fields, values)
    line |= _names(element, standard, values)
    if paper.kind == "order" and (own := element.first(paths["own_number"])):
        # An answer in CII numbers its lines afresh, and names the order's line where there is one.
        is_orders = paper.variant is None or element is not outer
        line = {"order_line": values.words(own)} | line if is_orders else line
    _net_price(line, element, standard, values)
    if (rejected := element.first(paths["rejected"])) and figure(line, "quantity") is not None:
        refused = values.read("quantity", rejected)
        if refused.value != "0":
            kept = number_of(line["quantity"]) - number_of(refused)
            line["quantity"] = derived("quantity", max(kept, Decimal(0)), line["quantity"], refused)
    if paper.kind == "order" and (status := element.first(paths["status"])):
        _apply_status(paper, line, values.words(status))
    if line.keys() & _SUBSTANCE:
        paper.lines.append(line)


def read_charges(elements: list[Element], standard: Standard, values: Values, words: Vocabulary) -> Iterator[Charge]:
    for element in elements:
        amount = _signed(element, standard, values)
        if amount and amount.value != "0.00":
            label, code = (values.text(element.first(standard.charge[name])) for name in ("label", "code"))
            named = standards.CHARGE_CODES.get(code) or words.charge(label)
            is_allowance = values.text(element.first(standard.charge["adds"])).lower() in standards.FALSE
            kind = "discount" if is_allowance else named if named and named != "discount" else "surcharge"
            yield Charge(kind=kind, label=label or kind.capitalize(), amount=amount)


def _names(element: Element, standard: Standard, values: Values) -> Line:
    numbers = {values.text(node): node for node in element.nodes(standard.line["item_numbers"])}
    line = {name: values.words(node) for name, node in zip(("sku", "other_sku"), numbers.values(), strict=False)}
    for node in references(element.nodes(standard.line["order_reference"]), values)[:1]:
        line["order_reference"] = values.words(node)
    quantity = element.first(standard.line_fields["quantity"])
    if quantity and (code := values.attribute(quantity, "unitCode")):
        line["unit"] = values.words(quantity.attributes["unitCode"], standards.UNITS.get(code.upper()))
    return line


def _signed(element: Element, standard: Standard, values: Values) -> Value | None:
    """Below zero for an allowance."""
    node, adds = element.first(standard.charge["amount"]), element.first(standard.charge["adds"])
    if node is None:
        return None
    amount, said = values.read("amount", node), values.text(adds).lower()
    if amount.value is not None and said in standards.FALSE:
        return derived("amount", -number_of(amount), amount).model_copy(update={"read_by": "structure"})
    if said not in standards.TRUE and element.name != "SpecifiedLogisticsServiceCharge":
        amount.doubt = amount.doubt or "The XML does not say whether it is added or taken off."
    return amount


def _net_price(line: Line, element: Element, standard: Standard, values: Values) -> None:
    def changes(name: str) -> list[Value]:
        return [value for item in element.every(standard.line[name]) if (value := _signed(item, standard, values))]

    if "price_per" in line and figure(line, "price_per") in (0, 1):
        del line["price_per"]
    if "unit_price" not in line and (node := element.first(standard.line["list_price"])):
        parts = [values.read("unit_price", node), *changes("price_charges")]
        net = sum(map(number_of, parts), Decimal(0))
        line["unit_price"] = derived("unit_price", net, *parts) if parts[1:] else parts[0]
    parts, gross, stated = changes("charges"), line_amount(line), figure(line, "amount")
    change, quantity = sum(map(number_of, parts), Decimal(0)), figure(line, "quantity")
    # Some senders list an allowance that their price has already had.
    if not change or gross is None or not quantity or (stated is not None and cents(gross) == stated):
        return
    units = quantity / (figure(line, "price_per") or 1)
    prices = [Decimal(f"{(gross + change) / units:.{places}f}") for places in range(2, MOST_PLACES + 1)]
    price = next((price for price in prices if cents(price * units) == cents(gross + change)), prices[-1])
    line["unit_price"] = derived("unit_price", price, line["unit_price"], *parts)


def _apply_status(paper: Paper, line: Line, status: Value) -> None:
    said = status.shown.lower()
    if said in standards.LINE_GONE and line.keys() & _SUBSTANCE:
        line[CANCELLED] = status
        for name in ("quantity", "amount"):
            if figure(line, name) != 0 and (name in line or name == "quantity"):
                line[name] = derived(name, Decimal(0), status)
    elif said in standards.LINE_OPEN or (said not in standards.LINE_AS_ORDERED and not line.keys() & _SUBSTANCE):
        which = f"Line {shorten(line['order_line'].shown, 20)}" if "order_line" in line else "A line"
        message = f"{which} of the order is not simply accepted: its status is “{shorten(status.shown, 30)}”."
        paper.doubts.append(Doubt(message=message, evidence=status.quotes))
