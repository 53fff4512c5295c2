"""The Rules page, worked as a user does."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit

from pipelines.service.pack_forms import sections_of
from pipelines.service.pack_wording import wording_problems
from rules.editing import with_value
from rules.pack import BUILT_IN, pack_files, pack_names
from tests.ui.desk import PATIENCE, Desk
from ui.parts.dialogs import ChoiceDialog, Form
from ui.rules.desk import TEXT, VERSIONS
from ui.rules.fields import FieldRow

ORDERS, RISE = "compare-orders", "Price may rise by, %"


class Author:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.rules = desk, desk.service.rules
        desk.window.go_to(desk.window.rules)
        self.page = desk.window.rules.desk
        self.settle()

    def settle(self) -> None:
        jobs = self.desk.window.context.jobs
        self.desk.qtbot.waitUntil(lambda: jobs.is_idle and self.page.is_settled, timeout=PATIENCE)

    def open(self, name: str) -> None:
        self.desk.window.rules.open_pack(name)
        self.settle()

    def row(self, label: str) -> FieldRow:
        return next(row for row in self.page.form.rows if label in row.field.label)

    def type(self, label: str, text: str) -> None:
        box = self.row(label).box
        assert isinstance(box, QLineEdit | QPlainTextEdit)
        box.selectAll()
        QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClicks(box, text)
        self.settle()

    def submit(self, words: str = "", as_draft: bool = False) -> None:
        form = self.desk.dialog(Form)
        for box in form.findChildren(QLineEdit):
            box.setText(words)
        for tick in form.findChildren(QCheckBox):
            tick.setChecked(as_draft)
        self.desk.click(form.submit)
        self.settle()

    def save(self, note: str = "", as_draft: bool = False) -> None:
        self.desk.click(self.page.save)
        self.submit(note, as_draft)

    def tried(self) -> list[list[str]]:
        return [[cell.in_words for cell in row.cells.values()] for row in self.page.trial.table.rows.rows]


@pytest.fixture(autouse=True)
def no_pause(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("ui.rules.desk.PAUSE", 0)


@pytest.fixture
def author(desk: Desk) -> Author:
    return Author(desk)


def test_a_tolerance_is_tried_saved_and_rolled_back(desk: Desk) -> None:
    desk.compare()
    author = Author(desk)
    page, shipped = author.page, author.page.pack.files["tolerances.yaml"]
    author.type(RISE, "10")
    desk.click(page.attempt)
    [[_, result, findings]] = author.tried()
    assert result == "Exceptions → Clear" and findings.startswith("Gone: Price up")
    assert author.rules.version(ORDERS).number == 0

    author.save("Steel <b>& more")
    saved = author.rules.version(ORDERS)
    assert saved.files == {"tolerances.yaml": shipped.replace("price_rise_percent: 0", "price_rise_percent: 10")}
    assert saved.note == "Steel <b>& more" and not page.save.isEnabled()

    page.tabs.setCurrentIndex(VERSIONS)
    author.settle()
    assert "− price_rise_percent: 0\n    2 + price_rise_percent: 10" in page.versions.diff.toPlainText()
    page.versions.list.choose(0)
    desk.click(page.versions.use)
    author.submit()
    assert author.rules.version(ORDERS).number == 0 and author.row(RISE).field.value == "0"


def test_a_mistake_shows_at_its_field_and_its_line_and_stops_saving(author: Author) -> None:
    page = author.page
    author.open("match-invoices")
    author.type("Unit price, %", "")
    assert "blank" in author.row("Unit price, %").problem.text()
    assert page.text.editor.wrong == {author.row("Unit price, %").field.lines.start}
    assert not page.save.isEnabled() and page.mistakes.isVisible()
    author.type("Unit price, %", "none")
    assert page.save.isEnabled() and not page.mistakes.isVisible()


@pytest.mark.parametrize(
    ("pack", "label", "text", "cause"),
    [
        (ORDERS, "Message", "It is {{ olde }}", "no “olde”"),
        ("match-invoices", "Title of", "{{ invoice", "braces"),
        ("playbook-commercial", "Proposed wording", "{nobody} pays", "placeholder “nobody”"),
    ],
)
def test_broken_wording_shows_at_its_field(author: Author, pack: str, label: str, text: str, cause: str) -> None:
    author.open(pack)
    author.page.form.list.setCurrentRow(1)
    author.type(label, text)
    assert cause in author.row(label).problem.text() and not author.page.save.isEnabled()


def test_the_form_follows_the_text(author: Author) -> None:
    page = author.page
    page.tabs.setCurrentIndex(TEXT)
    page.text.editor.appendPlainText("own_limit: [")
    author.settle()
    assert "tolerances.yaml, line" in page.mistakes.detail.text()
    page.text.editor.undo()
    page.text.editor.appendPlainText("own_limit: 7  # ours\u00a0alone")
    author.settle()
    assert (author.row("Own limit").field.value, author.row("Own limit").field.hint) == ("7", "ours\u00a0alone")


def test_unsaved_changes_outlast_another_pack_and_hold_the_window_open(author: Author) -> None:
    desk = author.desk
    author.type(RISE, "3")
    author.open("loan")
    assert not desk.window.close()
    desk.dialog(ChoiceDialog).reject()
    author.open(ORDERS)
    assert author.row(RISE).field.value == "3"
    desk.click(author.page.discard)
    desk.click(desk.dialog(ChoiceDialog).choices["Discard"])
    author.settle()
    assert author.row(RISE).field.value == "0" and desk.window.close()


def test_a_position_is_changed_in_a_playbook_of_ones_own(author: Author) -> None:
    author.open("playbook-commercial")
    author.desk.pick(author.page.more, "New from")
    author.submit("Our terms: 2")
    assert (author.page.pack.name, author.page.title.text()) == ("playbook-our-terms-2", "Our terms: 2")
    author.page.form.search.setText("CT-101")
    author.type("at most", "6")
    author.type("Comment", "Half a year: no more")
    severity = author.row("Severity").box
    assert isinstance(severity, QComboBox)
    severity.setCurrentText("High")
    author.save()
    text = author.rules.pack("playbook-our-terms-2").files["playbook.yaml"]
    assert "renewal_months: {at_most: 6}" in text and 'comment: "Half a year: no more"' in text
    assert "- id: CT-101\n    severity: high\n" in text and author.rules.version("playbook-commercial").number == 0


def test_a_draft_runs_beside_the_current_version(author: Author) -> None:
    author.open("loan")
    author.type("Most ratio", "6")
    author.save(as_draft=True)
    assert author.rules.version("loan").number == 0
    author.page.tabs.setCurrentIndex(VERSIONS)
    author.page.versions.list.choose(1)
    author.desk.click(author.page.versions.cases)
    _, current, draft = author.tried()[0]
    assert current == "✓ Passed" and draft.startswith("✕ Failed")


def test_refused_files_are_named_and_can_be_mended(author: Author) -> None:
    page, text = author.page, author.page.pack.files["tolerances.yaml"]
    author.rules.save(ORDERS, {"tolerances.yaml": text.replace("days_late: 0", "days_late: 1")})
    file = author.desk.service.workspace / "packs" / ORDERS / "tolerances.yaml"
    file.write_text(text.replace("days_late: 0", "days_late: soon"), encoding="utf-8")
    author.open(ORDERS)
    assert "last good version, 1, stays" in page.refusal.headline.text()
    assert page.refusal.detail.text().startswith("tolerances.yaml, line 5")
    author.desk.click(page.refusal.offer)
    author.settle()
    author.type("later by", "1")
    author.save()
    assert "days_late: 1" in file.read_text(encoding="utf-8") and not page.refusal.isVisible()


def test_a_pack_travels_as_one_file(author: Author, tmp_path: Path) -> None:
    desk, file = author.desk, tmp_path / "ours.tickpack"
    author.type(RISE, "4")
    author.save()
    desk.pick(author.page.more, "Export")
    desk.name_file(file)
    author.rules.use(ORDERS, 0)
    author.open("loan")
    desk.pick(author.page.more, "Import")
    desk.name_file(file)
    author.submit()
    assert author.page.pack.name == ORDERS and author.row(RISE).field.value == "4"


@pytest.mark.parametrize("name", pack_names(""))
def test_the_last_rule_of_each_pack_takes_an_edit_in_every_field(name: str) -> None:
    files = pack_files(BUILT_IN / name)
    for section in sections_of(name, files)[-2:]:
        for field in section.fields:
            assert with_value(files[section.file], field.path, field.value, field.default) == files[section.file]
            assert "an: edit" in with_value(files[section.file], field.path, "an: edit")
    assert all(section.title for section in sections_of(name, files))
    assert not wording_problems(name, files)
