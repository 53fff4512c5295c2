from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMenu, QPushButton
from pytestqt.qtbot import QtBot

from app.commands.window import SAMPLES
from pipelines.service.safekeeping import restore
from pipelines.service.service import Service
from pipelines.service.workspace_list import WorkspaceList
from storage import cipher, folder
from storage.errors import read_only
from tests.service.office import REVIEWER, log_in, set_roles
from tests.ui.desk import PATIENCE
from ui.parts.dialogs import ChoiceDialog, Form
from ui.window import Window
from ui.workspace.forms import NewWorkspaceForm, RestoreForm
from ui.workspace.session import Session
from ui.workspace.switcher import Switcher

Dialog = TypeVar("Dialog", bound=QDialog)


class Sitting:
    def __init__(self, qtbot: QtBot) -> None:
        self.qtbot = qtbot
        self.session = Session(lambda path, words: Service(path, "none", words), lambda made: Window(made, SAMPLES))

    @property
    def window(self) -> Window:
        assert self.session.window
        return self.session.window

    @property
    def message(self) -> str:
        return self.window.context.messages.sentence.text()

    def dialog(self, kind: type[Dialog]) -> Dialog:
        return next(each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible())

    def pick(self, words: str) -> None:
        menu = self.window.findChild(Switcher).button.menu()
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if words in action.text()).trigger()

    def renew(self, press: QPushButton) -> None:
        before = self.session.window
        press.click()
        self.qtbot.waitUntil(lambda: self.session.window not in (before, None), timeout=PATIENCE)


@pytest.fixture
def sitting(qtbot: QtBot, monkeypatch: pytest.MonkeyPatch) -> Iterator[Sitting]:
    monkeypatch.setattr(cipher, "_ROUNDS", 2)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    made = Sitting(qtbot)
    yield made
    with qtbot.waitSignal(made.session.ended):
        made.window.close()
    made.session.close()


def fill(dialog: QDialog, *texts: str) -> None:
    for box, text in zip((box for box in dialog.findChildren(QLineEdit) if box.isVisible()), texts, strict=True):
        box.setText(text)


def test_encrypting_and_restoring_ask_for_the_passphrase_once(sitting: Sitting, tmp_path: Path) -> None:
    sitting.session.start(tmp_path / "acme")
    card = sitting.window.settings.workspace
    card.back_up_to(tmp_path / "copy")
    sitting.qtbot.waitUntil(lambda: "backed up" in card.news.text(), timeout=PATIENCE)
    card.encrypt.click()
    sitting.qtbot.waitUntil(lambda: bool(card.findChildren(Form)), timeout=PATIENCE)
    fill(form := sitting.dialog(Form), "one", "eno")
    form.submit.click()
    assert "differ" in form.problem.text()
    fill(form, "one", "one")
    sitting.renew(form.submit)
    assert sitting.window.findChild(Switcher).button.accessibleName() == "Workspace: acme, encrypted"
    sitting.window.settings.workspace.restore_from(tmp_path / "copy")
    sitting.renew(sitting.dialog(RestoreForm).submit)
    assert "restored" in sitting.message and sitting.window.context.service.is_encrypted
    assert len(WorkspaceList().entries()) == 1


def test_leaving_asks_about_running_work_and_is_remembered(sitting: Sitting, tmp_path: Path) -> None:
    Service(tmp_path / "acme", "none", "one").close()
    sitting.session.start(tmp_path / "acme")
    door = sitting.session.door
    fill(door, "eno")
    door.submit.click()
    sitting.qtbot.waitUntil(lambda: "not its passphrase" in door.problem.text(), timeout=PATIENCE)
    fill(door, "one")
    sitting.renew(door.submit)
    sitting.pick("New workspace")
    (form := sitting.dialog(NewWorkspaceForm)).encrypt.setChecked(True)
    fill(form, "Birch & Co", "two", "two")
    job = sitting.window.context.jobs.start(lambda job: job.cancel.wait(), print, print, in_turn=True)
    form.submit.click()
    sitting.qtbot.waitUntil(lambda: bool(sitting.window.findChildren(ChoiceDialog)), timeout=PATIENCE)
    assert not job.cancel.is_set()
    sitting.renew(*sitting.dialog(ChoiceDialog).choices.values())
    assert job.cancel.is_set() and sitting.window.context.service.passphrase == "two"
    assert sitting.window.windowTitle().startswith("Birch & Co") and WorkspaceList().current().name == "Birch & Co"


def test_a_damaged_workspace_is_restored_at_the_door(sitting: Sitting, tmp_path: Path) -> None:
    service = Service(tmp_path / "acme", "none", "one")
    copy = service.back_up(tmp_path).path
    service.close()
    (tmp_path / "acme" / folder.FILE_NAME).write_bytes(b"ruin")
    sitting.session.start(tmp_path / "acme")
    assert "is damaged" in sitting.session.door.about.text()
    sitting.session.door.restore_from(copy)
    (form := sitting.dialog(RestoreForm)).submit.click()
    sitting.qtbot.waitUntil(form.problem.isVisible, timeout=PATIENCE)
    fill(form, "one")
    sitting.renew(form.submit)
    assert "What it replaced is kept" in sitting.message


def test_a_window_follows_a_restore_made_elsewhere(sitting: Sitting, tmp_path: Path) -> None:
    sitting.session.start(tmp_path / "acme")
    before = sitting.window
    restore(tmp_path / "acme", before.context.service.back_up(tmp_path).path)
    before.settings.people.refresh()
    sitting.qtbot.waitUntil(lambda: sitting.session.window not in (before, None), timeout=PATIENCE)
    assert "elsewhere" in sitting.message and sitting.window.context.service.write_problem() is None


def test_a_reviewer_is_refused_before_the_form_and_may_tidy_the_list(
    sitting: Sitting, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    closed = WorkspaceList().create("Closed matter")
    sitting.session.start(tmp_path / "acme")
    set_roles(sitting.window.context.service, monkeypatch)
    log_in(monkeypatch, REVIEWER)
    card = sitting.window.settings.workspace
    card.encrypt.click()
    sitting.qtbot.waitUntil(lambda: "takes the admin role" in card.news.text(), timeout=PATIENCE)
    assert not card.findChildren(Form)
    menu = sitting.window.findChild(Switcher).button.menu()
    menu.aboutToShow.emit()
    (offered,) = menu.findChild(QMenu).actions()
    offered.trigger()
    assert closed not in WorkspaceList().entries() and closed.folder.is_dir()


def test_the_window_says_that_it_cannot_write(
    sitting: Sitting, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    Service(tmp_path, "none").close()
    monkeypatch.setattr(folder, "write_refusal", read_only)
    sitting.session.start(tmp_path)
    assert "cannot be written" in sitting.message and sitting.window.findChild(Switcher).state.isVisible()
