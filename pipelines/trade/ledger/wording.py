"""What a person said, in words."""

from collections.abc import Sequence

from pipelines.trade.ledger import entries as said
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.terms import TERM_NAMES
from pipelines.trade.matching.result import Correction, Flag
from pipelines.trade.paper import PAPER_LINE_FIELDS
from pipelines.values.numbers import grouped

_MARKS = {"void": "is void", "paid": "is paid", "released": "is released", "countersigned": "is countersigned"}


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
        case said.SecondPerson():
            return "A correction that turns hold into pay needs a second person"


def correctors(corrections: Sequence[Correction]) -> list[str]:
    return list(dict.fromkeys(each.user for each in corrections))


def flag_line(flag: Flag | None, corrections: Sequence[Correction], countersigned_by: str | None) -> str:
    """For a list. Empty without a flag."""
    if not flag:
        return ""
    line = f"corrected by {' and '.join(correctors(corrections))}"
    return (
        line
        if flag == "waiting"
        else f"flagged: {line}" + f", countersigned by {countersigned_by}" * (flag != "flagged")
    )


def flag_words(flag: Flag | None, corrections: Sequence[Correction], countersigned_by: str | None) -> list[str]:
    """The flag in full, as sentences: who changed what, and what follows from it."""
    if not flag:
        return []
    ends = {
        "flagged": [],
        "waiting": [f"An approver other than {' and '.join(correctors(corrections))} must countersign it."],
        "countersigned": [f"{countersigned_by} has countersigned it."],
    }
    changes = (f"On {each.at[:10]}, {each.user} {each.what}." for each in corrections)
    return ["A correction turned its hold into pay.", *changes, *ends[flag]]
