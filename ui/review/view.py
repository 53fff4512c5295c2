"""A review: the terms, the contract, the findings and the steps, kept pointing at the same words."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Decision, Standing
from pipelines.language.words import tr
from ui.context import Context
from ui.parts.dialogs import Form
from ui.parts.message_bar import announce
from ui.parts.steps_panel import StepsPanel
from ui.parts.widgets import column, focus_next, shortcut, splitter
from ui.review.contract_card import ContractCard
from ui.review.findings_card import ACTIONS, FindingsCard
from ui.review.forms import DecisionForm, NoteForm, WhyDialog, WordingForm
from ui.review.items import Item
from ui.review.opened import OpenReview
from ui.review.terms_card import TermsCard


class ReviewView(QWidget):
    decided = Signal(object)  # the OpenReview, with its new decision

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, memory = context, context.memory
        self.run: OpenReview | None = None
        self._follows: QWidget | None = None  # the card whose choice is highlighted
        self._scrolls = True
        self.terms, self.contract = TermsCard(), ContractCard(memory)
        self.findings, self.steps = FindingsCard(memory), StepsPanel()
        upper = splitter(Qt.Orientation.Horizontal, {self.terms: 20, self.contract: 48, self.findings: 32})
        whole = splitter(Qt.Orientation.Vertical, {upper: 75, self.steps: 25})
        self.setLayout(column(whole))
        memory.follow("review/upper", upper)
        memory.follow("review/whole", whole)
        self.steps.keep_fold(memory, "review/steps", "folded")
        self._connect()
        self._give_keys()

    def begin(self, name: str) -> None:
        """Empty everything for another contract."""
        self.run = self._follows = None
        self.contract.name.setText(name)
        for card in (self.terms, self.contract, self.findings):
            card.show_run(None)
        self.steps.begin()

    def show_reading(self, run: OpenReview) -> None:
        """The first half of `show_run`: all of it in one turn would hold the window up."""
        for card in (self.terms, self.contract):
            card.show_run(run)

    def show_run(self, run: OpenReview) -> None:
        """A later run on the same contract fills in around what the user has chosen, unless it is for another side."""
        before, self.run = self.run and self.run.review, run
        is_afresh = not before or (before.stance, before.playbook) != (run.review.stance, run.review.playbook)
        if is_afresh:
            self.findings.show_run(None)
        self.show_reading(run)
        self.findings.show_run(run)
        if run.is_final:
            self.steps.show_steps(run.record.steps)
        if is_afresh:
            self.contract.show_passages(())
            self.findings.list.choose_first()
        elif self._follows is self.terms:
            self.contract.show_passages(self.terms.evidence, scrolls=False)
        elif self._follows is self.findings:
            item = self.findings.current
            self.contract.show_passages(item.passages if item else (), scrolls=False)

    def _connect(self) -> None:
        self.terms.picked.connect(partial(self._show_words, self.terms))
        self.findings.picked.connect(self._show_item)
        self.findings.asked.connect(self._act)
        self.contract.text.clicked.connect(self._click)
        self.contract.outline.picked.connect(self._stop_following)
        self.steps.output.quoted.connect(lambda evidence: self._show_words(None, [evidence]))

    def _give_keys(self) -> None:
        findings, text = self.findings, self.contract.text
        letters = {ACTIONS[name][2]: each.click for name, each in findings.buttons.items()}
        letters |= {"N": partial(findings.list.step, 1), "P": partial(findings.list.step, -1)}
        for owner in (findings.list, text):
            for key, pressed in letters.items():
                shortcut(owner, key, pressed, needs_focus=True)
        for owner in (self.terms.list, findings.list, text):
            shortcut(owner, "M", self.contract.onward.click, needs_focus=True)
        shortcut(findings.list, "Ctrl+C", text.copy, needs_focus=True)
        shortcut(self, "Alt+Down", letters["N"])
        shortcut(self, "Alt+Up", letters["P"])
        shortcut(self, "F6", lambda: focus_next([self.terms.list, text, findings.list, self.steps.strip]))
        self.steps.give_keys(self)

    def _show_words(self, card: QWidget | None, evidence: Sequence[Evidence]) -> None:
        self._follows, self.contract.text.selection = card, None
        self.contract.show_passages(evidence, self._scrolls)

    def _stop_following(self) -> None:
        self._follows = None

    def _show_item(self, item: Item) -> None:
        self._show_words(self.findings, item.passages)
        self.steps.reveal(item.working)
        quotes = (words.quote for words in item.passages)
        self.contract.text.setAccessibleDescription(said := "\n".join((tr(item.title), tr(item.message), *quotes)))
        if not self.findings.list.hasFocus():
            announce(self, said)

    def _click(self, number: int) -> None:
        if self.run:
            self._scrolls = False  # the words must stay under the pointer
            self.findings.choose(self.run.items[number])
            self._show_item(self.run.items[number])
            self._scrolls = True

    def _act(self, action: str, item: Item) -> None:
        if (run := self.run) is None:
            return
        made = run.decisions.get(item.id)
        if action == "explain":
            dialog = WhyDialog(self, item)
            dialog.traced.connect(partial(self.steps.point_at, "validate", item.working))
            dialog.open()
        elif action == "propose":
            self._propose(run, item, made)
        elif action == "note":
            self._annotate(run, item, made)
        elif action == "reopen":
            # The reason for accepting or dismissing goes with the decision. Any other note stays.
            note = made.reason if made and made.decision in ("proposed", "to discuss") else ""
            self._keep(run, partial(self._context.service.mark, run.record.id, item.id, "open", note))
        else:
            self._decide(run, item, "accepted" if action == "accept" else "dismissed", made)

    def _decide(self, run: OpenReview, item: Item, standing: Standing, made: Decision | None) -> None:
        form = DecisionForm(self, item, standing, made)
        mark = partial(self._context.service.mark, run.record.id, item.id, standing)
        form.submitted.connect(lambda: self._keep(run, partial(mark, form.reason.text()), form))
        form.open()

    def _propose(self, run: OpenReview, item: Item, made: Decision | None) -> None:
        if (proposal := item.proposal) is None:
            return
        form = WordingForm(self, item, proposal, run.document.text[proposal.start : proposal.end], made)

        def submit() -> None:
            typed = (form.wording.toPlainText(), form.comment.toPlainText(), form.note.text())
            self._keep(run, partial(self._context.service.propose, run.record.id, item.id, *typed), form)

        form.submitted.connect(submit)
        form.open()

    def _annotate(self, run: OpenReview, item: Item, made: Decision | None) -> None:
        """A note leaves a decision as it is."""
        form, service, about = NoteForm(self, item, made), self._context.service, (run.record.id, item.id)

        def submit() -> None:
            note = form.note.text()
            if made and made.decision == "proposed":
                self._keep(run, partial(service.propose, *about, made.wording or "", made.comment or "", note), form)
                return
            standing: Standing = "to discuss" if form.discuss.isChecked() else "open"
            standing = made.decision if made and form.discuss.isHidden() else standing
            self._keep(run, partial(service.mark, *about, standing, note), form)

        form.submitted.connect(submit)
        form.open()

    def _keep(self, run: OpenReview, decide: Callable[[], Decision], form: Form | None = None) -> None:
        def kept(made: Decision) -> None:
            if form:
                form.accept()
            run.decisions[made.finding] = made
            if run is self.run:
                self.findings.list.setFocus()
                self.findings.refresh()
                self.contract.underline()
                self.decided.emit(run)

        self._context.jobs.write(lambda job: decide(), kept, form.refuse if form else self._context.complain)
