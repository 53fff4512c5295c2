"""Checks what a person asks of the ledger, and turns it into entries."""

import functools
import hashlib
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import get_args

from pydantic import ValidationError

from pipelines.documents.model import Document
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.errors import given_reason
from pipelines.service.identity import now, user
from pipelines.service.matching import Change
from pipelines.trade.corrections import typed
from pipelines.trade.ledger import entries as made
from pipelines.trade.ledger.filing import SHORTEST_ID, find_paper
from pipelines.trade.ledger.imports import checked_account, read_accounts, read_balances
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.terms import TERM_NAMES, Terms
from pipelines.trade.ledger.wording import describe
from pipelines.trade.matching.corrections import correction
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.suppliers import same_supplier
from pipelines.trade.order import Kind, text_of
from pipelines.trade.paper import PAPER_LINE_FIELDS
from pipelines.trade.papers.corrections import correct_paper
from pipelines.values.dates import DateOrder
from pipelines.values.text import counted, key, one_line

_BILLS: tuple[Kind, ...] = ("invoice", "credit_note")


class Acts:
    def __init__(self, ledger: Ledger, pack: Callable[[], MatchPack], stored: Callable[[str, int], bytes]) -> None:
        self._ledger, self._pack, self._stored = ledger, functools.cache(pack), stored

    def release(self, invoice: str, reason: str) -> Change:
        filed = self._open(invoice)
        matched = self._ledger.judged[filed.id].matched
        if matched.decision == "pay":
            raise InputError(f"The {filed.paper.name} is not held: it is approved already.")
        if matched.flag == "waiting":
            raise InputError(f"The {filed.paper.name} is not held: it waits for a second person to countersign it.")
        if matched.unchecked:
            raise InputError(
                f"Part of the {self._ledger.papers[matched.unchecked[0]].paper.name} is unread or in doubt. Check it "
                "against the page and confirm its reading first."
            )
        mark = _mark(filed, "released", _reason(reason), grounds=matched.grounds)
        return Change(f"released the {filed.paper.name}: {mark.reason}", [mark], [filed.id])

    def void(self, papers: Sequence[str], reason: str, replaced_by: str | None) -> Change:
        found = [self._unpaid(find_paper(self._ledger, paper)) for paper in papers]
        successor = self._successor(found, replaced_by) if replaced_by else None
        reason = _reason(reason or (f"Replaced by the {successor.paper.name}." if successor else ""))
        marks = [_mark(filed, "void", reason, replaced_by=successor and successor.id) for filed in found]
        touched = [filed.id for filed in (*found, successor) if filed]
        return Change(f"voided {_listed(found)}: {reason}", marks, touched)

    def mark_paid(self, invoices: Sequence[str], reason: str) -> Change:
        found = [self._open(invoice) for invoice in invoices]
        for filed in found:
            if self._ledger.judged[filed.id].matched.decision != "pay" and not reason.strip():
                raise InputError(f"The {filed.paper.name} is not approved. Give a reason why it was paid all the same.")
        marks = [_mark(filed, "paid", one_line(reason)) for filed in found]
        return Change(f"marked {_listed(found)} as paid", marks, [filed.id for filed in found])

    def countersign(self, invoice: str, reason: str) -> Change:
        filed = self._open(invoice)
        matched = self._ledger.judged[filed.id].matched
        if matched.flag not in ("flagged", "waiting"):
            raise InputError(f"The {filed.paper.name} has no correction that waits for a second person.")
        mark = _mark(filed, "countersigned", one_line(reason), grounds=[each.id for each in matched.corrections])
        return Change(f"countersigned the corrections of the {filed.paper.name}", [mark], [filed.id])

    def confirm_reading(self, paper: str) -> Change:
        filed = find_paper(self._ledger, paper)
        values = [value for part in (filed.paper.fields, *filed.paper.lines) for value in part.values()]
        if blank := next((value for value in values if value.value is None and value.options), None):
            raise InputError(f"{blank.doubt} Correct that value first.")
        words = f"confirmed the reading of the {filed.paper.name}"
        return Change(words, [_noted(filed, words, is_checked=True)], [filed.id])

    def correct(self, paper: str, field: str, line: int | None, text: str) -> Change:
        filed = self._unpaid(find_paper(self._ledger, paper))
        new = filed.paper.model_copy(deep=True)
        words = f"{correct_paper(new, field, line, text)} in the {filed.paper.name}"
        changed = _noted(filed, words, is_corrected=True, paper=new, as_read=filed.as_read or filed.paper)
        # It may have left another order or supplier, whose invoices then change too.
        return Change(words, [changed], [filed.id], is_everything=True)

    def link(self, paper: str, order: str) -> Change:
        filed = self._unpaid(find_paper(self._ledger, paper, (*_BILLS, "delivery_note")))
        numbers = [text_of(f.paper.fields, "number") for f in self._ledger.papers.values() if f.paper.kind == "order"]
        numbers += [balance.order for balance in self._ledger.remembered(made.Balance)]
        if not (number := next((text for text in numbers if text and key(text) == key(order)), None)):
            raise InputError(f"The ledger has no order “{order}”. Add the order first.")
        link = made.Link(id=_id("link", filed.id), paper=filed.id, order=number)
        return Change(f"linked the {filed.paper.name} to the order {number}", [link], [filed.id], is_everything=True)

    def pair_item(self, paper: str, theirs: str, ours: str, remember: bool) -> Change:
        filed = find_paper(self._ledger, paper)
        judged = self._ledger.judged.get(filed.id)
        supplier = (judged and judged.matched.supplier) or text_of(filed.paper.fields, "seller") or ""
        if not (key(theirs) and key(ours)):
            raise InputError("Name the supplier's item and the order's, each by its number or its description.")
        only = None if remember and supplier else filed.id
        name = _id("pairing", supplier, theirs, only or "")
        entry = made.ItemPairing(id=name, supplier=supplier, theirs=one_line(theirs), ours=one_line(ours), paper=only)
        return _remembering(entry)._replace(touched=[filed.id])

    def convert(self, supplier: str, item: str, unit: str, factor: str, base: str) -> Change:
        number = Decimal(typed("quantity", factor))
        if number <= 0 or not all(map(key, (item, unit, base))):
            raise InputError("Give the item, both units and a figure above zero, such as: 1 box is 100 pcs.")
        supplier = self._supplier(supplier)
        name = _id("conversion", supplier, item, *sorted((key(unit), key(base))))
        return _remembering(made.Conversion(id=name, supplier=supplier, item=item, unit=unit, base=base, factor=number))

    def vouch_for(self, supplier: str, account: str, reason: str) -> Change:
        entry = made.Account(
            supplier=self._supplier(supplier), account=checked_account(account), reason=_reason(reason)
        )
        return _remembering(_named_account(entry))

    def set_terms(self, supplier: str, changes: Mapping[str, str]) -> Change:
        if unknown := sorted(changes.keys() - TERM_NAMES.keys()):
            raise InputError(f"There is no term “{unknown[0]}”. Choose among {', '.join(TERM_NAMES)}.")
        supplier = self._supplier(supplier)
        try:
            terms = Terms.model_validate(self.terms_of(supplier).model_dump() | dict(changes))
        except ValidationError as error:
            first = error.errors()[0]
            cause = first["msg"].removeprefix("Value error, ").replace("Input should be", "it must be")
            raise InputError(f"{TERM_NAMES[str(first['loc'][0])]}: {cause}.") from error
        return _remembering(made.SupplierTerms(id=_id("terms", supplier), supplier=supplier, terms=terms))

    def remember_column(self, supplier: str, heading: str, meaning: str) -> Change:
        if meaning not in (*PAPER_LINE_FIELDS, "ignored") or not key(heading):
            raise InputError(f"Give the column's heading, and one of {', '.join(PAPER_LINE_FIELDS)} or ignored.")
        supplier = self._supplier(supplier)
        entry = made.ColumnMeaning(
            id=_id("column", supplier, heading), supplier=supplier, heading=heading, meaning=meaning
        )
        return _remembering(entry)._replace(sources=self._read_with(entry))

    def remember_date_order(self, supplier: str, order: str) -> Change:
        chosen: DateOrder | None = next((name for name in get_args(DateOrder) if key(name) == key(order)), None)
        if chosen is None:
            raise InputError(f"“{order}” is no order of dates. Choose day-first or month-first.")
        supplier = self._supplier(supplier)
        entry = made.DateHabit(id=_id("dates", supplier), supplier=supplier, order=chosen)
        return _remembering(entry)._replace(sources=self._read_with(entry))

    def import_balances(self, document: Document) -> Change:
        rows = read_balances(document)
        entries = [row.model_copy(update={"id": _id("balance", row.supplier, row.order, row.item)}) for row in rows]
        words = f"imported {counted(len(entries), 'opening balance')} from {document.name}"
        return Change(words, entries, is_everything=True)

    def import_accounts(self, document: Document) -> Change:
        entries = [_named_account(row) for row in read_accounts(document)]
        words = f"imported {counted(len(entries), 'bank account')} from {document.name}"
        return Change(words, entries, is_everything=True)

    def undo(self, given: str) -> Change:
        start = given.strip().lower()
        found = [e for name, e in self._ledger.standing.items() if len(start) >= SHORTEST_ID and name.startswith(start)]
        if len(found) != 1:
            raise InputError(f"“{given}” names no single entry. `tickclause ledger entries` lists them with their ids.")
        entry, words = found[0], f"took back: {describe(found[0], self._ledger)}"
        change = Change(words, [made.Undo(entry=entry.id)], is_everything=True)
        if isinstance(entry, made.ColumnMeaning | made.DateHabit):
            return change._replace(sources=self._read_with(entry))
        return change._replace(touched=[entry.paper]) if isinstance(entry, made.Mark | made.Link) else change

    def suppliers(self) -> list[str]:
        named = [text_of(filed.paper.fields, "seller") for filed in self._ledger.papers.values()]
        named += [getattr(entry, "supplier", None) for entry in self._ledger.standing.values()]
        firms: list[str] = []
        for name in dict.fromkeys(named):
            if name and not any(self._is_same(name, firm) for firm in firms):
                firms.append(name)
        return sorted(firms, key=str.casefold)

    def terms_of(self, supplier: str) -> Terms:
        own = [
            entry for entry in self._ledger.remembered(made.SupplierTerms) if self._is_same(entry.supplier, supplier)
        ]
        return own[-1].terms if own else self._pack().terms

    def _is_same(self, one: str, other: str) -> bool:
        return same_supplier(one, other, self._pack().vocabulary)

    def _supplier(self, given: str) -> str:
        """As the ledger already names it. A new name is welcome: terms may be set before the first invoice."""
        if not key(given):
            raise InputError("Name the supplier.")
        return next((name for name in self.suppliers() if self._is_same(name, given)), one_line(given))

    def _read_with(self, habit: made.ColumnMeaning | made.DateHabit) -> list[Source]:
        """The files whose reading this habit may change."""
        files = {}
        for filed in self._ledger.papers.values():
            seller = text_of(filed.paper.fields, "seller")
            is_free = not (filed.is_accepted or filed.is_corrected or self._ledger.is_marked(filed.id))
            has_it = isinstance(habit, made.DateHabit) or key(habit.heading) in map(key, filed.paper.columns)
            if seller and is_free and has_it and self._is_same(seller, habit.supplier):
                files[filed.files[0].sha256] = filed.files[0]
        return [Source(file.name, self._stored(file.run, file.document)) for file in files.values()]

    def _successor(self, replaced: Sequence[made.Filed], given: str) -> made.Filed:
        found = find_paper(self._ledger, given, [filed.paper.kind for filed in replaced])
        if found.id in (filed.id for filed in replaced):
            raise InputError("A document cannot replace itself. Name the new one by its id or its file.")
        return self._unpaid(found)

    def _unpaid(self, filed: made.Filed) -> made.Filed:
        for mark, words in (("paid", "is marked as paid"), ("void", "is void")):
            if self._ledger.mark(filed.id, mark):
                raise InputError(f"The {filed.paper.name} {words}. Undo that first.")
        return filed

    def _open(self, invoice: str) -> made.Filed:
        filed = self._unpaid(find_paper(self._ledger, invoice, _BILLS))
        if filed.id not in self._ledger.judged:
            raise InputError(f"The {filed.paper.name} has no verdict. Match again first.")
        return filed


