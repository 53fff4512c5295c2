"""Prints the built-in finder's score on labelled contracts.

python -m training.score_finder LABELLED_FOLDER
"""

import argparse
from pathlib import Path

import numpy as np

from pipelines.contracts.clauses.finder import ClauseType, find_passages
from pipelines.contracts.clauses.trained import built_in_weights
from pipelines.contracts.contract import Passage
from rules.pack import load_pack
from training.labelled import Labelled, read_labelled


def built_in_types() -> dict[str, ClauseType]:
    return load_pack("review-contracts").read("clauses.yaml", dict[str, ClauseType])


def counts_of(contract: Labelled, passages: list[Passage], clause_type: str) -> tuple[bool, bool, bool]:
    """Whether the type was found at a right place, was found at all, and is labelled. Only the first passage counts."""
    is_found = bool(passages) and passages[0].is_found
    is_right = is_found and bool(contract.accepts(clause_type, [passages[0][:2]])[0])
    return is_right, is_found, clause_type in contract.labels


def print_scores(contracts: list[Labelled], passages: list[dict[str, list[Passage]]], types: list[str]) -> None:
    pairs = list(zip(contracts, passages, strict=True))
    counts = np.array([[counts_of(contract, own[name], name) for name in types] for contract, own in pairs]).sum(axis=0)
    print(f"{'type':36} labelled precision recall    F1")
    for name, (right, found, labelled) in zip([*types, "all"], [*counts, counts.sum(axis=0)], strict=True):
        precision, recall, f1 = right / max(found, 1), right / max(labelled, 1), 2 * right / max(found + labelled, 1)
        print(f"{name:36} {labelled:8} {precision:9.3f} {recall:6.3f} {f1:5.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    contracts, types = read_labelled(parser.parse_args().folder), built_in_types()
    passages = [find_passages(contract.document, contract.sentences, types) for contract in contracts]
    print_scores(contracts, passages, built_in_weights().types.tolist())


if __name__ == "__main__":
    main()
