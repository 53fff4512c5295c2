"""The part of the service that an auditor uses. What does the work loads on first need."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from models_gguf.errors import CancelledError
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.reports.saving import check_name, draft_of
from pipelines.service.models import Progress
from pipelines.service.replays import Replays
from pipelines.values.text import counted
from storage.audit import Stamp, Verification

if TYPE_CHECKING:  # slow to import
    from pipelines.service.auditing.sampling import Sample

IN_THE_CLEAR = "An audit pack holds the documents and your notes in the clear, with no passphrase. Send it with care."


@dataclass(frozen=True)
class AuditPack:
    sample: Sample
    stamp: Stamp
    verification: Verification
    replays: dict[str, str]  # by run: agree, differ or cannot

    @property
    def needs_attention(self) -> bool:
        return bool(self.verification.problem) or "differ" in self.replays.values()

    @property
    def words(self) -> list[str]:
        draw, statuses = self.sample.draw, list(self.replays.values())
        how = f", drawn from {draw.population:,} with the seed {draw.seed}" if draw else ""
        said = {"agree": "agreed", "differ": "differed", "cannot": "could not be replayed"}
        replays = ", ".join(f"{statuses.count(name):,} {words}" for name, words in said.items() if name in statuses)
        told = [f"It holds {counted(len(statuses), 'run')}{how}. On replay, {replays}."]
        if problem := self.verification.problem:
            told.append(f"The history is not intact, and the pack says so. {problem}")
        return told


def fault_words(found: Verification) -> str:
    """A head that does not fit may only be the wrong one, so that alone is not called damage."""
    return f"The history {'does not match that export' if found.fault == 'head' else 'is not intact'}. {found.problem}"


def remarks_on(found: Verification) -> list[str]:
    """What to tell beside the verdict."""
    told = []
    if found.held:
        told.append(f"Up to record {found.held.records:,}, the log is just as it was at that export.")
    if found.erased and not found.problem:
        told.append(f"{counted(found.erased, 'piece')} of content went with deleted documents, as the log records.")
    for restore in found.restores:
        backup = f"a backup of {counted(restore.record - 1, 'record')}"
        replaced = f", in place of a history of {restore.replaced:,}" if restore.replaced else ""
        told.append(f"On {restore.at[:10]}, {restore.user} restored {backup}{replaced}.")
    return [*told, *found.unchecked]


class Audits(Replays):
    def stamp_in(self, path: Path, cancel: threading.Event | None = None) -> Stamp:
        """The count and head that an export prints, to hand to `verify`."""
        from pipelines.reports.stamps import stamp_in

        return stamp_in(path, lambda: self._reader.read(path.name, Source.file(path).load(), cancel).text)

    def tasks_on_record(self) -> list[str]:
        from pipelines.service.auditing.sampling import tasks_in

        return tasks_in(self._store.database)

    def chosen_runs(self, runs: Sequence[str]) -> Sample:
        """By their ids, or the first characters of those."""
        from pipelines.service.auditing.sampling import MOST_RUNS, Sample

        if not 0 < len(runs) <= MOST_RUNS:
            raise InputError(f"Choose from 1 to {MOST_RUNS:,} runs.")
        return Sample(list(dict.fromkeys(map(self._history.find, runs))))

    def sample_runs(
        self, size: int, seed: str = "", task: str | None = None, since: date | None = None, until: date | None = None
    ) -> Sample:
        """Without a `seed`, one is made up. The same seed on the same runs gives the same sample."""
        from pipelines.service.auditing.sampling import drawn

        return drawn(self._store.database, size, seed, task, since, until)

    def export_audit_pack(
        self, sample: Sample, path: Path, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> AuditPack:
        """A history that is not intact is packed too, with what is wrong. Cancelling raises, and leaves no file."""
        import zipfile

        from pipelines.service.auditing.packing import Packer

        check_name(path, (".zip",), "audit pack")
        control = Control(cancel=cancel or threading.Event())
        with draft_of(path, "audit pack", ()) as draft, zipfile.ZipFile(draft, "w") as archive:
            draft.chmod(0o600)
            found = self.verify(None, progress, cancel)
            # The draw is on record, so that trying seed after seed shows.
            stamp = self.exports.log(path, "audit pack", sample.runs, {"draw": sample.draw and asdict(sample.draw)})
            packer = Packer(archive, self._store.database, stamp)
            for done, run in enumerate(sample.runs):
                if control.cancel.is_set():
                    raise CancelledError
                if progress:
                    progress("Packing and replaying the runs", done, len(sample.runs))
                packer.add_run(run, lambda run: self.replay(run, control))
            packer.finish(sample, found, remarks_on(found))
        return AuditPack(sample, stamp, found, {run.id: run.replay for run in packer.runs})
