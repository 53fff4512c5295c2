"""A task's expressions and templates. Both are held to what is sure to end quickly."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import rule_engine
from jinja2 import Environment, TemplateSyntaxError, Undefined, nodes
from rapidfuzz import process

from pipelines.tasks.schema import FIGURES
from pipelines.values.numbers import grouped
from pipelines.values.text import counted, one_line, shorten
from rules.templates import Templates

_FUNCTIONS = ("abs", "min", "max", "sum")
_QUOTED = re.compile(r"""("|')(?:\\.|(?!\1)[^\\])*\1""")
_UNBOUNDED = re.compile(rf"[=!]~|<<|>>|\bfor\b|\$(?!(?:{'|'.join(_FUNCTIONS)})\b)\w*")
_NAME = re.compile(r"(?<![\w.$])[A-Za-z_]\w*")
_LONGEST_TEMPLATE = 2000
_NODES = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Getattr, nodes.If, nodes.CondExpr, nodes.For),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Filter, nodes.Concat, nodes.Neg),
)


class FormulaError(Exception):
    """Says what is wrong with an expression or a template."""


@dataclass(frozen=True)
class Formula:
    rule: rule_engine.Rule
    inputs: list[str]

    def evaluate(self, facts: Mapping[str, object]) -> object:
        """None if an input is missing, or the sum cannot be done."""
        try:
            return self.rule.evaluate({name: fact for name, fact in facts.items() if fact is not None})
        except (rule_engine.EngineError, ArithmeticError):
            return None


def formula(expression: str, types: Mapping[str, str]) -> Formula:
    """`types` are the names that it may use, each with its field type."""
    bare = _QUOTED.sub('""', expression)
    if found := _UNBOUNDED.search(bare):
        raise FormulaError(f"“{found[0]}” cannot be used in a task. The functions are ${', $'.join(_FUNCTIONS)}.")
    kinds = rule_engine.DataType
    known = dict.fromkeys(FIGURES, kinds.FLOAT)
    known |= {"date": kinds.DATETIME, "yes/no": kinds.BOOLEAN, "any": kinds.UNDEFINED}
    resolver = rule_engine.type_resolver_from_dict(
        {name: known.get(kind, kinds.STRING) for name, kind in types.items()}
    )
    try:
        rule = rule_engine.Rule(expression, context=rule_engine.Context(type_resolver=resolver, default_timezone="utc"))
    except rule_engine.SymbolResolutionError as error:
        raise FormulaError(no_such(error.symbol_name, types)) from error
    except rule_engine.EngineError as error:
        raise FormulaError(f"“{shorten(expression, 60)}” cannot be worked out: {error.message}.") from error
    except (RecursionError, ArithmeticError, ValueError) as error:
        raise FormulaError("The expression is too involved. Split it into derived values.") from error
    return Formula(rule, [name for name in dict.fromkeys(_NAME.findall(bare)) if name in types])


def result_type(found: Formula) -> str | None:
    """Of a derived value, which is a figure, or yes or no."""
    kind = found.rule.statement.expression.result_type
    kinds = rule_engine.DataType
    return "yes/no" if kind == kinds.BOOLEAN else "number" if kind in (kinds.FLOAT, kinds.UNDEFINED) else None


def no_such(name: str, names: Collection[str]) -> str:
    nearest = [item[0] for item in process.extract(name, list(names), limit=5)]
    return f"There is no “{name}” here." + (f" The nearest names are {', '.join(nearest)}." if nearest else "")


def default_working(expression: str, inputs: Collection[str]) -> str:
    """A template that shows the expression with each value beside its name."""
    pieces = _NAME.sub(lambda name: f"{name[0]} \0{name[0]}\1" if name[0] in inputs else name[0], expression)
    return re.sub(r"[{}]", "", pieces).replace("\0", "({{ ").replace("\1", " }})")


def check_template(template: str, names: Collection[str], line_names: Collection[str] = ()) -> None:
    if len(template) > _LONGEST_TEMPLATE:
        raise FormulaError(f"A template holds at most {_LONGEST_TEMPLATE:,} characters. Shorten it.")
    try:
        tree = Environment().parse(template)
        parts = list(tree.find_all(nodes.Node))
    except (TemplateSyntaxError, RecursionError) as error:
        raise FormulaError(f"The template cannot be read: {str(error).rstrip('.')}.") from error
    own = {part.name for part in parts if isinstance(part, nodes.Name) and part.ctx == "store"}
    for part in parts:
        if not isinstance(part, _NODES):
            raise FormulaError("A template may only show values, with filters, if and for. Put sums under `derived`.")
        if isinstance(part, nodes.For) and (getattr(part.iter, "name", "") != "lines" or part.find(nodes.For)):
            raise FormulaError("A template may loop only over `lines`, and not inside another loop.")
        if isinstance(part, nodes.Filter) and part.name not in (*_FILTERS, *_PLAIN_FILTERS):
            raise FormulaError(f"There is no filter “{part.name}”. Use {', '.join([*_FILTERS, *_PLAIN_FILTERS])}.")
        if isinstance(part, nodes.Name) and part.name not in (*names, *own, *(["loop"] if own else [])):
            raise FormulaError(no_such(part.name, names))
        if isinstance(part, nodes.Getattr) and part.attr not in (*line_names, "first", "last", "index"):
            raise FormulaError(no_such(part.attr, line_names))


class _Missing(Undefined):
    """A value that was not found. It says so, and no comparison with it holds."""

    def __str__(self) -> str:
        return "not found"

    def _never(self, other: object) -> bool:
        return False

    __lt__ = __le__ = __gt__ = __ge__ = _never  # type: ignore[assignment]


class _Shown(Decimal):
    def __str__(self) -> str:
        return figure_text(self)


def figure_text(number: Decimal) -> str:
    """Two decimals for a long fraction, and more if those would hide that it is not whole."""
    if int(number.as_tuple().exponent) >= -4:
        return f"{number:,f}"
    texts = (f"{number:,.{places}f}" for places in (2, 4, 6))
    return next((text for text in texts if not text.endswith("00")), f"{number:,.6f}")


def _of_figure(show: Any) -> Any:
    return lambda value, *more: value if isinstance(value, Undefined) else show(Decimal(value), *more)


_FILTERS = {
    "number": _of_figure(lambda number: grouped(round(number, 6))),
    "money": _of_figure(lambda number: f"{number:,.2f}"),
    "rounded": _of_figure(lambda number: grouped(round(number, 1))),
    "counted": _of_figure(lambda number, noun: counted(int(number), noun)),
    "shorten": lambda value: shorten(str(value)),
}
_PLAIN_FILTERS = ("capitalize", "upper", "lower", "default")


class TaskTemplates(Templates):
    def __init__(self) -> None:
        super().__init__(_FILTERS)

    def fill(self, template: str, values: Mapping[str, Any], where: str) -> str:
        return one_line(super().fill(template, _showable(values), where))


def _showable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _showable(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_showable(item) for item in value]
    return _Missing() if value is None else _Shown(value) if isinstance(value, Decimal) else value
