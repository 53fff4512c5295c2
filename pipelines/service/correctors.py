"""Notes on a paper who corrected it before it reached the ledger, and how it read until then."""

from collections.abc import Iterator

from pipelines.chain.phrases import amendment_in
from pipelines.chain.record import RunRecord, Step
from pipelines.chain.runner import Control, Trace
from pipelines.extraction.asker import ModelAtHand
from pipelines.service.history import History
from pipelines.service.identity import now, user
from pipelines.service.match_run import MatchRun
from pipelines.service.matching import EXTRACT, Change
from pipelines.trade.ledger.entries import ColumnMeaning, DateHabit, Filed
from pipelines.trade.ledger.filing import habit_entries, habits_of, papers_of
from pipelines.trade.matching.corrections import correction, correction_of, settled
from pipelines.trade.matching.result import Correction
from pipelines.trade.paper import Habits, Paper, Papers
from pipelines.values.text import key


def with_deciders(change: Change, history: History, is_asked: bool) -> Change:
    """An accepted order version is the work of those who decided its comparison, not of whoever matches next."""
    entries = list(change.entries)
    for index, filed in enumerate(entries):
        if isinstance(filed, Filed) and filed.is_accepted:
            run = filed.files[0].run
            deciders = {decision.user: decision.at for decision in history.decisions(run)}
            deciders |= {user(): now()} if is_asked else {}
            made = [correction(name, at, change.words, filed.id) for name, at in deciders.items()]
            made += [_told(child, filed) for child, _ in _amendments(history, run)]
            entries[index] = filed.model_copy(update={"corrections": made})
    return change._replace(entries=entries)


def note_readings(run: MatchRun, model: ModelAtHand, trace: Trace) -> None:
    """For the papers that this run took from an `extract` run, or read with what is remembered of their supplier."""
    read = [entry for entry in run.entries if isinstance(entry, Filed) and entry.files[0].run == run.record.id]
    habits = [(entry, correction_of(entry, run.ledger)) for entry in habit_entries(run.ledger)]
    known = settled(run.ledger) if habits else set()
    unsettled = [(entry, made) for entry, made in habits if made and made.id not in known]
    quiet = Trace(Step(name="extract"), Control(cancel=trace.cancel))
    for file in {filed.files[0].sha256: filed.files[0] for filed in read}.values():
        papers, corrected = papers_of(run.ledger, file.sha256), run.corrected(file.sha256)
        is_taken_over = corrected == [filed.paper for filed in papers]
        used = [[made for entry, made in unsettled if _applies(entry, filed.paper, run)] for filed in papers]
        plain = run.read(run.stored(file), 0, model, lambda paper: Habits(), quiet) if any(used) else []
        for part, filed in enumerate(papers):
            as_read, made = _in_extract(run.history, filed, part) if is_taken_over else (filed.paper, [])
            if len(plain) == len(papers) and used[part] and plain[part] != as_read:
                as_read, made = plain[part], [*used[part], *made]
            if made:
                run.add([filed.model_copy(update={"as_read": as_read, "corrections": made})])


def _applies(habit: ColumnMeaning | DateHabit, paper: Paper, run: MatchRun) -> bool:
    has_it = isinstance(habit, DateHabit) or key(habit.heading) in map(key, paper.columns)
    return has_it and habits_of(paper, [habit], run.pack().vocabulary) != Habits()


def _in_extract(history: History, filed: Filed, part: int) -> tuple[Paper, list[Correction]]:
    records = (history.record(run) for run, _ in history.runs_with(filed.files[0].sha256, EXTRACT))
    last = next(record for record in records if record.parent)
    paper, made = filed.paper, []
    for child, parent in _amendments(history, last.id):
        before = Papers.model_validate(parent.step("extract").output).papers[part]
        made += [_told(child, filed)] * (before != paper)
        paper = before
    return paper, made[::-1]


def _amendments(history: History, run: str) -> Iterator[tuple[RunRecord, RunRecord]]:
    """Each correction with the run that it corrected, newest first."""
    child = history.record(run)
    while child.parent:
        yield child, (parent := history.record(child.parent))
        child = parent


def _told(child: RunRecord, filed: Filed) -> Correction:
    """In the words that `Run.retell` put in its trace."""
    what = amendment_in(child.step("extract").trace, child.user, child.parent) or "made a correction"
    return correction(child.user, child.started, f"{what}, when the {filed.paper.name} was read", filed.id)
