"""Sums that an invoice asks for in a sentence, and that its figures do not hold."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pipelines.trade.heads.words import HeadWords
from pipelines.trade.order import MONEY, figure
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import says
from pipelines.values.numbers import NUMBER, parse_number
from pipelines.values.text import Span, one_line, shorten

LONGEST = 400
_SIGN = r"[$€£¥￥元]|(?<![A-Za-z])(?:EUR|USD|GBP|CHF|CNY|RMB|Euros?|euros?)(?![A-Za-z])"
_MONEY = rf"(?:{_SIGN}) ?({NUMBER})|(?<![\d.,])({NUMBER})(?:,-)? ?(?:{_SIGN})"
# A line that ends in a figure is a row of a table, and no part of the next one's sentence.
_END = r"[.!?](?=\s|$)|[。！]|\n\s*\n|(?<=[\d€元])[ \t]*\n(?![a-zäé])"


def doubt_asides(sheet: Sheet, heads: HeadWords) -> None:
    """A charge on top of the total, or a request to pay another sum. One that has a condition is neither."""
    paper, words = sheet.order, heads.asides
    if paper.kind != "invoice" or "total" not in paper.fields or not words:
        return
    values = [paper.fields, *paper.lines, *({"amount": charge.amount} for charge in paper.charges)]
    read = {abs(number) for found in values for name in MONEY if (number := figure(found, name)) is not None}
    for span, sums in _sentences_with_sums(sheet):
        text = one_line(sheet.text[slice(*span)])
        if read & sums or not any(sums) or "%" in text:
            continue
        is_extra = says(words.get("extra", []), text) and not sheet.vocabulary.has_word("tax", text)
        is_asked = is_extra or says(words.get("request", []), text)
        if is_asked and not says(words.get("condition", []), text):
            sheet.doubt(f"“{shorten(text, 120)}” asks for a sum that is not among the figures that were read.", [span])


def _sentences_with_sums(sheet: Sheet) -> Iterator[tuple[Span, set[Decimal]]]:
    seen = 0
    for row in sheet.rows:
        at = row.cells[0].start
        for found in re.finditer(_MONEY, sheet.row_text(row)):
            if at + found.start() >= seen:
                start, seen = _sentence(sheet.text, at + found.start(), at + found.end())
                figures = (first or second for first, second in re.findall(_MONEY, sheet.text[start:seen]))
                yield (start, seen), {parse_number(text, sheet.conventions.mark) or Decimal(0) for text in figures}


def _sentence(text: str, start: int, end: int) -> Span:
    pattern = re.compile(_END)
    first, last = max(start - LONGEST, 0), min(end + LONGEST, len(text))
    begin = max(
        (found.end() for found in pattern.finditer(text, first, start + 1) if found.end() <= start), default=first
    )
    stop = found.start() if (found := pattern.search(text, end, last)) else last
    return stop - len(text[begin:stop].lstrip()), stop
