"""A folder of contracts, and a playbook in a redline."""

import threading

from PySide6.QtCore import Qt
from python_calamine import CalamineWorkbook

from tests.ui.desk import LEFT, PATIENCE
from tests.ui.reviewer import CONTRACT
from ui.compare.playbook import PlaybookForm
from ui.parts.dialogs import ChoiceDialog


def folder_of(desk):
    (desk.folder / "deals").mkdir()
    for name, days in (("a", 45), ("b", 7), ("c", 120)):
        desk.write(f"deals/{name}.txt", CONTRACT.replace("7 days", f"{days} days"))
    desk.write("deals/broken.docx", "PK\x03\x04 and no more")
    return desk.folder / "deals"


def column_of(view, heading):
    table = view.terms.table
    return [row[table.headings.index(heading)].text for row in table.rows]


def test_a_folder_gives_a_table_that_sorts_exports_and_opens(reviewer):
    desk, portfolio = reviewer.desk, reviewer.page.portfolio
    desk.click(desk.window.sidebar.buttons[0])
    desk.drop(folder_of(desk))
    desk.click(desk.dialog(ChoiceDialog).choices["Review contracts"])
    assert portfolio.isVisible() and "1 file could not be read" in portfolio.banner.summary.text()
    desk.pick(portfolio.menus.party, "Birch Ltd")
    desk.settle()
    desk.pick(portfolio.sort, "Payment")
    assert column_of(portfolio.table, "Payment") == ["7 days", "45 days", "120 days", ""]
    desk.pick(portfolio.sort, "Payment")
    assert column_of(portfolio.table, "Contract") == ["c.txt", "a.txt", "b.txt", "broken.docx"]
    portfolio.table.setCurrentIndex(portfolio.table.terms.index(0, 1))
    desk.click(portfolio.open)
    assert reviewer.record.documents[0].name == "c.txt" and reviewer.review.stance.us == "Customer"
    reviewer.terms.list.choose("payment_days")
    desk.click(reviewer.terms.correct)
    reviewer.terms.field.setText("10 days")
    desk.click(reviewer.terms.save)
    desk.click(reviewer.result.back)
    assert column_of(portfolio.table, "Payment") == ["45 days", "10 days", "7 days", ""]
    desk.click(portfolio.export)
    desk.name_file(desk.folder / "terms.xlsx")
    names = [row[0] for row in CalamineWorkbook.from_path(desk.folder / "terms.xlsx").get_sheet_by_index(0).to_python()]
    assert names[-4:] == ["a.txt", "c.txt", "b.txt", "broken.docx"]


def test_cancelling_keeps_what_was_reviewed_and_the_rest_can_follow(reviewer, monkeypatch):
    desk, portfolio, may_go_on = reviewer.desk, reviewer.page.portfolio, threading.Event()
    review = desk.service.review

    def held(source, *others, **named):
        assert source.name == "a.txt" or may_go_on.wait(180)
        return review(source, *others, **named)

    monkeypatch.setattr(desk.service, "review", held)
    try:
        desk.drop(folder_of(desk))
        desk.qtbot.waitUntil(lambda: portfolio.table.current_run is not None, timeout=PATIENCE)
        desk.qtbot.mouseClick(portfolio.banner.cancel, LEFT)
    finally:
        may_go_on.set()
    desk.settle()
    assert column_of(portfolio.table, "Contract") == ["a.txt"] and "3 to go" in portfolio.banner.summary.text()
    desk.click(portfolio.resume)
    assert column_of(portfolio.table, "Contract") == ["a.txt", "b.txt", "broken.docx", "c.txt"]


def test_a_redline_lists_the_verdicts_that_turned_and_leads_to_a_review(counsel):
    desk = counsel.desk
    counsel.compare(CONTRACT.replace("7 days", "60 days"), CONTRACT)
    assert not any(entry.turn for entry in counsel.listed)
    desk.pick(desk.result.playbook, "against a playbook")
    desk.settle()
    form = desk.dialog(PlaybookForm)
    form.party.setCurrentIndex(form.party.findText("Customer", Qt.MatchFlag.MatchStartsWith))
    desk.click(form.submit)
    assert counsel.current.badge == ("Playbook", "bad") and counsel.current.turn.before == "complies"
    _, start, end = counsel.reader.chosen[-1]
    assert "7 days" in counsel.view.run.documents[1].text[start:end]
    desk.pick(desk.result.playbook, "Review the new version")
    desk.settle()
    record = desk.window.review.record
    assert record.documents[0].name == "returned.txt" and record.result["stance"]["us"] == "Customer"
