"""Fits the finder's three parts: the linear model, the network and the calibration."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from pipelines.contracts.clauses.trained import signals_of
from pipelines.contracts.clauses.wording import Scores

Targets = NDArray[np.bool_]
HIDDEN = 64
_HARD_NEGATIVES = 1800
_EPOCHS = 8
_BATCH = 128
_HOPELESS = -0.85  # a margin below this is left out of the calibration, unless it is its contract's best


class Network(NamedTuple):
    table: Scores
    offsets: Scores
    output: Scores
    output_offsets: Scores


def fit_linear(inputs: sparse.csr_matrix, targets: Targets, label_counts: Scores) -> tuple[Scores, Scores]:
    """A support vector machine for each type, on its positives, the negatives most like them and a few others."""
    random = np.random.default_rng(0)
    centres = inputs.T @ targets.astype(np.float32) / targets.sum(axis=0).clip(1) - np.asarray(inputs.mean(axis=0)).T
    likeness = inputs @ centres
    table, offsets = np.zeros(centres.shape, np.float32), np.full(targets.shape[1], -1, np.float32)
    for column in np.flatnonzero(targets.any(axis=0)):
        is_right = targets[:, column]
        taken = is_right | (random.random(len(is_right)) < 0.025)
        taken[np.argsort(-likeness[:, column])[:_HARD_NEGATIVES]] = True
        # A contract with twenty labels of a type must not outweigh twenty contracts with one.
        importance = np.where(is_right, 3 * label_counts[:, column].clip(1) ** -0.4, 1)
        machine = LinearSVC(C=0.35, dual=True, tol=0.1, random_state=0)
        machine.fit(inputs[taken], is_right[taken], importance[taken])
        table[:, column], offsets[column] = machine.coef_[0], machine.intercept_[0]
    return table, offsets


def fit_network(inputs: sparse.csr_matrix, targets: Targets) -> Network:
    """One hidden layer that all types share, so that rare types borrow from common ones."""
    random = np.random.default_rng(0)
    network = Network(
        random.standard_normal((inputs.shape[1], HIDDEN), np.float32) * 0.01,
        np.full(HIDDEN, 0.1, np.float32),
        random.standard_normal((HIDDEN, targets.shape[1]), np.float32) * 0.2,
        np.full(targets.shape[1], -5, np.float32),
    )
    row_squares = np.full(inputs.shape[1], 0.01, np.float32)
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in network[1:]]
    step = 0
    for epoch in range(_EPOCHS):
        order = random.permutation(np.flatnonzero(targets.any(axis=1) | (random.random(len(targets)) < 0.3)))
        pace = min(1, 2 * (1 - epoch / _EPOCHS))
        for start in range(0, len(order), _BATCH):
            batch, step = order[start : start + _BATCH], step + 1
            rows, (of_rows, *others) = _gradients(network, inputs[batch], targets[batch], random)
            row_squares[rows] += (of_rows**2).mean(axis=1)  # Adagrad for the sparse table, and Adam for the rest
            network.table[rows] -= of_rows * (0.15 * pace / np.sqrt(row_squares[rows]))[:, None]
            for part, gradient, (mean, square) in zip(network[1:], others, moments, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                part -= 0.005 * pace * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-6)
    return network


def _gradients(
    network: Network, inputs: sparse.csr_matrix, targets: Targets, random: np.random.Generator
) -> tuple[NDArray[np.intp], list[Scores]]:
    """The table's rows that this batch touches, and the gradient of those and of the network's other parts."""
    inputs.data *= _dropout(random, inputs.data.shape, 0.4)
    inputs.eliminate_zeros()
    rows, columns = np.unique(inputs.indices, return_inverse=True)
    inputs = sparse.csr_matrix((inputs.data, columns, inputs.indptr), shape=(len(targets), len(rows)))
    hidden = inputs @ network.table[rows] + network.offsets
    gates = (hidden > 0) * _dropout(random, hidden.shape, 0.2)
    hidden *= gates
    chances = 1 / (1 + np.exp(-(hidden @ network.output + network.output_offsets).clip(-30, 30)))
    errors = np.where(targets, 3 * (chances - 1), chances)
    hidden_errors = errors @ network.output.T * gates
    return rows, [inputs.T @ hidden_errors, hidden_errors.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)]


def _dropout(random: np.random.Generator, shape: tuple[int, ...], share: float) -> Scores:
    return ((random.random(shape, np.float32) > share) / np.float32(1 - share)).astype(np.float32)


def fit_calibration(margins: list[Scores], targets: list[Targets]) -> Scores:
    """From margins on contracts that the model had not seen. Each type's weights are shrunk towards common ones."""
    hopeful = [(own > _HOPELESS) | (own == own.max(axis=0)) for own in margins]
    signals = np.vstack([signals_of(own)[taken] for own, taken in zip(margins, hopeful, strict=True)])
    is_right = np.concatenate([own[taken] for own, taken in zip(targets, hopeful, strict=True)])
    columns, count = np.concatenate([np.nonzero(taken)[1] for taken in hopeful]), targets[0].shape[1]
    common, own_share = 5, 0.3  # a larger input is penalised less
    by_type = [sparse.csr_matrix(signals * (columns == column)[:, None] * own_share) for column in range(count)]
    fitted = LogisticRegression(solver="liblinear", fit_intercept=False, random_state=0)
    weights = fitted.fit(sparse.hstack([signals * common, *by_type]), is_right).coef_.reshape(count + 1, -1)
    return np.asarray(weights[0] * common + weights[1:] * own_share, np.float32)
