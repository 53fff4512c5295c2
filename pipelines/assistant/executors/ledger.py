"""Requests that change the ledger: release a hold, void an invoice, mark one as paid. Each is confirmed first."""

import functools
import re
from collections.abc import Sequence

from pipelines.assistant.pack import anyof
from pipelines.assistant.packet import Choice, Reply, Slots, asking, confirming
from pipelines.assistant.turn import Executor, Turn
from pipelines.errors import InputError
from pipelines.trade.matching.result import Matched
from pipelines.values.numbers import grouped
from pipelines.values.text import key, plain, words

_MOST_CHOICES = 8
_VERBS = {"release": "release", "void": "void", "paid": "mark as paid"}
_DONE = {"release": "Released", "void": "Voided", "paid": "Marked as paid:"}
_CODE = re.compile(r"[a-z0-9]+(?:[-/_.][a-z0-9]+)*")


def named_invoices(small: str, invoices: Sequence[Matched]) -> list[Matched]:
    """By id, number or file; else by the figures of a number; and a supplier's name narrows those down."""
    codes = {key(code) for code in _CODE.findall(small) if any(letter.isdigit() for letter in code)}
    found = [
        item for item in invoices if item.id in small or plain(item.file) in small or key(item.number or "") in codes
    ]
    found = found or [item for item in invoices if codes & {*re.findall(r"\d+", item.number or "")[-1:]}]
    said = {*words(small)}
    firms = [item for item in found or invoices if item.supplier and _is_named(item.supplier, small, said)]
    return (firms or found) if found or not codes else []


def _is_named(supplier: str, small: str, said: set[str]) -> bool:
    first = plain(supplier).removeprefix("the ").split()[0]
    return key(first) in said if first.isascii() else first[:4] in small


def described(invoice: Matched) -> str:
    total = f", {invoice.currency or ''} {grouped(invoice.total, 2)}".replace("  ", " ") if invoice.total else ""
    supplier = f" from {invoice.supplier}" if invoice.supplier else ""
    return f"{invoice.kind.replace('_', ' ')} {invoice.number or invoice.file}{supplier}{total}"


def _open(turn: Turn, intent: str) -> list[Matched]:
    invoices = [item.matched for item in turn.desk.queue() if item.matched.state not in ("paid", "void")]
    return [item for item in invoices if intent != "release" or item.decision != "pay"]


def request_and_reason(turn: Turn) -> tuple[str, str | None]:
    """The request in small letters, and its reason as it was typed."""
    request, *reason = re.split(anyof(turn.pack.words.because).pattern, turn.text, maxsplit=1, flags=re.IGNORECASE)
    return plain(request), reason[0].strip(" ,:，：") if reason else None


def _read(intent: str, turn: Turn, slots: Slots) -> Slots:
    request, reason = request_and_reason(turn)
    if turn.waiting_for == "reason":
        return slots.given(reason=reason or turn.text)
    invoices = _open(turn, intent)
    found = named_invoices(request, invoices)
    if not found and not re.search(r"\d", request) and not turn.waiting_for:
        found = [item for item in invoices if item.file in turn.focus] if len(invoices) > 1 else invoices
    return slots.given(invoice=found[0].id if len(found) == 1 else None, reason=reason)


def _act(intent: str, turn: Turn, slots: Slots) -> Reply:
    turn.desk.require_role_for("release" if intent == "release" else "ledger")
    invoices, verb = _open(turn, intent), _VERBS[intent]
    if not invoices:
        state = "on hold" if intent == "release" else "open"
        raise InputError(f"No invoice is {state}, so there is nothing to {verb}.")
    if (invoice := next((item for item in invoices if item.id == slots.invoice), None)) is None:
        offered = (named_invoices(request_and_reason(turn)[0], invoices) or invoices)[:_MOST_CHOICES]
        choices = [Choice(label=described(item), text=item.id) for item in offered]
        return asking(slots, "invoice", f"Which invoice shall I {verb}?", choices)
    name = described(invoice)
    if intent == "paid" and invoice.decision != "pay":
        turn.desk.require_role_for("pay held")
    if not slots.reason and not (intent == "paid" and invoice.decision == "pay"):
        return asking(slots, "reason", f"Why shall I {verb} the {name}? The reason is kept in the history.")
    if not turn.is_confirmed:
        points = f" {invoice.summary}" * (invoice.decision != "pay")
        why = f" Your reason: “{slots.reason}”." if slots.reason else ""
        return confirming(slots, f"Shall I {verb} the {name}?{points}{why}")
    if intent == "release":
        record = turn.desk.release(invoice.id, slots.reason or "", turn.control)
    elif intent == "void":
        record = turn.desk.void([invoice.id], slots.reason or "", control=turn.control)
    else:
        record = turn.desk.mark_paid([invoice.id], slots.reason or "", turn.control)
    return Reply(
        slots=slots, speak=record.error or f"{_DONE[intent]} the {name}.", run=record.id, failed=bool(record.error)
    )


EXECUTORS = {intent: Executor(functools.partial(_read, intent), functools.partial(_act, intent)) for intent in _VERBS}
