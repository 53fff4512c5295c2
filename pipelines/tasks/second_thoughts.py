"""Reasons to doubt a figure that was read rightly: it is for another period, or it is one of several."""

from collections.abc import Sequence
from decimal import Decimal

from pipelines.tasks.figures import find_figures
from pipelines.tasks.labelled import Found
from pipelines.tasks.schema import Period, TaskField
from pipelines.tasks.text import Text, span_of
from pipelines.values.numbers import cents, grouped, plain_number
from pipelines.values.text import Span

_IN_A_YEAR = {"week": 52, "month": 12, "year": 1}
_RIVAL_FROM = 0.6  # nearness


def doubt_rivals(text: Text, field: TaskField, found: Found, unused: Sequence[tuple[Found, float]]) -> None:
    """Two debts are not one debt. `unused` are the candidates that no field took, each with its nearness."""
    value = found.value
    if field.type != "money" or value.doubt:
        return
    is_total = bool(text.find(text.words.totals, text.clause_of(span_of(value), found.sentence)))
    for other, near in unused:
        start = span_of(other.value)[0]
        start -= not text.raw[start - 1].isalnum() and not text.raw[start - 1].isspace()  # a currency sign
        is_added = other.sentence == found.sentence and text.precedes(text.words.adding, start)
        is_rival = near >= _RIVAL_FROM and other.value.value != value.value and not found.label and not is_total
        if is_added or is_rival:
            value.doubt = f"The document also gives “{text[span_of(other.value)]}”, which may belong to it."
            return


def settle_period(text: Text, field: TaskField, found: Found) -> None:
    value = found.value
    if field.per is None or value.value is None:
        return
    stated = next(filter(None, (_periods(text, zone) for zone in _zones(text, found))), [])
    if stated == [field.per]:
        return
    if len(stated) != 1:
        value.doubt = value.doubt or f"The document does not make clear that this is for a {field.per}."
        return
    given = Decimal(value.value)
    converted = plain_number(cents(given * _IN_A_YEAR[stated[0]] / _IN_A_YEAR[field.per]))
    why = f"The document gives {grouped(given)} a {stated[0]}, which makes {grouped(converted)} a {field.per}."
    value.value, value.read_by, value.options = converted, "derived", [converted, value.value]
    value.doubt = f"{why} {value.doubt or 'Confirm it.'}"


def _zones(text: Text, found: Found) -> list[Span]:
    """Where the period may be named, nearest first. No zone reaches past another sum."""
    span, sentence = span_of(found.value), found.sentence
    others = [figure.span for figure in find_figures(text, sentence) if not figure.is_spelt]
    start = max([sentence[0], *(end for _, end in others if end <= span[0])])
    end = min([sentence[1], *(start for start, _ in others if start >= span[1])])
    clause = text.clause_of(span, sentence)
    own = [(max(clause[0], start), min(clause[1], end)), *([found.label] if found.label else [])]
    is_alone = (start, end) == sentence
    return [*own, sentence] if is_alone else own


def _periods(text: Text, zone: Span) -> list[Period]:
    return [period for period, phrases in text.words.periods.items() if text.find(phrases, zone)]
