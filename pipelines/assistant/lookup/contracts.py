"""Answers from a contract's terms and clauses, as a review reads them."""

import re

from pipelines.assistant.lookup.passages import PARTLY, Passages
from pipelines.assistant.lookup.question import LONGEST_ANSWER, Asked, Found, Unsure
from pipelines.assistant.pack import Topic
from pipelines.chain.evidence import Evidence, Value
from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.terms.model import CATALOGUE, Term, Terms
from pipelines.contracts.terms.wording import shown
from pipelines.values.text import Span, one_line, plain, shorten

_CLAUSE = re.compile(r"\b(?:clause|section|article|paragraph) (\d+(?:\.\d+)*(?:\([a-z]+\))*)|第(\d+(?:\.\d+)*)条")


def numbered_clause(asked: Asked, contract: Contract) -> Found | None:
    """As in "what does clause 7 say?"."""
    named = _CLAUSE.search(asked.small)
    if not named or len(asked.subjects()) > 1:
        return None
    number = named[1] or named[2]
    blocks = [item for item in contract.document.blocks if re.match(rf"{re.escape(number)}(?!\d)", item.clause)]
    return as_passage(f"Clause {number}", contract.quote(blocks[0].start, blocks[-1].end)) if blocks else None


def party(asked: Asked, contract: Contract) -> Found | None:
    """As in "who are the parties?" and "who is the Supplier?"."""
    parties = [item for item in contract.parties if item.evidence]
    role = re.fullmatch(
        r"\W*(?:and )?(?:who(?: is|'s)|which (?:company|firm) is) (?:the |our )?(.*?)"
        r"(?: (?:in|under|on|of)\b.*)?\W*|\W*(.+)是(?:谁|哪家)\W*",
        asked.small,
    )
    if role:
        said = (role[1] or role[2] or "").strip()
        called = [item for item in parties if any(said.endswith(plain(name)) for name in (item.called, *item.aliases))]
        if len(called) == 1:
            return _parties(called[0].called, called)
    topic = asked.topics.get("parties")
    return _parties("Parties", parties) if topic and parties[1:] and not asked.subjects(topic) else None


def _parties(label: str, parties: list[Party]) -> Found:
    names, quotes = " and ".join(item.name for item in parties), [item.evidence for item in parties if item.evidence]
    value = Value(value=shorten(names, LONGEST_ANSWER), read_by="pattern", evidence=quotes[0], continued=quotes[1:])
    return Found(label, names, value)


def from_term(asked: Asked, topic: Topic, terms: Terms, passages: Passages) -> Found | Unsure | None:
    term = terms.get(topic.term or "")
    if term is None or topic.term not in CATALOGUE or not asked.answers(topic):
        return None
    about, quotes = CATALOGUE[topic.term], [*filter(None, [term.evidence]), *term.continued]
    spans = [(item.start, item.end) for item in quotes]
    if quotes and not is_about(asked, topic, spans, passages):
        return None
    if term.value is None:
        read = [(item.evidence.start, item.evidence.end) for item in term.readings if item.evidence]
        return Unsure(term.doubt or "", passages.quotes(passages.sentences([*read, *spans])))
    words = shown(term, about.kind)
    lacking = [subject for subject in asked.subjects(topic) if not passages.holds(subject, spans)]
    value = Value(
        value=shorten(_value(term, about.kind, words), LONGEST_ANSWER),
        read_by=term.read_by,
        evidence=quotes[0] if quotes else None,
        continued=quotes[1:],
        doubt=term.doubt or (PARTLY if quotes and lacking else None),
    )
    return Found(about.label, words, value)


def _value(term: Term, kind: str, words: str) -> str:
    """Dates are ISO. A period stays as it was written, since "three months" is not quite 90 days."""
    if kind in ("days", "months") and term.read_by != "person" and term.evidence:
        written = one_line(term.evidence.quote)
        if len(written) <= LONGEST_ANSWER // 2:
            return written if re.search(r"\d", written) else f"{written} ({words})"
    return str(term.value) if kind == "date" else words


def is_about(asked: Asked, topic: Topic, spans: list[Span], passages: Passages) -> bool:
    """Not if the question narrows the topic by a word that these sentences lack, or that others have."""
    return all(
        passages.holds(subject, spans) or not (asked.narrows(subject, topic) or passages.holds(subject))
        for subject in asked.subjects(topic)
    )


def as_passage(label: str, evidence: Evidence) -> Found:
    return Found(label, "", Value(value=shorten(evidence.quote, LONGEST_ANSWER), read_by="pattern", evidence=evidence))
