"""Finds the passages of each type of clause, with the trained finder and with the pack's wording."""

import numpy as np

from pipelines.contracts.clauses import trained
from pipelines.contracts.clauses.lines import lines_of
from pipelines.contracts.clauses.quoting import quoted_part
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
        best = np.argsort(-scores, kind="stable")[: int((scores >= least).sum()) + CLOSEST]
        passages[name] = [
            Passage(*quoted_part(document.text, sentences[index], name), round(score, 3), bool(scores[index] >= least))
            for index, score in zip(best.tolist(), scores[best].tolist(), strict=True)
            if score >= _LEAST_CLOSE
        ]
    return passages


def _combined(chances: Scores, worded: Scores, wording: Wording) -> Scores:
    """Chinese is left to the wording. In English the wording only adds what the trained finder missed, after it."""
    is_match = worded >= WHOLE_MATCH
    english = np.where(is_match & (chances < trained.FOUND), np.float32(trained.FOUND), chances)
    chinese = np.where(worded >= FOUND, worded, worded * (trained.FOUND / FOUND))
    return np.where(wording.is_chinese, chinese, english)
