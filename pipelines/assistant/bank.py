"""The example requests, and how near a request is to each intent. No model takes part."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from pipelines.assistant.pack import PACK, AssistantPack, anyof
from pipelines.assistant.packet import UNKNOWN
from pipelines.contracts.clauses.stems import stems_of
from pipelines.values.text import is_chinese, key, plain
from rules.pack import PackError

FILE = "FILE"  # stands for the name of a file, in examples and in requests
_FILE_WORD = "xfilex"
_RIDGE, _SHARPNESS = 0.5, 9.0  # set by leaving out one example at a time
_WEIGHTS = {"word": 1.0, "pair": 0.6, "alike": 1.8, "shape": 1.5}
_SAME_REQUEST = 95  # rapidfuzz's ratio
_STRANGE = 0.35  # how much a request with no known word leans to being out of scope
Feature = tuple[str, str]


@dataclass(frozen=True)
class Ranking:
    chances: dict[str, float]  # by intent, the likeliest first
    nearest: dict[str, list[str]]  # each intent's examples, the nearest first
    closeness: float  # of the very nearest, from 0 to 1
    strange: float  # the share of its words that no example has

    @property
    def best(self) -> tuple[str, float]:
        return next(iter(self.chances.items()))


class Bank:
    """rapidfuzz mends spelling and finds the nearest examples. All examples vote, by ridge regression."""

    def __init__(self, pack: AssistantPack, *examples: Mapping[str, Sequence[str]]) -> None:
        self.rows = [(intent, text) for part in examples for intent, texts in part.items() for text in texts]
        self._pack, self.intents = pack, list(dict.fromkeys(intent for intent, _ in self.rows))
        if not self.rows:
            raise PackError(f"examples.yaml in the pack {PACK} has no examples. Add some, or delete the file.")
        self._texts = [anyof(pack.words.polite).sub(" ", _small(text)) for _, text in self.rows]
        self._keys = [key(text) for text in self._texts]
        self._alike = {name: anyof(phrases) for name, phrases in pack.words.alike.items()}
        self.spellings = {word for text in self._texts for word in re.findall("[a-z]+", text)}
        found = [self._features(text) for text in self._texts]
        counts = Counter(feature for features in found for feature in features)
        self._rarity = {feature: math.log(len(found) / count) + 1 for feature, count in counts.items()}
        self._rarest = math.log(len(found)) + 1
        self._columns = {feature: column for column, feature in enumerate(counts)}
        self._vectors = np.zeros((len(found), len(counts)), np.float32)
        for row, features in enumerate(found):
            self._vectors[row] = self._vector(features)
        shared = self._vectors[:, [self._columns[feature] for feature, count in counts.items() if count > 1]]
        self._kernel = shared @ shared.T
        np.fill_diagonal(self._kernel, 1 + _RIDGE)
        self._targets = np.array([[intent == name for name in self.intents] for intent, _ in self.rows], np.float32)
        self._votes = np.linalg.solve(self._kernel, self._targets)

    def rank(self, request: str) -> Ranking:
        small = self.spelt(anyof(self._pack.words.polite).sub(" ", _small(request)))
        features = self._features(small)
        closeness = self._vectors @ self._vector(features)
        scores = closeness @ self._votes
        words = [feature for feature in features if feature[0] == "word"]
        strange = sum(feature not in self._columns for feature in words) / len(words) if words else 1
        is_ours = any(kind == "shape" and name.startswith(FILE) for kind, name in features)
        if UNKNOWN in self.intents and not is_ours:
            scores[self.intents.index(UNKNOWN)] += _STRANGE * strange
        # From the end, as a user's own examples come last and outrank ours.
        if same := process.extractOne(key(small), self._keys[::-1], scorer=fuzz.ratio, score_cutoff=_SAME_REQUEST):
            scores[self.intents.index(self.rows[-1 - same[2]][0])] = scores.max() + 0.6
        odds = np.exp(_SHARPNESS * (scores - scores.max()))
        chances = sorted(zip(self.intents, (odds / odds.sum()).tolist(), strict=True), key=lambda item: -item[1])
        spelling = process.cdist([small], self._texts, scorer=fuzz.token_sort_ratio)[0] / 100
        nearest: dict[str, list[str]] = {intent: [] for intent in self.intents}
        for row in np.argsort(-(closeness + spelling / 3), kind="stable").tolist():
            nearest[self.rows[row][0]].append(self.rows[row][1])
        return Ranking(dict(chances), nearest, float(closeness.max()), strange)

    def knows(self, stem: str) -> bool:
        return ("word", stem) in self._columns or ("pair", " ".join(stem)) in self._columns  # two Chinese characters

    def spelt(self, small: str) -> str:
        """With slips of one letter mended. Short words are left alone, as most such slips make another word."""

        def mended(match: re.Match[str]) -> str:
            word = match[0]
            if word in self.spellings or self.knows(stems_of(word)[0]):
                return word
            alike = sorted(other for other in self.spellings if other[0] == word[0] and len(other) > 4)
            found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
            return found[0] if found else word

        return re.sub("[a-z]{5,}", mended, small)

    def _features(self, small: str) -> list[Feature]:
        stems = stems_of(small)
        found = [("word", stem) for stem in stems]
        found += [("pair", f"{one} {other}") for one, other in itertools.pairwise(["^", *stems])]
        found += [("alike", name) for name, pattern in self._alike.items() if pattern.search(small)]
        if files := small.count(_FILE_WORD):
            found.append(("shape", f"{FILE} {min(files, 2)}"))
        if any(topic.fits(small) for topic in self._pack.topics.values()):
            found.append(("alike", "a topic"))
        if not files and not any(kind == "alike" and name not in self._pack.words.everyday for kind, name in found):
            found.append(("shape", "nothing of ours"))
        return list(dict.fromkeys(found))

    def _vector(self, features: list[Feature]) -> np.ndarray:
        vector, length = np.zeros(len(self._columns), np.float32), 0.0
        for feature in features:
            kind = "pair" if feature[0] == "word" and is_chinese(feature[1]) else feature[0]  # half a word
            weight = _WEIGHTS[kind] * self._rarity.get(feature, self._rarest / 2)
            length += weight**2
            if feature in self._columns:
                vector[self._columns[feature]] = weight
        return vector / (math.sqrt(length) or 1)


def _small(text: str) -> str:
    return plain(text.replace(FILE, f" {_FILE_WORD} "))
