"""What a stretch of text holds of a field's type. Each candidate is a value with its quote."""

import re
from collections.abc import Iterator, Sequence

from pipelines.chain.evidence import Value
from pipelines.tasks.figures import find_figures
from pipelines.tasks.limits import objection
from pipelines.tasks.schema import FIGURES, TaskField
from pipelines.tasks.text import LONGEST_SENTENCE, Figure, Text, overlap, span_of
from pipelines.tasks.words import HAN
from pipelines.values.dates import bare_date, find_dates
from pipelines.values.numbers import plain_number
from pipelines.values.text import LETTER, Span, blank, key, one_line, shorten, trim

_CODE = re.compile(r"(?<![A-Za-z\d$£€¥])(?<!\d[.,])[A-Za-z\d]++(?:[-_/][A-Za-z\d]++)*+(?![.,]\d|[元万%])")
_LEAST_CODE_DIGITS = 4
_WORD = re.compile(rf"(?<!{LETTER}){LETTER}++(?:[&-]{LETTER}++){{0,12}}(?![\w-])(?:(?<=\b[A-Z])\.)?")
_LONGEST_CHINESE_NAME = 12
_CHINESE_SUM = re.compile("[一二两三四五六七八九十]+[百千万][零一二两三四五六七八九十百千万]*[元块]?")
_LEAST_SPELT_MONEY = 100  # "two" counts things, unless a currency stands beside it
_SIGNS = " :：|,;，；。"


def candidates(text: Text, field: TaskField, span: Span, stops: Sequence[str] = ()) -> list[Value]:
    """In running text. `stops` are the task's labels, which end a name."""
    if field.type in FIGURES:
        figures = (figure for figure in find_figures(text, span) if _may_be(text, field, figure))
        return [_figure(text, field, figure) for figure in figures]
    if field.type == "date":
        return _dates(text, span)
    if field.type == "code":
        return [text.value(found, text[found], "pattern") for found in _codes(text, field, span)]
    if field.type == "name":
        return [text.value(found, one_line(text[found]), "pattern") for found in names(text, span, stops)]
    if field.type == "choice":
        return [text.value(found, name, "pattern") for name in field.choices for found in text.find([name], span)]
    return []


def read_slot(text: Text, field: TaskField, span: Span) -> Value | None:
    """What stands in a cell or after a label, so is meant to be the value. None if it is left blank."""
    span = trim(text.raw, *span, _SIGNS)
    words, truth = one_line(text[span]), _truth(text, span) if field.type == "yes/no" else None
    if truth or (field.type == "choice" and key(words) in map(key, field.choices)):
        return text.value(span, truth or next(name for name in field.choices if key(name) == key(words)), "layout")
    if text.holds_only(text.words.blanks, span):
        return None
    if field.type in ("text", "name") or (field.type == "code" and re.fullmatch(r"[!-~]+", words)):
        return checked(field, text.value(span, words.removesuffix(".") if field.type == "code" else words, "layout"))
    if span[1] - span[0] > LONGEST_SENTENCE:
        return text.value(span, None, "layout", f"This is too long to be read as {_kind(field)}.")
    if field.type == "date" and (day := bare_date(words)):
        return text.value(span, day.isoformat(), "layout")
    cell = text.cell_at(span[0])[1]
    if field.type in FIGURES and cell.typed and re.fullmatch(r"-?\d+(?:\.\d+)?", words):
        return checked(field, text.value(span, words, "structure"))
    if field.type in FIGURES:
        found = [_figure(text, field, figure) for figure in find_figures(text, span)]
    else:
        found = candidates(text, field, span)
    if not found:
        return text.value(span, None, "layout", f"“{shorten(words, 60)}” could not be read as {_kind(field)}.")
    first = found[0].model_copy(update={"read_by": "layout"})
    # A second value counts only in the same clause: "35, earns 4,200" is no doubt about an age.
    clause = text.clause_of(span_of(first), span)
    is_hedged = field.type == "choice" and text.find(text.words.hedges, (span[0], span_of(first)[0]))
    if is_hedged or any(other.value != first.value and overlap(span_of(other), clause) for other in found[1:]):
        first.doubt = first.doubt or f"“{shorten(words, 60)}” can be read in more than one way."
    return checked(field, first)


def checked(field: TaskField, value: Value) -> Value:
    value.doubt = value.doubt or objection(field, value.value)
    return value


