"""Pages of running text, for the tests of reading a PDF contract."""

import textwrap

from pipelines.documents.flow.pdf import read_pdf_flow
from pipelines.documents.model import Document
from tests.documents.making import pdf, shown

FIRST = (
    "The supplier shall deliver the goods to the place named in the order and shall bear the cost of carriage and of "
    "insurance until the buyer has signed for them at its own gate."
)
SECOND = (
    "Either party may end this agreement by giving the other ninety days of notice in writing if the other has failed "
    "to mend a breach within one month of being told about it."
)
THIRD = (
    "Neither party is liable for a delay that is caused by fire or flood or by any other event beyond its control if "
    "it tells the other at once and does what it can to limit the harm."
)


def read(*pages: str) -> Document:
    return read_pdf_flow(pdf(*pages))


def texts(document: Document) -> list[str]:
    return [document.text[block.start : block.end] for block in document.blocks]


def sized(text: str, x: float, y: float, size: float) -> str:
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def lines(wrapped: list[str], x: int, y: int) -> str:
    return "".join(shown(text, x, y - 12 * at) for at, text in enumerate(wrapped))


def column(text: str, x: int, y: int, width: int = 80) -> str:
    return lines(textwrap.wrap(text, width), x, y)


def line(x: float, y: float, to_x: float, to_y: float) -> str:
    return f"0.5 w {x} {y} m {to_x} {to_y} l S "


def fonts(**names: str) -> str:
    """Resources that replace a page's own."""
    entries = "".join(f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}>>" for key, name in names.items())
    return f"/Resources<</Font<<{entries}>>>>"
