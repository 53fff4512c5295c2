"""Saves an export so that a file of that name is replaced only once the new one is whole."""

import contextlib
import hashlib
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from pipelines.errors import InputError


def check_name(path: Path, endings: Collection[str], kind: str) -> None:
    """Raises if no such file can be written under this name. `kind` is what people call it."""
    if path.suffix.lower() not in endings:
        *others, last = endings
        choices = f"{', '.join(others)} or {last}" if others else last
        raise InputError(f"“{path.name}” names no kind of {kind}. End the name with {choices}.")
    try:
        if not path.parent.is_dir():
            raise InputError(f"The folder {path.parent} does not exist. Make it, or save the {kind} elsewhere.")
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give the {kind} another name.")
    except OSError as error:
        raise _unsaved(path, kind, error) from error


@contextlib.contextmanager
def draft_of(path: Path, kind: str, inputs: Collection[str]) -> Iterator[Path]:
    """Gives a file to write. `inputs` are the hashes of the documents that must never be replaced."""
    if file_hash(path) in inputs:
        raise InputError(f"{path} is one of the compared documents. Give the {kind} another name.")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".report-") as folder:
            draft = Path(folder) / f"draft{path.suffix.lower()}"
            yield draft
            draft.replace(path)
    except OSError as error:
        raise _unsaved(path, kind, error) from error


def file_hash(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None
    except OSError:
        return None


def _unsaved(path: Path, kind: str, error: OSError) -> InputError:
    return InputError(
        f"The {kind} cannot be saved as {path}: {error.strerror or error}. "
        "Close the file if it is open, or save it elsewhere."
    )
