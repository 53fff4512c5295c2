"""Which language the window and its reports speak. The choice is the user's, as it is needed before any workspace."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pipelines.errors import InputError
from pipelines.language.words import CHINESE, ENGLISH, choose, known_language, language
from pipelines.service.workspace_list import WorkspaceList

_QT_NAMES = {CHINESE: "qtbase_zh_CN"}


@dataclass(frozen=True)
class Choice:
    window: str | None = None  # or as the system
    reports: str | None = None  # or as the window

    @property
    def spoken(self) -> str:
        return self.window or next(filter(None, map(known_language, QLocale.system().uiLanguages())), ENGLISH)


@dataclass
class _Held:
    choice: Choice | None = None  # none until a program asks for a language
    translator: QTranslator | None = None


_held = _Held()


def take_language(given: str | None) -> None:
    """Before the first window. `given` comes from the command line, and holds for this start only."""
    code = known_language(given or "")
    _held.choice = Choice(code) if code else _kept()
    speak_as_chosen()


def chosen() -> Choice:
    return _held.choice or Choice(language())


def speak_as_chosen() -> None:
    """Before each window, so that none is half in one language and half in another."""
    if choice := _held.choice:
        choose(choice.spoken, choice.reports)
        _translate_qt(choice.spoken)


def change(**codes: str | None) -> None:
    """Takes fields of `Choice`. Reports follow at once, and the window when it is next built."""
    _held.choice = replace(chosen(), **codes)
    choose(language(), _held.choice.reports)


def keep(**codes: str | None) -> None:
    """For later starts. Only these fields, as the others may have come from the command line."""
    file = _file()
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.write_text(json.dumps(vars(_kept()) | codes), encoding="utf-8")
    except OSError as error:
        raise InputError(f"The language cannot be saved in {file.parent} ({error.strerror}).") from error


def _file() -> Path:
    return WorkspaceList().home / "language.json"


def _kept() -> Choice:
    try:
        kept = json.loads(_file().read_text(encoding="utf-8"))
        return Choice(*(known_language(kept.get(name) or "") for name in ("window", "reports")))
    except (OSError, ValueError, AttributeError):
        return Choice()


def _translate_qt(code: str) -> None:
    """Qt's own words: the file dialogs, and the menu of a text field."""
    if _held.translator:
        QCoreApplication.removeTranslator(_held.translator)
        _held.translator = None
    if code in _QT_NAMES:
        _held.translator = translator = QTranslator()
        if translator.load(_QT_NAMES[code], QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QCoreApplication.installTranslator(translator)
