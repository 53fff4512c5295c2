"""Runs seeded damaged files through the service, without a model, and counts crashes, hangs and false verdicts.

python -m benchmarks.damaged_files [--files 1000] [--seed 1] [--jobs 1]

A warm process does the work, under a cap of 1 GB of memory (on Linux) and of 60 seconds for all runs on a file.
A crash is a dead process or document worker, an exception that escapes, or "a fault of its own".
`damage/witness.py` defines a false `clear` and a false `pay`.
"""

import argparse
import base64
import contextlib
import os
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.damage.harm import damaged
from benchmarks.damage.samples import Sample, all_samples, pictures
from models_gguf.child import Child, ChildError, Message

MOST_SECONDS, SECONDS_TO_START = 60, 600
PICTURE_SHARE = 0.02
FAULTS = ("crash", "hang", "false clear", "false pay")


class Case(NamedTuple):
    number: int
    sample: Sample
    how: str
    data: bytes


def cases(count: int, seed: int) -> Iterator[Case]:
    """The samples take turns, after the pictures."""
    samples, scans, first = all_samples(), pictures(), int(count * PICTURE_SHARE)
    for number in range(count):
        sample = scans[number % len(scans)] if number < first else samples[number % len(samples)]
        yield Case(number, sample, *damaged(sample.data, random.Random(f"{seed} {number}")))


def _tried(folder: str, share: list[Case]) -> list[tuple[Case, Message]]:
    replies = []
    with contextlib.closing(Child("benchmarks.damage.process")) as child:
        for case in share:
            data = base64.b64encode(case.data).decode()
            request = {"name": case.sample.name, "how": case.how, "data": data}
            if not child.pid:
                child.call({"folder": folder}, SECONDS_TO_START)
            began = time.monotonic()
            try:
                reply = child.call(request, MOST_SECONDS)
            except ChildError as error:
                reply = {"verdicts": [("hang" if "in time" in str(error) else "crash", str(error))], "megabytes": 0}
            for verdict, why in (item for item in reply["verdicts"] if item[0] in FAULTS):
                print(f"{case.number} {case.sample.name}, {case.how}: {verdict}. {why}", flush=True)
            replies.append((case, reply | {"seconds": time.monotonic() - began}))
    return replies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--files", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="how many processes share the files")
    parser.add_argument("--write", type=int, nargs="+", metavar="NUMBER", help="only save these files, to look at")
    options = parser.parse_args()
    every = list(cases(options.files, options.seed))
    if options.write:
        for case in (every[number] for number in options.write):
            Path(f"{case.number} {case.sample.name}").write_bytes(case.data)
        return
    os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(options.jobs) as threads:
        shares = threads.map(lambda job: _tried(f"{folder}/{job}", every[job :: options.jobs]), range(options.jobs))
        _report([item for share in shares for item in share])


def _report(replies: list[tuple[Case, Message]]) -> None:
    counts = defaultdict[str, Counter[str]](Counter)
    for case, reply in replies:
        for label in (case.sample.label, "all"):
            counts[label].update(["files", *(verdict for verdict, _ in reply["verdicts"])])
    slowest, peak = (max(reply[name] for _, reply in replies) for name in ("seconds", "megabytes"))
    columns = ("files", "refused", "flagged", "clear", "pay", *FAULTS)
    print(f"{'':12}" + "".join(f"{column:>12}" for column in columns))
    for label in sorted(counts, key=lambda label: (label == "all", label)):
        print(f"{label:12}" + "".join(f"{counts[label][column]:12}" for column in columns))
    print(f"The slowest file took {slowest:.1f} s. The service's process took at most {peak} MB.")
    sys.exit(any(counts["all"][fault] for fault in FAULTS))


if __name__ == "__main__":
    main()
