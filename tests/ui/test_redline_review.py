import shutil
import zipfile

import docx
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from app.commands.window import CONTRACT_SAMPLES
from pipelines.contracts.redline.changes import TASK
from pipelines.errors import InputError
from tests.ui.counsel import CONTROL, Counsel, long_contract
from tests.ui.desk import DEARER, ORDER
from ui.words import for_window

Key = Qt.Key


def test_dropped_contracts_give_a_redline_with_no_word_of_a_model(counsel):
    desk = counsel.desk
    desk.drop(*CONTRACT_SAMPLES)
    desk.settle()
    assert desk.record.task == TASK and counsel.view.isVisible() and not desk.view.isVisible()
    assert desk.record.headline in desk.banner.headline.text() and not desk.banner.fallback.isVisible()
    assert all("done" in counsel.view.steps.strip.tabText(index) for index in range(5))
    desk.click(desk.window.sidebar.buttons[1])
    listings = desk.window.history.listings
    assert "fallback" not in [listings.data(listings.index(0, column)) for column in range(listings.columnCount())]


def test_filters_narrow_the_list_and_say_what_is_hidden(counsel):
    counsel.open_sample()
    desk, changes, everything = counsel.desk, counsel.changes, counsel.view.run.entries
    assert all(entry.change.type != "renumber" for entry in counsel.listed if entry.change)
    assert changes.hidden.text().startswith(f"{len(everything) - len(counsel.listed)} hidden")
    desk.click(changes.filters.untracked)
    assert [entry.change.clause for entry in counsel.listed] == ["2.1", "5.1"]
    assert "Not tracked" in changes.list.changes.data(changes.list.currentIndex())
    desk.click(changes.show_all)
    assert counsel.listed == everything and not changes.hidden.isVisible()
    desk.pick(changes.filters.more, "Replaced")
    assert {entry.change.type for entry in counsel.listed if entry.change} == {"insert", "move", "renumber"}
    desk.click(changes.filters.high)
    assert {entry.change.materiality for entry in counsel.listed if entry.change} == {"high"}


def test_formatting_that_alters_the_sense_is_not_hidden_with_the_rest(counsel):
    paths = [counsel.desk.folder / name for name in ("sent.docx", "returned.docx")]
    for is_new, path in enumerate(paths):
        document = docx.Document()
        document.add_paragraph().add_run("1. This Agreement is governed by English law.").bold = bool(is_new)
        document.add_paragraph().add_run("2. The Supplier shall insure the goods.").font.hidden = bool(is_new)
        document.save(path)
    counsel.compare_files(*paths)
    assert [entry.change.clause for entry in counsel.listed if entry.change] == ["2"]
    assert counsel.changes.hidden.text() == "1 hidden: format"


def test_keys_step_through_the_changes_and_the_text_follows(counsel):
    old = long_contract(200)
    counsel.compare(old, old.replace("L20X", "L20Y").replace("L180X", "L180Y"))
    for key, lot in ((Key.Key_N, "L180X"), (Key.Key_N, "L20X"), (Key.Key_P, "L180X")):
        counsel.desk.press(key)
        assert lot in counsel.seen()
    assert counsel.changes.position.text() == "2 of 2"


def test_marks_and_notes_reach_the_history_in_order_and_come_back(counsel):
    counsel.open_sample()
    desk, first, run = counsel.desk, counsel.current.id, counsel.desk.record.id
    desk.qtbot.keyClicks(counsel.changes.list, "atd")
    desk.press(Key.Key_Return)
    desk.qtbot.keyClicks(counsel.box.note, "and not a day later\r")
    assert [made[1] for made in counsel.kept()] == ["accepted", "to discuss", "disputed", "disputed"]
    assert "1 disputed" in desk.banner.summary.text() and counsel.changes.list.hasFocus()
    desk.click(desk.result.new)
    desk.window.history.search.setText("day later")
    desk.click(desk.window.sidebar.buttons[1])
    desk.click(desk.window.history.open)
    assert desk.record.id == run
    assert counsel.box.note.text() == "and not a day later" and counsel.box.buttons["disputed"].isChecked()
    desk.click(counsel.box.buttons["disputed"])
    assert counsel.kept()[-1] == (first, "open", "and not a day later")


@pytest.mark.parametrize("leaving", ["next", "swap", "new", "close"])
def test_an_unfinished_note_is_never_lost(counsel, leaving):
    counsel.open_sample()
    desk, first, run = counsel.desk, counsel.current.id, counsel.desk.record.id
    desk.press(Key.Key_Return)
    desk.qtbot.keyClicks(counsel.box.note, "Ask the client")
    buttons = {"next": counsel.changes.next, "swap": desk.result.swap, "new": desk.result.new}
    if leaving == "close":
        desk.window.close()
    else:
        desk.click(buttons[leaving])
        assert counsel.box.note.text() == "" or leaving == "new"
    assert [(made.finding, made.reason) for made in desk.service.decisions(run)] == [(first, "Ask the client")]


def test_a_mark_that_cannot_be_kept_is_taken_back_and_its_note_shown(counsel, monkeypatch):
    def refuse(*_):
        raise InputError("The disk is full.")

    counsel.open_sample()
    monkeypatch.setattr(counsel.desk.service, "mark", refuse)
    counsel.box.note.setText("Too low")
    counsel.box.buttons["accepted"].click()
    counsel.desk.click(counsel.box.buttons["disputed"])
    assert "The disk is full." in counsel.desk.message and "Too low" in counsel.desk.message
    assert not any(each.isChecked() for each in counsel.box.buttons.values())


