"""`tickclause replay` and `reread`."""

import dataclasses
from typing import Annotated

import typer

from app.options import ATTENTION, CLEAR, FAILED, STATUS, Options, Work
from pipelines.errors import InputError

_RUNS = typer.Argument(metavar="RUN...", help="Each run's id, or its first characters.")
_STATUS = {"agree": CLEAR, "differ": ATTENTION, "cannot": FAILED}


def replay(
    options: Options,
    runs: Annotated[list[str], _RUNS],
    all_rows: Annotated[bool, typer.Option("--all", help="List every verdict, however many agree.")] = False,
) -> int:
    """Do past runs again from their stored files, packs and replies, and show whether the verdicts agree.

    Exit status: 0 they agree, 1 they differ, 2 a run cannot be replayed.
    """
    from app.output.again import print_replay
    from app.output.plain import print_json
    from app.runs import followed
    from app.wiring import service_for

    status = CLEAR
    with service_for(options, has_run=False) as service:
        for run in [service.run(run).id for run in runs]:
            with followed() as control:
                found = service.replay(run, control)
            if options.json:
                print_json(found.model_dump(mode="json"))
            else:
                print_replay(found, all_rows)
            status = max(status, _STATUS[found.status])
    return status


def reread(
    options: Options,
    runs: Annotated[list[str] | None, _RUNS] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every run in the queue, oldest first.")] = False,
    leave: Annotated[bool, typer.Option("--leave", help="Take them off the queue without reading them.")] = False,
) -> int:
    """Read runs again that were made without the model. By itself, list them."""
    from app.output.again import print_queue
    from app.output.plain import print_json
    from app.output.terminal import print_line
    from app.wiring import service_for
    from pipelines.values.text import counted

    if runs and everything:
        raise InputError("Name the runs or give --all, not both.")
    if leave and not (runs or everything):
        raise InputError("Name the runs to take off the queue, or give --all.")
    if (runs or everything) and not leave:
        return _reread(options, runs or None)
    with service_for(options, has_run=False) as service:
        if leave and options.json:
            print_json({"left": service.leave_as_read(runs or None)})
        elif leave:
            print_line(f"{counted(service.leave_as_read(runs or None), 'run')} taken off the queue.")
        elif options.json:
            print_json(*map(dataclasses.asdict, service.fallback_runs()))
        else:
            print_queue(service.fallback_runs())
    return CLEAR


def _reread(options: Options, runs: list[str] | None) -> int:
    from app.output.again import print_reread
    from app.output.plain import remark
    from app.runs import followed_files, print_record
    from app.wiring import service_for
    from pipelines.service.again.queue import waiting_words

    status = CLEAR
    with service_for(options, has_run=False) as service:
        with followed_files() as (control, progress):
            records = []
            for record in service.reread_each(runs, control, progress):
                status = max(status, STATUS[record.outcome])
                if options.json:
                    print_record(record, service.decisions(record.id))
                else:
                    records.append(record)
        for record in records:  # once the progress bar has gone
            print_reread(service.run(record.rereads or ""), record)
        remark(waiting_words(service.fallback_count()))
    return FAILED if control.cancel.is_set() else status


COMMANDS: dict[str, Work] = {"replay": replay, "reread": reread}
