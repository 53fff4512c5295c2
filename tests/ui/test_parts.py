import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from pipelines.chain.record import Decision, Finding, ModelCall, Step
from pipelines.chain.tables import Table, TableCell, TableRow
from pipelines.documents.model import Box, Document
from pipelines.documents.plain_text import read_text
from pipelines.documents.reader import PageImage
from ui.jobs import Jobs
from ui.memory import Memory
from ui.parts.call_dialog import CallDialog
from ui.parts.dialogs import Form, chosen_paths
from ui.parts.findings_card import FindingsCard
from ui.parts.output_tree import OutputTree
from ui.parts.page_view import PageView
from ui.parts.steps_panel import StepsPanel
from ui.parts.styled import Piece, plain_width, typeset
from ui.parts.table_view import TableView, cell_pieces, share_width
from ui.parts.tables_card import TablesCard
from ui.parts.text_view import MOST_ROWS, TextView
from ui.theme import DARK, LIGHT, Theme, colours


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(600, 300)
    widget.show()
    return widget


def mark(view, text, word):
    view.highlight([(text.index(word), text.index(word) + len(word))])
    (selection,) = view.extraSelections()
    return QTextCursor(selection.cursor)


@pytest.mark.parametrize(
    "text",
    [
        "🙂🙂 Thank you.\n\n𠮷野家 pays 13.60 each 🙂.",
        "Item\tName\tPrice\n🙂\t𠮷 bolt\t13.60",
        "| Item | Price |\n|---|---|\n| 𠮷 | 13.60 |",
        "Item   Name   Price\nA-1    🙂     13.60\nA-2    nut    2.00",
        "<b>Price</b> &amp; \ufdd0 13.60",
    ],
)
def test_the_highlight_covers_the_value_whatever_stands_before_it(qtbot, text):
    view, document = shown(qtbot, TextView()), read_text(text.encode("utf-8-sig"))
    view.show_document(document)
    assert mark(view, document.text, "13.60").selectedText() == "13.60"


def test_columns_line_up_across_scripts_and_empty_cells(qtbot):
    view, document = shown(qtbot, TextView()), read_text("A\t六角螺栓 M8\t111\nLong item\t\t222\n\tnut\t333".encode())
    view.show_document(document)
    lefts = set()
    for word in ("111", "222", "333"):
        cursor = mark(view, document.text, word)
        cursor.setPosition(cursor.selectionStart())
        lefts.add(view.cursorRect(cursor).left())
    assert len(lefts) == 1


def test_a_long_document_shows_the_part_around_the_value(qtbot):
    view = shown(qtbot, TextView())
    document = read_text("".join(f"row {number}.\n" for number in range(4500)).encode())
    view.show_document(document)
    cursor = mark(view, document.text, "row 4000.")
    assert cursor.selectedText() == "row 4000."
    assert view.viewport().rect().contains(view.cursorRect(cursor))
    assert view.document().blockCount() <= MOST_ROWS


@pytest.mark.parametrize("is_down", [True, False])
def test_scrolling_goes_on_through_a_long_document_without_a_jump(qtbot, is_down):
    view = shown(qtbot, TextView())
    document = read_text("".join(f"row {number}.\n" for number in range(1000)).encode())
    view.show_document(document)
    mark(view, document.text, "row 500.")
    bar, before = view.verticalScrollBar(), view.toPlainText()
    view.document().size()
    bar.setValue(bar.maximum() if is_down else 0)
    middle = view.cursorForPosition(view.viewport().rect().center()).block().text()
    qtbot.waitUntil(lambda: view.toPlainText() != before)
    assert view.cursorForPosition(view.viewport().rect().center()).block().text() == middle
    assert 0 < bar.value() < bar.maximum()


