"""`tickclause pack`: checking, testing, versions and sharing."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.options import ATTENTION, CLEAR, FAILED, Options, Work, command_group, tell
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.service.pack_book import PackVersion
    from pipelines.service.rulebook import PackInfo
    from pipelines.service.tasks import TaskInfo

Name = Annotated[str, typer.Argument(metavar="PACK", help="One of `tickclause pack list --all`.")]
NameOrFolder = Annotated[str, typer.Argument(metavar="PACK", help="A pack's name, or a task pack's folder.")]
Version = Annotated[int, typer.Argument(metavar="VERSION", min=0, help="Its number in `pack versions`.")]
Draft = Annotated[bool, typer.Option("--draft", help="Keep it as a version, without making it current.")]


def group() -> typer.Typer:
    works: dict[str, Work] = {
        "list": list_all,
        "check": check,
        "test": test,
        "copy": copy,
        "versions": versions,
        "save": save,
        "diff": diff,
        "try": try_out,
        "use": use,
        "export": export,
        "import": bring,
    }
    about = "Check, change and share packs: tasks, playbooks and rules."
    return command_group(about, works)


def list_all(
    options: Options,
    everything: Annotated[bool, typer.Option("--all", help="Also playbooks and built-in tasks.")] = False,
) -> int:
    """List the task packs."""
    from app.output.terminal import grid, print_json, print_parts
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        tasks = {task.name: task for task in service.task_packs()}
        packs = [
            pack for pack in service.rules.packs() if everything or pack.name in tasks or pack.unadopted is not None
        ]
    if options.json:
        for pack in packs:
            print_json((dataclasses.asdict(tasks[pack.name]) if pack.name in tasks else {}) | dataclasses.asdict(pack))
    else:
        rows = [_row(pack, tasks.get(pack.name)) for pack in packs]
        print_parts([grid(("Pack", "Kind", "Version", "Reads", "About"), rows)])
    return CLEAR


def _row(pack: "PackInfo", task: "TaskInfo | None") -> tuple[str, ...]:
    if pack.unadopted is not None:
        about = f"Edited in the folder. An admin adopts that with: tickclause pack use {pack.name} {pack.unadopted}"
    elif pack.problems:
        about = f"Refused: {pack.problems[0]}"
    else:
        about = (task.problem or task.description) if task else ""
    return pack.name, pack.kind, str(pack.version or ""), (", ".join(task.roles) or "one file") if task else "", about


def check(options: Options, name: NameOrFolder) -> int:
    """Look for mistakes in a pack's files, and name their lines."""
    from app.output.terminal import print_json, print_line
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        known = {pack.name: pack.problems for pack in service.rules.packs()}
        problems = known[name] if name in known else service.check_task(name)
    if options.json:
        print_json({"pack": name, "ok": not problems, "problems": [dataclasses.asdict(item) for item in problems]})
    else:
        print_line("\n".join(map(str, problems)) or f"The pack {name} can be used.")
    return FAILED if problems else CLEAR


def test(
    options: Options,
    name: NameOrFolder,
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[VERSION...]", min=0, help="Run these side by side.")
    ] = None,
) -> int:
    """Run a pack's test cases."""
    from app.output.packs import print_cases
    from app.runs import followed
    from app.wiring import service_for

    with service_for(options, has_run=False) as service, followed() as control:
        rules, known = service.rules, {pack.name: pack for pack in service.rules.packs()}
        if name in known and known[name].problems and not numbers:
            raise InputError(f"The pack {name} cannot be used. {known[name].problems[0]}")
        if name in known or numbers:
            chosen = [rules.version(name, number) for number in numbers or []] or [rules.version(name)]
            results = {f"Version {v.number}": rules.run_cases(name, v.files, control) for v in chosen}
        else:
            results = {"Result": rules.cases_of_folder(name, control)}
    if control.cancel.is_set() or not any(results.values()):
        raise InputError("Cancelled." if control.cancel.is_set() else "The pack has no `cases`. Add some to test it.")
    print_cases(results, options.json)
    return CLEAR if all(case.passed for cases in results.values() for case in cases) else ATTENTION


