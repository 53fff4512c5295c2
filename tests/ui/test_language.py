import re
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from pipelines.documents.reader import Source
from pipelines.language.words import choose, for_reports, language, tr
from pipelines.service.service import Service
from tests.ui.desk import DEARER, ORDER
from ui import language as languages
from ui.ask.bar import _EXAMPLES
from ui.ask.wording import said
from ui.parts.trace_view import TraceView
from ui.words import moment

LAW = "Services Agreement\n\n1. Governing law\nThis Agreement is governed by the laws of England and Wales.\n"
BILL = "Invoice INV-1\nPayment terms: 30 days\n\nItem,Qty,Price,Amount\nA-1,2,5.00,10.00\n\nTotal: 10.00"


@pytest.fixture(autouse=True)
def english_afterwards(qapp, monkeypatch, tmp_path):
    monkeypatch.setenv("TICKCLAUSE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(languages, "_held", languages._Held())
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    yield
    languages.take_language("en")


def of_reports():
    with for_reports():
        return language()


def test_the_command_line_outranks_the_choice_which_outranks_the_system(monkeypatch):
    languages.take_language(None)
    assert language() == "en"
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("zh_CN"))
    languages.take_language(None)
    assert (language(), of_reports()) == ("zh", "zh")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"
    languages.keep(window="en")
    languages.keep(reports="zh")
    languages.take_language(None)
    assert (language(), of_reports()) == ("en", "zh")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"
    languages.take_language("zh-CN")
    assert language() == "zh"


@pytest.mark.parametrize("damage", ["", "[]", '{"window": 3}', '{"window": "xx"}'])
def test_a_damaged_choice_reads_as_none(tmp_path, damage):
    (tmp_path / "home").mkdir(exist_ok=True)
    (tmp_path / "home" / "language.json").write_text(damage, encoding="utf-8")
    languages.take_language(None)
    assert languages.chosen() == languages.Choice()


def test_reports_change_at_once_and_the_window_when_it_is_renewed(desk):
    desk.click(desk.window.sidebar.buttons[2])
    page = desk.window.settings
    page.reports.setCurrentText("简体中文")
    assert (language(), of_reports()) == ("en", "zh")
    with desk.qtbot.waitSignal(desk.window.reopen_wanted):
        page.language.setCurrentText("简体中文")
    desk.settle()
    assert language() == "en"
    languages.take_language(None)
    assert language() == "zh"


def test_the_shared_parts_speak_chinese_and_leave_documents_alone(open_desk):
    choose("zh")
    desk = open_desk()
    desk.compare(*(text.replace("Hydraulic hose", "Settings") for text in (ORDER, DEARER)))
    view = desk.view
    assert desk.window.sidebar.buttons[0].text() == "比对" and view.steps.strip.tabText(0).startswith("1 提取")
    assert re.match("[高中低]:", view.findings.list.entries.index(0).data())
    table = view.tables.view.rows
    assert "单价" in table.table.columns.values()
    assert "Settings" in [row.cells["description"].text for row in table.rows]
    assert re.fullmatch(r"2027年3月1[456]日 \d\d:\d\d", moment("2027-03-15T12:00:00+00:00"))


def test_the_ask_bars_chinese_examples_are_understood(tmp_path):
    choose("zh")
    with closing(Service(tmp_path / "workspace", "none")) as service:
        dialogue = service.dialogue()

        def ask(page, *texts):
            dialogue.reset()
            dialogue.files = [Source(f"{page}.txt", text.encode()) for text in texts]
            return dialogue.say(tr(_EXAMPLES[page], "example"))

        slots = ask("History").slots
        assert (slots.decision, slots.period.first.month) == ("hold", 3)
        assert ask("Other tasks").intent == "explain"
        assert ask("Review", LAW).answer and ask("Match", BILL).answer
        assert said(ask("Compare", BILL)) == "付款条件：30 days\nCompare.txt：“30 days”"


def test_a_long_trace_is_translated_whole_and_keeps_its_mark(qtbot):
    qtbot.addWidget(view := TraceView())
    choose("zh")
    view.show()
    view.show_lines([f"{count} days" for count in range(600)])
    view.point_at(550)
    view.catch_up(["1 day"] * 601)
    qtbot.waitUntil(lambda: "day" not in view.toPlainText())
    assert view.extraSelections()[0].cursor.selectedText() == "550 天" and view.blockCount() == 601
