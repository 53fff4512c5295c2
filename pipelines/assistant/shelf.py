"""The open files, each read when it is first needed. No model takes part."""

import contextlib
import functools
import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.contracts.contract import Contract
from pipelines.contracts.kinds import are_contracts
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.redline.pack import ContractPack
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.contracts.terms.model import Terms
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader, Source
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.trade.ledger.own_exports import is_own_export
from pipelines.trade.paper import Paper
from rules.pack import load_pack

CONTRACT = "contract"
InLedger = tuple[Document, Sequence[Paper]]


class OpenFile:
    def __init__(self, name: str, data: bytes, shelf: "Shelf") -> None:
        self.name, self.data, self._shelf = name, data, shelf
        self.sha256 = hashlib.sha256(data).hexdigest()
        self._filed = shelf.filed(self.sha256)

    @functools.cached_property
    def _flow(self) -> Document | None:
        """None unless it is a contract."""
        if self._filed:
            return None
        try:
            document = self._shelf.reader.read_contract(self.name, self.data, self._shelf.control.cancel)
        except InputError:  # a workbook, say; if it cannot be read at all, `document` says why
            return None
        return document if are_contracts([document], ContractPack(load_pack(REDLINE, self._shelf.packs))) else None

    @property
    def is_contract(self) -> bool:
        return self._flow is not None

    @functools.cached_property
    def document(self) -> Document:
        if self._filed:
            return self._filed[0]
        return self._flow or self._shelf.reader.read(self.name, self.data, self._shelf.control.cancel)

    @functools.cached_property
    def contract(self) -> Contract:
        from pipelines.contracts.review.pack import ReviewPack  # slow to import
        from pipelines.contracts.review.reading import read_contract

        return read_contract(self.document, ReviewPack(load_pack(REVIEW, self._shelf.packs)).types)

    @functools.cached_property
    def terms(self) -> Terms:
        from pipelines.contracts.review.reading import read_terms

        return read_terms(self.contract)

    @property
    def papers(self) -> Sequence[Paper]:
        """As the ledger has them now, with people's corrections."""
        filed = self._filed and self._shelf.filed(self.sha256)
        return filed[1] if filed else self._papers_as_read

    @functools.cached_property
    def _papers_as_read(self) -> Sequence[Paper]:
        from pipelines.trade.papers.pack import load_paper_pack  # slow to import
        from pipelines.trade.papers.reading import read_papers

        pack = load_paper_pack(lambda name: load_pack(name, self._shelf.packs))
        trace = Trace(Step(name="extract"), self._shelf.control)
        return read_papers(self.document, 0, pack, Asker(ModelAtHand(), pack.questions, [], trace), trace)


class Shelf:
    def __init__(self, reader: Reader, packs: Path, filed: Callable[[str], InLedger | None]) -> None:
        """`filed` gives what the ledger has of the file with that hash, which then need not be read again."""
        self.filed = filed
        self.reader, self.packs, self.control = reader, packs, Control()
        self.sources: dict[str, Source] = {}
        self._read: dict[str, OpenFile] = {}

    def hold(self, sources: Sequence[Source]) -> None:
        """A second file of one name is called "name (2)", so that each can be asked for."""
        self.sources = {}
        for source in sources:
            if source not in self.sources.values():
                name, path, count = source.name, PurePath(source.name), 1
                while name in self.sources:
                    count += 1
                    name = f"{path.stem} ({count}){path.suffix}"
                self.sources[name] = source if count == 1 else replace(source, name=name)
        self._read = {name: file for name, file in self._read.items() if name in self.sources}

    def open(self, name: str) -> OpenFile:
        """Read again if the file has changed on disk."""
        data = self.sources[name].load()
        if name not in self._read or self._read[name].data != data:
            self._read[name] = OpenFile(name, data, self)
        return self._read[name]

    def kind(self, name: str) -> str | None:
        """CONTRACT, or a paper's kind. None if the file cannot be read."""
        try:
            file = self.open(name)
            return CONTRACT if file.is_contract else file.papers[0].kind
        except InputError:
            return None

    def is_contract(self, name: str) -> bool:
        try:
            return self.open(name).is_contract
        except InputError:
            return False

    def is_own_export(self, name: str) -> bool:
        try:
            return is_own_export(self.open(name).document)
        except InputError:
            return False

    def is_filed(self, name: str) -> bool:
        """Whether the ledger has it by now."""
        return any(map(self.filed, self.hashes([name])))

    def hashes(self, names: Sequence[str]) -> list[str]:
        """Of those that can be opened."""
        found = []
        for name in dict.fromkeys(names):
            with contextlib.suppress(InputError):
                found.append(self.open(name).sha256)
        return found
