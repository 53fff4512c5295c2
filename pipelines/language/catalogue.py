"""Finds the translation of a finished English text.

Runs are stored in English, so that equal input gives an equal record in any language, and old runs show translated too.
So the catalogue matches whole sentences, and carries over what stands in their gaps.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pipelines.language.entries import GAP, WORD, Entry

MOST_CHARACTERS, MOST_SENTENCES = 2000, 12  # longer texts are documents, and slow to match
_SENTENCE_END = re.compile(r"“[^“”]*”(?:(?<=[.!?]”) +)?|[.!?…]\)? +")  # a quote is passed over whole
_EDGES = re.compile(r"([\s✓✕●▾▸!?]*)(.*?)([\s…▾▸:]*|\.)", re.DOTALL)
_JOINS = {"; ": "；", " · ": " · ", ", ": "、", " and ": "和", " or ": "或"}
_MARKS = str.maketrans({".": "。", ":": "："})
_SPACE_AFTER_STOP = "。！？"


class Found(NamedTuple):
    text: str
    weight: int


class Catalogue:
    def __init__(self, wordings: Mapping[str, str]) -> None:
        self._exact = {english: text for english, text in wordings.items() if not GAP.search(english)}
        self._by_keyword: dict[str, list[Entry]] = defaultdict(list)
        for english in wordings.keys() - self._exact.keys():
            entry = Entry(english, wordings[english])
            self._by_keyword[entry.keyword].append(entry)

    def translate(self, text: str, sense: str = "") -> str:
        """What has no entry stays as it is."""
        if found := self._exact.get(f"{sense}|{text}") or self._exact.get(text):
            return found
        return "\n".join(self._passage(line) for line in text.split("\n"))

    def translate_list(self, text: str) -> str:
        """For a text that is all our own words, and may be several with commas between."""
        if text not in self._exact:
            for join, translated in _JOINS.items():
                parts = text.split(join)
                if len(parts) > 1 and all(map(self._is_known, parts)):
                    return translated.join(map(self.translate_list, parts))
        return self.translate(text)

    def _is_known(self, text: str) -> bool:
        return self.translate_list(text) != text or not WORD.search(text)

    def _passage(self, text: str) -> str:
        """A full stop may end a sentence or an abbreviation: take the parting that accounts for the most text."""
        if len(text) > MOST_CHARACTERS:
            return text
        ends = [end.end() for end in _SENTENCE_END.finditer(text) if end[0][-1] == " " and end.end() < len(text)]
        cuts = [0, *ends, len(text)]
        best = [Found("", 0)]
        for last in range(1, len(cuts)):
            options = [_joined(best[-1], Found(text[cuts[last - 1] : cuts[last]], 0))]
            for first in range(max(0, last - MOST_SENTENCES), last):
                if found := self._sentence(text[cuts[first] : cuts[last]]):
                    options.append(_joined(best[first], found))
            best.append(max(options, key=lambda option: option.weight))
        return best[-1].text

    def _sentence(self, text: str) -> Found | None:
        """Signs before it, and a closing mark, need no entries of their own."""
        edges = _EDGES.fullmatch(body := text.rstrip(" "))
        assert edges
        before, core, after = edges.groups()
        options = []
        # Of equals the first wins, so that a gap at an entry's edge takes in no sign.
        for start, words, end in dict.fromkeys([(before, core, after), (before, core + after, ""), ("", body, "")]):
            if found := self._whole(words):
                closing = "" if end == "." and found.text.endswith("。") else end.translate(_MARKS)
                options.append(Found(start + found.text + closing, found.weight))
        if not options:
            return None
        best = max(options, key=lambda option: option.weight)
        return best if best.text[-1:] in _SPACE_AFTER_STOP else Found(best.text + text[len(body) :], best.weight)

    def _whole(self, text: str) -> Found | None:
        """A fragment is capitalised where it starts a sentence, so the first letter's case does not count."""
        spellings = list(dict.fromkeys([text, text[:1].swapcase() + text[1:]]))
        for spelling in spellings:
            if spelling in self._exact:
                return Found(self._exact[spelling], len(spelling) + 1)
        return max(self._fitting(spellings, self.translate_list), key=lambda found: found.weight, default=None)

    def _fitting(self, spellings: list[str], own_words: Callable[[str], str]) -> Iterator[Found]:
        for spelling in spellings:
            entries = [entry for word in {"", *WORD.findall(spelling)} for entry in self._by_keyword.get(word, ())]
            for entry in sorted(entries, key=lambda entry: (-entry.weight, entry.english)):
                if spelling[:1] != spellings[0][:1] and entry.english.startswith("{"):
                    continue  # the letter may be a document's
                if (translated := entry.applied(spelling, own_words)) is not None:
                    yield Found(translated, entry.weight)
                    break


def _joined(first: Found, second: Found) -> Found:
    return Found(first.text + second.text, first.weight + second.weight)
