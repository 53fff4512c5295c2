"""The child process that prints a PDF for the window."""

import base64

from models_gguf.child import Message, serve
from pipelines.errors import InputError
from ui.printer import as_pdf


def _answer(request: Message) -> Message:
    try:
        return {"pdf": base64.b64encode(as_pdf(request["html"])).decode()}
    except InputError as error:
        return {"error": str(error)}


if __name__ == "__main__":
    serve(_answer)
