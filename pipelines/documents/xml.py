"""E-invoices and e-orders, set out as text that a clerk can read: a label and its value in each row."""

import base64
import codecs
import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from lxml import etree

from pipelines.documents.model import ATTACHMENT_UNREAD, Builder, Document, Node, visible
from pipelines.errors import InputError
from pipelines.values.text import one_line, shorten

UBL = "urn:oasis:names:specification:ubl:schema:xsd:"
UBL_ROOTS = (
    "Invoice",
    "CreditNote",
    "Order",
    "OrderChange",
    "OrderResponse",
    "OrderResponseSimple",
    "OrderCancellation",
    "DespatchAdvice",
    "ReceiptAdvice",
)
CII_ROOTS = {
    "CrossIndustryInvoice": "E-invoice",
    "CrossIndustryDocument": "E-invoice",  # ZUGFeRD 1
    "SCRDMCCBDACIOMessageStructure": "E-order",  # Order-X
}
COVER = "CoveringMail"  # our own note of a mail: see covering.py
PDF = "EmbeddedPDF"  # the step to the text of a PDF inside a paper
MOST_PDFS = 5  # that are read inside one file
MOST_XML_BYTES = 30 * 2**20
_ENTITIES = "it defines or uses XML entities, which no e-invoice needs. Ask the sender for a copy without a DOCTYPE."
_ATTACHED = "The attachment “{}” inside it was not read. Ask the sender for it as a file, or confirm the reading."
_SKIPPED = ("UBLExtensions", "Signature")  # seals, which say nothing of the trade
_SHOWN_ATTRIBUTES = ("unitCode", "currencyID", "schemeID", "format")
# The standards' own filler words, which only lengthen a label.
_FILLERS = {"Specified", "Applicable", "Included", "Associated", "Defined", "Supply", "Chain", "Trade", "Header"}
_WRAPPERS = ("SupplyChainTradeTransaction", "SpecifiedSupplyChainTradeTransaction", "DateTimeString", "Party")
_NAME_WORD = re.compile(r"[A-Z]+?(?=ID$)|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
Labels = tuple[str, ...]
ReadPdf = Callable[[bytes], Document]


def read_xml(data: bytes, read_pdf: ReadPdf | None = None) -> Document:
    """Without `read_pdf`, a PDF inside it stays unread, like any other attachment."""
    return _append(Builder(), data, read_pdf)


def with_xml(page: Document, attachments: list[tuple[str, bytes]]) -> Document:
    """A PDF with its embedded e-invoice or e-order below the last page. Any other attachment stays unread."""
    for name, data in attachments:
        builder = Builder()
        builder.write(f"{page.text}\nThe data inside this PDF ({one_line(name)})\n\n")
        try:
            both = _append(builder, data)
        except InputError:
            continue
        unread = [note for note in page.unread if note != ATTACHMENT_UNREAD.format(name)] + both.unread
        rows = page.rows or both.rows
        return page.model_copy(update={"text": both.text, "nodes": both.nodes, "unread": unread, "rows": rows})
    return page


def _append(builder: Builder, data: bytes, read_pdf: ReadPdf | None = None) -> Document:
    root = _parse(data)
    papers = [root] if root.tag == COVER else list(_papers(root))
    writer = _Writer(builder, read_pdf)
    if not papers:
        raise InputError(
            f"its XML holds “{shorten(_name(root), 40)}”, and no invoice, order or delivery in UBL, Factur-X, ZUGFeRD "
            "or Order-X. Ask the sender for one of those, or for a PDF."
        )
    for element, step, label in _steps(papers):
        builder.grid_row([(CII_ROOTS.get(_name(element), label), 0, 1, False)])
        writer.add(element, step, ())
        builder.write("\n")
    if not writer.nodes:
        raise InputError("its XML holds no values. Ask for a new copy.")
    return builder.finish().model_copy(update={"nodes": writer.nodes})


def _parse(data: bytes) -> Any:
    if len(data) > MOST_XML_BYTES:
        raise InputError(f"its XML is larger than {MOST_XML_BYTES >> 20} MB. Ask for a copy without attachments.")
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.removeprefix(codecs.BOM_UTF8).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        cause = f"its XML is damaged in line {error.lineno} ({shorten(error.msg.partition(', line')[0], 80)})."
        raise InputError(_ENTITIES if b"<!ENTITY" in data else f"{cause} Ask for a new copy.") from error
    declared: Any = root.getroottree().docinfo.internalDTD
    if (declared is not None and declared.entities()) or next(root.iter(etree.Entity), None) is not None:
        raise InputError(_ENTITIES)
    return root


def _papers(element: Any) -> Iterator[Any]:
    """The root, or what an envelope such as Peppol's holds. Many programs have an "Invoice" of their own."""
    name = _name(element)
    if name in CII_ROOTS or (name in UBL_ROOTS and element.tag.startswith("{" + UBL)):
        yield element
    else:
        for child in element:
            yield from _papers(child)


class _Writer:
    def __init__(self, builder: Builder, read_pdf: ReadPdf | None) -> None:
        self.nodes: list[Node] = []
        self._builder, self._heading = builder, ""
        self._read_pdf, self._pdfs = read_pdf, 0

    def add(self, element: Any, path: str, labels: Labels) -> None:
        for child, step, label in _steps(list(element)):
            name = _name(child)
            inner = labels if name in _WRAPPERS else (*labels, label)
            if name.endswith("BinaryObject"):
                self._add_attachment(child, shorten(child.get("filename") or label), path.partition("/")[0])
            elif len(child) and name not in _SKIPPED:
                self.add(child, f"{path}/{step}", inner)
            elif text := one_line(visible(child.text or "")):
                self._add_value(child, text, f"{path}/{step}", inner or (label,))

    def _add_attachment(self, element: Any, name: str, root: str) -> None:
        if (pdf := self._pdf(element.text or "")) is None:
            self._builder.unread.append(_ATTACHED.format(name))
            return
        self._builder.write("\n")
        self._builder.grid_row([(f"The PDF inside it ({name})", 0, 1, False)])
        start = self._builder.write(pdf.text)
        self.nodes.append(Node(start, self._builder.length, f"{root}/{PDF}[{self._pdfs}]"))
        self._builder.write("\n")
        self._builder.unread += [f"In its attachment “{name}”: {part}" for part in pdf.unread]

    def _pdf(self, encoded: str) -> Document | None:
        try:
            data = base64.b64decode(encoded)
            if not self._read_pdf or not data.startswith(b"%PDF-") or self._pdfs == MOST_PDFS:
                return None
            self._pdfs += 1
            return self._read_pdf(data)
        except (ValueError, InputError):
            return None

    def _add_value(self, element: Any, text: str, path: str, labels: Labels) -> None:
        heading = labels[0] if labels[1:] else ""
        if heading != self._heading:
            self._builder.write("\n")
            if heading:
                self._builder.grid_row([(heading, 0, 1, False)])
            self._heading = heading
        extras = {name: words for name in _SHOWN_ATTRIBUTES if (words := one_line(visible(element.get(name, ""))))}
        cells = [" › ".join(labels[1:] or labels), text, *extras.values()]
        self._builder.grid_row((words, column, 1, False) for column, words in enumerate(cells))
        _, value, *others = self._builder.rows[-1].cells
        places = {name: (cell.start, cell.end) for name, cell in zip(extras, others, strict=True)}
        self.nodes.append(Node(value.start, value.end, path, places))


def _steps(elements: list[Any]) -> Iterator[tuple[Any, str, str]]:
    """Each element with its step in a path and its label. One of several alike is numbered in both."""
    counts, seen = Counter(map(_name, elements)), Counter[str]()
    for element in elements:
        name = _name(element)
        seen[name] += 1
        if counts[name] == 1:
            yield element, name, _label(name)
        else:
            yield element, f"{name}[{seen[name]}]", f"{_label(name)} {seen[name]}"


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


@functools.lru_cache(maxsize=2000)
def _label(name: str) -> str:
    words = [word if word.isupper() else word.lower() for word in _NAME_WORD.findall(name) if word not in _FILLERS]
    label = " ".join(words) or name
    return label[0].upper() + label[1:]
