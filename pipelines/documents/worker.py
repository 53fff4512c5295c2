"""The document process: PDFium is not thread-safe, and a crash in a native parser must cost one file only."""

import base64

from models_gguf.child import Message, serve
from pipelines.errors import InputError


def _answer(request: Message) -> Message:
    data = base64.b64decode(request["data"])
    try:
        if request["do"] == "workbook":
            from pipelines.documents.sheets import read_workbook

            return read_workbook(data).model_dump(mode="json")
        if request["do"] == "pdf flow":
            from pipelines.documents.flow.pdf import read_pdf_flow

            return read_pdf_flow(data).model_dump(mode="json")
        from pipelines.documents.pdf import read_pdf, render_page

        if request["do"] == "pdf":
            return read_pdf(data).model_dump(mode="json")
        width, height, stride, pixels = render_page(data, request["page"], request["scale"])
        return {"width": width, "height": height, "stride": stride, "pixels": base64.b64encode(pixels).decode()}
    except InputError as error:
        return {"error": str(error)}


if __name__ == "__main__":
    serve(_answer)
