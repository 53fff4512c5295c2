"""Walks what a paragraph, cell or table holds, through the links and content controls that wrap it."""

import re
from collections.abc import Iterator

from pipelines.documents.docx.markup import MC, RUN, TEXT, VAL, M, Node, W, is_on, number, tags

Wrappers = tuple[Node, ...]
WRAPPERS = frozenset(tags("sdt customXml smartTag hyperlink fldSimple dir bdo"))
PROPERTIES = frozenset(tags("pPr rPr tblPr tblGrid tblPrEx trPr tcPr sectPr sdtPr sdtEndPr customXmlPr smartTagPr"))
DRAWINGS = frozenset((*tags("drawing pict object"), MC + "AlternateContent"))
FORMULAS = frozenset((M + "oMath", M + "oMathPara"))
PAGE_FIELDS = ("PAGE", "NUMPAGES", "SECTIONPAGES")
FIELD_SIGN, FIELD_CODE = tags("fldChar instrText")
SIGNS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_WINGDINGS = {0xFE: "☒", 0xFD: "☒", 0x78: "☒", 0xA8: "☐", 0x6F: "☐", 0x71: "☐", 0xFC: "✓", 0xFB: "✗"}
_SAYS_NOTHING = re.compile(r"\\\* *MERGEFORMAT\w*|\\h\b|(?<=_Toc)\d+")


def contents(parent: Node, wrappers: Wrappers = ()) -> Iterator[tuple[Node, Wrappers]]:
    for child in parent:
        if child.tag in WRAPPERS and (len(child) or child.tag != W + "fldSimple"):
            yield from contents(child, (*wrappers, child))
        elif child.tag == W + "sdtContent":
            yield from contents(child, wrappers)
        elif child.tag not in PROPERTIES:
            yield child, wrappers


def letters(node: Node) -> str:
    """What one piece of a run shows as text."""
    if node.tag == TEXT:
        return node.text or ""
    if node.tag == W + "sym":
        code = int(node.get(W + "char", "F020"), 16) & 0xFF
        return (_WINGDINGS.get(code) if node.get(W + "font") == "Wingdings" else None) or chr(0xF000 + code)
    if node.tag == W + "ruby":
        return "".join(letters(piece) for run in node.iter(RUN) for piece in run)
    return _form_entry(node) if node.tag == FIELD_SIGN else SIGNS.get(node.tag, "")


def field_code(instruction: str) -> str:
    """Without what Word rewrites by itself."""
    return " ".join(_SAYS_NOTHING.sub("", instruction).split())


def field_name(code: str) -> str:
    return code.partition(" ")[0].upper()


def _form_entry(sign: Node) -> str:
    for box in sign.iter(W + "checkBox"):
        ticked = box.find(W + "checked")
        return "☒" if is_on(box.find(W + "default") if ticked is None else ticked) else "☐"
    for choices in sign.iter(W + "ddList"):
        entries = [entry.get(VAL, "") for entry in choices.iterchildren(W + "listEntry")]
        return "".join(entries[number(choices, "result", number(choices, "default", 0)) :][:1])
    return ""
