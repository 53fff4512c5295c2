"""The process behind `HeadStart`."""

import base64
import gc
import threading

from models_gguf.child import Message, serve
from pipelines.documents.formats import parse
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader
from pipelines.documents.worker import confine


class _InPlace(Reader):
    """This process is a worker already."""

    def _read(self, kind: str, data: bytes, cancel: threading.Event | None) -> Document:
        return parse(kind, data)


def _answer(request: Message) -> Message:
    files = [base64.b64decode(data) for data in request["files"]]
    if "names" in request:
        documents = map(_InPlace().read_contract, request["names"], files)
        return {"documents": [document.model_dump_json() for document in documents]}
    from pipelines.contracts.tracked.export import merged_word_files  # the documents are awaited first
    from pipelines.contracts.tracked.marks import Author

    data, remarks = merged_word_files(files, Author(*request["author"]))
    return {"data": base64.b64encode(data).decode(), "remarks": remarks}


if __name__ == "__main__":
    gc.disable()  # it lives for one comparison
    confine()
    serve(_answer)
