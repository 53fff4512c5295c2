"""The dialogs of a review."""

from collections.abc import Iterable, Iterator, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSizePolicy,
    QTextEdit,
    QWidget,
)

from pipelines.chain.record import Decision
from pipelines.contracts.review.result import Proposal, Verdict
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.parts.dialogs import Form
from ui.parts.styled import Piece, style_of
from ui.parts.widgets import STRETCH, button, column, for_reading, label, row
from ui.redline.phrases import captioned
from ui.review.items import Item, place_shown
from ui.review.proposal import parts_of, pieces_of
from ui.theme import colours

TITLE_BAR = 40
_INTERNAL = "It is kept with your name in the history and the issues list. The other side never sees it."
_VERBS = {"accepted": "Accept as is", "dismissed": "Dismiss"}
_MEANINGS = {
    "accepted": "The finding is right, and we can live with it.",
    "dismissed": "The finding is wrong, or does not apply here.",
}


class DecisionForm(Form):
    def __init__(self, parent: QWidget, item: Item, standing: str, made: Decision | None) -> None:
        reason = _line("Reason", made.reason if made else "", "Your reason")
        parts = (label(tr(_MEANINGS[standing]), "strong", True), reason, _internal())
        super().__init__(parent, _VERBS[standing], _about(item), _VERBS[standing], *parts)
        self.reason = reason
        reason.setFocus()


class NoteForm(Form):
    def __init__(self, parent: QWidget, item: Item, made: Decision | None) -> None:
        note, discuss = _line("Note", made.reason if made else "", "Your note"), QCheckBox(tr("Mark it “to discuss”"))
        super().__init__(parent, "Note", _about(item), "Keep the note", note, discuss, _internal())
        discuss.setChecked(made is not None and made.decision == "to discuss")
        discuss.setVisible(made is None or made.decision in ("open", "to discuss"))
        self.note, self.discuss = note, discuss
        note.setFocus()


class WordingForm(Form):
    def __init__(self, parent: QWidget, item: Item, proposal: Proposal, old: str, made: Decision | None) -> None:
        """`old` is what the wording replaces."""
        said = made if made and made.decision == "proposed" else proposal
        wording, comment = _box("Wording", said.wording or "", 3), _box("Comment", said.comment or "", 2)
        note, marked = _line("Internal note", made.reason if made else "", "Optional"), QTextEdit()
        for_reading(marked, tr("The change as it will be tracked"))
        _share_room(marked, 3)
        parts = (
            *(label(tr("Wording") if old else tr("Wording of the new clause"), "strong"), wording),
            *(label(tr("As the other side will see it"), "strong"), marked),
            *(label(tr("Comment for the other side"), "strong"), comment),
            *(label(tr("Internal note, never sent to them"), "strong"), note),
        )
        super().__init__(parent, "Propose wording", _about(item), "Use this wording", *parts)
        self.wording, self.comment, self.note, self.marked, self._old = wording, comment, note, marked, old
        wording.textChanged.connect(self._mark_up)
        self._mark_up()
        _fit(self, 680, 580)
        wording.setFocus()

    def _mark_up(self) -> None:
        _write(self.marked, pieces_of(parts_of(self._old, self.wording.toPlainText())))


class ClauseForm(Form):
    def __init__(self, parent: QWidget, words: str, labels: Mapping[str, str], about: Verdict | None) -> None:
        """The type that `about` failed to find is offered first."""
        field, types = _line("Type of clause", "", "Type to narrow the list"), QListWidget()
        types.setAccessibleName(tr("Types of clause"))
        after = label(tr("The playbook is applied again, as a new run that links back to this one."), "muted", True)
        super().__init__(parent, "Mark as clause", f"“{shorten(words, 300)}”", "Mark it", field, types, after)
        self.field, self.types, self._labels = field, types, labels
        self._shown = {name: tr(words) for name, words in labels.items()}
        self._listed: list[str] = []
        self._narrow()
        wanted = {about.topic, about.subject.casefold()} if about and about.answer == "not found" else set()
        places = (at for at, name in enumerate(self._listed) if wanted & {name, labels[name].casefold()})
        types.setCurrentRow(next(places, -1))
        field.textChanged.connect(self._narrow)
        types.itemDoubleClicked.connect(self.submit.click)
        field.setFocus()

    @property
    def chosen(self) -> str | None:
        return self._listed[self.types.currentRow()] if self.types.currentRow() >= 0 else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move in the list while the words are being typed."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.types.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _narrow(self) -> None:
        """A type is found by its English name too."""
        query, labels = self.field.text().strip().casefold(), self._labels
        found = (name for name in labels if query in f"{self._shown[name]}\n{labels[name]}".casefold())
        self._listed = sorted(found, key=labels.__getitem__)
        self.types.clear()
        self.types.addItems([self._shown[name] for name in self._listed])
        self.types.setCurrentRow(0)


