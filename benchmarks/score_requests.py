"""Scores the understanding of requests that the example bank has not seen.

    python benchmarks/score_requests.py [--no-model] [--verbose] [--workspace DIR] [FILE.jsonl]

The held-out requests are model-written and model-labelled, in other voices than the bank's. A request about which the
assistant has to ask counts as a miss. The model's replies are kept in the workspace, so a run can be taken up again.
"""

import argparse
import contextlib
import json
import tempfile
from pathlib import Path

from pipelines.documents.reader import Source
from pipelines.service.service import Service

LEASE = b"LEASE AGREEMENT\n\n1. The Tenant shall pay the rent. This agreement is governed by the laws of England.\n"
PAPER = "{}\nItem,Description,Quantity,Unit price,Amount\nH-1,Hinge,2,3.00,6.00\n"
FILES = [
    Source("lease-r1.txt", LEASE),
    Source("lease-r2.txt", LEASE),
    Source("order-4471.csv", PAPER.format("Purchase order").encode()),
    Source("order-4471-confirmed.csv", PAPER.format("Order confirmation").encode()),
    Source("bill-9012.csv", PAPER.format("Invoice").encode()),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=Path(__file__).parent / "ask" / "held-out.jsonl")
    parser.add_argument("--no-model", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    parser.add_argument("--workspace", type=Path)
    options = parser.parse_args()
    cases = [json.loads(line) for line in options.cases.read_text(encoding="utf-8").splitlines()]
    right = asked = calls = 0
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.closing(
            Service(options.workspace or Path(scratch), "none" if options.no_model else None)
        ) as service,
    ):
        dialogue = service.dialogue(FILES)
        for case in cases:
            packet = dialogue.understand(case["say"])
            is_right = packet.intent == case["intent"] and not packet.missing_slots
            right, asked, calls = right + is_right, asked + bool(packet.missing_slots), calls + dialogue.model_calls
            if options.verbose and not is_right:
                print(case["say"], "→", "a question" if packet.missing_slots else packet.intent, packet.confidence)
    print(json.dumps({"cases": len(cases), "right": right, "asked": asked, "model_calls": calls}))


if __name__ == "__main__":
    main()
