"""The table of terms as an Excel workbook, whose dates and figures sort as such."""

import io
from datetime import date

import xlsxwriter

from pipelines.contracts.review.portfolio import Cell, TermsTable
from pipelines.contracts.review.result import DISCLAIMER
from pipelines.contracts.terms.model import BUSINESS_DAYS
from pipelines.language.words import for_reports, tr, tr_list
from pipelines.reports.excel_sheet import Sheet, text_width, tinted
from pipelines.reports.own_words import term_in_words
from pipelines.reports.stamps import stamp_rows
from storage.audit import Stamp

_NARROWEST, _WIDEST = 14, 44


def terms_workbook(table: TermsTable, stamp: Stamp | None = None) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book, for_reports():
        table = _translated(table)
        columns = zip(*([cell.text for cell in row] for row in table.rows), strict=True)
        widths = [min(max(_NARROWEST, *(text_width(text) + 4 for text in texts)), _WIDEST) for texts in columns]
        sheet = Sheet(book, tr("Terms", "sheet"), [*widths, _NARROWEST + 2])
        sheet.head([*table.headings, tr("Run")], [False] * (len(widths) + 1))
        for row, run in zip(table.rows, table.runs, strict=True):
            styles = [tinted("doubt") if cell.is_doubtful else {} for cell in row]
            sheet.add([*((cell.text, style) for cell, style in zip(row, styles, strict=True)), (run, {})])
            for column, (cell, style) in enumerate(zip(row, styles, strict=True)):
                if typed := _typed(cell):
                    sheet.retype(
                        column, typed[0], style | {"num_format": typed[1] + f'"{_to_check()}"' * cell.is_doubtful}
                    )
        sheet.add_filter()
        about = Sheet(book, tr("About", "sheet"), [100])
        about.add([(tr(f"{DISCLAIMER} Open a run in Tickclause to see the words behind each term."), {})])
        for lines in stamp_rows(stamp):
            about.add([("\n".join(lines), {})])
    return file.getvalue()


def _translated(table: TermsTable) -> TermsTable:
    """Each row starts with a file's name, our verdict and the parties' names."""
    rows = [
        [file, result._replace(text=tr_list(result.text)), parties, *map(_term, table.headings[3:], terms)]
        for file, result, parties, *terms in table.rows
    ]
    return table._replace(headings=[tr(heading, "term") for heading in table.headings], rows=rows)


def _term(label: str, cell: Cell) -> Cell:
    value = cell.text.removesuffix(" (to check)")
    return cell._replace(text=term_in_words(label, value) + _to_check() * (value != cell.text))


def _to_check() -> str:
    return tr(" (to check)")


def _typed(cell: Cell) -> tuple[float | date, str] | None:
    """The value, and the format that shows it with its unit."""
    if cell.value is None:
        return None
    if cell.kind == "date":
        return date.fromisoformat(str(cell.value)), tr("d mmmm yyyy")
    unit = BUSINESS_DAYS if cell.unit == BUSINESS_DAYS else cell.kind
    currency = f'"{cell.unit} "' if cell.unit and cell.unit.isalpha() else ""
    shapes = {"amount": f"{currency}#,##0.00", "percent": 'General"%"'} | dict.fromkeys(
        ("days", "hours", "months"), f'0" {tr(unit, "unit")}"'
    )
    return (float(str(cell.value)), shapes[cell.kind]) if cell.kind in shapes else None
