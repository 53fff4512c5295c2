"""Every target of speed and memory, each beside its baseline from the same run. The status is 1 if one is missed.

pip install "python-redlines[docxodus]"    # the redline's baseline, for this benchmark only
python -m benchmarks.speed [PART...]

It takes about a quarter of an hour, and needs Linux, a checked model and a quiet machine.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from benchmarks import speed_calls, speed_extract, speed_memory, speed_redline, speed_review, speed_window

Options = argparse.Namespace


class Figure(NamedTuple):
    what: str
    ours: str
    baseline: str = ""
    target: str = ""
    is_met: bool | None = None  # None: it has no target

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: ""}[self.is_met]
        return f"{self.what:52}{self.ours:>12}  {self.baseline:44}{self.target:14}{verdict}"


def quicker(what: str, ours: float, name: str, theirs: float, times: float) -> Figure:
    baseline = f"{name} {theirs:.2f} s, {theirs / ours:.1f} times"
    return Figure(what, f"{ours:.2f} s", baseline, f"{times} times", theirs >= times * ours)


def highest(what: str, figures: dict[str, float], unit: str, limit: int) -> Iterator[Figure]:
    for name, figure in figures.items():
        yield Figure(f"{what}: {name}", f"{figure:.0f} {unit}", "", f"< {limit} {unit}", figure < limit)


def calls(options: Options) -> Iterator[Figure]:
    found = speed_calls.measure(options.model)
    yield quicker(f"{found.count} constrained calls", found.ours, "stock call", found.stock, 2.5)
    yield Figure("  those that follow one of their kind", "", f"stock call {found.when_alike:.1f} times")
    yield Figure("  same answer as the stock call", f"{found.agreeing} of {found.count}")
    yield Figure("  time outside llama.cpp", f"{found.outside:.1%}", "", "< 5%", found.outside < 0.05)
    yield Figure(
        "Calls in repeated runs", str(found.when_repeated), f"first {found.count}", "0", not found.when_repeated
    )


def invoices(options: Options) -> Iterator[Figure]:
    ours, stock = speed_extract.measure(options.invoices, options.model)
    yield quicker("Five invoices", ours["milliseconds"] / 1000, "stock call", stock["milliseconds"] / 1000, 20)
    if options.invoices:
        yield Figure("  fields right, line F1", speed_extract.accuracy(ours), speed_extract.accuracy(stock))


def review(options: Options) -> Iterator[Figure]:
    found = speed_review.measure(options.model)
    yield quicker(f"Review of {found.tokens:,} tokens", found.with_model, "reading it once", found.reading, 10)
    yield Figure("  without the model", f"{found.without:.2f} s")


def redline(options: Options) -> Iterator[Figure]:
    ours, theirs, tenfold = speed_redline.measure(options.python)
    yield quicker(f"Redline of {speed_redline.WORDS:,} words", ours, "Docxodus", theirs, 2)
    yield Figure("  ten times the text", f"{tenfold:.2f} s")


def window(options: Options) -> Iterator[Figure]:
    empty, painted, ready = speed_window.start_times()
    baseline = f"empty window {empty:.2f} s, ours {painted / empty:.1f} times"
    yield Figure("The window is up", f"{painted:.2f} s", baseline, "≤ 3 times", painted <= 3 * empty)
    yield Figure("  and its workspace is open", f"{ready:.2f} s")
    stalls = speed_window.longest_stalls(options.model)
    yield from highest("Longest stall", {task: 1000 * seconds for task, seconds in stalls.items()}, "ms", 100)


def memory(options: Options) -> Iterator[Figure]:
    yield from highest("Memory, no model", speed_memory.peaks(), "MB", 500)
    yield from highest("Memory, with the model", speed_memory.peaks(options.model), "MB", 3000)


PARTS: dict[str, Callable[[Options], Iterator[Figure]]] = {
    part.__name__: part for part in (window, redline, review, calls, invoices, memory)
}


def figures_of(part: str, options: Options) -> list[Figure]:
    return list(PARTS[part](options))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}. Left out: all")
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--python", default=sys.executable, help="the interpreter that has python-redlines")
    parser.add_argument("--invoices", type=Path, help="a folder for speed_extract.py. Left out: the sample week")
    options, are_met = parser.parse_args(), True
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"There is no part named {', '.join(unknown)}.")
    for part in options.parts or PARTS:
        # A baseline's model must be gone before the next part is measured.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            for figure in pool.submit(figures_of, part, options).result():
                print(figure, flush=True)
                are_met &= figure.is_met is not False
    return 0 if are_met else 1


if __name__ == "__main__":
    sys.exit(main())
