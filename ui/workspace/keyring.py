"""Hands a passphrase that was just typed to the next opening of its workspace, so that it is not asked for twice."""

from pathlib import Path

_typed: dict[Path, str | None] = {}


def hand_on(folder: Path, passphrase: str | None) -> None:
    _typed[folder] = passphrase


def take(folder: Path) -> str | None:
    return _typed.pop(folder, None)
