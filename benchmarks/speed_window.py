"""Times the window's start beside an empty window's, and its event loop's longest stall in each task.

python -m benchmarks.speed_window [--model NAME]

It uses the display if there is one, and else none.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.contract_pair import contract_pair
from benchmarks.speed_match import write_week

ROOT = Path(__file__).parents[1]
LONG_CONTRACT = (40_000, 150)  # words and edits
DOCUMENTS, SUPPLIERS, CONTRACTS = 200, 40, 6
PATIENCE = 900  # seconds: only a hang takes this long


def start_times(runs: int = 7) -> tuple[float, float, float]:
    """Median seconds from the start of the process: an empty window painted, ours painted, and its service ready."""
    with tempfile.TemporaryDirectory() as name:
        rounds = [(_start(Path(name), "empty")[0], *_start(Path(name), "--no-model")) for _ in range(runs + 1)]
    # The first round makes the workspace, and compiles what an installation has compiled.
    empty, painted, ready = map(statistics.median, zip(*rounds[1:], strict=True))
    return empty, painted, ready


def longest_stalls(model: str | None = None) -> dict[str, float]:
    """Seconds, by task. Without a `model`, none is used."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_documents(folder)
        _start(folder, "--no-model")
        printed = _child(folder, "window_tour", name, *(["--model", model] if model else ["--no-model"]))
    stalls: dict[str, float] = json.loads(printed.splitlines()[-1])
    return stalls


def _write_documents(folder: Path) -> None:
    for name, content in zip(("old.docx", "new.docx"), contract_pair(*LONG_CONTRACT), strict=True):
        (folder / name).write_bytes(content)
    write_week(folder / "week", DOCUMENTS, SUPPLIERS)
    (folder / "contracts").mkdir()
    for seed in range(CONTRACTS):
        (folder / "contracts" / f"contract {seed}.docx").write_bytes(contract_pair(1500, 0, seed)[0])


def _start(folder: Path, argument: str) -> tuple[float, float]:
    began = time.time()  # the one clock that two processes share on every system
    painted, ready = map(float, _child(folder, "first_paint", argument).split())
    return painted - began, ready - began


def _child(folder: Path, module: str, *arguments: str) -> str:
    own = {"TICKCLAUSE_HOME": str(folder / "home"), "TICKCLAUSE_WORKSPACE": str(folder / "workspace")}
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | own
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    command = [sys.executable, "-m", f"benchmarks.{module}", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    if done.returncode:
        raise RuntimeError(f"{module} failed:\n{done.stderr}")
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", help="the model for the tasks; none by default")
    model = parser.parse_args().model
    empty, painted, ready = start_times()
    print(f"An empty window is painted in {empty * 1000:.0f} ms")
    print(f"Ours is painted in {painted * 1000:.0f} ms, {painted / empty:.1f} times as long")
    print(f"Its service is ready in {ready * 1000:.0f} ms\n\nThe event loop's longest stall")
    for task, seconds in longest_stalls(model).items():
        print(f"{task:<44}{seconds * 1000:5.0f} ms")


if __name__ == "__main__":
    main()
