"""A pack is a folder of YAML. A file in the user's folder of the same name replaces the built-in file."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

BUILT_IN = Path(__file__).parent / "packs"
FORMAT = 1
MOST_BYTES = 2**20
Shape = TypeVar("Shape")


class PackError(Exception):
    """A pack cannot be used. The message names the file and the cause."""


class PackData(BaseModel):
    """A misspelt key must not pass for a default."""

    model_config = ConfigDict(extra="forbid")


class About(PackData):
    format: int
    version: str
    description: str = ""


@dataclass(frozen=True)
class Pack:
    name: str
    files: dict[str, str]
    replaced: tuple[str, ...] = ()

    @classmethod
    def of_own(cls, name: str, files: dict[str, str]) -> "Pack":
        """A pack that replaces none, and need not state a version."""
        return cls(name, {"pack.yaml": f"{{format: {FORMAT}, version: '1'}}"} | files, tuple(files))

    @property
    def snapshot(self) -> bytes:
        return json.dumps({"name": self.name, "files": self.files, "replaced": self.replaced}, sort_keys=True).encode()

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.snapshot).hexdigest()

    @property
    def version(self) -> str:
        about = self.read("pack.yaml", About)
        if about.format > FORMAT:
            raise PackError(f"The pack {self.name} has format {about.format}. Use a newer Tickclause.")
        return about.version + ("+local" if self.replaced else "")

    def read(self, file: str, shape: type[Shape]) -> Shape:
        try:
            # The base loader keeps every scalar as text: "no" stays a word, and 0.1 never becomes a float.
            return TypeAdapter(shape).validate_python(yaml.load(self.files[file], yaml.CBaseLoader) or {})
        except yaml.YAMLError as error:
            where = f", line {mark.line + 1}," if (mark := getattr(error, "problem_mark", None)) else ""
            raise PackError(f"{file}{where} in the pack {self.name} is not valid YAML. Mend or delete it.") from error
        except ValidationError as error:
            first = error.errors()[0]
            place = " > ".join(map(str, first["loc"])) or "its top level"
            raise PackError(f"{file} in the pack {self.name} is wrong at {place}: {first['msg']}.") from error


def load_pack(name: str, user_packs: Path | None = None) -> Pack:
    built_in = _files(BUILT_IN / name)
    own = _files(user_packs / name) if user_packs else {}
    if unknown := sorted(own.keys() - built_in.keys()):
        raise PackError(f"The pack {name} has no use for {unknown[0]}. Name it one of {', '.join(built_in)}.")
    return Pack(name, built_in | own, tuple(own))


def load_own_pack(folder: Path, needed: str) -> Pack:
    """A user's pack that has no built-in one behind it."""
    files = _files(folder)
    if needed not in files:
        raise PackError(f"The pack {folder.name} has no {needed}. Put one in {folder}.")
    return Pack.of_own(folder.name, files)


def pack_names(prefix: str, user_packs: Path | None = None) -> list[str]:
    folders = [*BUILT_IN.glob(f"{prefix}*"), *(user_packs.glob(f"{prefix}*") if user_packs else ())]
    return sorted({folder.name for folder in folders if folder.is_dir()})


def read_file(path: Path) -> str:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise PackError(f"{path} is larger than {MOST_BYTES >> 20} MB. Shorten it.")
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise PackError(f"{path} cannot be read. Save it again as UTF-8.") from error


def _files(folder: Path) -> dict[str, str]:
    return {path.name: read_file(path) for path in sorted([*folder.glob("*.yaml"), *folder.glob("*.yml")])}
