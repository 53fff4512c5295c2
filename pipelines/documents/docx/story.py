"""Reads one story of a Word file (the body, a header, the notes) as paragraphs."""

import itertools
from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import dataclass, field

from pipelines.documents.docx.content import (
    DRAWINGS,
    FIELD_CODE,
    FIELD_SIGN,
    FORMULAS,
    PAGE_FIELDS,
    Wrappers,
    contents,
    field_code,
    field_name,
    letters,
)
from pipelines.documents.docx.formulas import formula_text
from pipelines.documents.docx.line import Line
from pipelines.documents.docx.markup import (
    CELL,
    ID,
    MC,
    NOTE_REFERENCES,
    P_PR,
    R_PR,
    ROW,
    RUN,
    TABLE,
    Node,
    P,
    R,
    W,
    boxes_in,
    child,
    number,
    plain_words,
    tags,
    value,
)
from pipelines.documents.docx.number_formats import spelled
from pipelines.documents.docx.numbering import Counter, Numbering, is_counted
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.styles import HIDDEN, Styles
from pipelines.documents.flow.paragraphs import Paragraph, raised
from pipelines.documents.model import OBJECT, PAGE_NUMBER, Aside, Block

_OWN_NUMBERS = tags("footnoteRef endnoteRef")
_UNCOUNTED_FIELDS = ("AUTONUM", "AUTONUMLGL", "AUTONUMOUT", "LISTNUM")  # Word stores no result for these
_OBJECT_KINDS = {
    "{*}OLEObject": "embedded object",
    W + "control": "embedded object",
    "{*}chart": "chart",
    "{*}relIds": "diagram",
}


class Reading:
    """What the stories of one file share."""

    def __init__(self, package: Package) -> None:
        self.package, self.styles = package, Styles(package.first("styles"))
        self.numbering = Numbering(package.first("numbering"), self.styles)
        self.tables = itertools.count()
        self.notes: dict[tuple[str, str], str] = {}  # each note's number, in the order of citing
        self.lines: list[Line] = []  # one for each paragraph that was given
        self.unread: list[str] = []
        self.aside: list[Aside] = []
        self._cited = Tally[str]()

    def cite(self, reference: Node) -> str:
        kind = NOTE_REFERENCES[reference.tag]
        note = (kind, reference.get(ID))
        if reference.get(W + "customMarkFollows") in ("1", "true"):
            self.notes[note] = ""
        elif note not in self.notes:
            setting = self.package.body.find(f"{W}sectPr/{W}{kind}Pr")
            number_format = value(setting, "numFmt", "decimal" if kind == "footnote" else "lowerRoman")
            self.notes[note] = spelled(number(setting, "numStart", 1) + self._cited[kind], number_format)
            self._cited[kind] += 1
        return self.notes[note]


@dataclass
class _Field:
    instruction: str = ""
    is_result: bool = False
    name: str = field(init=False, default="")


