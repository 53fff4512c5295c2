"""Tries llama.cpp's settings one at a time, on a call of the usual shape. Give it a GGUF of each quantization.

python -m benchmarks.speed_knobs MODEL.gguf...
"""

import argparse
import logging
import os
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from models_gguf.library import ModelSettings

FIXED, QUESTION, STEPS, ROUNDS = 256, 48, 4, 3  # tokens kept, read and written in a call
Q8_0 = 8  # ggml's number for the type
Settings = dict[str, int]
# Each changes the model's settings, or the context's.
KNOBS: dict[str, tuple[Settings, Settings]] = {
    "llama.cpp's defaults": ({}, {}),
    "one thread": ({}, {"n_threads": 1, "n_threads_batch": 1}),
    "no flash attention": ({}, {"flash_attn_type": 0}),
    "batches of 32": ({}, {"n_ubatch": 32}),
    "batches of 128": ({}, {"n_ubatch": 128}),
    "8-bit KV cache": ({}, {"type_k": Q8_0, "type_v": Q8_0}),
    "weights not repacked": ({"use_extra_bufts": 0}, {}),
    "file read, not mapped": ({"load_mode": 0}, {}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", type=Path, nargs="+")
    first, *others = parser.parse_args().models
    print(f"{'':48}load  question  steps   memory")
    for model, name in [*((first, name) for name in KNOBS), *((model, next(iter(KNOBS))) for model in others)]:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            load, question, steps, memory = pool.submit(measure, model, *KNOBS[name]).result()
        print(f"{model.stem:22}{name:24}{load:4.1f} s  {question:5.2f} s  {steps:4.2f} s  {memory:4.0f} MB", flush=True)


def measure(path: Path, of_model: Settings, of_context: Settings) -> tuple[float, float, float, float]:
    """Seconds to load, to read the question and to write the reply, each at its best, and the peak of memory."""
    import llama_cpp as cpp

    from models_gguf.llama import CONTEXT_TOKENS

    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)
    threads, started = ModelSettings().thread_count(), time.perf_counter()
    model_options, options = cpp.llama_model_default_params(), cpp.llama_context_default_params()
    for name, value in of_model.items():
        setattr(model_options, name, value)
    for name, value in (
        {"n_ctx": CONTEXT_TOKENS, "n_threads": threads, "n_threads_batch": threads} | of_context
    ).items():
        setattr(options, name, value)
    context = cpp.llama_init_from_model(cpp.llama_model_load_from_file(os.fsencode(path), model_options), options)
    load = time.perf_counter() - started

    def feed(count: int) -> float:
        tokens, started = (cpp.llama_token * count)(*range(1000, 1000 + count)), time.perf_counter()
        if cpp.llama_decode(context, cpp.llama_batch_get_one(tokens, count)):
            raise RuntimeError("The model could not read the prompt.")
        return time.perf_counter() - started

    feed(FIXED)
    rounds = []
    for _ in range(ROUNDS):
        cpp.llama_memory_seq_rm(cpp.llama_get_memory(context), 0, FIXED, -1)
        rounds.append((feed(QUESTION), sum(feed(1) for _ in range(STEPS))))
    question, steps = map(min, zip(*rounds, strict=True))
    return load, question, steps, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


if __name__ == "__main__":
    main()
