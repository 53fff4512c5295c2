"""A term, or the words of a passage, as a person types them."""

import re
from collections.abc import Callable

from pipelines.contracts.review.result import Label, Review
from pipelines.contracts.terms.durations import MONTHS_IN, find_durations
from pipelines.contracts.terms.model import CARVE_OUTS, Stated, Term, kind_of_days
from pipelines.errors import InputError
from pipelines.values.currencies import find_currency
from pipelines.values.dates import find_dates
from pipelines.values.numbers import plain_number, readings
from pipelines.values.text import Span, key

Typed = tuple[Stated, str | None]  # a value and its unit
_ANSWERS = dict.fromkeys(("yes", "y", "true", "是"), True) | dict.fromkeys(("no", "n", "false", "否"), False)
_NOBODY, _EVERYBODY = (
    ("nobody", "none", "neither", "nothing", "无"),
    ("both", "bothparties", "all", "each", "either", "双方"),
)
_FACTORS = {
    "days": {"days": 1, "business days": 1, "weeks": 7},
    "hours": {"hours": 1, "days": 24},
    "months": MONTHS_IN,
}


def corrected_term(review: Review, name: str, text: str) -> Term | None:
    """Empty text says that the contract does not have the term."""
    if name not in review.labels:
        raise InputError(f"There is no term “{name}”. Choose among {', '.join(review.labels)}.")
    if not (text := text.strip()):
        return None
    value, unit = _parsed(text, review.labels[name], review)
    read = review.terms.get(name)
    evidence = read.evidence if read else None
    return Term(value=value, unit=unit, read_by="person", evidence=evidence, original=(read and read.original) or read)


def place_of(words: str, text: str) -> Span:
    """Whatever their letter case and spacing."""
    found = list(re.finditer(r"\s+".join(map(re.escape, words.split())), text, re.IGNORECASE))
    if not found:
        raise InputError("The contract does not have these words.")
    if len(found) > 1:
        raise InputError("These words stand in several places. Give more of them.")
    return found[0].span()


def _parsed(text: str, label: Label, review: Review) -> Typed:
    parsers: dict[str, Callable[[], Typed]] = {
        "date": lambda: (_date(text), None),
        "percent": lambda: (_figure(text), None),
        "amount": lambda: (_figure(text), _currency(text)),
        "yes or no": lambda: (_answer(text), None),
        "parties": lambda: (_parties(text, review), None),
        "list": lambda: (_listed(text, {key(item): item for item in CARVE_OUTS}), None),
        "text": lambda: (text, None),
    }
    return _duration(text, label.kind) if label.kind in _FACTORS else parsers[label.kind]()


def _duration(text: str, kind: str) -> Typed:
    if text.isdecimal() and len(text) < 6:
        count, unit = int(text), kind
    else:
        count, unit = (found[0].count, found[0].unit) if len(found := find_durations(text)) == 1 else (0, "")
    if unit not in _FACTORS[kind]:
        raise InputError(f"“{text}” is not a number of {kind}. Type it like “30 {kind}”.")
    return count * _FACTORS[kind][unit], kind_of_days(unit) if kind == "days" else None


def _answer(text: str) -> bool:
    if key(text) not in _ANSWERS:
        raise InputError(f"“{text}” is neither yes nor no.")
    return _ANSWERS[key(text)]


def _parties(text: str, review: Review) -> list[str]:
    if key(text) in _EVERYBODY:
        return [party.called for party in review.parties]
    names = {key(name): party.called for party in review.parties for name in (party.name, *party.aliases, party.called)}
    return [names[key(text)]] if key(text) in names else _listed(text, names)


def _listed(text: str, choices: dict[str, str]) -> list[str]:
    items = [] if key(text) in _NOBODY else [item for item in re.split(r"[,;，、和]|\band\b", text) if key(item)]
    if unknown := [item for item in items if key(item) not in choices]:
        raise InputError(f"“{unknown[0].strip()}” is not among {', '.join(dict.fromkeys(choices.values()))}.")
    return list(dict.fromkeys(choices[key(item)] for item in items))


def _date(text: str) -> str:
    days = {day for found in find_dates(text) for day in found.readings}
    if len(days) != 1:
        raise InputError(
            f"“{text}” {'can be read two ways' if days else 'is not a date'}. Type it like “2 October 2027”."
        )
    return days.pop().isoformat()


def _figure(text: str) -> str:
    figures = re.findall(r"\d(?:[\d.,'’ ]*\d)?", text)
    meanings = set(readings(figures[0]).values()) if len(figures) == 1 else set()
    if len(meanings) != 1 or re.search(r"(?i)\d\s*(k|m|mn|bn|thousand|million|billion)\b|[万亿]|-\s*\d", text):
        raise InputError(f"“{text}” is not one plain figure. Type it in full, like “250000” or “1.5”.")
    return plain_number(meanings.pop())


def _currency(text: str) -> str | None:
    found = find_currency(text)
    return found.codes[0] if found and len(found.codes) == 1 else None
