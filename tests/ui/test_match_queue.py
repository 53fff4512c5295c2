"""Adding files, and the list that they give."""

import threading
import zipfile
from decimal import Decimal

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QLineEdit, QWidget

from pipelines.documents.model import Box, Document
from pipelines.trade.ledger.entries import Judged
from pipelines.trade.matching.result import Matched
from tests.ui.desk import LEFT, PATIENCE
from tests.ui.payer import Payer, delivery, invoice, order
from ui.jobs import Jobs
from ui.match.queue import QueueCard
from ui.match.verdicts import overview
from ui.parts.dialogs import ChoiceDialog
from ui.parts.source_pane import SourcePane


def verdict(number, decision="pay", risk=0, currency="EUR", **more):
    facts = {"id": number, "file": "a.pdf", "document": 0, "kind": "invoice", "date": None, "supplier": "Birch Ltd"}
    figures = {"currency": currency, "total": Decimal(100), "amount_at_risk": Decimal(risk)}
    return Judged(run="r", matched=Matched(**facts | figures | more, number=number, decision=decision))


def test_the_sample_shows_each_kind_of_trouble_and_is_voided_in_one_step(payer):
    desk = payer.desk
    desk.click(payer.views.intake.sample)
    paying = {number for number, decision in payer.listed.items() if decision == "pay"}
    assert paying == {"QH-1188", "MP-60214"} and len(payer.listed) == 7
    risks = [judged.matched.amount_at_risk for judged in payer.queue.invoices.shown]
    assert risks == sorted(risks, reverse=True) and "sample" in payer.banner.notices.text()
    payer.choose("CV-20931")
    assert all(side.pages.marks for side in payer.sides)
    payer.choose("QH/001188")
    assert payer.sides[1].chooser.text().startswith("Earlier QH-1188")
    assert desk.window.width() <= 1366 and desk.window.height() <= 700
    payer.choose("QH-1188")
    desk.click(payer.card.paid)
    payer.submit()
    desk.click(payer.views.void_sample)
    assert payer.views.intake.isVisible() and {each.matched.state for each in desk.service.queue()} == {"void"}


def test_the_queue_is_there_after_a_restart_and_a_bad_file_is_listed(payer, open_desk):
    payer.week(bill=invoice(price="11.00"), broken_pdf="not a PDF")
    assert payer.listed == {"R-501": "hold"} and "1 file could not be read" in payer.banner.summary.text()
    again = Payer(open_desk())
    assert again.listed == {"R-501": "hold"} and "11.00" in again.marked[2]
    again.turn_to("Not read")
    assert [row.cells[0] for row in again.views.unread.list.shown] == ["broken.pdf"]


def test_one_click_shows_a_value_on_all_three_papers(payer):
    payer.add(order=order(), first=delivery("DN-71", 60), second=delivery("DN-72", 30), bill=invoice(quantity=95))
    payer.click_cell("billed")
    assert payer.marked == [["100"], ["60"], ["95"]]
    payer.desk.pick(payer.sides[1].chooser, "DN-72")
    payer.desk.settle()
    assert payer.marked[1] == ["30"] and payer.card.account.text() == "Unverified account"


def test_a_cancelled_match_is_resumed(payer, monkeypatch):
    desk, may_go_on = payer.desk, threading.Event()
    read = desk.service._reader.read

    def held(name, *others):
        assert name != "order.csv" or may_go_on.wait(180)
        return read(name, *others)

    monkeypatch.setattr(desk.service._reader, "read", held)
    try:
        desk.drop(payer.folder(bill=invoice(), delivery=delivery(), order=order()))
        progress, jobs = payer.banner.findChildren(QLabel), desk.window.context.jobs
        desk.qtbot.waitUntil(
            lambda: jobs.is_idle or any("3 of 3" in each.text() for each in progress), timeout=PATIENCE
        )
        desk.qtbot.mouseClick(payer.banner.cancel, LEFT)
    finally:
        may_go_on.set()
    desk.settle()
    assert payer.listed == {}
    desk.click(payer.views.resume)
    assert payer.listed == {"R-501": "pay"} and not payer.views.resume.isVisible()


