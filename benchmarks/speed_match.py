"""Times the whole `match --no-model` command on 200 and on 2,000 documents, and checks its decisions.

python benchmarks/speed_match.py
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

SIZES = (200, 2000)
GOODS = (
    "Hex bolt M8x{}",
    "Hydraulic hose {} mm",
    "Ball bearing 62{}",
    "Cable {} m",
    "Pallet wrap {} mm",
    "Drill {} mm",
)
SCENARIOS = ("clean", "clean", "clean", "partial", "price", "quantity", "duplicate", "no_receipt", "not_ordered")
SCENARIOS += ("bank_account", "mistyped", "credited")
ACCOUNT, OTHER_ACCOUNT = "DE89 3704 0044 0532 0130 00", "GB29 NWBK 6016 1331 9268 19"


class Line(NamedTuple):
    item: str
    description: str
    quantity: int
    price: Decimal


@dataclass
class Paper:
    title: str
    number: str
    day: int
    lines: list[Line]
    fields: dict[str, str] = field(default_factory=dict)
    decision: str | None = None


class Measure(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    right: int
    invoices: int


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs=2, default=SIZES)
    sizes = parser.parse_args().sizes
    for words, suppliers in (("40 suppliers", 40), ("One supplier", 1)):
        small, large = (_measure(size, suppliers) for size in sizes)
        for size, one in zip(sizes, (small, large), strict=True):
            print(
                f"{words}, {size:,} documents: {one.seconds:.1f} s ({one.processor_seconds:.1f} s of processor time), "
                f"{one.megabytes:.0f} MB, {one.right} of {one.invoices} decisions right"
            )
        by_processor = large.processor_seconds / small.processor_seconds
        print(f"{words}: {large.seconds / small.seconds:.1f} times as long ({by_processor:.1f} by processor time)")


def _measure(size: int, suppliers: int) -> Measure:
    with tempfile.TemporaryDirectory() as name:
        folder, output = Path(name, "week"), Path(name, "run.json")
        expected = write_week(folder, size, suppliers)
        command = [Path(sys.executable).with_name("tickclause"), "match", folder, "--no-model", "--json"]
        started = time.perf_counter()
        with output.open("wb") as out, subprocess.Popen([*command, "--workspace", Path(name, "w")], stdout=out) as run:
            _, status, usage = os.wait4(run.pid, 0)
        seconds = time.perf_counter() - started
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            raise SystemExit(f"The match of {size} documents failed.")
        found = {one["file"]: one["decision"] for one in json.loads(output.read_bytes())["result"]["invoices"]}
    right = sum(found.get(file) == decision for file, decision in expected.items())
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Measure(seconds, usage.ru_utime + usage.ru_stime, megabytes, right, len(expected))


def write_week(folder: Path, size: int, suppliers: int) -> dict[str, str]:
    """Returns the right decision for each invoice's file."""
    folder.mkdir()
    chance, expected = random.Random(1), {}
    papers = (paper for case in range(size) for paper in _case(case, suppliers, chance))
    for index, paper in zip(chance.sample(range(size), size), papers, strict=False):
        path = folder / f"doc-{index:04}.{chance.choice(('csv', 'txt'))}"
        path.write_text(_text(paper, path.suffix == ".csv"), encoding="utf-8")
        if paper.decision:
            expected[path.name] = paper.decision
    return expected


def write_orders(folder: Path, size: int) -> list[Path]:
    """An order of this many lines, and a shuffled version in which every fiftieth quantity differs."""
    chance = random.Random(1)
    old = [_line(item, chance) for item in range(size)]
    new = [line if index % 50 else line._replace(quantity=line.quantity + 2) for index, line in enumerate(old)]
    paths = [folder / "order.csv", folder / "confirmation.csv"]
    for path, lines in zip(paths, (old, chance.sample(new, size)), strict=True):
        path.write_text(_text(Paper("Purchase Order", "PO-40000", 0, lines), True), encoding="utf-8")
    return paths


