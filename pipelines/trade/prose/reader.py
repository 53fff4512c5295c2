"""Reads the sentences of one document, with the other order as its list of items."""

from pipelines.trade.order import Line, figure
from pipelines.trade.prose.clauses import gather_items
from pipelines.trade.prose.items import ItemReader, read_extra_item
from pipelines.trade.prose.mentions import Catalogue
from pipelines.trade.prose.sentences import Sentence, find_sentences
from pipelines.trade.prose.terms import TermsReader
from pipelines.trade.prose.wording import LONGEST_SENTENCE, judge_wording
from pipelines.trade.sheet import Sheet
from pipelines.values.numbers import plain_number
from pipelines.values.text import key

MOST_SENTENCES = 400  # beyond that it is small print, which is compared as wording


def read_prose(sheet: Sheet, other: Sheet) -> None:
    sentences, terms = find_sentences(sheet), TermsReader(sheet, other.order)
    is_table = sheet.order.form == "table"
    # Around a table, what both versions say alike cannot hold a change.
    short = [sentence for sentence in sentences[:MOST_SENTENCES] if len(sentence.text) <= LONGEST_SENTENCE]
    read = [s for s in short if not (is_table and key(s.text) in other.own_key)]
    for sentence in read:
        terms.read_details(sentence)
    body = [sentence for sentence in read if not sentence.in_signature]
    if not is_table:
        _read_items(sheet, body, other)
    for sentence in body:
        terms.read_money(sentence)
        if not is_table and not sentence.gave and not sentence.named and (line := read_extra_item(sheet, sentence)):
            sheet.order.lines.append(line)
    judge_wording(sheet, sentences, other, ask=sheet.index == 1 or not is_table)


def _read_items(sheet: Sheet, sentences: list[Sentence], other: Sheet) -> None:
    ordered = other.order.lines
    items = gather_items(sheet, sentences, Catalogue(ordered, other.own_text, sheet.vocabulary))
    for item in items:
        line = ItemReader(sheet, item, {} if item.mention.line is None else _whole(ordered, item.mention.line)).read()
        if line:
            sheet.order.lines.append(line)
    for amount in (amount for item in items for amount in item.explained):
        amount.explain()


def _whole(lines: list[Line], index: int) -> Line:
    """The line, with the quantity of all its parts if it is split."""
    line = lines[index]
    names = [name for name in ("sku", "description") if name in line][:1]
    parts = [other for other in lines if all(name in other and other[name].value == line[name].value for name in names)]
    quantities = [quantity for other in parts if (quantity := figure(other, "quantity")) is not None]
    if len(quantities) < 2 or "quantity" not in line:
        return line
    return {
        **line,
        "quantity": line["quantity"].model_copy(update={"value": plain_number(sum(quantities[1:], quantities[0]))}),
    }
