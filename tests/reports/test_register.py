import zipfile
from pathlib import Path

import docx
import lxml.html
import pypdfium2
import pytest
from markdown_it import MarkdownIt
from python_calamine import CalamineWorkbook

from app.output.run import print_run
from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Decision, DocumentRecord, Finding, RunRecord, Step
from pipelines.chain.tables import ReportData, Table, TableCell, TableRow
from pipelines.reports.advice import advice
from pipelines.reports.export import FORMATS, write_report
from ui.printer import print_pdf

pytestmark = pytest.mark.usefixtures("qapp")

COLUMNS = {name: name.capitalize() for name in ("id", "clause", "before", "after", "rank", "why")}
MARKS = [("C1", "accepted", "First thought"), ("C1", "to discuss", "Ask for 45"), ("C2", "open", "")]
DECISIONS = [
    Decision(finding=change, decision=mark, reason=note, user="ana", at="2027-01-06T11:00:00+00:00")
    for change, mark, note in MARKS
]


def finding(name: str, title: str, *evidence: Evidence) -> Finding:
    words = {"rule": "CT-1", "topic": "period", "message": "Look at it.", "working": ""}
    return Finding(id=name, title=title, status="failed", severity="high", evidence=list(evidence), **words)


def run(added: str = "买方不得转让。") -> RunRecord:
    rows = [
        ("C1", "4.2", "30", "60", "high", "A period changed"),
        ("C2", "5", "", added, "medium", "A clause was added"),
        ("C3", "6", "5.", "6.", "low", "Renumbered"),
    ]
    table = Table(title="Changes", columns=COLUMNS, rows=[])
    for row in rows:
        cells = {name: TableCell(text=text) for name, text in zip(COLUMNS, row, strict=True)}
        table.rows.append(TableRow(cells=cells, about=row[0]))
    quotes = (Evidence(document=side, start=11, end=13, quote=days) for side, days in enumerate(("30", "60")))
    record = RunRecord(
        id="a1",
        task="compare-contracts",
        outcome="exceptions",
        headline="3 changes",
        started="2027-01-05T09:30:00+00:00",
        user="ana",
        documents=[DocumentRecord(name=f"{days}.txt", text=f"Pay within {days} days.\nNext") for days in (30, 60)],
        findings=[finding("C1", "Listed twice", *quotes), finding("C2", "Listed twice"), finding("scan", "A scan")],
        result={"changes": [{"id": row[0]} for row in rows]},
    )
    data = ReportData(title="Contract comparison", tables={"changes": table})
    record.steps[3] = Step(name="transform", status="ok", output=data.model_dump(mode="json"))
    return record


def written(record: RunRecord, path: Path) -> Path:
    write_report(record, DECISIONS, path, print_pdf)
    return path


def sheet(path: Path, name: str = "Changes") -> list[list[object]]:
    with CalamineWorkbook.from_path(path) as book:
        return book.get_sheet_by_name(name).to_python()


def words_of(path: Path) -> str:
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path) as pdf:
            text = "".join(leaf.get_textpage().get_text_bounded() for leaf in pdf)
    elif path.suffix == ".xlsx":
        rows = (row for name in ("Summary", "Changes", "Points to check") for row in sheet(path, name))
        text = "".join(str(cell) for row in rows for cell in row)
    elif path.suffix == ".docx":
        text = "".join(docx.Document(str(path)).element.xpath("//w:t/text()"))
    else:
        page = path.read_text(encoding="utf-8")
        page = MarkdownIt().enable("table").render(page) if path.suffix == ".md" else page
        text = lxml.html.fromstring(page).text_content()
    return "".join(text.split())


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_has_each_change_once_with_the_mark_that_stands(tmp_path: Path, extension: str) -> None:
    words = words_of(written(run("<b>=A1|B1&amp;*x*</b>"), tmp_path / f"report{extension}"))
    present = [
        "Paywithin30days.",
        "Paywithin60days.",
        "High",
        "Todiscuss",
        "Askfor45",
        "<b>=A1|B1&amp;*x*</b>",
        "Ascan",
    ]
    assert [text for text in present if text not in words] == []
    absent = ["Listedtwice", "Firstthought", "Atstake", "allback", "model", "Next"]
    assert [text for text in absent if text in words] == []


def test_word_repeats_the_heading_and_strikes_only_what_changed(tmp_path: Path) -> None:
    table = docx.Document(str(written(run(), tmp_path / "report.docx"))).tables[2]
    assert [cell.text for cell in table.rows[0].cells] == [*COLUMNS.values(), "Mark", "Note"]
    assert table._tbl.xpath("w:tr[1]//w:tblHeader")
    assert [piece.text for piece in table.cell(1, 2).paragraphs[0].runs if piece.font.strike] == ["30"]


def test_excel_filters_and_keeps_a_clause_longer_than_a_cell(tmp_path: Path) -> None:
    clause = "".join(f"Duty {number} is owed. " for number in range(3000))
    path = written(run(clause), tmp_path / "report.xlsx")
    rows = sheet(path)
    parts = [row for row in rows if str(row[0]).startswith("C2")]
    assert "".join(str(row[3]) for row in parts) == clause
    assert {row[4] for row in parts} == {"Medium"}
    with zipfile.ZipFile(path) as book:
        assert f'<autoFilter ref="A1:H{len(rows)}"' in book.read("xl/worksheets/sheet2.xml").decode()


def test_the_advice_counts_the_marks() -> None:
    assert advice(run(), DECISIONS) == "2 changes: 1 to discuss, 1 still open. 1 other point: 1 still open."
    renumbered = DECISIONS[0].model_copy(update={"finding": "C3"})
    assert advice(run(), [renumbered]).startswith("3 changes: 1 accepted, 2 still open.")


def test_the_terminal_only_counts_changes_of_low_rank(capsys: pytest.CaptureFixture[str]) -> None:
    print_run(run("word " * 500), DECISIONS, all_rows=False)
    out = capsys.readouterr().out
    for text in ("C1    High · 4.2", "within [-30-] days", "Mark: To discuss", "Note: Ask for 45", "1 change of low"):
        assert text in out
    assert "Renumbered" not in out and "fallback" not in out and out.count("word") < 100
    print_run(run(), DECISIONS, all_rows=True)
    assert "Renumbered" in capsys.readouterr().out


def test_a_very_long_pdf_has_its_last_page(tmp_path: Path) -> None:
    html = "".join(f'<p style="page-break-before: always">Clause {number}</p>' for number in range(700))
    print_pdf(html, tmp_path / "long.pdf")
    with pypdfium2.PdfDocument(tmp_path / "long.pdf") as pdf:
        assert "Clause 699" in pdf[len(pdf) - 1].get_textpage().get_text_bounded()
