import threading
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from pipelines.contracts.review.result import DISCLAIMER
from tests.ui.desk import LEFT, PATIENCE
from tests.ui.reviewer import CONTRACT, CONTROL, PAYING
from ui.review.forms import ClauseForm, DecisionForm, NoteForm, WhyDialog, WordingForm

Key = Qt.Key


def word_text(path):
    with zipfile.ZipFile(path) as package:
        return "".join(package.read(name).decode() for name in package.namelist() if name.endswith(".xml"))


def test_the_sample_shows_departures_a_missing_clause_and_a_slip(reviewer):
    reviewer.desk.click(reviewer.page.intake.sample)
    assert {"departs", "not found", "drafting", "complies"} <= {item.group for item in reviewer.view.run.items}
    assert "Last day to stop the renewal" in reviewer.result.banner.summary.text()
    assert reviewer.result.menus.party.text().startswith("We act for: Customer")
    assert reviewer.findings.current.evidence[0].quote in reviewer.highlighted
    disclaimer = reviewer.view.contract.disclaimer
    assert disclaimer.isVisible() and disclaimer.text() == DISCLAIMER
    assert reviewer.desk.window.minimumSizeHint().width() <= 1366


def test_the_party_is_asked_for_and_decides_the_verdicts(reviewer):
    reviewer.open(party=None)
    first = reviewer.record
    assert all(item.verdict.status == "passed" for item in reviewer.view.run.items if item.group == "complies")
    reviewer.desk.click(next(each for each in reviewer.result.question.answers if "Customer" in each.text()))
    assert not reviewer.result.question.isVisible()
    assert reviewer.record.parent == first.id and reviewer.review.stance.us == "Customer"
    payment = reviewer.choose_payment()
    assert "7 days" in reviewer.highlighted
    reviewer.desk.pick(reviewer.result.menus.party, "Alder && Co")
    reviewer.desk.settle()
    assert reviewer.review.stance.us == "Supplier" and payment.id not in reviewer.findings.list.ids


def test_a_side_that_cannot_be_worked_out_is_asked_for(reviewer):
    question = reviewer.result.question
    preamble = CONTRACT[: CONTRACT.index("1. Services")].replace("Supplier", "Alder").replace("Customer", "Birch")
    reviewer.open(f"{preamble}1. This Agreement is governed by the laws of England and Wales.", "Birch")
    assert question.isVisible() and question.words.text() == "Which side is Birch on?"
    reviewer.desk.click(question.answers[0])
    assert reviewer.review.stance.side == reviewer.review.sides[0] and not question.isVisible()
    reviewer.desk.pick(reviewer.result.menus.side, reviewer.review.sides[1].capitalize())
    reviewer.desk.settle()
    assert reviewer.review.stance.side == reviewer.review.sides[1]


def test_terms_that_conflict_show_both_readings_and_both_passages(reviewer):
    reviewer.open(CONTRACT.replace(PAYING, f"{PAYING}\n\n2.2 {PAYING.replace('7', '45')}"))
    reviewer.terms.list.choose("payment_days")
    said, onward = reviewer.said(reviewer.terms.list, "payment_days"), reviewer.view.contract.onward
    assert "Unknown" in said and "7 days (clause 2.1" in said and "45 days (clause 2.2" in said
    reviewer.desk.click(onward)
    assert onward.text().startswith("Passage 2 of 2") and "45 days" in reviewer.highlighted


def test_a_click_on_underlined_words_chooses_their_finding(reviewer):
    reviewer.open()
    point = reviewer.point_of("19")
    reviewer.desk.qtbot.mouseClick(reviewer.text.viewport(), LEFT, pos=point)
    assert reviewer.said(reviewer.findings.list, reviewer.findings.list.current).startswith("Drafting\n")
    assert "19" in reviewer.highlighted and reviewer.point_of("19") == point


def test_a_decision_needs_a_reason_and_is_there_when_the_run_is_reopened(reviewer):
    desk = reviewer.desk
    reviewer.open()
    item = reviewer.choose_payment()
    desk.press(Key.Key_A)
    form = desk.dialog(DecisionForm)
    desk.click(form.submit)
    assert "reason" in form.problem.text() and not reviewer.kept()
    form.reason.setText("Agreed by <i>finance</i>")
    desk.click(form.submit)
    assert reviewer.kept() == [(item.id, "accepted", "Agreed by <i>finance</i>")]
    desk.click(reviewer.result.new)
    desk.click(desk.window.sidebar.buttons[1])
    desk.click(desk.window.history.open)
    assert reviewer.page.isVisible()
    assert "Accepted as is: Agreed by <i>finance</i>" in reviewer.said(reviewer.findings.list, item.id)
    reviewer.choose_payment()
    desk.click(reviewer.findings.buttons["reopen"])
    assert reviewer.kept()[-1] == (item.id, "open", "")


