"""Reads the terms that a playbook declares for itself: a figure in a sentence that has certain words."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.playbooks.format import OwnTerm, Playbook
from pipelines.contracts.playbooks.phrasing import cues, folded, is_taken_away
from pipelines.contracts.playbooks.places import Places, places_in
from pipelines.contracts.playbooks.quantities import Quantity, quantities_in
from pipelines.contracts.terms.model import Reading, Term, Terms, agreed

_FARTHEST = 250  # characters between the cue and its figure
_PARTING = re.compile("[;；]")
_COMMA = re.compile("[，,]")
_FORMULA = re.compile(r" (?:(?:greater|higher|longer|later) of|whichever is (?:the )?(?:greater|higher|longer|later)) ")
_MARGIN = re.compile(r" plus |(?:%|cent) (?:above|over) (?:the )?(?:\w+ ){0,3}(?:index|cpi|rpi|rate|inflation) ")


def read_own_terms(contract: Contract, playbook: Playbook) -> Terms:
    places = places_in(contract)
    return {name: _read(term, places) for name, term in playbook.file.terms.items()}


def _read(term: OwnTerm, places: Places) -> Term | None:
    readings, doubt = [], None
    for index in sorted(places.clause(term.clause, term.about)):
        start = places.contract.sentences[index].start
        for quantity, why in _stated(term, places.words(index), places.folded[index]):
            evidence = places.contract.quote(start + quantity.start, start + quantity.end)
            readings.append(Reading(value=quantity.value, read_by="pattern", evidence=evidence, unit=quantity.unit))
            doubt = doubt or why
    found = agreed(readings, doubt)
    if found and found.value is not None:
        found.continued = [item.evidence for item in readings[1:] if item.evidence]
    return found


def _stated(term: OwnTerm, sentence: str, small: str) -> Iterator[tuple[Quantity, str | None]]:
    """The sentence's figure with its doubt; several, if the words do not show which is meant."""
    if not all(cues(phrases).occur(small) for phrases in term.cues) or cues(term.unless).occur(small):
        return
    quantities = quantities_in(sentence, term.kind)
    marks = list(cues(term.cues[0] if term.cues else term.about).matches(small)) if quantities else []
    measured = []
    for quantity in quantities:
        at = len(folded(sentence[: quantity.start])) - 1
        between = [small[min(at, mark.end) : max(at, mark.start)] for mark in marks] or [""]
        gap = min(between, key=lambda words: (bool(_PARTING.search(words)), len(words)))
        if len(gap) <= _FARTHEST:
            measured.append(((bool(_PARTING.search(gap)), bool(_COMMA.search(gap))), quantity, at))
    nearest = min((apart for apart, _, _ in measured), default=None)
    for apart, quantity, at in measured:
        if apart == nearest:
            is_denied = is_taken_away(small, at) and bool(marks) and not any(mark.is_affirmed for mark in marks)
            yield quantity, _doubt(quantity, term, small, is_denied)


def _doubt(quantity: Quantity, term: OwnTerm, small: str, is_denied: bool) -> str | None:
    if quantity.is_doubtful:
        return "Its words and its figure disagree."
    if is_denied:
        return "The sentence seems to deny this."
    if _FORMULA.search(small) or (term.kind == "percent" and _MARGIN.search(small)):
        return "The figure is only part of a formula."
    return None
