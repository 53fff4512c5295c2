"""The model's process: llama.cpp can abort, and is not thread-safe."""

import functools
import os
from pathlib import Path

# Before llama.cpp loads. On a busy machine, threads that spin while they wait make the model several times slower.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")

from models_gguf.child import Message, serve
from models_gguf.decoder import Decoder
from models_gguf.errors import ModelError, ReplyError
from models_gguf.llama import Llama


@functools.cache
def _decoder(path: str, threads: int, gpu_layers: int, prefix_folder: str, identity: str) -> Decoder:
    return Decoder(Llama(path, threads, gpu_layers, Path(prefix_folder), identity))


def _answer(request: Message) -> Message:
    try:
        if "convert" in request:
            from models_gguf.convert import convert

            convert(Path(request["convert"]), Path(request["target"]), request["quantization"])
            return {}
        decoder = _decoder(**request["model"])
        return decoder.complete(**request["complete"]) if "complete" in request else {}
    except ModelError as error:
        return {"error": str(error), "fatal": not isinstance(error, ReplyError)}


if __name__ == "__main__":
    serve(_answer)
