"""Kills Tickclause with SIGKILL at random moments of real work, and checks the workspace after each kill.

python benchmarks/kills.py [--kills 200] [--full 30] [--together 10] [--seed 1] [--disk FOLDER]

`--full` lets the same work run out of room so many times: against a limit on the size of files or, with `--disk`, on
a real disk, which is filled up and must be one of a few megabytes. `--together` lets two instances work at once.

Each victim is forked from this warm process, so it needs Linux or macOS. It tells us of each result that the service
has returned: those must never be lost. The seed fixes the work and the delays; the system's scheduler does the rest.
"""

import argparse
import contextlib
import multiprocessing
import random
import resource
import shutil
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection as Pipe
from multiprocessing.process import BaseProcess
from pathlib import Path

from sqlalchemy import Engine, event

from benchmarks.acknowledged import WORK, Fact, checked, old_runs, warm_up
from pipelines.service.errors import USER_ERRORS
from pipelines.service.service import Service

KILLS_A_WORKSPACE = 6  # the first strikes its creation or its migration
SMALL_DISK = 100_000_000  # bytes


def victim(folder: Path, work: str, n: int, pipe: Pipe) -> None:
    """Also says when each write begins and commits, so that a kill can be aimed at one."""

    def note(connection: object, cursor: object, statement: str, *rest: object) -> None:
        if statement == "BEGIN IMMEDIATE":
            pipe.send(("mark", "write", None))

    event.listen(Engine, "after_cursor_execute", note)
    event.listen(Engine, "commit", lambda it: it.exec_driver_sql("SELECT total_changes()").scalar() and commit())

    def commit() -> None:
        pipe.send(("mark", "commit", None))

    pipe.send(("mark", "start", None))
    service = Service(folder, "none")
    for number in range(n, n + 100, 5):  # more than it will live to do
        for fact in WORK[work](service, number):
            pipe.send(fact)


def start(target: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Pipe]:
    ours, theirs = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=target, args=(*arguments, theirs))
    with theirs:
        process.start()
    return process, ours


def the_rest(process: BaseProcess, pipe: Pipe) -> Iterator[Fact]:
    with pipe, contextlib.suppress(EOFError):
        while True:
            yield pipe.recv()
    process.join()


def kill(folder: Path, work: str, n: int, aim: tuple[str, int, float]) -> list[Fact]:
    """`aim` is a mark, how many of them to wait for, and a delay after that."""
    (process, pipe), heard = start(victim, folder, work, n), list[Fact]()
    while heard.count(("mark", aim[0], None)) < aim[1]:
        heard.append(pipe.recv())
    time.sleep(aim[2])
    process.kill()
    heard += the_rest(process, pipe)
    assert process.exitcode == -signal.SIGKILL, "the victim ended by itself"
    return [fact for fact in heard if fact[0] != "mark"]


def choose_aim(chance: random.Random, is_first: bool) -> tuple[str, int, float]:
    mark = chance.choice(["start", "write", "commit"])
    if is_first:
        return mark, 1, chance.uniform(0, {"start": 0.06, "write": 0.03, "commit": 0.004}[mark])
    count = 1 if mark == "start" else chance.randint(1, 7)
    return mark, count, chance.uniform(0, {"start": 0.8, "write": 0.008, "commit": 0.008}[mark])


def kills(root: Path, count: int, chance: random.Random, tally: Counter[str]) -> Iterator[str]:
    for number in range(count):
        workspace, turn = divmod(number, KILLS_A_WORKSPACE)
        folder, struck = root / str(workspace), (work := chance.choice(list(WORK)))
        if not turn:
            struck, facts = ("creation", []) if workspace % 2 else ("migration", old_runs(folder))
        new = kill(folder, work, 100 * (number + 1), choose_aim(chance, not turn))
        tally.update({"kills": 1, f"kills during {struck}": 1, "results acknowledged": len(new)})
        tally["kills that left a transaction half written"] += any(folder.rglob("history.sqlite-journal"))
        facts += new
        yield from checked(folder, facts, f"kill {number + 1}, during {struck}")


def until_refused(folder: Path, works: list[str], n: int, limit: int | None, pipe: Pipe) -> None:
    """Anything but a sentence for the user ends it with a traceback."""
    if limit is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    try:
        service = Service(folder, "none")
        for turn, work in enumerate(works):
            for fact in WORK[work](service, n + 5 * turn):
                pipe.send(fact)
    except USER_ERRORS as error:
        pipe.send(("refusal", str(error), None))


def to_their_ends(folder: Path, lists: list[list[str]], n: int, limit: int | None = None) -> list[Fact]:
    """A process for each list of work, all at once."""
    started = [start(until_refused, folder, works, n + 500 * at, limit) for at, works in enumerate(lists)]
    heard = [fact for process, pipe in started for fact in the_rest(process, pipe)]
    assert not any(process.exitcode for process, _ in started), "an instance crashed"
    return heard


def full_disks(root: Path, count: int, chance: random.Random, tally: Counter[str], is_real: bool) -> Iterator[str]:
    for number in range(count):
        folder, filler, room = root / "full", root / "filler", chance.randrange(600_000 if is_real else 200_000)
        facts = old_runs(folder) if number % 5 == 4 else []  # these run out in a migration, and the next in creation
        facts += to_their_ends(folder, [["comparison"]], 10) if number % 5 < 3 else []
        if is_real:
            filler.write_bytes(bytes(shutil.disk_usage(root).free - room))
        limit = None if is_real else room + sum(path.stat().st_size for path in folder.glob("history.sqlite"))
        *new, (kind, words, _) = to_their_ends(folder, [chance.choices(list(WORK), k=90)], 100, limit)
        filler.unlink(missing_ok=True)
        tally.update({"full disks": 1, "results acknowledged": len(new)})
        if kind != "refusal" or "full" not in words:
            yield f"Full disk {number + 1} was not named: {words}"
        yield from checked(folder, facts + new, f"full disk {number + 1}")
        shutil.rmtree(folder)


def together(root: Path, count: int, chance: random.Random, tally: Counter[str]) -> Iterator[str]:
    """Both also make, or migrate, the workspace."""
    for number in range(count):
        facts = old_runs(root / f"both-{number}") if number % 2 else []
        new = to_their_ends(root / f"both-{number}", [chance.sample(list(WORK), len(WORK)) for _ in "ab"], 100)
        tally.update({"pairs of instances": 1, "results acknowledged": len(new)})
        yield from (f"One of pair {number + 1} was refused: {words}" for kind, words, _ in new if kind == "refusal")
        yield from checked(root / f"both-{number}", facts + [f for f in new if f[0] != "refusal"], f"pair {number + 1}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"--kills": 200, "--full": 30, "--together": 10, "--seed": 1}.items():
        parser.add_argument(name, type=int, default=default)
    parser.add_argument("--disk", type=Path)
    given, tally = parser.parse_args(), Counter[str]()
    if given.disk and shutil.disk_usage(given.disk).total > SMALL_DISK:
        parser.error("That disk is too big to be filled up for a test.")
    chance = random.Random(given.seed)
    with tempfile.TemporaryDirectory() as root, tempfile.TemporaryDirectory(dir=given.disk) as small:
        warm_up(Path(root, "warm"))
        found = [
            *kills(Path(root), given.kills, chance, tally),
            *full_disks(Path(small), given.full, chance, tally, bool(given.disk)),
            *together(Path(root), given.together, chance, tally),
        ]
    print(*(f"{count:6} {name}" for name, count in sorted(tally.items())), *found, f"{len(found)} problems.", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    raise SystemExit(main())
