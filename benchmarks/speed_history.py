"""Times the first page of a history search at 10,000 runs and at 100,000, in processor time.

python benchmarks/speed_history.py [--keep FOLDER]

The runs are made-up comparisons of orders, written by the code that writes real ones. Building takes some minutes.
"""

import argparse
import hashlib
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from pipelines.chain.record import Decision, DocumentRecord, RunRecord
from pipelines.service.history import History, new_record
from pipelines.service.unfinished import interrupted
from storage.store import Store, Writing

PAGE, BATCH, REPEATS, MOST_RATIO = 100, 500, 15, 3
TASK = "compare-orders"
GOODS = ("Hex bolt M8x40", "Hydraulic hose", "Ball bearing", "Copper cable", "Pallet wrap", "Twist drill", "Gasket")
GOODS_IN_CHINESE = ("六角螺栓", "液压软管", "深沟球轴承", "铜芯电缆", "托盘缠绕膜", "麻花钻头", "密封垫片")
STEMS = ("Nor", "Bel", "Cas", "Dun", "Eld", "Fen", "Gar", "Hal", "Kel", "Lor", "Mar", "Os", "Pen", "Ran", "Sel", "Tor")
SUPPLIERS = [stem + end for stem in STEMS for end in ("vale", "wick", "mont", "field", "ford", "bury", "ton", "stead")]
OLD_RUN, RARE = 7, "Zirconium 锆石"  # only this run, one of the oldest, has these words
QUERIES = {
    "the plain list": "",
    "a rare word": "zirconium",
    "a rare number": "PO-4500000007",
    "a common word": "delivery",
    "part of a common word": "ydraul",
    "a supplier, in 1 run of 128": "norvale",
    "several common words": "hose bearing payment",
    "a common and a rare word": "delivery zirconium",
    "a supplier and an item": "norvale gasket",
    "two suppliers that never meet": "norvale belwick",
    "two common words that never meet": "gasket 轴承",
    "two letters": "m8",
    "two Chinese characters, common": "轴承",
    "two Chinese characters, rare": "锆石",
    "two Chinese characters, nowhere": "飞机",
    "a word that is nowhere": "zeppelin",
    "a number that is nowhere": "4500999999",
    "two letters that are nowhere": "qz",
}


class Batched(History):
    """Many runs share a transaction, or most of the time would go to waiting for the disk."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.waiting: list[Writing] = []

    def _save(self, writings: Sequence[Writing]) -> None:
        self.waiting += writings


def order_text(number: int, chance: random.Random) -> str:
    is_chinese = number % 5 == 0
    lines = [
        f"K-{chance.randrange(1000, 9999)} {goods} {chance.randrange(1, 500)} pcs {chance.randrange(100, 99999) / 100}"
        for goods in chance.sample(GOODS_IN_CHINESE if is_chinese else GOODS, 4)
    ]
    head = [f"Purchase order PO-45{number:08}", f"Supplier: {chance.choice(SUPPLIERS)} Ltd"]
    terms = f"Delivery by 2027-{chance.randrange(1, 13):02}-{chance.randrange(1, 29):02}. Payment within 30 days."
    return "\n".join([*head, *lines, terms, RARE * (number == OLD_RUN)])


def made_up(number: int) -> RunRecord:
    order = order_text(number, random.Random(number))
    documents = [
        DocumentRecord(name=f"{name} {number}.txt", sha256=hashlib.sha256(text.encode()).hexdigest(), text=text)
        for name, text in (("order", order), ("confirmation", order.replace("30 days", "14 days")))
    ]
    ending = {"outcome": "exceptions", "headline": "1 change to check", "summary": "The payment terms are shorter."}
    return new_record(TASK).model_copy(update={"documents": documents, **ending})


def grow(store: Store, size: int) -> None:
    for first in range(store.run_count(), size, BATCH):
        history, records = Batched(store), [made_up(number) for number in range(first, min(first + BATCH, size))]
        for record in records:
            history.start(record, [document.text.encode() for document in record.documents])
        for record in records:
            history.finish(record, [], {})
        for record in records[::50]:
            made = Decision(finding="terms", decision="disputed", reason="Not agreed", user=record.user, at="")
            history.decide(record, made)
        store.record_all(history.waiting)


def build(folder: Path, small: int, big: int) -> tuple[Store, Store]:
    """The big one goes on from a copy of the small one. What a folder holds already is kept."""
    grow(first := Store(folder / "small"), small)
    if not (folder / "big").exists():
        shutil.copytree(folder / "small", folder / "big")
    grow(second := Store(folder / "big"), big)
    return first, second


def cases(old: RunRecord, old_id: str) -> dict[str, Callable[[Store], Sequence[object]]]:
    searches = {name: lambda store, query=query: store.listings(query, PAGE) for name, query in QUERIES.items()}
    return searches | {
        "the last page of a common word": lambda store: store.listings("delivery", PAGE, before=old_id),
        "a run by the start of its id": lambda store: store.ids_starting(old_id[:8]),
        "the runs of one file": lambda store: store.finished_with(old.documents[0].sha256),
        "an interrupted match": lambda store: list(filter(None, [interrupted(store, "match-invoices")])),
        "corrected readings": lambda store: list(store.corrected_inputs(TASK)),
    }


def milliseconds(ask: Callable[[Store], object], store: Store) -> float:
    began = time.process_time()
    ask(store)
    return (time.process_time() - began) * 1000


def measure(small: Store, big: Store) -> dict[str, float]:
    print(f"{'':34}{small.run_count():>19,} runs{big.run_count():>19,} runs   ratio")
    ratios = {}
    for name, ask in cases(made_up(OLD_RUN), small.listings(RARE)[0].id).items():
        turns = [(milliseconds(ask, small), milliseconds(ask, big)) for _ in range(REPEATS)]
        times = [statistics.median(side) for side in zip(*turns, strict=True)]
        ratios[name] = times[1] / max(times[0], 1e-6)
        cells = (f"{len(ask(store)):>8} found{spent:7.2f} ms" for store, spent in zip((small, big), times, strict=True))
        print(f"{name:34}{''.join(cells)}{ratios[name]:8.2f}")
    return ratios


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=(10_000, 100_000))
    parser.add_argument("--keep", type=Path, help="build the workspaces here, and use them again next time")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stores = build(given.keep or Path(folder), *given.sizes)
        worst = max(measure(*stores).values())
        sizes = " and ".join(f"{store.database.path.stat().st_size / 1e6:,.0f}" for store in stores)
    print(f"The highest ratio is {worst:.2f}. The databases take {sizes} MB.")
    return int(worst > MOST_RATIO)


if __name__ == "__main__":
    raise SystemExit(main())
