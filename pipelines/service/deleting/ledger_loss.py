"""What the ledger loses with a document: its papers, the verdicts that tell of them, and what was learnt from them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from pipelines.service.deleting.traces import SHORTEST, Traces, strings_of
from pipelines.service.ledger_book import LEDGER, content_of, digests_in, entries_at
from pipelines.trade.ledger.entries import Account, AnyEntry, Filed, Judged, Undo
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import Correction
from pipelines.trade.matching.suppliers import same_supplier
from pipelines.trade.order import DATES, FIGURES, text_of
from pipelines.trade.paper import Paper
from pipelines.values.text import key
from storage.store import Content, Store

_NO_WORDS = (*FIGURES, *DATES, "currency", "order_line")
_IMPORTED = "Imported from "  # such an entry came from the user's own list
_CHANGED = "changed a document that was later deleted"
_FROM_PAPERS = {"account", "theirs", "ours", "item", "description", "unit", "base", "heading", "order"}


@dataclass
class LedgerLoss:
    before: Ledger
    after: Ledger  # it keeps the old verdicts of the papers that stay, which set their turn, until they are replaced
    papers: dict[str, Filed] = field(default_factory=dict)
    digests: set[str] = field(default_factory=set)
    stand_ins: dict[str, Content] = field(default_factory=dict)
    acts: set[str] = field(default_factory=set)  # the runs that wrote a lost entry, other than a verdict
    unjudged: set[str] = field(default_factory=set)  # papers that stay, and lose a verdict
    forgotten: list[AnyEntry] = field(default_factory=list)

    def approved(self) -> list[Filed]:
        """The lost invoices that are paid or released."""
        states = {name: judged.matched.state for name, judged in self.before.judged.items()}
        bills = (filed for filed in self.papers.values() if filed.paper.kind == "invoice")
        return [filed for filed in bills if states.get(filed.id) in ("paid", "released")]


def read_entries(store: Store) -> list[tuple[str, str, AnyEntry]]:
    """Each with its digest and the run that wrote it."""
    found: list[tuple[str, str, AnyEntry]] = []
    for event in store.events(LEDGER):
        with store.database.reading() as connection:
            entries = entries_at(connection, digests_in([event]))
        found += [(digest, event.facts["by"], entry) for digest, entry in entries]
    return found


def loss_of(
    entries: list[tuple[str, str, AnyEntry]],
    doomed: Collection[str],
    linked: Collection[str],
    traces: Traces,
    packs: Callable[[], MatchPack],
    wording: str,
) -> LedgerLoss:
    """Adds to `traces` the values that only the lost papers have. `wording` is the product's own."""
    before = Ledger(entry for _, _, entry in entries)
    papers = {name: filed for name, filed in before.papers.items() if any(f.sha256 in doomed for f in filed.files)}
    if not papers and not any(traces.are_in(entry.reason) for _, _, entry in entries):
        return LedgerLoss(before, before)
    pack = packs()
    others = [filed.paper for name, filed in before.papers.items() if name not in papers]
    lost = [entry for _, _, entry in entries if isinstance(entry, Filed) and entry.id in papers]
    readings = [paper for filed in lost for paper in (filed.paper, filed.as_read) if paper]
    elsewhere = "\n".join([wording, *(f"{paper.name}\n{strings_of(paper.model_dump())}" for paper in others)]).lower()
    own = {value for paper in readings for value in _values(paper) if value.lower() not in elsewhere}
    sellers = {seller for paper in others if (seller := text_of(paper.fields, "seller"))}

    def sells(name: str) -> bool:
        return any(same_supplier(name, seller, pack.vocabulary) for seller in sellers)

    # A firm that is still in the ledger keeps its terms and accounts, however this paper spelt it.
    own -= {seller for paper in readings if (seller := text_of(paper.fields, "seller")) and sells(seller)}
    traces.add([*papers, *(value for value in own if len(value) >= SHORTEST)])
    loss, keys = LedgerLoss(before, Ledger(), papers), {key(value) for value in own} - {""}
    firms = {seller for paper in readings if (seller := text_of(paper.fields, "seller")) and seller in own}
    for digest, run, entry in entries:
        if isinstance(entry, Judged):
            if digest in linked or traces.are_in(strings_of(entry.model_dump())):
                loss.digests.add(digest)
                loss.unjudged.add(entry.matched.id)
            if entry.matched.id not in papers:  # its corrections pass on to the next verdict
                matched = entry.matched.model_copy(
                    update={"corrections": _told(entry.matched.corrections, papers, traces)}
                )
                loss.after.add([entry.model_copy(update={"matched": matched})])
            continue
        learnt = _is_learnt(entry, keys, firms, pack)
        if digest in linked or learnt:
            loss.digests.add(digest)
            loss.acts.add(run)
            loss.forgotten += [entry] * (learnt and before.standing.get(entry.id) is entry)
            traces.add([entry.account] if isinstance(entry, Account) else [])
            continue
        kept = _without_traces(entry, papers, traces)
        if kept is not entry:
            loss.digests.add(digest)
            loss.acts.add(run)
            loss.stand_ins[digest] = content_of(kept, before)
        loss.after.add([kept])
    loss.unjudged -= papers.keys()
    return loss


def _is_learnt(entry: AnyEntry, keys: Collection[str], firms: Collection[str], pack: MatchPack) -> bool:
    """Whether it holds a value, or the name of a supplier, that only the lost papers have."""
    if entry.reason.startswith(_IMPORTED):
        return False
    supplier, said = getattr(entry, "supplier", ""), entry.model_dump(include=_FROM_PAPERS).values()
    is_their_firm = bool(supplier) and any(same_supplier(supplier, firm, pack.vocabulary) for firm in firms)
    return is_their_firm or any(isinstance(text, str) and key(text) in keys for text in said)


def _without_traces(entry: AnyEntry, papers: Collection[str], traces: Traces) -> AnyEntry:
    """A mark on another paper stands, even if its reason names this one."""
    if isinstance(entry, Undo):
        return entry
    changes: dict[str, object] = {"reason": traces.scrub(entry.reason)} if traces.are_in(entry.reason) else {}
    changes |= {"replaced_by": None} if getattr(entry, "replaced_by", None) in papers else {}
    if isinstance(entry, Filed) and (corrections := _told(entry.corrections, papers, traces)) != entry.corrections:
        changes["corrections"] = corrections
    return entry.model_copy(update=changes) if changes else entry


def _told(corrections: list[Correction], papers: Collection[str], traces: Traces) -> list[Correction]:
    return [
        each.model_copy(update={"what": _CHANGED if each.paper in papers else traces.scrub(each.what)})
        for each in corrections
    ]


def _values(paper: Paper) -> Iterator[str]:
    values = [value for part in (paper.fields, *paper.lines) for name, value in part.items() if name not in _NO_WORDS]
    yield from (text for value in values for text in (value.value, *value.options) if text)
    yield from (*paper.columns, *(charge.label for charge in paper.charges))
    yield from [paper.name] * bool(text_of(paper.fields, "number"))