def test_a_marked_change_leaves_the_unmarked_only_once_it_is_left(counsel):
    counsel.open_sample()
    counsel.desk.click(counsel.changes.filters.unmarked)
    first, second = counsel.listed[:2]
    counsel.desk.press(Key.Key_A)
    assert counsel.current is first
    counsel.desk.press(Key.Key_N)
    counsel.desk.qtbot.waitUntil(lambda: first not in counsel.listed)
    assert counsel.current is second


def test_why_opens_the_rules_line_of_the_trace(counsel):
    counsel.open_sample()
    counsel.desk.press(Key.Key_W)
    (line,) = counsel.view.steps.trace.extraSelections()
    assert line.cursor.selectedText() == counsel.current.finding.working


def test_equal_contracts_have_an_empty_list(counsel):
    counsel.compare(long_contract(5), long_contract(5))
    assert not counsel.listed and not counsel.box.isVisible() and "L5X" in counsel.seen()
    for key in (Key.Key_N, Key.Key_A, Key.Key_M, Key.Key_W, Key.Key_Return):
        counsel.desk.press(key)
    assert counsel.kept() == []


def test_a_run_switches_kind_and_a_swap_keeps_it(desk):
    desk.drop(*(desk.write(name, text.replace(",", "\t")) for name, text in (("a.txt", ORDER), ("b.txt", DEARER))))
    desk.settle()
    assert desk.record.task != TASK
    desk.pick(desk.result.kind, "contracts")
    desk.settle()
    desk.click(desk.result.swap)
    assert desk.record.task == TASK and desk.record.documents[0].name == "b.txt"
    assert Counsel(desk).listed, desk.banner.summary.text()
    desk.pick(desk.result.kind, "orders")
    desk.settle()
    assert desk.record.task != TASK and desk.view.isVisible()


def test_a_kind_that_does_not_fit_leaves_a_way_back(desk):
    desk.compare()
    desk.pick(desk.result.kind, "contracts")
    desk.settle()
    assert desk.record.outcome == "failed" and desk.result.kind.isVisible() and not desk.result.export.isEnabled()
    desk.pick(desk.result.kind, "orders")
    desk.settle()
    assert desk.record.outcome == "exceptions"


@pytest.mark.parametrize(
    ("choice", "part", "sign"),
    [
        ("Word with tracked", "word/document.xml", b"<w:del "),
        ("Table of changes in Word", "word/document.xml", b"Ask the client"),
        ("Table of changes in Excel", "xl/sharedStrings.xml", b"Ask the client"),
        ("PDF redline", None, b"%PDF"),
    ],
)
def test_each_export_has_what_it_promises(counsel, choice, part, sign):
    counsel.open_sample()
    desk = counsel.desk
    counsel.box.note.setText("Ask the client")
    desk.pick(desk.result.export, choice)
    desk.name_file(desk.folder / "out")
    (path,) = desk.folder.glob("out.*")
    assert str(path) in desk.message
    if part:
        with zipfile.ZipFile(path) as archive:
            assert sign in archive.read(part)
    else:
        assert path.read_bytes().startswith(sign)
    assert ("Quillmere Legal" in desk.message) == ("Table" not in choice)


def test_an_export_never_replaces_a_compared_file(counsel, monkeypatch):
    desk = counsel.desk
    old, new = (shutil.copyfile(path, desk.folder / path.name) for path in CONTRACT_SAMPLES)
    desk.drop(old, new)
    desk.settle()
    desk.click(desk.result.swap)
    monkeypatch.setattr("ui.parts.export_button.choose_target", lambda *given: given[-1](new))
    desk.pick(desk.result.export, "Word with tracked")
    desk.settle()
    assert "Choose another name" in desk.message and new.read_bytes() == CONTRACT_SAMPLES[1].read_bytes()


def test_the_redline_fits_a_small_screen_and_names_its_controls(counsel):
    desk = counsel.desk
    desk.drop(*(shutil.copyfile(path, desk.folder / (path.stem * 15 + ".docx")) for path in CONTRACT_SAMPLES))
    desk.settle()
    desk.press(Key.Key_F, CONTROL)
    desk.press(Key.Key_J, CONTROL)
    assert (desk.window.width(), desk.window.height()) == (1366, 700)
    for control in counsel.view.findChildren(QWidget):
        if control.isVisible() and control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy():
            assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name), control


def test_tab_reaches_every_part_in_reading_order(counsel):
    counsel.open_sample()
    counsel.text.views.setFocus()
    reached = []
    while not counsel.view.steps.strip.hasFocus() and len(reached) < 30:
        counsel.desk.press(Key.Key_Tab)
        reached.append(counsel.desk.window.focusWidget())
    parts = [counsel.text.finder, counsel.reader, counsel.changes.filters.high, counsel.changes.list, counsel.box.note]
    assert [part for part in reached if part in parts] == parts


def test_advice_for_the_command_line_is_left_out():
    said = "a.b.pdf looks like an invoice. Choose an order. To compare it all the same, use “--as order”."
    assert for_window(said) == "a.b.pdf looks like an invoice. Choose an order."
