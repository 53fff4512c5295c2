"""What the window remembers between starts: layout, sizes, choices and recent files."""

import contextlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter

from pipelines.service.workspace_list import PLAIN_CHOICES, is_encrypted, make_file

MOST_RECENT = 8


class Memory:
    """A value that is missing or damaged reads as its default.

    The file is not encrypted. So in an encrypted workspace it gets the layout only, and names last until closing.
    """

    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._unsaved: dict[str, str] = {}
        with contextlib.suppress(OSError):  # a workspace that cannot be written remembers nothing
            make_file(workspace / "window.ini")
        self._settings = QSettings(str(workspace / "window.ini"), QSettings.Format.IniFormat)

    def text(self, name: str, default: str = "") -> str:
        value = self._unsaved.get(name, self._settings.value(name))
        return value if isinstance(value, str) else default

    def state(self, name: str) -> QByteArray:
        value = self._settings.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep(self, name: str, value: str | QByteArray) -> None:
        if (
            isinstance(value, str)
            and not re.fullmatch(f"(.*/)?{PLAIN_CHOICES}", name)
            and is_encrypted(self._workspace)
        ):
            self._unsaved[name] = value
        elif value != self._settings.value(name):  # Qt would wait for the disk, even to write the same again
            self._settings.setValue(name, value)

    def follow(self, name: str, splitter: QSplitter) -> None:
        """Put a splitter where the user left it, and note every move."""
        splitter.restoreState(self.state(name))
        splitter.splitterMoved.connect(lambda: self.keep(name, splitter.saveState()))

    def recent(self) -> list[Path]:
        self._settings.sync()  # a deletion in another program empties the list
        try:
            return [Path(name) for name in json.loads(self.text("recent", "[]"))]
        except (ValueError, TypeError):
            return []

    def add_recent(self, paths: Sequence[Path]) -> None:
        names = dict.fromkeys(str(path.absolute()) for path in (*paths, *self.recent()))
        self.keep("recent", json.dumps(list(names)[:MOST_RECENT]))

    def save(self) -> None:
        self._settings.sync()
