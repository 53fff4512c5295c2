"""Writes a pack's files into the packs folder, in such a way that a kill at any moment can be put right."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipelines.errors import InputError
from rules.pack import yaml_files

_SAVING = ".saving"


def note_saving(folder: Path) -> None:
    """Until `write_files` has finished, the log says what the pack is, and its folder does not."""
    with _writing(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        _note(folder).touch()


def being_saved(packs: Path) -> list[str]:
    return [path.name[1:].removesuffix(_SAVING) for path in packs.glob(f".?*{_SAVING}")]


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    """Each file is replaced whole. Files that are not YAML are the user's business."""
    with _writing(folder):
        for file, text in files.items():
            folder.mkdir(parents=True, exist_ok=True)
            with (draft := folder / f".{file}.draft").open("w", encoding="utf-8") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(folder / file)
        for path in [*yaml_files(folder), *folder.glob(".*.draft")]:
            if path.name not in files:
                path.unlink()
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
        _note(folder).unlink(missing_ok=True)


def _note(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}{_SAVING}")


@contextlib.contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{folder} cannot be written ({error.strerror}). Check the workspace's folder.") from error
