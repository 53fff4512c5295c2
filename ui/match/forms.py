"""What the Match page asks a person. None of these changes anything itself."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from pipelines.language.words import tr
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.matching.result import Query
from pipelines.trade.order import text_of
from pipelines.trade.paper import PAPER_LINE_FIELDS, Paper
from pipelines.values.text import shorten
from ui.compare.forms import chooser, option_list
from ui.match.verdicts import capital
from ui.parts.dialogs import Form
from ui.parts.widgets import frame, label, literal, row

_KEPT = "Your name, the time and what you type are kept in the history."
_REMEMBERED = "It is remembered for {}. Suppliers lists it, and can forget it."
_MEANINGS = {"ignored": "Nothing: ignore this column"} | {
    name: words.capitalize() for name, words in PAPER_LINE_FIELDS.items()
}


def entry(name: str, hint: str = "") -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(tr(name))
    field.setPlaceholderText(tr(hint))
    return field


class ActForm(Form):
    def __init__(self, parent: QWidget, title: str, about: str, verb: str, hint: str = "Your reason") -> None:
        reason = entry("Reason", hint)
        super().__init__(parent, title, shorten_lines(tr(about)), verb, reason, label(tr(_KEPT), "muted", True))
        self.reason = reason
        reason.setFocus()


class ReplaceForm(Form):
    def __init__(self, parent: QWidget, old: Filed, others: Sequence[Filed]) -> None:
        options, reason = option_list("The document that replaces it"), entry("Reason", "A note, if you wish")
        about = "It becomes void, and this one counts in its place. If the new one is not listed, add its file first."
        super().__init__(parent, f"Replace the {shorten(old.paper.name, 50)}", about, "Replace", options, reason)
        self._others, self.options, self.reason = others, options, reason
        for each in others:
            parts = (capital(tr(each.paper.name)), text_of(each.paper.fields, "seller"), each.files[0].name)
            options.addItem(shorten(" · ".join(filter(None, parts))))
        self.resize(620, 400)
        options.setFocus()

    @property
    def chosen(self) -> Filed | None:
        return self._others[self.options.currentRow()] if self.options.selectedItems() else None


class OrderForm(Form):
    def __init__(self, parent: QWidget, query: Query) -> None:
        options, number = option_list("Proposed orders"), entry("Order number", "Our order number")
        super().__init__(parent, "Which order is it for?", query.question, "Use this order", options, number)
        self.options, self.number = options, number
        options.addItems(query.options)
        options.setVisible(bool(query.options))
        options.setMaximumHeight(130)
        options.currentTextChanged.connect(number.setText)
        options.setCurrentRow(0)
        (options if query.options else number).setFocus()


class ItemForm(Form):
    def __init__(self, parent: QWidget, query: Query, supplier: str | None) -> None:
        options = option_list("The order's items")
        remember = QCheckBox(literal(tr(f"Remember this for {shorten(supplier or '', 50)}")))
        super().__init__(parent, "Which item is it?", query.question, "Pair", options, remember)
        self.options, self.remember = options, remember
        remember.setVisible(bool(supplier))
        options.addItems(query.options)
        options.setCurrentRow(0)
        options.setFocus()


class UnitForm(Form):
    def __init__(self, parent: QWidget, query: Query, supplier: str) -> None:
        factor = entry(f"How many {query.base} make one {query.unit}")
        sum_ = frame(row(label(f"1 {shorten(query.unit, 20)} ="), factor, label(shorten(query.base, 20))))
        kept = label(tr(_REMEMBERED.format(supplier)), "muted", True)
        super().__init__(parent, "Convert the unit", query.question, "Convert", sum_, kept)
        self.factor = factor
        factor.setFocus()


class ColumnForm(Form):
    def __init__(self, parent: QWidget, paper: Paper, supplier: str, field: str | None) -> None:
        heading, meaning = chooser("The column's heading"), chooser("What it holds")
        kept = label(tr(_REMEMBERED.format(supplier)), "muted", True)
        fields = (heading, label(tr("holds", "column")), meaning, kept)
        super().__init__(parent, "Say what a column means", "The column headed", "Remember", *fields)
        self._columns, self.heading, self.meaning = paper.columns, heading, meaning
        for name, words in _MEANINGS.items():
            meaning.addItem(tr(words), name)
        for words in paper.columns:
            heading.addItem(shorten(words, 60), words)
        heading.setCurrentIndex(next((at for at, name in enumerate(paper.columns.values()) if name == field), 0))
        heading.currentIndexChanged.connect(self._show_meaning)
        self._show_meaning()
        heading.setFocus()

    def _show_meaning(self) -> None:
        self.meaning.setCurrentIndex(max(0, self.meaning.findData(self._columns[self.heading.currentData()])))


def bullets(sentences: Iterable[str]) -> list[str]:
    return [f"• {tr(sentence)}" for sentence in sentences]


def shorten_lines(text: str, most: int = 8) -> str:
    lines = [shorten(line, 300) for line in text.splitlines()]
    return "\n".join(lines[:most] + [tr(f"and {len(lines) - most:,} more")] * (len(lines) > most))
