"""One verdict for each rule of a playbook that concerns our side."""

import re
from typing import Literal

from pipelines.chain.evidence import Evidence
from pipelines.chain.record import Severity
from pipelines.contracts.contract import Contract
from pipelines.contracts.playbooks.conditions import Case, Trial, only_approved, try_position
from pipelines.contracts.playbooks.format import ANY_SIDE, CLAUSE, PARTY, PLACEHOLDER, THEM, US, WORDS, Playbook, Rule
from pipelines.contracts.playbooks.naming import Naming
from pipelines.contracts.playbooks.phrasing import folded
from pipelines.contracts.playbooks.places import places_in
from pipelines.contracts.playbooks.proposals import propose, propose_new
from pipelines.contracts.playbooks.weighing import Scales
from pipelines.contracts.review.result import Answer, Stance, Verdict
from pipelines.contracts.terms.model import Terms
from pipelines.contracts.terms.wording import shown

CLOSE = 0.3  # a passage that the finder scores this high may be the clause after all
Status = Literal["passed", "failed", "unknown"]
_Reached = Literal["fallback", "beyond fallback", "walk-away"]
_MILDER: dict[Severity, Severity] = {"high": "medium", "medium": "low", "low": "low"}


def judge(contract: Contract, terms: Terms, playbook: Playbook, stance: Stance) -> list[Verdict]:
    places = places_in(contract)
    naming, scales = Naming(places, playbook, stance), Scales(places)
    verdicts = []
    for rule in playbook.file.rules:
        if stance.side and ANY_SIDE not in rule.side and stance.side not in rule.side:
            continue
        if question := _question(rule, playbook, stance):
            verdicts.append(_awaiting(rule, question))
            continue
        approved = folded(naming.fill(rule.wording))
        clause = list(dict.fromkeys([*places.clause(rule.clause, rule.about), *places.repeating(approved)]))
        case = Case(places, terms, playbook, stance, clause, approved)
        verdicts.append(_judge(rule, case, naming, scales))
    return verdicts


def _question(rule: Rule, playbook: Playbook, stance: Stance) -> str | None:
    """What the user must choose before this rule can be tried."""
    needs_side = ANY_SIDE not in rule.side and not set(playbook.sides) <= set(rule.side) and not stance.side
    named = (item for name, test in rule.comparisons() if name != WORDS for item in (*test.includes, *test.excludes))
    if not stance.us and (needs_side or not {US, THEM}.isdisjoint(named)):
        return "Choose the party that we act for."
    return f"Choose our side: {' or '.join(playbook.sides)}." if needs_side else None


def _awaiting(rule: Rule, question: str) -> Verdict:
    title = rule.subject if ANY_SIDE in rule.side else f"{rule.subject}, as {rule.side[0]}"
    verdict = _verdict(rule, "to check", "unknown", title, question, "Not tried: it depends on whom we act for.")
    return verdict.model_copy(update={"severity": "low", "awaits_side": True})


def _judge(rule: Rule, case: Case, naming: Naming, scales: Scales) -> Verdict:
    stated = any(case.terms.get(name) for conditions in rule.preferred.when for name in conditions)
    if not case.clause and not stated:
        return _absent(rule, case, naming)
    is_harmless = not rule.required and not stated and not case.offending(case.clause)
    trial = only_approved(case) if is_harmless else try_position(rule.preferred.when, case)
    if trial.holds:
        return _met(rule, case, trial, scales)
    if trial.holds is False:
        return _departure(rule, case, trial, naming)
    if trial.checks[0].gap == "missing" and (rule.required or not case.clause):
        return _absent(rule, case, naming)
    return _open(rule, case, trial)


def _absent(rule: Rule, case: Case, naming: Naming) -> Verdict:
    closest, came_close = _closest(rule, case)
    unseen = "Part of the document was not read." if case.places.contract.document.unread else ""
    unseen = unseen or ("The contract that this one adds to may have it." if case.places.is_supplement else "")
    message = f"Closest passage: {_place(closest)}. {unseen}" if closest else f"Nothing came close. {unseen}"
    status: Status = "unknown" if came_close or unseen else "failed" if rule.required else "passed"
    working = f"Not found. {'Wanted' if rule.required else 'If it is there, wanted'}: {rule.preferred.text}."
    verdict = _verdict(rule, "not found", status, rule.subject, message.strip(), working)
    proposal = propose_new(rule, case, naming) if rule.required else None
    return verdict.model_copy(update={"closest": closest, "proposal": proposal})


def _closest(rule: Rule, case: Case) -> tuple[Evidence | None, bool]:
    """The nearest passage, and whether it is near enough to be the clause after all."""
    contract = case.places.contract
    if case.clause:
        return case.places.quote(case.clause[0]), True
    near = [item for kind in rule.clause for item in contract.passages.get(kind, [])]
    best = max(near, key=lambda item: item.score, default=None)
    if warning := case.places.saying(rule.check_if):
        return case.places.quote(warning[0]), True
    return (contract.quote(best.start, best.end), best.score >= CLOSE) if best else (None, False)


