"""Works out all that goes with some documents, and takes it out in one transaction."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipelines.chain.erased import GONE, SHORT_HASH, Erasure, StoredDocument, erased
from pipelines.chain.record import RunRecord
from pipelines.service.deleting import ledger_loss, talk
from pipelines.service.deleting.holders import companions
from pipelines.service.deleting.ledger_loss import LedgerLoss
from pipelines.service.deleting.notes import Notes, notes_of
from pipelines.service.deleting.stored import Stock
from pipelines.service.deleting.traces import SHORTEST, Traces, strings_of
from pipelines.service.history import History
from pipelines.service.identity import now, user
from pipelines.service.indexing import listing_of, words_at_end
from pipelines.service.matching import MATCH
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.pack import MatchPack
from rules.pack import BUILT_IN, pack_files
from storage import content, search
from storage.audit import STARTED, Event
from storage.store import Content, Store, Writing, write


@dataclass
class Plan:
    stock: Stock
    documents: list[StoredDocument]  # those that were chosen come first
    companions: dict[str, str]  # why each of the others goes
    records: dict[str, RunRecord]  # of the runs to erase
    digests: set[str]
    notes: Notes
    ledger: LedgerLoss
    talk: talk.TalkLoss
    names: Traces
    traces: Traces


def plan_for(store: Store, stock: Stock, chosen: Sequence[str], packs: Path, pack: Callable[[], MatchPack]) -> Plan:
    also = companions(stock, chosen)
    documents = [stock.documents[sha256] for sha256 in dict.fromkeys([*chosen, *also])]
    doomed, names = {item.sha256 for item in documents}, {name for item in documents for name in item.names}
    namesakes = {name for item in stock.documents.values() if item.sha256 not in doomed for name in item.names}
    traces = Traces(name for name in names - namesakes if len(name) >= SHORTEST)
    traces.add(sha256[:SHORT_HASH] for sha256 in doomed)
    with store.database.reading() as connection:
        linked, loose = content.linked(connection, doomed), content.unlinked_replies(connection)
        gone = content.erased(connection)
    ledger = LedgerLoss(Ledger(), Ledger())
    if entries := ledger_loss.read_entries(store):
        wording = "\n".join(pack_files(BUILT_IN / MATCH).values())
        ledger = ledger_loss.loss_of(entries, doomed, linked, traces, pack, wording)
    hit = {run for run, attached in stock.attached.items() if attached["record"] in linked} | ledger.acts
    hit |= {run for name in names - namesakes for run in stock.unopened.get(name, ())}
    history = History(store)
    hit |= set(_matches_telling(stock, history, hit, traces)) if ledger.papers else set()
    records = {run: history.record(run) for run in stock.attached if run in hit}
    lost = {event.facts["content"].get("record") for event in stock.events if event.run in records}
    text = "\n".join([*names, *(d.text for record in records.values() for d in record.documents if d.sha256 in doomed)])
    notes = notes_of(store, stock, records, text, traces)
    said = talk.loss_of(
        store, stock, packs, records, traces, talk.telling(store, text, {*records, *notes.runs}, traces)
    )
    said.turns |= linked & stock.turns.keys()
    digests = {*linked, *loose, *filter(None, lost), *notes.lost, *notes.stand_ins, *ledger.digests}
    digests = (digests | said.turns | said.lists) - notes.shared - gone.keys()
    return Plan(stock, documents, also, records, digests, notes, ledger, said, Traces(names), traces)


def carry_out(store: Store, plan: Plan, reason: str, also: Sequence[Writing]) -> bool:
    """`also` shares the transaction. False if the log has grown since the plan was made, and nothing was done."""
    doomed = [item.sha256 for item in plan.documents]
    erasure = Erasure(user=user(), at=now(), reason=plan.names.scrub(reason), documents=doomed)
    attached = {"reason": Content(erasure.reason.encode())}
    stand_ins = plan.ledger.stand_ins | plan.talk.stand_ins | plan.notes.stand_ins
    approved = {file.sha256 for filed in plan.ledger.approved() for file in filed.files}
    with store.database.writing() as connection:
        if plan.stock.is_behind(connection):
            return False
        # Each document's event lists its own content, and the first also what had no link.
        left, shares = set(plan.digests), dict[str, set[str]]()
        for sha256 in doomed[:0:-1]:
            shares[sha256] = (left & content.linked(connection, [sha256])) - stand_ins.keys()
            left -= shares[sha256]
        content.erase(connection, sorted(plan.digests), doomed)
        search.forget(connection, [*plan.records, *plan.notes.runs])
        for sha256 in doomed:
            facts: dict[str, object] = {"document": sha256, "erased": sorted(shares.get(sha256, left))}
            facts |= {content.WAS_APPROVED: True} if sha256 in approved else {}
            more = {content.INSTEAD + digest: item for digest, item in stand_ins.items() if sha256 == doomed[0]}
            event = Event(erasure.at, erasure.user, content.DELETED, content.DELETIONS, facts)
            write(connection, Writing(event, attached | more))
        for record in plan.records.values():
            write(connection, _erasing(record, erasure, plan))
        for run, record in plan.notes.runs.items():
            event = Event(
                erasure.at, erasure.user, content.ERASED, run, {"task": record.task, content.ONLY_NOTES: True}
            )
            same = {"record": plan.stock.attached[run]["record"]}
            write(connection, Writing(event, same, listing_of(record), words_at_end(record)))
        for writing in also:
            write(connection, writing)
    return True


def _erasing(record: RunRecord, erasure: Erasure, plan: Plan) -> Writing:
    def scrub(subject: str) -> str:
        # The subject of a change to a lost entry may quote what a person typed of the document.
        is_act = record.id in plan.ledger.acts and record.id not in plan.stock.given_files
        return "A change to the ledger" if is_act and subject else plan.traces.scrub(plan.names.scrub(subject))

    held = {item.sha256 for item in record.documents if item.name != GONE}
    own = [sha256 for sha256 in erasure.documents if sha256 in held]
    told = erasure.model_copy(update={"documents": own or erasure.documents})
    unopened = [item for item in record.documents if not item.sha256 and plan.traces.are_in(item.name)]
    left = erased(record, told, lambda item: item.sha256 in own or item in unopened, scrub)
    others = [item.sha256 for item in left.documents if item.sha256 and item.name != GONE]
    facts = {"task": left.task, "outcome": left.outcome, "documents": told.documents}
    event = Event(erasure.at, erasure.user, content.ERASED, record.id, facts)
    stored = Content(left.model_dump_json().encode(), others)
    return Writing(event, {"record": stored}, listing_of(left), words_at_end(left))


def _matches_telling(stock: Stock, history: History, known: Collection[str], traces: Traces) -> Iterator[str]:
    """A verdict or a change to the ledger may name a paper that it does not cite."""
    for event in stock.events:
        if event.kind == STARTED and event.facts["task"] == MATCH and event.run not in known:
            record = history.record(event.run)
            words = (
                record.subject if event.run in stock.erased else strings_of(record.model_dump(exclude={"documents"}))
            )
            yield from [record.id] * traces.are_in(words)
