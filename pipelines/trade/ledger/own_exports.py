"""Tells our own lists and reports from papers. They are saved beside the papers, and read much like invoices."""

from pipelines.documents.model import Document
from pipelines.reports.stamps import has_stamp
from pipelines.values.text import key

APPROVED_COLUMNS = (
    "Supplier", "Kind", "Number", "Date", "Due date", "Currency", "Amount", "Bank account", "Account", "Orders",
    "Released by", "Reason for release", "File", "Id", "Flag",
)  # fmt: skip
_APPROVED_HEAD = " ".join(APPROVED_COLUMNS)


def is_own_export(document: Document) -> bool:
    start = document.text[: 2 * len(_APPROVED_HEAD)]
    return key(start).startswith(key(_APPROVED_HEAD)) or has_stamp(document.text)
