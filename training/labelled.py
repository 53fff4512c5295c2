"""Labelled contracts, and the measure that the finder is held to."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pipelines.contracts.clauses.lines import Line, lines_of
from pipelines.contracts.clauses.quoting import quoted_part
from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Sentence
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader

SHORTEST_QUOTE = 20
_SHINGLE = 6
_ALIKE = 0.25  # the share of the shorter contract's runs of words that makes two contracts near-duplicates


@dataclass
class Labelled:
    document: Document
    sentences: list[Sentence]
    lines: list[Line]
    labels: dict[str, list[tuple[int, int]]]  # in characters other than white space, which reading may change
    counted: NDArray[np.int32]  # how many of those come before each offset in the document

    def accepts(self, clause_type: str, spans: Iterable[tuple[int, int]]) -> NDArray[np.bool_]:
        """Which spans share over half of the shorter with a label, and aren't far longer than what they share."""
        starts, ends = self.counted[np.array(list(spans), int).reshape(-1, 2)].T
        sizes, accepted = ends - starts, np.zeros(len(starts), bool)
        for start, end in self.labels.get(clause_type, []):
            shared = np.minimum(ends, end) - np.maximum(starts, start)
            accepted |= (shared > np.minimum(sizes, end - start) / 2) & (shared >= np.minimum(sizes / 4, sizes - 400))
        return np.asarray(accepted & (sizes >= SHORTEST_QUOTE), bool)

    def targets(self, types: list[str]) -> NDArray[np.bool_]:
        """By sentence and type: whether quoting it would be right."""
        targets = np.zeros((len(self.sentences), len(types)), bool)
        for column, name in enumerate(types):
            if name in self.labels:
                spans = (quoted_part(self.document.text, sentence, name) for sentence in self.sentences)
                targets[:, column] = self.accepts(name, spans)
        return targets


def read_labelled(folder: Path) -> list[Labelled]:
    """The folder holds text files, and a cases.jsonl whose lines give a `file` and its `clauses`' offsets by type."""
    reader, contracts = Reader(), []
    for line in (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        data = (folder / case["file"]).read_bytes()
        document, counted = reader.read_contract(case["file"], data), _counted(data.decode())
        labels = {
            name: [(int(counted[start]), int(counted[end])) for start, end in spans]
            for name, spans in case["clauses"].items()
        }
        sentences = sentences_of(document)
        contracts.append(Labelled(document, sentences, lines_of(document, sentences), labels, _counted(document.text)))
    return contracts


def _counted(text: str) -> NDArray[np.int32]:
    sizes = {character: len("".join(unicodedata.normalize("NFKC", character).split())) for character in set(text)}
    return np.cumsum([0, *map(sizes.__getitem__, text)], dtype=np.int32)


def folds_of(contracts: list[Labelled], count: int) -> NDArray[np.intp]:
    """A fold for each contract. Near-duplicates share one, or they would flatter the score."""
    shingles = [_shingles(contract) for contract in contracts]
    groups = np.arange(len(contracts))
    for index, own in enumerate(shingles):
        for other, theirs in enumerate(shingles[:index]):
            if len(own & theirs) > _ALIKE * max(min(len(own), len(theirs)), 20):
                groups[groups == groups[index]] = groups[other]
    folds, sizes = np.zeros(len(contracts), np.intp), np.zeros(count)
    for group in sorted(set(groups), key=lambda group: (-(groups == group).sum(), group)):
        folds[groups == group] = smallest = sizes.argmin()
        sizes[smallest] += (groups == group).sum()
    return folds


def _shingles(contract: Labelled) -> set[str]:
    """The runs of words that begin with "shall": a sample that two copies of a text agree on."""
    return {
        " ".join(line.stems[start : start + _SHINGLE])
        for line in contract.lines
        for start, stem in enumerate(line.stems)
        if stem == "shall"
    }
