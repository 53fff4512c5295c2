"""What a version would do: to past runs, or to the pack's cases beside another version."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QProgressBar

from pipelines.chain.runner import Control
from pipelines.chain.tables import Table, TableCell, TableRow
from pipelines.language.words import tr
from pipelines.service.pack_trials import Trial
from pipelines.service.rulebook import RUNS_TRIED, CaseOutcome
from pipelines.values.text import counted
from ui.context import Context
from ui.jobs import CANCELLED, Job
from ui.parts.message_bar import announce
from ui.parts.table_view import TableView
from ui.parts.widgets import STRETCH, button, column, frame, label, row, stack
from ui.rules.shelf import Shelved, Texts
from ui.rules.versions import Named
from ui.words import MATCH, OUTCOMES, for_window, spoken

_LIMIT = "Nothing is kept. The values are those that were read then, so a change of labels or prompts does not show."
_START = "Change something, then press “Try on past runs” to see which results it would change. Nothing is kept."


class Result(NamedTuple):
    headline: str
    about: str
    table: Table | None = None


class TrialCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._job: Job | None = None
        self._tried: Texts | None = None  # the unsaved files that the result is about
        self.headline, self.about = label(look="headline", wrap=True), label(look="muted", wrap=True)
        self.stale = label(tr("You have edited the pack since. Try it again."), "badge")
        self.cancel, self._bar, self.table = button(tr("Cancel"), self._stop), QProgressBar(), TableView(True)
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(tr("Progress of the trial"))
        top = row(column(self.headline, self.about, self._bar, gap=4), column(self.stale, self.cancel, STRETCH))
        top.setStretch(0, 1)
        top.setContentsMargins(12, 10, 12, 10)
        self._body = stack(self, QFrame(), self.table)
        layout = column(frame(top, "head"), self._body, gap=0, margins=(1, 0, 1, 4))
        layout.setStretch(1, 1)
        self.setProperty("look", "card")
        self.setLayout(layout)
        self.start_over()

    def start_over(self) -> None:
        if self._job:
            self._job.drop()
        self._tried = None
        self._show(Result("Nothing has been tried", _START))

    def note_files(self, own: Texts) -> None:
        self.stale.setVisible(self._tried not in (None, own))

    def try_on_runs(self, pack: Shelved, version: Named, is_unsaved: bool) -> None:
        def work(job: Job) -> Result:
            def progress(words: str, done: int, total: int) -> None:
                job.post(partial(self._show_progress, words, done, total))

            control = Control(cancel=job.cancel)
            trials = self._context.service.rules.try_on_past_runs(pack.name, version.files, control, progress)
            return _of_trials(pack, version, trials)

        self._start(f"Trying {version.words.lower()}…", work, version.files if is_unsaved else None)

    def run_cases(self, pack: Shelved, versions: Sequence[Named], unsaved: Texts | None) -> None:
        def work(job: Job) -> Result:
            results, rules = {}, self._context.service.rules
            for done, version in enumerate(versions):
                job.post(partial(self._show_progress, version.words, done, len(versions)))
                if not job.cancel.is_set():
                    results[version.words] = rules.run_cases(pack.name, version.files, Control(cancel=job.cancel))
            return _of_cases(results)

        self._start("Running the cases…", work, unsaved)

    def _start(self, headline: str, work: Callable[[Job], Result], unsaved: Texts | None) -> None:
        def done(result: Result) -> None:
            self._show(Result(CANCELLED, "") if job.cancel.is_set() else result)

        def failed(sentence: str) -> None:
            done(Result("The trial did not finish", for_window(sentence)))

        self.start_over()
        self._tried, jobs = unsaved, self._context.jobs
        self._show(Result(headline, "Waiting for other work to end." * jobs.is_turn_taken), is_running=True)
        self._bar.setRange(0, 0)
        self._job = job = jobs.start(work, done, failed, in_turn=True)

    def _stop(self) -> None:
        if self._job:
            self.about.setText(tr("Cancelling…"))
            self._job.stop()

    def _show_progress(self, words: str, done: int, total: int) -> None:
        self.about.setText(f"{tr(words)} ({tr(f'{done + 1} of {total}')})")
        self._bar.setRange(0, total if done else 0)
        self._bar.setValue(done)

    def _show(self, result: Result, is_running: bool = False) -> None:
        self.headline.setText(tr(result.headline))
        self.about.setText(tr(result.about))
        self._bar.setVisible(is_running)
        if self._tried is None:
            self.stale.hide()
        self._body.setCurrentIndex(result.table is not None)
        if result.table:
            self.table.show_table(result.table, False)
        if self.cancel.hasFocus():  # or the keyboard would leave the page with it
            (self.table if result.table else self.headline).setFocus()
        self.cancel.setVisible(is_running)
        if self.isVisible():
            announce(self, self.headline.text())


def _of_trials(pack: Shelved, version: Named, trials: Sequence[Trial]) -> Result:
    thing = "unpaid invoice" if pack.name == MATCH else "past run"
    if not trials:
        return Result("There is nothing to try it on", f"No {thing} has been judged by this pack yet.")
    changed = sum(trial.differs for trial in trials)
    share = f"{changed} of" if changed else "nothing in"
    headline = f"{version.words} would change {share} {counted(len(trials), thing)}"
    rows = [_trial_row(each) for each in sorted(trials, key=lambda each: (each.before == each.after, not each.differs))]
    scope = (
        "Suppliers with terms of their own keep them." if pack.name == MATCH else f"At most the last {RUNS_TRIED} runs."
    )
    return Result(headline, f"{scope} {_LIMIT}", _table("Trial", (thing.capitalize(), "Result", "Findings"), rows))


def _trial_row(trial: Trial) -> list[TableCell]:
    lines = [*(_change("Gone:", each) for each in trial.lost), *(_change("New:", each) for each in trial.gained)]
    return [
        TableCell(text=trial.title if trial.run else tr(trial.title)),
        TableCell(text=_outcome(trial.after), before=_outcome(trial.before) if trial.before != trial.after else None),
        TableCell(text="\n".join(lines) or tr("No change")),
    ]


def _change(how: str, finding: str) -> str:
    """A finding's title is followed by its rule and severity. An error stands alone."""
    parts = re.fullmatch(r"(.+) \((\S+), ([a-z ]+)\)", finding)
    words = f"{tr(parts[1])} ({parts[2]}, {tr(parts[3])})" if parts else tr(finding)
    return f"{tr(how, 'trial')} {words}"


