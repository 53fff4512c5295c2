"""Reads the papers in one file."""

from collections.abc import Sequence

from pipelines.chain.runner import Trace
from pipelines.documents.model import Document
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker
from pipelines.trade.heads.reader import read_head, read_kind
from pipelines.trade.paper import Habits, Paper
from pipelines.trade.papers.body import read_body
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.reading import MOST_ROWS
from pipelines.trade.sheet import Sheet


def read_papers(
    document: Document, index: int, pack: PaperPack, asker: Asker, trace: Trace, habits: Habits | None = None
) -> Sequence[Paper]:
    """At least one. Their evidence names the document by `index`."""
    if len(document.rows) > MOST_ROWS:
        raise InputError(f"{document.name} has more than {MOST_ROWS:,} rows. Split it into smaller files.")
    return [read_page(Sheet(document, index, pack.vocabulary, asker, trace, habits), pack)]


def read_page(sheet: Sheet, pack: PaperPack) -> Paper:
    """One paper, from its layout."""
    read_kind(sheet, pack.heads)
    read_body(sheet)
    read_head(sheet, pack.heads)
    return sheet.order
