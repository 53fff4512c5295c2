"""Finds the translation of a finished English text.

Runs are stored in English, so that equal input gives an equal record in any language, and old runs show translated too.
So the catalogue matches whole sentences, and carries over what stands in their gaps.
"""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pipelines.language.entries import GAP, WORD, Entry

MOST_CHARACTERS, MOST_SENTENCES = 2000, 12  # longer texts are documents, and slow to match
_SENTENCE_END = re.compile(r"“[^“”]*”(?:(?<=[.!?]”) +)?|[.!?…]\)? +")  # a quote is passed over whole
_EDGES = re.compile(r"([\s✓✕●▾▸!?]*)(.*?)([\s…▾▸:]*|\.)", re.DOTALL)
_JOINS = {"; ": "；", " · ": " · ", ", ": "、", " and ": "和", " or ": "或"}
_MARKS = str.maketrans({".": "。", ":": "："})
_SPACE_AFTER_STOP = "。！？"
_OWN_SENTENCE = 1 / 256  # so that a sentence of ours is not taken into the last gap of the one before


class Found(NamedTuple):
    text: str
    weight: float


class Catalogue:
    def __init__(self, wordings: Mapping[str, str]) -> None:
        self._exact = {english: text for english, text in wordings.items() if not GAP.search(english)}
        self._by_keyword: dict[str, list[Entry]] = defaultdict(list)
        for english in wordings.keys() - self._exact.keys():
            entry = Entry(english, wordings[english])
            self._by_keyword[entry.keyword].append(entry)
        # Gaps of our own words ask for the same pieces again and again.
        self._whole = functools.lru_cache(4096)(self._whole)  # type: ignore[method-assign]
        self.translate_list = functools.lru_cache(4096)(self.translate_list)  # type: ignore[method-assign]

    def translate(self, text: str, sense: str = "") -> str:
        """What has no entry stays as it is."""
        if found := self._exact.get(f"{sense}|{text}") or self._exact.get(text):
            return found
        return "\n".join(self._passage(line).text for line in text.split("\n"))

    def translate_list(self, text: str) -> str:
        """For a text that is all our own words, and may be several with commas between."""
        return self._list(text).text

    def _list(self, text: str) -> Found:
        if text in self._exact:
            return Found(self._exact[text], len(text))
        for join, translated in _JOINS.items():
            parts = text.split(join)
            if len(parts) > 1 and all(map(self._is_known, parts)):
                return _glued(translated, map(self._list, parts))
        return _glued("\n", map(self._passage, text.split("\n")))

    def _is_known(self, text: str) -> bool:
        return self.translate_list(text) != text or not WORD.search(text)

    def _passage(self, text: str) -> Found:
        """A full stop may end a sentence or an abbreviation: take the parting that accounts for the most text."""
        if len(text) > MOST_CHARACTERS:
            return Found(text, 0)
        ends = [end.end() for end in _SENTENCE_END.finditer(text) if end[0][-1] == " " and end.end() < len(text)]
        cuts = [0, *ends, len(text)]
        best = [Found("", 0)]
        for last in range(1, len(cuts)):
            options = []  # of equals the first wins: the fewest cuts, as in "Tarn GmbH & Co. KG"
            for first in range(max(0, last - MOST_SENTENCES), last):
                if found := self._sentence(text[cuts[first] : cuts[last]]):
                    options.append(_joined(best[first], Found(found.text, found.weight + _OWN_SENTENCE)))
            options.append(_joined(best[-1], Found(text[cuts[last - 1] : cuts[last]], 0)))
            best.append(max(options, key=lambda option: option.weight))
        return Found(best[-1].text, int(best[-1].weight))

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
        return max(self._fitting(spellings), key=lambda found: found.weight, default=None)

    def _fitting(self, spellings: list[str]) -> Iterator[Found]:
        inner: list[Found] = []  # what our own words in an entry's gaps matched counts for it too

        def own_words(words: str) -> str:
            inner.append(self._list(words))
            return inner[-1].text if words.endswith((".", "。")) else inner[-1].text.removesuffix("。")

        for spelling in spellings:
            listed = (entry for word in {"", *WORD.findall(spelling)} for entry in self._by_keyword.get(word, ()))
            entries = [entry for entry in listed if entry.may_fit(spelling)]
            for entry in sorted(entries, key=lambda entry: (-entry.weight, entry.english)):
                if spelling[:1] != spellings[0][:1] and entry.english.startswith("{"):
                    continue  # the letter may be a document's
                if (translated := entry.applied(spelling, own_words)) is not None:
                    yield Found(translated, entry.weight + sum(found.weight for found in inner))
                    inner.clear()
                    break


def _joined(first: Found, second: Found) -> Found:
    return Found(first.text + second.text, first.weight + second.weight)


def _glued(join: str, parts: Iterable[Found]) -> Found:
    texts, weights = zip(*parts, strict=True)
    return Found(join.join(texts), sum(weights))
