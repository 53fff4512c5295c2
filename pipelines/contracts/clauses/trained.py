"""Runs the trained finder: a linear model and a small network over one set of features, and then a calibration."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from numpy.typing import NDArray

from pipelines.contracts.clauses.features import Features, Hashes, features_of, positions_in
from pipelines.contracts.clauses.lines import Line
from pipelines.contracts.clauses.wording import Scores, Wording

FOLDER = Path(__file__).parent / "weights"
FOUND = 0.4  # the F1 score is best where the chance of being right is about half of it
SHORTEST = 20  # characters in a sentence that can be a clause, white space aside
FAMILY_WEIGHTS = np.array([1.2, 0.65, 0.3, 0.45, 1.2, 1.2, 1.2], np.float32)  # in the order of features.py
_LENGTH_POWER = 0.27  # less than a unit vector's 0.5, since a clause is often a few words of a long sentence
_NO_SIGN = -0.8  # a margin below this says nothing about a neighbouring sentence


class Weights(NamedTuple):
    types: NDArray[np.str_]
    known_words: Hashes
    features: Hashes  # sorted
    table: NDArray[np.int8]  # a row for each feature: a column for each type, and then one for each hidden unit
    row_scales: Scores
    column_scales: Scores
    offsets: Scores  # for each column
    output: Scores  # from the hidden units to the types
    calibration: Scores  # for each type, a weight for each of its signals


@functools.cache
def built_in_weights() -> Weights:
    with np.load(FOLDER / "finder.npz", allow_pickle=False) as arrays:
        return Weights(**arrays)


@functools.cache
def cues() -> list[str]:
    by_type = yaml.load((FOLDER / "cues.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    return [cue for wordings in by_type.values() for cue in wordings]


def chances_of(wording: Wording, weights: Weights) -> dict[str, Scores]:
    """For each type and sentence, the chance that CUAD's lawyers would have marked it."""
    lines = wording.lines
    chances = np.zeros((len(lines), len(weights.types)), np.float32)
    if (readable := is_readable(lines)).any():
        features = features_of(wording, weights.known_words, cues())
        chances[readable] = calibrated(margins_of(features, len(lines), weights)[readable], weights.calibration)
    return dict(zip(weights.types.tolist(), chances.T, strict=True))


def is_readable(lines: list[Line]) -> NDArray[np.bool_]:
    return np.array(
        [not (line.is_heading or line.is_chinese) and len("".join(line.words.split())) >= SHORTEST for line in lines],
        bool,
    )


def length_factors(features: Features, count: int) -> Scores:
    squares = np.bincount(features.rows, FAMILY_WEIGHTS[features.hashes & 7] ** 2, count)
    factors: Scores = ((squares + 1) ** -_LENGTH_POWER).astype(np.float32)
    return factors


def margins_of(features: Features, count: int, weights: Weights) -> Scores:
    positions, is_known = positions_in(weights.features, features.hashes)
    positions, bounds = positions[is_known], np.searchsorted(features.rows[is_known], np.arange(count + 1))
    sums = np.zeros((count, weights.table.shape[1]), np.float32)
    for row in range(count):
        own = positions[bounds[row] : bounds[row + 1]]
        sums[row] = weights.row_scales[own] @ weights.table[own]
    sums *= length_factors(features, count)[:, None] * weights.column_scales
    linear, hidden = np.split(sums + weights.offsets, [len(weights.types)], axis=1)
    margins: Scores = linear + np.maximum(hidden, 0) @ weights.output
    return margins


def signals_of(margins: Scores) -> Scores:
    """By sentence and type: its margin, and how it stands among the contract's other sentences."""
    signs = np.pad(np.maximum(margins - _NO_SIGN, 0), ((2, 2), (0, 0)))
    signals = (
        np.ones_like(margins),
        margins,
        np.maximum(margins + 0.4, 0),
        np.maximum(margins - 0.2, 0),
        margins - margins.max(axis=0),
        signs[1:-3],
        signs[3:-1],
        np.maximum(signs[:-4], signs[4:]),
    )
    return np.stack(signals, axis=-1).astype(np.float32)


def calibrated(margins: Scores, calibration: Scores) -> Scores:
    odds = (signals_of(margins) * calibration).sum(axis=-1)
    chances: Scores = 1 / (1 + np.exp(-odds.clip(-30, 30)))
    return chances
