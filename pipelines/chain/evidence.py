"""Values, and the words that they came from."""

from typing import Literal

from pydantic import BaseModel

from pipelines.documents.model import Document

ReadBy = Literal["structure", "layout", "pattern", "model", "derived", "person"]


class Evidence(BaseModel):
    document: int
    start: int
    end: int
    quote: str
    page: int | None = None
    clause: str | None = None


class Value(BaseModel):
    """`value` is None where the document says something that could not be read; `doubt` then says why."""

    value: str | None
    read_by: ReadBy
    evidence: Evidence | None = None
    continued: list[Evidence] = []  # the further lines of a wrapped cell or an address
    doubt: str | None = None
    options: list[str] = []  # the readings of an ambiguous value
    original: "Value | None" = None  # what was read before a person corrected it

    @property
    def quotes(self) -> list[Evidence]:
        return [self.evidence, *self.continued] if self.evidence else []

    @property
    def shown(self) -> str:
        return self.value if self.value is not None else " ".join(item.quote for item in self.quotes)


def quote(document: Document, index: int, start: int, end: int) -> Evidence:
    """The only way that evidence is made, so a quote always stands where it says."""
    clause = document.blocks[document.block_at(start)].clause if document.blocks else ""
    words, page = document.text[start:end], document.page_at(start)
    return Evidence(document=index, start=start, end=end, quote=words, page=page, clause=clause or None)