def test_a_folder_on_another_page_is_asked_about_and_an_archive_is_matched(desk):
    assert "match" not in vars(desk.window)
    with zipfile.ZipFile(archive := desk.folder / "week.zip", "w") as files:
        files.writestr("order.csv", order())
    desk.drop(archive)
    desk.settle()
    assert desk.window.match.isVisible() and len(desk.service.papers()) == 1
    payer = Payer(desk)
    desk.click(desk.window.sidebar.buttons[0])
    desk.drop(payer.folder(order=order(), delivery=delivery(), bill=invoice()))
    desk.click(desk.dialog(ChoiceDialog).choices["Match invoices"])
    assert payer.page.isVisible() and payer.listed == {"R-501": "pay"} and "not counted again: 1 file" in desk.message


def test_history_opens_a_match_as_it_was(payer):
    desk, history = payer.desk, payer.desk.window.history
    payer.add(order=order(), bill=invoice())
    payer.add(delivery=delivery())
    assert payer.listed == {"R-501": "pay"}
    desk.click(desk.window.sidebar.buttons[1])
    assert history.listings.index(1, 1).data() == "Match"
    history.list.setCurrentIndex(history.listings.index(1, 0))
    desk.click(history.open)
    assert payer.listed["R-501"] != "pay" and payer.card.isVisible() and not payer.card.release.isVisible()
    desk.click(payer.views.today)
    assert payer.listed == {"R-501": "pay"} and payer.card.paid.isVisible()


def test_every_control_has_a_name_and_no_label_is_rich_text(payer):
    payer.week(bill=invoice("<b>R&D</b>-7", price="11.00"))
    for kind in (QAbstractButton, QLineEdit, QAbstractItemView):
        own = (each for each in payer.page.findChildren(kind) if each.isVisible())
        assert not [each for each in own if each.focusPolicy() != Qt.FocusPolicy.NoFocus and not each.accessibleName()]
    assert {each.textFormat() for each in payer.page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_thousands_are_filtered_and_searched_and_the_choice_stays(qtbot):
    qtbot.addWidget(card := QueueCard())
    queue = [verdict(f"N{at}", "hold" if at % 2 else "pay", at % 2 * at) for at in range(5000)]
    card.show_queue([*queue, verdict("old", "hold", state="paid")])
    assert card.current.matched.number == "N4999" and card.invoices.rowCount() == 5000
    card.step(1)
    card.choose_filter("To do")
    assert card.current.matched.number == "N4997" and card.invoices.rowCount() == 2500
    card.show_queue([each for each in queue if each.matched.number != "N4997"])
    assert card.current.matched.number == "N4995"
    card.search.setText("birch n4001")
    qtbot.waitUntil(lambda: [each.number for each in card.chosen] == ["N4001"])
    card.search.setText("nothing")
    assert card.current is None and card.chosen == []


def test_an_action_is_for_the_invoice_in_view(qtbot):
    qtbot.addWidget(card := QueueCard())
    card.show_queue([verdict("a", "hold", 2), verdict("b", "hold", 1)])
    card.list.selectionModel().setCurrentIndex(card.invoices.index(1, 0), QItemSelectionModel.SelectionFlag.NoUpdate)
    assert card.chosen == [card.current.matched] and card.current.matched.number == "b"


def test_words_that_are_on_no_page_are_shown_as_text(qtbot):
    page = {"rows": [], "pages": [(595, 842)], "boxes": [Box(0, 5, 1, 50, 50, 90, 60)]}
    jobs = Jobs(owner := QWidget())
    qtbot.addWidget(owner)
    qtbot.addWidget(pane := SourcePane(jobs))
    pane.show_document(Document(text="Total\nPayable amount\t12.50\n", **page), lambda page, scale: None)
    pane.point_at([(21, 26)], [])
    assert pane.text.isVisibleTo(pane)
    assert [mark.cursor.selectedText() for mark in pane.text.extraSelections()] == ["12.50"]
    pane.point_at([(0, 5)], [])
    assert pane.pages.isVisibleTo(pane) and pane.pages.marks
    jobs.close()


def test_currencies_are_not_added_up():
    invoices = [verdict("a", "hold", 5), verdict("b", "review", 7, "USD"), verdict("c", "hold", 9, state="void")]
    tone, headline, summary = overview([each.matched for each in invoices], 0)
    assert (tone, headline, summary) == ("bad", "!  1 to hold, 1 to review", "USD 7.00 + EUR 5.00 is at risk.")
