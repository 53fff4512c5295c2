"""The form: a pack's limits and rules in a list, and the fields of the chosen one."""

import re
from collections.abc import Hashable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from pipelines.language.words import tr
from pipelines.service.pack_forms import Field, Section
from pipelines.values.text import plain
from rules.pack import Problem
from ui.match.grid import search_box
from ui.parts.widgets import STRETCH, ShortLabel, button, column, frame, head, label, row, splitter
from ui.rules.fields import FieldRow, plainer
from ui.rules.listing import Entry, Listing

_NO_FORM = "There is nothing here for a form. Change this pack under “Text”."


class FormCard(QFrame):
    edited = Signal(str, object, object)  # the file, the field, and its value
    text_wanted = Signal(str, int)  # the file, and the line

    def __init__(self) -> None:
        super().__init__()
        self.section: Section | None = None
        self.rows: list[FieldRow] = []
        self._sections: Sequence[Section] = []
        self._problems: Sequence[Problem] = []
        self._chosen: Hashable = None  # it outlasts a search, and a mistake that hides its file
        self._is_stale = False  # a field was edited, and the sections that show it have not arrived yet
        self.search = search_box("Search the rules", "Search the rules")
        self.list = Listing(tr("Limits and rules"))
        self._title, self._note, self._problem = ShortLabel("strong"), ShortLabel("muted"), label()
        self._to_text = button(tr("Show in the text"), self._want_text, "link")
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left = frame(column(frame(row(self.search, margins=(8, 4, 8, 8)), "head"), self.list, gap=0))
        right = frame(column(head(self._title, self._note, STRETCH, self._to_text), self._scroll, gap=0))
        self.setProperty("look", "card")
        parts = splitter(Qt.Orientation.Horizontal, {left: 3, right: 7}, ruled=True)
        self.setLayout(column(parts, margins=(1, 4, 1, 4)))
        self.search.textChanged.connect(lambda: self._list())
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.picked.connect(self._pick)
        self.list.activated.connect(lambda: self.rows and self.rows[0].box.setFocus())

    def start_over(self) -> None:
        self._sections, self._problems, self._is_stale = [], [], False
        self._chosen = None
        self.search.clear()
        self._list()
        self._build(None, "")

    def forget_edits(self) -> None:
        self.section = None

    def show_sections(self, sections: Sequence[Section], problems: Sequence[Problem], is_own_edit: bool) -> None:
        """After the form's own edit the boxes stay, as the user may still be typing in one."""
        self._sections, self._problems, self._is_stale = sections, problems, False
        self._list(is_own_edit)

    def go_to(self, problem: Problem) -> bool:
        """False if the form has no field for it."""
        section = next((each for each in self._sections if _wrong_fields(each, problem)), None)
        if section:
            self._chosen = (section.file, section.path)
            self.search.clear()
            self._list()
            for wrong in [each for each in self.rows if each.problem.text()][:1]:
                wrong.box.setFocus()
                self._scroll.ensureWidgetVisible(wrong.body)
        return section is not None

    def _list(self, keeps_boxes: bool = False) -> None:
        wanted, entries = plain(self.search.text()).split(), []
        for section in self._sections:
            key, words = (section.file, section.path), plain(section.words) if wanted else ""
            if all(word in words for word in wanted) or (keeps_boxes and key == self.list.key):
                is_wrong = any(_is_in(section, problem) for problem in self._problems)
                entries.append(Entry(key, section.title, tr("! mistake") * is_wrong, "bad", section.note or " "))
        self.list.show_entries(entries, self._chosen)
        self._show_section(keeps_boxes)

    def _pick(self) -> None:
        self._chosen = self.list.key
        self._show_section()

    def _show_section(self, keeps_boxes: bool = False) -> None:
        if self._is_stale:
            return
        section = next((each for each in self._sections if (each.file, each.path) == self.list.key), None)
        is_same = section and self.section and (section.file, section.path) == (self.section.file, self.section.path)
        if not (is_same and (keeps_boxes or section == self.section)):
            broken = "The form returns when the mistake in the text is mended." if self._problems else _NO_FORM
            self._build(section, "Nothing has all of these words." if self._sections else broken)
        self.section = section
        self._title.setText(section.title if section else "")
        self._note.setText(section.note if section and section.path[-1:] not in ((), ("limits",)) else "")
        if section:
            self._complain(section)

    def _build(self, section: Section | None, instead: str) -> None:
        self.section = section
        self.rows = [FieldRow(each, partial(self._edit, section.file)) for each in section.fields] if section else []
        self._problem, grid, group = label(look="error", wrap=True), QGridLayout(), ""
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 4)
        for each in self.rows:
            if each.field.group != group:
                heading = label(group := each.field.group, "strong")
                heading.setContentsMargins(0, 8, 0, 0)
                grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
            grid.addWidget(each.label, line := grid.rowCount(), 0)
            grid.addWidget(each.body, line, 1, Qt.AlignmentFlag.AlignTop)
        about = [label(tr(words), "muted", True) for words in [section.about if section else instead] if words]
        self._scroll.setWidget(sheet := frame(column(*about, self._problem, grid, STRETCH, margins=(12, 10, 12, 10))))
        sheet.setAutoFillBackground(False)
        self._problem.hide()
        self._to_text.setVisible(section is not None)
        boxes: list[QWidget] = [self.list, *(each.box for each in self.rows), self._to_text]
        for before, after in pairwise(boxes):
            QWidget.setTabOrder(before, after)

    def _complain(self, section: Section) -> None:
        own = [(each, _wrong_fields(section, each)) for each in self._problems if _is_in(section, each)]
        for each in self.rows:
            each.complain(" ".join(plainer(problem.message) for problem, paths in own if each.field.path in paths))
        self._problem.setText("\n".join(f"! {tr(problem.message)}" for problem, paths in own if not paths))
        self._problem.setVisible(bool(self._problem.text()))

    def _edit(self, file: str, field: Field, value: object) -> None:
        self._is_stale, self._chosen = True, self.list.key
        self.edited.emit(file, field, value)

    def _want_text(self) -> None:
        if self.section:
            self.text_wanted.emit(self.section.file, self.section.lines.start or self.section.fields[0].lines.start)


def _is_in(section: Section, problem: Problem) -> bool:
    return (problem.file == section.file and problem.line in section.lines) or bool(_wrong_fields(section, problem))


def _holds(field: Field, word: str) -> bool:
    return (
        word in field.value if isinstance(field.value, tuple) else word == field.value or f"{{{word}}}" in field.value
    )


def _wrong_fields(section: Section, problem: Problem) -> list[object]:
    """Their paths. Several fields can share a line, and the message then names the key."""
    on_line = [each.path for each in section.fields if problem.file == section.file and problem.line in each.lines]
    if not on_line and problem.file == section.file and problem.line == section.lines.start:
        # A playbook's mistake has the line of its rule, and quotes the word last.
        quoted = re.findall(r"“(.+?)”", problem.message)[-1:]
        return [each.path for each in section.fields for word in quoted if _holds(each, word)]
    return [path for path in on_line if " > ".join(map(str, path[-2:])) in problem.message] or list(on_line)
