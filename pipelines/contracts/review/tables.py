"""The transform step of a review: the issues list, the key terms and what complies."""

from collections.abc import Iterator, Sequence

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Finding
from pipelines.chain.tables import TableRow, text_row
from pipelines.contracts.contract import Contract
from pipelines.contracts.review.result import Review, Verdict
from pipelines.contracts.terms.wording import shown
from pipelines.values.text import shorten

_LONGEST_QUOTE = 600
_READERS = {"pattern": "Pattern", "model": "Model", "derived": "Worked out", "person": "Corrected"}


def table_rows(review: Review, findings: Sequence[Finding], contract: Contract) -> dict[str, list[TableRow]]:
    verdicts = {verdict.rule: verdict for verdict in review.verdicts}
    return {
        "issues": [text_row(_issue(finding, verdicts.get(finding.id), contract), finding.id) for finding in findings],
        "terms": list(_terms(review)),
        "passed": [
            text_row(
                {"id": item.rule, "subject": item.subject, "answer": item.answer.capitalize(), "why": item.message}
            )
            for item in review.verdicts
            if item.status == "passed"
        ],
    }


def rank_of(finding: Finding, verdict: Verdict | None) -> str:
    if verdict and verdict.answer != "departs":
        return verdict.answer.capitalize()
    return finding.severity.capitalize() if verdict else "Drafting" if finding.status == "failed" else "To check"


def _issue(finding: Finding, verdict: Verdict | None, contract: Contract) -> dict[str, str]:
    says = [_sentence(item, contract) for item in finding.evidence[:3]]
    if verdict and verdict.closest and not says:
        says = [f"Closest passage: {_sentence(verdict.closest, contract)}"]
    return {
        "id": finding.rule,
        "clause": ", ".join(dict.fromkeys(item.clause for item in finding.evidence[:3] if item.clause)),
        "rank": rank_of(finding, verdict),
        "issue": "\n".join(filter(None, (finding.title, finding.message, verdict.reason if verdict else ""))),
        "says": "\n".join(dict.fromkeys(says)),
        "wording": verdict.proposal.wording if verdict and verdict.proposal else "",
    }


def _sentence(evidence: Evidence, contract: Contract) -> str:
    """A figure says little without its sentence."""
    around = contract.sentences_in(evidence.start, evidence.end)
    start, end = (
        (min(around[0].start, evidence.start), max(around[-1].end, evidence.end))
        if around
        else (evidence.start, evidence.end)
    )
    is_late = end - start > _LONGEST_QUOTE and evidence.start - start > _LONGEST_QUOTE // 2
    words = contract.document.text[evidence.start - _LONGEST_QUOTE // 3 if is_late else start : end]
    return f"“{'…' * is_late}{shorten(words, _LONGEST_QUOTE)}”"


def _terms(review: Review) -> Iterator[TableRow]:
    for party in review.parties:
        role = "Party" if party.called == party.name else party.called
        yield text_row({"term": role, "value": party.name, "clause": "", "words": "", "read_by": _READERS["pattern"]})
    for name, label in review.labels.items():
        if term := review.terms.get(name):
            row = text_row(
                {
                    "term": label.text,
                    "value": shown(term, label.kind),
                    "clause": (term.evidence and term.evidence.clause) or "",
                    "words": f"“{shorten(term.evidence.quote)}”" if term.evidence else "",
                    "read_by": _READERS.get(term.read_by, term.read_by.capitalize()),
                }
            )
            row.cells["value"].mark = "doubt" if term.doubt else "same"
            yield row
