"""Sets one paragraph in type."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from pipelines.documents.model import OBJECT, Block
from ui.redline.prose import COME, GONE, Paragraph, Run, cut
from ui.theme import colours

LEADING = 1.28
NUMBER_WIDTH = 2.5  # in line heights
_SERIFS = ("Georgia", "Charter", "Noto Serif", "DejaVu Serif", "Noto Serif CJK SC", "Songti SC", "SimSun")
_TONES = {"inserted": "good", "deleted": "bad", "moved from": "moved", "moved to": "moved"}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"  # a note's number comes raised already
_Underline = QTextCharFormat.UnderlineStyle


@dataclass
class Box:
    """Lines of type, at their place in a band. A caption has no paragraph."""

    layout: QTextLayout
    area: QRectF
    pitch: float
    paragraph: Paragraph | None = None
    leads_to: tuple[int, int] | None = None  # a move, and the side of its other end

    def position_at(self, point: QPointF) -> int:
        return self._line_at(point.y()).xToCursor(point.x() - self.area.left())

    def part_in(self, view: QRectF) -> Paragraph | None:
        """The lines that show, since one paragraph can run over many pages."""
        if self.paragraph is None or view.contains(self.area):
            return self.paragraph
        first, last = (self._line_at(y) for y in (view.top(), view.bottom()))
        runs = cut(self.paragraph, first.textStart(), last.textStart() + last.textLength())
        return self.paragraph._replace(runs=runs) if runs else None

    def rects(self, start: int, end: int) -> Iterator[QRectF]:
        """One for each line that these characters reach."""
        first, last = (self.layout.lineForTextPosition(at) for at in (start, max(start, end - 1)))
        if not (first.isValid() and last.isValid()):
            return
        for number in range(first.lineNumber(), last.lineNumber() + 1):
            line = self.layout.lineAt(number)
            ends = (max(start, line.textStart()), min(end, line.textStart() + line.textLength()))
            left, right = sorted(line.cursorToX(at)[0] for at in ends)  # type: ignore[index]
            yield QRectF(self.area.left() + left, self.area.top() + number * self.pitch, right - left, self.pitch)

    def _line_at(self, y: float) -> QTextLine:
        return self.layout.lineAt(min(max(int((y - self.area.top()) // self.pitch), 0), self.layout.lineCount() - 1))


def contract_font(points: float) -> QFont:
    font = QFont()
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setFamilies([name for name in _SERIFS if QFontDatabase.hasFamily(name)] or ["serif"])
    font.setPointSizeF(points)
    return font


def set_paragraph(paragraph: Paragraph, font: QFont, corner: QPointF, width: float) -> Box:
    block, text = paragraph.block, paragraph.text
    layout = QTextLayout(text, _block_font(block, font))
    # The tab is looked for in the text as shown, where an old number may stand before the new one.
    hang = text.find("\t", 0, 2 * block.label + 4) + 1 if block.label else 0
    runs = [*cut(paragraph, 0, hang - 1), *cut(paragraph, hang, None)] if hang else paragraph.runs  # the tab stays bare
    layout.setFormats([stretch(run.at, run.end, _style(run, block)) for run in runs])
    return _break_lines(Box(layout, QRectF(corner.x(), corner.y(), width, 0), 0, paragraph), hang, _alignment(block))


def set_caption(text: str, ink: str, font: QFont, corner: QPointF, width: float) -> Box:
    layout, style = QTextLayout(text, font), QTextCharFormat()
    style.setForeground(QColor(ink))
    layout.setFormats([stretch(0, 2 * len(text), style)])
    return _break_lines(Box(layout, QRectF(corner.x(), corner.y(), width, 0), 0), 0, Qt.AlignmentFlag.AlignLeft)


def stretch(start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    made = QTextLayout.FormatRange()
    made.start, made.length, made.format = start, end - start, style
    return made


def _break_lines(box: Box, hang: int, alignment: Qt.AlignmentFlag) -> Box:
    layout, width, metrics = box.layout, box.area.width(), QFontMetricsF(box.layout.font())
    box.pitch = math.ceil(metrics.height() * LEADING)
    baseline = round((box.pitch - metrics.height()) / 2 + metrics.ascent())
    option = QTextOption(alignment)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    first = NUMBER_WIDTH * metrics.height()
    option.setTabArray([first + step * metrics.height() * 0.8 for step in range(6)] if hang else [])
    option.setTabStopDistance(first)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    indent, count = 0.0, 0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width - indent)
        # A fixed baseline keeps the two versions level where a Chinese font makes one line taller.
        line.setPosition(QPointF(indent, count * box.pitch + baseline - line.ascent()))
        if hang and not count and alignment == Qt.AlignmentFlag.AlignLeft:
            indent = min(line.cursorToX(hang)[0], first, width / 3)  # type: ignore[index]
        count += 1
    layout.endLayout()
    box.area.setHeight(count * box.pitch)
    return box


def _block_font(block: Block, font: QFont) -> QFont:
    own = QFont(font)
    if block.part != "body" or block.cell:
        own.setPointSizeF(font.pointSizeF() * 0.92)
    elif block.is_heading and not block.level:
        own.setPointSizeF(font.pointSizeF() * 1.12)
    return own


def _alignment(block: Block) -> Qt.AlignmentFlag:
    phrases = block.layout.split("; ")
    if "centred" in phrases:
        return Qt.AlignmentFlag.AlignHCenter
    return Qt.AlignmentFlag.AlignRight if "set right" in phrases else Qt.AlignmentFlag.AlignLeft


def _style(run: Run, block: Block) -> QTextCharFormat:
    theme, kind, phrases, style = colours(), run.piece.kind, run.piece.style.split("; "), QTextCharFormat()
    is_aside = "hidden" in phrases or run.piece.text == OBJECT
    style.setForeground(QColor(theme.muted if is_aside else theme.text))
    if block.is_heading or "bold" in phrases:
        style.setFontWeight(QFont.Weight.Bold)
    if "capitals" in phrases:
        style.setFontCapitalization(QFont.Capitalization.AllUppercase)
    style.setFontItalic("italic" in phrases or is_aside)
    style.setFontStrikeOut(kind in GONE or ("struck through" in phrases and kind not in COME))
    style.setFontUnderline(kind in COME or ("underlined" in phrases and kind not in GONE))
    if "superscript" in phrases and run.text.strip(_RAISED):
        style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
    elif "subscript" in phrases:
        style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSubScript)
    if kind in _TONES:
        ink, ground = theme.tone("plain" if run.is_renumbered else _TONES[kind])
        style.setForeground(QColor(ink))
        style.setBackground(QColor(ground))
    if kind == "moved to":
        style.setUnderlineStyle(_Underline.DashUnderline)
    elif kind == "format":
        style.setUnderlineStyle(_Underline.DotLine)
        style.setUnderlineColor(QColor(theme.accent))
    return style
