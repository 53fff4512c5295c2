"""A replay, the queue of fallback runs, and a run that was read again, for people."""

from collections.abc import Sequence

from app.output.lists import print_history
from app.output.run import OUTCOMES
from app.output.terminal import grid, indented, print_line, print_parts, text
from pipelines.chain.record import RunRecord
from pipelines.service.again.queue import waiting_words
from pipelines.service.again.verdicts import Replay
from pipelines.values.text import counted, one_line, shorten
from storage.store import Listing

MOST_ROWS = 20
_STYLES = {"agree": "bold green", "differ": "bold red", "cannot": "bold yellow"}


def print_replay(found: Replay, all_rows: bool) -> None:
    print_line(f"Run {found.run}: {found.title}", "bold")
    print_line(found.words, _STYLES[found.status])
    if found.verdicts:
        shown = [pair for row, pair in enumerate(found.verdicts) if all_rows or row < MOST_ROWS or not pair.agrees]
        rows = (
            (shorten(one_line(pair.about), 90), pair.then or "none", pair.now or "none", _sign(pair.agrees))
            for pair in shown
        )
        print_parts([text(""), indented(grid(("Verdict", "Then", "Now", ""), rows)), text("")])
        if more := len(found.verdicts) - len(shown):
            print_line(f"{more:,} more agree. --all lists them.", "dim")
        print_line(found.sources, "dim")
    for note in (*found.notes, *(f"No stored reply: {one_line(prompt)}" for prompt in found.unanswered)):
        print_line(note)
    print_line()


def print_queue(listings: Sequence[Listing]) -> None:
    print_line(waiting_words(len(listings)))
    if listings:
        print_history(listings, is_search=False)
        print_line("`tickclause reread --all` reads them again. `tickclause reread RUN --leave` takes one off.", "dim")


def print_reread(old: RunRecord, new: RunRecord) -> None:
    print_line(old.title, "bold")
    rows = (
        (when, run.id, text(*OUTCOMES[run.outcome]), run.headline, counted(_answers(run), "answer") + " by the model")
        for when, run in (("Before", old), ("Now", new))
    )
    print_parts([indented(grid(("", "Run", "Outcome", "Result", ""), rows))])
    for words in filter(None, (new.error, *new.notices)):
        print_parts([indented(text(words))])
    print_line()


def _sign(agrees: bool) -> str:
    return "same" if agrees else "DIFFERS"


def _answers(run: RunRecord) -> int:
    return len(run.step("extract").calls)
