"""Any other question: find the nearest passages, then a short answer inside the best of them."""

import itertools
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pipelines.assistant.lookup.question import LONGEST_ANSWER, Asked, Found, Subject, units
from pipelines.assistant.pack import PASSAGE, Want
from pipelines.chain.evidence import Evidence, Value, quote
from pipelines.contracts.clauses.sentences import is_heading, sentences_of
from pipelines.contracts.terms.commerce.sums import find_percentages, find_sums
from pipelines.contracts.terms.days import find_days
from pipelines.contracts.terms.durations import find_durations
from pipelines.contracts.terms.excerpts import speaks_to_a_machine
from pipelines.documents.model import Document
from pipelines.extraction.asker import Asker
from pipelines.values.text import Span, key, one_line, shorten, trim

NEAREST = 3
PARTLY = "The passage holds only some of the words that you asked about."
_ALL, _MOST = 0.99, 0.6  # the share of the question's words that a passage must hold, for a pattern and for the model
_LONGEST_FOR_MODEL = 500
_LEAST_PROBABILITY = 0.5
_NEXT_DUTY = re.compile(r"[;；]|\b(?:and|but) |，(?:并|且|但)")
_VALUE_WORDS = {"fee": "amount", "price": "amount", "cost": "amount", "penalty": "amount"}


@dataclass(frozen=True)
class Hit:
    span: Span
    share: float


class Passages:
    def __init__(self, document: Document) -> None:
        self.document, text = document, document.text
        spans = [(item.start, item.end) for item in sentences_of(document)] if document.blocks else []
        spans = spans or [(row.cells[0].start, row.cells[-1].end) for row in document.rows]
        self._units: dict[Span, set[str]] = {}
        heading: list[str] = []
        under = ""
        for start, end in spans:
            clause = quote(document, 0, start, end).clause or ""
            if document.blocks and is_heading(text[start:end]):
                heading, under = units(text[start:end]), clause
            else:  # a heading speaks for the sentences of its clause
                self._units[start, end] = {*units(text[start:end]), *(heading if clause.startswith(under) else ())}

    def holds(self, subject: Subject, within: Sequence[Span] | None = None) -> bool:
        return any(
            subject & found
            for (start, end), found in self._units.items()
            if within is None or any(start < last and first < end for first, last in within)
        )

    def rank(self, subjects: Sequence[Subject]) -> list[Hit]:
        """Best first. A rare word counts for more, and one that the document lacks for most."""
        counts = [sum(bool(subject & found) for found in self._units.values()) for subject in subjects]
        weights = [math.log(1 + (len(self._units) + 1) / (count + 1)) for count in counts]
        hits = [
            Hit(span, sum(w for subject, w in zip(subjects, weights, strict=True) if subject & found) / sum(weights))
            for span, found in (self._units.items() if subjects else ())
        ]
        return sorted((hit for hit in hits if hit.share), key=lambda hit: -hit.share)

    def quotes(self, spans: Sequence[Span]) -> list[Evidence]:
        return [quote(self.document, 0, *span) for span in list(dict.fromkeys(spans))[:NEAREST]]

    def sentences(self, within: Sequence[Span]) -> list[Span]:
        return [(start, end) for first, last in within for start, end in self._units if start < last and first < end]


def typed(document: Document, span: Span, want: Want | None) -> list[Span] | None:
    """Where the passage gives that sort of value. None if no pattern knows the sort."""
    text, (start, end) = document.text, span
    words = text[start:end]
    if want == "duration":
        return [(item.start, item.end) for item in find_durations(text, start, end)]
    if want == "time":
        days = [(item.start, item.end) for item in find_days(text, start, end)]
        return days + (typed(document, span, "duration") or [])
    if want in ("percent", "amount"):
        rates = find_percentages(words.lower()) if len(words.lower()) == len(words) else []
        return [
            (start + item.start, start + item.end) for item in (*rates, *(find_sums(words) if want == "amount" else ()))
        ]
    return None


def short_answer(
    asked: Asked, question: str, document: Document, hits: Sequence[Hit], asker: Callable[[], Asker | None]
) -> Found | None:
    """Only where one passage is clearly the best, or the only one of the best with that sort of value."""
    best = [hit for hit in hits if hit.share >= max(hits[0].share - 0.01, _MOST)]
    want = asked.want or ("amount" if _VALUE_WORDS.keys() & {*re.findall(r"[a-z]+?(?=s?\b)", asked.small)} else None)
    options = {hit: typed(document, hit.span, want) for hit in best}
    best = [hit for hit in best if options[hit] != []]
    if len(best) != 1 or speaks_to_a_machine(words := document.text[slice(*best[0].span)]):
        return None
    spans, start = options[best[0]], best[0].span[0]
    if spans and not spans[1:] and best[0].share >= _ALL:
        is_apart = _stands_apart(asked, words, spans[0][0] - start)
        return None if is_apart else _found(document, spans[0], "pattern", None)
    if (
        asked.is_yes_or_no
        or len(words) > _LONGEST_FOR_MODEL
        or not (model := asker())
        or not model.is_worth_asking(PASSAGE)
    ):
        return None
    answer = model.ask(PASSAGE, {"passage": words, "question": question})
    said = (answer.values["answer"] or "").strip() if answer else ""
    if not answer or not said or answer.probability < _LEAST_PROBABILITY or len(said) > LONGEST_ANSWER:
        return None
    at = start + words.find(said)
    span = trim(document.text, at, at + len(said), ".,;。，")
    if spans is not None:  # it must have picked exactly one value of the sort
        picked = [item for item in spans if item[0] < span[1] and span[0] < item[1]]
        if len(picked) != 1:
            return None
        span = picked[0]
    elif key(said) in key(question):
        return None
    partly = PARTLY if best[0].share < _ALL else None
    return _found(document, span, "model", answer.doubt or partly)


def _stands_apart(asked: Asked, sentence: str, at: int) -> bool:
    """ "Keep records for six years, and allow audits on notice" gives no period of notice."""
    edges = [0, *(match.start() for match in _NEXT_DUTY.finditer(sentence)), len(sentence)]
    start, end = next((start, end) for start, end in itertools.pairwise(edges) if at < end)
    own, others = {*units(sentence[start:end])}, {*units(f"{sentence[:start]} {sentence[end:]}")}
    subjects = asked.subjects()
    return not any(subject & own for subject in subjects) and any(subject & others for subject in subjects)


def _found(document: Document, span: Span, read_by: str, doubt: str | None) -> Found:
    evidence = quote(document, 0, *span)
    words = shorten(one_line(evidence.quote), LONGEST_ANSWER)
    return Found(
        "", words, Value.model_validate({"value": words, "read_by": read_by, "evidence": evidence, "doubt": doubt})
    )
