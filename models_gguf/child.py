"""A child process that answers JSON requests, so that native code can crash or hang without taking the app along."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from models_gguf.errors import CancelledError

Message = dict[str, Any]
POLL_SECONDS = 0.05
# How a process ends on an instruction that the processor lacks: on POSIX, and on Windows.
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)
OLD_PROCESSOR = "needs a newer processor than this one (on a PC, one with AVX2, FMA and F16C)"


class ChildError(Exception):
    """The child died or did not answer in time, and is gone."""


class Child:
    """Runs `python -m module` on first need and keeps it. Safe to call from several threads."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.Queue[bytes] = queue.Queue()
        self._turn = threading.Lock()
        self._is_begun = False  # a reply is to come that nobody waits for

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process and process.poll() is None else None

    def begin(self, request: Message) -> None:
        """Starts a child that is not running, with a request whose reply is of no interest. Never waits."""
        if self._turn.acquire(blocking=False):
            try:
                if not self.pid:
                    self._send(request)
                    self._is_begun = True
            finally:
                self._turn.release()

    def call(self, request: Message, timeout: float, cancel: threading.Event | None = None) -> Message:
        with self._turn:
            try:
                deadline = time.monotonic() + timeout
                if self._is_begun and self.pid:
                    self._receive(deadline, cancel)
                self._is_begun = False
                self._send(request)
                return self._receive(deadline, cancel)
            except BaseException:
                # A child in mid-answer would hand that answer to the next caller.
                self.close()
                raise

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                _pipe(process.stdin).close()

    def _send(self, request: Message) -> None:
        process = self._process if self._process and self.pid else self._start()
        # A hung child leaves the pipe full, and a write from this thread would outlast the time limit.
        line = json.dumps(request).encode() + b"\n"
        threading.Thread(target=_deliver, args=(_pipe(process.stdin), line), daemon=True).start()

    def _start(self) -> subprocess.Popen[bytes]:
        self.close()
        # -P keeps the user's current folder off the import path.
        process = subprocess.Popen(
            [_python(), "-P", "-m", self._module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._process, self._replies = process, queue.Queue()
        threading.Thread(target=_collect, args=(_pipe(process.stdout), self._replies), daemon=True).start()
        return process

    def _receive(self, deadline: float, cancel: threading.Event | None) -> Message:
        while time.monotonic() < deadline:
            if cancel and cancel.is_set():
                raise CancelledError
            with contextlib.suppress(queue.Empty):
                line = self._replies.get(timeout=POLL_SECONDS)
                if not line.endswith(b"\n"):
                    raise ChildError(self._last_words())
                return dict(json.loads(line))
        raise ChildError("did not answer in time")

    def _last_words(self) -> str:
        process = self._process
        with contextlib.suppress(subprocess.TimeoutExpired):
            if process and process.wait(timeout=2) in _ILLEGAL_INSTRUCTION:
                return OLD_PROCESSOR
        return "stopped unexpectedly"


def _python() -> str:
    """In a bundle, the console program takes Python's arguments for a worker. The launcher may lack streams."""
    program = Path(sys.executable)
    return str(program.with_stem("tickclause")) if getattr(sys, "frozen", False) else sys.executable


def serve(answer: Callable[[Message], Message]) -> None:
    """The child's side: answer requests for as long as the parent lives."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches both, and is the parent's to handle
    # Native libraries use the standard streams, so requests and replies get private copies of them.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_follow_parent, args=(incoming, requests), daemon=True).start()
    while True:
        replies.write(json.dumps(answer(json.loads(requests.get()))).encode() + b"\n")
        replies.flush()


def _follow_parent(stream: IO[bytes], requests: queue.Queue[bytes]) -> None:
    """The pipe closes when the parent ends, however it ends. Work in hand is then of use to nobody."""
    for line in stream:
        requests.put(line)
    os._exit(0)


def _deliver(stream: IO[bytes], line: bytes) -> None:
    with contextlib.suppress(OSError, ValueError):  # the missing reply tells the caller that the child is gone
        stream.write(line)
        stream.flush()


def _collect(stream: IO[bytes], replies: queue.Queue[bytes]) -> None:
    with stream:
        for line in stream:
            replies.put(line)
    replies.put(b"")


def _pipe(stream: IO[bytes] | None) -> IO[bytes]:
    assert stream is not None
    return stream
