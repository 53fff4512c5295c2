"""`tickclause run`, and the commands that manage packs."""

import dataclasses
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.commands.amend import amended
from app.commands.compare import source_of
from app.options import ATTENTION, CLEAR, FAILED, Options, Run, Work
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.chain.record import RunRecord
    from pipelines.chain.runner import Control
    from pipelines.service.service import Service

_ARGUMENTS = {"list": "", "check": "NAME", "test": "NAME", "copy": "NAME NEW"}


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


def pack(
    options: Options,
    action: Annotated[Literal["list", "check", "test", "copy"], typer.Argument(metavar="list|check|test|copy")],
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME] [NEW]", help="A pack, or its folder.")] = None,
) -> int:
    """List the task packs, check one for mistakes, run its test cases, or copy it to start your own."""
    from app.wiring import service_for

    if len(names or []) != len(_ARGUMENTS[action].split()):
        raise InputError(f"Use it like this: tickclause pack {action} {_ARGUMENTS[action]}".strip())
    with service_for(options, has_run=False) as service:
        return {"list": _list, "check": _check, "test": _test, "copy": _copy}[action](options, service, names or [])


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
        return service.correct_task(run, roles[role], field, line and line - 1, value, control)

    return amended(options, run, change)


def _list(options: Options, service: "Service", names: list[str]) -> int:
    from app.output.terminal import grid, print_json, print_parts

    packs = service.task_packs()
    if options.json:
        print_json(*map(dataclasses.asdict, packs))
    else:
        rows = ((item.name, ", ".join(item.roles) or "one file", item.problem or item.description) for item in packs)
        print_parts([grid(("Pack", "Reads", "About"), rows)])
    return CLEAR


def _check(options: Options, service: "Service", names: list[str]) -> int:
    from app.output.terminal import print_json, print_line

    problems = service.check_task(names[0])
    if options.json:
        print_json({"pack": names[0], "ok": not problems, "problems": [dataclasses.asdict(item) for item in problems]})
    else:
        print_line("\n".join(map(str, problems)) or f"The pack {names[0]} can be used.")
    return FAILED if problems else CLEAR


def _test(options: Options, service: "Service", names: list[str]) -> int:
    from app.output.terminal import print_json, print_line
    from app.runs import followed

    with followed() as control:
        results = service.test_task(names[0], control)
    if control.cancel.is_set() or not results:
        raise InputError("Cancelled." if control.cancel.is_set() else "The pack has no `cases`. Add some to test it.")
    if options.json:
        print_json(*(result.model_dump(mode="json") for result in results))
    else:
        for result in results:
            print_line(f"{'Passed' if result.passed else 'Failed'}: {result.name}", "" if result.passed else "red")
            for difference in result.differences:
                print_line(f"  {difference}")
        way = "with" if results[-1].record.mode == "model" else "without"
        print_line(f"{sum(result.passed for result in results)} of {len(results)} passed, {way} a model.")
    return CLEAR if all(result.passed for result in results) else ATTENTION


def _copy(options: Options, service: "Service", names: list[str]) -> int:
    from app.output.terminal import print_json, print_line

    folder = service.copy_task(*names)
    if options.json:
        print_json({"pack": names[1], "folder": str(folder)})
    else:
        print_line(f"Edit {folder / 'task.yaml'}, then try `tickclause pack test {names[1]}`.")
    return CLEAR


COMMANDS: dict[str, Work] = {"run": run, "pack": pack, "retype": retype}
