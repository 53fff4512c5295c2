"""The terms that a contract defines and the names of its parties, as far as ranking needs them."""

import functools
import re
from collections.abc import Sequence

from pipelines.contracts.diff.tokens import WORD
from pipelines.contracts.redline.phrases import Phrases, Word, words_in
from pipelines.documents.model import Document

QUOTED = re.compile(r"[“\"„«「]\s?\**([^\s“”\"«»「」][^“”\"«»「」\n]{0,50}?)[*,.]*\s?[”\"“»」]")
_OPENING = 4000  # characters within which the parties are named
_CALLED_WITHIN = 250
_LONGEST_NAME, _LONGEST_CHINESE_NAME = 6, 16


class Names:
    def __init__(self, documents: Sequence[Document], companies: Phrases) -> None:
        self._documents, self._companies = documents, companies
        terms = {found[1] for document in documents for found in QUOTED.finditer(document.text)}
        self._terms = {term for term in terms if term[0].isupper() or term[0] >= "\u2e80"}
        self.defined = Phrases(",".join(term for term in self._terms if "*" not in term and "," not in term))
        self._parties = {word for document in documents for word in self._party_words(document.text)}

    def is_term(self, text: str) -> bool:
        return text.removesuffix("'s").removesuffix("’s") in self._terms

    def is_name(self, word: Word, following: Sequence[Word]) -> bool:
        if word.text in self._parties:
            return True
        words = [word, *following[:_LONGEST_CHINESE_NAME]]
        return any(_name_before(words, first)[:1] == [word] or not first for first, _ in self._companies.found(words))

    def is_used(self, side: int, word: str) -> bool:
        return word.casefold() in self._vocabularies[side]

    @functools.cached_property
    def _vocabularies(self) -> list[set[str]]:
        return [set(WORD.findall(" ".join(set(document.text.casefold().split())))) for document in self._documents]

    def _party_words(self, text: str) -> set[str]:
        words, found = words_in(text, 0, _OPENING), set[str]()
        for first, last in self._companies.found(words):
            if name := [word.text for word in _name_before(words, first) if word.text[0].isupper()]:
                called = QUOTED.search(text, words[last - 1].end, words[last - 1].end + _CALLED_WITHIN)
                found |= {name[0], *([called[1]] if called else [])}
        return found


def _name_before(words: Sequence[Word], ending: int) -> list[Word]:
    """The words that lead up to a company's "Ltd"."""
    name: list[Word] = []
    for word in reversed(words[max(ending - _LONGEST_CHINESE_NAME, 0) : ending]):
        is_chinese = word.text[0] >= "\u2e80" and word.text.isalpha()
        is_latin = word.text[0].isupper() or word.text in "&-" or (word.text == "," and not name)
        if not (is_chinese or (is_latin and len(name) < _LONGEST_NAME)):
            break
        name.append(word)
    return name[::-1]
