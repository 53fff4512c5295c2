"""Trains the clause finder, and prints its cross-validated score.

python -m training.train_finder LABELLED_FOLDER
"""

import argparse
import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from scipy import sparse

from pipelines.contracts.clauses import trained
from pipelines.contracts.clauses.features import CUE, Features, Hashes, features_of, hashed, positions_in
from pipelines.contracts.clauses.finder import passages_from
from pipelines.contracts.clauses.lines import lines_of
from pipelines.contracts.clauses.trained import Weights
from pipelines.contracts.clauses.wording import Scores, Wording
from pipelines.contracts.contract import Sentence
from pipelines.documents.model import Document
from training.fitting import Targets, fit_calibration, fit_linear, fit_network
from training.labelled import Labelled, folds_of, read_labelled
from training.score_finder import built_in_types, print_scores

FOLDS = 5
KEPT_FEATURES = 72_000
_LEAST_CONTRACTS_FOR_A_WORD = 6  # a rarer word is most likely a name
_LEAST_CONTRACTS_FOR_A_FEATURE = 3
_CUE_RARITY = 9.3  # a cue counts as much as the rarest of words
_NETWORK_SHARE = 0.35
_NETWORK_SPREAD = 6  # its log-odds spread about so much wider than the linear margins


class Example(NamedTuple):
    """A contract, ready to learn from."""

    features: Features
    readable: Targets
    targets: Targets  # for its readable sentences


def known_words_of(contracts: list[Labelled]) -> Hashes:
    counts = Counter(
        stem for contract in contracts for stem in {stem for line in contract.lines for stem in line.stems}
    )
    common = [hashed(stem) for stem, count in counts.items() if count >= _LEAST_CONTRACTS_FOR_A_WORD]
    return np.unique(np.array(common, np.uint32))


def example_of(contract: Labelled, known_words: Hashes, types: list[str]) -> Example:
    readable = trained.is_readable(contract.lines)
    features = features_of(Wording(contract.lines), known_words, trained.cues())
    return Example(features, readable, contract.targets(types)[readable])


def written_example(known_words: Hashes, types: list[str]) -> Example:
    """Our own sentences, shuffled into one contract so that their place in it means nothing."""
    written = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))
    pairs = [(words, names.split()) for names, wordings in written.items() for words in wordings]
    random.Random(0).shuffle(pairs)
    lines = [lines_of(Document(text=words, rows=[]), [Sentence(0, len(words))])[0] for words, _ in pairs]
    targets = np.array([[name in names for name in types] for _, names in pairs])
    return Example(features_of(Wording(lines), known_words, trained.cues()), np.ones(len(lines), bool), targets)


def fit(examples: list[Example], known_words: Hashes, types: list[str]) -> Weights:
    """All but the calibration."""
    examples = [*examples, written_example(known_words, types)]
    hashes, counts = np.unique(np.concatenate([np.unique(own.features.hashes) for own in examples]), return_counts=True)
    is_common = counts >= _LEAST_CONTRACTS_FOR_A_FEATURE
    hashes, counts = hashes[is_common], counts[is_common]
    inputs = sparse.vstack([_matrix(example, hashes) for example in examples], format="csr")
    targets = np.vstack([example.targets for example in examples])
    rarity = np.log(len(targets) / (np.bincount(inputs.indices, minlength=len(hashes)) + 10))
    scales = trained.FAMILY_WEIGHTS[hashes & 7] * np.where(hashes & 7 == CUE, _CUE_RARITY, rarity)
    scales /= np.sqrt((inputs[targets.any(axis=1)].power(2) @ scales**2).mean())
    inputs = (inputs @ sparse.diags(scales)).astype(np.float32)
    label_counts = np.vstack([np.broadcast_to(own.targets.sum(axis=0), own.targets.shape) for own in examples])
    linear, offsets = fit_linear(inputs, targets, label_counts)
    worth = np.linalg.norm(linear, axis=1) * scales * np.sqrt(counts)
    kept = np.sort(np.argsort(-worth)[:KEPT_FEATURES])
    network = fit_network(inputs[:, kept], targets)
    linear_share, network_share = 1 - _NETWORK_SHARE, _NETWORK_SHARE / _NETWORK_SPREAD
    offsets = offsets * linear_share + network.output_offsets * network_share
    return Weights(
        np.array(types),
        known_words,
        hashes[kept],
        *_in_bytes(np.hstack([linear[kept] * linear_share, network.table]) * scales[kept, None]),
        np.concatenate([offsets, network.offsets]),
        network.output * network_share,
        np.zeros(0, np.float32),
    )


def _matrix(example: Example, hashes: Hashes) -> sparse.csr_matrix:
    positions, is_known = positions_in(hashes, example.features.hashes)
    rows, count = example.features.rows[is_known], len(example.readable)
    values = trained.length_factors(example.features, count)[rows]
    return sparse.csr_matrix((values, (rows, positions[is_known])), shape=(count, len(hashes)))[example.readable]


def _in_bytes(table: Scores) -> tuple[np.ndarray, Scores, Scores]:
    """A byte for each weight, with the scales of its row and column."""
    column_scales = table.std(axis=0) + 1e-9
    row_scales = np.abs(table / column_scales).max(axis=1) / 127 + 1e-12
    rounded = np.rint(table / column_scales / row_scales[:, None]).astype(np.int8)
    return rounded, row_scales.astype(np.float32), column_scales.astype(np.float32)


def unseen_margins(examples: list[Example], folds: np.ndarray, known_words: Hashes, types: list[str]) -> list[Scores]:
    """Each contract's margins, from a model that was trained without its fold."""
    margins = {}
    for fold in np.unique(folds):
        weights = fit([examples[index] for index in np.flatnonzero(folds != fold)], known_words, types)
        for index in np.flatnonzero(folds == fold):
            features, readable, _ = examples[index]
            margins[int(index)] = trained.margins_of(features, len(readable), weights)[readable]
    return [margins[index] for index in range(len(examples))]


def print_cross_validation(
    contracts: list[Labelled], examples: list[Example], margins: list[Scores], folds: np.ndarray, types: list[str]
) -> None:
    calibrations = {}
    for fold in np.unique(folds):
        others = np.flatnonzero(folds != fold)
        calibrations[fold] = fit_calibration([margins[i] for i in others], [examples[i].targets for i in others])
    pack, passages = {name: kind for name, kind in built_in_types().items() if name in types}, []
    for contract, example, own, fold in zip(contracts, examples, margins, folds, strict=True):
        chances = np.zeros((len(example.readable), len(types)), np.float32)
        chances[example.readable] = trained.calibrated(own, calibrations[fold])
        by_type = dict(zip(types, chances.T, strict=True))
        passages.append(passages_from(contract.document, contract.sentences, Wording(contract.lines), by_type, pack))
    print_scores(contracts, passages, types)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, default=trained.FOLDER / "finder.npz")
    options = parser.parse_args()
    contracts = [contract for contract in read_labelled(options.folder) if trained.is_readable(contract.lines).any()]
    types = sorted({name for contract in contracts for name in contract.labels})
    known_words, folds = known_words_of(contracts), folds_of(contracts, FOLDS)
    examples = [example_of(contract, known_words, types) for contract in contracts]
    margins = unseen_margins(examples, folds, known_words, types)
    calibration = fit_calibration(margins, [example.targets for example in examples])
    np.savez(options.out, **fit(examples, known_words, types)._replace(calibration=calibration)._asdict())
    print_cross_validation(contracts, examples, margins, folds, types)


if __name__ == "__main__":
    main()
