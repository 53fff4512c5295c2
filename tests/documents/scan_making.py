"""Small scans, drawn from PDF pages."""

import io

import pypdfium2 as pdfium
from PIL import Image

from tests.documents.making import pdf, shown

ROWS = [
    ["Invoice 4711 from Nordbolt Limited"],
    ["Item", "Qty", "Price"],
    ["Hex bolt with washer", "20", "1.50"],
    ["Threaded rod", "1", "12.00"],
]
TABLE = "".join(
    shown(text, (40, 190, 250)[column], 770 - 22 * line)
    for line, row in enumerate(ROWS)
    for column, text in enumerate(row)
)


def drawn(content: str = TABLE, width: int = 320, height: int = 150, scale: float = 2.2) -> Image.Image:
    """The top left of a page. Recognition takes its time by the area."""
    with pdfium.PdfDocument(pdf(content)) as document:
        return document[0].render(scale=scale, crop=(0, 800 - height, 600 - width, 0)).to_pil().convert("RGB")


def saved(image: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def placed(image: Image.Image) -> str:
    """Page content that shows the picture over the whole page."""
    page = Image.new("L", (1320, 1760), 255)
    page.paste(image)
    pixels = saved(page, "JPEG", quality=80).hex()
    return f"q 600 0 0 800 0 0 cm BI /W 1320 /H 1760 /BPC 8 /CS /G /F [/AHx /DCT] ID {pixels}> EI Q "
