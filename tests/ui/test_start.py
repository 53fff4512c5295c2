import importlib.util
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QWidget
from pytestqt.qtbot import QtBot

from app.commands.window import CONTRACT_SAMPLES, SAMPLES, plain_call
from pipelines.language.words import CHINESE, speaking
from pipelines.service.service import Service
from storage import cipher
from tests.ui import make_first_words
from tests.ui.desk import DEARER, LEFT, ORDER, PATIENCE
from ui import loading
from ui.window import Window
from ui.workspace.session import Session

WHOLE_START = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from app.main import main

def watched(run=QApplication.exec):
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    print(json.dumps(sorted(sys.modules)))
    timer = QTimer(interval=20)
    timer.timeout.connect(lambda: {done} and window.close())
    timer.start()
    return run()

QApplication.exec = staticmethod(watched)
sys.exit(main())
"""


class Early:
    """A window that is in view, and whose workspace is not open yet."""

    def __init__(self, qtbot: QtBot, folder: Path) -> None:
        self.qtbot, self.workspace = qtbot, folder / "workspace"
        self.session = Session(lambda path, words: Service(path, "none", words), lambda made: Window(made, SAMPLES))
        self.window = Window(self.workspace, SAMPLES, CONTRACT_SAMPLES)
        self.window.resize(1366, 700)
        self.intake = self.window.pages.currentWidget()
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    def open(self) -> None:
        self.session.take_over(self.window, self.workspace)
        self.settle()

    def settle(self) -> None:
        self.qtbot.waitUntil(lambda: self.window.is_ready and self.window.context.jobs.is_idle, timeout=PATIENCE)

    def drop(self, path: Path, on: QWidget) -> None:
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        point = QPointF(on.mapTo(self.window, on.rect().center()))
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(point, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self.window.windowHandle(), event)


@pytest.fixture
def early(qtbot: QtBot, tmp_path: Path) -> Iterator[Early]:
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    made = Early(qtbot, tmp_path)
    yield made
    made.session.close()
    made.window.hide()
    made.window.deleteLater()


def started(done: str, *arguments: str | Path) -> set[str]:
    """The modules that were loaded when the window was shown. It closes once `done`."""
    command = [sys.executable, "-c", WHOLE_START.format(done=done), "--no-model", *arguments]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    ended = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=PATIENCE / 1000)
    assert ended.returncode == 0 and "Traceback" not in ended.stderr, ended.stderr
    return set(json.loads(ended.stdout))


def test_the_window_shows_before_anything_heavy_is_loaded_and_then_takes_its_files(tmp_path: Path) -> None:
    done = "window.is_ready and 'order.pdf' in window.compare.intake.slots[0].name.text()"
    loaded = started(done, "--workspace", tmp_path / "workspace", SAMPLES[0])
    assert "ui.window" in loaded and not loaded & {"pydantic", "sqlalchemy", "yaml", "pipelines.service.service"}


def test_a_chinese_window_reviews_a_chinese_sample_from_one_side(tmp_path: Path) -> None:
    press = "window.review.currentWidget() is window.review.intake and window.review.intake.sample.click()"
    done = f"window.is_ready and (({press}) or window.review.record)"
    started(done, "--workspace", tmp_path / "workspace", "--language", "zh")
    with closing(Service(tmp_path / "workspace", "none")) as service:
        (run,) = service.history_part("", 10, None).runs
        result = service.run(run.id).result
    assert (result["playbook"], result["stance"]["us"], result["stance"]["side"]) == ("chinese", "甲方", "buyer")


def test_a_window_that_is_closed_at_once_ends_the_program(tmp_path: Path) -> None:
    assert "ui.window" in started("True", "--workspace", tmp_path / "workspace")


def test_files_that_are_dropped_early_reach_their_sides(early: Early, tmp_path: Path) -> None:
    for name, text, side in (("reply.csv", DEARER, 1), ("order.csv", ORDER, 0)):
        (tmp_path / name).write_text(text, "utf-8")
        early.drop(tmp_path / name, early.intake.slots[side])
    assert not early.workspace.exists()
    early.open()
    assert [each.name for each in early.window.compare.record.documents] == ["order.csv", "reply.csv"]


def test_impatient_clicks_open_one_dialog_and_nothing_moves(early: Early) -> None:
    parts = (*early.intake.slots, early.window.ask, early.window.sidebar.buttons[0])
    places = [(part.mapToGlobal(part.rect().topLeft()), part.size()) for part in parts]
    for slot in (*early.intake.slots, *early.intake.slots):
        early.qtbot.mouseClick(slot.choose, LEFT)
    early.open()
    assert [each.windowTitle() for each in early.window.findChildren(QFileDialog)] == ["Choose the new version"]
    assert [(part.mapToGlobal(part.rect().topLeft()), part.size()) for part in parts] == places


def test_a_page_and_a_request_that_were_asked_for_early_come(early: Early) -> None:
    field = early.window.ask.field
    early.qtbot.mouseClick(early.window.sidebar.buttons[1], LEFT)
    field.setFocus()
    early.qtbot.keyClicks(field, "what can you do?")
    early.qtbot.keyClick(field, Qt.Key.Key_Return)
    assert field.text()
    early.open()
    assert early.window.history.isVisible() and early.window.ask.talk.panel.isVisible() and not field.text()


def test_a_click_that_is_under_way_as_the_service_comes_counts(early: Early) -> None:
    early.qtbot.mousePress(early.intake.slots[0].choose, LEFT)
    early.session.take_over(early.window, early.workspace)
    early.qtbot.waitUntil(lambda: early.session.jobs.is_idle, timeout=PATIENCE)
    early.qtbot.mouseRelease(early.intake.slots[0].choose, LEFT)
    early.settle()
    assert early.window.findChild(QFileDialog)


def test_an_encrypted_workspace_gets_its_door_over_the_window(early: Early, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(cipher, "_ROUNDS", 2)
    Service(early.workspace, "none", "one").close()
    early.session.take_over(early.window, early.workspace)
    early.qtbot.waitUntil(lambda: early.session.door is not None, timeout=PATIENCE)
    door = early.session.door
    assert door.isVisible() and door.isWindow() and not early.window.is_ready
    door.passphrase.box.setText("one")
    door.submit.click()
    early.settle()
    assert early.session.window is early.window and early.window.context.service.is_encrypted


def test_pages_that_are_built_ahead_stay_out_of_the_way(early: Early) -> None:
    early.open()
    window, size, focus = early.window, early.window.minimumSizeHint(), early.window.focusWidget()
    for step in window.preparations():
        step()
        assert window.context.jobs.is_idle and window.compare.intake.isVisible()
    assert window.pages.count() == len(window.sidebar.buttons) and window.focusWidget() is focus
    assert window.minimumSizeHint().width() <= max(size.width(), 960)
    early.qtbot.mouseClick(window.sidebar.buttons[4], LEFT)
    assert window.match.isVisible()


def test_a_step_that_fails_ends_the_loading(qtbot: QtBot, qapp: QApplication) -> None:
    taken = []
    load = loading.Loading(qapp, ["no_such_module"], [lambda: taken.append(1), lambda: 1 / 0, lambda: taken.append(2)])
    with qtbot.waitSignal(load.failed) as failure:
        load.begin()
    assert isinstance(failure.args[0], ZeroDivisionError) and taken == [1]


@pytest.mark.parametrize("arguments", [["--help"], ["--workspace"], ["--language=zh"], ["--report", "a.pdf"], ["--"]])
def test_an_unusual_call_is_left_to_typer(arguments: list[str]) -> None:
    assert plain_call(arguments) is None


def test_the_first_page_in_chinese_leaves_file_names_alone(qtbot: QtBot, tmp_path: Path) -> None:
    with speaking(CHINESE):
        qtbot.addWidget(window := Window(tmp_path, SAMPLES))
        (intake := window.pages.currentWidget()).show_state([None, None], [Path("Orders", "Total")])
    assert "将文件拖到此处" in [each.text() for each in intake.findChildren(QLabel)]
    assert intake.recent.item(0).text() == "Total   位于 Orders"


def test_the_first_words_are_the_catalogues(qapp: QApplication) -> None:
    kept = json.loads(make_first_words.FILE.read_text("utf-8"))
    assert kept == make_first_words.first_words(), "Run `python -m tests.ui.make_first_words`."


def test_every_module_that_is_loaded_ahead_exists() -> None:
    names = (*loading.FIRST_BESIDE, *loading.LATER_BESIDE, *loading.FIRST, *loading.LATER)
    assert [name for name in names if not importlib.util.find_spec(name)] == []
