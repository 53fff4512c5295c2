"""The checks on who acts that depend on what is in the ledger."""

from collections.abc import Sequence

from pipelines.service import people as duties
from pipelines.service.identity import spelt, user
from pipelines.service.people import Duty, People
from pipelines.trade.ledger import entries as said
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.wording import correctors
from pipelines.trade.matching.result import Matched

_OF_KIND = {
    "account": duties.VOUCHING,
    "balance": duties.BALANCING,
    "terms": duties.SETTING_TERMS,
    "second person": duties.SETTING_SECOND,
}


def check_entries(entries: Sequence[said.AnyEntry], ledger: Ledger, people: People) -> None:
    for entry in entries:
        if isinstance(entry, said.Undo):
            people.require(*duty_to_undo(ledger.standing[entry.entry]))
        elif isinstance(entry, said.Mark):
            matched = ledger.judged[entry.paper].matched
            is_unapproved = entry.mark == "paid" and matched.decision != "pay"
            if is_unapproved:
                people.require(*duties.PAYING_HELD)
            needs_other = entry.mark == "countersigned" or (is_unapproved and ledger.remembered(said.SecondPerson))
            if needs_other and (refusal := own_work(matched)):
                people.refuse(refusal, "approver", "approve an invoice that they corrected themselves")


def duty_to_undo(entry: said.Remembered | said.Mark | said.Link) -> Duty:
    """Taking something back takes the role that saying it did. An invoice that is unpaid again would be paid again."""
    if isinstance(entry, said.Mark) and (entry.mark != "void" or spelt(entry.user) != spelt(user())):
        return duties.UNDOING
    return _OF_KIND.get(entry.type, duties.MATCHING)


def own_work(matched: Matched) -> str | None:
    """Why the user cannot be this invoice's second person, if so."""
    names = correctors(matched.corrections)
    if matched.flag == "countersigned" or spelt(user()) not in map(spelt, names):
        return None
    return f"You made a correction that frees this invoice. It takes an approver other than {' and '.join(names)}."
