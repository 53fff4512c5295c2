"""Every task runs in a network namespace of its own, under strace, which sees each process's system calls."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ALONE = ["unshare", "--map-root-user", "--net"]
TASKS = {"compare", "review", "extract", "match", "run", "ask", "verify", "health", "replay", "window"}


@pytest.fixture
def traced(tmp_path):
    if not (shutil.which("strace") and shutil.which("unshare")) or subprocess.run([*ALONE, "true"]).returncode:
        pytest.skip("needs Linux with strace, and leave to make a network namespace")

    def run(*arguments, **variables):
        log = tmp_path / "calls.txt"
        strace = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=%network,execve", "--output", log]
        environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
        done = subprocess.run(
            [*ALONE, *strace, sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return done, log.read_text()

    return run


def attempts(calls):
    """Any socket that could leave the machine, connected or not, and any question to the system's name service."""
    wanted = re.compile(r"socket\((?!AF_UNIX)|sa_family=(?!AF_UNIX)|systemd/resolve|\.invalid")
    return [line for line in calls.splitlines() if wanted.search(line)]


def test_no_task_tries_to_connect(traced, gguf):
    done, calls = traced("-m", "tests.offline.every_task", gguf)
    assert done.returncode == 0, done.stderr
    commands = [json.loads(line) for line in done.stdout.splitlines()]
    assert {item["command"] for item in commands if item["status"] in (0, 1)} >= TASKS
    assert [item for item in commands if item["status"] == 2] == [], done.stderr
    assert any(item["model_calls"] for item in commands)
    assert "models_gguf.worker" in calls and "pipelines.documents.worker" in calls
    assert attempts(calls) == []


def test_the_trace_shows_a_download_unless_downloads_are_turned_off(traced):
    def model(*words):
        # The namespace's own loopback, where nothing listens.
        program = "import sys; from app.main import main; sys.exit(main())"
        return traced("-c", program, "model", *words, HF_ENDPOINT="http://127.0.0.1:9", no_proxy="*")

    done, calls = model("install", "smollm2-135m")
    assert done.returncode == 2 and any("connect(" in line for line in attempts(calls))
    assert model("forbid-downloads")[0].returncode == 0
    done, calls = model("install", "smollm2-135m")
    assert "turned off" in done.stderr and not any("connect(" in line for line in attempts(calls))
