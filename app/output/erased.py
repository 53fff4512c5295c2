"""An erased run for people. It has no verdict to show."""

from app.output.terminal import print_parts, text
from pipelines.chain.erased import erasures_of, statements
from pipelines.chain.record import RunRecord


def print_erased(record: RunRecord) -> None:
    facts = f"Run {record.id}, {record.task}, by {record.user} on {record.started[:10]}."
    headline, said = text(f"[ERASED] {record.headline}", "bold"), statements(erasures_of(record), record.outcome)
    print_parts([text(record.title, "dim"), headline, *map(text, said), text(""), text(facts, "dim")])
