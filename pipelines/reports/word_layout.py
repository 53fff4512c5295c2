"""The page, styles and ruled tables of the Word report."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm, Pt, RGBColor
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from pipelines.language.words import ENGLISH, language, tr
from pipelines.reports.parts import COLOURS
from pipelines.reports.typography import language_tag, text_width, unbroken

_TEXT_WIDTH_MM = 174
_LETTER_MM, _PADDING_MM = 2.1, 5  # enough for bold figures in a wide stand-in for Arial
_MOST_LETTERS = 40
_CHINESE_FONT = "Microsoft YaHei"  # it comes with Word on Windows and macOS
_INK, _QUIET = "1D2635", "5B6678"
# Name: size, space before, colour, whether bold.
_STYLES = {
    "Normal": (9, 2, _INK, False),
    "Title": (20, 0, _INK, True),
    "Heading 1": (13, 16, _INK, True),
    "Heading 2": (11, 10, _INK, True),
    "Heading 3": (9.5, 8, _INK, True),
    "Verdict": (14, 6, _INK, True),
    "Quiet": (8.5, 2, _QUIET, False),
    "Trace": (8.5, 0, _INK, False),
    "Raw": (8, 2, _INK, False),
    "Footer": (8, 0, _QUIET, False),
}


def new_document(title: str, footer: str, is_landscape: bool = False) -> Document:
    document = docx.Document()
    about = document.core_properties
    about.title, about.author, about.comments = title[:255], "Tickclause", ""
    about.created = about.modified = datetime.now(UTC)
    _define_styles(document)
    _set_language(document)
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    if is_landscape:
        section.orientation, section.page_width, section.page_height = WD_ORIENT.LANDSCAPE, Mm(297), Mm(210)
        section.bottom_margin, section.footer_distance = Mm(18), Mm(9)
    section.left_margin = section.right_margin = section.top_margin = Mm((210 - _TEXT_WIDTH_MM) / 2)
    line = section.footer.paragraphs[0]
    before, _, after = tr("page %s").partition("%s")
    line.text = f"{footer} · {before}"
    line._p.append(_element("fldSimple", 'w:instr="PAGE"', "<w:r><w:t>1</w:t></w:r>"))
    if after:
        line.add_run(after)
    return document


def column_shares(columns: Sequence[Sequence[str]]) -> list[float]:
    """Each column gets room for its longest word, so that no figure is broken. Longer texts share the rest."""
    least = [_room(word for text in texts for word in unbroken(text)) for texts in columns]
    wanted = [_room(texts) for texts in columns]
    spare, lacking = max(0, _TEXT_WIDTH_MM - sum(least)), sum(wanted) - sum(least)
    part = min(1, spare / lacking) if lacking else 0
    return [small + (large - small) * part for small, large in zip(least, wanted, strict=True)]


def add_table(
    document: Document, shares: Sequence[float], headings: Sequence[str] = (), figures: Sequence[bool] = ()
) -> Table:
    """`shares` divide the page's width. The headings repeat on every page."""
    table: Table = document.add_table(0, len(shares), "Ruled")
    table.autofit = False
    is_landscape = document.sections[0].orientation == WD_ORIENT.LANDSCAPE
    width = _TEXT_WIDTH_MM + (297 - 210) * is_landscape
    for column, share in zip(table.columns, shares, strict=True):
        column.width = Mm(width * share / sum(shares))
    if headings:
        for cell, heading, is_figure in zip(add_row(table), headings, figures, strict=True):
            shade(cell, "check")
            tinted(cell.paragraphs[0], heading, "check").bold = True
            cell.paragraphs[0].paragraph_format.keep_with_next = True
            if is_figure:
                cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT
        table.rows[0]._tr.get_or_add_trPr().append(_element("tblHeader"))
    return table


def add_row(table: Table) -> Sequence[_Cell]:
    cells: Sequence[_Cell] = table.add_row().cells  # type: ignore[no-untyped-call]
    return cells


def tinted(paragraph: Paragraph, text: str, tone: str) -> Run:
    run = paragraph.add_run(text)
    run.font.color.rgb = RGBColor.from_string(COLOURS[tone][0][1:])
    return run


def shade(cell: _Cell, tone: str) -> None:
    cell._tc.get_or_add_tcPr().append(_element("shd", f'w:val="clear" w:fill="{COLOURS[tone][1][1:]}"'))


def _room(texts: Iterable[str]) -> float:
    return min(_MOST_LETTERS, max(map(text_width, texts), default=0)) * _LETTER_MM + _PADDING_MM


def _define_styles(document: Document) -> None:
    styles = document.styles
    for name, (size, before, colour, is_bold) in _STYLES.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.element.get_or_add_rPr()._remove_rFonts()  # the theme's font would win over ours
        style.font.name = "Consolas" if name == "Raw" else "Arial"
        style.element.rPr.rFonts.set(qn("w:eastAsia"), _CHINESE_FONT)
        style.font.size, style.font.bold, style.font.color.rgb = Pt(size), is_bold, RGBColor.from_string(colour)
        spacing = style.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(3), 1
    ruled = styles.add_style("Ruled", WD_STYLE_TYPE.TABLE)
    ruled.base_style = styles["Normal Table"]
    rules = "".join(f'<w:{side} w:val="single" w:sz="4" w:color="D9DEE7"/>' for side in ("bottom", "insideH"))
    ruled.element.append(_element("tblPr", inside=f"<w:tblBorders>{rules}</w:tblBorders>"))


def _set_language(document: Document) -> None:
    """Also in an English report, which may quote Chinese: the blank document would take that for Japanese."""
    tags = [*document.styles.element.iter(qn("w:lang")), *document.settings.element.iter(qn("w:themeFontLang"))]
    for tag in tags:
        tag.set(qn("w:eastAsia"), "zh-CN")
    if language() != ENGLISH:
        document.core_properties.language = language_tag()


def _element(name: str, attributes: str = "", inside: str = "") -> BaseOxmlElement:
    """For what python-docx has no call for. Never given a document's text."""
    return parse_xml(f"<w:{name} {nsdecls('w')} {attributes}>{inside}</w:{name}>")
