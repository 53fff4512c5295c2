"""`tickclause workspace`."""

from pathlib import Path
from typing import Annotated

import typer

from app import passphrases
from app.options import CLEAR, Options, Work, command_group, tell

Name = Annotated[str, typer.Argument(metavar="NAME")]


def group() -> typer.Typer:
    works: dict[str, Work] = {
        "list": list_all,
        "show": show,
        "new": new,
        "use": use,
        "forget": forget,
        "encrypt": encrypt,
        "passphrase": change_passphrase,
        "share": share,
        "unshare": unshare,
    }
    about = "Keep a workspace for each client or matter, and encrypt or share it. By itself, this lists them."
    return command_group(about, works)


def list_all(options: Options) -> int:
    """Show your workspaces, and which one is in use."""
    from app.output.terminal import grid, print_json, print_parts
    from app.wiring import folder_for
    from pipelines.service.workspace_list import Entry, WorkspaceList, is_encrypted

    known, folder = WorkspaceList(), folder_for(options)
    entries = known.entries()
    in_use = known.at(folder) or Entry(folder.name, folder)
    rows = [
        {
            "name": entry.name,
            "folder": str(entry.folder),
            "in_use": entry == in_use,
            "encrypted": is_encrypted(entry.folder),
            "missing": not entry.is_there,
        }
        for entry in dict.fromkeys([*entries, in_use])
    ]
    if options.json:
        print_json({"workspaces": rows})
    else:
        states = (", ".join(key.replace("_", " ") for key, value in row.items() if value is True) for row in rows)
        cells = ((str(row["name"]), state, str(row["folder"])) for row, state in zip(rows, states, strict=True))
        print_parts([grid(("Name", "State", "Folder"), cells)])
    return CLEAR


def show(options: Options) -> int:
    """Say where the workspace lies, who may open it, and which backups are inside it."""
    from app.wiring import service_for
    from pipelines.service.workspace_list import WorkspaceList

    with service_for(options) as service:
        name, group = WorkspaceList().name_of(service.workspace), service.shared_with()
        backups, problem = [str(path) for path in service.backups()], service.write_problem()
    data = {"name": name, "folder": str(service.workspace), "encrypted": service.is_encrypted, "shared_with": group}
    lines = [
        f"“{name}” lies in {service.workspace}.",
        "It is encrypted." if service.is_encrypted else "It is not encrypted.",
        group and f"It is shared with the group {group}.",
        problem,
        *(f"Backup: {path}" for path in backups),
    ]
    return tell(options, {**data, "write_problem": problem, "backups": backups}, "\n".join(filter(None, lines)))


def new(
    options: Options,
    name: Name,
    at: Annotated[Path | None, typer.Option("--at", metavar="DIR", help="Keep it in this folder.")] = None,
    is_encrypted: Annotated[bool, typer.Option("--encrypt", help="Encrypt it with a passphrase.")] = False,
) -> int:
    """Make a workspace, and use it from now on."""
    from pipelines.service.workspace_list import WorkspaceList

    passphrase = passphrases.given(passphrases.NEW) or passphrases.given()
    if is_encrypted and not passphrase:
        passphrase = passphrases.ask_new(passphrases.PRESENT)
    return use(options, WorkspaceList().create(name, at or options.workspace, passphrase).name)


def use(options: Options, name: Annotated[str, typer.Argument(metavar="NAME_OR_FOLDER")]) -> int:
    """Choose the workspace for the window and for later commands. A folder joins your list."""
    import os

    from app.output.plain import remark
    from pipelines.service.workspace_list import WorkspaceList, is_encrypted

    entry = WorkspaceList().use(name)
    if os.environ.get("TICKCLAUSE_WORKSPACE"):
        remark("TICKCLAUSE_WORKSPACE is set, and wins over this choice for as long as it is.")
    data = {"name": entry.name, "folder": str(entry.folder), "encrypted": is_encrypted(entry.folder)}
    state = "encrypted" if data["encrypted"] else "not encrypted"
    return tell(options, data, f"“{entry.name}” is now in use. It lies in {entry.folder}, and is {state}.")


def forget(options: Options, name: Name) -> int:
    """Take a workspace off your list. Its files stay."""
    from pipelines.service.workspace_list import WorkspaceList

    known = WorkspaceList()
    entry, in_use = known.forget(name), known.current().name
    words = f"“{entry.name}” is off the list, and its files stay in {entry.folder}. “{in_use}” is in use."
    return tell(options, {"forgotten": entry.name, "folder": str(entry.folder), "in_use": in_use}, words)


def encrypt(options: Options) -> int:
    """Encrypt the workspace. The passphrase is asked for, or taken from TICKCLAUSE_PASSPHRASE."""
    from app.wiring import folder_for, service_for
    from pipelines.service.safekeeping import NO_WAY_BACK
    from pipelines.service.workspace_list import is_workspace

    is_new = not is_workspace(folder_for(options))
    with service_for(options, has_run=False, is_encrypting=True) as service:
        if is_new and service.is_encrypted:  # it was made so just now
            notes = []
        else:
            passphrase = service.passphrase or passphrases.given(passphrases.NEW) or passphrases.given()
            notes = service.encrypt(passphrase or passphrases.ask_new(passphrases.PRESENT))
    words = " ".join([f"{service.workspace} is encrypted.", NO_WAY_BACK, *notes])
    return tell(options, {"folder": str(service.workspace), "encrypted": True, "notes": notes}, words)


def change_passphrase(options: Options) -> int:
    """Change the passphrase. The new one is asked for, or taken from TICKCLAUSE_NEW_PASSPHRASE."""
    from app.wiring import service_for
    from pipelines.service.safekeeping import OLD_BACKUPS

    with service_for(options, has_run=False, is_encrypting=True) as service:
        passphrase = passphrases.given(passphrases.NEW) or ""
        if service.is_encrypted and not passphrase:
            passphrase = passphrases.ask_new(passphrases.NEW)
        notes = service.change_passphrase(passphrase)
    words = " ".join(["The passphrase is changed.", OLD_BACKUPS, *notes])
    return tell(options, {"folder": str(service.workspace), "encrypted": True, "notes": notes}, words)


def share(options: Options, name: Annotated[str, typer.Argument(metavar="GROUP", help="Its name or number.")]) -> int:
    """Let the members of a group open the workspace. `tickclause role` says what each may do."""
    return _share(options, name)


def unshare(options: Options) -> int:
    """Close the workspace to all but its owner."""
    return _share(options, None)


def _share(options: Options, name: str | None) -> int:
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        service.share(name)
        name = service.shared_with()
    words = f"The group {name} may now open {service.workspace}, if it may enter the folders above it."
    data = {"folder": str(service.workspace), "shared_with": name}
    return tell(options, data, words if name else f"Only its owner may open {service.workspace}.")
