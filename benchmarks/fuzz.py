"""Fuzzes the readers and parsers with atheris, one target after another.

pip install -e ".[fuzz]"
python -m benchmarks.fuzz [TARGET...] [--seconds 60] [--folder fuzz-work]

The folder keeps each target's corpus, and one input for each fault: an exception that is no refusal, or a slow input.
"""

import argparse
import contextlib
import functools
import multiprocessing
import os
import random
import re
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import atheris

with atheris.instrument_imports(include=["rules"]):
    from pipelines.service.errors import USER_ERRORS

if TYPE_CHECKING:
    from benchmarks.damage.targets import Target

SLOW_SECONDS = 3  # of processor time, with the fuzzer's own overhead
LONGEST_INPUT = 200_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--seconds", type=int, default=60, help="of processor time, for each target")
    parser.add_argument("--folder", type=Path, default=Path("fuzz-work"))
    options = parser.parse_args()
    with atheris.instrument_imports(include=["pipelines", "rules"]):  # held open, since readers are imported late
        from benchmarks.damage.targets import TARGETS

        faults = [_report(name, TARGETS[name], options.seconds, options.folder) for name in options.targets or TARGETS]
    sys.exit(any(faults))


def _report(name: str, target: "Target", seconds: int, folder: Path) -> bool:
    """libFuzzer ends the process that it runs in. A fork spares each target the time that instrumenting takes."""
    corpus, log = folder / name, folder / f"{name}.log"
    corpus.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{name}-fault-*"):
        old.rename(corpus / f"was-{old.name}")
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
        with contextlib.suppress(*USER_ERRORS):
            target.run(seed)
    process = multiprocessing.get_context("fork").Process(target=_fuzz, args=(target, seconds, corpus, log))
    process.start()
    process.join()
    said = log.read_text(encoding="utf-8", errors="replace")
    runs, edges = said.count("\0"), max(map(int, re.findall(r"cov: (\d+)", said)), default=0)
    print(f"{name}: {runs:,} inputs, {edges:,} edges\n{said[-1500:] if process.exitcode else ''}", end="", flush=True)
    return bool(process.exitcode or any(folder.glob(f"{name}-fault-*")))


def _fuzz(target: "Target", seconds: int, corpus: Path, log: Path) -> None:
    def mutated(data: bytes, most: int, seed: int) -> bytes:
        return target.mutator(data, random.Random(seed), lambda old: atheris.Mutate(old, len(old) + 20))[:most]

    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    flags = [f"-max_len={LONGEST_INPUT}", "-timeout=120", f"-artifact_prefix={corpus}-"]
    run = functools.partial(_try, target.run, corpus, set(), time.process_time() + seconds)
    atheris.Setup(["fuzz", str(corpus), *flags], run, **({"custom_mutator": mutated} if target.mutator else {}))
    atheris.Fuzz()


def _try(run: Callable[[bytes], object], corpus: Path, seen: set[str], end: float, data: bytes) -> None:
    """Goes on after a fault, and reports each place once."""
    began, fault, said = time.process_time(), "", ""
    os.write(2, b"\0")  # counts the input, in the log
    if began > end:  # libFuzzer's own limit goes by the clock, which says little on a busy machine
        os._exit(0)
    try:
        run(data)
    except USER_ERRORS:
        pass
    except BaseException as error:  # a panic in Rust is no Exception
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if "site-packages" not in frame.filename and "python3" not in frame.filename]
        fault, said = f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}", str(error)[:160]
    fault = fault or ("slow" if time.process_time() - began > SLOW_SECONDS else "")
    if fault and fault not in seen:
        seen.add(fault)
        (path := corpus.with_name(f"{corpus.name}-fault-{len(seen)}")).write_bytes(data)
        print(f"  {fault}: {said!r} ({path})", flush=True)


if __name__ == "__main__":
    main()
