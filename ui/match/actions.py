"""What a person can do about an invoice or any other paper: each asks what it must, and hands it to the clerk."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.language.words import tr
from pipelines.service import people as duties
from pipelines.service.approvals import own_work
from pipelines.trade.ledger.entries import Filed, Link, Mark
from pipelines.trade.ledger.wording import flag_words
from pipelines.trade.matching.result import Matched, Query
from pipelines.trade.order import line_name, text_of
from pipelines.trade.papers.doubts import doubts_of
from pipelines.values.text import counted, shorten
from ui.match.clerk import Clerk
from ui.match.forms import ActForm, ItemForm, OrderForm, ReplaceForm, UnitForm, bullets, shorten_lines
from ui.match.verdicts import is_approved, payable, points_of, sums, title
from ui.parts.dialogs import Form
from ui.parts.widgets import add_choice, label
from ui.words import moment

_UNDO = {"paid": "Undo: it is not paid", "void": "Undo: it is not void", "released": "Undo the release"}
_UNDO["countersigned"] = "Undo the countersignature"
_VOIDING = "It will count for nothing: its quantities leave the ledger's sums. You can undo this."
_CALL = "Ask the supplier on a telephone number that you already have, not one that stands on this invoice."


def to_check(filed: Filed) -> list[str]:
    return [] if filed.is_checked else [*(doubt.message for doubt in doubts_of(filed.paper)), *filed.unread]


def said(entry: Mark | Link) -> str:
    done = entry.mark.capitalize() if isinstance(entry, Mark) else f"Linked to the order {entry.order}"
    return f"{tr(done)} · {entry.user}, {moment(entry.at)}" + (
        f": {shorten(entry.reason, 200)}" if entry.reason else ""
    )


class Actions:
    def __init__(self, clerk: Clerk, owner: QWidget) -> None:
        self._clerk, self._service, self._owner = clerk, clerk.service, owner

    def release(self, invoice: Matched) -> None:
        if not self._clerk.may(duties.RELEASING):
            return
        filed = self._clerk.books.ledger.papers[invoice.id]
        if to_check(filed):
            self.confirm(filed, "It cannot be released while part of it is unread or in doubt.")
            return
        points = bullets(point.title for point in points_of(invoice))
        about = "\n".join(["It will be approved for payment in spite of:", *points])
        form = ActForm(self._owner, f"Release the {shorten(filed.paper.name, 50)}", about, "Release")
        self._ask(form, lambda: partial(self._service.release, invoice.id, form.reason.text()))

    def countersign(self, invoice: Matched) -> None:
        if not self._clerk.may(duties.COUNTERSIGNING):
            return
        if refusal := own_work(invoice):
            self._clerk.context.complain(refusal)
            return
        changes = bullets(flag_words("flagged", invoice.corrections, None)[1:])
        about = "\n".join(["These turned its hold into pay. Hold them against the documents first.", *changes])
        heading = f"{tr('Countersign:')} {shorten(title(invoice), 50)}"
        form = ActForm(self._owner, heading, about, "Countersign", "A note, if you wish")
        self._ask(form, lambda: partial(self._service.countersign, invoice.id, form.reason.text()))

    def mark_paid(self, chosen: Sequence[Matched]) -> None:
        """Of several, only those that are approved. One alone may have been paid in spite of its hold."""
        if not (paid := [each for each in chosen if is_approved(each) or not chosen[1:]]):
            return
        if not self._clerk.may(duties.MATCHING if is_approved(paid[0]) else duties.PAYING_HELD):
            return
        what = tr(counted(len(paid), "invoice")) if paid[1:] else shorten(title(paid[0]), 50)
        about = [f"{sums(paid, payable)} will leave the approved list. Tickclause moves no money.".strip()]
        hint = "A note or the payment's reference, if you wish"
        if not is_approved(paid[0]):
            about, hint = ["It is not approved. Say why it was paid all the same."], "Your reason"
        if left := len(chosen) - len(paid):
            about.append(f"Left out, since not approved: {counted(left, 'invoice')}.")
        form = ActForm(self._owner, f"{tr('Mark as paid:')} {what}", "\n".join(about), "Mark paid", hint)
        self._ask(form, lambda: partial(self._service.mark_paid, [each.id for each in paid], form.reason.text()))

    def void(self, filed: Filed) -> None:
        form = ActForm(self._owner, f"Void the {shorten(filed.paper.name, 50)}", _VOIDING, "Void")
        self._ask(form, lambda: partial(self._service.void, [filed.id], form.reason.text(), None))

    def replace(self, filed: Filed) -> None:
        if not self._clerk.may(duties.MATCHING):
            return
        ledger, seller = self._clerk.books.ledger, text_of(filed.paper.fields, "seller")
        alike = (each for each in reversed(ledger.papers.values()) if each.paper.kind == filed.paper.kind)
        others = [each for each in alike if each.id != filed.id and not self._is_closed(each)]
        others.sort(key=lambda each: text_of(each.paper.fields, "seller") != seller)
        form = ReplaceForm(self._owner, filed, others)

        def submit() -> None:
            if new := form.chosen:
                self._clerk.change(partial(self._service.void, [filed.id], form.reason.text(), new.id), form)
            else:
                form.refuse("Choose the new document in the list.")

        form.submitted.connect(submit)
        form.open()

    def confirm(self, filed: Filed, why: str = "") -> None:
        about = f"{why} Hold these against the page, and correct what is wrong before you confirm.".strip()
        doubts = label(shorten_lines("\n".join(bullets(to_check(filed)))), wrap=True)
        heading = f"Confirm the reading of the {shorten(filed.paper.name, 40)}"
        form = Form(self._owner, heading, about, "The values are right", doubts)
        self._ask(form, lambda: partial(self._service.confirm_reading, filed.id))

    def remove_line(self, filed: Filed, line: int) -> None:
        about = f"“{shorten(line_name(filed.paper.lines[line]))}” will no longer count as an item of this document."
        form = Form(self._owner, f"Remove line {line + 1}", about, "Remove")
        self._ask(form, lambda: partial(self._service.correct_filed, filed.id, "line", line, ""))

    def answer(self, invoice: Matched, query: Query) -> None:
        service, paper, supplier = self._service, query.paper or invoice.id, invoice.supplier or ""
        if query.kind == "order":
            self._link(paper, query)
        elif query.kind == "account":
            self.vouch(invoice, query.question)
        elif query.kind == "conversion":
            unit = UnitForm(self._owner, query, supplier)
            convert = partial(service.convert, supplier, query.item, query.unit)
            self._ask(unit, lambda: partial(convert, unit.factor.text(), query.base))
        else:
            item, pair = ItemForm(self._owner, query, supplier), partial(service.pair_item, paper, query.item)
            options = query.options or [""]
            self._ask(item, lambda: partial(pair, options[item.options.currentRow()], item.remember.isChecked()))

    def vouch(self, invoice: Matched, question: str = "") -> None:
        if not self._clerk.may(duties.VOUCHING):
            return
        supplier, account = invoice.supplier or "", invoice.bank_account or ""
        about = f"{question or f'Does {account} belong to {supplier}?'}\n{_CALL}"
        form = ActForm(self._owner, "Verify the bank account", about, "It is theirs", "How you verified it")
        self._ask(form, lambda: partial(self._service.vouch_for, supplier, account, form.reason.text()))

    def add_choices(self, menu: QMenu, filed: Filed) -> None:
        """Those that apply to any kind of paper."""
        if not self._is_closed(filed):
            if to_check(filed):
                add_choice(menu, tr("Confirm the reading…"), partial(self.confirm, filed))
            if filed.paper.kind != "order":
                query = Query(kind="order", question=f"Type the number of the order for the {filed.paper.name}.")
                add_choice(menu, tr("Link to an order…"), partial(self._link, filed.id, query))
            add_choice(menu, tr("Replace…"), partial(self.replace, filed))
            add_choice(menu, tr("Void…"), partial(self.void, filed))
        for entry in self._clerk.books.ledger.about(filed.id):
            words = _UNDO[entry.mark] if isinstance(entry, Mark) else "Undo the link to the order"
            add_choice(menu, tr(words), partial(self._clerk.undo, [entry.id]))

    def _link(self, paper: str, query: Query) -> None:
        form = OrderForm(self._owner, query)
        self._ask(form, lambda: partial(self._service.link, paper, form.number.text()))

    def _is_closed(self, filed: Filed) -> bool:
        return any(self._clerk.books.ledger.mark(filed.id, mark) for mark in ("paid", "void"))

    def _ask(self, form: Form, act: Callable[[], Callable[[Control], RunRecord]]) -> None:
        """`act` reads the form, in the window's thread."""
        if not self._clerk.may(duties.MATCHING):
            form.deleteLater()
            return
        form.submitted.connect(lambda: self._clerk.change(act(), form))
        form.open()
