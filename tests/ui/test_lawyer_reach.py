"""The redline and the review without a mouse, without sight, and on a small screen."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.ui.counsel import CONTROL, Counsel
from tests.ui.reviewer import CONTRACT, PAYING, Reviewer

LEAST_PAGE = 786  # what the sidebar leaves of a 1920-pixel screen at 200%


def test_the_redline_is_read_out_a_paragraph_at_a_time(counsel: Counsel) -> None:
    desk, reader = counsel.desk, counsel.reader
    counsel.compare(CONTRACT, CONTRACT.replace("7 days", "9 days"))
    counsel.text.views.setCurrentIndex(1)
    reader.setFocus()
    desk.press(Qt.Key.Key_Down, CONTROL)
    assert reader.accessibleDescription() == "2.1 " + PAYING.replace("7", "[deleted: 7][inserted: 9]")
    desk.press(Qt.Key.Key_Up, CONTROL)
    desk.press(Qt.Key.Key_C, CONTROL)
    assert reader.accessibleDescription() == "2. Payment" and "Payment" in QApplication.clipboard().text()
    for _ in range(6):
        desk.press(Qt.Key.Key_Down, CONTROL)
    assert reader.accessibleDescription().startswith("3.1 This Agreement is governed")


def test_the_text_describes_the_finding_and_the_keys_select_a_passage(reviewer: Reviewer) -> None:
    reviewer.open()
    item = reviewer.choose_payment()
    assert reviewer.text.accessibleDescription().startswith(f"{item.title}\n{item.message}\n7 days")
    reviewer.text.setFocus()
    reviewer.desk.press(Qt.Key.Key_Down, CONTROL)
    _, start, end = reviewer.view.contract.passage()
    assert reviewer.view.run.document.text[start:end].endswith(PAYING)


def test_naming_the_party_chooses_the_weightiest_finding_and_the_page_stays_narrow(reviewer: Reviewer) -> None:
    reviewer.open(party=None)
    reviewer.findings.list.setFocus()
    reviewer.desk.click(reviewer.result.question.answers[1])
    assert reviewer.findings.current is reviewer.view.run.items[0]
    reviewer.result.back.show()
    assert reviewer.result.minimumSizeHint().width() <= LEAST_PAGE


def test_a_file_that_another_page_took_is_among_the_recent_ones(reviewer: Reviewer) -> None:
    window = reviewer.desk.window
    window.go_to(window.compare)
    window.context.memory.add_recent([Path("returned.docx")])
    window.go_to(window.review)
    assert reviewer.page.intake.recent.list.item(0).text().startswith("returned.docx")
