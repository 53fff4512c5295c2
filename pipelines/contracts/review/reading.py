"""The extract step of a review, as far as it needs no model."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from pipelines.contracts.clauses.finder import ClauseType, find_passages
from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Contract, Party, Passage
from pipelines.contracts.review.result import Clause
from pipelines.contracts.terms.commercial import read_commercial
from pipelines.contracts.terms.model import CATALOGUE, Terms
from pipelines.contracts.terms.particulars import read_particulars
from pipelines.contracts.terms.parties import find_parties
from pipelines.documents.model import Document

Marked = tuple[str, int, int]  # a type of clause, and where a person found it


class Amendments(BaseModel):
    """What people told us about a contract. It outranks anything that was read."""

    passages: list[Marked] = []
    terms: Terms = {}


class Extracted(BaseModel):
    parties: list[Party]
    terms: Terms
    clauses: list[Clause]
    amendments: Amendments


def read_contract(document: Document, types: Mapping[str, ClauseType], marked: Sequence[Marked] = ()) -> Contract:
    contract = Contract(document, sentences_of(document))
    contract.passages = find_passages(document, contract.sentences, dict(types))
    for name, start, end in marked:
        others = [item for item in contract.passages.get(name, []) if item.end <= start or end <= item.start]
        contract.passages[name] = [Passage(start, end, 1, is_found=True, is_marked=True), *others]
    contract.parties = find_parties(contract)
    return contract


def read_terms(contract: Contract) -> Terms:
    return {**dict.fromkeys(CATALOGUE), **read_particulars(contract), **read_commercial(contract)}


def clauses_of(contract: Contract) -> list[Clause]:
    """Best first. Within a type, the finder's order stands."""
    clauses = []
    for name in contract.passages:
        score = 1.0
        for passage in contract.found(name):
            score, evidence = min(score, round(passage.score, 3)), contract.quote(passage.start, passage.end)
            clauses.append(Clause(type=name, score=score, evidence=evidence, is_marked=passage.is_marked))
    return sorted(clauses, key=lambda clause: -clause.score)
