"""One review at work or finished: the tools, the verdict, and the run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord, StepName
from pipelines.language.words import tr
from pipelines.values.text import counted
from ui.context import Context
from ui.parts.banner import Banner
from ui.parts.export_button import ExportButton
from ui.parts.short_button import spare_label
from ui.parts.steps_panel import News
from ui.parts.widgets import add_menu, button, column, give_key, row
from ui.review.brief import Brief, BriefMenus, Question, party_words
from ui.review.opened import OpenReview
from ui.review.picker import Picker
from ui.review.view import ReviewView
from ui.words import moment

ABOUT_FALLBACK = "No model read this contract. Its terms were read by patterns alone."
_NO_MODEL = "No model is in use."


class Result(QWidget):
    def __init__(self, context: Context, picker: Picker) -> None:
        super().__init__()
        self.playbooks: Mapping[str, str] = {}
        self.back = button(tr("← All contracts"), name=tr("Back to the table of all contracts"))
        self.menus, self.question, self._stamp = BriefMenus(), Question(), spare_label("muted")
        self._stamp.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.other = button(tr("Open ▾"), name=tr("Review another contract"))
        self.new = button(tr("New"), name=tr("New review"))
        self.export = ExportButton(context)
        menu = add_menu(self.other)
        menu.aboutToShow.connect(partial(picker.fill_menu, menu))
        give_key(self.new, "Ctrl+N")
        give_key(self.back, "Alt+Left")
        self.banner, self.view = Banner(ABOUT_FALLBACK, is_stacked=True), ReviewView(context)
        self.original = button(tr("Open the earlier run"), look="link")
        self.again = button(tr("Try again"), look="small")
        for offer in (self.original, self.again):
            self.banner.add_offer(offer)
        tools = row(self.back, self.menus, self._stamp, self.other, self.new, self.export)
        layout = column(tools, self.banner, self.question, self.view)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.question.chosen.connect(self.menus.chosen)
        self.view.decided.connect(self.show_verdict)

    def begin(self, name: str) -> None:
        self._stamp.setText("")
        self.menus.hide()
        self.question.hide()
        self.view.begin(name)

    def show_work(self, headline: str) -> None:
        self.export.offer(None)
        self.view.steps.begin()
        self.banner.show_work(headline, "Waiting for the work before it to end")

    def hear(self, step: StepName, news: News) -> None:
        self.view.steps.hear(step, news)
        if news is None:
            self.banner.show_doing("Reading the contract" if step == "extract" else "Applying the playbook")

    def show_run(self, run: OpenReview, inputs: Sequence[Path] = ()) -> None:
        record, review = run.record, run.review
        brief = Brief.of(record, review)
        parties = {party.called: party_words(party) for party in review.parties}
        # A side that was worked out may be wrong, so it can be changed unless the party is called by it.
        us, side = (review.stance.us or "").casefold(), (review.stance.side or "").casefold()
        self.menus.offer(brief, parties, self.playbooks, review.sides if us != side else [])
        self.menus.show()
        self.question.ask(review, brief)
        for tool in (self.menus, self.question):
            tool.setEnabled(True)
        self._stamp.setText(f"{moment(record.started)} · {record.user}")
        self.export.offer(record if run.is_final else None, inputs)
        self.view.show_run(run)
        self.show_verdict(run)

    def show_verdict(self, run: OpenReview) -> None:
        if run.is_final:
            self.banner.show_record(_without_repeats(run), list(run.decisions.values()))
            self.export.describe_markup(_wording_to_send(run))
            self.original.setVisible(run.record.parent is not None)
        else:
            self.banner.show_preview(_without_repeats(run), "Still reading…")

    def show_amending(self, run: OpenReview) -> None:
        """Nothing can be decided meanwhile, or it would go to the run that is being superseded."""
        self.show_run(replace(run, is_final=False))
        for tool in (self.menus, self.question):
            tool.setEnabled(False)
        self.view.steps.begin()

    def show_failed(self, record: RunRecord, has_file: bool) -> None:
        """What was shown before the run stopped goes, since the history does not have it."""
        self.begin(record.documents[0].name if record.documents else "")
        self.export.offer(None)
        self.view.steps.show_steps(record.steps)
        self.banner.show_record(record, [])
        self.again.setVisible(has_file)

    def show_failure(self, sentence: str) -> None:
        self.begin(self.view.contract.name.text())
        self.banner.show_failure("Could not finish", sentence)
        self.again.show()


def _without_repeats(run: OpenReview) -> RunRecord:
    """The badge says that there is no model, and the question asks for the side."""
    notices = [line for line in run.record.notices if not line.startswith(_NO_MODEL)]
    is_asked = run.review.stance.side is None and bool(run.review.parties)
    return run.record.model_copy(update={"notices": notices, "action": "" if is_asked else run.record.action})


def _wording_to_send(run: OpenReview) -> str:
    offered = [item for item in run.items if item.proposal]
    if chosen := sum(run.standing(item) == "proposed" for item in offered):
        return f"your wording for {counted(chosen, 'finding')}"
    still_open = sum(item.finding.status == "failed" for item in offered if item.finding and not run.is_settled(item))
    return f"the playbook's wording for {counted(still_open, 'open finding')}"
