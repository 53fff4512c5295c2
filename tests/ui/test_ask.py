import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from app.commands.window import CONTRACT_SAMPLES
from tests.ui.desk import DEARER, LEFT, ORDER
from tests.ui.payer import invoice
from ui.ask.quote import QuoteDialog
from ui.ask.unplaced import UnplacedForm
from ui.review.contract_card import ContractText

CTRL, Key = Qt.KeyboardModifier.ControlModifier, Qt.Key


def ask(desk, words):
    desk.press(Key.Key_K, CTRL)
    desk.qtbot.keyClicks(desk.window.focusWidget(), words)
    desk.press(Key.Key_Return)
    return desk.window.ask.talk.panel


def test_an_answer_about_a_dropped_file_opens_it_at_the_words(desk):
    bar = desk.window.ask
    desk.drop(CONTRACT_SAMPLES[0])
    desk.drop(CONTRACT_SAMPLES[1], on=bar.field)
    desk.settle()
    assert "agreement-v1.docx and 1 more" in bar.seen.text() and desk.page.intake.isVisible()
    panel = ask(desk, "what is the governing law?")
    assert "England and Wales. agreement-v2.docx" in panel.said.text()
    desk.press(Key.Key_Tab)
    desk.press(Key.Key_Return)
    text = desk.dialog(QuoteDialog).findChild(ContractText)
    assert text.accessibleDescription() == "England and Wales"
    assert text.bands.at(*text.chosen[0][:2]) in dict(text.in_view())


def test_a_run_that_it_makes_opens_and_can_be_found_again(desk):
    bar = desk.window.ask
    desk.drop(desk.write("order.csv", ORDER), desk.write("<b>reply.csv", DEARER), on=bar.field)
    desk.press(Key.Key_3, CTRL)
    panel = ask(desk, "compare the two files")
    made = desk.record
    assert desk.page.isVisible() and made.outcome == "exceptions" and panel.isHidden()
    assert len(bar.files.all(bar.in_view())) == 2  # not once more as the run's copies
    desk.click(desk.result.new)
    ask(desk, "show the history")
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in panel.findChildren(QLabel))
    desk.click(panel.links[0])
    assert desk.record.id == made.id and panel.isHidden()
    desk.press(Key.Key_K, CTRL)
    for key, recalled in ((Key.Key_Up, "show"), (Key.Key_Up, "compare"), (Key.Key_Down, "show"), (Key.Key_Down, "")):
        desk.press(key)
        assert bar.field.text().partition(" ")[0] == recalled


def test_the_invoice_in_view_is_released_only_after_a_yes(payer):
    desk = payer.desk
    dear = {f"invoice{at}": invoice(number=f"INV-{at}", quantity=10 * at, price="99.00") for at in (1, 2)}
    payer.week(**dear)
    payer.choose("INV-1")
    for answer, verdict in ((1, "hold"), (0, "pay")):
        panel = ask(desk, "release this invoice because the price was agreed")
        assert [each.text() for each in panel.choices] == ["Yes", "No"] and "INV-1" in panel.said.text()
        desk.click(panel.choices[answer])
        assert payer.listed == {"INV-1": verdict, "INV-2": "hold"}
    ask(desk, "which invoices are on hold?")
    desk.click(panel.links[0])
    assert payer.invoice.number == "INV-2"


def test_escape_cancels_a_request_and_a_click_on_the_page_puts_the_reply_away(desk):
    desk.compare()
    may_go_on, bar = threading.Event(), desk.window.ask
    desk.window.context.jobs.start(lambda job: may_go_on.wait(), print, pytest.fail, in_turn=True)
    try:
        bar.talk.say("explain this result")
        desk.view.findings.list.setFocus()
        desk.qtbot.keyClick(desk.view.findings.list, Key.Key_Escape)
    finally:
        may_go_on.set()
    desk.settle()
    assert bar.talk.panel.isVisible() and bar.talk.panel.said.text() == "Cancelled."
    desk.qtbot.mouseClick(desk.window.windowHandle(), LEFT, pos=QPoint(60, 500))
    assert bar.talk.panel.isHidden()


def test_a_request_that_was_not_understood_becomes_an_example(desk):
    panel = ask(desk, "book me a flight to Rome")
    desk.click(panel.choices[-1])
    form = desk.dialog(UnplacedForm)
    desk.click(form.submit)
    assert "Choose" in form.problem.text()
    form.meaning.setCurrentIndex(form.meaning.findData("history"))
    desk.click(form.submit)
    assert "now means" in desk.message and desk.service.unplaced_requests() == []
