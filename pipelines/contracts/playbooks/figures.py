"""Reads the terms that a playbook declares for itself: a figure in a sentence that has certain words."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.playbooks.format import OwnTerm, Playbook
from pipelines.contracts.playbooks.phrasing import cues, folded
from pipelines.contracts.playbooks.places import Places, places_in
from pipelines.contracts.playbooks.quantities import Quantity, quantities_in
from pipelines.contracts.terms.model import FIGURES_DISAGREE, Reading, Term, Terms, agreed
from pipelines.values.text import is_chinese

_SEMICOLON, _COMMA = re.compile("[;；]"), re.compile(r"[;；，]|,(?!\d)")
_APART = "The figure may be about something else."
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
    if not all(cues(phrases).occur(small) for phrases in term.cues):
        return
    cue, unless = cues(term.cues[0] if term.cues else term.about), cues(term.unless)
    ranks = {}
    for quantity in quantities_in(sentence, term.kind):
        part, piece = (folded(_piece(sentence, quantity, marks)) for marks in (_SEMICOLON, _COMMA))
        is_beside = cue.occur(piece)
        is_other = part != small and not cues(term.about).occur(part) and _has_own_part(sentence, term.about)
        if not is_other and not unless.occur(piece if is_beside else small):
            ranks[quantity] = (not cue.occur(part), not is_beside)
    for quantity, rank in ranks.items():
        if rank == min(ranks.values()):
            is_apart = rank[0] or (rank[1] and is_chinese(sentence))  # Chinese runs its clauses on with commas
            yield quantity, _APART if is_apart else _doubt(quantity, term, small, cue.denied(small))


def _piece(sentence: str, quantity: Quantity, marks: re.Pattern[str]) -> str:
    """The words around the figure, up to the nearest marks."""
    start = max((mark.end() for mark in marks.finditer(sentence, 0, quantity.start)), default=0)
    end = marks.search(sentence, quantity.end)
    return sentence[start : end.start() if end else None]


def _has_own_part(sentence: str, about: str) -> bool:
    return any(cues(about).occur(folded(part)) for part in _SEMICOLON.split(sentence))


def _doubt(quantity: Quantity, term: OwnTerm, small: str, is_denied: bool) -> str | None:
    if quantity.is_doubtful:
        return FIGURES_DISAGREE
    if is_denied:
        return "The sentence seems to deny this."
    if _FORMULA.search(small) or (term.kind == "percent" and _MARGIN.search(small)):
        return "The figure is only part of a formula."
    return None
