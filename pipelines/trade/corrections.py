"""A person's changes to what was read. Each returns what was done, in words for the trace."""

from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.errors import InputError
from pipelines.trade.order import CANCELLED, FIELDS, FIGURES, LINE_FIELDS, Line, Order, Orders
from pipelines.trade.parsing import Conventions, parse
from pipelines.values.numbers import is_ambiguous, lone_figure, readings
from pipelines.values.text import counted, one_line

_SIDES = ("the order", "the new version")


def correct(orders: Orders, document: int, field: str, line: int | None, text: str) -> str:
    """Empty text removes the value."""
    if document not in (0, 1):
        raise InputError("A comparison has two documents: the order and the new version.")
    order, text = orders.orders[document], one_line(text)
    names = FIELDS if line is None else {**LINE_FIELDS, CANCELLED: "cancellation"}
    if field not in names:
        where = "an order" if line is None else "a line"
        raise InputError(f"There is no value “{field}” in {where}. Choose among {', '.join(names)}.")
    if field == "discount":  # it is already in the net price, so a new one would change nothing
        raise InputError("The unit price is compared after its discount. Correct the unit price.")
    values = order.fields if line is None else _line(order, document, line)
    what = f"the {names[field]}{'' if line is None else f' of line {line + 1}'} in {_SIDES[document]}"
    return put_value(order, values, field, what, text)


def put_value(order: Order, values: Line, field: str, what: str, text: str) -> str:
    """`what` names the value for people."""
    read = values.get(field)
    if not text:
        if read is None:
            raise InputError(f"There is nothing to remove: {what} was not read.")
        del values[field]
        return f"removed {what}, which was “{read.shown}”"
    values[field] = Value(
        value=typed(field, text),
        read_by="person",
        evidence=read and read.evidence,
        continued=read.continued if read else [],
        original=read and (read.original or read),
    )
    # A person has now looked at these words, so doubts about them are settled.
    quotes = read.quotes if read else []
    order.doubts = [doubt for doubt in order.doubts if not any(quote in doubt.evidence for quote in quotes)]
    return f"corrected {what} from “{read.shown if read else ''}” to “{values[field].shown}”"


def pin(orders: Orders, old_line: int | None, new_line: int | None) -> str:
    lines = [(side, line) for side, line in enumerate((old_line, new_line)) if line is not None]
    if not lines:
        raise InputError("Name a line of at least one of the two documents.")
    for side, line in lines:
        _line(orders.orders[side], side, line)
    orders.pinned = [pair for pair in orders.pinned if not any(pair[side] == line for side, line in lines)]
    orders.pinned.append((old_line, new_line))
    named = " with ".join(f"line {line + 1} of {_SIDES[side]}" for side, line in lines)
    return f"paired {named}" if lines[1:] else f"set {named} alone"


def _line(order: Order, document: int, line: int) -> Line:
    if not 0 <= line < len(order.lines):
        raise InputError(f"There is no line {line + 1}: {_SIDES[document]} has {counted(len(order.lines), 'line')}.")
    return order.lines[line]


def typed(field: str, text: str) -> str:
    """A point is a decimal point, as the window shows it. A comma that could be either is refused."""
    figure = lone_figure(text) if field in FIGURES else None
    if figure and "," in figure.text and is_ambiguous(figure.text):
        options = " or ".join(str(number) for number in readings(figure.text).values())
        raise InputError(f"“{text}” could be {options}. Type one of these.")
    parsed = parse(field, text, Conventions())
    if parsed.value is None:
        advice = f" Type {' or '.join(parsed.options)}." if parsed.options else ""
        raise InputError(f"{parsed.doubt}{advice}")
    if field == "price_per" and Decimal(parsed.value) <= 0:
        raise InputError("A price is for a number of units above zero, such as 1 or 100.")
    return parsed.value
