"""Tells a mail that only covers its attachments from one whose own words matter."""

import hashlib
import itertools
import re
from collections.abc import Iterable

from lxml import etree

from pipelines.documents.model import Document
from pipelines.documents.xml import COVER
from pipelines.values.ibans import compact, find_ibans, is_iban
from pipelines.values.numbers import NUMBER, readings
from pipelines.values.text import Span, shorten

_FIGURE = re.compile(rf"(?<![\w.,/:-])(?:{NUMBER})(?![\d/:-]|[.,]\d)")
_PRICE = re.compile(r"[.,]\d\d$")
_TIMES = re.compile(r"\d.{0,80}?\s(?:[x×@à*]|at|zu|je|a)\s*\D{0,4}\d+[.,]\d\d(?![.\d]\d)|\d ?[x×] \D.*\d[.,]\d\d\b")
_ACCOUNT = re.compile(
    r"(?:\b(?:iban|account|a/c|acct|(?:bank|giro)?konto\w*|kto|compte|rib|conto|cuenta|(?:bank)?rekening\w*)\b"
    r"|bank details|sort code|bankverbindung|[账帐][号户])([^\d]{0,25}?(?:\d\d-\d\d-\d\d[^\d]{1,20}?)?)"
    r"((?:[A-Z]{2})?\d(?:[ .-]?\d){6,30})",
    re.IGNORECASE,
)
# Between "account" and a figure, or just before it, these show that the figure is something else.
_NO_ACCOUNT = re.compile(r"\b(?:tel\w*|tél\w*|phone|fax|mobile?|invoice|order|rechnung|facture)\b|\+", re.IGNORECASE)
_CUSTOMERS = re.compile(r"\b(?:customer|client|your)\s+$", re.IGNORECASE)
MOST_FIGURES = 8  # in one row
MOST_QUOTED = 200  # of a covering mail's rows


def may_be_paper(mail: Document) -> bool:
    """Whether it lists goods. "Here is invoice 4711 for 120.00" does not."""
    rows = [row for row in mail.rows if not row.quoted]
    lines = [mail.text[row.cells[0].start : row.cells[-1].end][:500] for row in rows]
    tabled = [
        len(row.cells) > 2 and any(_FIGURE.fullmatch(mail.words(cell).split()[0]) for cell in row.cells) for row in rows
    ]
    headed = any(len(above.cells) > 2 and is_item for above, is_item in zip(rows, tabled[1:], strict=False))
    return headed or any(_TIMES.search(line) or _multiplies(line) for line in lines)


def named_accounts(mail: Document) -> list[Span]:
    """In quoted correspondence too: a forged "new account" is often passed on."""
    spans = [found.span(2) for found in _ACCOUNT.finditer(mail.text) if _is_banks(found)]
    ibans = [span for span in find_ibans(mail.text) if is_iban(mail.text[slice(*span)])]
    return ibans + [span for span in spans if not any(start < span[1] and span[0] < end for start, end in ibans)]


def cover_note(mail: Document, attachments: Iterable[bytes]) -> bytes:
    """The mail's accounts and words, tied to the files that it brought. As a file, it is kept and resumed like any."""
    accounts = {compact(mail.text[start:end]): mail.text[start:end] for start, end in named_accounts(mail)}
    rows = (mail.text[row.cells[0].start : row.cells[-1].end] for row in mail.rows[:MOST_QUOTED])
    parts = {
        "BankAccount": accounts.values(),
        "Text": [shorten(row, 500) for row in rows],
        "AttachedFile": [hashlib.sha256(data).hexdigest() for data in attachments],
    }
    root = etree.Element(COVER)
    for name, texts in parts.items():
        for text in texts:
            etree.SubElement(root, name).text = "".join(sign if sign.isprintable() else " " for sign in text)
    return etree.tostring(root, encoding="utf-8")


def _is_banks(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 12, 0) : found.start()]
    return not _NO_ACCOUNT.search(found[1]) and (not _CUSTOMERS.search(before) or found[2][:2].isalpha())


def _multiplies(line: str) -> bool:
    figures = _FIGURE.findall(line)[-MOST_FIGURES:]
    return any(
        abs(a * b - c) * 100 <= 1
        for one, other, product in itertools.combinations(figures, 3)
        if _PRICE.search(product)
        for a, b, c in itertools.product(*(readings(text).values() for text in (one, other, product)))
    )
