"""The words that all tasks share, and finding phrases in a text without moving its offsets."""

import functools
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from pipelines.tasks.schema import Period
from pipelines.values.text import CJK, phrase_pattern, plain
from rules.pack import PackData

Phrases = tuple[str, ...]
HAN = re.compile(f"[{CJK}]+")


class Words(PackData):
    links: Phrases
    common: Phrases
    hedges: Phrases
    vague_before: Phrases
    vague_after: Phrases
    adding: Phrases
    clause_ends: Phrases
    blanks: Phrases
    totals: Phrases
    measures: Phrases
    scales: dict[str, Decimal]
    periods: dict[Period, Phrases]
    relative_dates: Phrases
    yes: Phrases
    no: Phrases
    name_openers: Phrases
    name_enders: Phrases
    asks: dict[Literal["any", "figure_in_chinese", "any_in_chinese", "column", "none"], str]

    @property
    def period_words(self) -> Phrases:
        return tuple(phrase for phrases in self.periods.values() for phrase in phrases)


def fold(text: str) -> str:
    """As `plain`, but letter for letter."""
    return text.translate({ord(letter): plain(letter)[:1] or " " for letter in set(text)})


def any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    """For folded text."""
    return _any_of(tuple(phrases))


@functools.lru_cache(maxsize=1024)
def _any_of(phrases: Phrases) -> re.Pattern[str]:
    # Without its guard against a letter before it, so that "/month" is found in "USD/month".
    signed = [re.escape(fold(phrase)) + r"\b" for phrase in phrases if phrase.startswith("/")]
    return re.compile("|".join([phrase_pattern(fold(phrase) for phrase in phrases if phrase.strip()).pattern, *signed]))
