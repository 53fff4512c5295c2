"""Finds a broken title or message in a built-in task's rules before a run meets it."""

from collections.abc import Collection, Iterator, Mapping

from jinja2 import Environment, TemplateError, nodes

from pipelines.chain.checks import TEMPLATES
from pipelines.trade.comparison.subjects import FACTS as ORDER_FACTS
from pipelines.trade.matching.pack import FACTS as MATCH_FACTS
from pipelines.trade.matching.result import TASK as MATCH
from pipelines.trade.pack import TASK as COMPARE
from pipelines.trade.papers.pack import PAPER_FACTS
from pipelines.trade.papers.pack import TASK as EXTRACT
from rules.editing import Node, tree_of
from rules.pack import PackError, Problem

_FILE = "rules.yaml"
_FACTS: dict[str, Mapping[str, Collection[str]]] = {COMPARE: ORDER_FACTS, MATCH: MATCH_FACTS, EXTRACT: PAPER_FACTS}
_PARSER = Environment()


def wording_problems(name: str, files: Mapping[str, str]) -> list[Problem]:
    """`files` are all of the pack's, and have passed the other checks."""
    rules, limits = (tree_of(files.get(file, "")) for file in (_FILE, "tolerances.yaml"))
    if name not in _FACTS or not rules:
        return []
    shared = ["about", *map(str, limits.children if limits and name != MATCH else ())]
    return [problem for rule in rules.children.values() for problem in _of_rule(rule, _FACTS[name], shared)]


def _of_rule(rule: Node, facts: Mapping[str, Collection[str]], shared: list[str]) -> Iterator[Problem]:
    parts = rule.children
    own = facts[parts["checks"].data]
    for key in ("title", "message", "working"):
        text, where = parts[key].data, f"the {key} of {parts['id'].data}"
        try:
            TEMPLATES.fill(f"{{% macro unused() %}}{text}{{% endmacro %}}", {}, where)  # compiled, but not run
            names = list(_PARSER.parse(text).find_all(nodes.Name))
        except (PackError, TemplateError):
            advice = "Each {{ needs its }}, with a name between them, and any filter must be a known one."
            yield Problem(_FILE, parts[key].line, f"The braces in {where} cannot be read. {advice}")
            continue
        known = {*shared, *own, *_PARSER.globals, "loop", *(n.name for n in names if n.ctx != "load")}
        if unknown := [each.name for each in names if each.name not in known]:
            usable = ", ".join(dict.fromkeys([*own, *shared]))
            yield Problem(_FILE, parts[key].line, f"There is no “{unknown[0]}” for {where}. It may use {usable}.")