def write_list(folder: Path, size: int) -> Path:
    """An ERP's list with this many rows, five to an order."""
    chance, path = random.Random(1), folder / "open orders.csv"
    rows = ["PO Number,Order Date,Supplier,Item,Description,Quantity,Unit,Unit price,Amount,Currency"]
    for order in (index // 5 for index in range(size)):
        line = _line(chance.randrange(500), chance)
        head = f"PO-{40000 + order},2026-01-{1 + order % 28:02},Norvale {chr(65 + order % 20)}works Ltd"
        figures = f"{line.quantity},pcs,{line.price:.2f},{line.quantity * line.price:.2f},EUR"
        rows.append(f"{head},{line.item},{line.description},{figures}")
    path.write_text("\n".join([*rows, ""]), encoding="utf-8")
    return path


def _case(case: int, suppliers: int, chance: random.Random) -> Iterator[Paper]:
    """A supplier's first case is clean, and so sets its bank account."""
    scenario, day = "clean" if case < suppliers else chance.choice(SCENARIOS), 0 if case < suppliers else 1 + case % 200
    lines = [_line(item, chance) for item in chance.sample(range(500), chance.randint(2, 8))]
    less = [line._replace(quantity=line.quantity // 2) for line in lines]
    firm = {"Supplier": f"Norvale {chr(65 + case % suppliers // 26)}{chr(97 + case % suppliers % 26)}works Ltd"}
    number = f"PO-{40000 + 7 * case}"
    named = firm | {"Your order": number}
    yield Paper("Purchase Order", number, day, lines, firm)
    if scenario != "no_receipt":
        is_short = scenario in ("partial", "quantity", "credited")
        yield Paper("Delivery Note", f"DN-{60000 + case}", day + 5, less if is_short else lines, named)
    fields = named | {"IBAN": OTHER_ACCOUNT if scenario == "bank_account" else ACCOUNT}
    billed = {
        "partial": less,
        "price": [lines[0]._replace(price=lines[0].price + 20), *lines[1:]],
        "not_ordered": [*lines, Line("Z-9000", "Site survey", 2, Decimal("240.00"))],
    }
    is_paid = scenario in ("clean", "partial", "duplicate", "credited")
    decision = "pay" if is_paid else "review" if scenario == "mistyped" else "hold"
    invoice = Paper("Invoice", f"INV-{100 + case:06}", day + 9, billed.get(scenario, lines), fields, decision)
    if scenario == "mistyped":
        invoice.fields["Your order"] = f"PO-{40001 + 7 * case}"
    if scenario == "credited":
        yield Paper(
            "Credit Note", f"CN-{100 + case}", day + 12, less, named | {"Invoice reference": invoice.number}, "pay"
        )
    yield invoice
    if scenario == "duplicate":
        yield replace(invoice, number=f"INV {100 + case}", day=day + 11, decision="hold")


def _line(item: int, chance: random.Random) -> Line:
    description = GOODS[item % len(GOODS)].format(10 + item // len(GOODS))
    return Line(f"K-{1000 + item}", description, 2 * chance.randint(1, 90), Decimal(150 + 37 * item) / 100)


def _text(paper: Paper, is_csv: bool) -> str:
    has_prices = paper.title != "Delivery Note"
    fields = {"Number": paper.number, "Date": str(date(2026, 1, 5) + timedelta(paper.day)), **paper.fields}
    fields |= {"Currency": "EUR"} if has_prices else {}
    rows = [["Item", "Description", "Quantity", "Unit", "Unit price", "Amount"]]
    for line in paper.lines:
        rows.append([*line[:2], str(line.quantity), "pcs", f"{line.price:.2f}", f"{line.quantity * line.price:.2f}"])
    net = sum(line.quantity * line.price for line in paper.lines)
    totals = {"Net total": net, "VAT": round(net / 5, 2), "Total": net + round(net / 5, 2)}
    rows = [*rows, *(["", "", "", "", words, f"{sum_:.2f}"] for words, sum_ in totals.items())] if has_prices else rows
    rows = [row[: 6 if has_prices else 4] for row in rows]
    if is_csv:
        head, table = [f"{label},{value}" for label, value in fields.items()], list(map(",".join, rows))
    else:
        head = [f"{label}: {value}" for label, value in fields.items()]
        table = [f"{row[0]:<9}{row[1]:<26}" + "".join(f"{cell:>13}" for cell in row[2:]) for row in rows]
    return "\n".join([paper.title, "", *head, "", *table, ""])


if __name__ == "__main__":
    main()
