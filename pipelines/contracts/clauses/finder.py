"""Finds the passages of each type of clause."""

import numpy as np

from pipelines.contracts.clauses.lines import lines_of
from pipelines.contracts.clauses.wording import FOUND, Scores, Wording
from pipelines.contracts.contract import Passage, Sentence
from pipelines.documents.model import Document
from rules.pack import PackData

CLOSEST = 3
_LEAST_CLOSE = 0.02


class ClauseType(PackData):
    label: str
    headings: list[str] = []
    examples: list[str] = []
    unless: list[str] = []  # wording that rules a sentence out


def find_passages(
    document: Document, sentences: list[Sentence], types: dict[str, ClauseType]
) -> dict[str, list[Passage]]:
    """For every type, best first: all that were found, and then the closest that were not."""
    wording = Wording(lines_of(document, sentences))
    return {
        name: _passages(sentences, wording.scores(kind.headings, kind.examples, kind.unless))
        for name, kind in types.items()
    }


def _passages(sentences: list[Sentence], scores: Scores) -> list[Passage]:
    best = np.argsort(-scores, kind="stable")[: int((scores >= FOUND).sum()) + CLOSEST]
    return [
        Passage(*sentences[index], round(float(scores[index]), 3), bool(scores[index] >= FOUND))
        for index in best
        if scores[index] >= _LEAST_CLOSE
    ]
