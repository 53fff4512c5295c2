"""The table of terms as an Excel workbook, whose dates and figures sort as such."""

import io
from datetime import date

import xlsxwriter

from pipelines.contracts.review.portfolio import Cell, TermsTable
from pipelines.contracts.review.result import DISCLAIMER
from pipelines.contracts.terms.model import BUSINESS_DAYS
from pipelines.reports.excel_sheet import Sheet, text_width, tinted
from pipelines.reports.stamps import stamp_rows
from storage.audit import Stamp

_NARROWEST, _WIDEST = 14, 44


def terms_workbook(table: TermsTable, stamp: Stamp | None = None) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        columns = zip(*([cell.text for cell in row] for row in table.rows), strict=True)
        widths = [min(max(_NARROWEST, *(text_width(text) + 4 for text in texts)), _WIDEST) for texts in columns]
        sheet = Sheet(book, "Terms", [*widths, _NARROWEST + 2])
        sheet.head([*table.headings, "Run"], [False] * (len(widths) + 1))
        for row, run in zip(table.rows, table.runs, strict=True):
            styles = [tinted("doubt") if cell.is_doubtful else {} for cell in row]
            sheet.add([*((cell.text, style) for cell, style in zip(row, styles, strict=True)), (run, {})])
            for column, (cell, style) in enumerate(zip(row, styles, strict=True)):
                if typed := _typed(cell):
                    sheet.retype(
                        column, typed[0], style | {"num_format": typed[1] + '" (to check)"' * cell.is_doubtful}
                    )
        sheet.add_filter()
        about = Sheet(book, "About", [100])
        about.add([(f"{DISCLAIMER} Open a run in Tickclause to see the words behind each term.", {})])
        for lines in stamp_rows(stamp):
            about.add([("\n".join(lines), {})])
    return file.getvalue()


def _typed(cell: Cell) -> tuple[float | date, str] | None:
    """The value, and the format that shows it with its unit."""
    if cell.value is None:
        return None
    if cell.kind == "date":
        return date.fromisoformat(str(cell.value)), "d mmmm yyyy"
    unit = BUSINESS_DAYS if cell.unit == BUSINESS_DAYS else cell.kind
    currency = f'"{cell.unit} "' if cell.unit and cell.unit.isalpha() else ""
    shapes = {"amount": f"{currency}#,##0.00", "percent": 'General"%"'} | dict.fromkeys(
        ("days", "hours", "months"), f'0" {unit}"'
    )
    return (float(str(cell.value)), shapes[cell.kind]) if cell.kind in shapes else None
