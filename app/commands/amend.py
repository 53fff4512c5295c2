"""`tickclause correct`, `pair`, `decide` and `mark`. People count from 1, and the service from 0."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.options import CLEAR, FAILED, Options, Run
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.chain.record import Decision, RunRecord, Standing
    from pipelines.chain.runner import Control
    from pipelines.service.service import Service

_SIDES = ("old", "new")
_MARKS: dict[str, "Standing"] = {
    "accept": "accepted",
    "dispute": "disputed",
    "dismiss": "dismissed",
    "discuss": "to discuss",
    "open": "open",
}


def correct(
    options: Options,
    run: Run,
    document: Annotated[
        str, typer.Argument(metavar="old|new|N", help="Which document. After `extract`, its number in the file: 1.")
    ],
    field: Annotated[str, typer.Argument(metavar="FIELD", help="As `show RUN --values` names it.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="What it really says. Empty text removes it.")],
    line: Annotated[int | None, typer.Option("--line", metavar="N", min=1, help="The item's line, from 1.")] = None,
) -> int:
    """Correct a value that was misread. The checks run again, as a new run."""
    from pipelines.trade.order import FIELDS, LINE_FIELDS

    if line is None and field in LINE_FIELDS and field not in FIELDS:
        raise InputError(f"“{field}” belongs to a line: add --line N. `tickclause show RUN --values` numbers them.")
    if document not in _SIDES and not (document.isascii() and document.isdigit() and int(document)):
        raise InputError(f"“{document}” names no document. Say old or new, or give its number from 1.")
    index = _SIDES.index(document) if document in _SIDES else int(document) - 1

    def change(service: "Service", control: "Control") -> "RunRecord":
        from pipelines.service.matching import EXTRACT

        work = service.correct_paper if service.run(run).task == EXTRACT else service.correct
        return work(run, index, field, line_index(line), value, control)

    return amended(options, run, change)


def pair(
    options: Options,
    run: Run,
    old: Annotated[int | None, typer.Option("--old", metavar="N", min=1, help="A line of OLD, from 1.")] = None,
    new: Annotated[int | None, typer.Option("--new", metavar="N", min=1, help="A line of NEW, from 1.")] = None,
) -> int:
    """Pair two lines, or name one to leave it without a partner. The checks run again, as a new run."""
    if old is None and new is None:
        raise InputError("Name the lines with --old N and --new N. `tickclause show RUN --values` numbers them.")
    return amended(options, run, lambda service, control: service.pair(run, line_index(old), line_index(new), control))


def decide(
    options: Options,
    run: Run,
    finding: Annotated[str, typer.Argument(metavar="FINDING", help="Its number in `show RUN`, or its id.")],
    decision: Annotated[Literal["accept", "dispute"], typer.Argument(metavar="accept|dispute")],
    reason: Annotated[str, typer.Option("--reason", metavar="TEXT", help="Why. It is kept in the history.")],
) -> int:
    """Accept or dispute a finding. The last decision stands."""

    def make(service: "Service", record: "RunRecord") -> "Decision":
        name = finding_id(record, finding)
        return service.decide(record.id, name, "accepted" if decision == "accept" else "disputed", reason)

    return decided(options, run, make)


def mark(
    options: Options,
    run: Run,
    change: Annotated[str, typer.Argument(metavar="CHANGE|FINDING", help="Its number or id in `show RUN`.")],
    standing: Annotated[
        Literal["accept", "dispute", "dismiss", "discuss", "open"] | None,
        typer.Argument(metavar="[accept|dispute|dismiss|discuss|open]"),
    ] = None,
    note: Annotated[str | None, typer.Option("--note", metavar="TEXT", help="Empty text removes the note.")] = None,
) -> int:
    """Put a mark or a note on a contract's change or finding. What you leave out stays as it was."""
    if standing is None and note is None:
        raise InputError("Give a mark (accept, dispute, dismiss, discuss or open), or --note.")

    def make(service: "Service", record: "RunRecord") -> "Decision":
        name = finding_id(record, change)
        earlier = {item.finding: item for item in service.decisions(record.id)}.get(name)
        if earlier and earlier.decision == "proposed" and standing is None:
            return service.propose(record.id, name, earlier.wording, earlier.comment, note or "")
        kept_mark, kept_note = (earlier.decision, earlier.reason) if earlier else (_MARKS["open"], "")
        return service.mark(
            record.id, name, _MARKS[standing] if standing else kept_mark, kept_note if note is None else note
        )

    return decided(options, run, make)


def finding_id(record: "RunRecord", given: str) -> str:
    """From the number or id that `show` prints, in any letter case."""
    changes = [change["id"] for change in record.result.get("changes", [])]
    ids = [finding.id for finding in record.findings]
    numbered = {str(number): name for number, name in enumerate(changes or ids, 1)}
    return numbered.get(given) or {name.casefold(): name for name in (*changes, *ids)}.get(given.casefold(), given)


def decided(options: Options, run: str, make: Callable[["Service", "RunRecord"], "Decision"]) -> int:
    from app.output.terminal import print_json, print_line
    from app.report import Report
    from app.wiring import service_for

    with service_for(options) as service:
        record = service.run(run)
        report = Report.of(options.report, record)
        made = make(service, record)
        if options.json:
            print_json({"run": record.id, **made.model_dump()})
        else:
            print_line(f"{made.decision.capitalize()} {made.finding}: {made.reason}".removesuffix(": "))
        report.write(service, record.id)
    return CLEAR


def amended(options: Options, run: str, change: Callable[["Service", "Control"], "RunRecord"]) -> int:
    from app.report import Report
    from app.runs import deliver, followed
    from app.wiring import service_for

    with service_for(options) as service:
        report = Report.of(options.report, service.run(run))
        with followed() as control:
            record = change(service, control)
        return deliver(service, record, options, report)


def acted(options: Options, act: Callable[["Service", "Control"], "RunRecord"]) -> int:
    """For a change to the ledger. Its status says whether the change was made, whatever the verdicts then are."""
    from app.report import Report
    from app.runs import deliver, followed
    from app.wiring import service_for

    with service_for(options) as service:
        hashes = [file.sha256 for filed in service.papers() for file in filed.files] if options.report else []
        report = Report(options.report, hashes=hashes)
        with followed() as control:
            record = act(service, control)
        return FAILED if deliver(service, record, options, report) == FAILED else CLEAR


def line_index(number: int | None) -> int | None:
    return None if number is None else number - 1
