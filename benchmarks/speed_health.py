"""Times Health over a month of 5,000 runs, in a workspace of 100,000, in processor time.

python benchmarks/speed_health.py [--sizes IN_MONTH IN_ALL] [--keep FOLDER]

The month's runs are copies of a real comparison of the sample orders, each with a record of its own. One in a hundred
has a record of 2 MB. The earlier runs are only their events and their line in the list.
"""

import argparse
import contextlib
import dataclasses
import json
import tempfile
import time
import tracemalloc
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import insert

from app.commands.window import SAMPLES
from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.service.history import History
from pipelines.service.indexing import listing_of
from pipelines.service.service import Service
from storage import audit
from storage.schema import events, runs
from storage.store import Store, Writing

BATCH, LONG_TEXT = 500, 2_000_000


class Backdated(History):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.waiting: list[Writing] = []

    def _save(self, writings: Sequence[Writing]) -> None:
        for writing in writings:
            event = dataclasses.replace(writing.event, at=writing.listing.started)
            self.waiting.append(dataclasses.replace(writing, event=event, words=""))


def copy_of(record: RunRecord, number: int, days_ago: float) -> RunRecord:
    started = (datetime.now(UTC) - timedelta(days_ago)).isoformat(timespec="seconds")
    return record.model_copy(update={"id": f"{number:012x}", "started": started})


def add_earlier(store: Store, record: RunRecord, count: int) -> None:
    logged = [(event.kind, json.dumps(event.facts)) for event in store.events(record.id)]
    for first in range(0, count, BATCH):
        copies = [copy_of(record, n, 730 - 690 * n / count) for n in range(first, min(first + BATCH, count))]
        with store.database.writing() as connection:
            last, rows = audit.stamp(connection), []
            for copy, kind, facts in ((copy, *event) for copy in copies for event in logged):
                row = {"number": last.records + 1, "at": copy.started, "user": copy.user, "kind": kind, "run": copy.id}
                last = audit.Stamp(last.records + 1, audit.hash_of(last.head, row | {"facts": facts}))
                rows.append(row | {"facts": facts, "hash": last.head})
            connection.execute(insert(events), rows)
            connection.execute(insert(runs), [dataclasses.asdict(listing_of(copy)) for copy in copies])


def add_month(store: Store, record: RunRecord, count: int) -> None:
    long = [item.model_copy(update={"text": item.text.ljust(LONG_TEXT // 2, ".")}) for item in record.documents]
    for first in range(0, count, BATCH):
        history = Backdated(store)
        for number in range(first, min(first + BATCH, count)):
            copy = copy_of(record, 10**9 + number, 28 - 28 * number / count)
            copy.documents = copy.documents if number % 100 else long
            history.start(copy, [path.read_bytes() for path in SAMPLES])
            history.finish(copy, [], {})
        store.record_all(history.waiting)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=(5_000, 100_000))
    parser.add_argument("--keep", type=Path, help="build the workspace here, and use it again next time")
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as name,
        contextlib.closing(Service(given.keep or Path(name), "none")) as service,
    ):
        if not service.history(limit=1):
            record, store = service.compare(*map(Source.file, SAMPLES)), Store(service.workspace)
            add_earlier(store, record, given.sizes[1] - given.sizes[0])
            add_month(store, record, given.sizes[0] - 1)
        for look in ("first", "second"):
            began = time.process_time()
            found = service.health()
            print(f"The {look} look at {found.total.runs:,} runs took {time.process_time() - began:.2f} s.")
        tracemalloc.start()
        service.health()
        print(f"A look needs {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB at most.")


if __name__ == "__main__":
    main()
