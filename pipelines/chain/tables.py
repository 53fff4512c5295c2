"""The transform step's output: tables that the window and every report format show alike."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel

from pipelines.chain.evidence import ReadBy
from pipelines.chain.runner import Trace
from pipelines.values.text import counted
from rules.pack import PackData, PackError

Mark = Literal["same", "changed", "added", "removed", "doubt"]


class Place(BaseModel):
    """Where a cell's content stands in a document, and how to address it in a correction."""

    document: int
    spans: list[tuple[int, int]] = []
    read_by: ReadBy | None = None
    field: str | None = None
    line: int | None = None
    text: str = ""
    options: list[str] = []


class TableCell(BaseModel):
    text: str = ""
    before: str | None = None
    mark: Mark = "same"
    places: list[Place] = []

    @property
    def in_words(self) -> str:
        """For formats and screen readers that cannot strike text through."""
        if self.before is not None:
            return f"{self.before} → {self.text}"
        ending = {"added": " (added)", "removed": " (removed)", "doubt": " (to check)"}.get(self.mark, "")
        return self.text + ending if self.text else ""


class TableRow(BaseModel):
    cells: dict[str, TableCell]
    is_total: bool = False
    about: str | None = None  # the id of the finding or change that the row shows
    part: int | None = None  # which of a file's several documents it belongs to

    @property
    def differs(self) -> bool:
        return any(cell.mark != "same" for cell in self.cells.values())


def text_row(cells: Mapping[str, str], about: str | None = None) -> TableRow:
    return TableRow(cells={name: TableCell(text=text) for name, text in cells.items()}, about=about)


class TableLayout(PackData):
    title: str
    columns: dict[str, str]  # name and heading
    figures: list[str] = []  # the columns that are set to the right


class Table(TableLayout):
    rows: list[TableRow]


class ReportLayout(PackData):
    """A pack's `report.yaml`: the schema of its report, and the templates of its summary."""

    title: str
    tables: dict[str, TableLayout]
    summary: str
    action: str


class ReportData(BaseModel):
    title: str
    tables: dict[str, Table]


def fill_report(layout: ReportLayout, rows: Mapping[str, list[TableRow]], trace: Trace) -> ReportData:
    tables = {}
    for name, table in layout.tables.items():
        if name not in rows:
            raise PackError(f"report.yaml asks for the table “{name}”. Choose among {', '.join(rows)}.")
        for row in rows[name]:
            if missing := [column for column in table.columns if column not in row.cells]:
                raise PackError(f"report.yaml asks for the column “{missing[0]}”. Choose among {', '.join(row.cells)}.")
        tables[name] = Table(**table.model_dump(), rows=rows[name])
        trace.say(f"{table.title}: {counted(len(rows[name]), 'row')}, with the columns that the report declares")
    trace.note(counted(sum(len(table.rows) for table in tables.values()), "row"))
    return ReportData(title=layout.title, tables=tables)