def _id(*parts: str) -> str:
    """The same for two entries about the same thing, so that the later one replaces the earlier."""
    return hashlib.sha256("\n".join(map(key, parts)).encode()).hexdigest()[:10]


def _mark(filed: made.Filed, mark: str, reason: str, **more: object) -> made.Mark:
    name = _id(mark, filed.id.replace("-", "part"))
    return made.Mark.model_validate({"id": name, "paper": filed.id, "mark": mark, "reason": reason, **more})


def _noted(filed: made.Filed, words: str, **changes: object) -> made.Filed:
    corrections = [*filed.corrections, correction(user(), now(), words, filed.id)]
    return filed.model_copy(update={**changes, "corrections": corrections})


def _named_account(entry: made.Account) -> made.Account:
    return entry.model_copy(update={"id": _id("account", entry.supplier, entry.account)})


def _remembering(entry: made.Remembered) -> Change:
    return Change(f"set for {entry.supplier}: {describe(entry)}", [entry], suppliers=[entry.supplier])


def _reason(given: str) -> str:
    return one_line(given_reason(given))


def _listed(papers: Sequence[made.Filed]) -> str:
    if not papers:
        raise InputError("Name at least one document.")
    return f"the {papers[0].paper.name}" if len(papers) == 1 else counted(len(papers), "document")
