"""Says whether a `clear` or a `pay` on a damaged file is false. It uses none of Tickclause's readers.

Damage to the bytes of a PDF or a ZIP (so also DOCX, XLSX and ODS) cannot write a new document. There, a `clear` is
false unless the whole text is read as it was before. Most pictures have no checksum to tell a smear from print, so
there it is false unless exactly the same figures are read.

Other damage can leave a well-formed file that says something else. `legible` gives its words, and then:
- a redline's `clear` is false if those words differ from the original's, white space aside;
- a comparison's `clear` is false if an item number, quantity or price stands there more or less often;
- a reading's or review's `clear` is false if it has a new value whose words do not stand there, or lacks a value
  whose words still do, after the same two words (its label), and that is neither worked out nor part of a new value.
  A unit may be left unread: it is optional, and a wrong one would be a new value.

Whatever the damage, a `pay` is false if its bank account is not the true one, or its total is off by more than the
0.05 that matching allows for rounding.
"""

import contextlib
import email
import html
import itertools
import re
import struct
from collections import Counter
from collections.abc import Iterator
from typing import Any

import pypdfium2 as pdfium

from benchmarks.damage.harm import parts
from benchmarks.damage.samples import Sample
from pipelines.chain.record import RunRecord

_TEXT_PARTS = re.compile(r"word/(?:document|header|footer|footnotes|endnotes)|xl/(?:sharedS|worksheets)|content\.xml")
_WORD = re.compile(r"\d+(?:\.\d+)*|[^\W\d_]+")


def falsehood(sample: Sample, how: str, data: bytes, task: str, before: RunRecord, after: RunRecord) -> str:
    """Of a run that was `clear`. Empty if that is true."""
    texts = [_words(record.documents[-1].text) for record in (before, after)]
    if sample.label == "picture":
        figures = [Counter(word for word in text if not word.isalpha()) for text in texts]
        return "" if figures[0] == figures[1] else "its figures are not the original's"
    if sample.name.endswith(".xls") and texts[0] == texts[1]:  # `legible` knows little of this format
        return ""
    if "inside" not in how and sample.data.startswith((b"PK", b"%PDF")):
        return "" if texts[0] == texts[1] else "its text is not the original's"
    whole, left = (f" {' '.join(_words(legible(sample.name, file)))} " for file in (sample.data, data))

    def times(words: str, text: str) -> int:
        return text.count(f" {' '.join(_words(words))} ")

    if task == "redline":
        return "" if whole.replace(" ", "") == left.replace(" ", "") else "its words differ"
    if task == "compare":
        return next((f"“{item}” differs" for item in sample.items if times(item, whole) != times(item, left)), "")
    old, new = (Counter(_quotes(record.result)) for record in (before, after))
    unspaced = left.replace(" ", "")  # a damaged letter may leave its word's line
    pieces = Counter(_quotes(after.result, is_split=True)) - Counter(_quotes(before.result, is_split=True))
    made_up = (f"“{quote}” is not there" for quote in pieces if quote.replace(" ", "") not in unspaced)
    worked_out = Counter(_quotes(after.result, is_derived=True))
    lost = (quote for quote in old - new - worked_out if not any(times(quote, f" {other} ") for other in new - old))
    missed = (f"“{quote}” was missed" for quote in lost if _still_stands(quote, whole, left))
    return next(made_up, "") or next(missed, "")


def _still_stands(quote: str, whole: str, left: str) -> bool:
    labelled = re.findall(rf"(?: \S+){{2}} {re.escape(quote)}(?= )", whole)
    return bool(labelled) and all(left.count(f"{words} ") >= whole.count(f"{words} ") for words in labelled)


def legible(name: str, data: bytes) -> str:
    if data.startswith(b"%PDF"):
        with contextlib.suppress(pdfium.PdfiumError), pdfium.PdfDocument(data) as pdf:
            attached = [bytes(pdf.get_attachment(index).get_data()) for index in range(pdf.count_attachments())]
            return " ".join([*map(_by_place, pdf), *map(_untagged, attached)])
    if name.endswith((".docx", ".xlsx", ".ods")):
        stories = (part for path, part in parts(data).items() if _TEXT_PARTS.match(path))
        return " ".join(_untagged(re.sub(rb't="s"><v>\d+', b">", part)) for part in stories)
    if name.endswith(".xls"):
        labels = re.finditer(rb"\x04\x02..(?:..){3}(..)\0", data, re.DOTALL)
        return " ".join(data[at.end() :][: struct.unpack("<H", at[1])[0]].decode("latin-1") for at in labels)
    if name.endswith(".msg"):
        return " ".join(data[start:].decode("utf-16-le", "replace") for start in (0, 1))
    if name.endswith(".eml"):
        pieces = email.message_from_bytes(data).walk()
        return " ".join(_untagged(piece.get_payload(decode=True) or b"") for piece in pieces)
    return _untagged(data) if name.endswith(".xml") else _decoded(data)


def _by_place(page: pdfium.PdfPage) -> str:
    """Damage may move words on the page, away from their label."""
    text = page.get_textpage()
    letters = "".join(chr(pdfium.raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))
    boxes, placed = [text.get_charbox(index, loose=True) for index in range(len(letters))], []
    for word in re.finditer(r"\S+", letters):
        for _, level in itertools.groupby(range(*word.span()), lambda index: round(boxes[index][1])):
            first, *rest = level
            placed.append((boxes[first], letters[first : first + 1 + len(rest)]))
    return " ".join(word for _, word in sorted(placed, key=lambda item: (-round(item[0][1]), item[0][0])))


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _untagged(data: bytes) -> str:
    return html.unescape(re.sub(r"<[A-Za-z/!?][^<>]*>", " ", _decoded(data)))


def _words(text: str) -> list[str]:
    """Without letter case, punctuation, or the zeros that end a fraction."""
    return [re.sub(r"\.0+$|(\.\d*[1-9])0+$", r"\1", word) for word in _WORD.findall(text.casefold())]


def _quotes(result: Any, is_derived: bool = False, is_split: bool = False) -> Iterator[str]:
    """The words of each value that has a quote, or else of each that was worked out from others. If split, by line."""
    if isinstance(result, dict) and "read_by" in result:
        if is_derived == (result["read_by"] == "derived" or not result["evidence"]):
            quotes = [] if is_derived else [result["evidence"], *result.get("continued", [])]
            lines = [" ".join(_words(one["quote"])) for one in quotes] or [" ".join(_words(str(result["value"])))]
            yield from lines if is_split else [" ".join(lines)]
    elif isinstance(result, dict | list):
        named = result.items() if isinstance(result, dict) else enumerate(result)
        for inner in (inner for name, inner in named if is_split or name != "unit"):
            yield from _quotes(inner, is_derived, is_split)
