"""One review at work or finished: the tools, the verdict, and the run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord, StepName
from pipelines.values.text import counted
from ui.context import Context
from ui.parts.banner import Banner
from ui.parts.export_button import ExportButton
from ui.parts.steps_panel import News
from ui.parts.widgets import STRETCH, ShortLabel, add_menu, button, column, give_key, literal, row
from ui.review.brief import Brief, BriefMenus, party_words
from ui.review.opened import OpenReview
from ui.review.picker import Picker
from ui.review.view import ReviewView
from ui.words import moment

ABOUT_FALLBACK = "No model read this contract. Its terms were read by patterns alone."
_NO_MODEL = "No model is in use."
QUICK_PARTIES = 2  # offered in the verdict while none is chosen


class Result(QWidget):
    def __init__(self, context: Context, picker: Picker) -> None:
        super().__init__()
        self.playbooks: Mapping[str, str] = {}
        self.back = button("← All contracts", name="Back to the table of all contracts")
        self.menus, self._stamp = BriefMenus(), ShortLabel("muted")
        self.other, self.new = button("Open ▾", name="Review another contract"), button("New", name="New review")
        self.export = ExportButton(context)
        menu = add_menu(self.other)
        menu.aboutToShow.connect(partial(picker.fill_menu, menu))
        give_key(self.new, "Ctrl+N")
        give_key(self.back, "Alt+Left")
        self.banner, self.view = Banner(ABOUT_FALLBACK, is_stacked=True), ReviewView(context)
        self.original, self.again = button("Open the earlier run", look="link"), button("Try again", look="small")
        self.act_for = [button("", partial(self._act_for, at), "small") for at in range(QUICK_PARTIES)]
        for offer in (*self.act_for, self.original, self.again):
            self.banner.add_offer(offer)
        tools = row(self.back, self.menus, STRETCH, self._stamp, self.other, self.new, self.export)
        layout = column(tools, self.banner, self.view)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.view.decided.connect(self.show_verdict)

    def begin(self, name: str) -> None:
        self._stamp.setText("")
        self.menus.hide()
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
        parties = {party.called: party_words(party) for party in review.parties}
        # A side that was worked out may be wrong, so it can be changed unless the party is called by it.
        us, side = (review.stance.us or "").casefold(), (review.stance.side or "").casefold()
        self.menus.offer(Brief.of(record), parties, self.playbooks, review.sides if us != side else [])
        self.menus.show()
        self.menus.setEnabled(True)
        self._stamp.setText(f"{moment(record.started)} · {record.user}")
        self.export.offer(record if run.is_final else None, inputs)
        self.view.show_run(run)
        self.show_verdict(run)

    def show_verdict(self, run: OpenReview) -> None:
        if run.is_final:
            self.banner.show_record(_without_repeats(run.record), list(run.decisions.values()))
            self.export.describe_markup(_wording_to_send(run))
            self.original.setVisible(run.record.parent is not None)
        else:
            self.banner.show_preview(_without_repeats(run.record), "Still reading: this may change")
        parties = run.review.parties
        for offer, party in zip(self.act_for, parties, strict=False):
            offer.setText(literal(f"Act for {party.called[:24]}"))
            offer.setAccessibleName(f"Act for {party_words(party)}")
            offer.setVisible(run.review.stance.us is None and len(parties) <= QUICK_PARTIES)

    def show_amending(self, run: OpenReview) -> None:
        """Nothing can be decided meanwhile, or it would go to the run that is being superseded."""
        self.show_run(replace(run, is_final=False))
        for tool in self.act_for:
            tool.hide()
        self.menus.setEnabled(False)
        self.view.steps.begin()

    def show_failed(self, record: RunRecord, has_file: bool) -> None:
        """What was shown before the run stopped goes, since the history does not have it."""
        self.begin(record.documents[0].name if record.documents else "")
        self.export.offer(None)
        self.view.steps.show_steps(record.steps)
        self.banner.show_record(record, [])
        self.again.setVisible(has_file)

    def show_failure(self, sentence: str) -> None:
        self.view.begin(self.view.contract.name.text())
        self.banner.show_failure("Could not finish", sentence)
        self.again.show()

    def _act_for(self, at: int) -> None:
        if run := self.view.run:
            self.menus.chosen.emit(Brief(run.review.parties[at].called, Brief.of(run.record).playbook))


def _without_repeats(record: RunRecord) -> RunRecord:
    """The badge says that there is no model, and the line is better given to the contract."""
    return record.model_copy(update={"notices": [line for line in record.notices if not line.startswith(_NO_MODEL)]})


def _wording_to_send(run: OpenReview) -> str:
    offered = [item for item in run.items if item.proposal]
    if chosen := sum(run.standing(item) == "proposed" for item in offered):
        return f"the {counted(chosen, 'wording')} that you chose"
    still_open = sum(item.finding.status == "failed" for item in offered if item.finding and not run.is_settled(item))
    return f"the playbook's wording for {counted(still_open, 'open finding')}"
