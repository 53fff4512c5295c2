"""Correcting a value, and pairing a line by hand."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QWidget

from pipelines.chain.record import Decision, RunRecord
from pipelines.chain.tables import Place, TableRow
from pipelines.language.words import ENGLISH, language, tr
from pipelines.trade.order import DATES, Line, Orders, text_of
from pipelines.trade.paper import KINDS, PAPER_FIELDS, PAPER_LINE_FIELDS
from pipelines.values.text import counted, one_line, shorten
from ui.parts.dialogs import Form
from ui.parts.widgets import label
from ui.words import spoken

MOST_OPTIONS = 5  # in view
_KEPT = "The checks run again. The earlier result stays in the history."


class CorrectionForm(Form):
    def __init__(self, parent: QWidget, places: Sequence[Place], names: Sequence[str]) -> None:
        which, options, value = chooser("Which value"), option_list("Possible readings"), QLineEdit()
        value.setAccessibleName(tr("The right value"))
        hint = label(look="muted", wrap=True)
        about = "Say what the document really means."
        super().__init__(parent, "Correct a value", about, "Correct", which, options, value, hint)
        self._places, self.which, self.options, self.value, self._hint = places, which, options, value, hint
        which.addItems([_place_words(place, names) for place in places])
        which.currentIndexChanged.connect(self._show_place)
        options.currentRowChanged.connect(self._take_option)
        self._show_place()

    @property
    def place(self) -> Place:
        return self._places[self.which.currentIndex()]

    def _show_place(self) -> None:
        place, options = self.place, _options(self.place)
        self.options.clear()
        self.options.addItems([_reading(option, place) for option in options])
        self.options.setVisible(bool(options))
        self.options.setMaximumHeight(min(len(options), MOST_OPTIONS) * self.options.sizeHintForRow(0) + 4)
        self.value.setText(one_line(place.text))
        self.value.selectAll()
        is_kind = _is_kind(place)
        self.value.setHidden(is_kind)
        self._hint.setText(tr(_KEPT if is_kind else f"Leave it empty to remove the value. {_KEPT}"))
        if is_kind and place.text in options:
            self.options.setCurrentRow(options.index(place.text))
        (self.options if is_kind else self.value).setFocus()
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _take_option(self, row: int) -> None:
        if row >= 0:
            self.value.setText(_options(self.place)[row])


class PairingForm(Form):
    def __init__(self, parent: QWidget, lines: Sequence[tuple[int, int]], orders: Orders, names: Sequence[str]) -> None:
        """`lines` are those of the chosen row, each as its document and its number."""
        which, partners = chooser("Which line"), option_list("Its partner in the other document")
        heading, kept = label(wrap=True), label(tr(_KEPT), "muted", wrap=True)
        super().__init__(parent, "Pair a line", "This line", "Pair", which, heading, partners, kept)
        self._lines, self._orders, self._names = lines, orders, names
        self.which, self.partners, self._heading = which, partners, heading
        for document, number in lines:
            which.addItem(
                f"{shorten(names[document], 30)}, {_line_words(number, orders.orders[document].lines[number])}"
            )
        which.currentIndexChanged.connect(self._list_partners)
        self._list_partners()
        self.resize(620, 440)
        partners.setFocus()

    def pair(self) -> tuple[int | None, int | None]:
        """The old line and the new one."""
        document, number = self._lines[self.which.currentIndex()]
        partner = self.partners.currentRow() - 1 if self.partners.currentRow() > 0 else None
        return (number, partner) if document == 0 else (partner, number)

    def _list_partners(self) -> None:
        other = 1 - self._lines[self.which.currentIndex()][0]
        self._heading.setText(tr(f"is the same item as this line of {self._names[other]}:"))
        self.partners.clear()
        self.partners.addItem(tr("No partner"))
        self.partners.addItems([_line_words(*entry) for entry in enumerate(self._orders.orders[other].lines)])
        self.partners.setCurrentRow(next((number + 1 for document, number in self._lines if document == other), 0))


class AcceptanceForm(Form):
    def __init__(self, parent: QWidget, record: RunRecord, decisions: Sequence[Decision]) -> None:
        reason, decided = QLineEdit(), {decision.finding for decision in decisions}
        reason.setAccessibleName(tr("Reason"))
        reason.setPlaceholderText(tr("A note, if you wish"))
        name = shorten(record.documents[1].name, 60)
        about = f"Invoices for this order will be matched with the prices and quantities of {name}."
        if undecided := sum(finding.id not in decided for finding in record.findings):
            about += f" You have not decided {counted(undecided, 'finding')}."
        undo = label(tr("To take it back, void it under Match → Documents."), "muted", wrap=True)
        super().__init__(parent, "Accept as the current version", about, "Accept", reason, undo)
        self.reason = reason
        reason.setFocus()


def lines_of(row: TableRow) -> list[tuple[int, int]]:
    places = (place for cell in row.cells.values() for place in cell.places)
    return sorted({(place.document, place.line) for place in places if place.line is not None})


def chooser(name: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(tr(name))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def option_list(name: str) -> QListWidget:
    view = QListWidget()
    view.setAccessibleName(tr(name))
    view.setProperty("look", "roomy")
    view.setUniformItemSizes(True)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return view


def _place_words(place: Place, names: Sequence[str]) -> str:
    field = place.field or ""
    what = (PAPER_FIELDS if place.line is None else PAPER_LINE_FIELDS).get(field, spoken(field)).capitalize()
    line = "" if place.line is None else f" of line {place.line + 1}"
    name = shorten(names[place.document], 40)
    if language() == ENGLISH:
        return f"{what}{line} in {name}"
    return " · ".join(filter(None, (tr(what), line and tr(f"line {(place.line or 0) + 1}"), name)))


def _is_kind(place: Place) -> bool:
    """A paper's kind is picked, never typed. A task's own field may have the same name."""
    return place.field == "kind" and place.options == list(KINDS.values())


def _options(place: Place) -> list[str]:
    return [*place.options, "goods receipt"] if _is_kind(place) else place.options


def _reading(option: str, place: Place) -> str:
    """A date is spelled out: the order of its figures is the very thing in doubt."""
    if _is_kind(place):
        return tr(option.capitalize())
    try:
        day = date.fromisoformat(option)
    except ValueError:
        return option
    if place.field not in DATES:
        return option
    return f"{day.day} {day:%B %Y}" if language() == ENGLISH else f"{day.year}年{day.month}月{day.day}日"


def _line_words(number: int, line: Line) -> str:
    name = " ".join(filter(None, (text_of(line, "sku"), text_of(line, "description"))))
    figures = " × ".join(filter(None, (text_of(line, "quantity"), text_of(line, "unit_price"))))
    return tr(f"line {number + 1}") + ": " + ", ".join(filter(None, (shorten(name, 60), figures)))
