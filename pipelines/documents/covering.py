"""Tells a mail that only covers its attachments from one whose own words matter."""

import itertools
import re

from pipelines.documents.model import Document
from pipelines.values.ibans import find_ibans, is_iban
from pipelines.values.numbers import NUMBER, readings
from pipelines.values.text import Span

_FIGURE = re.compile(rf"(?<![\w.,/:-])(?:{NUMBER})(?![\d/:-]|[.,]\d)")
_PRICE = re.compile(r"[.,]\d\d$")
_TIMES = re.compile(r"\d.{0,80}?\s(?:[x×@à*]|at|zu|je|a)\s*\D{0,4}\d+[.,]\d\d(?![.\d]\d)|\d ?[x×] \D.*\d[.,]\d\d\b")
_ACCOUNT = re.compile(
    r"(?:iban|account|a/c|acct|konto\w*|kto|compte|rib|conto|cuenta|rekening\w*|[账帐][号户])[^\d]{0,25}?"
    r"((?:[A-Z]{2})?\d(?:[ .-]?\d){6,30})",
    re.IGNORECASE,
)
MOST_FIGURES = 8  # in one row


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
    spans = [found.span(1) for found in _ACCOUNT.finditer(mail.text)]
    ibans = [span for span in find_ibans(mail.text) if is_iban(mail.text[slice(*span)])]
    return ibans + [span for span in spans if not any(start < span[1] and span[0] < end for start, end in ibans)]


def _multiplies(line: str) -> bool:
    figures = _FIGURE.findall(line)[-MOST_FIGURES:]
    return any(
        abs(a * b - c) * 100 <= 1
        for one, other, product in itertools.combinations(figures, 3)
        if _PRICE.search(product)
        for a, b, c in itertools.product(*(readings(text).values() for text in (one, other, product)))
    )
