"""The parts of a pack that people change most, as the fields of a form: limits, rules and positions."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from pipelines.contracts.terms.model import CATALOGUE
from pipelines.trade.ledger.terms import NO_LIMIT, TERM_NAMES
from pipelines.trade.matching.result import TASK as MATCH
from rules.editing import Node, Value, tree_of
from rules.outline import KeyPath

Kind = Literal["figure", "text", "list", "choice"]
_SEVERITIES = {"high": "High", "medium": "Medium", "low": "Low"}
_MATCHING = {"three-way": "Three-way: order, delivery and invoice", "two-way": "Two-way: order and invoice"}
_LIMITS = {
    "price_rise_percent": "Price may rise by, %",
    "price_fall_percent": "Price may fall by, %",
    "quantity_percent": "Quantity may differ by, %",
    "days_late": "Delivery may be later by, days",
    "days_early": "Delivery may be earlier by, days",
    "rounding": "Rounding on a total",
}
_RULE = {
    "title": "Title of the finding",
    "passes": "Passes if",
    "words": "Words that count",
    "beside": "Figures next to",
    "within": "Any change in a sentence with",
    "low_if": "Severity is low if",
    "message": "Message",
    "reason": "Reason",
}
_POSITIONS = {"preferred": "We ask for", "fallback": "We would accept", "walk_away": "We walk away from"}
_TESTS = {"at_least": "at least", "at_most": "at most", "currency": "in the currency"}
_UNITS = {"days": "days", "hours": "hours", "months": "months", "percent": "%"}
_SUBJECTS = {"clause": "The clause", "words": "Its wording", "party": "Who acts"}


@dataclass(frozen=True)
class Field:
    path: KeyPath
    label: str
    value: Value
    lines: range  # empty if the file leaves the key out
    kind: Kind = "text"
    choices: tuple[tuple[str, str], ...] = ()  # each value, and its words
    default: str | None = None
    group: str = ""
    hint: str = ""


@dataclass(frozen=True)
class Section:
    file: str
    path: KeyPath
    title: str
    note: str
    lines: range
    fields: tuple[Field, ...]
    about: str = ""

    @property
    def words(self) -> str:
        """To search in."""
        return " ".join([self.title, self.note, *(f"{each.label} {each.value}" for each in self.fields)])


def sections_of(name: str, files: Mapping[str, str]) -> list[Section]:
    """A file that is not valid YAML has none."""
    found: list[Section] = []
    for file in ("tolerances.yaml", "task.yaml", "playbook.yaml", "rules.yaml"):
        if not (tree := tree_of(files.get(file, ""))):
            continue
        if file == "tolerances.yaml":
            found.append(_limits(name, file, files[file], (), tree))
        elif file == "rules.yaml":
            found += (_rule(file, (index,), rule) for index, rule in tree.children.items())
        else:
            found += _whole(name, file, files[file], tree)
    return [section for section in found if section.fields]


def title_of(files: Mapping[str, str]) -> str:
    """Of a playbook or a task pack."""
    tree = tree_of(files.get("playbook.yaml") or files.get("task.yaml", ""))
    return _text(tree, "title") if tree else ""


def _whole(name: str, file: str, text: str, tree: Node) -> Iterator[Section]:
    if limits := tree.children.get("limits"):
        yield _limits(name, file, text, ("limits",), limits)
    for index, rule in _under(tree, "rules").items():
        if file == "playbook.yaml":
            yield _position(file, ("rules", index), rule, _under(tree, "terms"))
        else:
            yield _rule(file, ("rules", index), rule)
    fields = (*_field(tree, (), "title", "Title"), *_field(tree, (), "description", "Description"))
    yield Section(file, ("title",), "Title of the pack", _text(tree, "title"), range(0), fields)


def _limits(name: str, file: str, text: str, path: KeyPath, limits: Node) -> Section:
    fields, lines, labels = [], text.split("\n"), TERM_NAMES if name == MATCH else {} if path else _LIMITS
    for key, node in limits.children.items():
        for each in _field(limits, path, key, labels.get(str(key)) or _spoken(key), "figure"):
            if name == MATCH and key == "matching":
                fields.append(replace(each, kind="choice", choices=(*_MATCHING.items(),)))
            else:
                fields.append(replace(each, hint="" if name == MATCH else _comment(lines, node.line)))
    about = (
        "For every supplier that has no terms of its own. An invoice above any limit is held. "
        f"For no limit, write “{NO_LIMIT}”: a blank is refused."
    )
    title = "Limits" if path else "Tolerances"
    note = "The figures that the rules go by"
    return Section(file, path, title, note, _lines(limits), tuple(fields), about if name == MATCH else "")


def _rule(file: str, path: KeyPath, rule: Node) -> Section:
    fields = [each for key, label in _RULE.items() for each in _field(rule, path, key, label)]
    key = "rank" if "rank" in rule.children else "severity"
    fields[1:1] = _choice(rule, path, key, _spoken(key), _SEVERITIES, "medium")
    title = _rule_name(rule)
    note = " · ".join((_text(rule, "id"), _text(rule, key) or "medium"))
    about = "What stands in {{ double braces }} is filled in for each finding."
    return Section(file, path, title, note, _lines(rule), tuple(fields), about * ("passes" in rule.children))


def _rule_name(rule: Node) -> str:
    """Its title, if that reads well with nothing filled in. Else what it checks."""
    title = re.sub(r"^\{\{ *([a-z]+) *\}\} ", r"\1 ", _text(rule, "title"))
    title = re.sub(r": \{\{[^{}]*\}\}$", "", title)
    if title and "{" not in title:
        return title[0].upper() + title[1:]
    return _spoken(next(filter(None, (_text(rule, key) for key in ("about", "checks", "topic", "id"))), ""))


def _position(file: str, path: KeyPath, rule: Node, terms: Mapping[str | int, Node]) -> Section:
    is_required = {"yes": "It must be in the contract", "no": "The contract may be silent"}
    fields = [
        *_field(rule, path, "title", "Title of a departure"),
        *_choice(rule, path, "severity", "Severity", _SEVERITIES, "medium"),
        *_choice(rule, path, "required", "The clause", is_required, "yes"),
    ]
    for key, group in _POSITIONS.items():
        if position := rule.children.get(key):
            own = [*_field(position, (*path, key), "text", "In words"), *_conditions(position, (*path, key), terms)]
            fields += (replace(each, group=group) for each in own)
    for key, label, group in (
        ("wording", "Proposed wording", "For the other side"),
        ("comment", "Comment", "For the other side"),
        ("reason", "Reason", "Only for us"),
    ):
        fields += (replace(each, group=group) for each in _field(rule, path, key, label))
    side = rule.children.get("side")
    sides = (side.text or ", ".join(each.text or "" for each in side.children.values())) if side else "any side"
    note = " · ".join((_text(rule, "id"), sides, _text(rule, "severity") or "medium"))
    about = "The conditions decide, and the words go into the report: change both, and the wording too."
    return Section(file, path, _text(rule, "subject"), note, _lines(rule), tuple(fields), about)


def _conditions(position: Node, path: KeyPath, terms: Mapping[str | int, Node]) -> Iterator[Field]:
    if not (when := position.children.get("when")):
        return
    is_one = (when.original or when).is_mapping
    options = {(): when} if is_one else {(index,): option for index, option in when.children.items()}
    joint = "If"
    for step, option in options.items():
        for term, tests in option.children.items():
            subject, unit = _term(str(term), terms)
            for test in tests.children:
                label = f"{joint} “{subject}” {'is ' * (test in _TESTS)}{_TESTS.get(str(test), test)}"
                is_limit = test in ("at_least", "at_most")
                found = _field(tests, (*path, "when", *step, term), test, label, "figure" if is_limit else "list")
                yield from (replace(each, hint=unit if is_limit else "") for each in found)
                joint = "and"
        joint = "or if"


def _term(name: str, terms: Mapping[str | int, Node]) -> tuple[str, str]:
    if own := terms.get(name):
        return _text(own, "label"), _UNITS.get(_text(own, "kind"), "")
    if name in CATALOGUE:
        return CATALOGUE[name].label, _UNITS.get(CATALOGUE[name].kind, "")
    return _SUBJECTS.get(name) or _spoken(name), ""


def _field(holder: Node, path: KeyPath, key: str | int, label: str, kind: Kind = "text") -> Iterator[Field]:
    """Nothing if the key is missing, or holds more than such a field can show."""
    if not (node := holder.children.get(key)):
        return
    if node.text is not None:
        yield Field((*path, key), label, node.text.removesuffix("\n"), _lines(node), kind)
    elif kind == "list" and isinstance(items := node.data, list) and all(isinstance(item, str) for item in items):
        yield Field((*path, key), label, tuple(items), _lines(node), kind)


def _choice(holder: Node, path: KeyPath, key: str, label: str, choices: dict[str, str], default: str) -> list[Field]:
    if not holder.children or not (holder.original or holder).is_mapping:
        return []
    found = next(_field(holder, path, key, label), Field((*path, key), label, default, range(0)))
    return [replace(found, kind="choice", choices=(*choices.items(),), default=default)]


def _comment(lines: list[str], line: int) -> str:
    """The one after a value, or else the one above it."""
    after, above = lines[line - 1 : line], lines[max(line - 2, 0) : line - 1]
    found = re.search(r"\s# *(.*)", "".join(after)) or re.match(r"\s*# *(.*)", "".join(above))
    return found[1] if found else ""


def _under(node: Node, key: str) -> dict[str | int, Node]:
    return child.children if (child := node.children.get(key)) else {}


def _text(node: Node, key: str) -> str:
    return (child.text or "").strip() if (child := node.children.get(key)) else ""


def _lines(node: Node) -> range:
    return range(node.line, node.last_line + 1)


def _spoken(key: str | int) -> str:
    return str(key).replace("_", " ").capitalize()
