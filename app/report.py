"""The `--report` and `--redline` files, checked before any work is done."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from app.output.plain import remark
from app.qt import qt_libraries
from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.reports.export import PrintPdf, check_target
from pipelines.reports.saving import file_hash
from pipelines.service.redline_export import check_redline_target
from pipelines.service.service import Service


class Report:
    def __init__(
        self, path: Path | None, files: Sequence[Path] = (), hashes: Sequence[str] = (), redline: Path | None = None
    ) -> None:
        """It may replace neither one of `files` nor a file with one of these `hashes`."""
        self._path, self._redline = path, redline
        self._print_pdf: PrintPdf | None = None
        if path:
            check_target(path)
        if redline:
            check_redline_target(redline)
        if path and redline and _is_same_file(path, redline):
            raise InputError("The report and the redline cannot be one file. Give each its own name.")
        for target, kind in ((path, "report"), (redline, "redline")):
            if target and (any(_is_same_file(target, file) for file in files) or file_hash(target) in hashes):
                raise InputError(f"{target} is one of the compared documents. Give the {kind} another name.")
            if target:
                self._print_pdf = printer_for(target, kind) or self._print_pdf

    @classmethod
    def before(cls, path: Path | None, sources: Sequence[Source], redline: Path | None = None) -> "Report":
        contents = [source.content for source in sources]
        files = [content for content in contents if isinstance(content, Path)]
        hashes = [hashlib.sha256(data).hexdigest() for data in contents if isinstance(data, bytes)]
        return cls(path, files, hashes, redline)

    @classmethod
    def of(cls, path: Path | None, record: RunRecord, redline: Path | None = None) -> "Report":
        """The history keeps no paths, so a run's documents are known by their content."""
        return cls(path, hashes=[document.sha256 for document in record.documents], redline=redline)

    def write(self, service: Service, run: str) -> None:
        if self._path:
            service.export(run, self._path, self._print_pdf)
            tell_saved(service, "the report", self._path)
        if self._redline:
            for words in service.export_redline(run, self._redline, self._print_pdf):
                remark(words)
            tell_saved(service, "the redline", self._redline)


def tell_saved(service: Service, what: str, path: Path) -> None:
    remark(f"Saved {what} as {path}")
    remark(service.exports.words(path))


def printer_for(target: Path, kind: str) -> PrintPdf | None:
    """Qt is loaded only for a PDF."""
    if target.suffix.lower() != ".pdf":
        return None
    with qt_libraries(f"A PDF {kind}"):
        from ui.printer import print_pdf
    return print_pdf


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)
