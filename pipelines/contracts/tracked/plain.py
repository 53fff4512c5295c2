"""A plain Word file of a document that came as a PDF or as text."""

import io
import itertools
import re

from pipelines.documents.docx.markup import P_PR, R_PR, RUN, SPACE, TEXT, Node, P, W, add, remove
from pipelines.documents.docx.package import Package
from pipelines.documents.model import OBJECT, Block, Document

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_SIGNS = {"\t": W + "tab", "\n": W + "br"}
_INDENT = 360  # a quarter of an inch, in Word's units


def plain_file(document: Document) -> Package:
    import docx  # slow to import

    blank = io.BytesIO()
    docx.Document().save(blank)
    package = Package(blank.getvalue())
    section = package.body[-1]
    remove(section)
    for _, group in itertools.groupby(document.blocks, lambda block: block.cell[:2] if block.cell else block.start):
        first, *rest = group
        paragraph = add(package.body, P)
        add(add(paragraph, P_PR), W + "ind", {W + "left": str(_INDENT * min(max(first.level - 1, 0), 5))})
        _write_block(paragraph, document, first)
        for block in rest:
            write(add(paragraph, RUN), "\t")
            _write_block(paragraph, document, block)
    package.body.append(section)
    return package


def write(run: Node, text: str) -> None:
    for piece in filter(None, re.split("([\t\n])", storable(text))):
        if piece in _SIGNS:
            add(run, _SIGNS[piece])
        else:
            add(run, TEXT, {SPACE: "preserve"}).text = piece


def storable(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text).replace(OBJECT, "[picture]")


def _write_block(paragraph: Node, document: Document, block: Block) -> None:
    text = document.text[block.start : block.end]
    edges = sorted({0, len(text), *(edge for style in block.styles for edge in style[:2])})
    for start, end in itertools.pairwise(edges):
        look = next((style.value for style in block.styles if style.start <= start < style.end), "")
        properties = add(run := add(paragraph, RUN), R_PR)
        if block.is_heading or "bold" in look:
            add(properties, W + "b")
        if "italic" in look:
            add(properties, W + "i")
        write(run, text[start:end])
