import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tests.ui.desk import DEARER, LEFT, ORDER, PATIENCE
from ui.compare.forms import CorrectionForm, PairingForm
from ui.parts.dialogs import ChoiceDialog, PasteForm, ReasonForm

CONTROL = Qt.KeyboardModifier.ControlModifier


def hold_next_run(desk, monkeypatch):
    """The next run waits at its first step until it is cancelled."""
    compare, began = desk.service.compare, threading.Event()

    def held(old, new, control, *kinds):
        monkeypatch.setattr(desk.service, "compare", compare)
        began.set()
        control.cancel.wait(PATIENCE / 1000)
        return compare(old, new, control, *kinds)

    monkeypatch.setattr(desk.service, "compare", held)
    desk.drop(desk.write("first.csv", ORDER), desk.write("second.csv", ORDER))
    desk.qtbot.waitUntil(began.is_set)


def test_two_dropped_files_give_a_verdict_with_the_first_finding_on_the_page(desk):
    record = desk.compare()
    assert record.outcome == "exceptions"
    assert record.headline in desk.banner.headline.text()
    assert desk.banner.fallback.isVisible()
    assert desk.view.findings.list.current().money == "+220.00"
    assert "12.50" in desk.highlighted(0) and "13.60" in desk.highlighted(1)
    assert all("done" in desk.view.steps.strip.tabText(index) for index in range(5))


def test_files_can_come_one_at_a_time_and_in_either_order(desk):
    desk.drop(desk.write("reply.csv", DEARER), on=desk.page.intake.slots[1])
    assert desk.page.record is None
    desk.drop(desk.write("order.csv", ORDER))
    desk.settle()
    assert [document.name for document in desk.record.documents] == ["order.csv", "reply.csv"]


def test_three_files_are_not_compared_but_asked_about(desk):
    desk.drop(*(desk.write(f"{name}.csv", ORDER) for name in "abc"))
    assert list(desk.dialog(ChoiceDialog).choices) == ["Match invoices", "Review contracts"]
    desk.dialog(ChoiceDialog).reject()
    assert desk.page.intake.isVisible() and not desk.service.history()


def test_a_chosen_file_is_compared_with_pasted_text(desk):
    desk.click(desk.page.intake.slots[0].choose)
    desk.name_file(desk.write("order.csv", ORDER))
    desk.page.picker.paste(1)
    form = desk.dialog(PasteForm)
    desk.click(form.submit)
    assert form.problem.isVisible()
    form.text.setPlainText(DEARER.replace(",", "\t"))
    desk.click(form.submit)
    assert desk.record.outcome == "exceptions"


def test_the_clipboard_fills_the_next_side(desk):
    for _ in range(2):
        QApplication.clipboard().setText(ORDER.replace(",", "\t"))
        desk.press(Qt.Key.Key_V, CONTROL)
    assert desk.record.outcome == "clear"


def test_the_sample_shows_its_pdf_with_the_value_highlighted(desk):
    desk.click(desk.page.intake.sample)
    desk.click_cell(desk.view.tables.view.rows.rows[0].cells["item"].text, "quantity")
    pane = desk.view.sources[0]
    desk.qtbot.waitUntil(lambda: 1 in pane.pages.images, timeout=PATIENCE)
    assert not pane.pages.images[1][1].isNull()
    assert pane.pages.marks and pane.how.text().startswith("page 1 · read")


def test_one_click_shows_a_value_in_both_documents(desk):
    desk.compare()
    desk.click_cell("M-310", "unit_price")
    assert desk.highlighted(0) == desk.highlighted(1) == ["31.00"]


def test_why_opens_the_rules_line_of_the_trace(desk):
    desk.compare()
    desk.press(Qt.Key.Key_J, CONTROL)
    assert desk.view.steps.is_folded
    desk.press(Qt.Key.Key_W)
    assert desk.view.steps.trace.isVisible()
    (line,) = desk.view.steps.trace.extraSelections()
    assert line.cursor.selectedText() == desk.view.findings.current().working


def test_a_decision_needs_a_reason_and_is_shown(desk):
    record = desk.compare()
    desk.press(Qt.Key.Key_D)
    form = desk.dialog(ReasonForm)
    desk.click(form.submit)
    assert "Give a reason" in form.problem.text()
    desk.qtbot.keyClicks(form.reason, "The price was fixed for 2027\r")
    desk.settle()
    assert desk.view.findings.list.current().decided.endswith("The price was fixed for 2027")
    assert desk.banner.summary.text().endswith("1 finding: 1 disputed.")
    assert [made.decision for made in desk.service.decisions(record.id)] == ["disputed"]


def test_a_correction_makes_a_new_run_that_links_back(desk):
    first = desk.compare()
    desk.click_cell("M-310", "quantity")
    desk.click(desk.view.sources[1].correct)
    form = desk.dialog(CorrectionForm)
    form.value.setText("plenty")
    desk.click(form.submit)
    assert form.problem.isVisible() and desk.record.id == first.id
    assert form.height() >= form.heightForWidth(form.width())
    form.value.setText("45")
    desk.click(form.submit)
    assert desk.record.parent == first.id
    assert "quantity" in [finding.topic for finding in desk.record.findings]
    assert desk.view.tables.current().cell.text == "45"
    desk.click(desk.result.original)
    assert desk.record.id == first.id


