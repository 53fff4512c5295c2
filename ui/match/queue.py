"""The invoices, most money at risk first, with their filters and search."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QItemSelectionModel, QPoint, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QButtonGroup,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from pipelines.language.words import tr
from pipelines.trade.ledger.entries import Judged
from pipelines.trade.matching.result import Matched
from pipelines.values.text import counted, one_line, plain
from ui.match.grid import search_box
from ui.match.verdicts import FILTERS, badge, is_to_do, money, payable, rank, sums, title, why
from ui.parts.list_model import ListModel
from ui.parts.styled import draw_badge, draw_focus, draw_ground
from ui.parts.widgets import STRETCH, Index, ShortLabel, button, column, frame, row, tip
from ui.theme import colours

PAD_X, PAD_Y, LINE_GAP = 12, 8, 2
INDEXED_AT_ONCE = 50  # invoices: the first search of thousands must not hold up the window
_Role = Qt.ItemDataRole


class _Invoices(ListModel[Judged]):
    @property
    def shown(self) -> Sequence[Judged]:
        return self.rows

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        invoice = self.shown[index.row()].matched
        parts = (badge(invoice)[0], title(invoice), invoice.supplier, " ".join(_figure(invoice)).strip(), why(invoice))
        words = ". ".join(filter(None, parts))
        return tip(words) if role == _Role.ToolTipRole else words


def _figure(invoice: Matched) -> tuple[str, str]:
    if is_to_do(invoice):
        return money(invoice.amount_at_risk, invoice.currency), tr("at risk")
    return money(payable(invoice), invoice.currency), ""


class _InvoicePainter(QStyledItemDelegate):
    def __init__(self, invoices: _Invoices) -> None:
        super().__init__(invoices)
        self._invoices = invoices

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 3 * option.fontMetrics.height() + 2 * (LINE_GAP + PAD_Y))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        invoice, theme, step = self._invoices.shown[index.row()].matched, colours(), option.fontMetrics.height()
        line = QRect(option.rect.topLeft() + QPoint(PAD_X, PAD_Y), QSize(option.rect.width() - 2 * PAD_X, step))
        bold, (amount, meaning) = QFont(option.font), _figure(invoice)
        bold.setWeight(QFont.Weight.DemiBold)
        painter.save()
        draw_ground(painter, option.rect, bool(option.state & QStyle.StateFlag.State_Selected))
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_focus(painter, option.rect)
        indent = draw_badge(painter, option.font, line.topLeft(), *badge(invoice)) + 6
        name = invoice.number if invoice.number and invoice.kind == "invoice" else title(invoice)
        _write(painter, line.adjusted(indent, 0, 0, 0), bold, theme.text, name, amount)
        line.translate(0, step + LINE_GAP)
        supplier = invoice.supplier or tr("Supplier not read")
        _write(painter, line, option.font, theme.text, supplier, meaning, theme.muted)
        _write(painter, line.translated(0, step + LINE_GAP), option.font, theme.muted, why(invoice))
        painter.restore()


def _write(painter: QPainter, line: QRect, font: QFont, ink: str, left: str, right: str = "", other: str = "") -> None:
    """On a baseline: Chinese comes from a taller font, which the line's box would shift and cut."""
    metrics = QFontMetrics(font)
    base, taken = line.top() + metrics.ascent(), metrics.horizontalAdvance(right)
    room = line.width() - (taken + 8 if right else 0)
    # The bold line has the number, and long numbers differ at their ends.
    cut = Qt.TextElideMode.ElideMiddle if font.bold() else Qt.TextElideMode.ElideRight
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(line.left(), base, metrics.elidedText(one_line(left), cut, room))
    painter.setPen(QColor(other or ink))
    painter.drawText(line.right() + 1 - taken, base, right)


def _key(judged: Judged) -> tuple[str, str]:
    return judged.run, judged.matched.id


