"""Searches the history through typed filters. The request never becomes SQL."""

import itertools
import re
from collections.abc import Iterator
from datetime import date, datetime

from pipelines.assistant.executors.documents import read_named
from pipelines.assistant.executors.ledger import described
from pipelines.assistant.pack import anyof, first_of
from pipelines.assistant.packet import ListedInvoice, Reply, Slots
from pipelines.assistant.periods import find_period
from pipelines.assistant.turn import Executor, Turn
from pipelines.trade.matching.result import TASK as MATCH
from pipelines.trade.matching.result import Matched
from pipelines.values.text import CJK, blank, counted, plain
from storage.store import Listing

MOST_LISTED = 50
_WORD = re.compile(rf"[{CJK}]{{2,}}|[a-z0-9]+(?:[-/][a-z0-9]+)*")
_SOUGHT = r"(?:from|for|about|with|by|of|mentioning|on) (?:the )?"
_DECISIONS = {"hold": "held", "pay": "approved", "review": "to be reviewed"}


def _filters(turn: Turn) -> tuple[dict[str, object], list[str]]:
    """Those that the words give, and the words that are left."""
    words = turn.pack.words
    names = [(item.start, item.end) for item in turn.naming.mentions if item.is_name and item.files]
    period, small = find_period(blank(turn.small, names).replace("\0", " "), words.periods, turn.today)
    decision, small = first_of(words.decisions, small)
    outcome, small = first_of(words.outcomes, small)
    tasks = words.tasks | {item.name: [item.name] for item in turn.tasks.values()}
    task, small = first_of(tasks, small)
    left = _WORD.findall(turn.pack.without_common(anyof(words.history).sub(" ", small)))
    return {"period": period, "outcome": outcome, "decision": decision, "task": task}, left


def _read(turn: Turn, slots: Slots) -> Slots:
    filters, left = _filters(turn)
    sought = [word for word in left if _is_sought(turn, word)]
    return read_named(turn, slots).given(**filters, words=" ".join(sought))


def _is_sought(turn: Turn, word: str) -> bool:
    """A name, a code, or what the request is "about". Any other word would only empty the list."""
    if not word.isascii():
        return bool(turn.desk.history(word, 1))
    is_name = re.search(rf"(?<=\w )(?:{re.escape(word.capitalize())}|{re.escape(word.upper())})\b", turn.text)
    is_code = len(word) > 2 and any(letter.isdigit() for letter in word)
    return bool(is_name or is_code or re.search(rf"\b{_SOUGHT}{re.escape(word)}\b", turn.small))


def _follows(turn: Turn) -> bool:
    """As in "and in April?"."""
    filters, left = _filters(turn)
    goes_on = anyof(turn.pack.words.following).match(turn.small) is not None
    is_narrowed = any(filters[name] for name in ("period", "outcome")) and not filters["task"] and not left
    return (is_narrowed and len(turn.small.split()) <= 4) or (
        goes_on
        and not turn.naming.mentions
        and all(_is_sought(turn, word) for word in left)
        and (any(filters.values()) or bool(left))
    )


def _search(turn: Turn, slots: Slots) -> Reply:
    if slots.decision:
        invoices = _invoices(turn, slots)
        return Reply(slots=slots, speak=_said("invoice", len(invoices), slots), invoices=invoices[:MOST_LISTED])
    fitting = (
        item
        for item in _runs(turn, slots, slots.words or "")
        if item.task.startswith(slots.task or "") and slots.outcome in (None, item.outcome) and slots.fit(item.title)
    )
    runs = list(itertools.islice(fitting, MOST_LISTED))
    is_filtered = slots.period or slots.task or slots.outcome or slots.documents or slots.words
    count = len(runs) + sum(1 for _ in fitting) if is_filtered else turn.desk.run_count()
    return Reply(slots=slots, speak=_said("run", count, slots), runs=runs)


def approved(turn: Turn) -> Reply:
    """The invoices that may be paid at present."""
    return _search(turn, Slots(decision="pay"))


def _invoices(turn: Turn, slots: Slots) -> list[ListedInvoice]:
    """As they stand now; or, with a period, as any run of that time left them."""
    if slots.period is None:
        verdicts = [(item.run, item.matched) for item in turn.desk.queue()]
    else:
        verdicts = [
            (run.id, Matched.model_validate(item))
            for run in _runs(turn, slots, task=MATCH)
            for item in turn.desk.run(run.id).result.get("invoices", [])
        ]
    found: dict[str, ListedInvoice] = {}
    for run, item in verdicts:
        standing = item.state if item.state in ("paid", "void") else item.decision
        about = plain(
            " ".join(filter(None, [item.supplier, item.number, item.file, item.summary, *item.orders, *item.reasons]))
        )
        is_meant = all(word in about for word in (slots.words or "").split()) and item.file in (
            slots.documents or [item.file]
        )
        if slots.decision in (standing, item.state) and is_meant and item.id not in found:
            kept = item.model_dump(include={"id", "number", "supplier", "file", "summary"})
            found[item.id] = ListedInvoice(**kept, label=described(item), decision=standing, run=run)
    return list(found.values())


def _runs(turn: Turn, slots: Slots, query: str = "", task: str | None = None) -> Iterator[Listing]:
    """Those of the period, newest first."""
    first, last = (slots.period.first, slots.period.last) if slots.period else (date.min, date.max)
    for run in turn.desk.each_run(query, task, first):
        if first <= datetime.fromisoformat(run.started).astimezone().date() <= last:
            yield run


def _said(noun: str, count: int, slots: Slots) -> str:
    """With every filter, so that a misread one shows."""
    period = slots.period
    days = period and (
        f"on {period.first}" if period.first == period.last
        else f"until {period.last}" if period.first == date.min
        else f"from {period.first} to {period.last}"
    )  # fmt: skip
    filters = [
        slots.decision and _DECISIONS.get(slots.decision, slots.decision),
        not slots.decision and slots.task and f"task: {slots.task}",
        not slots.decision and slots.outcome and f"outcome: {slots.outcome.replace('_', ' ')}",
        days or (slots.decision and "at present"),
        slots.words and f"with the words “{slots.words}”",
        " and ".join(slots.documents),
    ]
    shown = "; ".join(item for item in filters if item)
    more = f" The first {MOST_LISTED} are listed." * (count > MOST_LISTED)
    found = counted(count, noun) if count else f"no {noun}"
    return f"I found {found}{f' ({shown})' if shown else ''}.{more}"


EXECUTORS = {"history": Executor(_read, _search, _follows)}
