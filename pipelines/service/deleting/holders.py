"""Finds the stored files that hold a copy of a document, and those that were unpacked from it."""

import base64
import re
from collections.abc import Collection, Iterator

from pipelines.documents.model import Document
from pipelines.documents.reader import CONTAINERS, Source
from pipelines.service.deleting.stored import Stock

_ATTACHED = re.compile(rb"<AttachedFile>([0-9a-f]{64})<")  # in our own note of a covering mail
_BREAKS = re.compile(rb"\s|&#1[03];|&#x[aAdD];")


def companions(stock: Stock, chosen: Collection[str]) -> dict[str, str]:
    """What must go with these, and why. A holder's other attachments stay."""
    members = {sha256: set(stock.members_of(Source(name, data))) for sha256, name, data in _inputs(stock, CONTAINERS)}
    inside = {member for sha256 in chosen for member in members.get(sha256, ()) if member in stock.documents}
    found, doomed = dict.fromkeys(sorted(inside), "which was unpacked from it"), {*chosen, *inside}
    holders = [*_wrapping(stock, doomed), *_hybrid(stock, doomed)]
    doomed.update(holders)
    holders += [sha256 for sha256, own in members.items() if own & doomed]
    found = dict.fromkeys(holders, "which holds a copy of it") | found
    for sha256, _, data in _inputs(stock, ("(covering mail).xml",)):
        brought = {item.decode() for item in _ATTACHED.findall(data)} & stock.documents.keys()
        if brought and brought <= doomed:
            found.setdefault(sha256, "the note of the mail that brought it")
    return {sha256: why for sha256, why in found.items() if sha256 not in chosen}


def _wrapping(stock: Stock, doomed: Collection[str]) -> Iterator[str]:
    """E-invoices with one of these files inside."""
    for sha256, _, data in _inputs(stock, (".xml",)):
        if b"BinaryObject" in data:
            packed, files = _BREAKS.sub(b"", data), (stock.stored(one, "input") for one in doomed)
            if any(file and base64.b64encode(file) in packed for file in files):
                yield sha256


def _hybrid(stock: Stock, doomed: Collection[str]) -> Iterator[str]:
    """PDFs with one of these e-invoices inside."""
    read = (Document.model_validate_json(data) for one in doomed if (data := stock.stored(one, "document")))
    texts = [document.text.strip() for document in read if document.format == "xml"]
    for sha256 in stock.files if texts else ():
        if b"The data inside this PDF" in (data := stock.stored(sha256, "document")):
            whole = Document.model_validate_json(data).text
            yield from [sha256] * any(text in whole for text in texts)


def _inputs(stock: Stock, endings: tuple[str, ...]) -> Iterator[tuple[str, str, bytes]]:
    for sha256, document in stock.documents.items():
        if name := next((name for name in document.names if name.lower().endswith(endings)), None):
            yield sha256, name, stock.stored(sha256, "input")
