"""How near the words around a candidate are to a field's name, labels and description."""

import functools
import re
from collections.abc import Mapping

from rapidfuzz import fuzz

from pipelines.tasks.labelled import labels_of
from pipelines.tasks.schema import TaskField
from pipelines.tasks.text import Text, overlap
from pipelines.tasks.words import HAN
from pipelines.values.text import LETTER, Span, plain

NEAR = 0.25  # from here, the words are a sign of the field
_WORD = re.compile(f"{LETTER}+")
_ENDING = re.compile(r"(?<=..)(?:ings?|ments?|ally|al|ed|es|ly|s|e)$")
_SAME_WORD = 88
_HALVED_AT = 25  # characters away
_AFTER, _OTHER_CLAUSE, _PERIOD = 0.7, 0.2, 0.5  # what such a word counts for


class Nearness:
    def __init__(self, text: Text, fields: Mapping[str, TaskField]) -> None:
        self._text = text
        cues = {name: self._cues_of(name, field) for name, field in fields.items()}
        # A word that two fields share tells neither apart.
        self._cues = {
            name: own.difference(*(other for rival, other in cues.items() if rival != name))
            for name, own in cues.items()
        }
        self._hits: dict[tuple[str, Span], list[tuple[str, Span]]] = {}
        self._periods = {_stem(period) for period in text.words.periods}

    def score(self, name: str, span: Span, sentence: Span) -> float:
        clause, scores = self._text.clause_of(span, sentence), dict[str, float]()
        for cue, (start, end) in self.hits(name, sentence):
            if not overlap((start, end), span):
                distance = start - span[1] if start >= span[1] else span[0] - end
                score = _HALVED_AT / (_HALVED_AT + distance * (3 if HAN.match(cue) else 1))
                score *= _AFTER if start >= span[1] else 1
                score *= 1 if overlap((start, end), clause) else _OTHER_CLAUSE
                scores[cue] = max(scores.get(cue, 0), score * (_PERIOD if cue in self._periods else 1))
        return sum(scores.values())

    def hits(self, name: str, sentence: Span) -> list[tuple[str, Span]]:
        if (name, sentence) not in self._hits:
            self._hits[name, sentence] = self._find(name, sentence)
        return self._hits[name, sentence]

    def _find(self, name: str, sentence: Span) -> list[tuple[str, Span]]:
        folded, cues = self._text.folded, self._cues[name]
        found = [(cue, word.span()) for word in _WORD.finditer(folded, *sentence) if (cue := _cue(word[0], cues))]
        chinese = sorted(cue for cue in cues if HAN.match(cue))
        return found + [(self._text[span], span) for span in self._text.find(chinese, sentence)]

    def _cues_of(self, name: str, field: TaskField) -> frozenset[str]:
        said = plain(" ".join([*labels_of(name, field), field.description]))
        stems = {_stem(word) for word in _WORD.findall(said) if word not in self._text.words.common}
        pairs = {run[at : at + 2] for run in HAN.findall(said) for at in range(max(len(run) - 1, 1))}
        return frozenset(stems | pairs.difference(self._text.words.links))


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


@functools.lru_cache(maxsize=1 << 14)
def _cue(word: str, cues: frozenset[str]) -> str | None:
    stem = _stem(word)
    return stem if stem in cues else min((cue for cue in cues if fuzz.ratio(stem, cue) >= _SAME_WORD), default=None)
