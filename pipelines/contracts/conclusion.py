"""The end of a redline's or a review's synthesize step: its summary and its action, from the pack's templates."""

from collections.abc import Mapping

from pipelines.chain.record import Outcome
from pipelines.chain.runner import Conclusion, Trace
from pipelines.chain.tables import ReportLayout
from pipelines.values.text import counted, one_line
from rules.templates import Templates

_TEMPLATES = Templates({"counted": counted})


def concluded(
    outcome: Outcome, headline: str, layout: ReportLayout, values: Mapping[str, object], trace: Trace
) -> Conclusion:
    known = {**values, "outcome": outcome}
    summary, action = (
        one_line(_TEMPLATES.fill(text, known, "report.yaml")) for text in (layout.summary, layout.action)
    )
    trace.say(f"{headline} → {outcome}")
    trace.note(outcome.replace("_", " "))
    return Conclusion(outcome=outcome, headline=headline, summary=summary, action=action)
