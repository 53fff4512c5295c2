"""Finds the runs of a period in the log, and measures them. A record is parsed once, and its measures are kept."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection

from pipelines.chain.record import STEP_NAMES
from pipelines.health.measures import MATCH, VERSION, Gap, Measures, Run, State, measures_of, note_repeats
from pipelines.health.skimmed import Skimmed
from storage import content, vitals
from storage.audit import FINISHED, STARTED
from storage.content import ERASED
from storage.errors import StorageError
from storage.store import Content, Store
from storage.vitals import Trail

BATCH = 200
# Content that was whole once is known by its size. That of the newest runs is read again all the same.
REREAD_RUNS, REREAD_BYTES = 200, 16 * 2**20
REREAD_RECORDS = 2000  # the newest of the log, whatever they tell of
# Keeping measures adds a record to the log, so a few small runs are rather measured again.
WORTH_KEEPING, LEAST_BYTES = 4 * 2**20, 40_000  # of stored content, and what the smallest run counts as


@dataclass(frozen=True)
class _Kept:
    measures: Measures | None
    size: int | None  # of the run's stored content when all of it was found whole


_KEPT = TypeAdapter(_Kept)


def local_day(stamp: str) -> date:
    return datetime.fromisoformat(stamp).astimezone().date()


class Survey:
    def __init__(self, store: Store, is_running: Callable[[str, str], bool], can_keep: bool) -> None:
        """`is_running` takes a run's id and task."""
        self._store, self._is_running, self._can_keep = store, is_running, can_keep
        self._erased: set[str] = set()
        self._runs_left, self._bytes_left = REREAD_RUNS, REREAD_BYTES
        self._fresh: dict[str, Content] = {}  # measures that are not kept yet
        self._worth = 0
        self._sizes: dict[str, int] = {}  # this and the rest are of the batch in hand
        self._whole: dict[str, bool] = {}
        self._kept: dict[str, bytes] = {}

    def runs(self, first: date, last: date, progress: Callable[[int, int], None]) -> list[Run]:
        """Newest first. `progress` may raise, and what was measured until then stays kept."""
        since = datetime.combine(first, time.min).astimezone(UTC).isoformat(timespec="seconds")
        with self._store.database.reading() as connection:
            waiting = vitals.trails_since(connection, since)
        runs, count = list[Run](), len(waiting)
        while waiting:
            progress(count - len(waiting), count)
            batch, waiting[:BATCH] = waiting[:BATCH], []
            self._fetch(batch)
            dated = ((trail, _day_of(trail, last)) for trail in batch)
            runs += [self._run(trail, day) for trail, day in dated if first <= day <= last]
            self._keep()
        note_repeats(runs)
        return runs

    def is_log_whole(self) -> bool:
        with self._store.database.reading() as connection:
            return vitals.is_log_whole(connection, REREAD_RECORDS)

    def _fetch(self, batch: list[Trail]) -> None:
        with self._store.database.reading() as connection:
            vitals.follow(connection, batch)
            digests = {digest for trail in batch for digest in trail.digests}
            self._sizes, self._whole = vitals.stored_sizes(connection, digests), {}
            self._kept = dict(vitals.kept(connection, [_key(trail) for trail in batch]))
            if not digests <= self._sizes.keys() | self._erased:
                with contextlib.suppress(StorageError):  # then nothing accounts for what is missing
                    self._erased = set(content.erased(connection))

    def _keep(self) -> None:
        if self._worth >= WORTH_KEEPING:
            with contextlib.suppress(StorageError):  # they only save time
                self._store.keep_replies(self._fresh)
            self._fresh, self._worth = {}, 0

    def _run(self, trail: Trail, day: date) -> Run:
        if FINISHED not in trail.events:
            if self._is_running(trail.run, trail.task):
                return Run(trail.run, trail.task, day, "running")
            with self._store.database.reading() as connection:  # it may have ended a moment ago
                vitals.follow(connection, [trail])
                self._sizes |= vitals.stored_sizes(connection, trail.digests)
        kept = self._measured(trail)
        start, end = (trail.events[kind].facts if kind in trail.events else {} for kind in (STARTED, FINISHED))
        steps = end["steps"] if isinstance(end.get("steps"), dict) else {}
        run = Run(trail.run, trail.task, day, _state(trail, steps, kept.measures), gap=_gap(trail, kept))
        if run.state in ("finished", "failed"):
            run.files = _files(trail.task, start, end)
            run.is_unread = steps.get("extract") == "failed"
            run.is_correction = bool(end.get("parent")) and trail.task != MATCH
            run.is_fallback = kept.measures.is_fallback if kept.measures else not end.get("model")
            if kept.measures and ERASED not in trail.events:
                run.measures, run.is_correction = kept.measures, kept.measures.is_correction
        return run

    def _measured(self, trail: Trail) -> _Kept:
        digests, key = trail.digests - self._erased, _key(trail)
        size = sum(self._sizes.get(digest, 0) for digest in digests)
        before = _parsed(self._kept.get(key))
        is_reread = self._runs_left > 0 and size <= self._bytes_left
        self._runs_left, self._bytes_left = self._runs_left - 1, self._bytes_left - size * is_reread
        if before and before.size == size and not is_reread:
            return before
        with self._store.database.reading() as connection:
            measures = (before and before.measures) or self._measures(connection, _record_of(trail))
            is_whole = all(self._is_whole(connection, digest) for digest in digests)
        now = _Kept(measures, size if is_whole else None)
        if self._can_keep and now != before and FINISHED in trail.events and not trail.is_altered:
            # Linked to the documents, so that deleting one takes even these figures with it.
            inputs = [] if ERASED in trail.events else trail.events[FINISHED].facts.get("inputs", [])
            self._fresh[key] = Content(_KEPT.dump_json(now), inputs)
            self._worth += max(size, LEAST_BYTES) if is_whole or not before else WORTH_KEEPING  # remember damage
        return now

    def _measures(self, connection: Connection, digest: str) -> Measures | None:
        data = content.find(connection, digest)
        self._whole[digest] = data is not None
        try:
            return measures_of(Skimmed.model_validate_json(data)) if data else None
        except ValidationError:  # whole, but of a form that this release does not know
            return None

    def _is_whole(self, connection: Connection, digest: str) -> bool:
        if digest not in self._whole:
            self._whole[digest] = content.find(connection, digest) is not None
        return self._whole[digest]


