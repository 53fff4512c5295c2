"""The document process: PDFium is not thread-safe, and a crash in a native parser must cost one file only."""

import base64
import os
import sys
from collections.abc import Callable

from models_gguf.child import Message, serve
from pipelines.documents.formats import parse, refusing_damage
from pipelines.documents.model import Revision, is_picture
from pipelines.errors import InputError

MOST_MEMORY = 4 * 2**30  # recognising the largest picture that is allowed takes under half of it


class _NeedsTimeError(Exception):
    """Holds the number of pages."""


def confine() -> None:
    """Only Linux holds a process to such a cap. A core dump would leave the document's text on the disk."""
    if sys.platform == "linux":
        import resource

        os.environ.setdefault("OPENBLAS_NUM_THREADS", "4")  # each thread reserves memory, which counts
        allowed, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= allowed < MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _answer(request: Message) -> Message:
    def allow(pages: int) -> None:
        if not request.get("has_time"):
            raise _NeedsTimeError(pages)

    try:
        with refusing_damage():
            return _done(request, base64.b64decode(request["data"]), allow)
    except _NeedsTimeError as need:
        return {"pages_to_recognise": need.args[0]}
    except InputError as error:
        return {"error": str(error)}
    except MemoryError:
        return {"error": f"reading it takes more than {MOST_MEMORY >> 30} GB of memory. Split it into smaller files."}


def _done(request: Message, data: bytes, allow: Callable[[int], None]) -> Message:
    if request["do"] == "render":
        return _rendered(data, request["page"], request["scale"])
    if request["do"] == "unpack":
        return _unpacked(request["name"], data)
    if request["do"] == "revisions":
        from pipelines.documents.docx.reader import all_revisions

        return {"revisions": all_revisions(data)}
    if request["do"] == "undo":
        from pipelines.documents.docx.reader import read_word_flow

        rejected = {Revision(*revision) for revision in request["rejected"]}
        return {"document": read_word_flow(data, rejected.__contains__).model_dump_json()}
    return {"document": parse(request["do"], data, allow).model_dump_json()}


def _unpacked(name: str, data: bytes) -> Message:
    from pipelines.documents.containers import Unopened, members_of

    return {
        "files": [
            {"name": file.name, "why": file.why}
            if isinstance(file, Unopened)
            else {"name": file.name, "data": base64.b64encode(file.load()).decode()}
            for file in members_of(name, data)
        ]
    }


def _rendered(data: bytes, page: int, scale: float) -> Message:
    if is_picture(data):
        from pipelines.documents.ocr.picture_files import render_picture

        width, height, stride, pixels = render_picture(data, page, scale)
    else:
        from pipelines.documents.pdf import render_page

        width, height, stride, pixels = render_page(data, page, scale)
    return {"width": width, "height": height, "stride": stride, "pixels": base64.b64encode(pixels).decode()}


if __name__ == "__main__":
    confine()
    serve(_answer)
