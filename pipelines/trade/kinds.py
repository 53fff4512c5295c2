"""Refuses a document that is plainly no order, before anything is compared with it."""

from pipelines.errors import InputError
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.periods import find_periods
from pipelines.values.text import key, plain

TITLE_ROWS = 12
CONTRACT_WORDS = 8
_ADVICE = "Choose two orders or two contracts. To compare them all the same, use “--as order” or “--as contract”."


def refuse_other_title(sheet: Sheet) -> None:
    phrases = sheet.vocabulary.words
    cells = [sheet.words(cell) for row in sheet.rows[:TITLE_ROWS] for cell in row.cells]
    titles = [
        text
        for text in cells
        if len(text.split()) < 5
        and not find_periods(text)  # "30 days from invoice"
        and len(text) < 40
        and not (text[0].islower() or text.endswith((".", "。", ",", "，")))
        and sheet.vocabulary.fields.exact(text.partition(":")[0]) not in ("buyer", "details", "order_reference")
    ]
    for title in titles:
        if says(phrases.order_titles, title):
            return
        for kind, names in phrases.other_titles.items():
            found = pattern(names).search(plain(title))
            if (
                found
                and not any(letter.isalpha() for letter in plain(title)[: found.start()][-1:] if letter.isascii())
                and not says(phrases.street + phrases.payment, pattern(names).sub(" ", plain(title)))
            ):
                raise InputError(f"{sheet.document.name} looks like {kind}, not an order. {_ADVICE}")


def refuse_unrelated(sheet: Sheet, other: Sheet) -> None:
    """For a document without a table."""
    phrases, text = sheet.vocabulary.words, sheet.own_text
    names = [
        value.value for line in other.order.lines for name, value in line.items() if name in ("sku", "description")
    ]
    names += [value.value for name, value in other.order.fields.items() if name == "number"]
    if any(name and len(key(name)) > 3 and key(name) in sheet.own_key for name in names):
        return
    if len(pattern(phrases.contract).findall(plain(text[:50_000]))) >= CONTRACT_WORDS:
        raise InputError(f"{sheet.document.name} looks like a contract, not an order. {_ADVICE}")
    if not says([*phrases.order, *phrases.unchanged], text):
        raise InputError(f"{sheet.document.name} does not look like an order: it names no items or prices. {_ADVICE}")
