"""Answers a question about one document with a quote, or says that it was not found."""

from pipelines.assistant.executors.documents import ask_among, ask_for, names_only, read_one
from pipelines.assistant.lookup.question import Asked, Found, Unsure
from pipelines.assistant.packet import Reply, Shown, Slots, asking
from pipelines.assistant.turn import Executor, Turn
from pipelines.contracts.terms.model import Term, Terms
from pipelines.values.text import blank, one_line, shorten

NOT_FOUND = "I did not find it"
_LONGEST_SAID = 400


def _question(turn: Turn) -> str:
    names = [(item.start, item.end) for item in turn.naming.mentions if item.is_name]
    return one_line(blank(turn.small, names).replace("\0", " "))


def _read(turn: Turn, slots: Slots) -> Slots:
    asked = Asked(_question(turn), turn.pack)
    is_new = asked.topics or asked.want or not (slots.question and (turn.waiting_for or names_only(turn)))
    if is_new and not names_only(turn):
        slots = slots.model_copy(update={"question": asked.small, "topic": next(iter(asked.topics), None)})
    return read_one(turn, slots, lambda name: _may_answer(turn, slots, name))


def _may_answer(turn: Turn, slots: Slots, name: str) -> bool:
    topic = turn.pack.topics.get(slots.topic or "")
    return topic is None or (topic.is_of_contracts if turn.shelf.is_contract(name) else topic.is_of_papers)


def _look_up(turn: Turn, slots: Slots) -> Reply:
    from pipelines.assistant.lookup.answering import answer  # slow to import

    if slots.documents[1:]:
        return ask_among(slots, "Which one shall I look in?")
    if not slots.documents:
        return ask_for(turn, slots, "Which document shall I look in?", lambda name: _may_answer(turn, slots, name))
    if not slots.question:
        return asking(slots, "question", f"What would you like to know about {slots.documents[0]}?")
    file = turn.shelf.open(slots.documents[0])
    asked = Asked(slots.question, turn.pack)
    topic, found = answer(asked, file, _corrected(turn, file.sha256), lambda: turn.asker([file.sha256]), turn.today)
    reply = Reply(slots=slots.given(topic=topic), speak="", sources=[Shown(document=file.document, data=file.data)])
    unread = f" Part of the file was not read: {file.document.unread[0]}" if file.document.unread else ""
    if isinstance(found, Unsure):
        nearest = " The nearest passages are below." * bool(found.passages)
        reply.speak, reply.passages = (
            one_line(f"{NOT_FOUND} in {file.name}. {found.why}{nearest}{unread}"),
            found.passages,
        )
    else:
        reply.speak, reply.answer = _said(found, file.name) + unread, found.value
    return reply


def _corrected(turn: Turn, sha256: str) -> Terms:
    """What a person corrected in a review outranks what is read here."""
    review = turn.desk.last_review(sha256)
    terms = review.step("extract").output.get("amendments", {}).get("terms", {}) if review else {}
    return {name: term and Term.model_validate(term) for name, term in terms.items()}


def _said(found: Found, name: str) -> str:
    evidence = found.value.evidence
    place = evidence and (f"clause {evidence.clause}" if evidence.clause else evidence.page and f"page {evidence.page}")
    source = f"{name}, {place}" if place else name
    head = ": ".join(filter(None, [found.label, found.shown]))
    quoted = f"“{shorten(evidence.quote, _LONGEST_SAID)}”" if evidence else "as a person corrected it"
    doubt = f" Check this. {found.value.doubt}" if found.value.doubt else ""
    return f"{head}{'. ' * bool(head)}{source}: {quoted}{doubt}"


EXECUTORS = {"lookup": Executor(_read, _look_up, names_only)}
