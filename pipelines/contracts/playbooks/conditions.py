"""Tries a position's conditions on a contract. What cannot be told is None, never a pass."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from pipelines.chain.evidence import Evidence
from pipelines.contracts.playbooks.format import CLAUSE, PARTY, THEM, US, WORDS, Comparison, Conditions, Playbook
from pipelines.contracts.playbooks.phrasing import cues, folded
from pipelines.contracts.playbooks.places import Places
from pipelines.contracts.review.result import Stance
from pipelines.contracts.terms.model import BUSINESS_DAYS, Kind, Term, Terms
from pipelines.contracts.terms.wording import in_words, shown
from pipelines.values.numbers import plain_number
from pipelines.values.text import one_line, words

_HOLIDAYS = 2  # days that may lengthen a period of business days beyond its weekends
_SHOWN_PHRASES = 3


@dataclass
class Check:
    name: str
    comparison: Comparison
    holds: bool | None
    working: str
    evidence: list[Evidence] = field(default_factory=list)
    gap: Literal["missing", "unread", "unsure"] | None = None  # why `holds` is None
    doubt: str = ""
    is_against: bool = False  # the words in evidence say the opposite, so adding to them is no cure

    @property
    def is_figure(self) -> bool:
        return self.comparison.at_least is not None or self.comparison.at_most is not None


@dataclass
class Trial:
    holds: bool | None
    checks: list[Check]  # those that decided it


@dataclass
class Case:
    """What one rule is tried on."""

    places: Places
    terms: Terms
    playbook: Playbook
    stance: Stance
    clause: list[int]  # its sentences
    approved: str  # the rule's own wording, folded: that never offends

    def parties(self, item: str) -> list[str]:
        """Whom "us" or "them" stands for. In a mutual NDA, "the Recipient" is both."""
        if item not in (US, THEM):
            return [item]
        sides, everyone = self.playbook.file.sides, [self.stance.us or "", *self.stance.them]
        is_shared = bool(self.stance.side and sides[self.stance.side].shared_if)
        if is_shared and all(
            any(cues(side.called).occur(folded(name)) for side in sides.values()) for name in everyone
        ):
            return everyone
        return everyone[:1] if item == US else everyone[1:]

    def offending(self, indexes: Sequence[int]) -> list[int]:
        return [index for index in indexes if self.places.folded[index] not in self.approved]


def try_position(alternatives: Sequence[Conditions], case: Case) -> Trial:
    trials = [_try_all(conditions, case) for conditions in alternatives]
    figures = [trial for trial in trials if trial.holds is False and trial.checks[0].is_figure]
    if met := [trial for trial in trials if trial.holds]:
        best = min(met, key=lambda trial: any(check.doubt for check in trial.checks))
        # A cap of "the lesser of" a good sum and a poor period is a poor cap.
        if figures and (best.checks[0].is_figure or best.checks[0].name == WORDS):
            best.checks[0].doubt = f"Another figure does not: {figures[0].checks[0].working}"
            best.checks[0].evidence += figures[0].checks[0].evidence
        return best
    if open_ones := [trial for trial in trials if trial.holds is None and trial.checks[0].gap != "missing"]:
        return open_ones[0]
    # The first alternative is the position itself. That another way out is closed makes no departure.
    return (figures or trials or [Trial(False, [])])[0]


def _try_all(conditions: Conditions, case: Case) -> Trial:
    checks = [_check(name, comparison, conditions, case) for name, comparison in conditions.items()]
    for holds in (False, None):
        if deciding := [check for check in checks if check.holds is holds]:
            return Trial(holds, sorted(deciding, key=lambda check: (not check.is_against, check.gap != "missing")))
    return Trial(True, checks)


def _check(name: str, comparison: Comparison, conditions: Conditions, case: Case) -> Check:
    if name == CLAUSE:
        return _presence(comparison, case)
    if name in (WORDS, PARTY) and not case.clause:
        return Check(name, comparison, None, "No such clause was found.", gap="missing")
    if name not in (WORDS, PARTY):
        return _term(name, comparison, case)
    said = "".join(conditions[WORDS].includes[:1]) if WORDS in conditions else ""
    party = _party(conditions[PARTY], said, case) if PARTY in conditions else None
    return party if party and name == PARTY else _words(comparison, party.evidence if party else [], case)


def only_approved(case: Case) -> Trial:
    return Trial(True, [_presence(Comparison.model_validate({"is": "absent"}), case)])


def _presence(comparison: Comparison, case: Case) -> Check:
    places = case.places
    if "absent" in comparison.one_of:
        found = case.offending(case.clause)
        working = "The clause is there, and should not be." if found else "Only the approved wording deals with this."
        return Check(CLAUSE, comparison, not found, working, _quotes(found or case.clause, case), is_against=True)
    if not case.clause:
        return Check(CLAUSE, comparison, None, "No such clause was found.", gap="missing")
    denied = [index for index in case.offending(case.clause) if places.denies(index)]
    working = "The clause takes away what it should give." if denied else "The clause is there."
    return Check(CLAUSE, comparison, not denied, working, _quotes(denied or case.clause, case), is_against=bool(denied))


def _words(comparison: Comparison, first: list[Evidence], case: Case) -> Check:
    """`first` is where the right party acts, and so the best evidence."""
    sentences = case.places.folded
    scope = list(dict.fromkeys([*case.places.under(first), *case.places.around(case.clause)]))
    for phrases in comparison.excludes:
        if said := {index: hit for index in case.offending(scope) if (hit := cues(phrases).affirmed(sentences[index]))}:
            working = f"Unwanted wording found: “{next(iter(said.values())).phrase}”."
            return Check(WORDS, comparison, False, working, _quotes(list(said), case), is_against=True)
    used: list[int] = []
    parts = []
    for phrases in comparison.includes:
        said = {index: hit for index in scope if (hit := cues(phrases).affirmed(sentences[index]))}
        if not said:
            denied = [index for index in scope if cues(phrases).occur(sentences[index])]
            working = f"Wanted wording {'is denied' if denied else 'not found'}: {_sample(phrases)}."
            evidence = _quotes(denied or case.clause, case)
            return Check(WORDS, comparison, False, working, evidence, is_against=bool(denied))
        used.append(index := next((index for index in used if index in said), next(iter(said))))
        parts.append(f"Wanted wording found: “{said[index].phrase}”.")
    parts += ["No unwanted wording found."] if comparison.excludes else []
    return Check(WORDS, comparison, True, " ".join(parts), _quotes(used or case.clause, case))


def _party(comparison: Comparison, phrases: str, case: Case) -> Check:
    places = case.places
    scope = places.around(case.clause) if phrases else case.clause
    acts = [index for index in scope if not phrases or cues(phrases).affirmed(places.folded[index])]
    actors = {index: places.actors(index, phrases) for index in acts}
    for who in comparison.excludes:
        barred = set(case.parties(who))
        if hit := [index for index in case.offending(acts) if barred & set(actors[index] or ())]:
            working = f"The clause applies to {_listed(actors[hit[0]] or ())}; it should not to {_listed(barred)}."
            return Check(PARTY, comparison, False, working, _quotes(hit, case), is_against=True)
    named = places.names.in_order(name for found in actors.values() for name in found or ())
    lacking = [who for who in comparison.includes if not set(case.parties(who)) & set(named)]
    unnamed = [index for index in case.offending(acts) if actors[index] is None]
    if unnamed and (lacking or comparison.excludes):
        working = "It could not be read to whom the clause applies."
        return Check(PARTY, comparison, None, working, _quotes(unnamed, case), gap="unread")
    wanted = {name for who in comparison.includes for name in case.parties(who)}
    shown_first = sorted(acts, key=lambda index: not wanted & set(actors[index] or ()))
    working = f"The clause applies to {_listed(named)}; wanted: {_members(comparison, case)}."
    return Check(PARTY, comparison, not lacking, working, _quotes(shown_first[:1] or case.clause, case))


def _term(name: str, comparison: Comparison, case: Case) -> Check:
    term, label = case.terms.get(name), case.playbook.label(name)
    if term is None:
        return Check(name, comparison, None, f"{label.text}: not found.", gap="missing")
    evidence = term.quotes
    if term.value is None:
        evidence = [item.evidence for item in term.readings if item.evidence] or evidence
        working = f"{label.text}: {shown(term, label.kind)}."
        return Check(name, comparison, None, working, evidence, gap="unread", doubt=term.doubt or "")
    holds: bool | None
    if comparison.at_least is None and comparison.at_most is None:
        holds, wanted = _is_among(term, comparison, case)
        unsure = ""
    else:
        holds, wanted, unsure = _is_within(term, label.kind, comparison)
    answer = {True: "met", False: "not met", None: "cannot be told"}[holds]
    working = f"{label.text}: {shown(term, label.kind)}; wanted: {wanted}; {answer}."
    is_against = not comparison.includes
    doubt = " ".join(filter(None, (unsure, term.doubt)))
    return Check(name, comparison, holds, working, evidence, None if holds is not None else "unsure", doubt, is_against)


def _is_among(term: Term, comparison: Comparison, case: Case) -> tuple[bool, str]:
    if comparison.one_of:
        stated = words(in_words(term.value, "text") if term.value is not None else "")
        return any(stated == words(option) for option in comparison.one_of), " or ".join(comparison.one_of)
    listed = set(term.value) if isinstance(term.value, list) else set()
    has_all = all(listed & set(case.parties(item)) for item in comparison.includes)
    has_barred = any(listed & set(case.parties(item)) for item in comparison.excludes)
    return has_all and not has_barred, _members(comparison, case)


def _is_within(term: Term, kind: Kind, comparison: Comparison) -> tuple[bool | None, str, str]:
    limits = {"at least": comparison.at_least, "at most": comparison.at_most}
    wanted = " and ".join(f"{name} {_limit(limit, kind)}" for name, limit in limits.items() if limit is not None)
    if kind == "amount":
        wanted += f" ({', '.join(comparison.currency)})"
        if term.unit not in [code.upper() for code in comparison.currency]:
            return None, wanted, f"The playbook has no figure in {term.unit or 'this currency'}."
    low = Decimal(str(term.value))
    high = _most_calendar(low, kind) if term.unit == BUSINESS_DAYS else low
    least, most = comparison.at_least or 0, high if comparison.at_most is None else comparison.at_most
    if least <= low and high <= most:
        return True, wanted, ""
    if high < least or low > most:
        return False, wanted, ""
    return None, wanted, "The contract counts business days and the playbook calendar days, and here that decides."


def _most_calendar(count: Decimal, kind: Kind) -> Decimal:
    day = 24 if kind == "hours" else 1
    return count + day * (2 * math.ceil(count / day / 5) + _HOLIDAYS)


def _limit(limit: Decimal, kind: Kind) -> str:
    is_count = kind not in ("percent", "amount")
    if is_count and limit % 1:
        return f"{plain_number(limit)} {kind}"
    return in_words(int(limit) if is_count else plain_number(limit), kind)


def _members(comparison: Comparison, case: Case) -> str:
    parts = [" or ".join(case.parties(item)) for item in comparison.includes]
    return " and ".join(parts + [f"not {' or '.join(case.parties(item))}" for item in comparison.excludes])


def _listed(names: Sequence[str] | set[str]) -> str:
    return " and ".join(sorted(names)) or "neither party"


def _quotes(indexes: Sequence[int], case: Case) -> list[Evidence]:
    return [case.places.quote(index) for index in list(dict.fromkeys(indexes))[:6]]


def _sample(phrases: str) -> str:
    listed = [one_line(item) for item in phrases.split(",")]
    return ", ".join(f"“{item}”" for item in listed[:_SHOWN_PHRASES]) + " or the like" * (len(listed) > _SHOWN_PHRASES)
