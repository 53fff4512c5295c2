"""The model's worker, whose replies also say how long it has spent in llama.cpp's functions."""

import functools
import time
from collections.abc import Callable
from typing import Any

from models_gguf import llama, worker
from models_gguf.child import Message, serve

spent = 0.0


def timed(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        global spent
        started = time.perf_counter()
        result = function(*arguments)
        spent += time.perf_counter() - started
        return result

    return call


def answer(request: Message) -> Message:
    return worker._answer(request) | {"inside": spent}


if __name__ == "__main__":
    for name in ("llama_decode", "llama_get_logits_ith", "llama_tokenize", "llama_state_seq_set_data"):
        setattr(llama.cpp, name, timed(getattr(llama.cpp, name)))
    serve(answer)
