"""Checks the drafting itself, whichever side we act for."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Finding, Severity
from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.blanks import blanks
from pipelines.contracts.drafting.definitions import defined_twice, unused_terms
from pipelines.contracts.drafting.figures import figure_mismatches
from pipelines.contracts.drafting.references import broken_references
from pipelines.contracts.drafting.slips import Slip

_MOST_FINDINGS = 6  # of one check: a template has hundreds of blanks
_MOST_QUOTES = 100
_MOST_PLACES = 4


class Check(NamedTuple):
    rule: str
    topic: str
    severity: Severity
    find: Callable[[Contract], Iterable[Slip]]
    many: str  # the title of several in one finding
    verb: str


CHECKS = (
    Check("CT-901", "figure_mismatch", "high", figure_mismatches, "{} numbers differ from their words", "In"),
    Check("CT-902", "broken_reference", "medium", broken_references, "{} cited clauses do not exist", "Cited in"),
    Check("CT-903", "blank", "medium", blanks, "{} blanks are left to fill in", "In"),
    Check("CT-904", "defined_twice", "medium", defined_twice, "{} terms are defined twice", "In"),
    Check("CT-905", "unused_term", "low", unused_terms, "{} defined terms are never used", "Defined in"),
)


def check_drafting(contract: Contract) -> list[Finding]:
    return [_finding(contract, check, slip) for check in CHECKS for slip in _grouped(check, check.find(contract))]


def _grouped(check: Check, slips: Iterable[Slip]) -> Iterator[Slip]:
    by_key: dict[str, Slip] = {}
    for slip in slips:
        if (first := by_key.setdefault(slip.key, slip)) is not slip:
            first.spans.extend(slip.spans)
    found = list(by_key.values())
    if len(found) <= (1 if check.severity == "low" else _MOST_FINDINGS):
        yield from found
        return
    spans = sorted(span for slip in found for span in slip.spans)
    named = "; ".join(slip.key for slip in found[: 2 * _MOST_FINDINGS])
    message = f"{named}{' and others' if len(found) > 2 * _MOST_FINDINGS else ''}."
    yield Slip("all", check.many.format(len(spans if check.topic == "blank" else found)), message, spans)


def _finding(contract: Contract, check: Check, slip: Slip) -> Finding:
    evidence = [contract.quote(*span) for span in slip.spans[:_MOST_QUOTES]]
    message = " ".join(filter(None, (_where(check.verb, evidence), slip.message)))
    return Finding(
        id=f"{check.rule}:{slip.key}",
        rule=check.rule,
        topic=check.topic,
        status="failed" if slip.is_certain else "unknown",
        severity=check.severity if slip.is_certain else "low",
        title=slip.title,
        message=message or f"{slip.title}.",
        working=f"{check.rule}: {slip.title}. {message}".strip(),
        evidence=evidence,
    )


def _where(verb: str, evidence: list[Evidence]) -> str:
    clauses = list(dict.fromkeys(item.clause for item in evidence if item.clause))
    if not clauses:
        return ""
    *others, last = clauses if len(clauses) <= _MOST_PLACES else [*clauses[:_MOST_PLACES], "elsewhere"]
    noun = f"clause{'s' if others else ''} " if clauses[0][0].isdigit() else ""
    return f"{verb} {noun}{', '.join(others)}{' and ' if others else ''}{last}."
