"""A report as an Excel workbook: figures are numbers, and nothing is ever a formula or a link."""

import io

import xlsxwriter

from pipelines.language.words import tr
from pipelines.reports.excel_register import add_register
from pipelines.reports.excel_sheet import BOLD, FIGURE, HEADING, Sheet, Style, text_width, tinted
from pipelines.reports.parts import Cell, Grid, Outline, Pairs
from pipelines.reports.typography import colon


def as_workbook(outline: Outline) -> bytes:
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"title": outline.title, "subject": outline.subject})
        _summary(book, outline)
        for register in outline.registers:
            add_register(book, register)
        if outline.findings:
            _findings(book, outline)
        for table in outline.tables:
            _table(book, table)
        if outline.shows_steps:
            _steps(book, outline)
    return stream.getvalue()


def _summary(book: xlsxwriter.Workbook, outline: Outline) -> None:
    sheet, verdict = (
        Sheet(book, tr("Summary", "heading"), [20, 100]),
        tinted(outline.outcome) | BOLD | {"font_size": 13},
    )
    sheet.add([(tr("Report"), BOLD), (outline.title, BOLD | {"font_size": 16})])
    sheet.add([(tr("Documents"), BOLD), (outline.subject, {})])
    sheet.add([(tr("Verdict", "heading"), verdict), (outline.headline, verdict)])
    for label, text in [(tr("Summary", "heading"), outline.summary), *outline.remarks]:
        sheet.add([(label, BOLD), (text, {})])
    sheet.add([])
    sheet.add([(tr("About this run"), HEADING), ("", HEADING)])
    for label, text in outline.facts:
        sheet.add([(label, {}), (text, {})])


def _findings(book: xlsxwriter.Workbook, outline: Outline) -> None:
    widths = {"Severity": 13, "Rule": 11, "Finding": 30, "Details": 40, "At stake": 14, "Quotes": 36, "Decisions": 30}
    if outline.is_contract:
        del widths["At stake"]
    sheet = Sheet(book, outline.findings_title, list(widths.values()))
    sheet.head([tr(heading, "heading") for heading in widths], [heading == "At stake" for heading in widths])
    for item in outline.findings:
        cells: dict[str, tuple[str, Style]] = {
            "Severity": (item.label, tinted(item.tone) | BOLD),
            "Rule": (item.rule, {}),
            "Finding": (item.title, BOLD),
            "Details": (item.message, {}),
            "At stake": (item.money, FIGURE),
            "Quotes": (_listed(item.quotes), {}),
            "Decisions": (_listed(item.decisions), {}),
        }
        sheet.add([cells[heading] for heading in widths])


def _table(book: xlsxwriter.Workbook, table: Grid) -> None:
    """A column with changes becomes two, so that the old figure and the new one can both be calculated with."""
    columns: list[tuple[str, bool, list[tuple[str, Style]]]] = []
    for index, (heading, is_figure) in enumerate(zip(table.headings, table.figures, strict=True)):
        cells = [row.cells[index] for row in table.rows]
        if any(cell.before is not None for cell in cells):
            columns.append((tr("%s before", "heading") % heading, is_figure, [_before(cell) for cell in cells]))
            columns.append((tr("%s now", "heading") % heading, is_figure, [_now(cell) for cell in cells]))
        else:
            columns.append((heading, is_figure, [(cell.text, _marked(cell)) for cell in cells]))
    if table.has_status:
        columns.append((tr("Status"), False, [(row.marks, {}) for row in table.rows]))
    widths = [
        min(50, 4 + 1.1 * max(text_width(heading), *(text_width(text) for text, _ in cells)))
        for heading, _, cells in columns
    ]
    sheet = Sheet(book, table.title, widths)
    sheet.head([heading for heading, _, _ in columns], [is_figure for _, is_figure, _ in columns])
    for index, row in enumerate(table.rows):
        weight = BOLD if row.is_total else {}
        sheet.add(
            [(cells[index][0], cells[index][1] | weight | (FIGURE if right else {})) for _, right, cells in columns]
        )


def _steps(book: xlsxwriter.Workbook, outline: Outline) -> None:
    sheet = Sheet(book, tr("Steps"), [18, 120])
    for step in outline.steps:
        sheet.add([(step.title, HEADING), (step.status, HEADING)])
        for line in step.trace:
            sheet.add([(tr("Trace"), {}), (line, {})])
        for heading, texts in step.exchanges:
            sheet.add([(tr("Model"), BOLD), (heading, BOLD)])
            for label, text in texts:
                sheet.add([(label, {}), (text, {})])


def _before(cell: Cell) -> tuple[str, Style]:
    """An unchanged figure stands in both columns, so that each adds up to its total."""
    if cell.before is not None or cell.mark == "removed":
        return cell.text if cell.before is None else cell.before, tinted("removed") | {"font_strikeout": True}
    return cell.text if cell.mark == "same" else "", {}


def _now(cell: Cell) -> tuple[str, Style]:
    return ("", {}) if cell.mark == "removed" else (cell.text, _marked(cell))


def _marked(cell: Cell) -> Style:
    is_plain = cell.mark == "same" or (cell.mark != "doubt" and not cell.text)
    return {} if is_plain else tinted(cell.mark) | {"font_strikeout": cell.mark == "removed"}


def _listed(pairs: Pairs) -> str:
    return "\n".join(label + colon() + text for label, text in pairs)
