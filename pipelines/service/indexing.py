"""What the list of runs and the search index hold of a run. It all follows from the log, so it can be verified."""

from pipelines.chain.record import Decision, RunRecord
from storage.store import Listing


def listing_of(record: RunRecord) -> Listing:
    return Listing(
        record.id, record.started, record.user, record.task, record.parent, record.outcome, record.mode, record.title,
        record.headline,
    )  # fmt: skip


def words_at_start(record: RunRecord) -> str:
    return "\n".join(item.name for item in record.documents)


def words_at_end(record: RunRecord) -> str:
    words = [record.id, record.user, record.started, record.outcome, record.headline, record.summary]
    words += dict.fromkeys(line for item in record.documents for line in item.text.splitlines())
    words += dict.fromkeys(f"{item.rule} {item.title}" for item in record.findings)
    return "\n".join([*words, record.subject])


def words_of_decision(decision: Decision) -> str:
    return f"{decision.decision} {decision.reason}"
