"""A comparison at work or finished: the tools, the verdict, and the run."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from pipelines.chain.record import RunRecord, StepName
from pipelines.language.words import tr
from pipelines.reports.typography import colon
from ui.compare.forms import lines_of
from ui.compare.picker import SIDES, Picker
from ui.context import Context
from ui.parts.banner import Banner
from ui.parts.export_button import ExportButton
from ui.parts.run_view import OpenRun, RunView
from ui.parts.short_button import ShortButton, spare_label
from ui.parts.steps_panel import News
from ui.parts.widgets import add_choice, add_menu, button, column, give_key, label, literal, row, stack, tip
from ui.redline.opened import OpenRedline
from ui.redline.view import RedlineView
from ui.words import moment

NAME_PIXELS = 170
Kind = Literal["orders", "contracts"]
_ORDER_SIDES, _VERSIONS = ("Order", "Supplier"), ("Earlier", "New")


class Result(QWidget):
    kind_wanted = Signal(str)
    playbook_wanted = Signal()
    review_wanted = Signal()

    def __init__(self, context: Context, picker: Picker) -> None:
        super().__init__()
        self.sides = [ShortButton(name=tr(side)) for side in SIDES]
        for side, owner in enumerate(self.sides):
            menu = add_menu(owner)
            menu.aboutToShow.connect(partial(picker.fill_menu, menu, side))
        self._stamp = spare_label("muted")
        self._stamp.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.new, self.swap, self.export = (
            button(tr("New", "comparison")),
            button(tr("Swap sides")),
            ExportButton(context),
        )
        self.new.setAccessibleName(tr("New comparison"))
        self.pair = button(tr("Pair with…"), look="link")
        for target, keys in ((self.new, "Ctrl+N"), (self.swap, "Ctrl+T"), (self.pair, "Ctrl+L")):
            give_key(target, keys)
        self.banner, self.view = Banner(), RunView(context, "compare", [self.pair])
        self.original = button(tr("Open the earlier run"), look="link")
        self.anyway = button(tr("Compare as orders"), partial(self.kind_wanted.emit, "orders"), "small")
        self.as_contracts = button(tr("Compare as contracts"), partial(self.kind_wanted.emit, "contracts"), "small")
        self.kind = button("", name=tr("Compare as another kind of document"))
        menu = add_menu(self.kind)
        for kind in ("orders", "contracts"):
            add_choice(menu, tr(f"Compare as {kind}"), partial(self.kind_wanted.emit, kind))
        self.playbook = button(tr("Playbook ▾"))
        menu = add_menu(self.playbook)
        add_choice(menu, tr("Check the changes against a playbook…"), self.playbook_wanted.emit)
        add_choice(menu, tr("Review the new version"), self.review_wanted.emit)
        give_key(self.playbook, "Ctrl+B")
        self.accept = ShortButton(tr("Accept as the current version…"))
        give_key(self.accept, "Ctrl+Shift+A")
        self.redline = RedlineView(context)
        self.again = button(tr("Try again"), look="small")
        for offer in (self.original, self.anyway, self.as_contracts, self.again):
            self.banner.add_offer(offer)
        old, new = self.sides
        tools = row(
            old,
            label("→", "muted"),
            new,
            self.swap,
            self.kind,
            self.playbook,
            self.accept,
            self._stamp,
            self.new,
            self.export,
        )
        self.setLayout(layout := column(tools, self.banner))
        self._views = stack(self, self.view, self.redline)  # last, so that Tab reaches the tools first
        layout.addLayout(self._views, 1)
        self.view.decided.connect(self._show_verdict)
        self.view.pointed.connect(self._offer_pairing)
        self.redline.marked.connect(self._show_progress)
        self.export.menu().aboutToShow.connect(self.redline.keep_note)

    def begin(self, names: Sequence[str], kind: Kind | None = None) -> None:
        """Until the run has told what kind the documents are, two Word files are taken for contracts."""
        self._show_names(names, _VERSIONS)
        self._stamp.setText("")
        self.kind.hide()
        self.playbook.hide()
        self.accept.hide()
        self.export.offer(None)
        self.banner.show_work("Comparing…", "Waiting for the work before it to end")
        self.view.begin(names)
        self.redline.begin(names)
        is_redline = kind == "contracts" if kind else all(name.lower().endswith(".docx") for name in names)
        self._views.setCurrentWidget(self.redline if is_redline else self.view)

    @property
    def record(self) -> RunRecord | None:
        run = self._shown().run
        return run.record if run else None

    def hear(self, step: StepName, news: News) -> None:
        self._shown().steps.hear(step, news)
        if news is None or (isinstance(news, str) and step == "extract"):
            self.banner.show_doing(news or f"{step.capitalize()}…")

    def show_run(self, run: OpenRun | OpenRedline, has_files: bool, inputs: Sequence[Path] = ()) -> None:
        record, is_redline = run.record, isinstance(run, OpenRedline)
        has_failed = record.outcome == "failed"
        names = [document.name for document in record.documents]
        self._show_names(names, _VERSIONS if is_redline or has_failed else _ORDER_SIDES)
        self._stamp.setText(f"{moment(record.started)} · {record.user}")
        self.export.offer(record, inputs)
        self.swap.setEnabled(has_files)
        self.kind.setText(tr("As contracts ▾") if is_redline else tr("As orders ▾"))
        for action, is_current in zip(self.kind.menu().actions(), (not is_redline, is_redline), strict=True):
            action.setDisabled(is_current)
        if isinstance(run, OpenRedline):
            self._views.setCurrentWidget(self.redline)
            self.redline.show_run(run)
            self._show_progress(run)
        else:
            self._views.setCurrentWidget(self.view)
            self.view.show_run(run)
            self._show_verdict(run)
        was_refused = record.step("extract").status == "failed" and not record.cancelled
        has_choice = was_refused and len(run.documents) == len(SIDES)
        for offer in (self.anyway, self.as_contracts):
            offer.setVisible(has_choice)
        self.kind.setVisible(has_files and not has_choice)
        self.playbook.setVisible(is_redline and has_files and not has_failed)
        self.accept.setVisible(not is_redline and not has_failed)
        self.again.setVisible(has_failed and has_files)

    def focus_list(self) -> None:
        if self._shown() is self.view:
            self.view.findings.list.setFocus()
        else:
            changes = self.redline.changes.list
            (changes if changes.isVisible() else self.redline.text.reader).setFocus()

    def show_failure(self, sentence: str) -> None:
        self.banner.show_failure("Could not finish", sentence)
        self.again.show()

    def chosen_lines(self) -> list[tuple[int, int]]:
        spot = self.view.tables.current()
        return lines_of(spot.row) if spot and spot.table == "lines" else []

    def _show_verdict(self, run: OpenRun) -> None:
        self.banner.show_record(run.record, run.decisions)
        self.original.setVisible(run.record.parent is not None)

    def _show_progress(self, run: OpenRedline) -> None:
        self.banner.show_record(run.record, list(run.marks.values()))

    def _shown(self) -> RunView | RedlineView:
        return self.redline if self._views.currentWidget() is self.redline else self.view

    def _show_names(self, names: Sequence[str], roles: Sequence[str]) -> None:
        self.swap.setEnabled(True)
        for owner, side, name in zip(self.sides, roles, names, strict=True):
            short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, NAME_PIXELS)
            owner.setText(literal(f"{tr(side, 'side')}{colon()}{short} ▾"))
            owner.setAccessibleDescription(name)
            owner.setToolTip(tip(f"{name}\n{tr('Click to compare another document in its place.')}"))

    def _offer_pairing(self) -> None:
        self.pair.setVisible(bool(self.chosen_lines()))