def test_an_ambiguous_date_offers_its_readings(desk):
    desk.compare(*(ORDER.replace("Currency", f"Delivery date,{day}\nCurrency") for day in ("2027-05-20", "03/04/2027")))
    assert desk.view.findings.correct.text() == "Choose…"
    desk.click(desk.view.findings.correct)
    form = desk.dialog(CorrectionForm)
    (april,) = form.options.findItems("3 April 2027", Qt.MatchFlag.MatchExactly)
    form.options.setCurrentItem(april)
    desk.click(form.submit)
    assert desk.record.result["differences"][0]["new"] == "2027-04-03"


def test_a_line_can_be_set_alone_and_paired_again(desk):
    desk.compare(ORDER, ORDER)
    for partner, outcome in ((0, "exceptions"), (3, "clear")):
        desk.click_cell("M-310", "description")
        desk.click(desk.result.pair)
        form = desk.dialog(PairingForm)
        form.partners.setCurrentRow(partner)
        desk.click(form.submit)
        assert desk.record.outcome == outcome


def test_swapping_sides_compares_the_other_way_round(desk):
    desk.compare()
    desk.click(desk.result.swap)
    assert [document.name for document in desk.record.documents] == ["reply.csv", "order.csv"]


def test_a_failed_run_says_why_and_where_and_can_be_tried_again(desk):
    desk.drop(desk.write("order.csv", ORDER), desk.folder / "later.csv")
    desk.settle()
    assert "later.csv was not found" in desk.banner.summary.text()
    assert "step 1, Extract" in desk.banner.notices.text()
    assert not desk.result.anyway.isVisible() and not desk.view.findings.isVisible()
    desk.write("later.csv", ORDER)
    desk.click(desk.result.again)
    assert desk.record.outcome == "clear" and desk.view.findings.isVisible()


def test_another_kind_of_document_can_be_compared_anyway(desk):
    invoice = DEARER.replace("Purchase Order\nOrder number", "Invoice\nInvoice number")
    assert desk.compare(ORDER, invoice).outcome == "failed"
    assert "--" not in desk.banner.summary.text() and desk.result.as_contracts.isVisible()
    desk.click(desk.result.anyway)
    assert desk.record.outcome == "exceptions"


def test_cancel_ends_the_run(desk, monkeypatch):
    hold_next_run(desk, monkeypatch)
    desk.click(desk.banner.cancel)
    assert desk.record.cancelled and "Cancelled" in desk.banner.headline.text()


def test_a_replaced_run_is_never_shown(desk, monkeypatch):
    hold_next_run(desk, monkeypatch)
    assert desk.compare().outcome == "exceptions"
    assert [run.headline for run in desk.service.history()][1] == "Cancelled"


def test_closing_during_a_run_records_it_as_cancelled(desk, monkeypatch):
    hold_next_run(desk, monkeypatch)
    desk.window.close()
    assert [run.headline for run in desk.service.history()] == ["Cancelled"]


@pytest.mark.parametrize("kind", ["PDF", "Excel", "Word", "HTML", "Markdown"])
def test_every_format_exports(desk, kind):
    desk.compare()
    desk.pick(desk.result.export, kind)
    desk.name_file(desk.folder / "report")
    (report,) = desk.folder.glob("report.*")
    assert report.stat().st_size and str(report) in desk.message


def test_names_and_words_from_documents_stay_text(desk):
    desk.drop(desk.write("<h1>R&D.csv", ORDER), desk.write("b.csv", DEARER.replace("Ball bearing", "<img src=x>")))
    desk.settle()
    assert "R&&D" in desk.result.sides[0].text()
    assert "&lt;h1&gt;" in desk.result.sides[0].toolTip()
    assert "<img src=x>" in desk.view.sources[1].text.toPlainText()
    owned = [label for label in desk.window.findChildren(QLabel) if "<" in label.text()]
    assert owned and all(label.textFormat() == Qt.TextFormat.PlainText for label in owned)


def test_every_page_fits_a_small_screen_and_names_its_controls(desk):
    desk.drop(desk.write("a" * 200 + ".csv", ORDER), desk.write("b" * 200 + ".csv", DEARER))
    desk.settle()
    for page in desk.window.sidebar.buttons:
        desk.qtbot.mouseClick(page, LEFT)
        desk.settle()
        assert (desk.window.width(), desk.window.height()) == (1366, 700)
        for control in desk.window.findChildren(QWidget):
            if control.isVisible() and control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
                assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), control


def test_layout_and_recent_files_are_remembered(open_desk):
    first = open_desk()
    first.compare()
    first.press(Qt.Key.Key_J, CONTROL)
    first.window.close()
    second = open_desk()
    assert second.view.steps.is_folded
    assert second.page.intake.recent.item(0).text().startswith("order.csv")
