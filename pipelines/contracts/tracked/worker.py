"""A process that merges two Word files, so that a second core can do it while the first ranks their changes."""

import base64

from models_gguf.child import Message, serve
from pipelines.contracts.tracked.export import merged_word_files
from pipelines.contracts.tracked.marks import Author


def _answer(request: Message) -> Message:
    data, remarks = merged_word_files([base64.b64decode(data) for data in request["files"]], Author(*request["author"]))
    return {"data": base64.b64encode(data).decode(), "remarks": remarks}


if __name__ == "__main__":
    serve(_answer)
