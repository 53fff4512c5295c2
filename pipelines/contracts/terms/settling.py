"""What the model's answers do to a term. Only a trusted answer gives a value, or takes one away."""

from collections.abc import Sequence
from typing import NamedTuple

from pipelines.contracts.terms.mentions import Names
from pipelines.contracts.terms.model import Reading, Term, agreed


class Heard(NamedTuple):
    """What came of one sentence."""

    reading: Reading | None
    doubt: str | None
    is_open: bool  # it may still say something that no trusted reading has


def settled(unread: Term | None, heard: Sequence[Heard], names: Names) -> Term | None:
    """A term that patterns left without a value. None if the model found nothing either."""
    readings = [item.reading for item in heard if item.reading]
    if not readings:
        return None
    trusted = _joined([item.reading for item in heard if item.reading and not item.doubt], names)
    term = agreed(trusted)
    if term and term.value is None:
        return term
    doubts = [item.doubt for item in heard if item.is_open and not (term and _adds_nothing(item, term, names))]
    if term and not doubts:
        return term
    shown = unread or Term(value=None, read_by="model", evidence=readings[0].evidence)
    return shown.model_copy(update={"readings": readings, "doubt": doubts[0]})


def challenged(term: Term, heard: Sequence[Heard]) -> Term | None:
    """Unknown, with both readings, if the model is sure of a party that the patterns left out."""
    assert isinstance(term.value, list)
    own = Reading(value=term.value, read_by=term.read_by, evidence=term.evidence, continued=term.continued)
    trusted = [item.reading for item in heard if item.reading and not item.doubt]
    others = [item for item in trusted if isinstance(item.value, list) and {*item.value} - {*term.value}]
    return agreed([own, *others]) if others else None


def _joined(readings: list[Reading], names: Names) -> list[Reading]:
    """Each party may have a sentence of its own. "Nobody" stays apart, since it contradicts them."""
    lists = [item.value for item in readings if isinstance(item.value, list) and item.value]
    if len(lists) < max(len(readings), 2):
        return readings
    first, *others = readings
    parties = names.in_order(party for value in lists for party in value)
    return [first.model_copy(update={"value": parties, "continued": [item.evidence for item in others]})]


def _adds_nothing(item: Heard, term: Term, names: Names) -> bool:
    if item.reading and item.reading.value == term.value:
        return True
    is_everyone = isinstance(term.value, list) and not names.others(term.value)
    return is_everyone and not (item.reading and item.reading.value == [])