def test_only_the_page_with_the_value_is_rendered(qtbot):
    owner, asked = QObject(), []
    jobs = Jobs(owner)
    view = shown(qtbot, PageView(jobs))

    def render(page, scale):
        asked.append(page)
        return PageImage(1, 1, 3, b"\xff\xff\xff")

    boxes = [Box(0, 8, 40, 100, 400, 180, 410)]
    view.show_document(Document(text="单价为12.50", rows=[], boxes=boxes, pages=[(595, 842)] * 50), render)
    view.highlight([(3, 8)])
    qtbot.waitUntil(lambda: 40 in view.images)
    jobs.close()
    assert asked == [40]
    assert [(each.left(), each.right()) for each in view.marks] == [(130, 180)]


def test_a_change_is_marked_by_more_than_colour(qapp):
    old, _, new = cell_pieces(TableCell(text="13.60", before="12.50", mark="changed"))
    assert (old.text, old.struck, new.text, new.underlined) == ("12.50", True, "13.60", True)
    assert cell_pieces(TableCell(text="gone", mark="removed"))[0].struck
    assert cell_pieces(TableCell(text="3/4", mark="doubt"))[0].text.endswith("?")


def test_text_wraps_before_figures_do():
    assert share_width([60, 900, 120], [False, False, True], 500) == [60, 320, 120]
    assert sum(share_width([60, 100, 120], [False, False, True], 500)) == 500


def test_an_old_figure_goes_above_the_new_one_when_room_is_short(qtbot):
    cells = {"a": TableCell(text="Hose " * 20), "b": TableCell(text="1,347,105.90", before="1,347,015.90")}
    table = Table(title="Lines", columns={"a": "A", "b": "B"}, figures=["b"], rows=[TableRow(cells=cells)])
    view = shown(qtbot, TableView())
    view.show_table(table, False)
    beside = view.columnWidth(1)
    view.resize(beside + 150, 300)
    qtbot.waitUntil(lambda: view.columnWidth(1) < 0.7 * beside)


def test_tables_hide_when_empty_count_their_differences_and_filter(qtbot):
    rows = [TableRow(cells={"a": TableCell(text="x", mark=mark)}) for mark in ("same", "added")]
    card = shown(qtbot, TablesCard())
    card.show_tables(
        {name: Table(title=name, columns={"a": "A"}, rows=each) for name, each in (("R&D", rows), ("No", []))}
    )
    assert [card.tabs.tabText(index) for index in range(card.tabs.count())] == ["R&&D, 1 differs"]
    card.differences_only.click()
    assert card.view.rows.rows == rows[1:]


def test_findings_sort_by_money_or_severity_and_show_the_last_decision(qtbot, tmp_path):
    common = {"rule": "R-1", "topic": "", "status": "failed", "message": "", "working": ""}
    findings = [
        Finding(id="a", title="Bank", severity="high", **common),
        Finding(id="b", title="Price", severity="low", amount="-1200.5", **common),
    ]
    made = {"finding": "b", "user": "ann", "at": "2026-03-01T10:00:00+00:00"}
    decisions = [Decision(decision="accepted", reason="ok", **made), Decision(decision="disputed", reason="no", **made)]
    card = shown(qtbot, FindingsCard(Memory(tmp_path)))
    card.show_findings(findings, 14, decisions)
    entries = card.list.entries.entries
    assert [entry.title for entry in entries] == ["Price", "Bank", "14 checks"]
    assert entries[0].money == "−1,200.50"
    assert entries[0].decided.startswith("Disputed by ann")
    card.sort("severity")
    assert card.list.entries.entries[0].title == "Bank"
    assert card.current().title == "Price"


