"""Tells a name from the other lines of an address, and finds where in its line a name ends."""

import re

from pipelines.trade.addresses import CONTACT
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import LONGEST_LINE, PAPERS
from pipelines.trade.heads.words import letters
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.currencies import find_currencies
from pipelines.values.dates import find_dates
from pipelines.values.text import Span, is_chinese, plain, trim

MOST_WORDS = 9
_SEPARATOR = re.compile(r"\s*[|·•∙▪●◦;<\t]\s*|, ?| [-–—/*] |，| {2,}")
_WORD = re.compile(r"sp\. ?z ?o\. ?o\.?|s\. r\. o\.|[^\s,|·•;]+", re.IGNORECASE)
_LEADING = re.compile(r"(?:©|\(c\))? ?(?:[A-Z]{0,2}-?\d{4,}[ ,/-]+(?=\D+$))?")
_POSTCODE = re.compile(
    r"(?<![\d.,/-])(?:\d{4,6}|\d{3} \d\d|\d\d-\d{3}|\d{4}-\d{3})(?![\d/]|[.,]\d)|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]"
)
_HOUSE = re.compile(r"^\d+[A-Za-z]?[,\s-]+\S*[^\W\d]{2}|[^\W\d]{3}\.?,? ?\d{1,4} ?[a-zA-Z]?(?:[-/]\d+)?(?:,|$)")
_MONEY = re.compile(r"\d[.,]\d\d\b|%")
_JOINING = ("&", "und", "and", "+", "de", "of", "für", "et")


def legal_end(face: Face, text: str) -> int | None:
    """Where the legal form in a name ends. Short ones are also words, so they must look like one."""
    if is_chinese(text):
        forms = (form for form in face.words.legal_forms if is_chinese(form) and form in text)
        return max((text.rindex(form) + len(form) for form in forms), default=None)
    end, words = None, list(_WORD.finditer(text))
    for word in words[1 : MOST_WORDS + 3]:
        spelt, folded = word[0], letters(word[0]).removeprefix("sp" if " " in word[0] else "")
        looks_like_one = len(folded) > 2 or spelt.isupper() or "." in spelt[:-1] or folded in ("co", "oy")
        if folded in face.words.legal_keys and looks_like_one and not re.search(r"\d", spelt):
            if spelt[0].isupper() or "." in spelt or word is words[-1]:
                end = word.end()
        elif end and spelt.lower() not in _JOINING:
            break
    glued = re.search(r"(?<=[a-z])(?:GmbH|Ltd|LLC|Inc|AG|SAS|SARL)\b\.?", text)  # as text recognition leaves it
    return end or (glued.end() if glued else None)


def firmness(face: Face, text: str) -> int:
    """How plainly a name is a firm's: 2 by its legal form, 1 by a word such as "Services"."""
    is_trade = says(face.words.firm_words, text) and not has_street(face, text) and not re.search(r"\d", text)
    return 2 if legal_end(face, text) else int(is_trade)


def is_department(face: Face, text: str) -> bool:
    return bool(pattern(face.words.departments).fullmatch(plain(text)))


def whole_name(face: Face, spot: Spot, span: Span) -> list[Span]:
    """A name with its other half, where it wraps."""
    over, under = (
        other if other and abs(other.height - spot.height) < 0.2 * spot.height else None
        for other in (face.above(spot), face.below(spot))
    )
    if span[1] == spot.span[1] and under and _wraps(face, face.text(span), under.text):
        return [span, under.span]
    if span[0] == spot.start and over and not over.is_label and _wraps(face, over.text, face.text(span)):
        return [over.span, span]
    return [span]


def _wraps(face: Face, first: str, second: str) -> bool:
    """The first half cannot end a name, or the second cannot open one. A person above a firm does neither."""
    if re.search(r"[\d:：@]", first + second) or len(f"{first} {second}".split()) > MOST_WORDS + 2:
        return False
    last, opening = first.split()[-1], second.split()[0]
    forms = [letters(word) in face.words.legal_keys or word in _JOINING for word in second.split()]
    is_rest = forms[1:] and all(forms[1:]) and firmness(face, first) == 1 and letters(opening) not in letters(first)
    return last in _JOINING or opening in _JOINING[:3] or all(forms) or bool(is_rest and not is_department(face, first))


