"""What every command with a run does: follow it, write its report, print it and give its exit status."""

import contextlib
from collections.abc import Iterator

from app.options import STATUS, Options
from app.output.plain import print_pieces
from app.output.progress import progress_bar
from app.report import Report
from app.wiring import cancel_on_interrupt
from pipelines.chain.erased import is_erased
from pipelines.chain.record import STEP_NAMES, Decision, RunRecord, StepName
from pipelines.chain.record_json import printed_json
from pipelines.chain.runner import Control
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.service.matching import MATCH
from pipelines.service.models import Progress
from pipelines.service.service import Service


@contextlib.contextmanager
def followed() -> Iterator[Control]:
    with cancel_on_interrupt() as cancel, progress_bar(in_logs=False) as progress:

        def watch(step: StepName, news: object) -> None:
            doing = f"{STEP_NAMES.index(step) + 1}/{len(STEP_NAMES)} {step.capitalize()}"
            if news is None or isinstance(news, str):
                progress(f"{doing}: {news}" if news else doing, 0, 0)

        yield Control(watch, cancel)


@contextlib.contextmanager
def followed_files() -> Iterator[tuple[Control, Progress]]:
    with cancel_on_interrupt() as cancel, progress_bar(in_logs=False) as progress:
        yield Control(cancel=cancel), progress


def deliver(service: Service, record: RunRecord, options: Options, report: Report, all_rows: bool = False) -> int:
    """The report comes first, as the reader of the output may leave early. The run is printed even if it fails."""
    decisions = service.decisions(record.id)
    try:
        report.write(service, record.id)
    finally:
        if options.json:
            print_record(record, decisions)
        elif is_erased(record):
            from app.output.erased import print_erased  # slow to import

            print_erased(record)
        elif record.task == REVIEW and record.outcome != "failed":
            from app.output.review import print_review  # slow to import

            print_review(record, decisions, all_rows)
        elif record.task == MATCH and record.outcome != "failed" and not all_rows:
            from app.output.ledger import print_match  # slow to import

            print_match(record)
        else:
            from app.output.run import print_run  # slow to import

            print_run(record, decisions, all_rows)
    return STATUS[record.outcome]


def print_record(record: RunRecord, decisions: list[Decision]) -> None:
    print_pieces(printed_json(record, {"decisions": decisions}))
