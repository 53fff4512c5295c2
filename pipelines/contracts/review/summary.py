"""The synthesize step of a review: its verdict in a line, and what to do."""

from collections import Counter
from collections.abc import Sequence

from pipelines.chain.record import Finding
from pipelines.chain.runner import Conclusion, Trace, outcome_of
from pipelines.chain.tables import ReportLayout
from pipelines.contracts.conclusion import concluded
from pipelines.contracts.review.result import Review
from pipelines.contracts.terms.wording import shown
from pipelines.values.text import counted


def conclude(review: Review, findings: Sequence[Finding], layout: ReportLayout, trace: Trace) -> Conclusion:
    answers = {verdict.rule: verdict.answer for verdict in review.verdicts}
    tally = Counter(answers.get(item.id, "slip" if item.status == "failed" else "to check") for item in findings)
    departures, points = tally["departs"], tally["to check"] + tally["could not read"]
    parts = [
        departures and f"{counted(departures, 'departure')} from the playbook",
        tally["not found"] and f"{counted(tally['not found'], 'clause')} not found",
        tally["slip"] and counted(tally["slip"], "drafting slip"),
        points and f"{counted(points, 'point')} to check",
    ]
    headline = ", ".join(str(part) for part in parts if part) or "No departure from the playbook"
    outcome, deadline = outcome_of(list(findings), False), review.terms.get("notice_deadline")
    values = {
        "us": review.stance.us,
        "side": review.stance.side,
        "rules": len(review.verdicts),
        "passed": sum(verdict.status == "passed" for verdict in review.verdicts),
        "deadline": shown(deadline, "date") if deadline and deadline.value else None,
        "is_deadline_doubtful": bool(deadline and deadline.doubt),
    }
    return concluded(outcome, headline, layout, values, trace)