def is_address(face: Face, text: str) -> bool:
    if len(text) > 120 or "@" in text or not letters(text) or _MONEY.search(text) or find_dates(text):
        return False
    return bool(_POSTCODE.search(text) or _HOUSE.search(text)) or (
        has_street(face, text) and bool(re.search(r"\d", text))
    )


def has_street(face: Face, text: str) -> bool:
    return says(face.words.streets, text) or says(face.sheet.vocabulary.words.street, text)


def has_postcode(text: str) -> bool:
    return bool(_POSTCODE.search(text))


def is_salutation(face: Face, text: str) -> bool:
    return bool(pattern(face.words.salutations).fullmatch(plain(text).strip(" .,")))


def is_addressed(face: Face, text: str) -> bool:
    """As one writes to somebody: "Mr …", or "… 御中"."""
    return bool(pattern(face.words.salutations).match(plain(text))) or text.endswith(tuple(face.words.honorifics))


def name_in(face: Face, span: Span, is_labelled: bool = False) -> Span | None:
    """The name that opens these words, without an address that follows it."""
    text = face.text(span)[:LONGEST_LINE]
    lead = _LEADING.match(text)
    legal = legal_end(face, text)
    start = lead.end() if lead and (is_labelled or legal) else 0
    end = len(text)
    for mark in _SEPARATOR.finditer(text, start + 1):
        rest = text[mark.end() :]
        is_inside = legal and mark.start() < legal and not re.search(r"\d", text[mark.end() : legal])
        is_weak = mark[0].strip() in ("-", "–", "—", "/", ",", "") and not (
            is_address(face, rest) or CONTACT.match(rest)
        )
        if not is_inside and not (is_weak and not (legal and mark.start() >= legal)):
            end = mark.start()
            break
    if legal and legal < end and re.search(r"\d|[:：(]| [a-z]{2,} ", text[legal:end]) and not is_chinese(text[:2]):
        end = legal
    for suffix in face.words.honorifics:
        end -= len(suffix) * text[:end].endswith(suffix)
    start, end = trim(text, start, end, ",-–")
    has_form = bool(legal and legal <= end + 1)
    return (span[0] + start, span[0] + end) if _is_name(face, text[start:end], has_form, is_labelled) else None


def name_at(face: Face, spot: Spot) -> Span | None:
    """In a line that has no label, or only "Name"."""
    if spot.lead:
        return name_in(face, spot.after(spot.lead)) if spot.lead.only("name") else None
    span = name_in(face, spot.span)
    if span and not legal_end(face, face.text(span)):
        is_title = any(label.roles & PAPERS and spot.start + label.start < span[1] for label in spot.labels)
        words = face.sheet.vocabulary.words
        is_phrase = says(words.closing + words.greeting, spot.text) or face.sheet.vocabulary.totals.exact(spot.text)
        is_all_labels = letters(spot.text) == letters(_label_words(spot))
        return None if is_title or is_phrase or is_all_labels or face.sheet.is_used(span) else span
    return span


def _label_words(spot: Spot) -> str:
    return "".join(spot.text[label.start : label.end] for label in spot.labels)


def _is_name(face: Face, text: str, has_form: bool, is_labelled: bool) -> bool:
    words = text.split()
    if len(letters(text)) < 2 or len(words) > MOST_WORDS or len(text) > 80 or re.search("[:：@。!?]|www\\.|://", text):
        return False
    small = sum(word.isalpha() and word.islower() for word in words)
    if has_form:
        return (small <= 3 and not text[0].islower()) or len(words) < 4 or is_labelled
    if is_salutation(face, text) or find_dates(text) or _MONEY.search(text) or CONTACT.search(text):
        return False
    if is_department(face, text) or any(found.span == (0, len(text)) for found in find_currencies(text)):
        return False
    digits = sum(map(str.isdigit, text))
    if is_labelled:
        return digits * 2 < len(letters(text)) and not (digits and has_street(face, text) and is_address(face, text))
    is_sentence = small > 2 or (small > 0 and (text.endswith(".") or (text[0].islower() and len(words) > 2)))
    return digits < 3 and not is_sentence and not is_address(face, text) and not (is_chinese(text) and len(text) > 25)
