"""Finds where a sentence names an item: by its number, its description or its place in the order."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipelines.trade.order import Line, text_of
from pipelines.trade.parsing import CODE
from pipelines.trade.prose.sentences import Sentence
from pipelines.trade.vocabulary import SIZE_LETTERS, Vocabulary, pattern, says
from pipelines.values.currencies import find_currency
from pipelines.values.number_words import find_number_words
from pipelines.values.text import CJK, LETTER, Span, is_chinese, key, plain, words

_TOKEN = re.compile(rf"\0+|[{CJK}]|(?:{LETTER}|\d)+(?:[.,/]\d+)*")
_CODE = re.compile(rf"{CODE.pattern}|(?<![A-Za-z])[A-Z]+(?:-[A-Z]+)+(?![A-Za-z])")
_FIGURE = re.compile(r"[\d.,/]+")
_POSITION = re.compile(rf"((?<!{LETTER}){LETTER}+|第)\.?\s?(\d{{1,3}})(?![\d.,]?\d)")


@dataclass(frozen=True)
class Mention:
    span: Span
    lines: tuple[int, ...]  # those of the other order that it could mean; none for an item number that it lacks
    by_number: bool

    @property
    def line(self) -> int | None:
        return self.lines[0] if len(self.lines) == 1 else None


class Catalogue:
    """The lines of the other order."""

    def __init__(self, lines: list[Line], other_text: str, vocabulary: Vocabulary) -> None:
        self.lines, self._vocabulary = lines, vocabulary
        self._other_codes = {key(code) for code in CODE.findall(other_text)}
        self._numbers: dict[str, int] = {}
        self.descriptions: dict[int, list[str]] = {}
        names: set[str] = set()
        for index, line in enumerate(lines):
            for code in filter(None, (text_of(line, "sku"), text_of(line, "other_sku"))):
                self._numbers.setdefault(code, index)
            description = text_of(line, "description") or ""
            if (name := key(f"{text_of(line, 'sku')} {description}")) not in names:  # a split line is one item
                names.add(name)
                self.descriptions[index] = [plain(token) for token in _TOKEN.findall(description)]
        self._attributes = {plain(word) for group in vocabulary.words.attributes.values() for word in group}
        self._units = {vocabulary.unit(text_of(line, "unit") or "") for line in lines}
        self._linking = {plain(word) for word in vocabulary.words.linking}

    def mentions(self, sentence: Sentence) -> list[Mention]:
        """The words that name an item count as explained, with the figures in its description."""
        found: list[Mention] = []
        for finder in (self._by_number, self._by_description, self._by_new_number, self._by_position):
            for mention in list(finder(sentence)):
                if sentence.is_open(mention.span):
                    sentence.explain(mention.span)
                    found.append(mention)
        numbered = [mention for mention in found if mention.by_number]
        named = [m for m in found if m.by_number or not any(self._describes(sentence, m, n) for n in numbered)]
        return sorted(named, key=lambda mention: mention.span)

    def _describes(self, sentence: Sentence, name: Mention, number: Mention) -> bool:
        """A name next to an item number only describes that item."""
        first, second = sorted((name.span, number.span))
        between = sentence.left[first[1] : second[0]]
        is_apart = re.search(r"[\d;；]", between) or says(self._vocabulary.words.joiners, between)
        return number.line in name.lines or (len(between.split()) < 5 and not is_apart)

    def _by_number(self, sentence: Sentence) -> Iterator[Mention]:
        letters = key(sentence.text)
        for code in sorted((code for code in self._numbers if key(code) in letters), key=len, reverse=True):
            if len(code) > 3 or not code.isdigit():
                spelling = r"[\s./-]?".join(map(re.escape, re.findall(r"[^\W\d_]+|\d+", code)))
                whole = re.compile(rf"(?<![A-Za-z\d]){spelling}(?![A-Za-z\d]|[.,-]\d)", re.IGNORECASE)
                for match in whole.finditer(sentence.left):
                    yield Mention(match.span(), (self._numbers[code],), True)

    def _by_new_number(self, sentence: Sentence) -> Iterator[Mention]:
        """A word such as "ref" announces a code. Where it does, other codes close before it are part of a name."""
        shapes = {_shape(code) for code in self._numbers if len(code) > 4}
        codes = [
            m for m in _CODE.finditer(sentence.left) if key(m[0]) not in self._other_codes and not find_currency(m[0])
        ]
        announced = [match for match in codes if self._is_announced(match)]
        for match in codes:
            code = match[0]
            is_lettered = (
                code.isupper() and len(code) > 3 and (code[0].isalpha() or "-" in code) and CODE.fullmatch(code)
            )
            is_in_name = any(0 < other.start() - match.end() < 30 for other in announced)
            if match in announced or ((_shape(code) in shapes or is_lettered) and not is_in_name):
                yield Mention(match.span(), (), True)

    def _is_announced(self, code: re.Match[str]) -> bool:
        before = plain(code.string[: code.start()]).rstrip(" .:")
        is_after = any(found.end() == len(before) for found in pattern(self._vocabulary.words.code).finditer(before))
        return is_after and len(code[0]) > 3 and not re.search(r"\.\d\d$", code[0])

    def _by_position(self, sentence: Sentence) -> Iterator[Mention]:
        for match in _POSITION.finditer(sentence.left):
            if says(self._vocabulary.words.position, match[1]) and 0 < int(match[2]) <= len(self.lines):
                yield Mention(match.span(), (int(match[2]) - 1,), False)

    def _by_description(self, sentence: Sentence) -> Iterator[Mention]:
        """Longest first."""
        tokens, runs = list(_TOKEN.finditer(sentence.left)), dict[Span, list[int]]()
        for index, description in self.descriptions.items():
            fitting = [(token, _position(token[0], description) >= 0) for token in tokens]
            for fits, group in itertools.groupby(fitting, lambda pair: pair[1]):
                run = self._trimmed([token for token, _ in group], description) if fits else []
                if run and self._is_telling(run, sentence, description):
                    runs.setdefault((run[0].start(), run[-1].end()), []).append(index)
        for span in sorted(runs, key=lambda span: span[0] - span[1]):
            yield Mention(span, self._likeliest(runs[span], _TOKEN.findall(sentence.left[slice(*span)])), False)

    def _likeliest(self, lines: list[int], name: list[str]) -> tuple[int, ...]:
        """ "The hoses" are a hydraulic hose, rather than a hose clamp or a reel for hoses."""

        def distance(line: int) -> tuple[bool, bool]:
            known = self.descriptions[line]
            first, last = _position(name[0], known), _position(name[-1], known)
            is_dependent = first > 0 and (known[first - 1] in self._linking or known[first - 1].isdigit())
            following = known[last + 1] if last + 1 < len(known) else ""
            return is_dependent, following.isalpha() and len(following) > 3 and following not in self._attributes

        nearest = min(map(distance, lines))
        return tuple(line for line in lines if distance(line) == nearest)

    def _trimmed(self, run: list[re.Match[str]], description: list[str]) -> list[re.Match[str]]:
        """A figure belongs to the name only where it stands beside the same word as in the description."""
        pairs = set(itertools.pairwise(description))
        kept: list[re.Match[str]] = []
        for before, token, after in zip([None, *run], run, [*run[1:], None], strict=False):
            word = plain(token[0])
            follows = before is not None and (description[_position(before[0], description)], word) in pairs
            unit = self._vocabulary.unit(after[0]) if after and not is_chinese(word) else None
            is_counted = unit and unit in self._units
            leads = after is not None and (word, plain(after[0])) in pairs and not is_counted
            if not (_FIGURE.fullmatch(word) or is_chinese(word) or any(find_number_words(word))) or follows or leads:
                kept.append(token)
            elif kept:
                break
        return kept

    def _is_telling(self, run: list[re.Match[str]], sentence: Sentence, description: list[str]) -> bool:
        """A colour or a size names an item only where it is used as a noun: "the black", "forty large"."""
        vocabulary, names = self._vocabulary, [plain(token[0]) for token in run]
        if sum(map(is_chinese, names)) > 1:
            return "".join(names) not in map(plain, vocabulary.words.connecting + vocabulary.words.courtesy)
        own = [name for name in names if len(name) > 2 and not _FIGURE.fullmatch(name) and not vocabulary.unit(name)]
        if not own and self._is_unit_as_goods(run, sentence, description):
            return True
        if any(name not in vocabulary.connecting and name not in self._attributes for name in own):
            return True
        before = sentence.text[: run[0].start()].split()[-1:]
        is_noun = any(says(vocabulary.words.articles, w) or w.isdigit() or list(find_number_words(w)) for w in before)
        return is_noun and any(name in self._attributes for name in own)

    def _is_unit_as_goods(self, run: list[re.Match[str]], sentence: Sentence, description: list[str]) -> bool:
        """ "The cartons" are goods if a line is named so, and no line is counted in cartons."""
        vocabulary, word = self._vocabulary, run[0][0]
        place = _position(word, description)
        if len(word) < 4 or not vocabulary.unit(word) or vocabulary.unit(word) in self._units or place > 1:
            return False
        following = [*description[place + 1 : place + 2], *words(sentence.text[run[-1].end() :])[:1]]
        before = "".join(sentence.text[: run[0].start()].split()[-1:])
        is_noun = says(vocabulary.words.articles, before) or before.isdigit()
        return is_noun and not self._linking.intersection(following)


def _shape(code: str) -> str:
    return re.sub("[A-Za-z]", "A", re.sub(r"\d", "0", code))


def _position(token: str, description: list[str]) -> int:
    """Where the word stands in the description, in another form or as the end of a compound too; else -1."""
    word = plain(token)
    endings = ("s", "es", "n", "en", "e", "er", "x") if len(word) > 3 and word.isalpha() else ()
    stems = {word, SIZE_LETTERS.get(word, word), *(word.removesuffix(ending) for ending in endings)}
    longer = {stem + ending for stem in stems if len(stem) > 2 for ending in ("s", "es", "n", "e", "ing")}
    shortest = 4 if token.istitle() else 5  # a German noun such as "Rohr", but not the "ring" in "bearing"
    heads = tuple(stem for stem in stems if stem.isalpha() and len(stem) >= shortest)
    for index, known in enumerate(description):
        if known in stems or known in longer or known.endswith(heads):
            return index
    return -1
