"""Doubts about values that text recognition read."""

from pipelines.documents.model import Document
from pipelines.trade.paper import Paper

UNSURE = "Text recognition was not sure of these characters. Check them against the page."


def doubt_unsure(paper: Paper, document: Document) -> None:
    """Makes each value with doubtful characters a value to check."""
    for value in [*paper.fields.values(), *(value for line in paper.lines for value in line.values())]:
        if any(start < quote.end and quote.start < end for quote in value.quotes for start, end in document.unsure):
            value.doubt = value.doubt or UNSURE
