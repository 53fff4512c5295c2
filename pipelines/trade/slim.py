"""Keeps a big run small in memory. It holds hundreds of thousands of values, as models and again as their dumps."""

import functools
from typing import Any, TypeVar

from pydantic import BaseModel

Model = TypeVar("Model", bound=BaseModel)


def slim(model: Model) -> Model:
    """The same object at half the size. The models inside it are left alone.

    Pydantic gives each instance a set of the names that were passed to it, which is larger than the values themselves.
    A slim model shares one set of all its names, as if it had been read back from the history. Assigning to a field
    leaves that set as it is, and a copy gets its own.
    """
    object.__setattr__(model, "__pydantic_fields_set__", _all_names(type(model)))
    return model


def slim_throughout(model: Model) -> Model:
    """With every model inside it."""
    waiting: list[object] = [model]
    while waiting:
        item = waiting.pop()
        if type(item) is list:
            waiting += item
        elif type(item) is dict:
            waiting += item.values()
        elif hasattr(item, "__pydantic_fields_set__"):  # `isinstance` is slow for a model
            waiting += vars(slim(item)).values()  # type: ignore[type-var]
    return model


def share_values(*dumps: dict[str, Any]) -> None:
    """Equal dumps of a `Value` become one object, so nothing in these dumps may be changed afterwards."""
    firsts: dict[tuple[int, int], dict[str, Any]] = {}

    def walk(node: Any) -> None:
        for place, item in node.items() if type(node) is dict else enumerate(node):
            if type(item) is dict and "read_by" in item and (quote := item.get("evidence")):
                if (first := firsts.setdefault((quote["document"], quote["start"]), item)) == item:
                    node[place] = first
            elif type(item) in (dict, list):
                walk(item)

    walk(list(dumps))


@functools.cache
def _all_names(kind: type[BaseModel]) -> set[str]:
    return set(kind.model_fields)
