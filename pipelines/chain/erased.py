"""What is left of a run once a document of it is deleted, and what a person is told of a deletion."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from pydantic import BaseModel

from pipelines.chain.record import DocumentRecord, RunRecord, Step
from pipelines.values.text import counted

GONE = "[deleted]"  # in place of a name, or of a document's words
SHORT_HASH = 12
_KEPT = ("id", "task", "outcome", "mode", "cancelled", "started", "user", "model", "packs", "parent", "rereads")


class StoredDocument(BaseModel):
    """A file that the workspace holds, or holds answers about."""

    sha256: str
    names: list[str] = []  # under which it was handed in
    runs: list[str] = []  # that were given it, oldest first
    first: str = ""  # when

    @property
    def name(self) -> str:
        return " or ".join(self.names) or "a file that was only asked about"

    @property
    def label(self) -> str:
        """Tells it from another of the same name."""
        return f"{self.name} ({self.sha256[:SHORT_HASH]}{f', first seen {self.first[:10]}' * bool(self.first)})"


class Deletion(BaseModel):
    """What a deletion will do, or did. The three lists are sentences for the person who confirms it."""

    documents: list[StoredDocument]
    companions: list[str]  # the hashes of those that were not named: they hold a copy, or were unpacked
    runs: list[str]  # those that are erased
    goes: list[str]
    ledger: list[str]
    stays: list[str]
    is_done: bool = False
    judged_again: str | None = None  # the run that gave the ledger's other invoices their new verdicts
    problem: str | None = None  # why the clean-up afterwards has to wait

    @property
    def sections(self) -> dict[str, list[str]]:
        titles = ("Deleted" if self.is_done else "What will go", "In the ledger", "What is not removed")
        return {
            title: lines for title, lines in zip(titles, (self.goes, self.ledger, self.stays), strict=True) if lines
        }

    @property
    def summary(self) -> str:
        """It names no file, so that it may stay on the screen."""
        erased = f", and erased {counted(len(self.runs), 'run')}" * bool(self.runs)
        return f"Deleted {counted(len(self.documents), 'document')}{erased}. {self.problem or ''}".strip()


class Erasure(BaseModel):
    """An erased run's result lists these under "erased", oldest first."""

    user: str
    at: str
    reason: str
    documents: list[str]  # their hashes

    @property
    def statement(self) -> str:
        when = f"{datetime.fromisoformat(self.at).astimezone(UTC):%Y-%m-%d at %H:%M} UTC"
        hashes = ", ".join(sha256[:SHORT_HASH] for sha256 in self.documents[:3]) + ", …" * (len(self.documents) > 3)
        what = "a document" if len(self.documents) == 1 else counted(len(self.documents), "document")
        return (
            f"On {when}, {self.user} deleted {what} that this run read or quoted ({hashes}). Reason: “{self.reason}”."
        )


def is_erased(record: RunRecord) -> bool:
    return "erased" in record.result


def erasures_of(record: RunRecord) -> list[Erasure]:
    return [Erasure.model_validate(each) for each in record.result.get("erased", [])]


def statements(erasures: Sequence[Erasure], outcome: str) -> list[str]:
    """An erased run's summary, a paragraph at a time."""
    ended = "It had not finished" if outcome == "failed" else f"Its outcome was “{outcome.replace('_', ' ')}”"
    lost = "Its values, findings and notes are gone, so it cannot be shown, corrected or replayed."
    return [*(each.statement for each in erasures), f"{ended}. {lost}"]


def erased(
    record: RunRecord, erasure: Erasure, is_deleted: Callable[[DocumentRecord], bool], scrub: Callable[[str], str]
) -> RunRecord:
    """Built from what may stay, so that no new field can keep a document's words.

    The other documents keep their places and their text: the ledger and the search still point to them.
    """
    erasures = [*erasures_of(record), erasure]
    left = RunRecord(
        **{name: getattr(record, name) for name in _KEPT},
        headline=f"Erased by {erasure.user}",
        summary=" ".join(statements(erasures, record.outcome)),
        subject=scrub(record.subject),
        result={"erased": [each.model_dump() for each in erasures]},
        documents=[
            DocumentRecord(name=GONE, sha256=item.sha256) if is_deleted(item) else item for item in record.documents
        ],
        steps=[
            Step(**step.model_dump(include={"name", "status", "seconds", "model_calls", "tokens"}))
            for step in record.steps
        ],
    )
    if (arrivals := record.steps[0].output.get("arrivals")) is not None:
        # A file that a match could not read is still to be seen to.
        unread = [item for item in arrivals if item["problem"] and left.documents[item["document"]].name != GONE]
        left.step("extract").output = {"arrivals": [item | {"copy_of": None} for item in unread], "read": {}}
    left.step("transform").output = {"title": "Erased run", "tables": {}}
    return left
