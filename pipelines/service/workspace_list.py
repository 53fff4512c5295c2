"""The user's workspaces by name, and the one in use. Only a deliberate choice puts a folder on this list."""

import json
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from pipelines.errors import InputError
from storage import folder as files
from storage.errors import StorageError
from storage.folder import PLAIN_CHOICES as PLAIN_CHOICES
from storage.folder import is_encrypted as is_encrypted
from storage.privacy import make_file as make_file

MAIN = "Main"  # the one that every user has
LONGEST_NAME = 80


@dataclass(frozen=True)
class Entry:
    name: str
    folder: Path

    @property
    def is_there(self) -> bool:
        """A drive may be unplugged, and an empty workspace must not appear in its place."""
        return self.name == MAIN or os.path.isdir(self.folder)  # noqa: PTH112 - pathlib raises if we may not look


class WorkspaceList:
    def __init__(self) -> None:
        home = os.environ.get("TICKCLAUSE_HOME") or platformdirs.user_data_path("tickclause", appauthor=False)
        self.home = Path(home).absolute()
        self._file = self.home / "workspaces.json"

    def entries(self) -> list[Entry]:
        return self._load()[0]

    def current(self) -> Entry:
        return self._load()[1]

    def name_of(self, folder: Path) -> str:
        try:
            entry = self.at(folder)
        except StorageError:
            entry = None
        return entry.name if entry else folder.name or str(folder)

    def require_there(self, folder: Path) -> None:
        if (entry := self.at(folder)) and not entry.is_there:
            raise StorageError(
                f"The workspace “{entry.name}” is no longer at {folder}. Connect its drive, or choose another."
            )

    def place_for(self, name: str, parent: Path | None = None) -> Path:
        """A folder for a new workspace, which does not exist yet."""
        from storage.backup import unused

        spelt = "-".join(re.findall(r"\w+", name.lower()))[:50]
        return unused((parent or self.home / "workspaces") / (spelt or "workspace"))

    def create(self, name: str, folder: Path | None = None, passphrase: str | None = None) -> Entry:
        name = " ".join(name.split())
        if not name.isprintable() or not 0 < len(name) <= LONGEST_NAME:
            raise InputError(f"Give the workspace a name of at most {LONGEST_NAME} characters, such as the client's.")
        if self._named(name):
            raise InputError(f"There is a workspace “{name}” already. Choose another name.")
        entry = Entry(name, (folder or self.place_for(name)).absolute())
        files.make(entry.folder)
        if not files.is_new(entry.folder) or self.at(entry.folder):
            raise InputError(f"{entry.folder} is a workspace already. Open it, or choose another folder.")
        from storage.database import Database  # slow to import, and the window starts from this list

        Database(entry.folder, passphrase)
        entries, current = self._load()
        self._save([*entries, entry], current)
        return entry

    def use(self, wanted: str | Path) -> Entry:
        """By its name, or by its folder, which then joins the list."""
        entry = (self._named(wanted) if isinstance(wanted, str) else None) or self.at(Path(wanted))
        entries = self.entries()
        if entry is None:
            entries.append(entry := self._found(wanted))
        self.require_there(entry.folder)
        self._save(entries, entry)
        return entry

    def forget(self, name: str) -> Entry:
        """Its files stay."""
        if (entry := self._named(name)) is None or entry.name == MAIN:
            raise InputError(f"“{name}” cannot be taken off the list." if entry else _unknown(name))
        entries, current = self._load()
        self._save([other for other in entries if other != entry], entries[0] if current == entry else current)
        return entry

    def _found(self, wanted: str | Path) -> Entry:
        folder = Path(os.path.abspath(wanted))  # noqa: PTH100 - without "..", and with its links
        if not is_workspace(folder):
            raise InputError(_unknown(wanted))
        names = (folder.name, f"{folder.name} ({folder.parent.name})", str(folder))
        return Entry(next((name for name in names if not self._named(name)), str(folder)), folder)

    def _named(self, name: str) -> Entry | None:
        return next((entry for entry in self.entries() if entry.name.casefold() == name.strip().casefold()), None)

    def at(self, folder: Path) -> Entry | None:
        return next(
            (item for item in self.entries() if os.path.realpath(item.folder) == os.path.realpath(folder)), None
        )

    def _load(self) -> tuple[list[Entry], Entry]:
        main = Entry(MAIN, self.home / "workspace")
        try:
            kept = json.loads(self._file.read_text(encoding="utf-8"))
            entries = [main, *(Entry(name, Path(folder)) for name, folder in kept["workspaces"].items())]
            return entries, next((entry for entry in entries if entry.name == kept["current"]), main)
        except (FileNotFoundError, NotADirectoryError):
            return [main], main
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            # To guess would file one client's documents with another's.
            raise StorageError(
                f"The list of workspaces in {self._file} cannot be read. Delete it, and open your workspaces again "
                "by their folders."
            ) from error

    def _save(self, entries: list[Entry], current: Entry) -> None:
        kept = {"current": current.name, "workspaces": {entry.name: str(entry.folder) for entry in entries[1:]}}
        draft = self._file.with_suffix(f".{secrets.token_hex(4)}")
        try:
            self.home.mkdir(0o700, parents=True, exist_ok=True)
            make_file(draft).write_text(json.dumps(kept, indent=1), encoding="utf-8")
            draft.replace(self._file)
        except OSError as error:
            raise StorageError(f"The list of workspaces cannot be saved in {self.home} ({error.strerror}).") from error


def is_workspace(folder: Path) -> bool:
    """Also one that has lost its history, so that it can be restored."""
    return any(os.path.lexists(folder / name) for name in (files.FILE_NAME, files.STAMP))


def _unknown(wanted: str | Path) -> str:
    return f"“{wanted}” is neither the name nor the folder of a workspace. `tickclause workspace list` shows yours."
