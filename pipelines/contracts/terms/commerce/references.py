"""Follows a clause's number to its heading, and a defined term to its definition."""

import re

from pipelines.contracts.terms.commerce.statements import Wording
from pipelines.values.text import Span, one_line

_NUMBER = r"\d{1,2}(?:\.\d{1,2}){0,3}"
_REFERENCE = (
    rf"\b(?:sections?|clauses?|articles?|paragraphs?) {_NUMBER}(?:(?: ?\([^()]{{1,60}}\))*(?:,| and| or|, and|, or"
    rf"| to| through) {_NUMBER})*|第{_NUMBER}条"
)
_DEFINED = (
    r"(?:[A-Z][A-Za-z-]+ ){1,3}(?:Cap|Amount|Limit|Claims?|Liabilit(?:y|ies)|Matters|Obligations|Losses)\b|\bCap\b"
)
_MOST_HEADING = 70


def clauses_named(words: str) -> list[str]:
    found = (re.sub(r"\([^()]*\)", "", match[0]) for match in re.finditer(_REFERENCE, words))
    return [number for text in found for number in re.findall(_NUMBER, text)]


def openings(wording: Wording, number: str) -> list[Span]:
    """The first sentence of this clause, which is its heading if it has one, and then those of the clauses above it."""
    found: list[Span] = []
    while number:
        block = next((item for item in wording.contract.document.blocks if item.clause == number), None)
        sentences = wording.contract.sentences_in(block.start, block.end) if block else []
        if sentences and (not found or sentences[0].end - sentences[0].start <= _MOST_HEADING):
            found.append((sentences[0].start, sentences[0].end))
        number = number.rpartition(".")[0]
    return found


def definition_in(wording: Wording, span: Span, whole: bool = False) -> Span | None:
    """What follows "means" for a term that these words use, or that is the `whole` of them."""
    words = one_line(wording.contract.document.text[span[0] : span[1]])
    for used in re.finditer(_DEFINED, words):
        name = used[0].lower().removeprefix("the ")
        if whole and wording.words(span).removeprefix("the ") != name:
            continue
        found = re.search(rf'"{re.escape(name)}" (?:means|shall mean|is|are):? ', wording.small)
        if found and (sentences := wording.contract.sentences_in(found.end(), found.end() + 1)):
            return found.end(), sentences[0].end - wording.small.endswith(".", 0, sentences[0].end)
    return None
