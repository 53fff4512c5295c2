"""Every version of the user's packs, kept in the audit log.

The files in the workspace's `packs` folder are the current version, whoever wrote them. While they are broken, the
last good version stands in. In a workspace with roles, the last that an admin made current stands in for any edit.
"""

import contextlib
import hashlib
import json
import tempfile
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pipelines.chain.phrases import PACK_REFUSED
from pipelines.errors import InputError
from pipelines.service.identity import now, user
from pipelines.service.pack_folder import being_saved, note_saving, write_files
from pipelines.service.people import CHANGING_PACKS, People
from rules.pack import PackError, Problem, pack_files
from rules.pack import pack_with as pack_with
from storage.audit import Event
from storage.errors import StorageError
from storage.lock import locked
from storage.store import Content, Store

PACKS, PLAYBOOK = "packs", "playbook-"  # the first stands in place of a run's id
CHANGED = "pack changed"
BY_HAND = "Changed in the packs folder."
FOUND = "Found in the packs folder. Who edited it is not known."
WAIT_SECONDS = 10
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


class _Seen(NamedTuple):
    files: Files | None  # None if one cannot be read
    problems: list[Problem]


class PackBook:
    def __init__(self, store: Store, folder: Path, people: People | None = None) -> None:
        self._people = people or People(store)
        self._store, self.folder, self._guard = store, folder, threading.RLock()
        self._versions: dict[str, list[PackVersion]] = {}
        self._last_event = 0
        self._stand_ins: dict[str, tempfile.TemporaryDirectory[str]] = {}
        self.refused: dict[str, list[Problem]] = {}  # the packs whose files are broken, as last seen
        self.unadopted: dict[str, int | None] = {}  # those whose edits wait for an admin, and the version of each
        self._unwritten: list[str] = []  # those whose last save did not reach the folder
        self._is_guarded = False  # there are roles, and the folder is not as the log says
        self._people.before_first_grant = self.in_use  # until then, an edit is the user's to make

    def in_use(self) -> Path:
        """The folder to load packs from. Changes that were made by hand become versions here."""
        with self._guard:
            self._notice_changes()
            has_stand_in = any(self.current(name).number for name in self.refused)
            return self.folder_with({}) if has_stand_in or self._is_guarded or self._unwritten else self.folder

    def notices(self, names: list[str]) -> list[str]:
        """For a run that used these packs."""
        return [
            f"{PACK_REFUSED.format(name)}, so its version {self.current(name).number} was used. {self.refused[name][0]}"
            for name in names
            if name in self.refused and (self.current(name).number or self._is_guarded)
        ] + [
            f"The pack {name} was edited in the packs folder. Its version {self.current(name).number} was used, "
            "since no admin has adopted the edit."
            for name in names
            if name in self.unadopted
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
        self._people.require(*CHANGING_PACKS)
        with self._guard, self._alone():
            self._take_in()  # so that what is about to be replaced is kept
            if problems := self.problems(name, files):
                raise PackError(f"The pack {name} was not changed. {problems[0]}", problems)
            if make_current:
                _refuse_to_lose(self.folder / name)
                note_saving(self.folder / name)
            self._log(name, files, note, make_current)
            if make_current:
                with contextlib.suppress(InputError):  # it is current all the same, and is written when it can be
                    write_files(self.folder / name, files)
                self.refused.pop(name, None)
                self.unadopted.pop(name, None)
            return next(version for version in self.versions(name) if version.files == files)

    def folder_with(self, packs: Mapping[str, Files]) -> Path:
        """A folder with the current packs, but these in place of their namesakes. It lasts until `close`."""
        with self._guard:
            wanted = {name: self.current(name).files or self._readable(name) for name in self.names()} | dict(packs)
            if (name := _digest(wanted)) not in self._stand_ins:
                self._stand_ins[name] = tempfile.TemporaryDirectory(prefix="tickclause-packs-")
                for pack, files in wanted.items():
                    write_files(Path(self._stand_ins[name].name, pack), files)
            return Path(self._stand_ins[name].name)

    def close(self) -> None:
        """Also forgets the versions: a deletion may have taken an example out of some."""
        with self._guard:
            for folder in self._stand_ins.values():
                folder.cleanup()
            self._stand_ins, self._versions, self._last_event = {}, {}, 0

    def _on_disk(self) -> list[str]:
        return [path.name for path in self.folder.glob("*") if path.is_dir() and not path.name.startswith(".")]

    def _readable(self, name: str) -> Files:
        try:
            return {} if self._is_guarded or name in self._unwritten else pack_files(self.folder / name)
        except PackError:
            return {}

    def _notice_changes(self) -> None:
        """Logs what differs from the current versions, where the workspace can be written."""
        self._read_log()
        found = self._look()
        self._is_guarded = bool(found) and bool(self._people.staff().roles)
        if being_saved(self.folder) or any(self._is_news(name, seen, self._is_guarded) for name, seen in found.items()):
            with contextlib.suppress(StorageError, InputError), self._alone():
                self._take_in()
                found = self._look()
        self._unwritten = being_saved(self.folder)
        found = {name: seen for name, seen in found.items() if name not in self._unwritten}
        self.refused = {name: seen.problems for name, seen in found.items() if seen.problems}
        edits = {name: self._version_with(name, seen.files) for name, seen in found.items() if not seen.problems}
        self.unadopted = {name: edit.number if edit else None for name, edit in edits.items() if self._is_guarded}

    def _look(self) -> dict[str, _Seen]:
        """The packs whose folders are not as their current versions, or are being saved."""
        found, unwritten = {}, being_saved(self.folder)
        for name in {*self.names(), *unwritten}:
            try:
                files = pack_files(self.folder / name)
            except PackError as error:
                found[name] = _Seen(None, [Problem(name, 1, str(error))])
                continue
            if name in unwritten or files != self.current(name).files:
                found[name] = _Seen(files, self._problems_seen(name, files))
        return dict(sorted(found.items()))

    def _problems_seen(self, name: str, files: Files) -> list[Problem]:
        """An edit may lie in the folder for weeks, and checking a pack is slow."""
        known = self._version_with(name, files)
        return [] if known and not known.is_refused else self.problems(name, files)

    def _is_news(self, name: str, seen: _Seen, has_roles: bool) -> bool:
        """It is in no version yet, or is to become the current one."""
        is_new = self._version_with(name, seen.files) is None
        return seen.files is not None and (is_new or not (seen.problems or has_roles))

    def _take_in(self) -> None:
        """Under the lock, where no save is under way."""
        self._read_log()
        has_roles, unwritten = bool(self._people.staff().roles), being_saved(self.folder)
        for name, (files, problems) in self._look().items():
            if files is None:
                continue
            if name in unwritten:  # a save was cut short. A file that is in no version has been edited since.
                texts = {item for version in self.versions(name) for item in version.files.items()}
                if not texts.issuperset(files.items()):
                    self._log(name, files, BY_HAND, False, bool(problems))
                write_files(self.folder / name, self.current(name).files)
            elif self._is_news(name, _Seen(files, problems), has_roles):
                self._log(name, files, FOUND if has_roles else BY_HAND, not (problems or has_roles), bool(problems))

    @contextlib.contextmanager
    def _alone(self) -> Iterator[None]:
        """Or another Tickclause would take a half-written pack for an edit."""
        with locked(self.folder.with_name("packs.lock"), WAIT_SECONDS) as is_ours:
            if not is_ours:
                raise InputError("Another Tickclause is saving a pack in this workspace. Try again in a moment.")
            yield

    def _version_with(self, name: str, files: Files | None) -> PackVersion | None:
        return next((version for version in self.versions(name) if version.files == files), None)

    def _log(self, name: str, files: Files, note: str, is_current: bool, is_refused: bool = False) -> None:
        facts = {"pack": name, "current": is_current, "refused": is_refused}
        attached = {"files": Content(json.dumps(files, sort_keys=True).encode()), "note": Content(note.encode())}
        self._store.record(Event(now(), user(), CHANGED, PACKS, facts), attached)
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
