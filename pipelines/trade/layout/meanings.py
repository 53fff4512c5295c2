"""Tells what the label of a sum means: from the pack's list, or else from the words in it."""

import functools
import itertools
import re

from pipelines.trade.order import TOTALS
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import Vocabulary

SUMMING = (*TOTALS, "amount_due", "carried")


def kind_of(sheet: Sheet, label: str) -> str | None:
    return _kind(sheet.vocabulary, label) if len(label) < 100 else None


@functools.lru_cache(maxsize=1 << 12)
def _kind(vocabulary: Vocabulary, label: str) -> str | None:
    def has(kind: str) -> bool:
        return vocabulary.has_word(kind, label)

    exact = vocabulary.totals.exact(label) or vocabulary.totals.exact(label.partition("（大写）")[0])  # then in words
    if exact == "total" and re.search(r"[(（\[]", label) and has("without") != has("including"):
        return "net_total" if has("without") else exact  # "Total (excl. VAT)"
    if exact:
        return exact
    if has("earlier") or (has("paid") and not has("due") and not vocabulary.charge(label)):
        return "earlier" if has("earlier") else "paid"
    if has("no_money") and not has("tax") and not vocabulary.charge(label):
        return "no_money"
    is_sum = has("total") or has("part")
    if (charge := vocabulary.charge(label)) and not (is_sum and (has("including") or has("without"))):
        return charge
    if has("due") and (is_sum or not has("tax")):
        return "amount_due"
    if has("without") and (is_sum or has("tax")):
        return "net_total"
    if has("tax") and not (has("including") and _starts_with_sum(vocabulary, label)):
        return "no_money" if has("no_money") else "tax_total"
    return "net_total" if has("part") else "total" if is_sum else None


def _starts_with_sum(vocabulary: Vocabulary, label: str) -> bool:
    """ "Total incl. VAT" is the total, and "incl. VAT amount" is the tax."""
    before = itertools.takewhile(lambda word: not vocabulary.has_word("tax", word), label.split())
    return vocabulary.has_word("total", " ".join(before)) or (" " not in label and vocabulary.has_word("total", label))
