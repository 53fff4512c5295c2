"""`tickclause review`, and the commands that act on a review."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.commands.amend import amended, decided, finding_id
from app.commands.compare import source_of
from app.options import CLEAR, STATUS, Options, Party, PlaybookName, RedlineFile, Run, Side
from pipelines.errors import InputError
from pipelines.reports.saving import check_name

if TYPE_CHECKING:
    from pipelines.chain.record import RunRecord
    from pipelines.chain.runner import Control
    from pipelines.service.service import Service


def review(
    options: Options,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Contracts or folders, or - for standard input.")
    ],
    party: Party = None,
    playbook: PlaybookName = None,
    side: Side = None,
    redline: RedlineFile = None,
) -> int:
    """Review contracts against a playbook. Several give one table of terms."""
    from app.report import Report
    from app.runs import deliver, followed
    from app.wiring import service_for

    if redline:
        check_name(redline, (".docx",), "Word file")
    with service_for(options) as service:
        paths = service.contract_files(files)
        if len(paths) > 1 or files[0].is_dir():
            if redline:
                raise InputError("--redline takes one contract. Use `tickclause show RUN --redline OUT.docx` for each.")
            return _review_all(service, options, paths, party, playbook, side)
        source = source_of(str(paths[0]))
        report = Report.before(options.report, [source], redline)
        with followed() as control:
            record = service.review(source, party, playbook, control, side)
        return deliver(service, record, options, report)


def _review_all(
    service: "Service", options: Options, paths: list[Path], party: str | None, playbook: str | None, side: str | None
) -> int:
    from app.report import tell_saved
    from app.runs import followed, print_record

    if options.report:
        check_name(options.report, (".xlsx",), "table of terms")
    records: list[RunRecord] = []
    for path in paths:
        with followed() as control:
            records.append(service.review(source_of(str(path)), party, playbook, control, side, lenient=True))
        if options.json:
            print_record(records[-1], service.decisions(records[-1].id))
        if control.cancel.is_set():
            break
    if not options.json:
        from app.output.review import print_portfolio

        print_portfolio(records)
    if options.report:
        service.export_terms([record.id for record in records], options.report)
        tell_saved(service, "the table of terms", options.report)
    return max(STATUS[record.outcome] for record in records)


def playbooks(options: Options) -> int:
    """List the playbooks: the built-in ones and the workspace's own."""
    from app.output.terminal import print_json, print_line
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        for name, title in service.playbooks().items():
            if options.json:
                print_json({"name": name, "title": title})
            else:
                print_line(f"{name:<14} {title}")
    return CLEAR


def rejudge(options: Options, run: Run, party: Party = None, playbook: PlaybookName = None, side: Side = None) -> int:
    """Judge a reviewed contract for another party or playbook, with its corrections. This makes a new run."""

    def change(service: "Service", control: "Control") -> "RunRecord":
        before = service.run(run).step("align").output
        us = before.get("stance", {}).get("us")
        return service.rejudge(run, party or us, playbook or before.get("source"), side, control)

    return amended(options, run, change)


def term(
    options: Options,
    run: Run,
    name: Annotated[str, typer.Argument(metavar="TERM", help="As `show RUN --values` names it.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="What it really says. Empty text removes it.")],
) -> int:
    """Correct a contract's term. The rules run again, as a new run."""
    return amended(options, run, lambda service, control: service.correct_term(run, name, value, control))


def passage(
    options: Options,
    run: Run,
    clause_type: Annotated[str, typer.Argument(metavar="TYPE", help="Such as data_protection.")],
    words: Annotated[str, typer.Argument(metavar="WORDS", help="The passage, as the contract has it.")],
) -> int:
    """Mark a passage as a clause that was missed. The rules run again, as a new run."""
    return amended(options, run, lambda service, control: service.mark_words(run, clause_type, words, control))


def propose(
    options: Options,
    run: Run,
    finding: Annotated[str, typer.Argument(metavar="FINDING", help="Its number in `show RUN`, or its rule.")],
    wording: Annotated[
        str | None, typer.Option("--wording", metavar="TEXT", help="In place of the playbook's.")
    ] = None,
    comment: Annotated[str | None, typer.Option("--comment", metavar="TEXT", help="For the other side.")] = None,
    note: Annotated[str, typer.Option("--note", metavar="TEXT", help="For you alone.")] = "",
) -> int:
    """Choose wording to send back. `show RUN --redline OUT.docx` then writes it into the contract."""
    return decided(
        options,
        run,
        lambda service, record: service.propose(record.id, finding_id(record, finding), wording, comment, note),
    )
