"""Lays a prompt out in the model's own chat template."""

import functools
import re
from collections.abc import Callable, Sequence

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from models_gguf.errors import ModelError

Tokenize = Callable[[str, bool], list[int]]
_SLOT = re.compile("\ue000(\\d+)\ue001")


class ChatTemplate:
    def __init__(self, source: str, bos: str, eos: str) -> None:
        self._source = source
        self._sandbox = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        self._sandbox.globals.update(add_generation_prompt=True, enable_thinking=False, bos_token=bos, eos_token=eos)
        self._page = functools.cache(self._rendered)

    def tokens(self, turns: Sequence[str], tokenize: Tokenize, fresh: int = 1) -> tuple[list[int], list[int]]:
        """The tokens before the last `fresh` turns, and the rest. `turns` is the instruction, then user and model.

        The template sees only numbered slots, so that no document text can become a control token.
        """
        before, question, after = self._page(len(turns)).partition(_slot(len(turns) - fresh))
        if not question:
            raise ModelError("The model's chat template drops the question. Choose another model.")
        return _filled(before, turns, tokenize), _filled(question + after, turns, tokenize)

    def _rendered(self, turns: int) -> str:
        roles = ["system", *(("user", "assistant")[index % 2] for index in range(turns - 1))]
        messages = [{"role": role, "content": _slot(index)} for index, role in enumerate(roles)]
        try:
            return self._sandbox.from_string(self._source).render(messages=messages)
        except (TemplateError, TypeError) as error:
            raise ModelError(f"The model's chat template does not work ({error}). Choose another model.") from error


def _slot(index: int) -> str:
    return f"\ue000{index}\ue001"


def _filled(page: str, turns: Sequence[str], tokenize: Tokenize) -> list[int]:
    tokens: list[int] = []
    for index, piece in enumerate(_SLOT.split(page)):
        tokens += tokenize(turns[int(piece)], False) if index % 2 else tokenize(piece, True)
    return tokens
