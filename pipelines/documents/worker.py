"""The document process: PDFium is not thread-safe, and a crash in a native parser must cost one file only."""

import base64
from collections.abc import Callable

from models_gguf.child import Message, serve
from pipelines.documents.model import Document, is_picture
from pipelines.errors import InputError


class _NeedsTimeError(Exception):
    """Holds the number of pages."""


def _answer(request: Message) -> Message:
    def allow(pages: int) -> None:
        if not request.get("has_time"):
            raise _NeedsTimeError(pages)

    data = base64.b64decode(request["data"])
    try:
        if request["do"] == "render":
            return _rendered(data, request["page"], request["scale"])
        return _read(request["do"], data, allow).model_dump(mode="json")
    except _NeedsTimeError as need:
        return {"pages_to_recognise": need.args[0]}
    except InputError as error:
        return {"error": str(error)}


def _read(kind: str, data: bytes, allow: Callable[[int], None]) -> Document:
    if kind == "workbook":
        from pipelines.documents.sheets import read_workbook

        return read_workbook(data)
    if kind == "pdf":
        from pipelines.documents.pdf import read_pdf

        return read_pdf(data, allow)
    if kind == "picture":
        from pipelines.documents.ocr.picture_files import read_picture

        return read_picture(data, allow)
    from pipelines.documents.flow.pdf import read_pdf_flow, read_picture_flow

    return read_pdf_flow(data, allow) if kind == "pdf flow" else read_picture_flow(data, allow)


def _rendered(data: bytes, page: int, scale: float) -> Message:
    if is_picture(data):
        from pipelines.documents.ocr.picture_files import render_picture

        width, height, stride, pixels = render_picture(data, page, scale)
    else:
        from pipelines.documents.pdf import render_page

        width, height, stride, pixels = render_page(data, page, scale)
    return {"width": width, "height": height, "stride": stride, "pixels": base64.b64encode(pixels).decode()}


if __name__ == "__main__":
    serve(_answer)
