"""Writes a redline as a file. The writers are slow to import, so each loads only when it is used."""

import base64
import contextlib
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from models_gguf.child import Child, ChildError
from pipelines.chain.record import RunRecord
from pipelines.documents.model import Document
from pipelines.documents.reader import TIMEOUT_SECONDS
from pipelines.errors import InputError
from pipelines.reports.export import PrintPdf
from pipelines.reports.saving import check_name, draft_of
from pipelines.service.contract_run import tracked_changes
from pipelines.service.history import now, user

FORMATS = (".docx", ".pdf", ".html")


class HeadStart:
    """Merges two Word files in another process, from the moment that they are taken."""

    def __init__(self, inputs: Sequence[bytes]) -> None:
        self._child, threads = Child("pipelines.contracts.tracked.worker"), ThreadPoolExecutor(1)
        self._dropped = threading.Event()
        request = {"files": [base64.b64encode(data).decode() for data in inputs], "author": author_now()}
        self._reply = threads.submit(self._child.call, request, TIMEOUT_SECONDS, self._dropped)
        threads.shutdown(wait=False)

    def result(self) -> tuple[bytes, list[str]] | None:
        """None if the process failed. The caller then does the work, and meets the cause itself."""
        with contextlib.suppress(ChildError):
            reply = self._reply.result()
            return base64.b64decode(reply["data"]), reply["remarks"]
        return None

    def close(self) -> None:
        self._dropped.set()
        self._reply.exception()
        self._child.close()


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
            data, more = (head_start and head_start.result()) or _merged(documents, inputs)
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


def author_now() -> tuple[str, str]:
    return user(), now().replace("+00:00", "Z")