def names(text: Text, span: Span, stops: Sequence[str]) -> list[Span]:
    words, start = text[span], span[0]
    hidden = [found.span for found in find_dates(words)] + [
        item.span() for item in re.finditer(r"\w*\d[\w-]*", words, re.A)
    ]
    labels = text.find([*stops, *text.words.name_openers, *text.words.name_enders], span)
    shown = blank(words, hidden + [(left - start, right - start) for left, right in labels])
    runs: list[Span] = []
    for word in _WORD.finditer(shown):
        is_short_form = word[0].endswith(".") or (len(word[0]) > 1 and word[0].isupper())  # "A." and "IT"
        if word[0][0].isupper() and (is_short_form or word[0].lower() not in text.words.common):
            is_joined = runs and shown[runs[-1][1] : word.start()] in (" ", " & ", ". ")
            runs.append((runs.pop()[0] if is_joined else word.start(), word.end()))
    for run in HAN.finditer(shown):
        # Only what opens a clause, or follows a word that brings in a name.
        opens = not text.raw[start + run.start() - 1].isalnum() or run.start() == 0
        opens = opens or text.precedes([*text.words.name_openers, *stops], start + run.start())
        is_other = run[0] in text.words.common or _CHINESE_SUM.fullmatch(run[0])
        if opens and 2 <= len(run[0]) <= _LONGEST_CHINESE_NAME and not is_other:
            runs.append(run.span())
    return sorted((start + left, start + right) for left, right in runs)


def _may_be(text: Text, field: TaskField, figure: Figure) -> bool:
    end = figure.span[1]
    if text.follows(field.units, end):
        return True
    if field.type == "money":
        is_count = figure.is_spelt and all(number < _LEAST_SPELT_MONEY for number in figure.readings[:1] or [1000])
        is_measure = text.follows(text.words.measures, end) or text.folded[end : end + 2].strip().startswith("%")
        return bool(figure.currencies) or not (is_count or is_measure)
    return not figure.currencies and (field.type == "number" or all(number % 1 == 0 for number in figure.readings))


def _figure(text: Text, field: TaskField, figure: Figure) -> Value:
    options = [plain_number(number, 2 if field.type == "money" and number % 1 else 0) for number in figure.readings]
    value = _one_of(text, figure.span, options, f"“{text[figure.span]}” could not be read as a figure.")
    if figure.is_vague:
        value.doubt = value.doubt or "The document gives a range or a bound here, not an exact figure."
    return value


def _dates(text: Text, span: Span) -> list[Value]:
    found = []
    for item in find_dates(text[span], text.order, text.dated):
        whole = trim(text.raw, span[0] + item.span[0], span[0] + item.span[1], ".")
        why = f"“{text[whole]}” is no date, or its year cannot be told from the document."
        found.append(_one_of(text, whole, [day.isoformat() for day in item.readings], why))
    loose = [] if found else text.find(text.words.relative_dates, span)
    return found + [_one_of(text, whole, [], f"“{text[whole]}” names no exact date.") for whole in loose]


def _one_of(text: Text, span: Span, options: list[str], unreadable: str) -> Value:
    if len(options) == 1:
        return text.value(span, options[0], "pattern")
    doubt = f"“{text[span]}” could be {' or '.join(options)}." if options else unreadable
    return text.value(span, None, "pattern", doubt).model_copy(update={"options": options})


def _codes(text: Text, field: TaskField, span: Span) -> Iterator[Span]:
    words = text[span]
    for match in _CODE.finditer(blank(words, [found.span for found in find_dates(words)])):
        is_figure = re.fullmatch(r"\d+[kKmM]", match[0]) or (match[0].isdigit() and len(match[0]) < _LEAST_CODE_DIGITS)
        has_form = field.pattern and not objection(field, match[0])
        if has_form or (any(map(str.isdigit, match[0])) and not is_figure):
            yield span[0] + match.start(), span[0] + match.end()


def _truth(text: Text, span: Span) -> str | None:
    first = key(text[text.clauses(span)[0]]) if text.clauses(span) else ""
    return "yes" if first in text.words.yes else "no" if first in text.words.no else None


def _kind(field: TaskField) -> str:
    kinds = {"date": "a date", "code": "a code", "yes/no": "yes or no", "choice": f"one of {', '.join(field.choices)}"}
    return kinds.get(field.type, "a figure")
