"""Text in several styles, put together from pieces and never from markup."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from pipelines.values.text import is_chinese
from ui.theme import colours

KEPT_DOCUMENTS = 600  # a few windows full: each row is measured and painted many times


class Piece(NamedTuple):
    text: str
    ink: str = ""
    ground: str = ""
    bold: bool = False
    struck: bool = False
    underlined: bool = False


def style_of(piece: Piece) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(piece.ink or colours().text))
    if piece.ground:
        style.setBackground(QColor(piece.ground))
    if piece.bold:
        style.setFontWeight(QFont.Weight.DemiBold)
    style.setFontStrikeOut(piece.struck)
    style.setFontUnderline(piece.underlined)
    return style


def typeset(pieces: Iterable[Piece], font: QFont, width: float = -1, to_right: bool = False) -> QTextDocument:
    """Wrapped at `width`, if one is given. The document is shared, so it must not be changed."""
    ink = colours().text
    return _typeset(tuple(piece._replace(ink=piece.ink or ink) for piece in pieces), QFont(font), width, to_right)


@functools.lru_cache(KEPT_DOCUMENTS)
def _typeset(pieces: tuple[Piece, ...], font: QFont, width: float, to_right: bool) -> QTextDocument:
    document = QTextDocument()
    document.setUndoRedoEnabled(False)
    document.setDocumentMargin(0)
    document.setDefaultFont(font)
    option = QTextOption(Qt.AlignmentFlag.AlignRight if to_right else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    document.setDefaultTextOption(option)
    cursor = QTextCursor(document)
    for piece in pieces:
        cursor.insertText(piece.text, style_of(piece))
    document.setTextWidth(width)
    return document


def plain_width(pieces: Iterable[Piece], font: QFont) -> float | None:
    """The width on one line, without typesetting, which is slow. None for text that may need another font or line."""
    width = 0.0
    for piece in pieces:
        if not (piece.text.isascii() and piece.text.isprintable()):
            return None
        width += QFontMetricsF(_weighted(font, piece.bold)).horizontalAdvance(piece.text)
    return width


def draw_plain(painter: QPainter, piece: Piece, font: QFont, left: float, top: float) -> None:
    """One line of unmarked text, where `draw` would put it."""
    painter.setFont(font := _weighted(font, piece.bold))
    painter.setPen(QColor(piece.ink or colours().text))
    painter.drawText(QPointF(left, top + QFontMetricsF(font).ascent()), piece.text)


def _weighted(font: QFont, is_bold: bool) -> QFont:
    if is_bold:
        font = QFont(font)
        font.setWeight(QFont.Weight.DemiBold)
    return font


def draw(painter: QPainter, document: QTextDocument, left: float, top: float) -> None:
    painter.save()
    painter.translate(QPointF(left, top))
    document.drawContents(painter)
    painter.restore()


def sag(document: QTextDocument) -> int:
    """How far a taller font, such as the Chinese one, has pushed the first line down."""
    document.size()  # lays it out
    line = document.firstBlock().layout().lineAt(0)
    return max(0, round(line.ascent()) - QFontMetrics(document.defaultFont()).ascent()) if line.isValid() else 0


def badge_width(font: QFont, words: str) -> int:
    return QFontMetrics(_badge_font(font, words)).horizontalAdvance(words.upper()) + 12


def draw_badge(painter: QPainter, font: QFont, corner: QPoint, words: str, tone: str) -> int:
    """Returns its width. The tone "alarm" is "bad" with ink and ground exchanged."""
    ink, ground = colours().tone("bad")[::-1] if tone == "alarm" else colours().tone(tone)
    area = QRect(corner.x(), corner.y(), badge_width(font, words), QFontMetrics(font).height())
    if is_chinese(words):  # its lines are taller
        area.setHeight(area.height() + 3)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(area, 4, 4)
    painter.setPen(QColor(ink))
    painter.setFont(_badge_font(font, words))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, words.upper())
    painter.restore()
    return area.width()


def _badge_font(font: QFont, words: str) -> QFont:
    small = QFont(font)
    small.setPointSizeF(font.pointSizeF() - (1 if is_chinese(words) else 2))
    small.setWeight(QFont.Weight.DemiBold)
    return small


def draw_ground(painter: QPainter, area: QRect, is_chosen: bool) -> None:
    """A row's ground, and the rule under it."""
    if is_chosen:
        painter.fillRect(area, QColor(colours().chosen))
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours().line))


def draw_focus(painter: QPainter, area: QRect) -> None:
    painter.save()
    painter.setPen(QPen(QColor(colours().accent), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(area.adjusted(0, 0, -1, -1))
    painter.restore()
