"""What people did in other tasks, and a match must know: accepted confirmations and corrected readings."""

from collections.abc import Callable, Iterator

from pipelines.chain.record import RunRecord
from pipelines.errors import InputError
from pipelines.service.history import History
from pipelines.service.matching import Change
from pipelines.trade.comparison.alignment import Alignment
from pipelines.trade.ledger.entries import Filed, FileRef, Mark, Undo
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.versions import agreed_version
from pipelines.trade.order import Orders, text_of
from pipelines.trade.pack import TASK as COMPARE
from pipelines.trade.paper import Paper, Papers
from storage.store import Store


def accepted_since(event: int, store: Store, history: History, ledger: Ledger) -> Iterator[Change]:
    """A comparison whose findings are all accepted gives the order's current version, until one is disputed."""
    for record in map(history.record, store.decided_after(event, COMPARE)):
        standing, name = _standing(record, history), f"v-{record.id}"
        if all(standing.get(finding.id) == "accepted" for finding in record.findings):
            if _has_number(record):
                yield acceptance(record, history, ledger)
        elif "disputed" in standing.values() and name in ledger.papers:
            void = Mark(id=f"{name}-disputed", paper=name, mark="void", reason="Disputed in the comparison.")
            yield Change(f"disputed the accepted version of the {ledger.papers[name].paper.name}", [void], [name])


def acceptance(record: RunRecord, history: History, ledger: Ledger, reason: str = "") -> Change:
    if record.task != COMPARE or record.outcome == "failed":
        raise InputError(f"The run {record.id} is not a finished comparison of two orders.")
    standing, name = _standing(record, history), f"v-{record.id}"
    if "disputed" in standing.values():
        raise InputError("A finding of this comparison is disputed. Accept it first, or wait for a new confirmation.")
    if not _has_number(record):
        raise InputError("Neither document gives the order's number. Type it in as a correction, then accept again.")
    filed = Filed(
        id=name,
        reason=reason,
        files=[
            FileRef(name=d.name, sha256=d.sha256, run=record.id, document=i) for i, d in enumerate(record.documents)
        ],
        paper=_version(record),
        batch=1 + max((other.batch for other in ledger.papers.values()), default=0),
        unread=[part for document in record.documents for part in document.unread],
        is_accepted=True,
        is_checked=all(standing.get(item.id) == "accepted" for item in record.findings if item.status == "unknown"),
    )
    revived = [Undo(entry=void.id)] if (void := ledger.mark(name, "void")) else []
    words = f"accepted {record.documents[1].name} as the current version of the {filed.paper.name}"
    return Change(words, [filed, *revived], [name])


def corrected_readings(store: Store, history: History, task: str) -> Callable[[str], list[Paper] | None]:
    """Gives a file's papers, by its hash, as the last correction left them."""
    runs = store.corrected_inputs(task)

    def papers(sha256: str) -> list[Paper] | None:
        if sha256 not in runs:
            return None
        return Papers.model_validate(history.record(runs[sha256]).step("extract").output).papers

    return papers


def _standing(record: RunRecord, history: History) -> dict[str, str]:
    return {decision.finding: decision.decision for decision in history.decisions(record.id)}


def _version(record: RunRecord) -> Paper:
    orders = Orders.model_validate(record.step("extract").output)
    return agreed_version(orders, Alignment.model_validate(record.step("align").output))


def _has_number(record: RunRecord) -> bool:
    return bool(text_of(_version(record).fields, "number"))
