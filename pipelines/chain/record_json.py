"""A run record as JSON, piece by piece. Made in one go, a big record's takes several times its size in memory."""

import io
import json
from collections.abc import Callable, Iterator, Mapping

from pydantic_core import to_json, to_jsonable_python

from pipelines.chain.record import RunRecord

FEW, BATCH = 8, 100  # a list of few items may hold big ones, so each is taken apart. A longer one goes in batches.
DEPTH = 7  # down to the rows of a table in a step's output


def stored_json(record: RunRecord) -> bytes:
    """The bytes of `model_dump_json`."""
    file = io.BytesIO()
    file.writelines(_pieces(_outline(record), lambda part: to_json(part, inf_nan_mode="null"), b"", DEPTH))
    return file.getvalue()


def printed_json(record: RunRecord, more: Mapping[str, object]) -> Iterator[str]:
    """Joined, it is `json.dumps` of the record's dump and of the keys in `more`."""

    def encode(part: object) -> bytes:
        return json.dumps(part, default=to_jsonable_python).encode()

    return (piece.decode() for piece in _pieces({**_outline(record), **more}, encode, b" ", DEPTH))


def _outline(record: RunRecord) -> dict[str, object]:
    """Its dump, but with the result and the steps' outputs themselves, and no copies of them."""
    emptied = [step.model_copy(update={"output": {}}) for step in record.steps]
    dump = record.model_copy(update={"steps": emptied, "result": {}}).model_dump(mode="json")
    steps = [own | {"output": step.output} for own, step in zip(dump["steps"], record.steps, strict=True)]
    return dump | {"steps": steps, "result": record.result}


def _pieces(part: object, encode: Callable[[object], bytes], space: bytes, depth: int) -> Iterator[bytes]:
    if depth and isinstance(part, dict) and part and all(isinstance(name, str) for name in part):
        for index, (name, item) in enumerate(part.items()):
            yield (b"," + space if index else b"{") + encode(name) + b":" + space
            yield from _pieces(item, encode, space, depth - 1)
        yield b"}"
    elif depth and isinstance(part, list) and part:
        for index in range(0, len(part), BATCH if len(part) > FEW else 1):
            yield b"," + space if index else b"["
            if len(part) > FEW:
                yield encode(part[index : index + BATCH])[1:-1]
            else:
                yield from _pieces(part[index], encode, space, depth - 1)
        yield b"]"
    else:
        yield encode(part)
