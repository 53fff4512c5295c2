"""Every version of the user's packs, kept in the audit log.

The files in the workspace's `packs` folder are the current version, whoever wrote them. While they are broken, the
last good version stands in.
"""

import hashlib
import json
import tempfile
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pipelines.errors import InputError
from pipelines.service.identity import now, user
from pipelines.service.people import People
from rules.pack import BUILT_IN, Pack, PackError, Problem, pack_files
from storage.audit import Event
from storage.store import Content, Store

PACKS, PLAYBOOK = "packs", "playbook-"  # the first stands in place of a run's id
BY_HAND = "Changed in the packs folder."
Files = Mapping[str, str]


@dataclass
class PackVersion:
    number: int  # 0 is the pack as shipped, or none
    files: dict[str, str] = field(default_factory=dict)  # the user's own
    at: str = ""
    user: str = ""
    note: str = ""
    is_current: bool = False
    is_refused: bool = False  # it was broken when it was found in the folder


def pack_with(name: str, own: Files) -> Pack:
    built_in = pack_files(BUILT_IN / name)
    return Pack(name, built_in | dict(own), tuple(own)) if built_in else Pack.of_own(name, dict(own))


class PackBook:
    def __init__(self, store: Store, folder: Path, people: People | None = None) -> None:
        self._people = people or People(store)
        self._store, self.folder, self._guard = store, folder, threading.RLock()
        self._versions: dict[str, list[PackVersion]] = {}
        self._last_event = 0
        self._stand_ins: dict[str, tempfile.TemporaryDirectory[str]] = {}
        self.refused: dict[str, list[Problem]] = {}  # the packs whose files are broken, as last seen

    def in_use(self) -> Path:
        """The folder to load packs from. Changes that were made by hand become versions here."""
        with self._guard:
            self._notice_changes()
            good = {name: self.current(name).files for name in self.refused if self.current(name).number}
            return self.folder_with(good) if good else self.folder

    def notices(self, names: list[str]) -> list[str]:
        """For a run that used these packs."""
        return [
            f"The change to the pack {name} was refused, so its version {self.current(name).number} was used. "
            f"{self.refused[name][0]}"
            for name in names
            if name in self.refused and self.current(name).number
        ]

    def names(self) -> list[str]:
        """Of the packs that have, or have had, files of the user's."""
        return sorted({*self._versions, *self._on_disk()})

    def versions(self, name: str) -> list[PackVersion]:
        """Oldest first, as of the last `in_use`."""
        return self._versions.get(name) or [PackVersion(0, is_current=True)]

    def current(self, name: str) -> PackVersion:
        return next(version for version in self.versions(name) if version.is_current)

    def problems(self, name: str, files: Files) -> list[Problem]:
        from pipelines.service.pack_checks import problems_of  # slow to import

        return problems_of(name, files, self.folder)

    def save(self, name: str, files: Files, note: str, make_current: bool) -> PackVersion:
        with self._guard:
            self._notice_changes()  # so that what is about to be replaced is kept
            if problems := self.problems(name, files):
                raise PackError(f"The pack {name} was not changed. {problems[0]}", problems)
            if make_current:
                _refuse_to_lose(self.folder / name)
            self._log(name, files, note, make_current)
            if make_current:
                _write(self.folder / name, files)
                self.refused.pop(name, None)
            return next(version for version in self.versions(name) if version.files == files)

    def folder_with(self, packs: Mapping[str, Files]) -> Path:
        """A folder with the current packs, but these in place of their namesakes. It lasts until `close`."""
        with self._guard:
            wanted = {name: self.current(name).files or self._readable(name) for name in self.names()} | dict(packs)
            if (name := _digest(wanted)) not in self._stand_ins:
                self._stand_ins[name] = tempfile.TemporaryDirectory(prefix="tickclause-packs-")
                for pack, files in wanted.items():
                    _write(Path(self._stand_ins[name].name, pack), files)
            return Path(self._stand_ins[name].name)

    def close(self) -> None:
        for folder in self._stand_ins.values():
            folder.cleanup()
        self._stand_ins.clear()

    def _on_disk(self) -> list[str]:
        return [path.name for path in self.folder.glob("*") if path.is_dir() and not path.name.startswith(".")]

    def _readable(self, name: str) -> Files:
        try:
            return pack_files(self.folder / name)
        except PackError:
            return {}

    def _notice_changes(self) -> None:
        self._read_log()
        refused = {}
        for name in self.names():
            try:
                files = pack_files(self.folder / name)
            except PackError as error:
                refused[name] = [Problem(name, 1, str(error))]
                continue
            if files == self.current(name).files:
                continue
            if problems := self.problems(name, files):
                refused[name] = problems
            if not problems or all(version.files != files for version in self.versions(name)):
                self._log(name, files, BY_HAND, not problems, bool(problems))
        self.refused = refused

    def _log(self, name: str, files: Files, note: str, is_current: bool, is_refused: bool = False) -> None:
        facts = {"pack": name, "current": is_current, "refused": is_refused}
        attached = {"files": Content(json.dumps(files, sort_keys=True).encode()), "note": Content(note.encode())}
        self._store.record(Event(now(), user(), "pack changed", PACKS, facts), attached)
        self._read_log()

    def _read_log(self) -> None:
        for self._last_event, event in self._store.events_after(self._last_event, run=PACKS):  # noqa: B020
            data, note = self._store.contents([event.facts["content"][part] for part in ("files", "note")])
            files, name = json.loads(data), event.facts["pack"]
            versions = self._versions[name] = self.versions(name)
            version = next((known for known in versions if known.files == files), None)
            if version is None:
                versions.append(version := PackVersion(len(versions), files, event.at, event.user, note.decode()))
            version.is_refused = event.facts["refused"]
            for other in versions if event.facts["current"] else ():
                other.is_current = other is version


def _digest(packs: Mapping[str, Files]) -> str:
    return hashlib.sha256(json.dumps(packs, sort_keys=True).encode()).hexdigest()


def _refuse_to_lose(folder: Path) -> None:
    """A file that cannot be read is in no version."""
    try:
        pack_files(folder)
    except PackError as error:
        raise PackError(f"{error} Or move it out of the folder: it would be lost otherwise.") from error


def _write(folder: Path, files: Files) -> None:
    """Each file is replaced whole. Files that are not YAML are the user's business."""
    try:
        for file, text in files.items():
            folder.mkdir(parents=True, exist_ok=True)
            draft = folder / f".{file}.draft"
            draft.write_text(text, encoding="utf-8")
            draft.replace(folder / file)
        for path in [*folder.glob("*.yaml"), *folder.glob("*.yml")]:
            if path.name not in files:
                path.unlink()
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
    except OSError as error:
        raise InputError(f"{folder} cannot be written ({error.strerror}). Check the workspace's folder.") from error
