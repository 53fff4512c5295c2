"""Judges the words that are left when every value has been read: do they set terms?"""

import re

from pipelines.trade.addresses import CONTACT, find_addresses
from pipelines.trade.order import BESIDE_A_CHANGE, UNPLACED, Passage
from pipelines.trade.prose.figures import find_amounts
from pipelines.trade.prose.sentences import Sentence
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import Vocabulary, pattern, says
from pipelines.values.dates import find_dates
from pipelines.values.periods import PERCENT, find_periods
from pipelines.values.text import CJK, LETTER, blank, is_chinese, key, one_line, plain, shorten, words

NAME_WORDS = 6
LONGEST_ASKED = 400
LONGEST_SENTENCE = 3000  # a longer one is compared only as wording: reading takes time by the square of its length


def judge_wording(sheet: Sheet, sentences: list[Sentence], other: Sheet, ask: bool) -> None:
    """Only what a new version adds needs judging: `ask` is false for the old one."""
    phrases = sheet.vocabulary.words
    for sentence in sentences:
        if _says_rest_is_unchanged(sheet.vocabulary, sentence):
            _note_only_changes(sheet, sentence)
            sentence.left = _without(phrases.unchanged + phrases.rest + phrases.fine, sentence.left)
            sentence.gave.append(True)
        elif sentence.named:
            sentence.left = _without(phrases.unchanged, sentence.left)
        sets_terms, why = _by_form(sheet, sentence)
        is_new = key(sentence.text) not in other.own_key
        if sets_terms is None and not why and ask and is_new:
            sets_terms, why = _by_model(sheet, sentence)
        if sets_terms is not False or not sentence.gave or why == BESIDE_A_CHANGE:
            sheet.order.other_text.append(Passage(evidence=sheet.quote(sentence.span), sets_terms=sets_terms, why=why))
        if ask and is_new and sets_terms is not False:
            sheet.say(f"“{shorten(sentence.text, 70)}” {'sets terms' if sets_terms else 'needs a look'}. {why}".strip())


def _says_rest_is_unchanged(vocabulary: Vocabulary, sentence: Sentence) -> bool:
    """ "The date is unchanged" and "the bolts are as ordered" say nothing of the other lines."""
    phrases = vocabulary.words
    for clause in re.split(r"[,;，；] ?", sentence.text) if sentence.gave else [sentence.text]:
        is_of_terms = says(phrases.delivery + phrases.payment, clause) and not says(phrases.price, clause)
        is_denied = says(phrases.negation, _without(phrases.unchanged + phrases.fine, clause).replace(" ne ", " "))
        if says(phrases.rest, clause) and says(phrases.fine, clause) and not is_denied and not is_of_terms:
            return True
    is_of_terms = says(phrases.delivery + phrases.payment, sentence.text) and not says(
        phrases.price + phrases.order_titles, sentence.text
    )
    is_general = says(phrases.rest, sentence.text) or not (sentence.named or is_of_terms)
    return is_general and says(phrases.unchanged, sentence.text)


def _note_only_changes(sheet: Sheet, sentence: Sentence) -> None:
    if not sheet.order.only_changes:
        sheet.order.only_changes = sheet.quote(sentence.span)
        sheet.say(f"“{shorten(sentence.text, 70)}”: what it does not mention is as ordered")


def _without(phrases: list[str], text: str) -> str:
    return pattern(phrases).sub(" ", plain(text))


def _by_form(sheet: Sheet, sentence: Sentence) -> tuple[bool | None, str]:
    vocabulary, left = sheet.vocabulary, sentence.left
    if not sentence.adds_charge and (found := pattern(vocabulary.words.terms).search(plain(left))):
        return True, f"It says “{found[0]}”."
    if len(left) > LONGEST_SENTENCE:
        return None, "It is too long to read."
    has_money = any(amount.is_money for amount in find_amounts(sheet, sentence))
    has_value = has_money or find_dates(left) or PERCENT.search(left) or (len(left) > 3 and find_periods(left))
    if not has_value and not sentence.gave and _is_nameplate(sheet, sentence):
        return False, "A name, an address or a greeting."
    known = vocabulary.connecting if sentence.gave or sentence.named else vocabulary.courtesy
    unknown = [word for word in words(left) if word not in known and not (sentence.gave and vocabulary.unit(word))]
    if has_value or (sentence.gave and any(word[0].isdigit() for word in unknown)):
        return None, UNPLACED
    if not all(sentence.gave):
        return False, BESIDE_A_CHANGE if unknown[2:] else "Its change is listed."
    if says(vocabulary.words.negation, re.sub(r"(?i)\bno\b\.?\s*(?=[\0\d:])", "", left)) or says(
        vocabulary.words.cancelled, left
    ):
        return None, "It denies or withdraws something."
    if all(word.isdigit() and len(unknown) < 3 for word in unknown):
        return False, "A courtesy."
    return None, ""


def _is_nameplate(sheet: Sheet, sentence: Sentence) -> bool:
    """A letterhead, a signature, a title or a greeting: names, with no statement."""
    phrases, text = sheet.vocabulary.words, sentence.left
    addresses = find_addresses(text, sheet.vocabulary)
    rest = re.sub(rf"[{CJK}]{{2,16}}有限(?:责任)?公司", "有限公司", blank(text, addresses))  # a firm's name may hold 无
    if says(phrases.cancelled, rest) or says(
        phrases.negation, re.sub(r"(?i)\bno\b\.?\s*(?=[A-Z]{0,2}\s?[\0\d:])", "", rest)
    ):
        return False
    is_short = len(key(rest)) < 20 if is_chinese(rest) else len(rest.split()) <= NAME_WORDS
    is_title = (
        sheet.order.form == "table" and sentence.span[0] == sheet.rows[0].cells[0].start and not rest.endswith(".")
    )
    if (
        sentence.in_signature
        or (is_short and is_title)
        or (is_short and (says(phrases.greeting, rest) or says(phrases.closing, rest)))
    ):
        return True
    if is_chinese(rest):
        return (
            len(key(rest)) < 4
            or bool(addresses or CONTACT.search(sentence.text))
            or (is_short and says([*phrases.legal_forms, *phrases.order_titles], rest))
        )
    lower_case = [
        word
        for word in re.findall(f"{LETTER}+", rest)
        if word.islower() and plain(word) not in sheet.vocabulary.courtesy
    ]
    is_contact = addresses or CONTACT.search(sentence.text) or says(phrases.legal_forms, rest)
    return len(lower_case) < 2 if is_contact else not lower_case and is_short


def _by_model(sheet: Sheet, sentence: Sentence) -> tuple[bool | None, str]:
    answer = len(sentence.text) < LONGEST_ASKED and sheet.asker.ask("wording", {"text": one_line(sentence.text)})
    if not answer:
        return None, "No model read it."
    if answer.values["kind"] == "acceptance" and not answer.doubt and not sentence.named and not sentence.gave:
        _note_only_changes(sheet, sentence)
    if answer.doubt:
        return None, answer.doubt
    return (
        (None, "The model takes it for a condition.")
        if answer.values["kind"] == "condition"
        else (False, "The model found no terms in it.")
    )
