from PySide6.QtCore import Qt

from benchmarks.speed_history import grow
from storage.store import Store
from tests.service.papers import order
from ui import history_page


def test_older_runs_load_as_the_list_is_scrolled(desk, monkeypatch):
    monkeypatch.setattr(history_page, "PAGE", 60)
    grow(Store(desk.service.workspace), 130)
    history = desk.window.history
    desk.click(desk.window.sidebar.buttons[1])
    assert (len(history.listings.runs), history._count.text()) == (60, "130 runs")
    desk.qtbot.keyClicks(history.search, "delivery")
    desk.qtbot.waitUntil(lambda: history._count.text() == "More than 60 runs found")
    desk.press(Qt.Key.Key_Return)
    for loaded in (120, 130):
        desk.press(Qt.Key.Key_End)
        desk.qtbot.waitUntil(lambda loaded=loaded: len(history.listings.runs) == loaded)
    assert (history.listings.runs, history._count.text()) == (desk.service.history(), "130 runs found")
    history.refresh()
    desk.settle()
    assert (len(history.listings.runs), history.list.currentIndex().row()) == (130, 119)


def test_only_a_correction_is_noted_as_one(desk):
    first = desk.compare()
    desk.service.recheck_orders(desk.service.correct(first.id, 1, "quantity", 0, "7").id)
    desk.click(desk.window.sidebar.buttons[1])
    notes = [desk.window.history.listings.index(row, 5).data() for row in range(3)]
    assert notes == ["checked again, fallback", "corrected, fallback", "fallback"]


def test_an_act_on_the_ledger_misses_no_model(desk):
    desk.service.match([order()])
    desk.service.set_second_person(True)
    desk.click(desk.window.sidebar.buttons[1])
    assert [desk.window.history.listings.index(row, 5).data() for row in range(2)] == ["", "fallback"]
    desk.press(Qt.Key.Key_Down)
    assert desk.window.history.list.hasFocus()
