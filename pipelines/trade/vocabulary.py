"""A pack's labels and set phrases, ready for looking up."""

import functools
import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from pipelines.values.currencies import find_currencies
from pipelines.values.periods import PERCENT
from pipelines.values.text import LETTER, blank, is_chinese, key, phrase_pattern, plain, words
from rules.pack import PackData

LONGEST_LABEL = 60
TYPO_SCORE = 91
SIZE_LETTERS = {"small": "s", "medium": "m", "large": "l"}
_NUMBER_SIGN = re.compile(r"#|№|\bn ?[°º]|\b(?:number|numéro|numero|num|nr)\b", re.IGNORECASE)
_SHORTENED = re.compile(r"[^\W\d]\.")
_ASIDE = re.compile(r"[(（\[][^)）\]]*[)）\]]")


def _listed(phrases: object) -> object:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()] if isinstance(phrases, str) else phrases


Phrases = Annotated[list[str], BeforeValidator(_listed)]


class LabelFile(PackData):
    fields: dict[str, Phrases]
    details: Phrases
    terms: Phrases
    columns: dict[str, Phrases]
    preferred: Phrases
    totals: dict[str, Phrases]
    charges: dict[str, Phrases]
    units: dict[str, Phrases]
    label_words: dict[str, Phrases] = {}


class WordFile(PackData):
    order: Phrases
    order_titles: Phrases
    other_titles: dict[str, Phrases]
    contract: Phrases
    languages: dict[str, Phrases]
    terms: Phrases
    negation: Phrases
    refusal: Phrases
    cancelled: Phrases
    withdrawal: Phrases
    unchanged: Phrases
    available: Phrases
    rest: Phrases
    relative_before: Phrases
    relative_after: Phrases
    rise: Phrases
    fall: Phrases
    stays: Phrases
    becomes: Phrases
    theirs: Phrases
    fine: Phrases
    both: Phrases
    articles: Phrases
    linking: Phrases
    code: Phrases
    measures: Phrases
    not_goods: Phrases
    total: Phrases
    delivery: Phrases
    payment: Phrases
    price: Phrases
    position: Phrases
    joiners: Phrases
    street: Phrases
    closing: Phrases
    greeting: Phrases
    courtesy: Phrases
    connecting: Phrases
    attributes: dict[str, Phrases]
    legal_forms: Phrases
    countries: Phrases
    short_forms: dict[str, str]


class Labels:
    """Tells what a label stands for. Of two meanings, the one listed first wins."""

    def __init__(self, meanings: Mapping[str, list[str]]) -> None:
        pairs = [(_label_words(label), meaning) for meaning, labels in meanings.items() for label in labels]
        self._meanings = {"".join(label): meaning for label, meaning in reversed(pairs)}
        self._by_length: dict[int, list[tuple[list[str], str]]] = {}
        for label, meaning in pairs:
            self._by_length.setdefault(len(label), []).append((label, meaning))
        self._longest_first = sorted(((" ".join(label), name) for label, name in pairs), key=lambda p: -len(p[0]))
        # A table is tried in several ways, and each asks about the same words.
        self._exact, self._within = (functools.lru_cache(4096)(look) for look in (self._whole, self._longest))

    def exact(self, text: str) -> str | None:
        """The whole text is a label, give or take a typing slip, a currency, a percentage or words in brackets."""
        return self._exact(text)

    def within(self, text: str) -> str | None:
        """The meaning of the longest label in the text, which may end a compound word."""
        return self._within(text)

    def nearly(self, text: str) -> str | None:
        """The meaning of a label that differs in one letter: too far off to read by, but too near to pass over."""
        bare, labels = "".join(_label_words(text)), self._meanings.keys()
        near = process.extractOne(bare, labels, scorer=Levenshtein.distance, score_cutoff=1)
        return self._meanings[near[0]] if near and len(near[0]) > 3 else None

    def _whole(self, text: str) -> str | None:
        if len(text) > LONGEST_LABEL:
            return None
        whole = "".join(_label_words(text))
        if whole in self._meanings:
            return self._meanings[whole]
        bare = "".join(_label_words(_without_asides(text)))
        if bare not in self._meanings and _SHORTENED.search(text):
            return self._shortened(_label_words(_without_asides(text)))
        if bare in self._meanings or len(bare) < 7:
            return self._meanings.get(bare)
        near = process.extractOne(bare, self._meanings.keys(), scorer=fuzz.ratio, score_cutoff=TYPO_SCORE)
        return self._meanings[near[0]] if near and abs(len(near[0]) - len(bare)) < 2 else None

    def _shortened(self, starts: list[str]) -> str | None:
        """As in "Deliv. date", if it can stand for one thing only."""
        labels = self._by_length.get(len(starts), []) if len("".join(starts)) > 2 else []
        meanings = {meaning for label, meaning in labels if all(map(str.startswith, label, starts))}
        return meanings.pop() if len(meanings) == 1 else None

    def _longest(self, text: str) -> str | None:
        if (found := self.exact(text)) or len(text) > LONGEST_LABEL:
            return found
        spaced = f" {' '.join(_label_words(text))} "
        for label, meaning in self._longest_first:
            if (
                len(label) > 2
                and label in spaced
                and (f" {label} " in spaced or (len(label) > 4 and f"{label} " in spaced))
            ):
                return meaning
        return None


