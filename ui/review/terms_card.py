"""The parties, the key terms and the clauses that were found. A term is corrected where it stands."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit

from pipelines.chain.evidence import Evidence
from pipelines.contracts.contract import Party
from pipelines.contracts.review.result import Clause, Label, Review
from pipelines.contracts.terms.model import Kind, Reading, Term
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.parts.message_bar import announce
from ui.parts.styled import Piece
from ui.parts.tabs import Tab, Tabs
from ui.parts.widgets import STRETCH, button, column, frame, head, label, row, set_look, shortcut, tip
from ui.redline.phrases import captioned
from ui.review.items import place_shown
from ui.review.opened import OpenReview
from ui.review.rows import Look, Row, RowList
from ui.review.values import for_service, term_words
from ui.theme import colours
from ui.words import READ_BY

_Entry = tuple[str, Callable[[bool], Look], Sequence[Evidence]]
_EXAMPLES: dict[Kind, str] = {
    "date": "1 March 2027",
    "days": "45 days",
    "hours": "48 hours",
    "months": "12 months",
    "percent": "8%",
    "amount": "GBP 50,000",
    "yes or no": "yes",
    "parties": "Supplier and Customer, or nobody",
    "list": "fraud, confidentiality",
}


class TermsCard(QFrame):
    picked = Signal(object)  # the Evidence to show
    corrected = Signal(str, str)  # a term's name, and what was typed

    def __init__(self) -> None:
        super().__init__()
        self._run: OpenReview | None = None
        self._evidence: dict[str, Sequence[Evidence]] = {}
        self._editing: str | None = None
        self.tabs = Tabs("Key terms, or clauses")
        self.tabs.set_tabs([Tab("Key terms"), Tab("Clauses")])
        self.correct, self.field, self.hint = button(tr("Correct…"), self.edit, "mark"), QLineEdit(), label(wrap=True)
        self.correct.setToolTip(tip(tr("Correct this term (F2)")))
        self.field.setAcceptDrops(False)
        self.save, cancel = button(tr("Save"), self._save, "mark"), button(tr("Cancel"), self.stop_editing, "link")
        self._editor = frame(column(self.field, self.hint, row(self.save, cancel, STRETCH, gap=4), gap=4))
        tools = column(row(self.correct, STRETCH), self._editor, gap=0, margins=(0, 0, 10, 0))
        self.list = RowList("Key terms and clauses", frame(tools))
        self.setProperty("look", "card")
        self.setLayout(column(head(self.tabs, left=2), self.list, gap=0, margins=(1, 0, 1, 3)))
        self.setMinimumWidth(self.fontMetrics().height() * 11)
        self.tabs.currentChanged.connect(self._turn)
        self.list.picked.connect(self._pick)
        self.list.doubleClicked.connect(self.edit)
        self.field.returnPressed.connect(self.save.click)
        shortcut(self, "F2", self.edit)

    @property
    def evidence(self) -> Sequence[Evidence]:
        return self._evidence.get(self.list.current or "", ())

    def show_run(self, run: OpenReview | None) -> None:
        self._run = run
        entries = list((_clauses if self.tabs.currentIndex() else _terms)(run.review)) if run else []
        self._evidence = {name: evidence for name, _, evidence in entries}
        self.list.show_rows([Row(name, look) for name, look, _ in entries])
        self._offer_tools()

    def edit(self) -> None:
        run, name = self._run, self.list.current
        if not (run and run.is_final and name in run.review.labels) or name == self._editing:
            return
        assert name
        self._editing, about, term = name, run.review.labels[name], run.review.terms.get(name)
        self.field.setText(term_words(term, about.kind) if term and term.value is not None else "")
        self.field.setAccessibleName(tr(about.text, "term"))
        example = f"Such as: {_EXAMPLES[about.kind]}. " if about.kind in _EXAMPLES else ""
        self._tell(f"{example}Leave it empty if the contract does not say.", "muted")
        self.field.selectAll()

    def refuse(self, sentence: str) -> None:
        self._tell(sentence, "error")
        announce(self, self.hint.text())

    def stop_editing(self) -> bool:
        """Returns whether there was anything to stop."""
        if was_editing := self._editing is not None:
            self._editing = None
            self.list.setFocus()
            self._offer_tools()
        return was_editing

    def _tell(self, words: str, look: str) -> None:
        self.hint.setText(tr(words))
        set_look(self.hint, look)
        self.save.setEnabled(True)
        self._offer_tools()
        self.list.scrollTo(self.list.currentIndex())
        self.field.setFocus()

    def _save(self) -> None:
        if (name := self._editing) and self._run:
            kind, term = self._run.review.labels[name].kind, self._run.review.terms.get(name)
            self.save.setEnabled(False)
            self.corrected.emit(name, for_service(self.field.text(), kind, term.value if term else None))

    def _turn(self) -> None:
        self.show_run(self._run)
        self.list.scrollToTop()

    def _pick(self) -> None:
        self._offer_tools()
        self.picked.emit(self.evidence)

    def _offer_tools(self) -> None:
        run, name = self._run, self.list.current
        if name != self._editing:
            self._editing = None
        self._editor.setVisible(self._editing is not None)
        self.correct.setVisible(bool(run and name in run.review.labels and not self._editing))
        self.correct.setEnabled(bool(run and run.is_final))
        self.correct.setText(tr("Correct…") if run and name and run.review.terms.get(name) else tr("Type it in…"))
        if layout := self.list.buttons.layout():
            layout.activate()
        self.list.doItemsLayout()


def _terms(review: Review) -> Iterator[_Entry]:
    """What the contract does not seem to state comes last."""
    for number, party in enumerate(review.parties):
        look = partial(_party_look, party, party.called == review.stance.us)
        yield f"party {number}", look, [party.evidence] if party.evidence else []
    for name in sorted(review.labels, key=lambda name: review.terms.get(name) is None):
        term = review.terms.get(name)
        sources = [term, *term.readings, term.original] if term else []
        evidence = [words for each in sources if each for words in (each.evidence, *each.continued) if words]
        yield name, partial(_term_look, review.labels[name], term), evidence


def _clauses(review: Review) -> Iterator[_Entry]:
    found: dict[str, list[Clause]] = {name: [] for name in review.clause_labels}
    for clause in review.clauses:
        found.setdefault(clause.type, []).append(clause)
    titles = {name: review.clause_labels.get(name, name) for name in found}
    for name in sorted(found, key=lambda name: (not found[name], titles[name])):
        for clause in sorted(found[name], key=lambda clause: clause.evidence.start):
            yield f"{name} at {clause.evidence.start}", partial(_clause_look, titles[name], clause), [clause.evidence]
        if not found[name]:
            yield f"no {name}", partial(_clause_look, titles[name], None), []


def _heading(words: str, evidence: Evidence | None) -> list[Piece]:
    place = evidence.clause if evidence and evidence.clause else place_shown(evidence)
    return [Piece(f"{words} · {place}" if place else words, colours().muted)]


def _missing(words: str) -> Look:
    return Look([Piece(captioned(words, tr("not found")), colours().muted)])


def _party_look(party: Party, is_ours: bool, is_chosen: bool) -> Look:
    role = tr("Party") if party.called == party.name else party.called
    return Look(_heading(f"{role} · {tr('our client')}" if is_ours else role, None), [Piece(party.name)])


def _clause_look(title: str, clause: Clause | None, is_chosen: bool) -> Look:
    if clause is None:
        return _missing(tr(title))
    marked = [Piece(f"\n✎ {tr('Marked by a person')}", colours().muted)] * clause.is_marked
    return Look(_heading(tr(title), clause.evidence), [Piece(shorten(clause.evidence.quote, 56)), *marked])


def _term_look(about: Label, term: Term | None, is_chosen: bool) -> Look:
    if term is None:
        return _missing(tr(about.text, "term"))
    theme = colours()
    if term.value is not None:
        body = [Piece(shorten(term_words(term, about.kind), 400 if is_chosen else 120))]
        body += [Piece(tr("\n? To check"), theme.warn, bold=True)] * bool(term.doubt)
    else:
        body = [Piece(tr("? Unknown") if term.readings else tr("? Could not read"), theme.warn, bold=True)]
        for reading in term.readings:
            body += [Piece(f"\n{term_words(reading, about.kind)}"), Piece(f" ({_source(reading)})", theme.muted)]
    if term.doubt and is_chosen:
        body.append(Piece(f"\n{tr(term.doubt)}", theme.warn))
    if term.read_by == "person":
        body.append(Piece(f"\n✎ {captioned(tr('Corrected from'), term_words(term.original, about.kind))}", theme.muted))
    elif is_chosen and term.value is not None:
        body.append(Piece(f"\n{tr(READ_BY[term.read_by].capitalize())}", theme.muted))
    return Look(_heading(tr(about.text, "term"), term.evidence), body)


def _source(reading: Reading) -> str:
    return tr(", ", "comma").join(filter(None, (place_shown(reading.evidence), tr(READ_BY[reading.read_by]))))
