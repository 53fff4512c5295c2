"""History, Health, Rules and the workspace's cards, in a window that speaks Chinese."""

import re

from PySide6.QtWidgets import QAbstractButton, QLabel

from pipelines.language.words import choose
from tests.service.test_health import BROKEN
from tests.ui.desk import DEARER, ORDER, PATIENCE
from ui.parts.dialogs import ChoiceDialog


def english_on(page):
    texts = [each.text() for kind in (QLabel, QAbstractButton) for each in page.findChildren(kind) if each.isVisible()]
    return [text for text in texts if re.search("[a-z]{2} [a-z]{2}|^[A-Z][a-z]+$", text)]


def test_our_words_are_chinese_and_the_users_stay(open_desk):
    choose("zh")
    desk = open_desk()
    window = desk.window
    desk.drop(desk.write("Total.csv", ORDER), desk.write("All open invoices.csv", DEARER))
    desk.settle()
    desk.service.compare(*BROKEN)
    for page in (window.history, window.health, window.settings):
        window.go_to(page)
        desk.settle()
        shown = [page.workspace, page.people] if page is window.settings else [page]
        assert [text for part in shown for text in english_on(part)] == []
    cells = [window.history.listings.index(1, column).data() for column in (1, 2, 3, 5)]
    assert cells == ["订单比对", "Total.csv → All open invoices.csv", "! 有异常", "备用模式"]
    assert window.health.cards["finished"].basis.text() == "2 次运行中的 1 次"

    window.go_to(window.rules)
    rules = window.rules.desk
    desk.qtbot.waitUntil(lambda: bool(rules.form.rows), timeout=PATIENCE)
    rules.form.rows[0].box.setText("much")
    desk.qtbot.waitUntil(rules.mistakes.isVisible, timeout=PATIENCE)
    assert english_on(rules) == [] and "请填写数字" in rules.form.rows[0].problem.text()
    assert "price_rise_percent: much" in rules.text.editor.toPlainText()
    rules.form.search.setText("币种")
    assert rules.form.section.note == "PO-101 · 高"
    desk.click(rules.discard)
    desk.click(rules.findChild(ChoiceDialog).choices["Discard"])
    assert window.minimumSizeHint().width() <= 960
