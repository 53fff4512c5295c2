"""Copies the words of the window's first paint out of the translation: `python -m tests.ui.make_first_words`."""

import json
import os
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtWidgets import QApplication

from app.commands.window import SAMPLES
from pipelines.language import words
from pipelines.service.workspace_list import WorkspaceList
from ui.parts.intake import RecentFiles
from ui.window import Window

FILE = Path(words.__file__).parent / words.CHINESE / "first.json"


def first_words() -> dict[str, str]:
    found = {}

    def translated(code: str, text: str, sense: str) -> str:
        found[f"{sense}|{text}"] = words._catalogue(code).translate(text, sense)
        return found[f"{sense}|{text}"]

    with mock.patch.object(words, "_translated", translated), words.speaking(words.CHINESE):
        Window(WorkspaceList().current().folder, SAMPLES).deleteLater()
        RecentFiles().show_files([SAMPLES[0]])
    return found


if __name__ == "__main__":
    app = QApplication(["tickclause", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["TICKCLAUSE_HOME"] = home
        FILE.write_text(json.dumps(first_words(), ensure_ascii=False, indent=0, sort_keys=True) + "\n", "utf-8")
