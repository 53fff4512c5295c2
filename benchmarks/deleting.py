"""Times the deletion of one paid invoice from a large match, then kills it at random moments and limits its room.

python -m benchmarks.deleting --orders 300 --kills 30
"""

import argparse
import contextlib
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from pipelines.documents.reader import Source
from pipelines.service.service import Service
from tests.service.hunting import places_with
from tests.service.papers import delivery, invoice, order, queued

WORD = "Quorzibel"
CHILD = """
import sys
from pathlib import Path
from pipelines.service.deleting import plan
from pipelines.service.service import Service
service, carry_out = Service(Path(sys.argv[1]), "none"), plan.carry_out
def announced(*arguments):
    if room := int(sys.argv[2]):
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    print(flush=True)
    return carry_out(*arguments)
plan.carry_out = announced
service.delete_document("planted.csv", "Retention ended")
print(flush=True)
"""


def build(folder: Path, orders: int) -> None:
    files = [Source("planted.csv", invoice("ZX-1", 40, order="PO-7000").load().replace(b"Eldersby", WORD.encode()))]
    for at in range(orders):
        number = f"PO-{7000 + at}"
        files += [order(number), delivery(f"DN-{at}", 100, number), invoice(f"RE-{1000 + at}", 30, order=number)]
    with contextlib.closing(Service(folder, "none")) as service:
        service.match(files)
        service.mark_paid(["ZX-1"], "Paid")


def attempt(origin: Path, folder: Path, wait: float | None = None, room: int = 0) -> tuple[str, float]:
    """What the workspace is like afterwards, and how long the writing took."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(origin, folder)
    command = [sys.executable, "-c", CHILD, str(folder), str(room)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout and child.stdout.readline()
        start = time.perf_counter()
        child.stdout.readline() if wait is None else time.sleep(wait)
        seconds = time.perf_counter() - start
        child.kill()
    Service(folder, "none").close()  # finishes a clean-up that is due
    with contextlib.closing(Service(folder, "none")) as service:
        is_there = "ZX-1" in queued(service)
        is_sound = service.verify().problem is None and bool(places_with(service, WORD)) == is_there
        is_sound &= service.balances()[0].billed == 70
    return "BROKEN" if not is_sound else "untouched" if is_there else "gone", seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=300)
    parser.add_argument("--kills", type=int, default=30)
    given, chance = parser.parse_args(), random.Random(7)
    with tempfile.TemporaryDirectory() as name:
        origin, folder = Path(name, "origin"), Path(name, "copy")
        build(origin, given.orders)
        with contextlib.closing(Service(shutil.copytree(origin, folder), "none")) as service:
            start, work = time.perf_counter(), time.process_time()
            service.delete_document("planted.csv", "Retention ended")
            wall, work = time.perf_counter() - start, time.process_time() - work
        print(f"{3 * given.orders + 1} files: deleted in {wall:.1f} s ({work:.1f} s of processor time)")
        longest, size = attempt(origin, folder)[1], (origin / "history.sqlite").stat().st_size
        print("killed:", Counter(attempt(origin, folder, chance.uniform(0, longest))[0] for _ in range(given.kills)))
        rooms = [int(size * share) for share in (0.05, 0.3, 0.6, 1, 1.2)] * bool(given.kills)
        print("short of room:", Counter(attempt(origin, folder, room=room)[0] for room in rooms))


if __name__ == "__main__":
    main()
