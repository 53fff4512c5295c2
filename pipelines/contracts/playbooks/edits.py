"""Changes within a sentence: another figure in the style of the old one, or both parties in place of one."""

import re
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from pipelines.contracts.playbooks.format import Comparison
from pipelines.contracts.playbooks.quantities import quantities_in
from pipelines.contracts.terms.mentions import Mention, Names
from pipelines.contracts.terms.model import Kind, Term
from pipelines.values.numbers import plain_number
from pipelines.values.text import Span, is_chinese

_ONES = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMERALS = "零一二三四五六七八九"
_CHINESE_UNITS = {"hours": "小时", "days": "日", "months": "个月", "years": "年"}
_SPELT = re.compile(rf"\b(?:{'|'.join(_ONES + _TENS)}|hundred|an?)\b|[{_NUMERALS}两十半]", re.IGNORECASE)
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_NET = re.compile(r"\bnet[ -]?(\d{1,3})\b", re.IGNORECASE)
_MARGIN = re.compile(r"\b(?:plus|above|over|greater|higher)\b", re.IGNORECASE)
_DENIAL = re.compile(r"(\s+(?:shall|will|is))\s+not\b", re.IGNORECASE)
_WHOLE_SUBJECT = re.compile(r"\b(?:neither|its\s+\w+|affiliates|licensors)\b", re.IGNORECASE)


def with_figure(sentence: str, span: Span, term: Term, kind: Kind, comparison: Comparison) -> str | None:
    """None if the figure cannot be picked out, or does not stand alone."""
    value = Decimal(str(term.value))
    is_low = comparison.at_least is not None and value < comparison.at_least
    limit = comparison.at_least if is_low else comparison.at_most
    found = [item for item in quantities_in(sentence, kind) if item.start < span[1] and span[0] < item.end]
    if kind != "percent":
        found = [item for item in found if Decimal(item.value) == value]
    if limit is None or not value:
        return None
    if not found and kind == "days" and (net := _NET.search(sentence, max(span[0] - 4, 0), span[1])):
        return sentence[: net.start(1)] + plain_number(limit) + sentence[net.end(1) :]
    if len(found) != 1 or (kind == "percent" and term.doubt and _MARGIN.search(sentence)):
        return None
    start, end, old = found[0].start, found[0].end, sentence[found[0].start : found[0].end]
    if kind == "percent":
        # The term may be a rate a year where the sentence gives one a month.
        rate = limit * Decimal(found[0].value) / value
        new = _rate(old, rate.quantize(Decimal("0.01"), ROUND_CEILING if is_low else ROUND_FLOOR))
    elif kind == "amount":
        new = _amount(old, limit, term.unit or "")
    else:
        new = _period(old, int(limit), kind)
    return sentence[:start] + (new.upper() if old.isupper() else new) + sentence[end:]


def made_mutual(sentence: str, names: Names) -> str | None:
    """ "Supplier's liability to Customer" becomes "either party's liability to the other party"."""
    mentions = names.find(sentence)
    if not mentions or len(names.everyone) != 2 or any(item.kind != "named" for item in mentions):
        return None
    if _WHOLE_SUBJECT.search(sentence, 0, mentions[0].end + 30):
        return None
    first, parts, reached = mentions[0], [], 0
    if denial := _DENIAL.match(sentence, first.end):
        neither = _cased("neither party", sentence, first.start)
        parts, reached = [sentence[: first.start], neither, denial[1]], denial.end()
        mentions = mentions[1:]
    for mention in mentions:
        parts += [sentence[reached : mention.start], _general(sentence, mention, first)]
        reached = mention.end
    return "".join(parts) + sentence[reached:]


def _general(sentence: str, mention: Mention, first: Mention) -> str:
    opens = mention is first or sentence.endswith(". ", 0, mention.start)
    role = 0 if opens else 1 if mention.parties == first.parties else 2
    if is_chinese(sentence):
        return ("任何一方", "该方", "对方")[role]
    after = sentence[mention.end :].lower()
    is_single = re.search(r"\b(?:no|not|nothing)\b", sentence[: mention.start].lower()) or after.startswith(" may ")
    words = ("either party" if is_single else "each party", "that party", "the other party")[role]
    return _cased(words, sentence, mention.start)


def _cased(words: str, sentence: str, at: int) -> str:
    is_shouted = sum(map(str.isupper, sentence)) > sum(map(str.islower, sentence))
    return words.upper() if is_shouted else words.capitalize() if not at or sentence.endswith(". ", 0, at) else words


def _period(old: str, count: int, kind: Kind) -> str:
    """In calendar days, since the playbook's are."""
    unit = str(kind)
    if kind == "months" and not count % 12 and re.search("year|年", old, re.IGNORECASE):
        unit, count = "years", count // 12
    has_digits, is_spelt = bool(_DIGITS.search(old)), bool(_SPELT.search(old)) and count < 1000
    if is_chinese(old):
        number = _in_chinese(count) if is_spelt and not has_digits else str(count)
        return number + ("天" if unit == "days" and old.endswith("天") else _CHINESE_UNITS[unit])
    number = (
        f"{_in_english(count)} ({count})" if is_spelt and has_digits else _in_english(count) if is_spelt else str(count)
    )
    is_adjective = not old.lower().endswith(("s", ")")) and not re.match(r"(?:one|1|an?)\b(?!-)", old, re.IGNORECASE)
    unit = unit.removesuffix("s") if count == 1 or is_adjective else unit
    is_hyphenated = re.search(r"-(?:hour|day|week|month|year)", old.lower())
    joiner = "-" if is_hyphenated else " calendar " if "calendar" in old.lower() else " "
    return (number.capitalize() if old[0].isupper() else number) + joiner + unit


def _rate(old: str, rate: Decimal) -> str:
    figure = plain_number(rate)
    if "分之" in old:
        scaled = rate * {"百": 1, "千": 10, "万": 100}.get(old[0], 1)
        return (
            old[:3] + _in_chinese(int(scaled)) if not scaled % 1 and old[1] == "分" and scaled < 100 else f"{figure}%"
        )
    if _SPELT.search(old) and not rate % 1 and rate < 1000:
        words = f"{_in_english(int(rate))} {'percent' if 'percent' in old.lower() else 'per cent'}"
        return f"{words} ({figure}%)" if _DIGITS.search(old) else words
    is_bare = len(_DIGITS.findall(old)) == 1 and not _SPELT.search(old) and old[-1] not in "‰‱"
    return _DIGITS.sub(figure, old) if is_bare else f"{figure}%"


def _amount(old: str, amount: Decimal, code: str) -> str:
    figure = f"{amount:,f}"
    is_bare = len(_DIGITS.findall(old)) == 1 and not re.search(r"illion|thousand|\d\s*[mk万亿]", old, re.IGNORECASE)
    return _DIGITS.sub(figure, old) if is_bare else f"{code} {figure}"


def _in_english(count: int) -> str:
    if count >= 100:
        return f"{_ONES[count // 100]} hundred" + (f" and {_in_english(count % 100)}" if count % 100 else "")
    return _ONES[count] if count < 20 else _TENS[count // 10 - 2] + (f"-{_ONES[count % 10]}" if count % 10 else "")


def _in_chinese(count: int) -> str:
    if count >= 100:
        return str(count)
    tens, ones = divmod(count, 10)
    return (
        (_NUMERALS[tens] if tens > 1 else "") + ("十" if tens else "") + (_NUMERALS[ones] if ones or not tens else "")
    )
