"""Prints a report's HTML as a PDF. It uses no widget, so any thread may call it."""

import base64
import contextlib
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QApplication

from models_gguf.child import Child, ChildError
from pipelines.errors import InputError
from pipelines.language.words import CHINESE, ENGLISH, speaking, tr
from pipelines.reports.pdf_text import without_radicals

DOTS_PER_INCH = 1200  # at a screen's resolution, letters are spaced unevenly
MOST_DOTS = 8_000_000  # Qt drops, without a word, whatever lies further down: about 600 pages at that resolution
MOST_SECONDS = 1800
FOOTER_INCHES = 0.2
PAGE_GAP = 20  # in screen pixels
MARGINS_MM = QMarginsF(18, 10, 18, 10)
LANDSCAPE = '<meta name="page" content="landscape">'  # Qt reads no page size from a style sheet
IN_CHINESE = '<html lang="zh-CN">'
FOOTER_FONTS = [  # a Latin font must win: the digits of a Chinese one may not be readable as text
    "Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans",
    "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC",
]  # fmt: skip


def print_pdf(html: str, path: Path) -> None:
    # Qt holds Python's lock while it lays out pages, so a thread alone would not keep the window alive.
    is_beside_window = QApplication.instance() is not None and threading.current_thread() is not threading.main_thread()
    path.write_bytes(_in_child(html) if is_beside_window else as_pdf(html))


def as_pdf(html: str) -> bytes:
    if QApplication.instance() is None:
        # Fonts need an application. This kind also lets a window open later in the same process.
        # On Windows, only the native platform finds the system's fonts.
        QApplication(["tickclause", *([] if sys.platform == "win32" else ["-platform", "offscreen"])])
    QEventLoop()  # gives a plain Python thread the timers that Qt's font cache starts
    # Qt only logs a file that it cannot write; Python raises.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    if LANDSCAPE in html:
        writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setPageMargins(MARGINS_MM, QPageLayout.Unit.Millimeter)
    writer.setCreator("Tickclause")
    with speaking(CHINESE if IN_CHINESE in html else ENGLISH):  # the footer follows the page
        _print(_fitted(html, writer), writer)
    return without_radicals(bytes(buffer.data().data()))


def _in_child(html: str) -> bytes:
    try:
        with contextlib.closing(Child("ui.print_worker")) as child:
            reply = child.call({"html": html}, MOST_SECONDS)
    except ChildError as error:
        raise InputError("The PDF could not be printed. Save it as .html instead.") from error
    if "error" in reply:
        raise InputError(reply["error"])
    return base64.b64decode(reply["pdf"])


def _fitted(html: str, writer: QPdfWriter) -> QTextDocument:
    """At the finest resolution at which none of it is lost."""
    for resolution in (DOTS_PER_INCH, DOTS_PER_INCH // 4, DOTS_PER_INCH // 12):
        writer.setResolution(resolution)
        document = _laid_out(html, writer)
        if document.pageCount() * document.pageSize().height() < MOST_DOTS:
            return document
    raise InputError("There are too many pages for a PDF. Save it as .html instead.")


def _laid_out(html: str, writer: QPdfWriter) -> QTextDocument:
    page = QSizeF(writer.width(), writer.height() - FOOTER_INCHES * writer.resolution())
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setLayoutEnabled(False)  # or each of the next steps would lay it out again
    document.setHtml(html)
    # Without a gap between pages, a line at the edge is also written, unseen, on the page beside it.
    frame = document.rootFrame().frameFormat()
    frame.setMargin(1)
    frame.setTopMargin(PAGE_GAP)
    frame.setBottomMargin(PAGE_GAP)
    document.rootFrame().setFrameFormat(frame)
    document.setPageSize(page)
    document.setLayoutEnabled(True)
    return document


def _print(document: QTextDocument, writer: QPdfWriter) -> None:
    page = document.pageSize()
    title, count = document.metaInformation(QTextDocument.MetaInformation.DocumentTitle), document.pageCount()
    writer.setTitle(title)
    with QPainter(writer) as painter:
        for index in range(count):
            if index:
                writer.newPage()
            painter.save()
            painter.translate(0, -index * page.height())
            document.drawContents(painter, QRectF(0, index * page.height(), page.width(), page.height()))
            painter.restore()
            _footer(painter, page, title, tr(f"Page {index + 1} of {count}"))


def _footer(painter: QPainter, page: QSizeF, left: str, right: str) -> None:
    area = QRectF(0, page.height(), page.width(), FOOTER_INCHES * painter.device().logicalDpiY())
    painter.setFont(QFont(FOOTER_FONTS, 7))
    painter.setPen(QColor("#5B6678"))
    left = painter.fontMetrics().elidedText(left, Qt.TextElideMode.ElideMiddle, int(page.width() * 0.85))
    painter.drawText(area, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom, left)
    painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, right)