def _of_cases(results: dict[str, list[CaseOutcome]]) -> Result:
    if not any(results.values()):
        return Result("This pack has no cases", "Try a change on past runs instead. A task pack lists its own `cases`.")
    columns = [{case.name: case for case in cases} for cases in results.values()]
    names = dict.fromkeys(name for cases in columns for name in cases)
    rows = [(TableCell(text=name), *(_case(cases.get(name)) for cases in columns)) for name in names]
    scores = (f"{of}: {sum(case.passed for case in cases)} of {len(cases)} passed" for of, cases in results.items())
    return Result(
        "  ·  ".join(map(tr, scores)),
        "Each version runs its own cases. Nothing is kept.",
        _table("Cases", ("Case", *results), rows),
    )


def _case(case: CaseOutcome | None) -> TableCell:
    if case is None:
        return TableCell(text=tr("No such case"))
    verdict = f"✓ {tr('Passed', 'case')}" if case.passed else f"✕ {tr('Failed', 'case')}"
    words = f"{verdict}. {tr(case.detail)}".strip(". ")
    return TableCell(text=words, mark="same" if case.passed else "changed")


def _outcome(code: str) -> str:
    return tr(OUTCOMES[code][1] if code in OUTCOMES else spoken(code).capitalize(), "decision")


def _table(title: str, headings: Sequence[str], rows: Sequence[Sequence[TableCell]]) -> Table:
    columns = {heading: tr(heading) for heading in headings}
    return Table(
        title=tr(title, "pack"),
        columns=columns,
        rows=[TableRow(cells=dict(zip(headings, row, strict=True))) for row in rows],
    )
