"""Runs as the window lists them. A title is our own words only for an act on the ledger: else it names files."""

from collections.abc import Sequence
from dataclasses import replace

from pipelines.chain.erased import GONE
from pipelines.chain.record import RunRecord
from pipelines.language.words import tr, tr_list
from pipelines.service.service import Service
from storage.store import Listing
from ui.words import MATCH, OUTCOMES, moment, task_name


def as_shown(service: Service, runs: Sequence[Listing]) -> list[Listing]:
    """In the window's language, and with no mode for an act that read nothing. To be called outside its thread."""
    acts = service.ledger_acts(runs)
    return [
        replace(
            run,
            title=_title(run, run.id in acts),
            headline=tr_list(run.headline),
            mode=run.mode if acts.get(run.id, True) else "",
        )
        for run in runs
    ]


def outcome_words(outcome: str) -> str:
    sign, words, _ = OUTCOMES[outcome]
    return f"{sign} {tr(words)}"


def run_words(run: Listing | RunRecord) -> str:
    return tr(f"{task_name(run.task)} of {moment(run.started)} by {run.user}, run {run.id}")


def _title(run: Listing, is_act: bool) -> str:
    has_own_words = is_act or (run.task == MATCH and run.title.endswith(" more files"))
    return (tr(run.title) if has_own_words else run.title).replace(GONE, tr(GONE))
