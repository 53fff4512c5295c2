"""Puts what people changed in one reading into a fresh reading of the same files.

All three are an extract step's output, as JSON: `read` as the machine left it, `changed` as people left that, and
`fresh`. Where people changed nothing, the fresh reading holds. Where they did, theirs does.
"""

from collections.abc import Iterator
from typing import Any

Output = dict[str, Any]
_WHOLES = ("orders", "papers", "documents")


class ClashError(Exception):
    """The fresh reading has no clear place for a person's change."""


def joined(read: Output, changed: Output, fresh: Output) -> Output:
    if changed.get("pinned") and not all(map(_has_same_lines, changed["orders"], fresh["orders"])):
        raise ClashError  # lines are paired by their numbers
    result: Output = _join(read, changed, fresh, "")
    return result


def _join(read: Any, changed: Any, fresh: Any, name: str) -> Any:
    if changed == read:
        return fresh
    if fresh == read:
        return changed
    if name in _WHOLES:
        if not len(read) == len(changed) == len(fresh):
            raise ClashError
        return [_join(*three, "") for three in zip(read, changed, fresh, strict=True)]
    if name == "doubts":
        return [doubt for doubt in fresh if doubt in changed or doubt not in read]
    if name in ("lines", "charges"):
        return _join_lines(read, changed, fresh)
    if all(isinstance(part, dict) and "read_by" not in part for part in (read, changed, fresh)):
        parts = {key: _join(read.get(key), changed.get(key), fresh.get(key), key) for key in fresh | changed}
        return {key: part for key, part in parts.items() if part is not None or (key in fresh and key in changed)}
    return changed


def _join_lines(read: list[Output], changed: list[Output], fresh: list[Output]) -> list[Output]:
    """Lines are known by the words that they were read from, as the fresh reading may have more or fewer."""
    theirs, ours = _partners(read, changed), _partners(read, fresh)
    result: dict[int, Output | None] = dict(enumerate(fresh))
    for line, kept, found in zip(read, theirs, ours, strict=True):
        if found is not None:
            result[found] = None if kept is None else _join(line, changed[kept], fresh[found], "")
        elif kept is not None and changed[kept] != line:
            raise ClashError
    added = [line for index, line in enumerate(changed) if index not in theirs]
    if added and set(range(len(fresh))) - set(ours):
        raise ClashError  # both found a new line, which may be the same one
    return [line for line in (*result.values(), *added) if line]


def _partners(lines: list[Output], others: list[Output]) -> list[int | None]:
    places: dict[tuple[int, int], list[int]] = {}
    for index, other in enumerate(others):
        for span in set(_spans(other)):
            places.setdefault(span, []).append(index)
    partners: list[int | None] = []
    for line in lines:
        # Words that several lines share, such as a unit in a heading, tell nothing.
        found = {places[span][0] for span in _spans(line) if len(places.get(span, ())) == 1}
        partners.append(found.pop() if len(found) == 1 else None)
    if len(taken := [index for index in partners if index is not None]) != len(set(taken)):
        raise ClashError
    return partners


def _has_same_lines(one: Output, other: Output) -> bool:
    return _partners(one["lines"], other["lines"]) == list(range(len(other["lines"])))


def _spans(line: Output) -> Iterator[tuple[int, int]]:
    quotes = (value["evidence"] for value in line.values() if isinstance(value, dict))
    return ((quote["start"], quote["end"]) for quote in quotes if quote)
