"""The `documents` slot: which files a request is about, and the question if that is not clear."""

from collections.abc import Callable, Sequence

from pipelines.assistant.packet import Reply, Slots, asking, plain_choices
from pipelines.assistant.turn import Turn

Fits = Callable[[str], bool]


def names_only(turn: Turn) -> bool:
    """As in “and in v2?” or “no, I meant v2”."""
    return bool(turn.naming.mentions) and turn.pack.is_bare(
        turn.naming.rest, *turn.pack.words.both, *turn.pack.words.cancel
    )


def read_named(turn: Turn, slots: Slots) -> Slots:
    return slots.given(documents=turn.naming.files(0))


def read_one(turn: Turn, slots: Slots, fits: Fits = lambda name: True) -> Slots:
    """The named file; else the one of the talk so far; else the only one that it can be."""
    naming = turn.naming
    if (named := naming.files(1)) or naming.absent:
        return slots.model_copy(update={"documents": [] if naming.absent else named})
    if slots.documents and not naming.pool:
        return slots
    pool = naming.pool or list(turn.shelf.sources)
    carried = [name for name in turn.focus if name in pool]
    if len(carried) != 1:
        carried = [name for name in carried or pool if fits(name)]
    return slots.model_copy(update={"documents": carried if len(carried) == 1 else []})


def read_several(turn: Turn, slots: Slots, wanted: int = 2) -> Slots:
    """In the order named. An answer adds to what is there, but a whole new set overwrites it."""
    naming, words = turn.naming, turn.pack.words
    named = naming.files(wanted)
    if any(item.is_plural and item.files == tuple(named) for item in naming.mentions):
        named = turn.names.by_age(named)
    held = slots.documents if turn.waiting_for and len(slots.documents) < wanted else []
    is_pointing = turn.says(words.pronouns)
    if not named and not held and not naming.absent:
        pool = naming.pool or list(turn.shelf.sources)
        carried = [name for name in turn.focus if name in pool]
        if is_pointing and carried and (len(carried) == wanted or not turn.says(words.both)):
            named = carried
        elif len(pool) == wanted:
            named = turn.names.by_age(pool)
    elif len(named) == 1 and not held and len(naming.mentions) == 1 and turn.focus:
        before = turn.small[: naming.mentions[0].start].split()
        is_joined = any(word.endswith(joining) for word in before[-3:] for joining in words.joining)
        held = turn.focus[:1] if is_joined and (len(turn.focus) == 1 or slots.documents) else []
    return slots.model_copy(update={"documents": named if len(named) >= wanted else list(dict.fromkeys(held + named))})


def ask_for(turn: Turn, slots: Slots, question: str, fits: Fits = lambda name: True) -> Reply:
    others = [name for name in turn.shelf.sources if name not in slots.documents]
    offered = [name for name in others if name in turn.naming.pool] or [name for name in others if fits(name)] or others
    closed = "".join(f"“{name}” is not among the open files. " for name in turn.naming.absent)
    advice = "" if others else " Open it first."
    return asking(slots, "documents", f"{closed}{question}{advice}", plain_choices(offered))


def ask_among(slots: Slots, question: str) -> Reply:
    """Too many were named."""
    emptied = slots.model_copy(update={"documents": []})
    return asking(
        emptied, "documents", f"That could be {listed(slots.documents)}. {question}", plain_choices(slots.documents)
    )


def listed(names: Sequence[str], last: str = "or") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if names[1:] else "".join(names)
