"""Mistakes in a playbook that its shape does not show. Left alone, each would make a rule pass or fail for nothing."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from pipelines.contracts.playbooks.format import (
    ANY_SIDE,
    CLAUSE,
    OWN_NAMES,
    PARTY,
    PLACEHOLDER,
    THEM,
    US,
    WORDS,
    Comparison,
    PlaybookFile,
    Rule,
)
from pipelines.contracts.terms.model import CARVE_OUTS, CATALOGUE

_DRAFTING_ID = re.compile(r"CT-9\d\d")
_FIGURE = ("at_least", "at_most")
_MEMBERS = ("includes", "excludes")
_TESTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("days", "hours", "months", "percent"), _FIGURE),
    **dict.fromkeys(("parties", "list", WORDS), _MEMBERS),
    **dict.fromkeys(("yes or no", "text", CLAUSE), ("is",)),
    "amount": (*_FIGURE, "currency"),
}
_VALUES = {"parties": (US, THEM), "list": CARVE_OUTS, "yes or no": ("yes", "no"), CLAUSE: ("present", "absent")}


def mistakes_in(file: PlaybookFile, clause_types: Collection[str] | None) -> Iterator[str]:
    """Each as a sentence. Types of clause are not checked if none are given."""
    for name, count in Counter(rule.id for rule in file.rules).items():
        if count > 1:
            yield f"Two rules have the id {name}. Give each its own."
    for name in file.sides.keys() & {ANY_SIDE, *OWN_NAMES}:
        yield f"A side cannot be named “{name}”. Give it another name."
    for name, term in file.terms.items():
        if name in (*CATALOGUE, CLAUSE, WORDS, PARTY):
            yield f"The term “{name}” is built in. Give yours another name."
        if not term.clause and not term.about:
            yield f"The term “{name}” needs “clause” or “about”, to say where it is read."
        if clause_types is not None:
            yield from _unknown(f"The term “{name}”", "clause type", term.clause, clause_types)
    for rule in file.rules:
        yield from _in_rule(rule, file)
        if clause_types is not None:
            yield from _unknown(f"Rule {rule.id}", "clause type", rule.clause, clause_types)


def _in_rule(rule: Rule, file: PlaybookFile) -> Iterator[str]:
    where = f"Rule {rule.id}"
    terms = {name: str(term.kind) for name, term in CATALOGUE.items()}
    terms |= {name: term.kind for name, term in file.terms.items()}
    kinds = terms | {CLAUSE: CLAUSE, WORDS: WORDS, PARTY: "parties"}
    if _DRAFTING_ID.fullmatch(rule.id):
        yield f"{where} has an id that is kept for drafting slips. Number it below 900."
    if not rule.preferred.when or not all(all(position.when) for position in rule.positions.values()):
        yield f"{where} needs conditions under “when”, at least in its preferred position."
    yield from _unknown(where, "side", rule.side or [""], [*file.sides, ANY_SIDE])
    yield from _unknown(
        f"The title of rule {rule.id}", "placeholder", PLACEHOLDER.findall(rule.title), [*terms, US, THEM]
    )
    outgoing = PLACEHOLDER.findall(rule.wording + rule.comment)
    yield from _unknown(f"The wording or comment of rule {rule.id}", "placeholder", outgoing, [*OWN_NAMES, *file.sides])
    for name, comparison in rule.comparisons():
        if name not in kinds:
            yield from _unknown(where, "term", [name], kinds)
        elif name not in terms and not rule.clause and not rule.about:
            yield f"{where} tests “{name}”, so it needs “clause” or “about”, to say where."
        else:
            yield from _in_comparison(f"{where}, for “{name}”,", comparison, kinds[name])


def _in_comparison(where: str, comparison: Comparison, kind: str) -> Iterator[str]:
    used = comparison.model_dump(by_alias=True, exclude_defaults=True)
    if kind not in _TESTS:
        yield f"{where} compares a {kind}, which a playbook cannot do."
        return
    if not used.keys() - {"currency"}:
        yield f"{where} has no test. Use {' or '.join(_TESTS[kind][:2])}."
    yield from _unknown(where, "test", used, _TESTS[kind])
    if kind == "amount" and not comparison.currency:
        yield f"{where} needs the “currency” in which its limit is meant."
    if None not in (limits := (comparison.at_least, comparison.at_most)) and (limits[0] or 0) > (limits[1] or 0):
        yield f"{where} has at_least above at_most, so nothing can meet it."
    if kind in _VALUES:
        named = [*comparison.one_of, *comparison.includes, *comparison.excludes]
        yield from _unknown(where, "value", named, _VALUES[kind])


def _unknown(where: str, what: str, used: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in used:
        if name not in known:
            yield f"{where} has the unknown {what} “{name}”. {_hint(name, known)}"


def _hint(name: str, known: Collection[str]) -> str:
    from rapidfuzz import process  # only a mistake pays for the import

    if len(known) > 10 and (nearest := process.extractOne(name, list(known), score_cutoff=80)):
        return f"Did you mean “{nearest[0]}”?"
    return f"Use one of: {', '.join(known)}."
