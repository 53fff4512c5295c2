"""Decisions that a later version's review took over from an erased one. They stay, without its words."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from pipelines.chain.erased import GONE
from pipelines.chain.record import Decision, RunRecord
from pipelines.service.deleting.stored import Stock
from pipelines.service.deleting.traces import SHORTEST, Traces
from pipelines.service.history import History
from pipelines.values.text import CJK, LETTER
from storage import content
from storage.audit import DECIDED
from storage.store import Content, Store

_TERM = re.compile(rf"{LETTER}{{{SHORTEST},}}|\d[\d,.]*\d|[{CJK}]{{2}}")


@dataclass
class Notes:
    lost: set[str] = field(default_factory=set)  # the digests of those that only erased runs have
    shared: set[str] = field(default_factory=set)  # of those that stay as they are
    stand_ins: dict[str, Content] = field(default_factory=dict)
    runs: dict[str, RunRecord] = field(default_factory=dict)  # that stay whole, but for such words


def notes_of(store: Store, stock: Stock, erased: Collection[str], text: str, traces: Traces) -> Notes:
    """`text` is that of the deleted documents."""
    events = [event for event in stock.events if event.kind == DECIDED and event.run not in stock.erased]
    with store.database.reading() as connection:
        found = content.remaining(connection, [event.facts["content"]["decision"] for event in events])
    made = [
        (e.run, digest, Decision.model_validate_json(data)) for e, (digest, data) in zip(events, found, strict=True)
    ]
    origins = {(decision.user, decision.at, decision.reason) for run, _, decision in made if run in erased}
    notes, history, small = Notes(), History(store), text.lower()
    for run, digest, decision in made:
        if run not in erased and (decision.user, decision.at, decision.reason) in origins:
            record = history.record(run)
            own = "\n".join(item.text for item in record.documents).lower()
            said = decision.model_dump(include={"reason", "wording", "comment"}, exclude_none=True)
            kept = {name: _without(traces.scrub(words), small, own) for name, words in said.items()}
            if kept == said:
                notes.shared.add(digest)
            else:
                data = decision.model_copy(update=kept).model_dump_json().encode()
                notes.stand_ins[digest] = Content(data, [item.sha256 for item in record.documents])
                notes.runs[run] = record
    notes.shared -= notes.stand_ins.keys()
    notes.lost = {digest for run, digest, _ in made if run in erased} - notes.shared - notes.stand_ins.keys()
    return notes


def _without(words: str, deleted: str, own: str) -> str:
    return _TERM.sub(
        lambda term: GONE if (small := term[0].lower()) in deleted and small not in own else term[0], words
    )