def copy(options: Options, name: NameOrFolder, new: Annotated[str, typer.Argument(metavar="NEW")]) -> int:
    """Copy a task pack into the workspace, to start your own."""
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        folder = service.copy_task(name, new)
    words = f"Edit {folder / 'task.yaml'}, then try `tickclause pack test {new}`."
    return tell(options, {"pack": new, "folder": str(folder)}, words)


def versions(options: Options, name: Name) -> int:
    """List a pack's versions. Version 0 is the pack as shipped."""
    from app.output.packs import print_versions
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        print_versions(service.rules.versions(name), options.json)
    return CLEAR


def save(
    options: Options,
    name: Name,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False, help="Named as in the pack.")],
    note: Annotated[str, typer.Option("--note", metavar="TEXT", help="What changed, and why.")] = "",
    draft: Draft = False,
) -> int:
    """Make a new version, with these YAML files in place of the pack's."""
    from app.wiring import service_for
    from rules.pack import read_file

    with service_for(options, has_run=False) as service:
        known = any(pack.name == name for pack in service.rules.packs())
        own = (service.rules.version(name).files if known else {}) | {file.name: read_file(file) for file in files}
        return _told(options, name, service.rules.save(name, own, note, not draft))


def diff(
    options: Options,
    name: Name,
    old: Annotated[int | None, typer.Argument(metavar="[OLD]", min=0, help="Left out: the one before NEW.")] = None,
    new: Annotated[int | None, typer.Argument(metavar="[NEW]", min=0, help="Left out: the current one.")] = None,
) -> int:
    """Show what differs between two versions."""
    from app.output.packs import print_diff
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        after = service.rules.version(name, new)
        before = service.rules.version(name, max(after.number - 1, 0) if old is None else old)
        print_diff(service.rules.diff(name, before.files, after.files), options.json)
    return CLEAR


def try_out(options: Options, name: Name, number: Version) -> int:
    """Judge the last runs, or the open invoices, by another version. Nothing is kept."""
    from app.output.packs import print_trials
    from app.runs import followed_files
    from app.wiring import service_for

    with service_for(options, has_run=False) as service, followed_files() as (control, progress):
        trials = service.rules.try_on_past_runs(name, service.rules.version(name, number).files, control, progress)
    if control.cancel.is_set():
        raise InputError("Cancelled.")
    print_trials(trials, options.json)
    return CLEAR


def use(options: Options, name: Name, number: Version) -> int:
    """Make a version current: roll back, or adopt a draft."""
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        return _told(options, name, service.rules.use(name, number))


def export(
    options: Options,
    name: Name,
    out: Annotated[Path, typer.Argument(metavar="OUT.tickpack")],
    number: Annotated[int | None, typer.Argument(metavar="[VERSION]", min=0)] = None,
) -> int:
    """Write a pack as one file."""
    from app.output.plain import remark
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        service.rules.export(name, out, number)
    remark(f"Saved the pack {name} as {out}")
    return CLEAR


def bring(
    options: Options,
    file: Annotated[Path, typer.Argument(metavar="FILE.tickpack", readable=False)],
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="In place of its own.")] = None,
    draft: Draft = False,
) -> int:
    """Bring in an exported pack, as a new version."""
    from app.wiring import service_for
    from pipelines.documents.reader import Source

    with service_for(options, has_run=False) as service:
        return _told(options, *service.rules.import_file(Source.file(file), name, not draft))


def _told(options: Options, name: str, version: "PackVersion") -> int:
    state = "current" if version.is_current else f"saved. `tickclause pack use {name} {version.number}` adopts it"
    data = {"pack": name, "version": version.number, "is_current": version.is_current}
    return tell(options, data, f"Version {version.number} of the pack {name} is {state}.")
