from datetime import timedelta

from PySide6.QtCore import Qt

from tests.health.clock import Clock
from tests.service.papers import invoice
from tests.service.test_health import BROKEN, DEARER, SAME
from tests.ui.desk import LEFT


def opened(desk):
    desk.window.go_to(desk.window.health)
    desk.settle()
    return desk.window.health


def read_out(card):
    return card.figure.text(), card.basis.text()


def test_an_empty_page_says_what_will_appear_and_then_that_all_is_well(desk):
    page = opened(desk)
    assert page.nothing.isVisible() and not page.cards["finished"].isVisible()
    desk.service.compare(*SAME), desk.service.extract(invoice("RE-1", 5))
    desk.press(Qt.Key.Key_F5)
    desk.qtbot.waitUntil(page.cards["finished"].isVisible)
    assert "All is well" in page.banner.headline.text() and not page.alerts.isVisible()
    assert (
        read_out(page.cards["finished"]) == ("100%", "2 of 2 runs") and read_out(page.cards["tokens"])[0] == "No data"
    )
    assert page.cards["finished"].plot.accessibleDescription().startswith("100%, 2 of 2 runs. By day")
    page.task.setFocus()
    desk.press(Qt.Key.Key_Down)
    assert page.task.currentText() == "Order comparison" and read_out(page.cards["finished"])[1] == "1 of 1 run"
    assert desk.window.minimumSizeHint().width() <= 1366 and desk.window.minimumSizeHint().height() <= 700


def test_an_alert_opens_the_runs_behind_it(desk):
    desk.service.compare(*SAME)
    failed = desk.service.compare(*BROKEN)
    page = opened(desk)
    page.periods.button(90).setFocus()
    desk.press(Qt.Key.Key_Tab), desk.press(Qt.Key.Key_Tab)
    assert "1 alert" in page.banner.headline.text() and page.alerts.buttons[0].hasFocus()
    desk.press(Qt.Key.Key_Space)
    assert [(entry.run, entry.note) for entry in page.runs.model.entries] == [(failed.id, "stopped while reading")]
    desk.press(Qt.Key.Key_Return)
    assert desk.page.isVisible() and desk.record.id == failed.id
    desk.service.delete_document("reply.xyz", "Sent in error")
    (entry,) = opened(desk).runs.model.entries
    assert "reply.xyz" not in entry.title and page.runs.list.hasFocus()


def test_a_day_is_read_out_and_listed_by_keyboard_and_mouse(desk, monkeypatch):
    clock = Clock(monkeypatch)
    clock.go_back(2)
    earlier = [desk.service.compare(*files).id for files in (DEARER, SAME)]
    clock.go_back(0)
    last = desk.service.compare(*SAME).id
    page = opened(desk)
    card = page.cards["rule_hits"]
    card.plot.setFocus()
    desk.press(Qt.Key.Key_Left)
    assert read_out(card) == ("0.5", "Mon 15 Mar: 2 runs")
    desk.press(Qt.Key.Key_Return)
    assert [(entry.run, entry.note) for entry in page.runs.model.entries] == list(
        zip(earlier, ("1 hit", "0 hits"), strict=True)
    )
    assert not desk.window.grab().isNull()
    desk.press(Qt.Key.Key_Escape)
    assert not page.runs.isVisible() and card.plot.hasFocus()

    today = clock.today.date()
    desk.qtbot.mouseClick(card.plot, LEFT, pos=card.plot.centre_of(today - timedelta(1)).toPoint())
    desk.settle()
    assert read_out(card) == ("No data", "Tue 16 Mar: no runs") and not page.runs.isVisible()
    desk.qtbot.mouseClick(card.plot, LEFT, pos=card.plot.centre_of(today).toPoint())
    desk.settle()
    assert [entry.run for entry in page.runs.model.entries] == [last]
