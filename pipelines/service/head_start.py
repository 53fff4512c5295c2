"""Reads and merges two Word files on a second core, while the command is still loading and ranking.

This module must stay quick to import. Whatever fails here is done again in the run, which then meets the cause itself.
"""

import base64
import contextlib
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from models_gguf.child import Child, ChildError, Message
from models_gguf.errors import CancelledError
from pipelines.documents.model import Document
from pipelines.documents.reader import TIMEOUT_SECONDS, Reader, Source, format_of
from pipelines.errors import InputError
from pipelines.service.identity import author_now


class HeadStart:
    def __init__(self, sources: Sequence[Source], merges: bool = True) -> None:
        self._child, self._dropped = Child("pipelines.service.head_start_worker"), threading.Event()
        self._inputs, self._threads = _word_files(sources), ThreadPoolExecutor(1)
        files = [base64.b64encode(data).decode() for data in self._inputs]
        requests: dict[str, Message] = {
            "read": {"files": files, "names": [source.name for source in sources]},
            "merge": {"files": files, "author": author_now()},
        }
        self._replies: dict[str, Future[Message]] = {
            name: self._threads.submit(self._child.call, request, TIMEOUT_SECONDS, self._dropped)
            for name, request in (requests.items() if files else ())
            if merges or name == "read"
        }

    def documents(self, inputs: Sequence[bytes | None]) -> list[Document]:
        reply = self._reply("read", inputs)
        return [Document.model_validate_json(item) for item in reply["documents"]] if reply else []

    def undone(self, inputs: Sequence[bytes | None]) -> Document | None:
        reply = self._reply("read", inputs)
        return Document.model_validate_json(reply["undone"]) if reply and reply["undone"] else None

    def merged(self, inputs: Sequence[bytes | None]) -> tuple[bytes, list[str]] | None:
        reply = self._reply("merge", inputs)
        return (base64.b64decode(reply["data"]), reply["remarks"]) if reply else None

    def close(self) -> None:
        self._dropped.set()
        self._threads.shutdown(cancel_futures=True)
        self._child.close()

    def _reply(self, name: str, inputs: Sequence[bytes | None]) -> Message | None:
        """Only for the very bytes that it began with."""
        with contextlib.suppress(ChildError, CancelledError):
            if name in self._replies and list(inputs) == self._inputs:
                return self._replies[name].result()
        return None


def undone_of(reader: Reader, old: Document, new: Document, data: bytes) -> Document | None:
    """The new version without the tracked changes that were made since the old one, if it has any."""
    if not new.revisions:
        return None
    from pipelines.contracts.redline.untracked import made_since

    is_new = made_since(old)
    has_any = any(revision.kind != "formatted" and is_new(revision) for revision in new.revisions)
    return reader.read_undone(new.name, data, is_new) if has_any else None


def _word_files(sources: Sequence[Source]) -> list[bytes]:
    with contextlib.suppress(InputError):
        files = [(source.name, source.load()) for source in sources if source.name.lower().endswith(".docx")]
        if len(files) == len(sources) and all(format_of(*file) == "word" for file in files):
            return [data for _, data in files]
    return []
