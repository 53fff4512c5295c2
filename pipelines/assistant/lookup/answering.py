"""Tries the ways to an answer in turn: a known term or field, a type of clause, and then any passage."""

from collections.abc import Callable
from datetime import date

from pipelines.assistant.lookup.contracts import as_passage, from_term, is_about, numbered_clause, party
from pipelines.assistant.lookup.papers import from_paper
from pipelines.assistant.lookup.passages import Hit, Passages, short_answer
from pipelines.assistant.lookup.question import Asked, Found, Unsure
from pipelines.assistant.shelf import OpenFile
from pipelines.contracts.terms.deadline import derived_terms
from pipelines.contracts.terms.model import Terms
from pipelines.extraction.asker import Asker
from pipelines.values.text import Span

Result = tuple[str | None, Found | Unsure]  # with the topic that gave it


def answer(asked: Asked, file: OpenFile, corrected: Terms, asker: Callable[[], Asker | None], today: date) -> Result:
    passages = Passages(file.document)
    known = (
        _of_contract(asked, file, corrected, passages, today) if file.is_contract else _of_papers(asked, file, passages)
    )
    if known:
        return known
    hits = passages.rank(asked.subjects())
    name, clause = _clause(asked, file, passages) if file.is_contract else (None, [])
    if clause and name:
        topic = asked.topics[name]
        if asked.want is None and not topic.term and not asked.subjects(topic):
            return name, as_passage("", file.contract.quote(*clause[0]))
        hits = [hit for hit in hits if hit.share == 1] or [Hit(span, 0.9) for span in passages.sentences(clause)]
    found = short_answer(asked, asked.small, file.document, hits, asker) if hits else None
    return name, found or Unsure("", passages.quotes([*passages.sentences(clause), *(hit.span for hit in hits)]))


def _of_contract(asked: Asked, file: OpenFile, corrected: Terms, passages: Passages, today: date) -> Result | None:
    if found := numbered_clause(asked, file.contract) or party(asked, file.contract):
        return None, found
    terms = file.terms | corrected
    terms = terms | derived_terms(terms, today) | corrected
    for name, topic in asked.topics.items():
        if read := from_term(asked, topic, terms, passages):
            return name, read
        if topic.term and topic.term != "parties" and asked.answers(topic):
            break  # the later topics are wider, and would answer another question
    return None


def _of_papers(asked: Asked, file: OpenFile, passages: Passages) -> Result | None:
    if file.papers[1:]:
        why = f"The file holds {len(file.papers)} documents, and I cannot tell which you mean."
        return None, Unsure(why, passages.quotes([hit.span for hit in passages.rank(asked.subjects())]))
    for name, topic in asked.topics.items():
        if topic.is_of_papers and (read := from_paper(asked, topic, file.papers[0], passages)):
            return name, read
        if topic.field and asked.answers(topic) and name != "due_date":
            break
    return None


def _clause(asked: Asked, file: OpenFile, passages: Passages) -> tuple[str | None, list[Span]]:
    for name, topic in asked.topics.items():
        spans = [(item.start, item.end) for item in file.contract.found(topic.clause or "")]
        if spans and is_about(asked, topic, spans, passages):
            return name, spans
    return None, []
