from PySide6.QtCore import Qt

from ui.history.deleting import DeleteForm
from ui.history.erased import ErasedDialog
from ui.memory import Memory


def test_a_document_is_chosen_shown_and_deleted(desk):
    run, reopened, history = desk.compare(), [], desk.window.history
    desk.window.context.memory.save()
    desk.window.reopen_wanted.connect(lambda *wanted: reopened.append(wanted))
    desk.window.go_to(history)
    desk.settle()
    desk.click(history.deleting.delete)
    form = desk.window.findChild(DeleteForm)
    assert not form.submit.isEnabled()
    form.documents.setCurrentIndex(form.documents.model().index(1))
    desk.qtbot.waitUntil(form.submit.isEnabled, timeout=60_000)
    assert "reply.csv" in form.preview.toPlainText().splitlines()[1]
    desk.click(form.submit)
    assert "Give a reason" in form.problem.text() and not reopened
    desk.qtbot.keyClicks(form.reason, "Not ours")
    desk.qtbot.keyClick(form.reason, Qt.Key.Key_Return)
    desk.settle()
    assert reopened == [(desk.service.workspace, "Deleted 1 document, and erased 1 run.")]
    assert Memory(desk.service.workspace).recent() == []
    desk.window.open_run(run.id, run.task)
    desk.settle()
    said = desk.dialog(ErasedDialog).words.toPlainText()
    assert "Reason: “Not ours”" in said and "still stored: order.csv" in said
    assert desk.window.pages.currentWidget() is history


def test_the_bar_renews_the_window_after_a_deletion(desk):
    desk.compare()
    with desk.qtbot.waitSignal(desk.window.reopen_wanted, timeout=60_000):
        for request in ("delete reply.csv because it is not ours", "yes"):
            desk.qtbot.keyClicks(desk.window.ask.field, request)
            desk.qtbot.keyClick(desk.window.ask.field, Qt.Key.Key_Return)
            desk.settle()
    assert [item.name for item in desk.service.stored_documents()] == ["order.csv"]
