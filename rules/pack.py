"""A pack is a folder of YAML. A file in the user's folder of the same name replaces the built-in file."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from rules.outline import KeyPath, OutlineError, outline_of

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

BUILT_IN = Path(__file__).parent / "packs"
FORMAT = 1
MOST_BYTES = 2**20
UNUSABLE = "The pack {} cannot be used"  # Health reads the name back from a stored error
Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Problem:
    file: str
    line: int  # from 1
    message: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.message}"


class PackError(Exception):
    """A pack cannot be used. The message names the first cause, and `problems` holds all whose place is known."""

    def __init__(self, message: str = "", problems: Sequence[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = list(problems)


class PackData(BaseModel):
    """A misspelt key must not pass for a default."""

    model_config = ConfigDict(extra="forbid")


class Located(PackData):
    """An item of a file's list, which can say where it stands when a later check refuses it."""

    _origin: "tuple[Pack, str, int] | None" = None

    def error(self, key: str, message: str) -> PackError:
        if self._origin is None:
            return PackError(message)
        pack, file, index = self._origin
        return pack.error([pack.problem(file, (index, key), message)])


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

    @classmethod
    def of_snapshot(cls, snapshot: bytes) -> "Pack":
        stored = json.loads(snapshot)
        return cls(stored["name"], stored["files"], tuple(stored["replaced"]))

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
            message = f"It has format {about.format}. Use a newer Tickclause."
            raise self.error([self.problem("pack.yaml", ("format",), message)])
        return about.version + ("+local" if self.replaced else "")

    def read(self, file: str, shape: type[Shape]) -> Shape:
        text = self.files[file]
        try:
            outline = outline_of(text)
            # The base loader keeps every scalar as text: "no" stays a word, and 0.1 never becomes a float.
            data = TypeAdapter(shape).validate_python(yaml.load(text, yaml.CBaseLoader) or {})
        except OutlineError as error:
            raise self.error([Problem(file, error.line, str(error))]) from error
        except yaml.YAMLError as error:
            raise self.error([_syntax(file, text, error)]) from error
        except ValidationError as error:
            # A misspelt key comes first, as it explains the key that is then missing.
            errors = sorted(error.errors(), key=lambda item: item["type"] != "extra_forbidden")
            raise self.error([Problem(file, outline.line(item["loc"]), _cause(item)) for item in errors]) from error
        for index, item in enumerate(data if isinstance(data, list) else ()):
            if isinstance(item, Located):
                item._origin = self, file, index
        return data

    def problem(self, file: str, path: KeyPath, message: str) -> Problem:
        """About a key of a file that has been read."""
        return Problem(file, outline_of(self.files[file]).line(path), message)

    def error(self, problems: Sequence[Problem]) -> PackError:
        return PackError(f"{UNUSABLE.format(self.name)}. {problems[0]}", problems)


def _syntax(file: str, text: str, error: yaml.YAMLError) -> Problem:
    if isinstance(error, yaml.reader.ReaderError):
        line, cause = text.encode()[: error.position].count(b"\n") + 1, error.reason
    else:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "")
        line = min(mark.line + 1, len(text.splitlines())) if mark else 1
    advice = "Check the indents and brackets, and put quotes around text that holds a colon or starts with a brace."
    return Problem(file, line, f"It is not valid YAML ({cause}). {advice}")


def _cause(error: "ErrorDetails") -> str:
    place = " > ".join(map(str, error["loc"])) or "its top level"
    plainer = {"extra_forbidden": "There is no such key", "missing": "This key is needed"}
    return f"It is wrong at {place}: {plainer.get(error['type'], error['msg'].removeprefix('Value error, '))}.".replace(
        "Input should", "It should"
    )


def load_pack(name: str, user_packs: Path | None = None) -> Pack:
    built_in = pack_files(BUILT_IN / name)
    own = pack_files(user_packs / name) if user_packs else {}
    if unknown := sorted(own.keys() - built_in.keys()):
        raise PackError(f"The pack {name} has no use for {unknown[0]}. Name it one of {', '.join(built_in)}.")
    return Pack(name, built_in | own, tuple(own))


def pack_with(name: str, own: Mapping[str, str]) -> Pack:
    """The built-in pack of this name, if there is one, with these files of the user's."""
    built_in = pack_files(BUILT_IN / name)
    return Pack(name, built_in | dict(own), tuple(own)) if built_in else Pack.of_own(name, dict(own))


def load_own_pack(folder: Path, needed: str) -> Pack:
    """A user's pack that has no built-in one behind it."""
    files = pack_files(folder)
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


def yaml_files(folder: Path) -> list[Path]:
    """Without hidden ones: on a shared drive or a stick, macOS puts a binary "._rules.yaml" beside "rules.yaml"."""
    return sorted(path for form in ("[!.]*.yaml", "[!.]*.yml") for path in folder.glob(form))


def pack_files(folder: Path) -> dict[str, str]:
    return {path.name: read_file(path) for path in yaml_files(folder)}
