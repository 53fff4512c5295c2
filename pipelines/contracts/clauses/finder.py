"""Finds the passages of each type of clause, with the trained finder and with the pack's wording."""

from collections.abc import Iterator

import numpy as np

from pipelines.contracts.clauses import trained
from pipelines.contracts.clauses.lines import Line, lines_of
from pipelines.contracts.clauses.quoting import DATED, quoted_part, with_neighbours
from pipelines.contracts.clauses.wording import FOUND, WHOLE_MATCH, Scores, Wording
from pipelines.contracts.contract import Passage, Sentence
from pipelines.documents.model import Document
from rules.pack import PackData

CLOSEST = 3
_LEAST_CLOSE = 0.01


class ClauseType(PackData):
    label: str
    headings: list[str] = []
    examples: list[str] = []
    unless: list[str] = []  # wording that keeps the headings and examples from finding a sentence


def find_passages(
    document: Document, sentences: list[Sentence], types: dict[str, ClauseType]
) -> dict[str, list[Passage]]:
    """For every type, best first: all that were found, and then the closest that were not."""
    wording = Wording(lines_of(document, sentences))
    return passages_from(document, sentences, wording, trained.chances_of(wording, trained.built_in_weights()), types)


def passages_from(
    document: Document,
    sentences: list[Sentence],
    wording: Wording,
    chances: dict[str, Scores],
    types: dict[str, ClauseType],
) -> dict[str, list[Passage]]:
    passages = {}
    for name, kind in types.items():
        scores, least = wording.scores(kind.headings, kind.examples, kind.unless), FOUND
        if name in chances:
            scores, least = _combined(chances[name], scores, wording), trained.FOUND
        spans = _best_spans(sentences, wording.lines, scores, least, may_join=name in chances and name != DATED)
        passages[name] = [
            Passage(*quoted_part(document.text, span, name), round(score, 3), is_found)
            for span, score, is_found in spans
        ]
    return passages


def _best_spans(
    sentences: list[Sentence], lines: list[Line], scores: Scores, least: float, may_join: bool
) -> Iterator[tuple[Sentence, float, bool]]:
    taken: set[int] = set()
    closest = 0
    for index in np.argsort(-scores, kind="stable").tolist():
        is_found = bool(scores[index] >= least)
        if scores[index] < _LEAST_CLOSE or closest == CLOSEST:
            return
        if index not in taken:
            joins = may_join and is_found and not lines[index].is_chinese
            first, last = with_neighbours(index, sentences, lines, scores, taken) if joins else (index, index)
            taken.update(range(first, last + 1))
            closest += not is_found
            yield Sentence(sentences[first].start, sentences[last].end), float(scores[index]), is_found


def _combined(chances: Scores, worded: Scores, wording: Wording) -> Scores:
    """Chinese is left to the wording. In English the wording only adds what the trained finder missed, after it."""
    is_match = worded >= WHOLE_MATCH
    english = np.where(is_match & (chances < trained.FOUND), np.float32(trained.FOUND), chances)
    chinese = np.where(worded >= FOUND, worded, worded * (trained.FOUND / FOUND))
    return np.where(wording.is_chinese, chinese, english)
