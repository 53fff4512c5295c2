"""What a person said, in words."""

from pipelines.trade.ledger import entries as said
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.terms import TERM_NAMES
from pipelines.trade.paper import PAPER_LINE_FIELDS
from pipelines.values.numbers import grouped

_MARKS = {"void": "is void", "paid": "is paid", "released": "is released"}


def describe(entry: said.Remembered | said.Mark | said.Link, ledger: Ledger | None = None) -> str:
    """Without the supplier's name. A mark or a link needs the `ledger`."""
    match entry:
        case said.Mark() | said.Link():
            name = ledger.papers[entry.paper].paper.name if ledger else "document"
            does = _MARKS[entry.mark] if isinstance(entry, said.Mark) else f"belongs to the order {entry.order}"
            return f"The {name} {does}"
        case said.Balance():
            ordered = "" if entry.ordered is None else f"{grouped(entry.ordered)} ordered, "
            figures = f"{ordered}{grouped(entry.received)} received, {grouped(entry.billed)} billed"
            return f"Opening balance of {entry.item} on the order {entry.order}: {figures}"
        case said.Account():
            return f"The bank account {entry.account} is verified"
        case said.SupplierTerms():
            return "; ".join(f"{TERM_NAMES[name]}: {limit}" for name, limit in entry.terms.model_dump().items())
        case said.ItemPairing():
            return f"Their “{entry.theirs}” is our “{entry.ours}”" + (", on one document" if entry.paper else "")
        case said.Conversion():
            return f"1 {entry.unit} of {entry.item} is {grouped(entry.factor)} {entry.base}"
        case said.ColumnMeaning():
            meaning = f"holds the {words}" if (words := PAPER_LINE_FIELDS.get(entry.meaning)) else "is ignored"
            return f"The column “{entry.heading}” {meaning}"
        case said.DateHabit():
            return f"Dates have the {entry.order.removesuffix('_first')} first"
