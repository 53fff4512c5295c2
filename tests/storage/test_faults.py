"""Nothing that the service has returned is lost to a kill, a full disk or a second Tickclause."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they fork, and limit the size of files")
BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def test_kills_a_full_disk_and_two_instances_lose_nothing() -> None:
    """In one process, since warming it up takes longer than the faults."""
    command = [sys.executable, BENCHMARKS / "kills.py", "--kills", "2", "--full", "1", "--together", "1"]
    ended = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ended.stdout.endswith("\n0 problems.\n"), ended.stdout + ended.stderr
    assert all(f" {done}\n" in ended.stdout for done in ("2 kills", "1 full disks", "1 pairs of instances"))
