"""Times and scores `tickclause extract` beside the same model given the whole text in a stock JSON-schema call.

The folder holds the documents and a `cases.jsonl`: per line, a `file` with its right `fields` and `lines`. Our time is
the whole command's. The stock call's leaves out reading the file and loading the model.
"""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from llama_cpp import Llama

from app.commands.window import WEEK_SAMPLE
from models_gguf.library import Library
from pipelines.documents.reader import Reader
from pipelines.values.text import key

TEXTS = ("number", "date", "currency", "seller", "buyer", "order_reference")
TOTALS, FIGURES = ("net_total", "tax_total", "total"), ("quantity", "unit_price", "amount")
INSTRUCTION = "Extract this document as JSON. Write dates as YYYY-MM-DD and the currency as its ISO code."
CONTEXT, LONGEST_REPLY = 8192, 1024
Reading = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=5, help="this many cases, evenly spread")
    parser.add_argument("--model", default="smollm2-1.7b")
    options = parser.parse_args()
    ours, stock = measure(options.folder, options.model, options.count)
    for name, tally in (("Tickclause", ours), ("The stock call", stock)):
        print(f"{name}: {tally['milliseconds'] / 1000:.1f} s; fields right and line F1: {accuracy(tally)}")
    print(f"{stock['milliseconds'] / ours['milliseconds']:.0f} times as fast")


def measure(folder: Path | None, model: str, count: int = 5) -> tuple[Counter[str], Counter[str]]:
    """Ours and the stock call's. Without a folder, the sample week's invoices are timed, and not scored."""
    if folder:
        cases = [json.loads(line) for line in (folder / "cases.jsonl").read_text("utf-8").splitlines()]
    else:
        cases = [{"file": file.name, "fields": {}, "lines": []} for file in sorted(WEEK_SAMPLE.glob("invoice*.pdf"))]
    library = Library()
    threads = library.settings().thread_count()
    llama = Llama(
        str(library.find(model).path), n_ctx=CONTEXT, n_threads=threads, n_threads_batch=threads, verbose=False
    )
    ours, stock = Counter[str](), Counter[str]()
    for case in (cases[index * len(cases) // count] for index in range(count)):
        file = (folder or WEEK_SAMPLE) / case["file"]
        for tally, (seconds, reading) in zip((ours, stock), (_ours(file, model), _stock(file, llama)), strict=True):
            tally.update(_score(reading, case), milliseconds=round(seconds * 1000))
    return ours, stock


def accuracy(tally: Counter[str]) -> str:
    return f"{tally['fields right'] / tally['fields']:.0%}, {2 * tally['lines right'] / tally['lines']:.2f}"


def _ours(file: Path, model: str) -> tuple[float, Reading]:
    program = Path(sys.executable).with_name("tickclause")
    with tempfile.TemporaryDirectory() as workspace:
        subprocess.run([program, "history", "--workspace", workspace], capture_output=True, check=True)
        command: list[str | Path] = [program, "extract", file, "--json", "--model", model, "--workspace", workspace]
        started = time.perf_counter()
        record = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        seconds = time.perf_counter() - started
    if record["mode"] != "model" or record["error"]:
        sys.exit(record["error"] or " ".join(record["notices"]))
    result = record["result"]
    fields, *lines = ({name: v["value"] for name, v in part.items()} for part in (result["fields"], *result["lines"]))
    return seconds, {**fields, "lines": lines}


def _stock(file: Path, llama: Llama) -> tuple[float, Reading]:
    with contextlib.closing(Reader()) as reader:
        text = reader.read(file.name, file.read_bytes()).text
    lines = {"type": "array", "items": _shape(("description",), FIGURES)}
    started = time.perf_counter()
    reply = llama.create_chat_completion(
        [{"role": "system", "content": INSTRUCTION}, {"role": "user", "content": text}],
        response_format={"type": "json_object", "schema": _shape(TEXTS, TOTALS, lines=lines)},
        temperature=0,
        max_tokens=LONGEST_REPLY,
    )
    seconds = time.perf_counter() - started
    try:
        return seconds, json.loads(reply["choices"][0]["message"]["content"], strict=False)
    except json.JSONDecodeError:
        return seconds, {}


def _shape(texts: tuple[str, ...], figures: tuple[str, ...], **more: Any) -> dict[str, Any]:
    parts = {name: {"type": ["string", "null"]} for name in texts} | {name: {"type": "number"} for name in figures}
    return {"type": "object", "properties": parts | more, "required": [*parts, *more]}


def _score(reading: Reading, case: Reading) -> dict[str, int]:
    wanted = {name: right for name, right in case["fields"].items() if name in (*TEXTS, *TOTALS)}
    left = list(reading.get("lines", []))
    lines = len(left) + len(case["lines"])
    for line in case["lines"]:
        fits = (
            found for found in left if all(_same(name, found.get(name), line[name]) for name in FIGURES if name in line)
        )
        if found := next(fits, None):
            left.remove(found)
    return {
        "fields": len(wanted),
        "fields right": sum(_same(name, reading.get(name), right) for name, right in wanted.items()),
        "lines": lines,
        "lines right": len(reading.get("lines", [])) - len(left),
    }


def _same(name: str, found: object, right: str | None) -> bool:
    if found is None or right is None:
        return found is right
    if name in TEXTS:
        return key(str(found)) == key(right)
    try:
        return abs(Decimal(str(found))) == abs(Decimal(right))
    except InvalidOperation:
        return False


if __name__ == "__main__":
    main()