class WhyDialog(QDialog):
    traced = Signal()

    def __init__(self, parent: QWidget, item: Item) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Why?"))
        self.text = QTextEdit()
        for_reading(self.text, tr("The reason, the positions and the working"))
        self.text.document().setDocumentMargin(12)
        _write(self.text, _explanation(item))
        self.trace = button(tr("Show it in the steps"), self.traced.emit)
        close = button(tr("Close"), self.accept, "primary")
        close.setDefault(True)
        self.traced.connect(self.accept)
        title = label(tr(item.title), "headline", True)
        self.setLayout(column(title, self.text, row(self.trace, STRETCH, close), gap=10, margins=(18, 16, 18, 16)))
        _fit(self, 640, 520)


def _explanation(item: Item) -> Iterator[Piece]:
    yield Piece(tr(item.message))
    if (verdict := item.verdict) and verdict.reason:
        yield from (_subheading("Why it matters"), Piece(f"\n{tr(verdict.reason)}"))
    if verdict and verdict.positions:
        yield _subheading("Our positions (internal)")
        for name, words in verdict.positions.items():
            yield from (_lead(_position(name)), Piece(tr(words)))
        if verdict.position:
            yield from (_lead(tr("This contract")), Piece(_position(verdict.position), bold=True))
    if item.passages:
        yield _subheading("The contract says" if item.evidence else "The closest passage")
    for passage in item.passages:
        place = place_shown(passage)
        yield _lead(place[0].upper() + place[1:]) if place else Piece("\n")
        yield Piece(f"“{shorten(passage.quote, 600)}”")
    yield from (_subheading("The working"), Piece(f"\n{tr(item.working)}"))


def _subheading(words: str) -> Piece:
    return Piece(f"\n\n{tr(words)}", bold=True)


def _lead(words: str) -> Piece:
    return Piece(captioned(f"\n{words}", ""), colours().muted)


def _position(name: str) -> str:
    return tr(name.replace("_", "-").capitalize(), "position")


def _fit(dialog: QDialog, width: int, height: int) -> None:
    """At 200% a laptop's screen is lower than these dialogs, and their buttons would be out of reach."""
    dialog.resize(width, min(height, dialog.screen().availableGeometry().height() - TITLE_BAR))


def _internal() -> QLabel:
    return label(tr(_INTERNAL), "muted", True)


def _about(item: Item) -> str:
    return f"{tr(item.title)}\n{shorten(tr(item.message), 400)}"


def _write(view: QTextEdit, pieces: Iterable[Piece]) -> None:
    view.clear()
    cursor = QTextCursor(view.document())
    for piece in pieces:
        cursor.insertText(piece.text, style_of(piece))
    view.moveCursor(QTextCursor.MoveOperation.Start)


def _line(name: str, text: str, hint: str) -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(tr(name))
    made.setPlaceholderText(tr(hint))
    return made


def _box(name: str, text: str, lines: int) -> QPlainTextEdit:
    made = QPlainTextEdit(text)
    made.setAccessibleName(tr(name))
    made.setTabChangesFocus(True)
    _share_room(made, lines)
    return made


def _share_room(box: QWidget, lines: int) -> None:
    """`lines` is its least height, and its share of what is left."""
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    policy.setVerticalStretch(lines)
    box.setSizePolicy(policy)
    box.setMinimumHeight(box.fontMetrics().lineSpacing() * lines + 10)