class QueueCard(QFrame):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._all: list[Judged] = []
        self._words: dict[tuple[str, str], str] = {}  # what the search looks in, by run and invoice
        self._indexing = QTimer(self, singleShot=True)
        self._indexing.timeout.connect(self._search)
        self._filter = next(iter(FILTERS))
        self.chips = {name: button(tr(name, "filter"), partial(self.choose_filter, name), "chip") for name in FILTERS}
        group = QButtonGroup(self)
        for chip in self.chips.values():
            chip.setAccessibleName(f"{tr('Show:')} {chip.text()}")
            chip.setCheckable(True)
            group.addButton(chip)
        self.chips[self._filter].setChecked(True)
        self.search = search_box("Search the invoices", "Supplier, number, order or amount")
        self.invoices, self.list, self.count = _Invoices(self), QListView(), ShortLabel("muted")
        self.list.setModel(self.invoices)
        self.list.setItemDelegate(_InvoicePainter(self.invoices))
        self.list.setAccessibleName(tr("Invoices"))
        self.list.setUniformItemSizes(True)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tools = frame(column(row(*self.chips.values(), STRETCH, gap=4), self.search, margins=(8, 8, 8, 8)), "head")
        foot = frame(row(self.count, margins=(12, 4, 8, 5)), "foot")
        self.setProperty("look", "card")
        self.setLayout(column(tools, self.list, foot, gap=0, margins=(1, 0, 1, 0)))
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.selectionModel().selectionChanged.connect(self._pick)
        self.list.selectionModel().currentChanged.connect(self._pick)

    @property
    def current(self) -> Judged | None:
        index = self.list.currentIndex()
        return self.invoices.shown[index.row()] if index.isValid() else None

    @property
    def chosen(self) -> list[Matched]:
        """Several that are selected, or else the one in view: Ctrl and an arrow moves that without selecting it."""
        rows = sorted(index.row() for index in self.list.selectionModel().selectedIndexes())
        rows = rows if rows[1:] else [self.list.currentIndex().row()]
        return [self.invoices.shown[number].matched for number in rows if number >= 0]

    def show_queue(self, queue: Sequence[Judged]) -> None:
        """The chosen invoice stays so. If it has left the list, the one that took its place is next."""
        self._all = sorted(queue, key=lambda judged: rank(judged.matched))
        self._words = {key: self._words[key] for key in map(_key, queue) if key in self._words}
        self._fill(self.list.currentIndex().row())

    def choose_filter(self, name: str) -> None:
        self._filter = name
        self.chips[name].setChecked(True)
        self._search()

    def start_over(self) -> None:
        with QSignalBlocker(self):
            self.search.clear()
            self.choose_filter(next(iter(FILTERS)))
            self.go_to(0)
        self._pick()

    def show_invoice(self, paper: str) -> None:
        """Under the first filter that lists it."""
        for invoice in (judged.matched for judged in self._all if judged.matched.id == paper):
            self.search.clear()
            self.choose_filter(next(name for name, lists in FILTERS.items() if lists(invoice)))
            self.go_to([judged.matched.id for judged in self.invoices.shown].index(paper))

    def step(self, rows: int) -> None:
        self.go_to(self.list.currentIndex().row() + rows)

    def go_to(self, number: int) -> None:
        if (index := self.invoices.index(number, 0)).isValid():
            self.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _fill(self, otherwise: int) -> None:
        before, scrolled = self.current, self.list.verticalScrollBar().value()
        wanted = plain(self.search.text()).split()
        shown = self._filtered()
        for word in wanted:
            shown = [judged for judged in shown if word in self._searched(judged)]
        rows = (number for number, judged in enumerate(shown) if before and judged.matched.id == before.matched.id)
        with QSignalBlocker(self):
            self.invoices.load(shown)
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scrolled)
            self.go_to(next(rows, max(0, min(otherwise, len(shown) - 1))))
        self._pick()

    def _filtered(self) -> list[Judged]:
        return [judged for judged in self._all if FILTERS[self._filter](judged.matched)]

    def _search(self) -> None:
        missing = (judged for judged in self._filtered() if _key(judged) not in self._words)
        words = [self._searched(judged) for judged in islice(missing, INDEXED_AT_ONCE)] if self.search.text() else []
        if len(words) == INDEXED_AT_ONCE:
            self._indexing.start()
        else:
            self._indexing.stop()
            self._fill(0)

    def _searched(self, judged: Judged) -> str:
        if (key := _key(judged)) not in self._words:
            invoice = judged.matched
            figures = (money(invoice.total, invoice.currency), str(invoice.total))
            titles = (tr(point.title) for point in invoice.points)
            parts = (title(invoice), invoice.supplier, invoice.file, *invoice.orders, *figures, *titles, why(invoice))
            self._words[key] = plain(" ".join(filter(None, parts)))
        return self._words[key]

    def _pick(self) -> None:
        if self.signalsBlocked():
            return
        chosen = self.chosen
        counted_up = chosen if chosen[1:] else [judged.matched for judged in self.invoices.shown]
        words = counted(len(counted_up), "invoice") + (" chosen" if chosen[1:] else "")
        self.count.setText(" · ".join(filter(None, (tr(words), sums(counted_up, payable)))))
        self.picked.emit()
