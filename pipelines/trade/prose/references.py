"""Settles which line a sentence means where its words fit several, or none."""

import re
from collections.abc import Collection
from dataclasses import replace

from pipelines.trade.addresses import find_addresses
from pipelines.trade.order import Line, figure, line_name, text_of
from pipelines.trade.prose.figures import Amount, find_amounts
from pipelines.trade.prose.mentions import Catalogue, Mention
from pipelines.trade.prose.sentences import Sentence
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import says
from pipelines.values.text import LETTER, key, one_line, shorten, words

MOST_OFFERED = 12


def named_items(sheet: Sheet, sentence: Sentence, catalogue: Catalogue) -> list[Mention]:
    """A mention that stays open has several lines. It still keeps its figures from the items beside it."""
    is_letterhead = not any(word.islower() for word in re.findall(f"{LETTER}+", sentence.text))
    if is_letterhead and find_addresses(sentence.text, sheet.vocabulary):
        return []
    mentions, settled = catalogue.mentions(sentence), []
    named = {mention.line for mention in mentions}
    for mention in mentions:
        lines = list(mention.lines)
        if lines[1:] and not named & set(lines):
            lines = _narrowed(sheet, sentence, catalogue, lines)
        if lines[1:] and not named & set(lines) and says(sheet.vocabulary.words.both, sentence.text):
            settled += [replace(mention, lines=(line,)) for line in lines]
        else:
            settled.append(replace(mention, lines=tuple(lines)))
    return settled


def implied_item(sheet: Sheet, sentence: Sentence, catalogue: Catalogue, named: set[int | str]) -> Mention | None:
    """For a sentence that changes something without using the order's own words."""
    phrases, amounts = sheet.vocabulary.words, _telling(find_amounts(sheet, sentence))
    is_other = sheet.vocabulary.charge(sentence.left) or says(phrases.total, sentence.text)
    free = [line for line in catalogue.descriptions if line not in named]
    if is_other or not free or not (amounts or says(phrases.cancelled, sentence.text)):
        return None
    repeated = [(line, amount) for line in free for amount in amounts if _is_ordered(amount, catalogue.lines[line])]
    for line, amount in repeated:
        is_replaced = sum(other.is_money == amount.is_money for other in amounts) > 1  # "now 9.50, not 9.00"
        if is_replaced and all(other == line for other, _ in repeated):
            return Mention(amount.span, (line,), False)
    chosen = None if says(phrases.rest, sentence.text) else _ask(sheet, sentence, catalogue, free)
    return None if chosen is None else Mention((0, len(sentence.text)), (chosen,), False)


def _telling(amounts: list[Amount]) -> list[Amount]:
    """ "One" and "two things" are seldom counts of goods."""
    return [amount for amount in amounts if amount.is_money or not amount.in_words or amount.number > 3]


def _is_ordered(amount: Amount, line: Line) -> bool:
    return amount.number == figure(line, "unit_price" if amount.is_money else "quantity")


def _narrowed(sheet: Sheet, sentence: Sentence, catalogue: Catalogue, lines: list[int]) -> list[int]:
    amounts = _telling(find_amounts(sheet, sentence))
    if says(sheet.vocabulary.words.both, sentence.text) or not (
        amounts or says(sheet.vocabulary.words.cancelled, sentence.text)
    ):
        return lines
    fitting = [line for line in lines if any(_is_ordered(amount, catalogue.lines[line]) for amount in amounts)]
    chosen = fitting[0] if len(fitting) == 1 else _ask(sheet, sentence, catalogue, lines)
    return lines if chosen is None else [chosen]


def _is_singled_out(sentence: Sentence, name: str, names: Collection[str]) -> bool:
    """By a word that no other item's name has."""
    telling = (word for word in words(sentence.left) if len(word) > 4 and word.isalpha())
    return any([other for other in names if word in key(other)] == [name] for word in telling)


def _ask(sheet: Sheet, sentence: Sentence, catalogue: Catalogue, lines: list[int]) -> int | None:
    """A wrong item would put a change on the wrong line, so an answer must be trusted, or borne out by a word."""
    names = {shorten(text_of(catalogue.lines[line], "description") or "", 50): line for line in lines}
    if len(lines) > MOST_OFFERED or "" in names or len(names) < len(lines) or not sheet.asker.may_trust("item"):
        return None
    answer = sheet.asker.ask(
        "item", {"items": "; ".join(names), "text": one_line(sentence.text)}, {"item": list(names)}
    )
    if (
        not answer
        or not (name := answer.values["item"])
        or (answer.doubt and not _is_singled_out(sentence, name, names))
    ):
        return None
    sheet.say(f"“{shorten(sentence.text, 60)}” is about {line_name(catalogue.lines[names[name]])}, says the model")
    return names[name]
