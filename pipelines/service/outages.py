"""Alerts of the first level: the model, a pack or the workspace is down."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence

from pipelines.health.alerts import grouped
from pipelines.health.measures import Run
from pipelines.health.report import Alert
from pipelines.service.errors import USER_ERRORS
from pipelines.service.models import ModelStanding
from pipelines.service.pack_book import PackBook
from rules.pack import BUILT_IN, PackError, pack_files, pack_names


def workspace_alerts(problem: str | None) -> Iterator[Alert]:
    if problem:
        yield Alert(
            level=1,
            kind="workspace",
            title="The workspace cannot be written",
            detail=problem,
            action="Check the disk's free space and the folder's permissions, or choose another workspace.",
        )


def model_alerts(standing: ModelStanding, runs: Sequence[Run]) -> Iterator[Alert]:
    """A user who has chosen no model has none that could be down."""
    if not standing.is_down:
        return
    wanting = (run for run in runs if run.wants_model)
    since_down = itertools.dropwhile(lambda run: bool(standing.stand_in) and not run.is_fallback, wanting)
    yield Alert(
        level=1,
        kind="model",
        title="The model is down",
        detail=standing.words + ("" if standing.stand_in else " Meanwhile, runs read without a model."),
        action="Check the model in Settings, or choose another. Then have the fallback runs read again.",
        run_ids=[run.id for run in itertools.takewhile(lambda run: run.is_fallback, since_down)],
    )


def pack_alerts(book: PackBook, runs: Sequence[Run]) -> Iterator[Alert]:
    with contextlib.suppress(*USER_ERRORS):  # it logs changes that were made by hand, and so may need to write
        book.in_use()
    # Loading every shipped pack takes seconds, so one is tried only if its task's last run complained of it.
    newest = (own[0] for own in grouped((run for run in runs if run.measures), lambda run: run.task).values())
    blamed = {name for run in newest for name in _bad_packs(run)} & set(pack_names(""))
    for name in sorted({*book.names(), *blamed}):
        if cause := _cause(book, name, name in blamed):
            has_stand_in = name in book.refused and bool(book.notices([name]))
            meanwhile = (
                f"Its version {book.current(name).number} stands in." if has_stand_in else "Runs that need it fail."
            )
            title = (
                f"The change to the pack {name} was refused" if has_stand_in else f"The pack {name} cannot be loaded"
            )
            mending = "Mend it on the Rules page, or go back to an earlier version."
            yield Alert(
                level=1,
                kind="pack",
                title=title,
                detail=f"{cause} {meanwhile}",
                action=mending if name in book.names() else "It came with Tickclause. Install Tickclause again.",
                run_ids=[run.id for run in runs if name in _bad_packs(run)],
            )


def _cause(book: PackBook, name: str, is_blamed: bool) -> str | None:
    try:
        files = pack_files(book.folder / name) or (pack_files(BUILT_IN / name) if is_blamed else {})
        problems = book.refused.get(name) or (book.problems(name, files) if files else [])
    except PackError as error:
        return str(error)
    return str(problems[0]) if problems else None


def _bad_packs(run: Run) -> tuple[str, ...]:
    return run.measures.bad_packs if run.measures else ()
