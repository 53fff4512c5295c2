"""What people have corrected, and the ledger as it would stand without that."""

import hashlib
from collections.abc import Callable, Iterator, Sequence

from pipelines.trade.ledger import entries as said
from pipelines.trade.ledger.entries import AnyEntry, Filed
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.wording import describe
from pipelines.trade.matching.result import Correction

Said = said.Remembered | said.Mark | said.Link


def correction(user: str, at: str, what: str, paper: str | None = None, supplier: str | None = None) -> Correction:
    name = hashlib.sha256(f"{user} {at} {what} {paper} {supplier}".encode()).hexdigest()[:10]
    return Correction(id=name, user=user, at=at, what=what, paper=paper, supplier=supplier)


def correction_of(entry: Said, ledger: Ledger) -> Correction | None:
    """None for an approval: a release, a payment or a countersignature."""
    paper = getattr(entry, "paper", None)
    if isinstance(entry, said.SecondPerson) or (paper and paper not in ledger.papers):
        return None
    if isinstance(entry, said.Mark | said.Link):
        name = ledger.papers[entry.paper].paper.name
        if isinstance(entry, said.Link):
            return correction(entry.user, entry.at, f"linked the {name} to the order {entry.order}", paper)
        return correction(entry.user, entry.at, f"voided the {name}", paper) if entry.mark == "void" else None
    if isinstance(entry, said.Balance):
        what = f"imported an opening balance for the order {entry.order}"
    elif isinstance(entry, said.SupplierTerms):
        what = f"changed the terms of {entry.supplier}"
    elif isinstance(entry, said.Account):
        what = f"verified the bank account {entry.account}"
    else:
        words = describe(entry)
        what = f"said that {words[0].lower()}{words[1:]}"
    return correction(entry.user, entry.at, what, paper, entry.supplier)


def corrections_in(entries: Sequence[AnyEntry], before: Ledger) -> list[Correction]:
    """Those that these entries make to the ledger."""
    found: list[Correction | None] = []
    for entry in entries:
        if isinstance(entry, Filed):
            known = before.papers[entry.id].corrections if entry.id in before.papers else []
            found += [each for each in entry.corrections if each not in known]
        elif isinstance(entry, said.Undo):
            if (old := before.standing.get(entry.entry)) and (undone := correction_of(old, before)):
                what = f"took back that {undone.user} {undone.what}"
                found.append(correction(entry.user, entry.at, what, undone.paper, undone.supplier))
        elif not isinstance(entry, said.Judged):
            found.append(correction_of(entry, before))
    return list({each.id: each for each in found if each}.values())


def standing_corrections(ledger: Ledger) -> Iterator[tuple[Correction, Filed | Said]]:
    """Those without which an invoice is judged a second time.

    Terms, verified accounts and balances are not among them: they are what invoices are matched against.
    """
    yield from ((each, filed) for filed in ledger.papers.values() for each in filed.corrections)
    kinds = said.Mark | said.Link | said.ItemPairing | said.Conversion
    made = [(correction_of(entry, ledger), entry) for entry in ledger.standing.values() if isinstance(entry, kinds)]
    known = settled(ledger) if made else set()
    yield from ((each, entry) for each, entry in made if each and each.id not in known)


def settled(ledger: Ledger) -> set[str]:
    """What is remembered for a supplier flags its invoices only until one of them is countersigned or paid."""
    verdicts = (judged.matched for judged in ledger.judged.values())
    seen = (each for each in verdicts if each.flag == "countersigned" or (each.flag and each.state == "paid"))
    return {one.id for each in seen for one in each.corrections if not one.paper}


def without(ledger: Ledger, made: Sequence[tuple[Correction, Filed | Said]], is_out: Callable[[str], bool]) -> Ledger:
    """Without the corrections of the users who are out."""
    entries = [entry for each, entry in made if is_out(each.user)]
    bare = ledger.extended(said.Undo(entry=entry.id) for entry in entries if not isinstance(entry, Filed))
    for filed in (entry for entry in entries if isinstance(entry, Filed)):
        paper = filed.as_read or filed.paper
        # Anyone can send a paper headed "order change", so it is a person's word that makes it count.
        if filed.is_accepted or (paper.variant == "change" and filed.is_checked):
            bare.papers.pop(filed.id, None)
        else:
            bare.papers[filed.id] = filed.model_copy(update={"paper": paper, "is_checked": False})
    return bare
