"""Greedy decoding under a grammar. Runs in the worker process only."""

from collections.abc import Sequence

import numpy as np
from llguidance import LLMatcher
from llguidance.llamacpp import lltokenizer_from_vocab
from numpy.typing import NDArray

from models_gguf.child import Message
from models_gguf.errors import ReplyError
from models_gguf.llama import CONTEXT_TOKENS, Llama


class Decoder:
    def __init__(self, llama: Llama) -> None:
        self._llama = llama
        self._tokenizer = lltokenizer_from_vocab(llama.vocab, slices=[])

    def complete(self, turns: Sequence[str], grammar: str, max_tokens: int, fresh: int = 1) -> Message:
        """The reply's text, and for each real choice its byte offset in that text and its probability."""
        prefix, waiting = self._llama.template.tokens(turns, self._llama.tokenize, fresh)
        if len(prefix) + len(waiting) + max_tokens > CONTEXT_TOKENS:
            raise ReplyError("The passage is too long for the model.")
        matcher = LLMatcher(self._tokenizer, grammar, log_level=0)
        read, waiting = self._llama.resume(prefix, waiting)
        read += len(waiting)
        written: list[int] = []
        choices: list[tuple[int, float]] = []
        while not matcher.is_stopped():
            if len(written) >= max_tokens:
                raise ReplyError("The model's reply was cut short.")
            # What the grammar forces needs no scores, so it waits and is read in one batch.
            tokens = matcher.compute_ff_tokens()
            if not tokens:
                allowed = np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), dtype=np.uint8))
                token, probability = self._choose(waiting, allowed)
                tokens, waiting = [token], []
                choices.append((len(self._tokenizer.decode_bytes([*written, token])) - 1, probability))
            matcher.consume_tokens(tokens)
            written += tokens
            waiting += tokens
        if matcher.is_error():
            raise ReplyError("The reply's grammar could not be followed.")
        return {"text": self._tokenizer.decode_str(written), "choices": choices, "read": read, "written": len(written)}

    def _choose(self, waiting: list[int], allowed: NDArray[np.intp]) -> tuple[int, float]:
        scores = self._llama.feed(waiting)[allowed].astype(np.float64)
        if not np.isfinite(scores).all():
            raise ReplyError("The model's scores are not numbers; its file may be damaged.")
        best = int(scores.argmax())
        return int(allowed[best]), float(1 / np.exp(scores - scores[best]).sum())