def test_steps_fill_in_as_news_arrives(qtbot):
    panel = shown(qtbot, StepsPanel())
    words = {"instruction": "Read it.", "prompt": "<b>now 13.60</b>", "reply": '{"price": "13.60"}'}
    call = ModelCall(
        question="price", examples=[("q", "a")], probabilities={"price": 0.9}, tokens=9, cached=False, **words
    )
    for news in (None, "order.pdf: 12 rows", call):
        panel.hear("extract", news)
    qtbot.waitUntil(lambda: "working" in panel.strip.tabText(0))
    assert panel.trace.toPlainText() == "order.pdf: 12 rows"
    qtbot.mouseClick(
        panel.calls.viewport(), Qt.MouseButton.LeftButton, pos=panel.calls.visualItemRect(panel.calls.item(0)).center()
    )
    text = panel.findChild(CallDialog).text.toPlainText()
    assert all(part in text for part in (*words.values(), "q\n→ a", "90.0%"))
    panel.hear("extract", Step(name="extract", status="ok"))
    panel.hear("align", None)
    qtbot.waitUntil(lambda: panel.strip.currentIndex() == 1)
    assert "done" in panel.strip.tabText(0)


def test_an_entry_of_the_output_points_at_its_quote(qtbot):
    tree = shown(qtbot, OutputTree())
    tree.show_output({"price": {"value": "13.60", "evidence": {"document": 1, "start": 4, "end": 9, "quote": "13.60"}}})
    model = tree.model()
    with qtbot.waitSignal(tree.quoted) as heard:
        tree.setCurrentIndex(model.index(0, 0, model.index(0, 0)))
    assert (heard.args[0].document, heard.args[0].quote) == (1, "13.60")


def test_a_damaged_memory_reads_as_empty(qapp, tmp_path):
    (tmp_path / "window.ini").write_text("[General]\nrecent=7\ngeometry=wide\nappearance=a,b\n")
    memory = Memory(tmp_path)
    assert (memory.recent(), memory.state("geometry").isEmpty(), memory.text("appearance", "system")) == (
        [],
        True,
        "system",
    )


def test_the_look_can_be_chosen(qapp):
    owner = QObject()
    theme = Theme("dark", owner)
    assert colours() is DARK
    theme.choose("system")
    assert colours() is LIGHT


@pytest.mark.parametrize("look", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(look):
    def luminance(name):
        shares = QColor(name).getRgbF()[:3]
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    pairs = [look.tone(name) for name in ("bad", "good", "warn", "plain")]
    pairs += [
        (ink, ground)
        for ink in (look.text, look.muted, look.accent)
        for ground in (look.card, look.chosen, look.window)
    ]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_a_typed_folder_is_chosen_without_the_one_that_holds_it(qtbot, tmp_path):
    (week := tmp_path / "week").mkdir()
    qtbot.addWidget(dialog := QFileDialog(None, "", str(tmp_path)))
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.show()
    dialog.activateWindow()
    (field := dialog.findChild(QLineEdit, "fileNameEdit")).setFocus()
    qtbot.waitUntil(field.hasFocus)
    qtbot.keyClicks(field, week.as_posix())
    assert chosen_paths(dialog) == [week]


def test_enter_on_cancel_does_not_submit_a_form(qtbot):
    form, heard = Form(None, "Release", "Why?", "Release", QLineEdit()), []
    form.submitted.connect(lambda: heard.append("submitted"))
    form.rejected.connect(lambda: heard.append("cancelled"))
    form.show()
    qtbot.keyClick(next(each for each in form.findChildren(QPushButton) if each is not form.submit), Qt.Key.Key_Return)
    assert heard == ["cancelled"]


@pytest.mark.parametrize("is_bold", [False, True])
def test_plain_text_is_as_wide_without_typesetting(qapp, is_bold):
    pieces = [Piece("Gate valve, 1,050.00", bold=is_bold)]
    assert plain_width(pieces, qapp.font()) == pytest.approx(typeset(pieces, qapp.font()).idealWidth(), abs=1)


@pytest.mark.parametrize("text", ["阀门", "two\nlines", "a\ttab"])
def test_text_that_may_need_another_font_or_line_is_typeset(qapp, text):
    assert plain_width([Piece(text)], qapp.font()) is None
