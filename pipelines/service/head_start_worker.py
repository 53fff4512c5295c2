"""The process behind `HeadStart`."""

import base64
import gc
import threading
from collections.abc import Callable

from models_gguf.child import Message, serve
from pipelines.documents.docx.reader import read_word_flow
from pipelines.documents.formats import parse
from pipelines.documents.model import Document, Revision
from pipelines.documents.reader import Reader
from pipelines.documents.worker import confine
from pipelines.service.head_start import undone_of


class _InPlace(Reader):
    """This process is a worker already."""

    def _read(self, kind: str, data: bytes, cancel: threading.Event | None) -> Document:
        return parse(kind, data)

    def read_undone(self, name: str, data: bytes, rejects: Callable[[Revision], bool]) -> Document:
        return read_word_flow(data, rejects).model_copy(update={"name": name})


def _answer(request: Message) -> Message:
    files = [base64.b64decode(data) for data in request["files"]]
    if "names" in request:
        old, new = map(_InPlace().read_contract, request["names"], files)
        undone = undone_of(_InPlace(), old, new, files[1])
        documents = [old.model_dump_json(), new.model_dump_json()]
        return {"documents": documents, "undone": undone and undone.model_dump_json()}
    from pipelines.contracts.tracked.export import merged_word_files  # the documents are awaited first
    from pipelines.contracts.tracked.marks import Author

    data, remarks = merged_word_files(files, Author(*request["author"]))
    return {"data": base64.b64encode(data).decode(), "remarks": remarks}


if __name__ == "__main__":
    gc.disable()  # it lives for one comparison
    confine()
    serve(_answer)
