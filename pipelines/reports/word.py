"""A report as a Word document."""

import io

from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.text.paragraph import Paragraph

from pipelines.language.words import tr
from pipelines.reports.parts import Cell, Grid, Outline, Pairs
from pipelines.reports.typography import colon
from pipelines.reports.word_layout import add_row, add_table, column_shares, new_document, shade, tinted
from pipelines.reports.word_register import add_register


def as_document(outline: Outline) -> bytes:
    document = new_document(outline.title, outline.stamp, is_landscape=bool(outline.registers))
    document.add_heading(outline.title, 0)
    document.add_paragraph().add_run(outline.subject).bold = True
    document.add_paragraph(outline.stamp, "Quiet")
    _verdict(document, outline)
    if outline.findings:
        _findings(document, outline)
    for register in outline.registers:
        add_register(document, register)
    for table in outline.tables:
        _table(document, table)
    document.add_heading(tr("About this run"), 1).paragraph_format.page_break_before = (
        bool(outline.tables) and outline.shows_steps
    )
    _pairs(document, outline.facts, "Normal")
    if outline.shows_steps:
        _steps(document, outline)
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def _verdict(document: Document, outline: Outline) -> None:
    (cell,) = add_row(add_table(document, [1]))
    shade(cell, outline.outcome)
    cell.paragraphs[0].style = "Verdict"
    tinted(cell.paragraphs[0], outline.headline, outline.outcome)
    cell.add_paragraph(outline.summary)
    for label, text in outline.remarks:
        _labelled(cell.add_paragraph(), label, text)


def _findings(document: Document, outline: Outline) -> None:
    document.add_heading(outline.findings_title, 1)
    shares = {"Severity": 12, "Finding": 77 - outline.money_share, "Rule": 11, "At stake": outline.money_share}
    if outline.is_contract:
        shares = {"Severity": 14, "Finding": 77, "Rule": 9}
    headings = [tr(heading, "heading") for heading in shares]
    table = add_table(document, list(shares.values()), headings, [heading == "At stake" for heading in shares])
    for finding in outline.findings:
        label, words, rule, *money = add_row(table)
        tinted(label.paragraphs[0], finding.label, finding.tone).bold = True
        words.paragraphs[0].add_run(finding.title).bold = True
        words.add_paragraph(finding.message)
        for source, quotes in finding.quotes:
            words.add_paragraph(source + colon() + quotes, "Quiet")
        for who, reason in finding.decisions:
            _labelled(words.add_paragraph(), who, reason)
        rule.text = finding.rule
        for cell in money:
            cell.text = finding.money
            cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT


def _table(document: Document, grid: Grid) -> None:
    document.add_heading(grid.title, 1)
    headings, figures = list(grid.headings), list(grid.figures)
    columns = [[row.cells[index].plain for row in grid.rows] for index in range(len(headings))]
    if grid.has_status:
        headings.append(tr("Status"))
        figures.append(False)
        columns.append([row.marks for row in grid.rows])
    shares = column_shares([[heading, *texts] for heading, texts in zip(headings, columns, strict=True)])
    table = add_table(document, shares, headings, figures)
    for row in grid.rows:
        paragraphs = [cell.paragraphs[0] for cell in add_row(table)]
        for paragraph, cell, is_figure in zip(paragraphs, row.cells, grid.figures, strict=False):
            _marked(paragraph, cell)
            if is_figure:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if row.is_total:
                for run in paragraph.runs:
                    run.bold = True
        if grid.has_status:
            tinted(paragraphs[-1], row.marks, "check")


def _marked(paragraph: Paragraph, cell: Cell) -> None:
    if cell.before is not None:
        tinted(paragraph, cell.before, "removed").font.strike = True
        paragraph.add_run(" → ")
    if cell.mark == "same":
        paragraph.add_run(cell.text)
    elif cell.mark == "doubt":
        tinted(paragraph, cell.text and f"{cell.text}\xa0(?)", "doubt")
    else:
        font = tinted(paragraph, cell.text, cell.mark).font
        font.strike, font.underline = cell.mark == "removed", cell.mark != "removed"


def _steps(document: Document, outline: Outline) -> None:
    document.add_heading(tr("How the result was reached"), 1)
    for step in outline.steps:
        document.add_heading(step.title, 2)
        document.add_paragraph(step.status, "Quiet").paragraph_format.keep_with_next = bool(step.trace)
        for line in step.trace:
            document.add_paragraph(line, "Trace")
        for heading, texts in step.exchanges:
            document.add_heading(heading, 3)
            _pairs(document, texts, "Raw")


def _pairs(document: Document, pairs: Pairs, style: str) -> None:
    table = add_table(document, [18, 82])
    for label, text in pairs:
        left, right = (cell.paragraphs[0] for cell in add_row(table))
        tinted(left, label, "check")
        right.text, right.style = text, style


def _labelled(paragraph: Paragraph, label: str, text: str) -> None:
    paragraph.add_run(label + colon()).bold = True
    paragraph.add_run(text)
