"""A pack's versions, and what differs between two of them."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QComboBox, QFrame, QPlainTextEdit, QWidget

from pipelines.language.words import tr
from pipelines.service.pack_book import BY_HAND, FOUND, PackVersion
from rules.sharing import DiffLine
from ui.context import Context
from ui.jobs import Job
from ui.match.grid import Column, Grid, GridRow
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import STRETCH, button, column, for_reading, frame, label, row, splitter
from ui.rules.shelf import Shelved, Texts
from ui.theme import colours, fixed_font
from ui.words import moment

UNSAVED = -1
MOST_LINES = 2000
_WIDTHS = {"Version": 9, "Saved": 21, "By": 9, "Note": 0, "State": 15}
_OUR_NOTES = ("Copied from ", "Imported from ", BY_HAND, FOUND)  # any other is a person's
_MARKS = {"same": (" ", ""), "removed": ("−", "bad"), "added": ("+", "good")}


class Named(NamedTuple):
    words: str
    files: Texts  # the user's own


class VersionsCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._name, self._current, self._is_refused = context, "", 0, False
        self._named: dict[int, Named] = {}
        self._unusable: set[int] = set()
        self._is_own = False
        self._lines: Sequence[DiffLine] = []
        self._job: Job | None = None
        columns = [Column(tr(heading, "versions"), figures) for heading, figures in _WIDTHS.items()]
        self.list: Grid[int] = Grid(tr("Versions", "pack"), columns, "", 3)
        self.use, self.edit = button(tr("Make current"), look="small"), button(tr("Edit a copy"), look="small")
        self.trial = button(tr("Try on past runs"), look="small", name=tr("Try the chosen version on past runs"))
        self.cases = button(tr("Run both on the cases"), look="small")
        self.other, self.diff, self._chosen = QComboBox(), QPlainTextEdit(), label(look="strong")
        self.other.setAccessibleName(tr("Compare with"))
        self.other.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for_reading(self.diff, tr("Differences. A minus marks a line that goes, and a plus one that comes"))
        self.diff.setFont(fixed_font())
        against = (self._chosen, label(tr("against", "versions"), "muted"), self.other, self.cases)
        acts = row(STRETCH, self.trial, self.edit, self.use, margins=(12, 0, 8, 6))
        tools = frame(row(*against, STRETCH, margins=(12, 6, 8, 6)), "head")
        differences = frame(column(tools, row(self.diff, margins=(8, 0, 0, 0)), gap=4))
        parts: dict[QWidget, int] = {frame(column(self.list, acts, gap=4)): 1, differences: 1}
        self.setProperty("look", "card")
        self.setLayout(column(splitter(Qt.Orientation.Vertical, parts, ruled=True), margins=(1, 2, 1, 4)))
        self.list.picked.connect(self._choose)
        self.other.currentIndexChanged.connect(self._compare)

    @property
    def number(self) -> int:
        return self.list.current or 0

    @property
    def pair(self) -> tuple[Named, Named]:
        """The other version, and the chosen one."""
        chosen = self._named[self.number]
        return self._named.get(self.other.currentData(), chosen), chosen

    def show_versions(self, pack: Shelved, unsaved: Texts | None) -> None:
        named = {each.number: Named(f"Version {each.number}", each.files) for each in reversed(pack.versions)}
        rows = [_row(pack, version) for version in reversed(pack.versions)]
        if unsaved is not None:
            named = {UNSAVED: Named("Your changes", pack.own(unsaved))} | named
            rows.insert(0, GridRow(UNSAVED, ("", "", "", tr("Your changes on this page."), tr("Unsaved")), "warn"))
        state = (pack.name, pack.info.version, bool(pack.info.problems) or pack.info.unadopted is not None, named)
        if state != (self._name, self._current, self._is_refused, self._named):
            self._name, self._current, self._is_refused, self._named = state
            self._unusable = {each.number for each in pack.versions if each.is_refused}
            self._is_own = not pack.info.is_built_in
            with QSignalBlocker(self.list):
                self.list.show_rows(rows)
            self.list.choose(rows[0].thing if unsaved is not None else pack.info.version)
            self._choose()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._lines:
            self._show_diff(self._lines)

    def _choose(self) -> None:
        number = self.number
        self._chosen.setText(tr(self._named[number].words))
        is_none, is_usable = self._is_own and not number, number not in self._unusable
        is_earlier = 0 <= number < self._current
        self.use.setText(
            tr("Remove the pack") if is_none else tr("Roll back to it") if is_earlier else tr("Make current")
        )
        self.use.setAccessibleName(self.use.text())
        self.use.setEnabled(is_usable and number != UNSAVED and (number != self._current or self._is_refused))
        self.trial.setEnabled(is_usable and not is_none and number != self._current)
        self.edit.setEnabled(not is_none and number not in (UNSAVED, self._current))
        with QSignalBlocker(self.other):
            self.other.clear()
            for other, named in self._named.items():
                if other != number or len(self._named) == 1:
                    self.other.addItem(tr(named.words + ", current" * (other == self._current)), other)
            self.other.setCurrentIndex(
                max(0, self.other.findData(number - 1 if number == self._current else self._current))
            )
        self._compare()

    def _compare(self) -> None:
        name, (old, new), context = self._name, self.pair, self._context
        if self._job:
            self._job.drop()
        self._job = context.jobs.start(
            lambda job: context.service.rules.diff(name, old.files, new.files), self._show_diff, context.complain
        )

    def _show_diff(self, lines: Sequence[DiffLine]) -> None:
        self._lines, (old, new), theme = lines, self.pair, colours()
        pieces = [Piece(tr(f"− only in {old.words.lower()}    + only in {new.words.lower()}\n"), theme.muted)]
        for file, own in itertools.groupby(lines[:MOST_LINES], key=lambda line: line.file):
            pieces.append(Piece(f"\n{file}\n", bold=True))
            last = None
            for line in own:
                sign, tone = _MARKS[line.mark]
                if last and last.mark == line.mark == "same" and line.number > last.number + 1:
                    pieces.append(Piece("    ⋮\n", theme.muted))
                pieces.append(
                    Piece(f"{line.number:>5} {sign} {line.text}\n", *(theme.tone(tone) if tone else ("", "")))
                )
                last = line
        if len(lines) > MOST_LINES:
            pieces.append(Piece(tr(f"And {len(lines) - MOST_LINES:,} more lines."), theme.muted))
        same = "The two are the same." if len(self._named) > 1 else "Each change that you save becomes a version here."
        self.diff.clear()
        cursor = QTextCursor(self.diff.document())
        cursor.beginEditBlock()
        for piece in pieces if lines else [Piece(tr(same), theme.muted)]:
            cursor.insertText(piece.text, style_of(piece))
        cursor.endEditBlock()
        self.diff.moveCursor(QTextCursor.MoveOperation.Start)


def _row(pack: Shelved, version: PackVersion) -> GridRow[int]:
    first = "As it came with Tickclause." if pack.info.is_built_in else "Before this pack was made."
    state, tone = (
        ("✓ Current", "good") if version.is_current else ("✕ Refused", "bad") if version.is_refused else ("", "")
    )
    if version.number == pack.info.unadopted:
        state, tone = "! Not adopted", "warn"
    saved = moment(version.at) if version.at else ""
    note = tr(version.note) if version.note.startswith(_OUR_NOTES) else version.note
    cells = (str(version.number), saved, version.user, note if version.number else tr(first), tr(state))
    return GridRow(version.number, cells, tone)
