"""The sample week. It goes into the real ledger, so it must be easy to see there and to take out."""

import hashlib
from pathlib import Path

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.service.models import Progress
from pipelines.service.service import Service
from pipelines.trade.ledger.entries import Filed, Link, Mark
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.order import text_of
from ui.match.clerk import finished


class Sample:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._hashes = {hashlib.sha256(path.read_bytes()).hexdigest() for path in (folder.iterdir() if folder else ())}

    def papers(self, ledger: Ledger) -> list[Filed]:
        return [filed for filed in ledger.papers.values() if filed.files[0].sha256 in self._hashes]

    def standing(self, ledger: Ledger) -> list[Filed]:
        return [filed for filed in self.papers(ledger) if not ledger.mark(filed.id, "void")]

    def add(self, service: Service, control: Control, progress: Progress) -> RunRecord:
        """A sample that was voided comes back."""
        assert self.folder
        ledger = service.ledger()
        for void in filter(None, (ledger.mark(filed.id, "void") for filed in self.papers(ledger))):
            finished(service.undo(void.id, Control(cancel=control.cancel)))
        return service.match(service.unpack([self.folder]), control, progress)

    def void(self, service: Service, control: Control) -> RunRecord:
        """With whatever was said about its papers and its firms while trying it."""
        ledger = service.ledger()
        papers = self.standing(ledger)
        ids, firms = [filed.id for filed in papers], {text_of(filed.paper.fields, "seller") for filed in papers}
        real = (filed for filed in ledger.papers.values() if filed.files[0].sha256 not in self._hashes)
        firms -= {text_of(filed.paper.fields, "seller") for filed in real}
        for entry in ledger.standing.values():
            if entry.paper in ids if isinstance(entry, Mark | Link) else entry.supplier in firms:
                finished(service.undo(entry.id, control))
        return service.void(ids, "The sample was only for trying.", None, control)
