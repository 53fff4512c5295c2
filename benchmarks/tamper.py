"""Makes random single edits to a workspace's tables, each on a fresh copy, and counts those that `verify` catches.

    python -m benchmarks.tamper [--edits 100] [--seed 1]

The workspace has every task, a correction, a decision, a request, cached readings, a deletion and an export.
"""

import argparse
import contextlib
import random
import shutil
import sqlite3
import sys
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from storage.audit import Stamp
from storage.database import FILE_NAME

SAMPLES = Path(__file__).parents[1] / "app" / "samples"
TABLES = ("events", "contents", "content_documents", "runs", "search", "run_inputs", "replies")
_TASKS = {
    "loan": "Applicant: Ada Verne\nAge: 41\nMonthly income: 4,000\nTotal debt: 30,000",
    "return": "Order ID: A-1001\nOriginal amount: 80.00\nReturn amount: 95.00",
    "minutes": "Action items\n- Ada will send the draft by 5 March 2027.",
}


class Trial(NamedTuple):
    edit: str
    problem: str | None
    needs_export: bool  # only the head of an export shows it


def build(folder: Path) -> Stamp:
    """Returns the count and head that the last export printed."""
    with contextlib.closing(Service(folder, "none")) as service:
        order, reply, old, new, terms = (
            Source.file(SAMPLES / name)
            for name in (
                "order.pdf",
                "confirmation.eml",
                "agreement-v1.docx",
                "agreement-v2.docx",
                "services-agreement.docx",
            )
        )
        compared = service.compare(order, reply)
        service.decide(compared.id, compared.findings[0].id, "accepted", "Agreed by telephone.")
        service.correct(compared.id, 1, "quantity", 0, "7")
        service.compare(old, new)
        service.review(terms)
        service.extract(order)
        # A match that is cancelled keeps its readings in the reply cache.
        control = Control()
        service.match(
            service.unpack([SAMPLES / "week"]), control, lambda _, done, __: done == 5 and control.cancel.set()
        )
        service.resume()
        for pack, text in _TASKS.items():
            service.run_pack(pack, [Source(f"{pack}.txt", text.encode())])
        service.dialogue([terms]).say("Which law governs it?")
        service.delete_document("return.txt", "No longer needed.")
        service.export(compared.id, report := folder.with_name("report.html"))
        return service.stamp_in(report)


def edit(database: sqlite3.Connection, chance: random.Random) -> str:
    """Changes one value, or removes or adds one row."""
    table = chance.choice([name for name in TABLES if database.execute(f"SELECT 1 FROM {name}").fetchone()])
    about = database.execute(f"PRAGMA table_info({table})").fetchall()
    names, keys = [column[1] for column in about], [column[1] for column in about if column[5]]
    rows = [dict(zip(names, row, strict=True)) for row in database.execute(f"SELECT * FROM {table}")]
    row, name = chance.choice(rows), chance.choice(names)
    this, found = " AND ".join(f"{key} = ?" for key in keys), [row[key] for key in keys]
    how = chance.choice(["change", "change", "swap", "retype", "remove", "add"])
    if how == "remove":
        database.execute(f"DELETE FROM {table} WHERE {this}", found)
    elif how == "add":
        name = chance.choice(keys)
        forged = row | {name: _changed(row[name], chance) if isinstance(row[name], str) else len(rows) + 1}
        database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})", list(forged.values()))
    else:
        value = {"change": _changed(row[name], chance), "swap": chance.choice(rows)[name], "retype": b"\xff\x00"}[how]
        database.execute(f"UPDATE {table} SET {name} = ? WHERE {this} AND {name} IS NOT ?", [value, *found, value])
    return f"{table}: {how}" + (f" {name}" if how not in ("remove", "add") else " a row")


def _changed(value: Any, chance: random.Random) -> Any:
    if isinstance(value, int):
        return value + chance.choice([-1, 1, 1000])
    if isinstance(value, bytes):
        with contextlib.suppress(zlib.error):  # a forger would unpack the content, and pack it again
            return zlib.compress(_changed(zlib.decompress(value) or b" ", chance))
        at = chance.randrange(len(value))
        return value[:at] + bytes([value[at] ^ 1]) + value[at + 1 :]
    at = chance.randrange(len(value or " "))
    return (value or "")[:at] + chance.choice("0123456789abcdef") + (value or "")[at + 1 :]


def trials(honest: Path, stamp: Stamp, count: int, seed: int) -> Iterator[Trial]:
    chance, copy = random.Random(seed), honest.with_name("tampered")
    for _ in range(count):
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(honest, copy)
        with contextlib.closing(sqlite3.connect(copy / FILE_NAME)) as database, database:
            while not database.total_changes:  # SQLite refuses some edits, and some change nothing
                with contextlib.suppress(sqlite3.IntegrityError):
                    made = edit(database, chance)
        with contextlib.closing(Service(copy, "none")) as service:
            alone = service.verify().problem
            yield Trial(made, alone or service.verify(stamp).problem, alone is None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stamp = build(honest := Path(folder) / "honest")
        with contextlib.closing(Service(honest, "none")) as service:
            if problem := service.verify(stamp).problem:
                sys.exit(f"A false alarm: {problem}")
            print(f"{len(service.history())} runs, {stamp.records} records")
        results = []
        for trial in trials(honest, stamp, given.edits, given.seed):
            results.append(trial)
            print(f"{trial.edit:40} {trial.problem or 'MISSED'}")
    caught = [trial for trial in results if trial.problem]
    print(dict(Counter(trial.edit.partition(":")[0] for trial in results)))
    print(f"Caught {len(caught)} of {len(results)}; {sum(t.needs_export for t in caught)} only by an export's head.")
    return int(len(caught) < len(results))


if __name__ == "__main__":
    sys.exit(main())
