"""Writes a run as a report. The formats' libraries are slow to import, so each loads only when it is used."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.errors import InputError
from pipelines.language.words import for_reports
from pipelines.reports.saving import check_name, draft_of

if TYPE_CHECKING:
    from pipelines.chain.record import Decision, RunRecord
    from storage.audit import Stamp

PrintPdf = Callable[[str, Path], None]
FORMATS = {".pdf": "PDF", ".xlsx": "Excel", ".docx": "Word", ".html": "Web page", ".md": "Markdown"}


def check_target(path: Path) -> None:
    """Raises if no report can be written under this name."""
    check_name(path, FORMATS, "report")


def write_report(
    record: RunRecord,
    decisions: list[Decision],
    path: Path,
    print_pdf: PrintPdf | None,
    stamp: Callable[[], Stamp] | None = None,
) -> None:
    """The extension picks the format. A file of that name is replaced only once the report is whole.

    `stamp` is called once it is known that the file can be written.
    """
    check_target(path)
    if path.suffix.lower() == ".pdf" and print_pdf is None:
        raise InputError("A PDF cannot be printed from here. Save the report as .html, and print that.")
    with draft_of(path, "report", [document.sha256 for document in record.documents]) as draft, for_reports():
        _render(record, decisions, draft, print_pdf, stamp() if stamp else None)


def _render(
    record: RunRecord, decisions: list[Decision], path: Path, print_pdf: PrintPdf | None, stamp: Stamp | None
) -> None:
    from pipelines.reports.markup import as_html, as_markdown
    from pipelines.reports.outline import outline_of

    outline = outline_of(record, decisions, stamp)
    if path.suffix == ".xlsx":
        from pipelines.reports.excel import as_workbook

        path.write_bytes(as_workbook(outline))
    elif path.suffix == ".docx":
        from pipelines.reports.word import as_document

        path.write_bytes(as_document(outline))
    elif path.suffix == ".pdf" and print_pdf:
        print_pdf(as_html(outline), path)
    else:
        path.write_text(as_html(outline) if path.suffix == ".html" else as_markdown(outline), encoding="utf-8")
