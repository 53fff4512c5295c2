"""Reads one file on a second core, while the command is still loading. This module must stay quick to import."""

import contextlib
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait

from models_gguf.child import POLL_SECONDS
from models_gguf.errors import CancelledError
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader, Source, format_of
from pipelines.errors import InputError


class EarlyReader(Reader):
    """It begins on `source` at once, and reads any other file as a plain reader would."""

    def __init__(self, source: Source) -> None:
        super().__init__()
        self._dropped, self._threads = threading.Event(), ThreadPoolExecutor(1)
        self._begun: dict[tuple[str, bytes], Future[Document]] = {}
        with contextlib.suppress(InputError):  # the run meets the cause itself
            kind = format_of(source.name, data := source.load())
            if kind not in ("text", "csv"):  # those are parsed in this process, so nothing would overlap
                self._begun[kind, data] = self._threads.submit(super()._read, kind, data, self._dropped)

    def close(self) -> None:
        self._dropped.set()
        self._threads.shutdown()
        super().close()

    def _read(self, kind: str, data: bytes, cancel: threading.Event | None) -> Document:
        if (reading := self._begun.pop((kind, data), None)) is None:
            return super()._read(kind, data, cancel)
        while not wait([reading], POLL_SECONDS).done:
            if cancel and cancel.is_set():
                self._dropped.set()
                raise CancelledError
        return reading.result()