def test_edited_wording_goes_to_the_other_side_and_the_note_does_not(reviewer):
    desk = reviewer.desk
    reviewer.open()
    reviewer.choose_payment()
    desk.click(reviewer.findings.buttons["propose"])
    form = desk.dialog(WordingForm)
    form.wording.setPlainText(PAYING.replace("7", "52"))
    form.comment.setPlainText("Our accounts close late.")
    assert "within 7 52 days" in form.marked.toPlainText()
    desk.click(form.submit)
    desk.click(reviewer.findings.buttons["note"])
    form = desk.dialog(NoteForm)
    form.note.setText("Settle for forty")
    desk.click(form.submit)
    desk.pick(reviewer.result.export, "For the other side: the contract in tracked changes, with your wording")
    desk.name_file(desk.folder / "markup.docx")
    assert "for the other side" in desk.message
    sent = word_text(desk.folder / "markup.docx")
    assert ">52" in sent and "Our accounts close late." in sent and "Settle for forty" not in sent
    desk.pick(reviewer.result.export, "Internal: the issues list in Word")
    desk.name_file(desk.folder / "issues.docx")
    assert "It is internal" in desk.message and "Settle for forty" in word_text(desk.folder / "issues.docx")


def test_why_gives_the_reason_the_positions_and_the_working(reviewer):
    reviewer.open()
    item = reviewer.choose_payment()
    reviewer.desk.press(Key.Key_W)
    dialog = reviewer.desk.dialog(WhyDialog)
    for words in (item.verdict.reason, *item.verdict.positions.values(), item.working):
        assert words in dialog.text.toPlainText()
    reviewer.desk.click(dialog.trace)
    assert not reviewer.view.steps.is_folded


def test_a_term_is_corrected_where_it_stands(reviewer):
    desk, terms = reviewer.desk, reviewer.terms
    reviewer.open()
    before, item = reviewer.record, reviewer.choose_payment()
    terms.list.choose("payment_days")
    assert "7 days" in reviewer.highlighted
    desk.press(Key.Key_F2)
    desk.qtbot.keyClicks(terms.field, "soon")
    desk.press(Key.Key_Return)
    assert "“soon”" in terms.hint.text() and terms.field.isVisible() and reviewer.record.id == before.id
    terms.field.setText("60 days")
    desk.press(Key.Key_Return)
    assert reviewer.record.parent == before.id and terms.list.current == "payment_days"
    assert "60 days\n✎ Corrected from: 7 days" in reviewer.said(terms.list, "payment_days")
    assert not terms.field.isVisible() and item.id not in reviewer.findings.list.ids


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_missed_passage_is_marked(reviewer, by_mouse):
    desk, card = reviewer.desk, reviewer.view.contract
    reviewer.open()
    if by_mouse:
        first, last = (reviewer.point_of(words) for words in ("The greenhouse", " on Sundays"))
        desk.qtbot.mouseClick(reviewer.text.viewport(), LEFT, pos=first)
        desk.qtbot.mouseClick(reviewer.text.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, last)
    else:
        desk.press(Key.Key_F, CONTROL)
        desk.qtbot.keyClicks(card.search.field, "greenhouse")
        desk.press(Key.Key_Return)
        assert card.search.count.text() == "1 of 1"
    desk.press(Key.Key_L, CONTROL)
    form = desk.dialog(ClauseForm)
    desk.qtbot.keyClicks(form.field, "insurance")
    desk.click(form.submit)
    (marked,) = [clause for clause in reviewer.review.clauses if clause.is_marked]
    assert marked.type == "insurance"
    assert marked.evidence.quote == "The greenhouse <b>stays</b> locked" + ("" if by_mouse else " on Sundays.")


def test_findings_show_before_the_model_has_read_and_stay_put(reviewer, monkeypatch):
    desk, models, may_go_on = reviewer.desk, reviewer.desk.service.models, threading.Event()
    at_hand = models.at_hand
    monkeypatch.setattr(models, "at_hand", lambda *given: may_go_on.wait(180) and at_hand(*given))
    try:
        desk.qtbot.mouseClick(reviewer.page.intake.sample, LEFT)
        desk.qtbot.waitUntil(lambda: reviewer.view.run is not None, timeout=PATIENCE)
        rows = reviewer.findings.list
        rows.choose(rows.ids[-1])
        reviewer.text.scroll_by(-90)
        place = (rows.current, rows.visualRect(rows.currentIndex()).top(), reviewer.text.top, reviewer.highlighted)
        assert not reviewer.result.export.isEnabled() and not reviewer.findings.buttons["dismiss"].isEnabled()
    finally:
        may_go_on.set()
    desk.settle()
    assert place == (rows.current, rows.visualRect(rows.currentIndex()).top(), reviewer.text.top, reviewer.highlighted)
    assert reviewer.result.export.isEnabled() and reviewer.findings.buttons["dismiss"].isEnabled()


def test_pasted_chinese_is_reviewed(reviewer):
    text = "服务合同\n\n甲方：青松科技有限公司\n乙方：白杨软件有限公司\n\n"
    text += "第一条 付款\n甲方应在收到发票后30日内支付服务费。\n"
    QApplication.clipboard().setText(text)
    reviewer.desk.press(Key.Key_V, CONTROL)
    reviewer.terms.list.choose("party 0")
    assert "青松科技有限公司" in reviewer.highlighted


def test_a_file_that_cannot_be_read_says_why_and_can_be_tried_again(reviewer):
    desk = reviewer.desk
    desk.drop(desk.folder / "late.txt")
    desk.settle()
    assert "late.txt was not found" in reviewer.result.banner.summary.text()
    assert not reviewer.result.export.isEnabled()
    desk.write("late.txt", CONTRACT)
    desk.click(reviewer.result.again)
    assert reviewer.review.terms["payment_days"].value == 7
