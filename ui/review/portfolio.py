"""Several contracts, reviewed one after the other into one table of terms."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.contracts.review.portfolio import TermsTable, terms_table
from pipelines.contracts.review.result import DISCLAIMER, Review
from pipelines.documents.reader import Source
from pipelines.language.words import tr
from pipelines.values.text import counted
from ui.context import Context
from ui.jobs import CANCELLED, Job
from ui.parts.banner import Banner
from ui.parts.dialogs import choose_target
from ui.parts.export_button import tell_saved
from ui.parts.widgets import STRETCH, add_choice, add_menu, button, column, frame, give_key, label, row, shortcut
from ui.review.brief import Brief, BriefMenus
from ui.review.terms_table import TermsView

MOST_PARTIES = 15  # in the menu
_CHOOSE = "Say whom we act for, so that the rules for that side apply."
TABLE_SHARE = 0.1  # of the time, at most, goes into making the table anew


class Portfolio(QWidget):
    opened = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._brief = context, Brief()
        self._files: Sequence[Path] = ()
        self._records: list[RunRecord] = []
        self._parties = Counter[str]()
        self._playbooks: dict[str, str] = {}
        self._job: Job | None = None
        self.menus, self.banner, self.table = BriefMenus(), Banner(), TermsView()
        self.sort, self.open = button(tr("Sort by ▾")), button(tr("Open the review"), self._open)
        self.new = button(tr("New"), name=tr("New review"))
        self.export = button(tr("Export to Excel…"), self._choose, "primary")
        for target, keys in ((self.new, "Ctrl+N"), (self.export, "Ctrl+E"), (self.sort, "Ctrl+D")):
            give_key(target, keys)
        add_menu(self.sort).aboutToShow.connect(self._fill_sorting)
        self.resume = button(tr("Review the rest"), self._go_on, "small")
        self.banner.add_offer(self.resume)
        foot = frame(row(label(tr(DISCLAIMER), "muted"), margins=(12, 4, 8, 5)), "foot")
        tools = row(self.menus, STRETCH, self.sort, self.open, self.new, self.export)
        layout = column(tools, self.banner, frame(column(self.table, foot, gap=0, margins=(1, 1, 1, 0)), "card"))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.menus.chosen.connect(self._begin)
        self.table.activated.connect(self._open)
        self.table.verticalHeader().sectionDoubleClicked.connect(self._open)
        self.banner.cancelled.connect(self._cancel)
        shortcut(self, "Esc", self._cancel)

    @property
    def has_files(self) -> bool:
        return bool(self._files)

    def review(self, files: Sequence[Path]) -> None:
        self._files, self._parties = files, Counter()
        self._begin(Brief())
        self.table.setFocus()

    def forget(self) -> None:
        if self._job:
            self._job.drop()
        self._job, self._files, self._records = None, (), []

    def replace(self, parent: str, record: RunRecord) -> None:
        """A correction that was made in one review shows in the table too."""
        if any(item.id == parent for item in self._records):
            self._records = records = [record if item.id == parent else item for item in self._records]
            show = partial(self.table.show_table, renamed={parent: record.id})
            self._context.jobs.start(lambda job: terms_table(records), show, self._context.complain)

    def _begin(self, brief: Brief) -> None:
        files = self._files
        self.forget()
        self._files, self._brief = files, brief
        self.table.show_table(TermsTable([], [], []))
        self._go_on()

    def _go_on(self) -> None:
        work = partial(self._review_rest, self._files[len(self._records) :], list(self._records), self._brief)
        self._job = self._context.jobs.start(work, self._finish, self._fail, in_turn=True)
        self.banner.show_work(f"Reviewing {counted(len(self._files), 'contract')}…", "Waiting for the work before it")
        self._offer_tools()

    def _review_rest(self, files: Sequence[Path], records: list[RunRecord], brief: Brief, job: Job) -> TermsTable:
        service, control, due = self._context.service, Control(cancel=job.cancel), 0.0
        playbooks = service.playbooks()
        for path in files:
            job.post(partial(self._show_progress, Source.file(path).name, playbooks))
            record = service.review(Source.file(path), *brief[:2], control, lenient=True)
            if record.cancelled:
                break
            records.append(record)
            parties = [] if record.outcome == "failed" else Review.of(record).parties
            job.post(partial(self._add, record, {name for party in parties for name in (party.name, party.called)}))
            if (now := time.monotonic()) >= due:
                job.post(partial(self.table.show_table, terms_table(records)))
                due = now + (time.monotonic() - now) / TABLE_SHARE
        return terms_table(records)

    def _show_progress(self, name: str, playbooks: dict[str, str]) -> None:
        self._playbooks, done = playbooks, len(self._records)
        self.banner.show_doing(f"{done + 1:,} of {len(self._files):,}: {name}", done, len(self._files))
        self._offer_tools()

    def _add(self, record: RunRecord, parties: set[str]) -> None:
        self._records.append(record)
        self._parties.update(sorted(parties))

    def _finish(self, table: TermsTable) -> None:
        self._job = None
        self.table.show_table(table)
        records, party = self._records, self._brief.party
        left, failed = len(self._files) - len(records), sum(record.outcome == "failed" for record in records)
        read = [record for record in records if record.outcome != "failed"]
        sideless = sum(not record.result["stance"]["us"] for record in read)
        without = f"{party} is not a party to {sideless:,}, which had no side." if party else _CHOOSE
        summary = [
            f"{counted(failed, 'file')} could not be read." * bool(failed),
            f"You cancelled with {left:,} to go." * bool(left),
            without * bool(sideless),
            "Click a heading to sort, and open a row for its review.",
        ]
        tone = "warn" if failed or left else "plain"
        self.banner.show_words(tone, f"{counted(len(read), 'contract')} reviewed", " ".join(filter(None, summary)))
        self.resume.setVisible(bool(left))
        self._offer_tools()

    def _fail(self, sentence: str) -> None:
        self._finish(self.table.terms.table)
        if sentence != CANCELLED:
            self._context.complain(sentence)

    def _offer_tools(self) -> None:
        """The parties that are in most contracts come first."""
        names = [name for name, _ in self._parties.most_common(MOST_PARTIES)]
        if not self.menus.party.menu().isVisible():
            self.menus.offer(self._brief, dict(zip(names, names, strict=True)), self._playbooks, [])
        for tool in (self.sort, self.open, self.export):
            tool.setEnabled(bool(self._records))

    def _cancel(self) -> None:
        if self._job:
            self._job.stop()

    def _open(self) -> None:
        if run := self.table.current_run:
            self.opened.emit(run)

    def _fill_sorting(self) -> None:
        self.sort.menu().clear()
        for number, heading in enumerate(self.table.terms.table.headings):
            add_choice(self.sort.menu(), tr(heading, "term"), partial(self.table.sort_by, number))

    def _choose(self) -> None:
        choose_target(self.window(), self._context.memory, f"{tr('Contract terms')}.xlsx", "Excel", self._save)

    def _save(self, path: Path) -> None:
        """In the order that is shown."""
        context, runs = self._context, list(self.table.terms.table.runs)
        context.messages.tell(f"Saving {path.name}…")
        save = partial(context.service.export_terms, runs, path)
        context.jobs.start(lambda job: save(), lambda _: tell_saved(context, path, []), context.complain)
