"""Replaying and reading again, on the History page."""

from PySide6.QtCore import Qt

from tests.service.quick_model import checked as checked
from tests.service.test_replay import DEARER
from ui.history.again_dialogs import QueueDialog, ReplayDialog


def test_a_run_is_replayed_and_fallback_runs_are_read_again(checked, desk):
    service, page = desk.service, desk.window.history
    left, old = service.compare(*DEARER), service.compare(*DEARER[::-1])
    desk.press(Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    desk.qtbot.waitUntil(page.replay.replay.isEnabled)
    desk.click(page.replay.replay)
    replay = desk.dialog(ReplayDialog)
    assert "The verdicts agree" in replay.words.text()
    assert replay.grid.shown[0].cells == ("Outcome", *[old.outcome.replace("_", " ")] * 2, "✓ Same")
    replay.reject()

    tool = page.fallbacks
    assert tool.words.text().startswith("2 runs were made without the model.") and not tool.read.isVisible()
    desk.click(tool.show_them)
    queue = desk.dialog(QueueDialog)
    assert queue.grid.current.id == left.id
    service.models._chosen = str(checked)
    desk.click(queue.leave)
    queue.reject()
    assert tool.read.text() == "Read it again"
    desk.click(tool.read)
    assert desk.message.startswith("1 run read again") and not tool.isVisible()
    assert service.run(page.listings.runs[0].id).rereads == old.id
