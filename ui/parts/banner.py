"""The verdict of a run, or its progress while it works."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton, QSizePolicy

from pipelines.chain.record import Decision, RunRecord
from pipelines.language.words import tr, tr_list
from pipelines.reports.advice import advice
from ui.parts.doing import DoingLabel
from ui.parts.message_bar import announce
from ui.parts.widgets import button, column, label, row, set_look, tip
from ui.words import OUTCOMES, for_window, is_fallback

FALLBACK = "Fallback: no model"
_ABOUT_FALLBACK = "No model read these documents. Labels and lines were matched by their spelling."


class Banner(QFrame):
    cancelled = Signal()

    def __init__(self, about_fallback: str = _ABOUT_FALLBACK, is_stacked: bool = False) -> None:
        """`is_stacked` gives a long headline the first line to itself."""
        super().__init__()
        self.headline, self.summary = label(look="headline"), label(wrap=True)
        self.notices, self.fallback = label(look="aside", wrap=True), label(tr(FALLBACK), "badge")
        self.fallback.setToolTip(tip(tr(about_fallback)))
        self.cancel = button(tr("Cancel"), self.cancelled.emit, "small")
        self.cancel.setToolTip(tip(tr("Cancel (Esc)")))
        self._doing, self._progress = DoingLabel("muted"), QProgressBar()
        self._progress.setTextVisible(False)
        self._progress.setFixedWidth(160)
        self._progress.setAccessibleName(tr("Progress"))
        self._top = row(self.headline, self.summary, self._doing, self.fallback, self._progress, self.cancel, gap=14)
        for words in (self.summary, self._doing):
            self._top.setStretchFactor(words, 1)
        for part in (self.fallback, self.cancel):
            self._top.setAlignment(part, Qt.AlignmentFlag.AlignVCenter)
        self._offers: list[QPushButton] = []
        layout = column(self._top, self.notices, gap=2, margins=(12, 8, 10, 8))
        if is_stacked:
            self._top.removeWidget(self.summary)
            layout.insertWidget(1, self.summary)
            self.headline.setWordWrap(True)
            self._top.setStretchFactor(self.headline, 1)
            self._top.setStretchFactor(self._doing, 0)
            self._progress.setFixedWidth(90)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setAccessibleName(tr("Verdict"))

    def showEvent(self, event: QShowEvent) -> None:
        if self.headline.wordWrap():  # so that it doesn't jump as buttons come, which have their style only now
            self.headline.setMinimumHeight(self.cancel.sizeHint().height())

    def add_offer(self, offer: QPushButton) -> None:
        """A button that its owner shows when it applies. It is hidden whenever the banner changes."""
        self._top.addWidget(offer, 0, Qt.AlignmentFlag.AlignVCenter)
        self._offers.append(offer)
        offer.hide()

    def show_work(self, headline: str, doing: str = "") -> None:
        self._show("plain", headline, "", "", is_working=True)
        self.show_doing(doing)

    def show_doing(self, doing: str, done: int = 0, of: int = 0) -> None:
        self._doing.say(doing)
        self._progress.setRange(0, of)
        self._progress.setValue(done)

    def show_preview(self, record: RunRecord, doing: str) -> None:
        """The verdict so far, of a run that goes on."""
        self._show("plain", tr_list(record.headline), record.summary, " ".join(record.notices), is_working=True)
        self.show_doing(doing)

    def show_words(self, tone: str, headline: str, summary: str) -> None:
        self._show(tone, headline, summary, "")

    def add_notice(self, notice: str) -> None:
        notice = tr(notice)
        self.notices.setText(f"{self.notices.text()} {notice}".strip())
        self.notices.show()
        self.setAccessibleDescription(f"{self.accessibleDescription()} {notice}")

    def show_record(self, record: RunRecord, decisions: Sequence[Decision]) -> None:
        sign, _, tone = OUTCOMES[record.outcome]
        notices = list(record.notices)
        stopped = [(number, step) for number, step in enumerate(record.steps, 1) if step.status == "failed"]
        notices += [f"It stopped at step {number}, {step.name.capitalize()}." for number, step in stopped]
        summary = " ".join(filter(None, (for_window(record.error or "") or record.summary, advice(record, decisions))))
        headline = f"{sign}  {tr_list(record.headline)}"
        self._show("plain" if record.cancelled else tone, headline, summary, " ".join(notices))
        self.fallback.setVisible(is_fallback(record.task, record.mode, record.outcome))

    def show_failure(self, headline: str, sentence: str) -> None:
        self._show("bad", f"✕  {headline}", for_window(sentence), "")

    def _show(self, look: str, headline: str, summary: str, notices: str, is_working: bool = False) -> None:
        headline, summary, notices = tr(headline), tr(summary), tr(notices)
        set_look(self, look)
        for part, text in ((self.headline, headline), (self.summary, summary), (self.notices, notices)):
            part.setText(text)
            part.setVisible(bool(text))
        for each in (self._doing, self._progress, self.cancel):
            each.setVisible(is_working)
        for hidden in (self.fallback, *self._offers):
            hidden.hide()
        self.setAccessibleDescription(f"{headline}. {summary} {notices}")
        announce(self, self.accessibleDescription())
