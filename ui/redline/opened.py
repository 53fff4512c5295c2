"""A redline, made ready for the window outside the window's thread."""

from dataclasses import dataclass

from pipelines.chain.record import Decision, RunRecord
from pipelines.contracts.redline.changes import Redline
from pipelines.contracts.redline.marked import Marked
from pipelines.documents.model import Document
from pipelines.service.service import Service
from ui.parts.ahead import translate_ahead
from ui.redline.bands import Bands
from ui.redline.entries import Entry, entries_of


@dataclass(frozen=True)
class OpenRedline:
    record: RunRecord
    documents: list[Document]
    marks: dict[str, Decision]  # the one that stands, for each entry
    kept: dict[str, Decision]  # likewise, without those still on their way to the history
    entries: list[Entry]
    bands: Bands | None  # a failed run has none

    @classmethod
    def load(cls, service: Service, record: RunRecord) -> "OpenRedline":
        documents = service.documents(record.id)
        if record.outcome == "failed":
            return cls(record, documents, {}, {}, [], None)
        translate_ahead(record)
        redline = Redline.of(record)
        marks = {decision.finding: decision for decision in service.decisions(record.id)}
        entries = entries_of(record, documents, redline.changes, redline.turned or ())
        return cls(record, documents, marks, dict(marks), entries, Bands(Marked(documents, redline), redline.rows))
