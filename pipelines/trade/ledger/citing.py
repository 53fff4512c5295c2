"""Numbers the files that a run cites. They may come from earlier runs, and each record counts its own documents."""

from collections.abc import Iterable

from pipelines.chain.evidence import Evidence
from pipelines.trade.ledger.entries import Filed, FileRef


class Citing:
    def __init__(self, files: Iterable[FileRef] = ()) -> None:
        self.files = list(files)
        self._indexes = {file.sha256: index for index, file in reversed(list(enumerate(self.files)))}

    def document(self, filed: Filed, file: int = 0) -> int:
        wanted = filed.files[file]
        if wanted.sha256 not in self._indexes:
            self._indexes[wanted.sha256] = len(self.files)
            self.files.append(wanted)
        return self._indexes[wanted.sha256]

    def quotes(self, filed: Filed, quotes: Iterable[Evidence]) -> list[Evidence]:
        return [quote.model_copy(update={"document": self.document(filed, quote.document)}) for quote in quotes]
