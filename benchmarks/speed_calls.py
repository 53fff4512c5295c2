"""Times the model's calls beside llama-cpp-python's stock JSON-schema call, on the same prompts and schemas.

The prompts are those that real runs ask, in their order. Both sides have the model loaded, and each keeps what it can:
the stock call the start that a prompt shares with the last one, and we the state after each question's fixed text.
"""

import argparse
import contextlib
import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from pydantic import BaseModel

from app.commands.window import SAMPLES
from benchmarks.speed_review import write_contract
from models_gguf.child import Child
from models_gguf.grammar import OneOf
from models_gguf.library import Library
from models_gguf.runtime import Request, Runtime
from pipelines.documents.reader import Source
from pipelines.service.service import Service

ORDERS, EVERY_NTH = Path(__file__).parent / "orders" / "practice-1", 6
LOAN = """Dear Sirs, my name is Ilse Varga and I turned 41 in May.
The workshop leaves me about 3,900 a month, and between the van and the card I still owe 12,400."""


class Calls(NamedTuple):
    count: int
    ours: float
    stock: float
    outside: float  # the share of our time that is not spent in llama.cpp
    agreeing: int
    when_alike: float  # stock against ours, in calls that have the same instruction as the one before
    when_repeated: int  # how many calls the same runs make a second time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="smollm2-1.7b")
    print(measure(parser.parse_args().model))


def measure(model: str) -> Calls:
    requests, when_repeated = _asked(model)
    ours, answers, inside = _ours(requests, model)
    stock, theirs = zip(*_stock(requests, model), strict=True)
    alike = [at for at in range(1, len(requests)) if requests[at].instruction == requests[at - 1].instruction]
    return Calls(
        len(requests),
        sum(ours),
        sum(stock),
        1 - inside / sum(ours),
        sum(one == other for one, other in zip(answers, theirs, strict=True)),
        sum(stock[at] for at in alike) / sum(ours[at] for at in alike),
        when_repeated,
    )


def _asked(model: str) -> tuple[list[Request[BaseModel]], int]:
    """What the runs ask, and how much more they ask when another program repeats them."""
    with (
        tempfile.TemporaryDirectory() as name,
        mock.patch.object(Runtime, "complete", autospec=True, side_effect=Runtime.complete) as complete,
    ):
        _run_all(Path(name), model)
        requests = [call.args[1] for call in complete.call_args_list]
        _run_all(Path(name), model)
    return requests, complete.call_count - len(requests)


def _run_all(folder: Path, model: str) -> None:
    cases = [json.loads(line) for line in (ORDERS / "cases.jsonl").read_text("utf-8").splitlines()[::EVERY_NTH]]
    with contextlib.closing(Service(folder / "workspace", model)) as service:
        for old, new in [SAMPLES, *((ORDERS / case["old"], ORDERS / case["new"]) for case in cases)]:
            service.compare(Source.file(old), Source.file(new))
        service.review(Source.file(write_contract(folder / "contract.txt")))
        service.run_pack("loan", [Source.pasted(LOAN)])


def _ours(requests: list[Request[BaseModel]], model: str) -> tuple[list[float], list[object], float]:
    library, seconds, answers = Library(), [], []
    with contextlib.closing(Runtime(library.find(model), library.settings(), library.prefix_folder)) as runtime:
        runtime.worker = Child("benchmarks.timed_worker")
        before = runtime._call({}, None)["inside"]
        for request in requests:
            started = time.perf_counter()
            answers.append(runtime.complete(request).parse(request.schema).model_dump())
            seconds.append(time.perf_counter() - started)
        return seconds, answers, runtime._call({}, None)["inside"] - before


def _stock(requests: list[Request[BaseModel]], model: str) -> Iterator[tuple[float, object]]:
    from llama_cpp import Llama

    from models_gguf.llama import CONTEXT_TOKENS

    library = Library()
    threads, path = library.settings().thread_count(), str(library.find(model).path)
    llama = Llama(path, n_ctx=CONTEXT_TOKENS, n_threads=threads, n_threads_batch=threads, verbose=False)
    for request in requests:
        instruction, *turns = request.message()["turns"]
        messages = [{"role": ("user", "assistant")[at % 2], "content": turn} for at, turn in enumerate(turns)]
        started = time.perf_counter()
        reply = llama.create_chat_completion(
            [{"role": "system", "content": instruction}, *messages],
            response_format={"type": "json_object", "schema": _schema(request)},
            temperature=0,
            max_tokens=request.max_tokens,
        )
        seconds, answer = time.perf_counter() - started, None
        with contextlib.suppress(json.JSONDecodeError):
            answer = json.loads(reply["choices"][0]["message"]["content"])
        yield seconds, answer


def _schema(request: Request[BaseModel]) -> dict[str, Any]:
    """With the candidates. A JSON schema cannot say that a string must be a quote."""
    schema = request.schema.model_json_schema()
    for name, field in schema["properties"].items():
        for option in field.get("anyOf", [field]):
            if option.get("type") == "string" and isinstance(limit := request.limits.get(name), OneOf):
                option["enum"] = list(limit.candidates)
    return schema


if __name__ == "__main__":
    main()