def _met(rule: Rule, case: Case, trial: Trial, scales: Scales) -> Verdict:
    evidence, working = _evidence(trial), _working(trial)
    doubts = list(dict.fromkeys(check.doubt for check in trial.checks if check.doubt))
    if objection := next(scales.objections(rule, case, trial), None):
        doubts.append(objection.why.replace("{}", _place(objection.evidence)))
    if not doubts:
        message = f"{_opening(evidence)}Meets what we ask for: {rule.preferred.text}."
        verdict = _verdict(rule, "complies", "passed", rule.subject, message, working, evidence)
        return verdict.model_copy(update={"position": "preferred"})
    message = f"{_opening(evidence)}As worded it would comply. {' '.join(doubts)}"
    evidence += [objection.evidence] if objection and objection.evidence not in evidence else []
    return _verdict(rule, "to check", "unknown", rule.subject, message, working, evidence)


def _departure(rule: Rule, case: Case, trial: Trial, naming: Naming) -> Verdict:
    evidence, (position, reached) = _evidence(trial), _reached(rule, case)
    doubts = dict.fromkeys(check.doubt for check in trial.checks if check.doubt)
    message = " ".join([f"{_opening(evidence)}We ask for {rule.preferred.text}.", *doubts])
    working = f"{_working(trial)} {reached}".strip()
    verdict = _verdict(rule, "departs", "failed", _title(rule, case, trial), message, working, evidence)
    severity = (
        "high" if position == "walk-away" else _MILDER[rule.severity] if position == "fallback" else rule.severity
    )
    proposal = propose(rule, case, trial.checks[0], naming)
    return verdict.model_copy(update={"position": position, "severity": severity, "proposal": proposal})


def _reached(rule: Rule, case: Case) -> tuple[_Reached | None, str]:
    """The position, and the working that shows it."""
    if rule.walk_away and try_position(rule.walk_away.when, case).holds:
        return "walk-away", f"That is the walk-away position: {rule.walk_away.text}."
    if not rule.fallback:
        return "beyond fallback", ""
    if not rule.fallback.when:
        return None, f"Judge for yourself whether it meets the fallback: {rule.fallback.text}."
    trial = try_position(rule.fallback.when, case)
    if trial.holds and not any(check.doubt for check in trial.checks):
        return "fallback", f"It meets the fallback: {rule.fallback.text}."
    if trial.holds is False:
        return "beyond fallback", f"It misses the fallback too: {rule.fallback.text}."
    return None, f"It cannot be told whether it meets the fallback: {rule.fallback.text}."


def _open(rule: Rule, case: Case, trial: Trial) -> Verdict:
    check = trial.checks[0]
    evidence = _evidence(trial) or [case.places.quote(index) for index in case.clause[:1]]
    why = check.doubt or "It seems to deal with this, but in words that could not be read."
    message = f"{_opening(evidence)}{why} We ask for {rule.preferred.text}."
    answer: Answer = "to check" if check.gap == "unsure" else "could not read"
    return _verdict(rule, answer, "unknown", rule.subject, message, _working(trial), evidence)


def _verdict(
    rule: Rule,
    answer: Answer,
    status: Status,
    title: str,
    message: str,
    working: str,
    evidence: list[Evidence] | None = None,
) -> Verdict:
    return Verdict(
        rule=rule.id,
        topic=rule.topic,
        subject=rule.subject,
        answer=answer,
        status=status,
        severity=rule.severity,
        title=title,
        message=message,
        working=working,
        reason=rule.reason,
        positions={name: position.text for name, position in rule.positions.items()},
        evidence=evidence or [],
    )


def _title(rule: Rule, case: Case, trial: Trial) -> str:
    """The rule's own title, unless it tells of a term that is not the one at fault."""
    values = {US: case.stance.us or "us", THEM: " and ".join(case.stance.them) or "the other side"}
    for check in trial.checks:
        if check.name not in (CLAUSE, WORDS, PARTY):
            values[check.name] = shown(case.terms[check.name], case.playbook.label(check.name).kind)
    if not rule.title or not values.keys() >= set(PLACEHOLDER.findall(rule.title)):
        first = trial.checks[0]
        return f"{rule.subject}: {values[first.name]}" if first.is_figure else rule.subject
    return PLACEHOLDER.sub(lambda match: _inline(values[match[1]], match.start()), rule.title)


def _inline(value: str, at: int) -> str:
    return value.lower() if at and value in ("Nobody", "Nothing") else value


def _evidence(trial: Trial) -> list[Evidence]:
    return list({(item.start, item.end): item for check in trial.checks for item in check.evidence}.values())


def _working(trial: Trial) -> str:
    return " ".join(check.working for check in trial.checks)


def _place(evidence: Evidence) -> str:
    if evidence.clause:
        return f"clause {evidence.clause}" if re.match(r"[\d(]|[IVXA-Z]+\b", evidence.clause) else evidence.clause
    opening = " ".join(evidence.quote.split()[:6])[:40]
    return f"page {evidence.page}" if evidence.page else f"“{opening}…”"


def _opening(evidence: list[Evidence]) -> str:
    if not evidence or not (evidence[0].clause or evidence[0].page):
        return ""
    place = _place(evidence[0])
    return f"{place[0].upper()}{place[1:]}. "
