"""Writes a redline as a file. The writers are slow to import, so each loads only when it is used."""

from collections.abc import Sequence
from pathlib import Path

from pipelines.chain.record import RunRecord
from pipelines.documents.model import Document
from pipelines.errors import InputError
from pipelines.reports.export import PrintPdf
from pipelines.reports.saving import check_name, draft_of
from pipelines.service.contract_run import tracked_changes
from pipelines.service.head_start import HeadStart
from pipelines.service.identity import author_now

FORMATS = (".docx", ".pdf", ".html")


def check_redline_target(path: Path) -> None:
    check_name(path, FORMATS, "redline")


def write_redline(
    record: RunRecord,
    documents: Sequence[Document],
    inputs: Sequence[bytes],
    path: Path,
    print_pdf: PrintPdf | None,
    head_start: HeadStart | None = None,
) -> list[str]:
    """Returns what the user must be told about the file."""
    check_redline_target(path)
    remarks = [
        f"{tracked_changes(document)} The redline shows their result, not their marks. The table of changes lists them."
        for document in documents
        if document.revisions
    ]
    with draft_of(path, "redline", [document.sha256 for document in documents]) as draft:
        if draft.suffix == ".docx":
            data, more = (head_start and head_start.merged(inputs)) or _merged(documents, inputs)
            draft.write_bytes(data)
            return remarks + more
        from pipelines.contracts.redline.printed import redline_html

        if draft.suffix == ".html":
            draft.write_text(redline_html(record, documents), encoding="utf-8")
        elif print_pdf:
            print_pdf(redline_html(record, documents), draft)
        else:
            raise InputError("A PDF cannot be printed from here. Save the redline as .html, and print that.")
    return remarks


def _merged(documents: Sequence[Document], inputs: Sequence[bytes]) -> tuple[bytes, list[str]]:
    from pipelines.contracts.tracked.export import tracked_file
    from pipelines.contracts.tracked.marks import Author

    return tracked_file(documents, inputs, Author(*author_now()))
