"""Turns a reply's schema and its limits into an llguidance grammar."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from pydantic import BaseModel


@dataclass(frozen=True)
class OneOf:
    """The field is one of these strings."""

    candidates: tuple[str, ...]


@dataclass(frozen=True)
class QuoteFrom:
    """The field is a run of whole words (in Chinese, characters) of this passage."""

    passage: str


@dataclass(frozen=True)
class FreeText:
    """The field is one line of the model's own words. Whoever asks for that must check it."""

    longest: int  # in characters


Limit = OneOf | QuoteFrom | FreeText
_PIECE = re.compile(r"[^\W\u3400-\u9fff]+|.", re.DOTALL)


def build_grammar(schema: type[BaseModel], limits: Mapping[str, Limit]) -> str:
    """One flat JSON object, in field order. A string field must have a limit: free text could be invented."""
    parts, rules = [], []
    for index, (name, field) in enumerate(schema.model_fields.items()):
        is_union = get_origin(field.annotation) in (Union, UnionType)
        options: list[str] = []
        for kind in get_args(field.annotation) if is_union else (field.annotation,):
            limit = limits.get(name) if kind is str else None
            if isinstance(limit, QuoteFrom):
                if limit.passage.strip():
                    rules.append(f"QUOTE{index}: {_quote(limit.passage)}")
                    options.append(f'"\\"" QUOTE{index} "\\""')
            elif isinstance(limit, FreeText):
                rules.append(rf'TEXT{index}: /[^"\\\x00-\x1f]{{1,{limit.longest}}}/')
                options.append(f'"\\"" TEXT{index} "\\""')
            else:
                options += [_json(_json(value)) for value in _values(name, kind, limit)]
        rules.append(f"field{index}: {' | '.join(options)}")
        parts.append(f"{_json((', ' if index else '{') + _json(name) + ': ')} field{index}")
    return "\n".join([f'start: {" ".join(parts)} "}}"', *rules])


def _quote(passage: str) -> str:
    """A model that finds nothing must say null, so a quote is never empty and starts with no space."""
    pieces = [_json(piece)[1:-1] for piece in _PIECE.findall(passage)]
    return f"%regex {_json({'substring_chunks': pieces})} & /[^ ].*/"


def _values(name: str, kind: object, limit: OneOf | None) -> tuple[object, ...]:
    if limit:
        return limit.candidates
    if kind is NoneType:
        return (None,)
    if kind is bool:
        return (True, False)
    if get_origin(kind) is Literal:
        return get_args(kind)
    raise TypeError(f"The field {name!r} must be a literal, a boolean, or a string with a limit.")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
