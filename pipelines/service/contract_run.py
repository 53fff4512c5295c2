"""One run of the redline: two contracts and the pack that ranks their changes, put before the chain."""

import threading
from dataclasses import dataclass, field
from pathlib import Path

from models_gguf.errors import CancelledError
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.contracts.kinds import are_contracts
from pipelines.contracts.redline.changes import TASK
from pipelines.contracts.redline.compare import Outlines, Turning, compare_contracts, outlines
from pipelines.contracts.redline.levelling import levelled
from pipelines.contracts.redline.pack import ContractPack
from pipelines.documents.model import Document
from pipelines.documents.reader import FORMATS, Reader
from pipelines.service.errors import USER_ERRORS
from pipelines.service.head_start import HeadStart, undone_of
from pipelines.service.run import Run
from pipelines.values.text import counted
from rules.pack import PackError, load_pack


@dataclass
class ContractRun(Run):
    head_start: HeadStart | None = None
    _pack: ContractPack | None = None
    _read: list[Document] = field(default_factory=list)
    _undone: Document | None = None

    def pack(self) -> ContractPack:
        self._pack = self._pack or ContractPack(self.load_pack(TASK))
        return self._pack

    def fits(self, reader: Reader, cancel: threading.Event) -> bool:
        """Whether both files read as contracts. What goes wrong here is met again, and recorded, by the run itself."""
        try:
            documents = self._documents(reader, cancel)
        except (*USER_ERRORS, CancelledError):
            return False
        try:
            return are_contracts(documents, self.pack())
        except PackError:
            return are_contracts(documents, ContractPack(load_pack(TASK)))

    def compare(self, reader: Reader, chain: Chain, turning: Turning | None = None) -> Conclusion:
        chain.step("extract", lambda trace: self._extract(reader, trace))
        return compare_contracts(chain, self.documents, self._undone, self.pack(), turning)

    def _documents(self, reader: Reader, cancel: threading.Event) -> list[Document]:
        self.require_inputs()
        if self.head_start and not self._read:
            self._read, self._undone = self.head_start.documents(self.inputs), self.head_start.undone(self.inputs)
        names = [entry.name for entry in self.record.documents]
        # Beside a page as Word or a PDF shows it, Markdown's signs would all count as changes.
        is_rendered = any(FORMATS.get(Path(name).suffix.lower()) in ("word", "pdf", "picture") for name in names)
        self._read = self._read or [
            reader.read_contract(name, data or b"", cancel, is_rendered)
            for name, data in zip(names, self.inputs, strict=True)
        ]
        return self._read

    def _extract(self, reader: Reader, trace: Trace) -> Outlines:
        old, new = self._documents(reader, trace.cancel)
        self.pack()
        self.documents += levelled([old, new])
        for entry, document in zip(self.record.documents, self.documents, strict=True):
            entry.text, entry.unread = document.text, document.unread
            if document.revisions:
                self.record.notices.append(f"{tracked_changes(document)} It was read with all of them accepted.")
        if undone := self._undone or undone_of(reader, old, new, self.inputs[1] or b""):
            self._undone = levelled([old, undone])[1]
        return outlines(self.documents, trace)


def tracked_changes(document: Document) -> str:
    authors = dict.fromkeys(revision.author or "an unnamed author" for revision in document.revisions)
    return f"{document.name} has {counted(len(document.revisions), 'tracked change')} by {', '.join(authors)}."
