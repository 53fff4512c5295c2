"""The few llama.cpp calls that the decoder needs. Runs in the worker process only."""

import ctypes
import hashlib
import itertools
import operator
import os
from collections.abc import Sequence
from pathlib import Path

import llama_cpp as cpp
import numpy as np
from numpy.typing import NDArray

from models_gguf import prefixes
from models_gguf.chat import ChatTemplate
from models_gguf.errors import ModelError

CONTEXT_TOKENS = 2560


class Llama:
    def __init__(
        self, path: str, threads: int, gpu_layers: int, prefix_folder: Path, identity: str, room: int = CONTEXT_TOKENS
    ) -> None:
        cpp.llama_backend_init()
        model_options = cpp.llama_model_default_params()
        model_options.n_gpu_layers = gpu_layers
        model = cpp.llama_model_load_from_file(os.fsencode(path), model_options)
        if not model:
            raise ModelError(f"{Path(path).name} is damaged or is not a GGUF model. Install or import it again.")
        options = cpp.llama_context_default_params()
        options.n_ctx = options.n_batch = room
        options.n_threads = options.n_threads_batch = threads
        context, vocab = cpp.llama_init_from_model(model, options), cpp.llama_model_get_vocab(model)
        if not context or not vocab:
            raise ModelError(f"There is not enough memory for {Path(path).name}. Choose a smaller model.")
        memory = cpp.llama_get_memory(context)
        assert memory is not None
        self._context, self._memory, self.vocab = context, memory, vocab
        self._prefix_folder, self._identity = prefix_folder, f"{identity} {cpp.__version__} {gpu_layers}"
        self._prefix: list[int] = []
        self._since: list[int] = []  # what was read after the prefix
        template = cpp.llama_model_chat_template(model, None)
        if not template:
            raise ModelError(f"{Path(path).name} has no chat template. Choose an instruction-tuned model.")
        ends = (self._token_text(cpp.llama_vocab_bos(vocab)), self._token_text(cpp.llama_vocab_eos(vocab)))
        self.template = ChatTemplate(template.decode(), *ends)

    def tokenize(self, text: str, special: bool) -> list[int]:
        data = text.encode(errors="replace")
        tokens = (cpp.llama_token * (len(data) + 8))()
        count = cpp.llama_tokenize(self.vocab, data, len(data), tokens, len(tokens), False, special)
        return list(tokens[:count])

    def feed(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        """Read these tokens, and return the scores of the next one."""
        array = (cpp.llama_token * len(tokens))(*tokens)
        if cpp.llama_decode(self._context, cpp.llama_batch_get_one(array, len(tokens))):
            raise ModelError("The model could not read the prompt.")
        self._since += tokens
        scores = cpp.llama_get_logits_ith(self._context, -1)
        return np.ctypeslib.as_array(scores, shape=(cpp.llama_vocab_n_tokens(self.vocab),))

    def resume(self, prefix: list[int], question: list[int]) -> tuple[int, list[int]]:
        """Like `rewind_to`, but keeps what the last question began with too: often a passage that is asked about again.

        Also returns what is left to read of `question`, which is never nothing.
        """
        alike = itertools.takewhile(bool, map(operator.eq, self._since, question[:-1]))
        if prefix == self._prefix and self._forget_after(shared := sum(alike)):
            return 0, question[shared:]
        return self.rewind_to(prefix), question

    def rewind_to(self, prefix: list[int]) -> int:
        """Put the model just after `prefix`, and return how many tokens that took reading.

        A prefix is instructions and examples, never document text, so its state may be kept on disk.
        """
        if prefix == self._prefix and self._forget_after(0):
            return 0
        self._prefix, self._since = prefix, []
        file = self._prefix_folder / hashlib.sha256(f"{self._identity} {prefix}".encode()).hexdigest()
        cpp.llama_memory_clear(self._memory, False)
        if self._restore(prefixes.load(file)):
            return 0
        cpp.llama_memory_clear(self._memory, False)
        self.feed(prefix)
        self._since = []
        prefixes.save(file, self._state())
        return len(prefix)

    def _forget_after(self, kept: int) -> bool:
        del self._since[kept:]
        return bool(cpp.llama_memory_seq_rm(self._memory, 0, len(self._prefix) + kept, -1))

    def _restore(self, state: memoryview | None) -> bool:
        if state is None:
            return False
        source = (ctypes.c_uint8 * len(state)).from_buffer(state)
        return bool(cpp.llama_state_seq_set_data(self._context, source, len(state), 0))

    def _state(self) -> memoryview:
        state = (ctypes.c_uint8 * cpp.llama_state_seq_get_size(self._context, 0))()
        return memoryview(state).cast("B")[: cpp.llama_state_seq_get_data(self._context, state, len(state), 0)]

    def _token_text(self, token: int) -> str:
        return cpp.llama_vocab_get_text(self.vocab, token).decode() if token >= 0 else ""
