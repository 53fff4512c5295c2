"""Finds task packs: the built-in ones, those in the workspace, and any folder. Nothing is kept between calls."""

import re
from pathlib import Path

from pipelines.errors import InputError
from rules.pack import BUILT_IN, Pack, load_own_pack, pack_files, pack_names, pack_with

TASK_FILE = "task.yaml"


def task_names(user_packs: Path) -> list[str]:
    """A folder that lacks its task.yaml is listed too, so that the user learns why it does not work."""
    return [name for name in pack_names("", user_packs) if not is_reserved(name) and not name.startswith(".")]


def is_reserved(name: str) -> bool:
    is_other_kind = (BUILT_IN / name).is_dir() and not (BUILT_IN / name / TASK_FILE).exists()
    return is_other_kind or name.startswith("playbook-")


def find_task(given: str, user_packs: Path) -> Pack:
    """By its name, its folder, or the task.yaml in that folder."""
    names = task_names(user_packs)
    if given in names:
        if not (BUILT_IN / given).is_dir():
            return load_own_pack(user_packs / given, TASK_FILE)
        return pack_with(given, pack_files(user_packs / given))
    folder = Path(given).parent if Path(given).name == TASK_FILE else Path(given)
    try:
        is_there = bool(given) and folder.is_dir()
    except OSError:  # a name that is too long
        is_there = False
    if not is_there:
        raise InputError(f"There is no task pack “{given}”. Choose among {', '.join(names)}, or give a pack's folder.")
    return load_own_pack(folder.resolve(), TASK_FILE)


def copy_task(pack: Pack, name: str, user_packs: Path) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,59}", name):
        raise InputError("A pack's name holds up to 60 letters, digits and hyphens. Choose another.")
    folder = user_packs / name
    if folder.exists() or is_reserved(name):
        raise InputError(f"The name {name} is taken. Choose another.")
    try:
        folder.mkdir(parents=True)
        for file, text in pack.files.items():
            (folder / file).write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder} cannot be written ({error.strerror}). Check the workspace's folder.") from error
    return folder