class Vocabulary:
    def __init__(self, labels: LabelFile, phrases: WordFile) -> None:
        self.words, self._labels = phrases, labels
        self.fields = Labels({**labels.fields, "details": labels.details, "terms": labels.terms})
        self.columns = Labels(labels.columns)
        self.totals = Labels(labels.totals)
        self._units = {key(spelling): unit for unit, spellings in labels.units.items() for spelling in spellings}
        self.courtesy = frozenset(word for phrase in phrases.courtesy for word in words(phrase))
        self.connecting = self.courtesy | {word for phrase in phrases.connecting for word in words(phrase)}

    def unit(self, text: str) -> str | None:
        return self._units.get(key(text.split("(")[0]))  # "Unit(s)"

    def charge(self, text: str) -> str | None:
        return next((kind for kind, phrases in self._labels.charges.items() if says(phrases, text)), None)

    def has_word(self, kind: str, label: str) -> bool:
        """Whether the label holds one of the `label_words` of this kind."""
        return says(self.label_words(kind), label)

    def label_words(self, kind: str) -> list[str]:
        return self._labels.label_words.get(kind, [])

    def is_preferred(self, heading: str) -> bool:
        return says(self._labels.preferred, heading)

    def language(self, text: str) -> str:
        start = plain(text[:5000])
        return max(self.words.languages, key=lambda name: len(pattern(self.words.languages[name]).findall(start)))


def says(phrases: list[str], text: str) -> bool:
    text = plain(text)
    # Setting Chinese apart is what makes LETTER slow to compile, and other text has no need of that.
    letter = LETTER if not text.isascii() and is_chinese(text) else r"[^\W\d_]"
    return bool(_any_of(tuple(phrases), letter).search(text))


def pattern(phrases: list[str]) -> re.Pattern[str]:
    return _compiled(tuple(phrases))


@functools.cache
def _compiled(phrases: tuple[str, ...]) -> re.Pattern[str]:
    return phrase_pattern(phrases)


@functools.cache
def _any_of(phrases: tuple[str, ...], letter: str) -> re.Pattern[str]:
    """Matches where `pattern` does. Each test for a word's edge is slow to compile, so the phrases share them."""
    groups: dict[tuple[bool, bool], list[str]] = {}
    for phrase in map(plain, phrases):
        edges = (False, False) if is_chinese(phrase) else (not phrase.startswith("*"), not phrase.endswith("*"))
        groups.setdefault(edges, []).append(r"[\W_]*".join(map(re.escape, phrase.strip("*").split())))
    options = (
        f"{f'(?<!{letter})' * before}(?:{'|'.join(bodies)}){f'(?!{letter})' * after}"
        for (before, after), bodies in groups.items()
    )
    return re.compile("|".join(options) or "(?!)")


def _label_words(text: str) -> list[str]:
    return words(_NUMBER_SIGN.sub(" no ", text))


def _without_asides(text: str) -> str:
    spans = [found.span for found in find_currencies(text)] + [match.span() for match in PERCENT.finditer(text)]
    text = _ASIDE.sub(" ", blank(text, spans))
    # A bilingual label, such as "数量 Qty", is looked up by its Chinese half.
    return re.sub("[a-zA-Z]", "", text) if is_chinese(text) else text
