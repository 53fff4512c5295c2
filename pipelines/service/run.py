"""What any run gathers as it goes: its inputs, its documents and its packs."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipelines.chain.phrases import amendment_line
from pipelines.chain.record import Basis, DocumentRecord, RunRecord, Version
from pipelines.chain.runner import Trace
from pipelines.documents.model import Document
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.budget import budget_of, dropped_words
from rules.pack import Pack, load_pack


@dataclass
class Run:
    record: RunRecord
    user_packs: Path
    documents: list[Document] = field(default_factory=list)
    snapshots: dict[str, bytes] = field(default_factory=dict)
    inputs: list[bytes | None] = field(default_factory=list)
    missing: dict[int, InputError] = field(default_factory=dict)
    pinned: Mapping[str, Pack] | None = field(default=None, kw_only=True)  # in a replay: the packs of that time

    def __post_init__(self) -> None:
        self.basis = self.record.basis = self.record.basis or Basis()

    def take(self, sources: Sequence[Source]) -> None:
        """A file that cannot be opened fails the extract step, so that the run is on record."""
        for source in sources:
            try:
                data = source.load()
            except InputError as error:
                data = None
                self.missing[len(self.inputs)] = error
            digest = "" if data is None else hashlib.sha256(data).hexdigest()
            self.inputs.append(data)
            self.record.documents.append(DocumentRecord(name=source.name, sha256=digest))

    def require_inputs(self) -> None:
        if self.missing:
            raise next(iter(self.missing.values()))

    def retell(self, parent: RunRecord, changed: str, trace: Trace) -> None:
        """The extract step of a corrected run: the parent's trace and calls, then what the person `changed`."""
        for line in (*parent.step("extract").trace, amendment_line(self.record.user, changed, parent.id)):
            trace.say(line)
        self.record.step("extract").calls = [
            call.model_copy(update={"cached": True, "tokens": 0}) for call in parent.step("extract").calls
        ]
        trace.note("corrected")

    def load_pack(self, name: str) -> Pack:
        pack = load_pack(name, self.user_packs) if self.pinned is None else self.pinned[name]
        self.note_pack(pack)
        return pack

    def note_pack(self, pack: Pack) -> None:
        self.snapshots[pack.name] = pack.snapshot
        if (version := Version(name=pack.name, version=pack.version, sha256=pack.sha256)) not in self.record.packs:
            self.record.packs.append(version)

    def grant(self, model: ModelAtHand, pack: str) -> None:
        """The token budget of this pack, which the run has loaded."""
        if model.runtime:
            model.grant(budget_of(Pack.of_snapshot(self.snapshots[pack])))
        model.dropped = []

    def note_model(self, model: ModelAtHand) -> None:
        if model.runtime:
            self.record.mode = "model"
            self.record.model = Version(name=model.runtime.model.name, sha256=model.runtime.model.sha256)

    def note_limits(self, model: ModelAtHand, fallback: str) -> None:
        """`fallback` says how the run reads without a model."""
        if model.problem:
            self.record.mode = "fallback"
            self.record.notices.append(f"{model.problem} This is a fallback run: {fallback}.")
        self.record.notices += model.notices
        self.basis.thresholds, self.basis.unanswered = model.consulted, model.unanswered

    def note_dropped(self, model: ModelAtHand, name: str = "") -> list[str]:
        """Returns the doubt that the caller must put on what was read, if any: what is unread is never clear."""
        if not model.dropped:
            return []
        words = dropped_words(model.dropped, model.granted)
        self.record.notices.append(f"{name}: {words}" if name else words)
        return [words]
