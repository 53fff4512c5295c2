"""A long list of plain rows that can be searched and sorted. It translates its own words, and never a cell."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QTreeView, QWidget

from pipelines.language.words import tr
from pipelines.values.numbers import grouped
from pipelines.values.text import one_line, plain, shorten
from ui.parts.intake import centred
from ui.parts.list_model import ListModel
from ui.parts.widgets import Index, add_choice, column, frame, label, row, shortcut, stack, tip
from ui.theme import colours

LEAST_FIGURES = 14  # the width of a column that shares what is left
Thing = TypeVar("Thing")
_Role, _Mode, _RISING = Qt.ItemDataRole, QHeaderView.ResizeMode, Qt.SortOrder.AscendingOrder


class Column(NamedTuple):
    heading: str
    figures: int = 0  # its width. Without one, it shares what is left.
    places: int | None = None  # set for a number: its least decimal places


class GridRow(NamedTuple, Generic[Thing]):
    thing: Thing
    cells: tuple[str | Decimal | None, ...]
    tone: str = ""  # of its last cell, whose words say the same


def search_box(name: str, hint: str) -> QLineEdit:
    box = QLineEdit()
    box.setAccessibleName(tr(name))
    box.setPlaceholderText(tr(hint))
    box.setToolTip(tip(f"{tr(name)} (Ctrl+F)"))
    box.setAcceptDrops(False)  # a dropped file belongs to the window
    return box


class _Rows(ListModel[GridRow[Any]]):
    def __init__(self, parent: QObject, columns: Sequence[Column]) -> None:
        super().__init__(parent, len(columns))
        self.columns = [each._replace(heading=tr(each.heading, "heading")) for each in columns]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignLeft if self.columns[section].places is None else Qt.AlignmentFlag.AlignRight
            return side | Qt.AlignmentFlag.AlignVCenter
        return self.columns[section].heading if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        row, at = self.rows[index.row()], index.column()
        if role == _Role.TextAlignmentRole:
            return self.headerData(at, Qt.Orientation.Horizontal, role)
        if role == _Role.ForegroundRole and row.tone and at == len(self.columns) - 1:
            return QColor(colours().tone(row.tone)[0])
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        cell = row.cells[at]
        text = grouped(cell, self.columns[at].places or 0) if isinstance(cell, Decimal) else one_line(cell or "")
        return text if role == _Role.DisplayRole else tip(text)


class Grid(QWidget, Generic[Thing]):
    picked = Signal()

    def __init__(self, name: str, columns: Sequence[Column], empty: str, in_full: int | None = None) -> None:
        """`in_full` is a column of sentences. The chosen row's stands whole below the list."""
        super().__init__()
        self.shown: list[GridRow[Thing]] = []
        self._all: Sequence[GridRow[Thing]] = []
        self._wanted: list[str] = []
        self._model, self.view, self._empty = _Rows(self, columns), QTreeView(), tr(empty)
        self._nothing = centred(label(self._empty, "muted", wrap=True))
        self._body = stack(self, self._nothing, self.view)
        self._in_full, self._sentence = in_full, label(wrap=True)
        self._foot = frame(row(self._sentence, margins=(10, 6, 8, 6)), "foot")
        layout = column(self._body, self._foot, gap=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._foot.hide()
        view, header = self.view, self.view.header()
        view.setModel(self._model)
        view.setProperty("look", "roomy")
        view.setAccessibleName(tr(name))
        view.setRootIsDecorated(False)
        view.setUniformRowHeights(True)
        view.setAllColumnsShowFocus(True)
        header.setStretchLastSection(False)
        header.setSectionsClickable(True)
        header.setSortIndicator(-1, _RISING)
        for section, each in enumerate(columns):
            view.setColumnWidth(section, self.fontMetrics().horizontalAdvance("0" * each.figures))
        header.sortIndicatorChanged.connect(self._fill)
        view.selectionModel().currentRowChanged.connect(self.picked)
        self.picked.connect(self._spell_out)
        shortcut(self, "Ctrl+D", self._offer_sorting, needs_focus=True)
        self.setFocusProxy(view)

    @property
    def current(self) -> Thing | None:
        index = self.view.currentIndex()
        return self.shown[index.row()].thing if index.isValid() else None

    def show_rows(self, rows: Sequence[GridRow[Thing]]) -> None:
        self._all = rows
        self._fill()

    def narrow(self, words: str) -> None:
        self._wanted = plain(words).split()
        self._fill()

    def choose(self, thing: Thing) -> None:
        for number, each in enumerate(self.shown):
            if each.thing == thing:
                self.view.setCurrentIndex(self._model.index(number, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Names share what the figures leave. Where that is too little to read them, the list scrolls sideways."""
        super().resizeEvent(event)
        columns, least = self._model.columns, self.fontMetrics().horizontalAdvance("0" * LEAST_FIGURES)
        sharing = [at for at, each in enumerate(columns) if not each.figures]
        taken = sum(self.view.columnWidth(at) for at, each in enumerate(columns) if each.figures)
        fits = len(columns) == 1 or self.width() - taken >= least * len(sharing)
        for at in sharing:
            self.view.header().setSectionResizeMode(at, _Mode.Stretch if fits else _Mode.Interactive)
            if not fits:
                self.view.setColumnWidth(at, least)

    def _spell_out(self) -> None:
        at = self.view.currentIndex().row()
        words = self.shown[at].cells[self._in_full] if at >= 0 and self._in_full is not None else ""
        self._sentence.setText(shorten(str(words), 600))
        self._foot.setVisible(bool(words))

    def _offer_sorting(self) -> None:
        menu, header = QMenu(self), self.view.header()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for at, each in enumerate(self._model.columns):
            is_rising = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (at, _RISING)
            sort = partial(header.setSortIndicator, at, Qt.SortOrder.DescendingOrder if is_rising else _RISING)
            add_choice(menu, tr(f"Sort by {each.heading.lower()}"), sort)
        menu.popup(header.mapToGlobal(header.rect().bottomLeft()))

    def _fill(self) -> None:
        before, place, header = self.current, self.view.currentIndex().row(), self.view.header()
        self.shown = [row for row in self._all if not self._wanted or _has_all(row, self._wanted)]
        if (at := header.sortIndicatorSection()) >= 0:
            header.setSortIndicatorShown(True)
            is_falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            self.shown.sort(key=lambda row: _order(row.cells[at]), reverse=is_falling)
        rows = (number for number, row in enumerate(self.shown) if row.thing == before)
        with QSignalBlocker(self):
            self._model.load(self.shown)
            self.view.setCurrentIndex(self._model.index(next(rows, max(0, min(place, len(self.shown) - 1))), 0))
        self._nothing.setText(tr("Nothing has all of these words.") if self._all else self._empty)
        self._body.setCurrentIndex(bool(self.shown))
        self.picked.emit()


def _has_all(row: GridRow[Thing], words: list[str]) -> bool:
    text = plain(" ".join(str(cell) for cell in row.cells if cell))
    return all(word in text for word in words)


def _order(cell: str | Decimal | None) -> tuple[Decimal, str]:
    return (cell, "") if isinstance(cell, Decimal) else (Decimal(0), plain(cell or ""))
