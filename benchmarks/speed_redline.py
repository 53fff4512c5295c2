"""Times the whole `compare --redline` command beside Docxodus, and on ten times the text.

pip install "python-redlines[docxodus]"    # for this benchmark only
python benchmarks/speed_redline.py
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.contract_pair import contract_pair

WORDS, EDITS = 40_000, 200
_DOCXODUS = """
import sys
from pathlib import Path
from python_redlines import DocxodusEngine
old, new, out = map(Path, sys.argv[1:])
out.write_bytes(DocxodusEngine().run_redline("benchmark", old.read_bytes(), new.read_bytes())[0])
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--python", default=sys.executable, help="the interpreter that has python-redlines")
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    ours, theirs, tenfold = measure(options.python, options.runs)
    print(f"{WORDS:,} words, {EDITS} edits: {ours:.2f} s; Docxodus {theirs:.2f} s, {theirs / ours:.1f} times as long")
    print(f"Ten times the text and edits: {tenfold:.2f} s, {tenfold / ours:.1f} times as long")


def measure(python: str, runs: int = 9) -> list[float]:
    """Our seconds, Docxodus's, and ours on ten times the text."""
    with tempfile.TemporaryDirectory() as name:
        small, large = _written(Path(name), 1), _written(Path(name), 10)
        return _medians(runs, lambda: _tickclause(small), lambda: _docxodus(python, small), lambda: _tickclause(large))


def _written(folder: Path, times: int) -> list[Path]:
    paths = [folder / f"{name}-{times}.docx" for name in ("old", "new")]
    for path, data in zip(paths, contract_pair(WORDS * times, EDITS * times), strict=True):
        path.write_bytes(data)
    return paths


def _medians(runs: int, *timers: Callable[[], float]) -> list[float]:
    """Taken in turn, so that a noisy spell hits all alike. The first round makes the workspace, and is left out."""
    rounds = [[timer() for timer in timers] for _ in range(runs + 1)][1:]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def _tickclause(pair: list[Path]) -> float:
    program, folder = Path(sys.executable).with_name("tickclause"), pair[0].parent
    options: list[str | Path] = ["--redline", folder / "ours.docx", "--json", "--workspace", folder / "workspace"]
    return _seconds([program, "compare", *pair, *options], 1)


def _docxodus(python: str, pair: list[Path]) -> float:
    return _seconds([python, "-c", _DOCXODUS, *pair, pair[0].parent / "theirs.docx"], 0)


def _seconds(command: list[str | Path], status: int) -> float:
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode != status:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
