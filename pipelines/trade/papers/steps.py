"""The four steps that follow the reading of one file's papers."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from pipelines.chain.checks import TEMPLATES, Subject, run_checks
from pipelines.chain.record import Finding
from pipelines.chain.runner import Chain, Conclusion, Trace, headline_of, outcome_of
from pipelines.chain.tables import ReportLayout, fill_report
from pipelines.documents.model import Document
from pipelines.trade.order import figure, lines_total, text_of
from pipelines.trade.paper import KINDS, Paper, Papers
from pipelines.trade.papers.doubts import doubts_of
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.papers.rows import paper_rows
from pipelines.trade.papers.sums import paper_sums
from pipelines.trade.slim import share_values
from pipelines.values.text import counted

_IN_RESULT = {"kind", "variant", "fields", "lines", "charges", "prices_include_tax", "pages"}


class Sums(BaseModel):
    lines: list[str | None]  # for each paper, what its lines add up to


def check_papers(chain: Chain, read: Papers, document: Document, pack: PaperPack) -> Conclusion:
    papers = read.papers
    chain.step("align", lambda trace: _add_up(papers, trace))
    subjects = list(_subjects(papers, document))
    is_doubtful = any(subject.kind in ("doubt", "unread") for subject in subjects)
    findings = chain.step("validate", lambda trace: run_checks(subjects, pack.rules, trace)).findings
    subjects.clear()  # a long list's tables need the room
    chain.step("transform", lambda trace: fill_report(pack.report, paper_rows(papers), trace))
    chain.record.findings, chain.record.result = findings, _result(papers)
    share_values(chain.record.step("extract").output, chain.record.result)
    return chain.step("synthesize", lambda trace: _conclude(papers, findings, is_doubtful, pack.report, trace))


def _add_up(papers: list[Paper], trace: Trace) -> Sums:
    totals = [lines_total(paper.lines) for paper in papers]
    for paper, total in zip(papers, totals, strict=True):
        worth = "" if total is None else f", which come to {total:,}"
        trace.say(f"The {paper.name} has {counted(len(paper.lines), 'line')}{worth}")
    trace.note(KINDS[papers[0].kind] if len(papers) == 1 else counted(len(papers), "document"))
    return Sums(lines=[None if total is None else str(total) for total in totals])


def _subjects(papers: list[Paper], document: Document) -> Iterator[Subject]:
    for paper in papers:
        name = paper.name if papers[1:] else document.name
        yield from paper_sums(paper, name)
        for doubt in doubts_of(paper):
            yield Subject("doubt", name, {"document": name, "why": doubt.message}, doubt.evidence)
    for part in document.unread:
        yield Subject("unread", document.name, {"document": document.name, "why": part})


def _result(papers: list[Paper]) -> dict[str, Any]:
    """The first paper, and under `others` the rest."""
    first, *others = (paper.model_dump(mode="json", include=_IN_RESULT) for paper in papers)
    return {**first, "others": others}


def _conclude(
    papers: list[Paper], findings: list[Finding], is_doubtful: bool, layout: ReportLayout, trace: Trace
) -> Conclusion:
    outcome, fields = outcome_of(findings, is_doubtful), papers[0].fields
    facts = {
        **{name: text_of(fields, name) for name in ("number", "seller", "currency")},
        "outcome": outcome,
        "kind": papers[0].name if papers[0].is_cover else KINDS[papers[0].kind],
        "total": figure(fields, "total"),
        "papers": len(papers),
        "lines": sum(len(paper.lines) for paper in papers),
        "first": findings[0].title if findings else "",
    }
    summary, action = (
        " ".join(TEMPLATES.fill(text, facts, "report.yaml").split()) for text in (layout.summary, layout.action)
    )
    return Conclusion(outcome=outcome, headline=headline_of(findings, outcome, trace), summary=summary, action=action)
