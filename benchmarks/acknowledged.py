"""Real work through the service, what the service said was done, and the check that all of it is still there."""

import contextlib
import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from rules.pack import BUILT_IN, pack_files
from tests.service.papers import delivery, invoice, order

OLD_WORKSPACE = Path(__file__).parents[1] / "tests" / "storage" / "formats" / "0001.zip"
PACK = "compare-orders"
SHIPPED = pack_files(BUILT_IN / PACK)
Fact = tuple[str, str, object]  # its kind, what it is about, and what it must be


def digest(record: RunRecord) -> str:
    return hashlib.sha256(json.dumps(record.model_dump(mode="json"), sort_keys=True).encode()).hexdigest()


def acknowledged(record: RunRecord) -> Fact:
    assert record.outcome != "failed", record.error
    return "run", record.id, digest(record)


def comparison(service: Service, n: int) -> Iterator[Fact]:
    record = service.compare(order(f"CO-{n}"), order(f"CO-{n}", [("T-10", 90, "4.20")]), as_order=True)
    yield acknowledged(record)
    for finding in record.findings:
        yield "decision", record.id, service.decide(record.id, finding.id, "disputed", f"Reason {n}").finding
    yield acknowledged(service.correct(record.id, 1, "quantity", 0, "95"))


def redline(service: Service, n: int) -> Iterator[Fact]:
    text = "\n\n".join(f"{clause}. The Supplier shall deliver lot {n}-{clause} in 30 days." for clause in range(1, 60))
    old, new = (Source(f"v{days}.txt", text.replace("in 30", f"in {days}", 2).encode()) for days in (30, 45))
    yield acknowledged(record := service.compare(old, new, as_contract=True))
    yield "decision", record.id, service.mark(record.id, record.result["changes"][0]["id"], "to discuss").finding


def papers(n: int) -> list[Source]:
    """The invoice bills all that came, so it is held for its quantity if anything is counted twice."""
    lines, number = [("T-10", n, "4.00")], f"PO-{n}"
    return [order(number, lines), delivery(f"DN-{n}", n, number), invoice(f"RE-{n}", n, "4.50", number)]


def match(service: Service, n: int) -> Iterator[Fact]:
    yield acknowledged(service.match(papers(n)))
    yield "invoice", f"RE-{n}", ("hold", "pay")
    yield acknowledged(service.release(f"RE-{n}", "Agreed by telephone."))
    yield "invoice", f"RE-{n}", ("pay",)


def pack_save(service: Service, n: int) -> Iterator[Fact]:
    for number in range(n, n + 3):
        files = {name: f"{SHIPPED[name]}# Version {number}\n" for name in ("tolerances.yaml", "report.yaml")}
        yield "pack", PACK, service.rules.save(PACK, files, f"Version {number}").number


WORK = {"comparison": comparison, "redline": redline, "match": match, "pack save": pack_save}


def is_kept(service: Service, kind: str, about: str, wanted: object) -> bool:
    if kind == "run":
        return digest(service.run(about)) == wanted and about in [item.id for item in service.history(about)]
    if kind == "decision":
        return wanted in [decision.finding for decision in service.decisions(about)]
    if kind == "pack":
        return service.rules.version(about).number >= wanted
    (found,) = [item.matched for item in service.queue() if item.matched.number == about]
    return found.decision in wanted


def problems(service: Service, facts: list[Fact]) -> Iterator[str]:
    yield from filter(None, [service.verify().problem])
    yield from (f"Lost: {fact}" for fact in facts if not is_kept(service, *fact))
    saved = [version for version in service.rules.versions(PACK) if "report.yaml" in version.files]
    mixed = (version for version in saved if not version.note.startswith("Version"))
    yield from (f"The pack's version {version.number} is half of one save." for version in mixed)
    if service.interrupted():
        yield from filter(None, [service.resume().error])
    yield from (f"Counted wrongly: {line}" for line in service.balances() if not _adds_up(line))
    held = (item.matched for item in service.queue() if set(item.matched.reasons) - {"price"})
    yield from (f"{item.number} is held for {item.reasons}." for item in held)


def _adds_up(line) -> bool:
    return line.ordered == line.received == line.billed == int(line.order.removeprefix("PO-"))


def old_runs(folder: Path) -> list[Fact]:
    """Puts a workspace of the first release there. What it must still hold is read from a copy."""
    with tempfile.TemporaryDirectory() as copy:
        for each in (folder, copy):
            shutil.unpack_archive(OLD_WORKSPACE, each)
        with contextlib.closing(Service(Path(copy), "none")) as service:
            return [("run", item.id, digest(service.run(item.id))) for item in service.history()]


def warm_up(folder: Path) -> None:
    with contextlib.closing(Service(folder, "none")) as service:
        for work in WORK.values():
            list(work(service, 1))


def checked(folder: Path, facts: list[Fact], after: str) -> list[str]:
    with contextlib.closing(Service(folder, "none")) as service:
        return [f"After {after}: {problem}" for problem in problems(service, facts)]
