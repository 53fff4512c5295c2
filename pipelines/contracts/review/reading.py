"""The extract step of a review, as far as it needs no model."""

import re
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Trace
from pipelines.contracts.clauses.finder import ClauseType, find_passages
from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Contract, Party, Passage
from pipelines.contracts.review.result import Clause
from pipelines.contracts.terms.commercial import read_commercial
from pipelines.contracts.terms.model import CATALOGUE, Terms
from pipelines.contracts.terms.particulars import read_particulars
from pipelines.contracts.terms.parties import find_parties
from pipelines.contracts.terms.wording import shown
from pipelines.documents.model import Document
from pipelines.values.text import counted, is_chinese, shorten

Marked = tuple[str, int, int]  # a type of clause, and where a person found it

_ENGLISH = frozenset(
    {"the", "of", "and", "to", "or", "shall", "this", "any", "by", "for", "with", "that", "is", "not", "may"}
)
_SAMPLE, _LEAST_SHARE, _FEWEST_WORDS = 20_000, 0.05, 20
_OTHER_LANGUAGE = (
    "Clauses are found in English and Chinese only, and this seems to be another language. Read it yourself."
)


class Amendments(BaseModel):
    """What people told us about a contract. It outranks anything that was read."""

    passages: list[Marked] = []
    terms: Terms = {}

    @classmethod
    def of(cls, record: RunRecord) -> "Amendments":
        """Those that a review had. They lie in its text's offsets, so they hold for that file alone."""
        return cls.model_validate(record.step("extract").output["amendments"])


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


def language_doubt(document: Document) -> list[str]:
    """In another language nothing is found, which must not read as "it is not there"."""
    words = re.findall(r"[^\W\d_]+", document.text[:_SAMPLE].lower())
    known = sum(word in _ENGLISH or is_chinese(word) for word in words)
    return [_OTHER_LANGUAGE] if known < _LEAST_SHARE * len(words) and len(words) > _FEWEST_WORDS else []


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


def extracted_from(contract: Contract, amendments: Amendments) -> Extracted:
    return Extracted(
        parties=contract.parties, terms=read_terms(contract), clauses=clauses_of(contract), amendments=amendments
    )


def describe(contract: Contract, terms: Terms, types: Mapping[str, ClauseType], trace: Trace) -> None:
    """Writes what was found into the trace."""
    document = contract.document
    unread = (
        f"{counted(len(document.unread), 'part')} could not be read" if document.unread else "nothing was left unread"
    )
    trace.say(f"{document.name}: {counted(len(contract.sentences), 'sentence')}; {unread}")
    trace.say(
        "Parties: " + ("; ".join(f"{party.name} (“{party.called}”)" for party in contract.parties) or "none found")
    )
    for name, kind in types.items():
        if places := [_place(contract, passage) for passage in contract.found(name)[:3]]:
            trace.say(f"{kind.label}: {', '.join(places)}")
    for name, about in CATALOGUE.items():
        if (term := terms.get(name)) and term.evidence:
            read = f"“{shorten(term.evidence.quote, 80)}” → {shown(term, about.kind)}"
            trace.say(f"{about.label}: {read}. {term.doubt or ''}".strip())


def _place(contract: Contract, passage: Passage) -> str:
    place = contract.quote(passage.start, passage.end)
    return f"{place.clause or f'“{shorten(place.quote, 30)}”'} ({passage.score:.2f})"
