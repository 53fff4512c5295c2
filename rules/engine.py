"""Evaluates a pack's rules. A missing or doubtful input gives `unknown`, never a pass."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Literal

from rules.pack import Located, PackError
from rules.templates import Templates

if TYPE_CHECKING:
    import rule_engine

Severity = Literal["high", "medium", "low"]
Status = Literal["passed", "failed", "unknown"]


class Rule(Located):
    id: str
    topic: str
    checks: str  # the kind of thing that it is applied to
    passes: str
    otherwise: Literal["failed", "unknown"] = "failed"
    severity: Severity
    low_if: str = "false"
    title: str
    message: str
    working: str


@dataclass(frozen=True)
class Verdict:
    rule: Rule
    status: Status
    severity: Severity
    title: str
    message: str
    working: str


class RuleSet:
    def __init__(
        self,
        rules: list[Rule],
        limits: Mapping[str, Decimal],
        facts: Mapping[str, Collection[str]],
        templates: Templates,
    ) -> None:
        """`facts` names, for each kind of thing, what a rule may refer to besides the limits."""
        self._limits, self._templates = limits, templates
        self._rules: dict[str, list[tuple[Rule, rule_engine.Rule, rule_engine.Rule]]] = {kind: [] for kind in facts}
        if twice := [name for name, count in Counter(rule.id for rule in rules).items() if count > 1]:
            second = [rule for rule in rules if rule.id == twice[0]][1]
            raise second.error("id", f"Two rules have the id {twice[0]}. Give each its own.")
        for rule in rules:
            if rule.checks not in facts:
                message = f"The rule {rule.id} checks “{rule.checks}”. Choose among {', '.join(facts)}."
                raise rule.error("checks", message)
            names = ["about", *facts[rule.checks], *limits]
            self._rules[rule.checks].append((rule, _parse(rule, "passes", names), _parse(rule, "low_if", names)))

    def judge(self, kind: str, about: str, facts: Mapping[str, object], doubt: str | None = None) -> Iterator[Verdict]:
        # Left out, a missing fact raises wherever it is used; as null it would equal another null.
        known = {name: fact for name, fact in {**self._limits, **facts, "about": about}.items() if fact is not None}
        for rule, passes, low_if in self._rules[kind]:
            holds = _holds(passes, known)
            if holds is None or (holds and doubt):
                why = doubt or "A figure that this check needs is missing."
                yield Verdict(rule, "unknown", rule.severity, f"Check {about}", why, why.rstrip("."))
                continue
            values = {**facts, **known}
            working = self._fill(rule, "working", values)
            if holds:
                yield Verdict(rule, "passed", rule.severity, about, working, working)
                continue
            title, message = self._fill(rule, "title", values), self._fill(rule, "message", values)
            severity = "low" if _holds(low_if, known) else rule.severity
            yield Verdict(rule, rule.otherwise, severity, title, f"{message} {doubt or ''}".strip(), working)

    def _fill(self, rule: Rule, key: str, values: Mapping[str, object]) -> str:
        try:
            return self._templates.fill(getattr(rule, key), values, f"the rule {rule.id}")
        except PackError as error:
            raise rule.error(key, str(error)) from error


def _parse(rule: Rule, key: str, names: list[str]) -> rule_engine.Rule:
    import rule_engine  # slow to import, and a redline has no use for it

    types = rule_engine.type_resolver_from_dict(dict.fromkeys(names, rule_engine.DataType.UNDEFINED))
    try:
        return rule_engine.Rule(getattr(rule, key), context=rule_engine.Context(type_resolver=types))
    except rule_engine.EngineError as error:
        message = f"The rule {rule.id} cannot be read: {error.message}. It may use {', '.join(names)}."
        raise rule.error(key, message) from error


def _holds(expression: rule_engine.Rule, facts: Mapping[str, object]) -> bool | None:
    import rule_engine

    try:
        return bool(expression.matches(facts))
    except rule_engine.EngineError:
        return None
