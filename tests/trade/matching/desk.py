"""Papers as if they had been read, and a ledger to match them in. No reader is involved."""

import hashlib
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from pipelines.chain.evidence import Evidence, Value
from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Chain, Control
from pipelines.trade.ledger.citing import Citing
from pipelines.trade.ledger.entries import AnyEntry, Filed, FileRef, Judged, Mark, SupplierTerms
from pipelines.trade.ledger.ledger import Ledger
from pipelines.trade.ledger.terms import Terms
from pipelines.trade.matching.intake import Arrival, Intake
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import TASK, Matched
from pipelines.trade.matching.steps import match_invoices
from pipelines.trade.order import Charge, Kind, lines_total
from pipelines.trade.paper import Paper
from pipelines.trade.papers.pack import load_paper_pack
from rules.pack import load_pack

PAPERS = load_paper_pack(load_pack)
PACK = MatchPack(load_pack(TASK), PAPERS)
SUPPLIER = "Tarnwick Fasteners Ltd"
ACCOUNT, OTHER_ACCOUNT = "DE89 3704 0044 0532 0130 00", "GB29 NWBK 6016 1331 9268 19"
Line = dict[str, Any]


def bolts(quantity: object = 100, price: object = "10.00", **more: object) -> Line:
    own = {"sku": "A-100", "description": "Hex bolt M8x40", "quantity": quantity, "unit": "pcs", "unit_price": price}
    return own | more


def hoses(quantity: object = 10, price: object = "31.00", **more: object) -> Line:
    return bolts(quantity, price, sku="M-310", description="Hydraulic hose") | more


@dataclass
class Draft:
    paper: Paper
    text: str = ""
    unread: list[str] = field(default_factory=list)
    is_accepted: bool = False
    is_checked: bool = False

    @property
    def id(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]

    def write(self, name: str, said: object) -> Value:
        start, words = len(self.text) + len(name) + 2, str(said)
        self.text += f"{name}: {words}\n"
        evidence = Evidence(document=0, start=start, end=start + len(words), quote=words)
        return Value(value=words, read_by="structure", evidence=evidence)

    def but(self, **changes: object) -> "Draft":
        self.paper = self.paper.model_copy(update=changes)
        self.text += f"{changes}\n"
        return self

    def doubted(self, name: str, line: int | None = None) -> "Draft":
        (self.paper.fields if line is None else self.paper.lines[line])[name].doubt = "It is smudged."
        return self


def draft(kind: Kind, lines: tuple[Line, ...], charges: dict[str, object] | None = None, **fields: object) -> Draft:
    """A field that is None is left out. Amounts and the total are worked out, unless they are given."""
    made = Draft(Paper(kind=kind, form="table"), f"{kind}\n")
    for line in lines:
        if kind == "delivery_note":
            line = line | {"unit_price": None}
        elif line.get("quantity") is not None and line.get("unit_price") is not None:
            amount = Decimal(line["quantity"]) * Decimal(line["unit_price"]) / Decimal(line.get("price_per", 1))
            line = {"amount": round(amount, 2)} | line
        made.paper.lines.append({name: made.write(name, said) for name, said in line.items() if said is not None})
    for name, amount in (charges or {}).items():
        made.paper.charges.append(Charge(kind=name, label=name.capitalize(), amount=made.write(name, amount)))
    if kind != "delivery_note":
        extras = (*(charges or {}).values(), fields.get("tax_total") or 0)
        total = (lines_total(made.paper.lines) or 0) + sum(Decimal(str(amount)) for amount in extras)
        fields = {"currency": "EUR", "total": total} | fields
    fields = {"seller": SUPPLIER} | fields
    made.paper.fields = {name: made.write(name, said) for name, said in fields.items() if said is not None}
    return made


def order(*lines: Line, **fields: Any) -> Draft:
    return draft("order", lines or (bolts(),), **{"number": "PO-4410", "date": "2026-03-01"} | fields)


def delivery(*lines: Line, **fields: Any) -> Draft:
    usual = {"number": "DN-501", "date": "2026-03-10", "order_reference": "PO-4410"}
    return draft("delivery_note", lines or (bolts(),), **usual | fields)


def receipt(*lines: Line, **fields: Any) -> Draft:
    return delivery(*lines, **{"number": "GR-801", "date": "2026-03-11"} | fields).but(variant="receipt")


