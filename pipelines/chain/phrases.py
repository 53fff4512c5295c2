"""Words of traces and notices that are read back. Stored records keep them, so they must never change."""

from collections.abc import Iterable

# What a person can ask for that gives a run a parent, and changes no value.
CHECKED_AGAIN = "ran the checks again"
OTHER_VERSION = "applied another version of the pack"
OTHER_BRIEF = "chose the party and playbook"
NO_CORRECTIONS = (CHECKED_AGAIN, OTHER_VERSION, OTHER_BRIEF)

WE_ACT_FOR, NO_PARTY = "We act for", "No party was chosen"
WITH_HABITS = "read again with what you said about its supplier"
PACK_REFUSED = "The change to the pack {} was refused"


def amendment_line(user: str, act: str, parent: str | None) -> str:
    return f"{user} {act} (after the run {parent})"


def amendment_in(trace: Iterable[str], user: str, parent: str | None) -> str | None:
    """The act of `amendment_line`. None if the run stopped before it could say."""
    start, _, end = amendment_line(user, "\0", parent).partition("\0")
    return next((line.removeprefix(start).removesuffix(end) for line in trace if line.endswith(end)), None)
