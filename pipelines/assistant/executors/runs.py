"""Requests that start a run: compare, review, extract, match, and any task pack."""

import re
from collections.abc import Callable, Sequence

from pipelines.assistant.executors.documents import ask_among, ask_for, listed, names_only, read_one, read_several
from pipelines.assistant.executors.history import approved
from pipelines.assistant.packet import RUN, Choice, Reply, Slots, confirming
from pipelines.assistant.turn import Executor, Turn
from pipelines.chain.record import RunRecord
from pipelines.errors import InputError
from pipelines.values.text import plain

_BILLS = ("invoice", "credit_note")
_ACTING_FOR = r"(?:\bfor|\bas|we are|we're|i am|i'm|behalf of|represent\w*|from|我们是|代表|作为|站在) ?(?:the )?"


def told(slots: Slots, records: Sequence[RunRecord]) -> Reply:
    last = records[-1]
    lines = [
        " ".join(filter(None, [f"{record.documents[0].name}:" * (len(records) > 1), record.summary, record.action]))
        for record in records
    ]
    follow = [Choice(label="Explain the findings", text="explain this result")] if last.findings else []
    follow += [] if last.error else [Choice(label="Save the report", text="save the report")]
    failed = any(record.error for record in records)
    return Reply(slots=slots, speak="\n".join([*lines, *last.notices]), run=last.id, choices=follow, failed=failed)


def _compare(turn: Turn, slots: Slots) -> Reply:
    names, shelf = slots.documents, turn.shelf
    if len(names) > 2:
        return ask_among(slots, "Which two shall I compare, the earlier one first?")
    if not names:
        return ask_for(turn, slots, "Which two documents shall I compare, the earlier one first?")
    if len(names) == 1:
        question = f"What shall I compare {names[0]} with?"
        return ask_for(turn, slots, question, lambda name: shelf.is_contract(name) == shelf.is_contract(names[0]))
    return told(slots, [turn.desk.compare(shelf.sources[names[0]], shelf.sources[names[1]], turn.control)])


def _read_review(turn: Turn, slots: Slots) -> Slots:
    return read_one(turn, slots, turn.shelf.is_contract).given(question=slots.question or turn.text)


def _review(turn: Turn, slots: Slots) -> Reply:
    if not slots.documents:
        return ask_for(turn, slots, "Which contract shall I review?", turn.shelf.is_contract)
    said = plain(f"{turn.text} {slots.question}")
    return _each(
        turn,
        slots,
        lambda name: turn.desk.review(turn.shelf.sources[name], _party(turn, name, said), control=turn.control),
    )


def _party(turn: Turn, name: str, said: str) -> str | None:
    """Whom the request says that we act for, if the contract has such a party."""
    if not re.search(_ACTING_FOR, said) or not turn.shelf.is_contract(name):
        return None
    for party in turn.shelf.open(name).contract.parties:
        names = [party.called, party.name, *party.aliases, *party.name.split()[:1]]
        if any(re.search(rf"{_ACTING_FOR}{re.escape(plain(one))}(?![a-z])", said) for one in names if len(one) > 1):
            return party.called
    return None


def _read_extract(turn: Turn, slots: Slots) -> Slots:
    return read_one(turn, slots, lambda name: not turn.shelf.is_contract(name))


def _extract(turn: Turn, slots: Slots) -> Reply:
    if not slots.documents:
        return ask_for(turn, slots, "Which document shall I read?", lambda name: not turn.shelf.is_contract(name))
    return _each(turn, slots, lambda name: turn.desk.extract(turn.shelf.sources[name], turn.control))


def _each(turn: Turn, slots: Slots, run: Callable[[str], RunRecord]) -> Reply:
    records = [run(slots.documents[0])]
    records += [run(name) for name in slots.documents[1:] if not turn.control.cancel.is_set()]
    return told(slots, records)


def _read_match(turn: Turn, slots: Slots) -> Slots:
    """An invoice needs its order and its deliveries, so all open papers go in unless some are named."""
    named = [] if turn.naming.absent else turn.naming.files(0)
    if named or turn.naming.absent:
        named = named and turn.naming.files(len(turn.shelf.sources))
        return slots.model_copy(update={"documents": named})
    shelf = turn.shelf
    papers = [name for name in shelf.sources if not (shelf.is_contract(name) or shelf.is_own_export(name))]
    return slots.given(documents=papers)


def _match(turn: Turn, slots: Slots) -> Reply:
    if not slots.documents:
        return ask_for(turn, slots, "Which invoices shall I match?")
    if not any(turn.shelf.kind(name) in (*_BILLS, None) for name in slots.documents):
        # A match files its papers in the ledger, which a misheard request must not do for nothing.
        speak = f"I see no invoice in {listed(slots.documents)}. Open the invoices too, and ask again."
        return Reply(slots=slots, speak=speak)
    if turn.confirms_match and not turn.is_confirmed:
        return _ask_to_file(turn, slots)
    return told(slots, [turn.desk.match([turn.shelf.sources[name] for name in slots.documents], turn.control)])


def _ask_to_file(turn: Turn, slots: Slots) -> Reply:
    """Where the ledger has every invoice already, it can say at once which may be paid."""
    if new := [name for name in slots.documents if not turn.shelf.is_filed(name)]:
        turn.desk.require_role_for("ledger")
        reply = confirming(slots, f"Shall I add {listed(new, 'and')} to the ledger, and match?")
    else:
        reply = Reply(slots=slots, speak="The open files are in the ledger already.")
    if any(turn.shelf.kind(name) in _BILLS for name in new):
        return reply
    known = approved(turn)
    return reply.model_copy(update={"speak": f"{known.speak}\n{reply.speak}", "invoices": known.invoices})


def _read_task(turn: Turn, slots: Slots) -> Slots:
    roles = turn.task(slots).roles
    return read_several(turn, slots, len(roles)) if roles[1:] else read_one(turn, slots)


def _task(turn: Turn, slots: Slots) -> Reply:
    task, sources = turn.task(slots), turn.shelf.sources
    if task.problem:
        raise InputError(task.problem)
    roles, count = [role.replace("_", " ") for role in task.roles], len(slots.documents)
    if not roles[1:]:
        if not count:
            return ask_for(turn, slots, f"Which file is it for “{task.title}”?")
        return _each(turn, slots, lambda name: turn.desk.run_pack(task.name, [sources[name]], turn.control))
    if count > len(roles):
        return ask_among(slots, f"Which are the {listed(roles, 'and the')}?")
    if count < len(roles):
        return ask_for(turn, slots, f"Which file is the {roles[count]}?")
    return told(slots, [turn.desk.run_pack(task.name, [sources[name] for name in slots.documents], turn.control)])


EXECUTORS = {
    "compare": Executor(read_several, _compare, names_only),
    "review": Executor(_read_review, _review, names_only),
    "extract": Executor(_read_extract, _extract, names_only),
    "match": Executor(_read_match, _match),
    RUN: Executor(_read_task, _task, names_only),
}
