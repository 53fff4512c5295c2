"""Knows a document's own names and values where they stand without a link to it."""

import re
from collections.abc import Iterable, Iterator

from pipelines.chain.erased import GONE

SHORTEST = 4
_CUT = 30  # messages shorten a long value, but never below this


class Traces:
    def __init__(self, phrases: Iterable[str] = ()) -> None:
        self._patterns: dict[str, str] = {}
        self.add(phrases)

    def add(self, phrases: Iterable[str]) -> None:
        for phrase in filter(None, phrases):
            self._patterns[phrase.lower()] = f"(?<![a-z0-9]){re.escape(phrase)}(?![a-z0-9])"
            if len(phrase) > _CUT:
                self._patterns[phrase[:_CUT].lower()] = re.escape(phrase[:_CUT])

    def are_in(self, text: str) -> bool:
        return any(pattern.search(text) for pattern in self._likely(text))

    def scrub(self, text: str) -> str:
        for pattern in self._likely(text):
            text = pattern.sub(GONE, text)
        return text

    def _likely(self, text: str) -> Iterator[re.Pattern[str]]:
        """Longest first. A plain search rules out nearly all, and is far quicker than a pattern."""
        small = text.lower()
        for phrase in sorted((phrase for phrase in self._patterns if phrase in small), key=len, reverse=True):
            yield re.compile(self._patterns[phrase], re.IGNORECASE)


def strings_of(data: object) -> str:
    """All the words in some JSON, without its keys and figures."""
    found, waiting = [], [data]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            found.append(item)
        elif isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item
    return "\n".join(found)
