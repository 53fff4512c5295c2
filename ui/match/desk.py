"""The ledger's views under one verdict, with the five steps below."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import RunRecord, StepName
from pipelines.language.words import tr
from pipelines.trade.ledger.entries import Judged
from pipelines.values.text import counted
from ui.match.actions import Actions
from ui.match.clerk import Clerk
from ui.match.exports import Exports
from ui.match.intake import Intake, Picker
from ui.match.invoices import InvoicesView
from ui.match.lists import BalancesView, UnreadView
from ui.match.papers import PapersView
from ui.match.sample import Sample
from ui.match.suppliers import SuppliersView
from ui.match.verdicts import is_open, overview
from ui.parts.banner import Banner
from ui.parts.steps_panel import News, StepsPanel
from ui.parts.tabs import Tab, Tabs
from ui.parts.widgets import add_menu, button, column, focus_next, frame, give_key, row, shortcut, splitter, stack
from ui.words import is_fallback, moment

_SAMPLE = "The sample's documents are in this ledger, and count until you void them."
_STOPPED = "The last files were not matched to the end, so they are not in this list."


class Lists:
    """The views that need only the clerk. They can be made ahead, as the whole desk at once holds the window up."""

    def __init__(self, clerk: Clerk) -> None:
        self.clerk = clerk
        self.balances, self.suppliers, self.unread = BalancesView(clerk), SuppliersView(clerk), UnreadView(clerk)


class Desk(QWidget):
    def __init__(self, clerk: Clerk, picker: Picker, sample: Sample, lists: Lists | None = None) -> None:
        super().__init__()
        self._clerk, self._sample, actions = clerk, sample, Actions(clerk, self)
        self._exports = Exports(clerk, sample, self)
        self.past: RunRecord | None = None  # an earlier run, shown in place of the queue
        self._in_steps: RunRecord | None = None
        self._is_loaded = False
        self.intake, self.invoices = Intake(picker, sample.folder is not None), InvoicesView(clerk, actions)
        self.papers, lists = PapersView(clerk, actions), lists or Lists(clerk)
        self.balances, self.suppliers, self.unread = lists.balances, lists.suppliers, lists.unread
        self._views = (self.invoices, self.papers, self.balances, self.suppliers, self.unread)
        self.tabs, self.banner, self.steps = Tabs("Views"), Banner(), StepsPanel()
        self._blank = QWidget()  # until the ledger is read, so that the empty page does not flash by
        self._body = stack(self, self._blank, self.intake, *self._views)
        self.add, self.export = button(tr("Add ▾")), button(tr("Export ▾"), look="primary")
        for target, keys in ((self.add, "Ctrl+N"), (self.export, "Ctrl+E")):
            give_key(target, keys)
            add_menu(target)
        self.resume, self.void_sample = button(tr("Resume"), look="small"), button(tr("Void the sample"), look="small")
        self.today = button(tr("Back to the queue"), self.show_today, "small")
        for offer in (self.resume, self.void_sample, self.today):
            self.banner.add_offer(offer)
        whole = splitter(Qt.Orientation.Vertical, {frame(self._body): 75, self.steps: 25})
        clerk.context.memory.follow("match/whole", whole)
        self.steps.keep_fold(clerk.context.memory, "match/steps", "folded")
        layout = column(row(self.tabs, self.add, self.export), self.banner, whole)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._connect()
        self._show_all()

    def show_today(self) -> None:
        was_past, self.past = self.past, None
        self.tabs.setCurrentIndex(0)
        self._show_books()
        if was_past:
            self.invoices.queue.start_over()

    def show_past(self, record: RunRecord, queue: Sequence[Judged]) -> None:
        self.past = record
        self.tabs.setCurrentIndex(0)
        self.invoices.show_queue(queue, is_past=True)
        self.invoices.queue.start_over()
        self._show_steps(record)
        self._show_all()
        self.take_focus()

    def take_focus(self) -> None:
        """The views have no focus proxies: with one, Tab would skip the search and the filters before their lists."""
        if self.isVisible() and (shown := self._body.currentWidget()):
            next((view.parts[0] for view in self._views if view is shown), shown).setFocus()

    def _connect(self) -> None:
        clerk, invoices = self._clerk, self.invoices
        clerk.changed.connect(self._show_books)
        clerk.began.connect(self._begin)
        clerk.progressed.connect(self._show_progress)
        clerk.heard.connect(self._hear)
        clerk.ended.connect(self._end)
        self.banner.cancelled.connect(clerk.cancel)
        self.tabs.currentChanged.connect(self._show_view)
        self.export.menu().aboutToShow.connect(self._fill_exports)
        self.steps.output.quoted.connect(self._show_quote)
        invoices.run_shown.connect(self._show_steps)
        invoices.explaining.connect(partial(self.steps.point_at, "validate"))
        invoices.opening.connect(self._open_paper)
        invoices.disputing.connect(self._exports.dispute)
        self.steps.give_keys(self)
        shortcut(self, "Esc", clerk.cancel)
        shortcut(self, "Ctrl+F", lambda: self._views[self.tabs.currentIndex()].search.setFocus())
        shortcut(
            self, "F6", lambda: focus_next([self.tabs, *self._views[self.tabs.currentIndex()].parts, self.steps.strip])
        )
        shortcut(self, "Alt+Left", self.show_today)
        shortcut(self, "Ctrl+PgDown", partial(self._turn, 1))
        shortcut(self, "Ctrl+PgUp", partial(self._turn, -1))

    def _show_books(self) -> None:
        is_first, self._is_loaded = not self._is_loaded, True
        if not self.past:
            self.invoices.show_queue(self._clerk.books.queue)
        self._show_all()
        if is_first:
            self.take_focus()

    def _show_all(self) -> None:
        books = self._clerk.books
        unpaid = sum(is_open(judged.matched) for judged in books.queue)
        tabs = [Tab(tr("Invoices"), f"{unpaid:,}" if unpaid and not self.past else "")]
        tabs += [Tab(tr(title, "match")) for title in ("Documents", "Ledger", "Suppliers")]
        tabs += [Tab(tr("Not read"), f"{len(books.unread):,}", "!", "bad")] if books.unread else []
        with QSignalBlocker(self.tabs):
            self.tabs.set_tabs(tabs)
        self._show_view()
        if not self._clerk.is_working:
            self._show_verdict()

    def _is_empty(self) -> bool:
        ledger = self._clerk.books.ledger
        has_own = len(ledger.papers) > len(self._sample.papers(ledger))
        return not (self.past or has_own or self._sample.standing(ledger))

    def _show_view(self) -> None:
        view, is_empty = self._views[self.tabs.currentIndex()], self._is_empty()
        is_waiting = not self._is_loaded or (is_empty and self._clerk.is_working)
        if isinstance(view, InvoicesView):
            self._body.setCurrentWidget(self._blank if is_waiting else self.intake if is_empty else view)
        else:
            self._body.setCurrentWidget(view)
            view.refresh()
        self.steps.setVisible(self._clerk.is_working or not is_empty)
        self.export.setEnabled(not is_empty)

    def _show_verdict(self) -> None:
        books, banner = self._clerk.books, self.banner
        if past := self.past:
            banner.show_record(past, [])
            notice = f"This is the run of {moment(past.started)}. Its verdicts may have changed since."
            banner.add_notice(notice)
            self.today.show()
        else:
            has_sample = bool(self._sample.standing(books.ledger))
            banner.show_words(*overview([judged.matched for judged in books.queue], len(books.unread)))
            for offer, applies, notice in (
                (self.resume, books.interrupted, _STOPPED),
                (self.void_sample, has_sample, _SAMPLE),
            ):
                if applies:
                    offer.show()
                    banner.add_notice(notice)
        self._show_mode()
        banner.setVisible(bool(not self._is_empty() or books.interrupted or books.unread))

    def _show_mode(self) -> None:
        record = self._in_steps
        self.banner.fallback.setVisible(record is not None and is_fallback(record.task, record.mode, record.outcome))

    def _begin(self, words: str) -> None:
        self._in_steps = None
        self.banner.show_work(words, "Starting")
        self.banner.show()
        self.steps.begin()
        self._show_view()

    def _show_progress(self, doing: str, done: int, of: int) -> None:
        words = f"{done + 1:,} of {counted(of, 'file')}: {doing}" if done < of else f"{doing}…"
        self.banner.show_doing(words, done, of)

    def _hear(self, step: StepName, news: News) -> None:
        self.steps.hear(step, news)
        if news is None and step != "extract":
            self.banner.show_doing(f"{step.capitalize()}…")

    def _end(self, record: RunRecord | None) -> None:
        self.past = None
        if shown := record or self.invoices.record:
            self._show_steps(shown)

    def _show_steps(self, record: RunRecord) -> None:
        if not self._clerk.is_working and (self._in_steps is None or self._in_steps.id != record.id):
            self._in_steps = record
            self.steps.show_steps(record.steps)
            self._show_mode()

    def _show_quote(self, evidence: Evidence) -> None:
        shown = self.invoices.record
        if shown and self._in_steps and shown.id == self._in_steps.id:
            self.invoices.card.show_evidence([evidence])

    def _open_paper(self, paper: str) -> None:
        self.tabs.setCurrentIndex(self._views.index(self.papers))
        self.papers.open_paper(paper)

    def _turn(self, by: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())
        self.take_focus()

    def _fill_exports(self) -> None:
        invoice = self.invoices.judged.matched if self.invoices.judged and self.invoices.isVisible() else None
        self._exports.fill_menu(self.export.menu(), invoice, self.past or self._in_steps, self.past is not None)
