"""The table of changes in Word. Its rows are written as XML, as python-docx takes seconds for each thousand."""

from html import escape

from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from pipelines.reports.parts import COLOURS, Item, Register, Words
from pipelines.reports.word_layout import add_table

_LONGEST_UNSPLIT = 600  # characters; a longer row may run over to the next page
_INK = {tone: f'<w:color w:val="{ink[1:]}"/>' for tone, (ink, _) in COLOURS.items()}
_SIDES = {"before": ("<w:strike/>", _INK["removed"], ""), "after": ("", _INK["added"], '<w:u w:val="single"/>')}


def add_register(document: Document, register: Register) -> None:
    document.add_heading(register.title, 1)
    shares, headings = [column.share for column in register.columns], [column.heading for column in register.columns]
    table = add_table(document, shares, headings, [False] * len(shares))
    widths = [column.width.twips for column in table.columns]
    for item in register.items:
        table._tbl.append(parse_xml(_row(item, widths)))


def _row(item: Item, widths: list[int]) -> str:
    is_short = all(len(words.text) < _LONGEST_UNSPLIT for words in item.cells.values())
    cells = (_cell(*cell, item.tone, width) for cell, width in zip(item.cells.items(), widths, strict=True))
    return f"<w:tr {nsdecls('w')}>{'<w:trPr><w:cantSplit/></w:trPr>' * is_short}{''.join(cells)}</w:tr>"


def _cell(name: str, words: Words, tone: str, width: int) -> str:
    look = shading = ""
    if name == "rank":
        look, shading = "<w:b/>" + _INK[tone], f'<w:shd w:val="clear" w:fill="{COLOURS[tone][1][1:]}"/>'
    elif words.side:
        look = "".join(_SIDES[words.side]) if words.is_excerpt else _SIDES[words.side][1]
    elif name == "mark":
        look = "<w:b/>"
    runs = _run(words.lead, "") + _run(words.text, look) + _run(words.tail, "")
    return f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{shading}</w:tcPr><w:p>{runs}</w:p></w:tc>'


def _run(text: str, look: str) -> str:
    lines = (f'<w:t xml:space="preserve">{line}</w:t>' for line in escape(text.replace("\t", " ")).split("\n"))
    return f"<w:r><w:rPr>{look}</w:rPr>{'<w:br/>'.join(lines)}</w:r>" if text else ""
