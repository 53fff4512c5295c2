"""Which names stand for one supplier."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz import fuzz

from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.text import is_chinese, key, words

AKIN = 85
_FILLERS = frozenset(("and", "und", "et", "the"))
_NO_FORM = frozenset(("co", "company"))  # "Acme Co., Ltd" is "Acme Ltd"
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_INITIALS = re.compile(r"(?<=\b\w)\.(?=\w\b)")  # S.A.S.


@dataclass(frozen=True)
class Firm:
    words: tuple[str, ...]  # without the legal form
    spellings: frozenset[str]  # Müller is both Mueller and Muller
    form: str


def same_supplier(one: str, other: str, vocabulary: Vocabulary) -> bool:
    """Leaving out the legal form changes nothing. Another legal form, or another word, is another firm."""
    first, second = firm_of(one, vocabulary), firm_of(other, vocabulary)
    return bool(first.spellings & second.spellings) and (first.form == second.form or not (first.form and second.form))


def are_akin(one: str, other: str, vocabulary: Vocabulary) -> bool:
    """A shorter name, a sister firm or a typing slip: enough to ask about, and never enough to pay on."""
    short, long = sorted((firm_of(name, vocabulary).words for name in (one, other)), key=len)
    return bool(short) and (set(short) <= set(long) or fuzz.ratio("".join(short), "".join(long)) >= AKIN)


@functools.lru_cache(maxsize=4096)
def firm_of(name: str, vocabulary: Vocabulary) -> Firm:
    own, form = _split(name, vocabulary)
    spellings = {"".join(own), "".join(_split(name.lower().translate(_UMLAUTS), vocabulary)[0])}
    return Firm(tuple(own), frozenset(spellings - {""}), form)


def _split(name: str, vocabulary: Vocabulary) -> tuple[list[str], str]:
    """The legal form stands at either end, and an address may follow it after a comma."""
    short = vocabulary.words.short_forms
    forms = sorted((words(form) for form in vocabulary.words.legal_forms), key=len, reverse=True)
    found: list[str] = []
    for piece in re.split(r"[,\n]", _INITIALS.sub("", name)):
        more = [word for word in words(piece) if word not in _FILLERS]
        if _form_at_end(found, forms) and not _form_at_end(["", *more], forms):
            break
        found += more
    taken: list[str] = []
    while form := _form_at_end(found, forms):
        found, taken = found[: -len(form)], [*taken, "".join(form)]
    if not taken and found[1:] and found[:1] in forms and len(found[0]) > 2:
        found, taken = found[1:], found[:1]
    named = sorted({short.get(form, form) for form in taken if form not in _NO_FORM})
    return found, " ".join(named).replace("责任", "") if is_chinese(name) else " ".join(named)


def _form_at_end(name: list[str], forms: list[list[str]]) -> list[str]:
    return next((form for form in forms if len(name) > len(form) and name[-len(form) :] == form), [])


def tax_key(tax_id: str | None) -> str:
    """With or without its country."""
    return re.sub(r"^[a-z]{2,3}(?=\d)|[./]", "", key(tax_id or ""))


class Suppliers:
    """Gives every name a key, whatever the order in which the names come."""

    def __init__(self, named: Iterable[tuple[str, str | None]], vocabulary: Vocabulary) -> None:
        """`named` holds each name that is in use, with the tax number that stands beside it."""
        self._vocabulary = vocabulary
        self._joined: dict[str, str] = {}
        self._forms: dict[str, set[str]] = {}
        pairs = sorted({(name, tax_key(tax_id)) for name, tax_id in named})
        firms = [firm_of(name, vocabulary) for name, _ in pairs]
        for firm in firms:
            self._join(*firm.spellings)
        for firm in firms:
            if firm.form:
                self._forms.setdefault(self._stem(firm), set()).add(firm.form)
        holders: dict[str, list[str]] = {}
        for name, tax_id in (pair for pair in pairs if pair[1]):
            # A tax number alone is not enough: a group shares one, and the buyer's may have been read for it.
            akin = [other for other in holders.setdefault(tax_id, []) if are_akin(name, other, vocabulary)]
            self._join(*map(self.key, (name, *akin)))
            holders[tax_id].append(name)

    def key(self, name: str | None) -> str:
        """Empty for no name. A name without a legal form is the firm that has one, if there is only one."""
        firm = firm_of(name or "", self._vocabulary)
        if not firm.spellings:
            return ""
        forms = self._forms.get(stem := self._stem(firm), set())
        return self._root(f"{stem} {firm.form or (min(forms) if len(forms) == 1 else '')}")

    def _stem(self, firm: Firm) -> str:
        return min(map(self._root, firm.spellings), default="")

    def _root(self, name: str) -> str:
        while name in self._joined:
            name = self._joined[name]
        return name

    def _join(self, *names: str) -> None:
        roots = sorted(set(map(self._root, names)))
        self._joined.update((root, roots[0]) for root in roots[1:])
