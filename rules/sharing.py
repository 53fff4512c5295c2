"""A pack as one file, to hand to a colleague, and the differences between two versions of a pack."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError
from rapidfuzz.distance import Indel

from rules.pack import MOST_BYTES, PackError

ENDING = ".tickpack"
MOST_FILES = 20
CONTEXT_LINES = 2
_PACK_NAME, _FILE_NAME = re.compile(r"\w[\w-]{0,69}"), re.compile(r"\w[\w-]{0,59}\.ya?ml")


class PackFile(BaseModel):
    """JSON. For a built-in pack, `files` holds only those that replace the built-in ones."""

    format: int = 1
    name: str
    files: dict[str, str]


class DiffLine(NamedTuple):
    file: str
    mark: Literal["same", "removed", "added"]
    number: int  # from 1; of a removed line in the older version, else in the newer
    text: str


def parse_pack_file(data: bytes, file: str) -> PackFile:
    try:
        shared = PackFile.model_validate_json(data.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise PackError(f"{file} is not an exported pack, or is damaged. Export it again.") from error
    if shared.format > 1:
        raise PackError(f"{file} has format {shared.format}. Use a newer Tickclause.")
    if not shared.files:
        raise PackError(f"{file} holds no files. Export the pack again.")
    check_names(shared.name, shared.files)
    return shared


def check_names(name: str, files: Mapping[str, str]) -> None:
    """They become a folder and its files."""
    if not _PACK_NAME.fullmatch(name):
        raise PackError(f"“{name}” cannot name a pack. Use up to 70 letters, digits and hyphens.")
    if len(files) > MOST_FILES:
        raise PackError(f"A pack has at most {MOST_FILES} files.")
    for file, text in files.items():
        if not _FILE_NAME.fullmatch(file):
            raise PackError(f"“{file}” cannot name a pack's file. Use letters, digits and hyphens, and end with .yaml.")
        if len(text.encode(errors="replace")) > MOST_BYTES:
            raise PackError(f"{file} is larger than {MOST_BYTES >> 20} MB. Shorten it.")


def differences(old: Mapping[str, str], new: Mapping[str, str]) -> list[DiffLine]:
    """The changed lines of each file, with a few around them."""
    found = []
    for file in sorted({*old, *new}):
        lines = list(_compared(file, old.get(file, "").splitlines(), new.get(file, "").splitlines()))
        changed = (index for index, line in enumerate(lines) if line.mark != "same")
        near = {index + step for index in changed for step in range(-CONTEXT_LINES, CONTEXT_LINES + 1)}
        found += [line for index, line in enumerate(lines) if index in near]
    return found


def _compared(file: str, old: list[str], new: list[str]) -> Iterator[DiffLine]:
    numbers = {line: number for number, line in enumerate({*old, *new})}
    added: list[DiffLine] = []
    for step in Indel.opcodes([numbers[line] for line in old], [numbers[line] for line in new]):
        if step.tag == "equal":
            yield from added
            added = []
            yield from (DiffLine(file, "same", at + 1, new[at]) for at in range(step.dest_start, step.dest_end))
        else:
            yield from (DiffLine(file, "removed", at + 1, old[at]) for at in range(step.src_start, step.src_end))
            added += [DiffLine(file, "added", at + 1, new[at]) for at in range(step.dest_start, step.dest_end)]
    yield from added
