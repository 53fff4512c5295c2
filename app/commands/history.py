"""`tickclause history`, `show` and `schema`."""

from typing import Annotated

import typer

from app.commands.audit import verify as verify
from app.options import CLEAR, Options, RedlineFile, Run


def history(
    options: Options,
    query: Annotated[list[str] | None, typer.Argument(metavar="[QUERY]", help="Words that must all occur.")] = None,
    limit: Annotated[int | None, typer.Option("--limit", metavar="N", min=1, max=10**9, help="Only N runs.")] = None,
    before: Annotated[str | None, typer.Option("--before", metavar="RUN", help="Only runs older than this.")] = None,
) -> int:
    """List or search the runs, newest first."""
    from app.output.lists import print_history
    from app.output.plain import print_json
    from app.output.terminal import print_line
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        part = service.history_part(" ".join(query or []), limit, before)
    if options.json:
        print_json(*({**vars(run), "note": part.notes.get(run.id, "")} for run in part.runs))
    elif before and not part.runs:
        print_line("There are no older runs" + " with all of those words" * bool(query) + ".")
    else:
        print_history(part.runs, bool(query), part.notes)
    return CLEAR


def show(
    options: Options,
    run: Run,
    all_rows: Annotated[bool, typer.Option("--all", help="Also the rows that did not change.")] = False,
    values: Annotated[bool, typer.Option("--values", help="Every value as read, with line numbers.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="The five steps and their trace.")] = False,
    prompts: Annotated[bool, typer.Option("--prompts", help="The trace, with prompts and raw replies.")] = False,
    redline: RedlineFile = None,
) -> int:
    """Show a run from the history. Its files need not exist any more."""
    from app.output.workings import print_trace, print_values
    from app.report import Report
    from app.runs import deliver
    from app.wiring import service_for

    with service_for(options) as service:
        record = service.run(run)
        status = deliver(service, record, options, Report.of(options.report, record, redline), all_rows)
    if values and not options.json:
        print_values(record)
    if (trace or prompts) and not options.json:
        print_trace(record, prompts)
    return status


def schema(options: Options, name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None) -> int:
    """Print the JSON Schema of an output or of a pack's file. Without a name, list them."""
    from app.output.plain import print_json
    from pipelines.service.schemas import PUBLISHED, schema_of

    print_json(schema_of(name) if name else {"schemas": list(PUBLISHED)})
    return CLEAR
