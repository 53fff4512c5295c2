"""`tickclause run` and `retype`."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.commands.amend import amended, line_index
from app.commands.compare import source_of
from app.options import CLEAR, Options, Run, Work
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.chain.record import RunRecord
    from pipelines.chain.runner import Control
    from pipelines.service.service import Service


def run(
    options: Options,
    name: Annotated[str, typer.Argument(metavar="PACK", help="One of `tickclause pack list`, or a folder.")],
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Or - for text on standard input.")],
) -> int:
    """Run a task pack: once on each file, or on two files if the task has two roles."""
    from app.report import Report
    from app.runs import deliver, followed
    from app.wiring import service_for

    status = CLEAR
    with service_for(options) as service:
        found, sources = service.task_pack(name), [source_of(file) for file in files]
        info = service.task_info(found)
        batches = [sources] if info.roles or info.problem else [[source] for source in sources]
        if options.report and batches[1:]:
            raise InputError("A report is about one run. Give one file, or use `tickclause show RUN --report OUT`.")
        report = Report.before(options.report, sources)
        for batch in batches:
            with followed() as control:
                record = service.run_pack(found, batch, control)
            status = max(status, deliver(service, record, options, report, all_rows=True))
            if record.cancelled:
                break
    return status


def retype(
    options: Options,
    run: Run,
    field: Annotated[str, typer.Argument(metavar="FIELD", help="As the task pack names it.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="What it really says. Empty text removes it.")],
    line: Annotated[int | None, typer.Option("--line", metavar="N", min=1, help="The line, from 1.")] = None,
    role: Annotated[str | None, typer.Option("--role", metavar="ROLE", help="Which of two documents.")] = None,
) -> int:
    """Correct or confirm a value in a task pack's run. The rules run again, as a new run."""

    def change(service: "Service", control: "Control") -> "RunRecord":
        roles = service.run(run).result.get("roles") or {None: 0}
        if role not in roles:
            advice = "Leave out --role." if None in roles else f"Add --role {' or --role '.join(roles)}."
            raise InputError(f"This run has {'one document' if None in roles else 'two documents'}. {advice}")
        return service.correct_task(run, roles[role], field, line_index(line), value, control)

    return amended(options, run, change)


COMMANDS: dict[str, Work] = {"run": run, "retype": retype}
