"""Whether a value has its field's type, and keeps to its pattern and limits."""

import functools
import re
from datetime import date
from decimal import Decimal

from pydantic_core import SchemaValidator, core_schema

from pipelines.tasks.schema import FIGURES, TaskField
from pipelines.values.numbers import grouped
from pipelines.values.text import shorten

Fact = Decimal | date | bool | str | None


@functools.lru_cache(maxsize=256)
def matcher(pattern: str) -> SchemaValidator:
    """Rust's engine takes time in step with the text, so no pattern can run away. Raises `SchemaError`."""
    SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))  # or "a)(b" would pass
    return SchemaValidator(core_schema.str_schema(pattern=f"^(?:{pattern})$", regex_engine="rust-regex"))


def fact_of(kind: str, value: str | None) -> Fact:
    """As a rule sees it. None if it is not of this type, as when a later version of the pack has changed the type."""
    if value is None:
        return None
    if kind in FIGURES:
        return Decimal(value) if re.fullmatch(r"-?\d+(?:\.\d+)?", value) else None
    if kind == "date":
        try:
            return date.fromisoformat(value)
        except ValueError:
            return None
    return {"yes": True, "no": False}.get(value) if kind == "yes/no" else value


def objection(field: TaskField, value: str | None) -> str | None:
    if value is None:
        return None
    fact, shown = fact_of(field.type, value), shorten(value, 60)
    if fact is None:
        return f"“{shown}” is not of the type {field.type}."
    if field.pattern and not matcher(field.pattern).isinstance_python(value):
        return f"“{shown}” does not have the form that this task expects."
    if field.choices and value not in field.choices:
        return f"“{shown}” is none of {', '.join(field.choices)}."
    if not isinstance(fact, Decimal):
        return None
    if field.type == "integer" and fact != fact.to_integral_value():
        return f"{grouped(fact)} is not a whole number."
    if field.min is not None and fact < field.min:
        return f"{grouped(fact)} is below {grouped(field.min)}, the least that this task expects."
    if field.max is not None and fact > field.max:
        return f"{grouped(fact)} is above {grouped(field.max)}, the most that this task expects."
    return None
