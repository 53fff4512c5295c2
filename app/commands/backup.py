"""`tickclause backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from app import passphrases
from app.options import ATTENTION, CLEAR, Options, Work, tell
from pipelines.errors import InputError


def backup(
    options: Options,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, or a folder for a dated one.")],
) -> int:
    """Save the history and your packs in one file. It is encrypted if the workspace is."""
    from app.wiring import folder_for, service_for
    from pipelines.service.workspace_list import is_workspace

    if not is_workspace(folder := folder_for(options)):  # or a mistyped folder would give a backup of nothing
        raise InputError(f"There is no workspace in {folder}, so nothing was backed up. Check the folder's name.")
    with service_for(options, has_run=False) as service:
        made = service.back_up(file)
    tell(options, {"backup": str(made.path), "encrypted": made.is_encrypted, "problem": made.problem}, made.words)
    return ATTENTION if made.problem else CLEAR


def restore(
    options: Options,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    unverified: Annotated[bool, typer.Option("--unverified", help="Even if the log in it does not verify.")] = False,
) -> int:
    """Put a backup in place of the workspace's history and packs. What it replaces is kept."""
    from app.wiring import folder_for, note_unused_report
    from pipelines.service import safekeeping
    from pipelines.service.safekeeping import BackupPassphraseError, PassphraseError, UnsoundBackupError

    note_unused_report(options)
    folder, own, backups = folder_for(options), passphrases.given(), passphrases.given(passphrases.BACKUP)
    while True:
        try:
            restored = safekeeping.restore(folder, file, own or backups, backups, unverified)
            break
        except BackupPassphraseError as error:
            if backups is not None:
                raise
            backups = passphrases.ask(str(error), passphrases.BACKUP, "Passphrase of the backup")
        except PassphraseError as error:
            if own is not None:
                raise
            own = passphrases.ask(str(error), prompt=f"Passphrase of {folder}")
        except UnsoundBackupError as error:
            raise InputError(f"{error} To restore it all the same, add --unverified.") from error
    data = {
        "workspace": str(folder),
        "records": restored.records,
        "head": restored.head,
        "replaced": restored.replaced and str(restored.replaced),
        "encrypted": bool(restored.passphrase),
        "notes": restored.notes,
    }
    return tell(options, data, safekeeping.restored_words(folder, restored))


COMMANDS: dict[str, Work] = {"backup": backup, "restore": restore}
