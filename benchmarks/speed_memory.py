"""The peak memory of each task: the real command together with its worker processes. It needs Linux's /proc.

python -m benchmarks.speed_memory [--model NAME_OR_FILE] [--large]

Memory is counted as PSS, so that a library that several of the processes load counts once.
"""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.contract_pair import contract_pair
from benchmarks.speed_match import write_list, write_orders, write_week

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "app" / "samples"
WORDS, DOCUMENTS, ORDER_LINES, LIST_ROWS = 40_000, 2_000, 4_950, 10_000  # with its head, an order has 5,000 rows
SECONDS_BETWEEN_LOOKS = 0.02
Task = tuple[str, list[str | Path]]  # its name, and the command's arguments


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", help="measure the samples and a scan with this model")
    parser.add_argument("--large", action="store_true", help="measure the largest inputs instead, without a model")
    options = parser.parse_args()
    for name, megabytes in (large_peaks() if options.large else peaks(options.model)).items():
        print(f"{name}: {megabytes:,.0f} MB")


def peaks(model: str | None = None) -> dict[str, float]:
    """In MB, by task. Without a model, no task needs OCR either."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        more: list[Task] = [("extract, a scan", ["extract", ROOT / "packaging" / "bundle" / "scan.png"])]
        tasks = [*_samples(folder), *(more if model else [_redline(folder, WORDS), _match(folder)])]
        return {task: _peak(arguments, model) for task, arguments in tasks}


def large_peaks() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tasks: list[Task] = [
            _redline(folder, 10 * WORDS),
            (f"compare, orders of {ORDER_LINES:,} lines", ["compare", *write_orders(folder, ORDER_LINES)]),
            (f"extract, a list of {LIST_ROWS:,} rows", ["extract", write_list(folder, LIST_ROWS)]),
        ]
        return {task: _peak(arguments, None) for task, arguments in tasks}


def _samples(folder: Path) -> Iterator[Task]:
    (loan := folder / "loan.txt").write_text("Age: 31\nMonthly salary: 2500\nOutstanding debt: 14000\n", "utf-8")
    old, new = SAMPLES / "agreement-v1.docx", SAMPLES / "agreement-v2.docx"
    yield "compare, the sample order", ["compare", SAMPLES / "order.pdf", SAMPLES / "confirmation.eml"]
    yield "redline, the sample contract", ["compare", old, new, "--redline", folder / "sample.docx"]
    yield "review, the sample contract", ["review", SAMPLES / "services-agreement.docx", "--party", "Customer"]
    yield "extract, the sample order", ["extract", SAMPLES / "order.pdf"]
    yield "match, the sample week", ["match", SAMPLES / "week"]
    yield "run, a loan application", ["run", "loan", loan]
    yield "ask, about the sample contract", ["ask", "--with", new]


def _redline(folder: Path, words: int) -> Task:
    paths = [folder / "old.docx", folder / "new.docx"]
    for path, data in zip(paths, contract_pair(words, words // 200), strict=True):
        path.write_bytes(data)
    return f"redline, {words:,} words", ["compare", *paths, "--redline", folder / "redline.docx"]


def _match(folder: Path) -> Task:
    write_week(folder / "week", DOCUMENTS, 40)
    return f"match, {DOCUMENTS:,} documents", ["match", folder / "week"]


def _peak(arguments: list[str | Path], model: str | None) -> float:
    """Each command gets a new workspace, so that no reply comes from the cache."""
    with tempfile.TemporaryDirectory() as name:
        typed, out, errors = (Path(name, file) for file in ("typed.txt", "out.json", "errors.txt"))
        typed.write_text("Which law governs this?\n", "utf-8")  # only `ask` reads it
        options = ["--json", "--workspace", str(Path(name, "w")), *(["--model", model] if model else ["--no-model"])]
        command = [Path(sys.executable).with_name("tickclause"), *arguments, *options]
        with (
            typed.open("rb") as stdin,
            out.open("wb") as stdout,
            errors.open("wb") as stderr,
            subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr) as run,
        ):
            most = 0
            while run.poll() is None:
                began = time.perf_counter()
                most = max(most, sum(map(_kilobytes, _tree(run.pid))))
                # Looking at a big process takes a while, and must not slow it much.
                time.sleep(max(SECONDS_BETWEEN_LOOKS, 4 * (time.perf_counter() - began)))
        if run.returncode not in (0, 1):
            raise SystemExit(f"`tickclause {arguments[0]}` failed. {errors.read_text('utf-8')}")
        if model and b'"mode": "fallback"' in out.read_bytes():
            raise SystemExit(f"`tickclause {arguments[0]}` could not use the model {model}.")
    return most / 1024


def _tree(root: int) -> list[int]:
    """The process and all its descendants."""
    children = defaultdict[int, list[int]](list)
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):  # it has just ended
            parent = (folder / "stat").read_bytes().rpartition(b")")[2].split()[1]  # after its name and its state
            children[int(parent)].append(int(folder.name))
    tree = [root]
    for process in tree:
        tree += children[process]
    return tree


def _kilobytes(process: int) -> int:
    try:
        lines = Path(f"/proc/{process}/smaps_rollup").read_text("ascii").splitlines()
    except (FileNotFoundError, ProcessLookupError):  # it has just ended
        return 0
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:"))


if __name__ == "__main__":
    main()
