from PySide6.QtCore import Qt

from ui.compare.forms import CorrectionForm
from ui.parts.dialogs import Form, PasteForm

CTRL, Key = Qt.KeyboardModifier.ControlModifier, Qt.Key
PAIR = """\
title: Quote against order
roles: {quote: [quote], order: [order]}
fields:
  total: {type: money, labels: [total], required: true}
rules:
  - {id: Q-1, passes: order_total <= quote_total, message: It costs more.}
"""


def choose(desk, name):
    desk.press(Key.Key_6, CTRL)
    page = desk.window.tasks
    desk.qtbot.waitUntil(lambda: name in [task.name for task in page.intake.tasks], timeout=20_000)
    page.intake.list.setCurrentRow([task.name for task in page.intake.tasks].index(name))
    return page


def test_a_sample_is_corrected_reopened_and_leads_to_its_rules(desk):
    page = choose(desk, "loan")
    desk.click(page.intake.sample)
    result = page.single
    marks = [mark.cursor.selectedText() for mark in result.view.sources[0].text.extraSelections()]
    assert page.record.outcome == "exceptions" and sorted(marks) == ["14,000", "2.5k"]
    desk.pick(result.more, "Correct any value")
    form = desk.dialog(CorrectionForm)
    form.which.setCurrentIndex(form.which.findText("Total debt", Qt.MatchFlag.MatchStartsWith))
    form.value.setText("1000")
    desk.click(form.submit)
    corrected = page.record
    assert corrected.outcome == "clear" and result.original.isVisible()
    desk.click(result.back)
    desk.click(desk.window.sidebar.buttons[1])
    desk.click(desk.window.history.open)
    assert page.isVisible() and page.record.id == corrected.id
    desk.click(result.edit)
    assert desk.window.rules.isVisible()


def test_a_pack_appears_without_a_restart_and_takes_a_document_for_each_role(desk):
    choose(desk, "loan")
    file = desk.service.workspace / "packs" / "quotes" / "task.yaml"
    file.parent.mkdir()
    file.write_text(PAIR.replace("money", "mony"), encoding="utf-8")
    page = choose(desk, "quotes")
    intake = page.intake
    assert "line 4" in intake.problem.summary.text() and not intake.slots[0].isVisible()
    file.write_text(PAIR, encoding="utf-8")
    desk.qtbot.waitUntil(intake.slots[1].isVisible, timeout=20_000)
    desk.drop(desk.write("later.txt", "Total: 120.00"), on=intake.slots[1])
    desk.settle()
    desk.click(intake.slots[0].paste)
    desk.dialog(PasteForm).text.setPlainText("Total: 100.00")
    desk.click(desk.dialog(PasteForm).submit)
    assert [each.name for each in page.record.documents] == ["pasted quote.txt", "later.txt"]
    assert [finding.rule for finding in page.record.findings] == ["Q-1"]
    desk.click(page.pair.back)
    file.write_text(PAIR.replace("money", "mony"), encoding="utf-8")
    desk.qtbot.waitUntil(intake.problem.isVisible, timeout=20_000)
    assert "refused" in intake.problem.headline.text() and intake.slots[1].isVisible()


def test_of_several_files_the_worst_is_shown_and_the_rest_are_listed(desk):
    page = choose(desk, "loan")
    debts = {"low.txt": 100, "high.txt": 90_000}
    desk.drop(*(desk.write(name, f"Monthly income: 3000\nDebts: {debt}") for name, debt in debts.items()))
    desk.settle()
    assert page.record.title == "high.txt" and "one of 2 files" in page.single.banner.notices.text()
    desk.pick(page.single.files, "low.txt")
    desk.settle()
    assert page.record.outcome == "clear"


def test_a_person_can_say_that_no_line_was_missed(desk):
    page = choose(desk, "minutes")
    desk.click(page.intake.sample)
    assert page.record.outcome == "needs_review"
    desk.pick(page.single.more, "nothing was missed")
    desk.click(desk.dialog(Form).submit)
    assert page.record.outcome == "clear"