def invoice(*lines: Line, **fields: Any) -> Draft:
    usual = {"number": "INV-701", "date": "2026-03-12", "order_reference": "PO-4410"}
    return draft("invoice", lines or (bolts(),), **usual | fields)


def credit(*lines: Line, **fields: Any) -> Draft:
    usual = {"number": "CN-901", "date": "2026-03-20", "invoice_reference": "INV-701"}
    return draft("credit_note", lines, **usual | fields)


class Desk:
    """Does what the service does around a match."""

    def __init__(self, pack: MatchPack = PACK) -> None:
        self.ledger, self.pack, self._texts = Ledger(), pack, dict[str, str]()
        self.record: RunRecord

    def __getitem__(self, number: str) -> Matched:
        """The last verdict."""
        return next(judged.matched for judged in self.ledger.judged.values() if judged.matched.number == number)

    def match(self, *drafts: Draft, failed: tuple[str, ...] = ()) -> list[Matched]:
        intake, files, seen = Intake(), [], dict[str, str]()
        batch = 1 + max((filed.batch for filed in self.ledger.papers.values()), default=0)
        for index, one in enumerate(drafts):
            files.append(FileRef(name=f"file-{index}.csv", sha256=one.id, run="run", document=index))
            self._texts[one.id] = one.text
            if one.id not in self.ledger.papers:
                known = {"unread": one.unread, "is_accepted": one.is_accepted, "is_checked": one.is_checked}
                self.ledger.add([Filed(id=one.id, files=files[-1:], paper=one.paper, batch=batch, **known)])
            intake.arrivals.append(
                Arrival(file=files[-1].name, document=index, papers=[one.id], copy_of=seen.get(one.id))
            )
            seen.setdefault(one.id, files[-1].name)
        intake.arrivals += [Arrival(file=name, document=len(drafts), problem="It is damaged.") for name in failed]
        return self._run(intake, Citing(files))

    def say(self, *entries: AnyEntry) -> list[Matched]:
        named = [
            e if e.id else e.model_copy(update={"id": f"e{len(self.ledger.standing)}-{i}"})
            for i, e in enumerate(entries)
        ]
        self.ledger.add(named)
        papers = [entry.id if isinstance(entry, Filed) else getattr(entry, "paper", None) for entry in entries]
        suppliers = [entry.supplier for entry in entries if hasattr(entry, "supplier")]
        return self._run(Intake(touched=[p for p in papers if isinstance(p, str)], suppliers=suppliers), Citing())

    def terms(self, **limits: object) -> list[Matched]:
        return self.say(SupplierTerms(supplier=SUPPLIER, terms=Terms(**PACK.terms.model_dump() | limits)))

    def release(self, number: str) -> list[Matched]:
        return self.say(Mark(paper=self[number].id, mark="released", grounds=self[number].grounds))

    def confirm(self, paper: str) -> list[Matched]:
        return self.say(self.ledger.papers[paper].model_copy(update={"is_checked": True}))

    def _run(self, intake: Intake, citing: Citing) -> list[Matched]:
        chain = Chain(RunRecord(id="run", task=TASK, started="", user=""), Control())
        self.record = chain.run(lambda chain: match_invoices(chain, intake, self.ledger, citing, self.pack))
        assert self.record.error is None, self.record.error
        listed = [Matched.model_validate(matched) for matched in self.record.result["invoices"]]
        self._check(listed, [self._texts[file.sha256] for file in citing.files])
        self.ledger.add([Judged(run="run", matched=matched) for matched in listed if matched.id])
        return listed

    def _check(self, listed: list[Matched], texts: list[str]) -> None:
        """What must hold for every run."""
        findings = self.record.findings
        assert len({finding.id for finding in findings}) == len(findings)
        for finding in (*findings, *(point for matched in listed for point in matched.points)):
            assert all(texts[quote.document][quote.start : quote.end] == quote.quote for quote in finding.evidence)
        for matched in listed:
            assert matched.decision != "pay" or matched.amount_at_risk == 0
            for place in (place for row in matched.rows for cell in row.cells.values() for place in cell.places):
                assert all(texts[place.document][start:end] == place.text for start, end in place.spans)


def verdict(matched: Matched) -> tuple[str, ...]:
    return matched.decision, *sorted(matched.reasons)


def judged(*drafts: Draft) -> Matched:
    """The verdict on the last of these."""
    return next(matched for matched in Desk().match(*drafts) if matched.id == drafts[-1].id)
