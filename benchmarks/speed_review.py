"""Times the whole `review` command, with a model and without, beside the time the model needs to read the contract.

The built-in contract has about 6,000 tokens. Its key terms are freely worded, so most of the allowance is used.
"""

import argparse
import contextlib
import json
import logging
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.contract_pair import contract_pair
from models_gguf.library import Library
from models_gguf.llama import Llama
from pipelines.documents.reader import Reader

FILLER_WORDS = 3_700
OPENING = """SERVICES AGREEMENT

This Agreement is made between Tarnwick Software Ltd (the "Supplier") and Ellery Foods plc (the "Customer").
"""
KEY_CLAUSES = (
    "Payment. The Customer is allowed thirty-five days from each bill to get the money to the Supplier.",
    "Renewal. Each year is followed by another unless one side says, with 60 days to go, that it has had enough.",
    "Limitation of liability. The Supplier will not be out of pocket by more than one year's charges.",
    "Termination. The Customer may dispense with the services whenever it sees fit, on 14 days' written warning.",
    "Indemnity. If someone alleges that the software copies their work, the Supplier picks up the Customer's bills.",
    "Governing law. The parties want their rights to be worked out under the legal system of Scotland.",
)


class Times(NamedTuple):
    without: float
    with_model: float
    calls: int
    read: int
    tokens: int  # of the whole contract
    reading: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("contract", type=Path, nargs="?", help="left out: the built-in one")
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    found = measure(options.model, options.contract, options.runs)
    print(f"The model reads the contract's {found.tokens:,} tokens once in {found.reading:.1f} s")
    share = f"{found.with_model / found.reading:.1%} of that"
    print(f"Review with the model: {found.with_model:.2f} s, {share} ({found.calls} questions, {found.read} tokens)")
    print(f"Review without it: {found.without:.2f} s")


def measure(model: str, contract: Path | None = None, runs: int = 3) -> Times:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        contract = contract or write_contract(folder / "contract.txt")
        _review(contract, folder / "empty", "--no-model")  # makes the workspace that each run gets a copy of
        without, _, _ = _median(runs, contract, folder, "--no-model")
        with_model = _median(runs, contract, folder, "--model", model)
        return Times(without, *with_model, *_reading(_text(contract.name, contract.read_bytes()), model))


def _text(name: str, data: bytes) -> str:
    with contextlib.closing(Reader()) as reader:
        return reader.read_contract(name, data).text


def write_contract(path: Path) -> Path:
    filler = _text("filler.docx", contract_pair(FILLER_WORDS, 0)[0])
    clauses = [f"{number}. {clause}" for number, clause in enumerate(KEY_CLAUSES, 1)]
    path.write_text("\n\n".join([OPENING, *clauses, "SCHEDULE 1", filler]), encoding="utf-8")
    return path


def _median(runs: int, contract: Path, folder: Path, *flags: str) -> tuple[float, int, int]:
    """No run finds a stored reply. The first may have to save the questions' fixed text, and is left out."""
    found = []
    for _ in range(runs + 1):
        shutil.copytree(folder / "empty", folder / "workspace")
        found.append(_review(contract, folder / "workspace", *flags))
        shutil.rmtree(folder / "workspace")
    return statistics.median_high(found[1:])


def _review(contract: Path, workspace: Path, *flags: str) -> tuple[float, int, int]:
    """Seconds, questions and tokens."""
    program, started = Path(sys.executable).with_name("tickclause"), time.perf_counter()
    command: list[str | Path] = [program, "review", contract, "--json", "--workspace", workspace, *flags]
    done = subprocess.run(command, capture_output=True, check=False)
    seconds = time.perf_counter() - started
    if done.returncode not in (0, 1):
        sys.exit((done.stderr or done.stdout).decode())
    record = json.loads(done.stdout)
    if "--model" in flags and record["mode"] != "model":
        sys.exit(" ".join(record["notices"]))
    return seconds, record["steps"][0]["model_calls"], record["steps"][0]["tokens"]


def _reading(text: str, name: str) -> tuple[int, float]:
    """In one prompt, not counting the time to load the model."""
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)
    library = Library()
    model, settings = library.find(name), library.settings()
    threads, room = settings.thread_count(), len(text) // 2
    llama = Llama(str(model.path), threads, settings.gpu_layers, library.prefix_folder, model.sha256, room)
    tokens, started = llama.tokenize(text, False)[:room], time.perf_counter()
    llama.feed(tokens)
    return len(tokens), time.perf_counter() - started


if __name__ == "__main__":
    main()
