import threading

from PySide6.QtCore import Qt

from tests.audit.tampering import sql
from ui.history.audit_forms import AgainstForm, PackForm


def test_a_pack_is_saved_and_the_log_is_later_held_against_it(desk):
    desk.compare()
    desk.click(desk.window.sidebar.buttons[1])
    tool = desk.window.history.audit
    desk.click(tool.pack)
    form = desk.dialog(PackForm)
    form.named.setChecked(True)
    assert form.runs.isVisible() and form.runs.item(0).checkState() == Qt.CheckState.Checked
    form.runs.item(0).setCheckState(Qt.CheckState.Unchecked)
    desk.click(form.submit)
    assert "Choose from 1" in form.problem.text()
    form.runs.item(0).setCheckState(Qt.CheckState.Checked)
    desk.click(form.submit)
    desk.name_file(path := desk.folder / "pack.zip")
    assert "in the clear" in desk.message and desk.service.verify().head in desk.message
    sql(desk.service, "DELETE FROM events WHERE kind = 'exported'")
    desk.click(tool.against)
    form = desk.dialog(AgainstForm)
    desk.click(form.submit)
    assert "head hash" in form.problem.text()
    desk.click(form.choose)
    desk.name_file(path)
    desk.click(form.submit)
    assert "end was removed" in desk.message


def test_verifying_shows_progress_and_can_be_cancelled(desk, monkeypatch):
    verify, held = desk.service.verify, threading.Event()

    def slowly(against, progress, cancel):
        return verify(against, lambda *news: (progress(*news), held.wait()), cancel)

    monkeypatch.setattr(desk.service, "verify", slowly)
    desk.click(desk.window.sidebar.buttons[1])
    tool = desk.window.history.audit
    desk.qtbot.mouseClick(tool.verify, Qt.MouseButton.LeftButton)
    is_shown = tool.bar.isVisible() and not tool.verify.isVisible()
    desk.qtbot.mouseClick(tool.cancel, Qt.MouseButton.LeftButton)
    held.set()
    desk.settle()
    assert is_shown and desk.message == "Cancelled." and tool.verify.isVisible()
