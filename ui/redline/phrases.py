"""Joins our own words to a contract's, in the window's language."""

import re

from pipelines.language.words import tr
from pipelines.reports.own_words import place_in_words

_NUMBERED = re.compile(r"[\d(]|[A-Z]+\b")


def captioned(caption: str, text: str) -> str:
    """Neither part is translated here, since either may be the contract's."""
    return f"{caption}{tr(': ', 'colon')}{text}"


def sentences(*parts: str) -> str:
    """Chinese leaves no space after its full stop."""
    kept = [part for part in parts if part]
    return "".join(part if part.endswith("。") else f"{part} " for part in kept).rstrip(" ")


def clause_place(clause: str) -> str:
    """“Schedule 2” and “第三条” name themselves."""
    return f"clause {clause}" if _NUMBERED.match(clause) else clause


def place_words(where: str) -> str:
    """For "Clause 8.2, page 3" and its like."""
    place, comma, page = where.rpartition(", page ")
    return f"{place_in_words(place)}{tr(', ', 'comma')}{tr(f'page {page}')}" if comma else place_in_words(where)