def _record_of(trail: Trail) -> str:
    """The digest of its last record. The one at its start has nothing to measure."""
    last = trail.last
    return str(last.facts["content"].get("record", "")) if last and last.kind != STARTED else ""


def _key(trail: Trail) -> str:
    return f"health {VERSION} {_record_of(trail)}"


def _parsed(data: bytes | None) -> _Kept | None:
    try:
        return _KEPT.validate_json(data) if data else None
    except ValidationError:
        return None


def _day_of(trail: Trail, otherwise: date) -> date:
    try:
        return local_day(trail.started)
    except ValueError:
        trail.is_altered = True
        return otherwise


def _state(trail: Trail, steps: Mapping[str, str], measures: Measures | None) -> State:
    if FINISHED not in trail.events:
        return "stopped"
    if all(steps.get(name) == "ok" for name in STEP_NAMES):
        return "finished"
    return "cancelled" if measures and measures.is_cancelled else "failed"


def _gap(trail: Trail, kept: _Kept) -> Gap | None:
    if trail.is_altered or kept.size is None:
        return "damaged"
    if STARTED not in trail.events:
        return "no start"
    if FINISHED not in trail.events:
        return "no end"
    is_traced = ERASED in trail.events or (kept.measures and kept.measures.is_traced)
    return None if is_traced else "no trace"


def _files(task: str, start: Mapping[str, Any], end: Mapping[str, Any]) -> int:
    if task == MATCH:
        return files if isinstance(files := start.get("files"), int) else 0
    return 0 if end.get("parent") else 1