class Story:
    def __init__(self, reading: Reading, part: str) -> None:
        self._reading, self._part = reading, part
        self._counter, self._links = Counter(reading.numbering), reading.package.links(part)
        self._fields: list[_Field] = []
        self._boxes: list[Node] = []
        self.own_number = ""  # of the note being read

    def paragraphs(self, parent: Node, block: Block) -> Iterator[Paragraph]:
        for node, _ in contents(parent):
            if node.tag == P:
                yield from self._paragraph(node, block)
            elif node.tag == TABLE:
                yield from self._table(node, block)
            elif node.tag == MC + "AlternateContent" and len(node):
                yield from self.paragraphs(node[0], block)
            elif node.tag == W + "altChunk":
                line = Line()
                line.write(OBJECT, "", thing=f"embedded file:{self._reading.package.digest(self._part, node)}")
                self._reading.lines.append(line)
                yield line.finish(block)

    def _table(self, table: Node, block: Block) -> Iterator[Paragraph]:
        count = next(self._reading.tables)
        for index, row in enumerate(node for node, _ in contents(table) if node.tag == ROW):
            column = number(row.find(W + "trPr"), "gridBefore", 0)
            for cell in (node for node, _ in contents(row) if node.tag == CELL):
                yield from self.paragraphs(cell, block._replace(cell=(count, index, column)))
                column += number(child(cell, W + "tcPr"), "gridSpan", 1)

    def _paragraph(self, node: Node, block: Block) -> Iterator[Paragraph]:
        styles, properties, line = self._reading.styles, child(node, P_PR), Line(node)
        style, own = styles.of(properties), block
        if is_counted(node) and (label := self._counter.next(properties)):
            look = styles.look(style, child(properties, R_PR))
            if label.text and (HIDDEN not in look or plain_words(node)):
                line.write(label.text + label.gap, look)
                line.is_numbered, own = True, block._replace(label=len(label.text), level=label.level + 1)
        self._inline(node, style, line)
        boxes, self._boxes = self._boxes, []
        if line.text:
            self._reading.lines.append(line)
            yield line.finish(own._replace(is_heading=styles.is_heading(properties), layout=styles.layout(properties)))
        inside = block._replace(part="text box", name="Text box", cell=None) if block.part == "body" else block
        for box in boxes:
            yield from Story(self._reading, self._part).paragraphs(box, inside)

    def _inline(self, parent: Node, style: str, line: Line) -> None:
        simple: Node | None = None
        for node, wrappers in contents(parent):
            if wrappers or simple is not None or node.tag == W + "fldSimple":
                simple = self._turn_simple_field(simple, (*wrappers, node), line, style)
            if node.tag == RUN:
                look = self._reading.styles.look(style, child(node, R_PR))
                if wrappers or self._fields:
                    look = "; ".join(filter(None, (look, self._target(wrappers))))
                for piece in node:
                    self._piece(piece, look, line)
            elif node.tag in FORMULAS:
                line.write(formula_text(node), "formula", source=node)
            elif node.tag == MC + "AlternateContent" and len(node):
                self._inline(node[0], style, line)
        self._turn_simple_field(simple, (), line, style)

    def _turn_simple_field(self, before: Node | None, wrappers: Wrappers, line: Line, style: str) -> Node | None:
        now = next((node for node in wrappers if node.tag == W + "fldSimple"), None)
        if now is not before and before is not None:
            del self._fields[-1:]
        if now is not before and now is not None:
            self._fields.append(_Field(now.get(W + "instr", "")))
            self._begin_result(line, self._reading.styles.look(style, now.find(f"{RUN}/{R_PR}")))
        return now

    def _target(self, wrappers: Wrappers) -> str:
        """Where a link or field points, which can change while its words stay."""
        for node in wrappers:
            if link := self._links.get(node.get(R + "id")):
                return f"link to {link.target}".replace("; ", ";")
        if not self._fields or self._fields[-1].name in (*PAGE_FIELDS, "", "TOC", "PAGEREF", "REF", "NOTEREF"):
            return ""
        code = field_code(self._fields[-1].instruction).replace("; ", ";")
        if self._fields[-1].name != "HYPERLINK":
            return f"field {code}"
        address = code.partition(" ")[2].strip('"').partition('"')[0]
        return "" if address.startswith("\\l") else f"link to {address}"

    def _piece(self, node: Node, look: str, line: Line) -> None:
        tag, inside = node.tag, self._fields[-1].name if self._fields else ""
        if tag == FIELD_SIGN:
            self._field_sign(node, look, line)
        elif tag == FIELD_CODE and self._fields:
            self._fields[-1].instruction += node.text or ""
        elif tag in NOTE_REFERENCES:
            line.write(raised(self._reading.cite(node)), look, counter="note", source=node)
        elif tag in _OWN_NUMBERS:
            line.write(raised(self.own_number), look, counter="note", source=node)
        elif tag in DRAWINGS:
            self._drawing(node, line)
        elif tag == W + "pgNum":
            line.write(PAGE_NUMBER, look)
        elif inside not in PAGE_FIELDS and (text := letters(node)):
            line.write(text, look, counter="page" if inside == "PAGEREF" else "", source=node)

    def _field_sign(self, sign: Node, look: str, line: Line) -> None:
        kind = sign.get(W + "fldCharType")
        if kind == "begin":
            self._fields.append(_Field())
            line.write(letters(sign), look)
        elif self._fields:
            if not self._fields[-1].is_result:
                self._begin_result(line, look)
            if kind == "end":
                self._fields.pop()

    def _begin_result(self, line: Line, look: str) -> None:
        current = self._fields[-1]
        current.is_result, current.name = True, field_name(field_code(current.instruction))
        if current.name in PAGE_FIELDS:
            line.write(PAGE_NUMBER, look)
        elif current.name in _UNCOUNTED_FIELDS:
            self._reading.unread.append(f"Numbers that {current.name} fields make were not read. Check them yourself.")

    def _drawing(self, node: Node, line: Line) -> None:
        shown = node[0] if node.tag == MC + "AlternateContent" and len(node) else node
        boxes = boxes_in(shown)
        self._boxes += boxes
        self._reading.aside += [
            Aside("watermark", art.get("string")) for art in shown.iter("{*}textpath") if art.get("string")
        ]
        if digest := self._reading.package.digest(self._part, shown, without=boxes):
            kinds = (kind for tag, kind in _OBJECT_KINDS.items() if next(shown.iter(tag), None) is not None)
            line.write(OBJECT, "", thing=f"{next(kinds, 'picture')}:{digest}")
