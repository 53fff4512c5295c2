"""Where the command line gets a passphrase: the environment or a terminal. An argument would show in `ps`."""

import contextlib
import getpass
import os
import sys
from collections.abc import Iterator

from pipelines.errors import InputError

PRESENT, NEW, BACKUP = "TICKCLAUSE_PASSPHRASE", "TICKCLAUSE_NEW_PASSPHRASE", "TICKCLAUSE_BACKUP_PASSPHRASE"
_taken: dict[str, str] = {}


@contextlib.contextmanager
def taken_from_environment() -> Iterator[None]:
    """So that no worker, and no program that opens an export, inherits one."""
    found = {name: os.environ.pop(name) for name in (PRESENT, NEW, BACKUP) if name in os.environ}
    _taken.update(found)
    try:
        yield
    finally:
        os.environ.update(found)
        _taken.clear()


def given(name: str = PRESENT) -> str | None:
    return _taken.get(name) or None


def ask(need: str, name: str = PRESENT, prompt: str = "Passphrase") -> str:
    """`need` is a sentence that says what it is for."""
    if not any(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        raise InputError(f"{need} Put it in {name}, or run this on a terminal.")
    try:
        return getpass.getpass(f"{prompt}: ")
    except EOFError:
        raise InputError(need) from None


def ask_new(name: str) -> str:
    from pipelines.service.safekeeping import NO_WAY_BACK

    need = "This needs a new passphrase."
    first = ask(need, name, f"{NO_WAY_BACK}\nNew passphrase")
    if not first.strip():
        raise InputError("The passphrase is empty. Nothing was changed.")
    if ask(need, name, "The same again") != first:
        raise InputError("The two passphrases differ. Nothing was changed.")
    return first
