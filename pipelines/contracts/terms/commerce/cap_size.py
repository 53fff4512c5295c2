"""How high a cap on liability is: in its own words, in months of fees, and as a sum."""

import re
from decimal import Decimal

from pipelines.contracts.terms.commerce.liability import Cap
from pipelines.contracts.terms.commerce.references import definition_in
from pipelines.contracts.terms.commerce.statements import Wording
from pipelines.contracts.terms.commerce.sums import find_percentages, find_sums
from pipelines.contracts.terms.commerce.tally import MISMATCH, Figure, settled, unread
from pipelines.contracts.terms.durations import MONTHS_IN, find_durations
from pipelines.contracts.terms.model import Reading, Term, Terms
from pipelines.contracts.terms.spelling import number_in
from pipelines.values.numbers import plain_number
from pipelines.values.text import Span, one_line

_FEES = r"fee|paid|payable|charges|amounts?|payments?|revenue|price|费|款|金额"
_A_YEAR = (
    r"\b(?:annual|yearly) (?:\w+ )?(?:fees?|charges|value)|\b(?:preceding|previous|prior|last|that|such|relevant"
    r"|contract|calendar) year\b|年度|年服务费"
)
_TIMES = (
    r"\b(?P<times>twice|double|(?:two|three|four|five|ten|\d+(?:\.\d+)?)(?=\)? ?(?:\(\w+\) )?(?:times|x\b|×)))"
    r"|(?P<bei>[两二三四五\d.]+)倍"
)
_GREATER = r"\b(?:greater|higher|larger|greatest)\b(?! than)|较高|较大|孰高"
_LESSER = r"\b(?:lesser|lower|smaller|less|least)\b(?! than)|较低|较小|孰低"


def read_cap_size(wording: Wording, caps: list[Cap]) -> Terms:
    """Where there is a general cap, the figures of one for a trial or a single claim are not taken for it."""
    found = [(definition_in(wording, cap.size, whole=True) or cap.size, cap.is_general) for cap in caps]
    general = [size for size, is_general in found if is_general] or [size for size, _ in found]
    sizes = list(dict.fromkeys(general + [size for size, _ in found]))
    months = [figure for size in general for figure in _months(wording, size)]
    sums = [figure for size in general for figure in _sums(wording, size)]
    several = "There is more than one cap." if len({wording.words(size) for size in sizes}) > 1 else None
    hidden = [size for size in sizes if re.search(r"\[|\*\*|__|\{", wording.words(size))]
    return {
        "liability_cap": _in_words(wording, sizes, several),
        "liability_cap_months": settled(wording, [item._replace(doubt=item.doubt or several) for item in months]),
        "liability_cap_amount": settled(wording, [item._replace(doubt=item.doubt or several) for item in sums])
        or unread(wording, [size for size in hidden if re.search(r"[$€£]|dollar", wording.words(size))]),
    }


def _in_words(wording: Wording, sizes: list[Span], doubt: str | None) -> Term | None:
    if not sizes:
        return None
    first, *others = (wording.contract.quote(*size) for size in sizes)
    words = one_line(first.quote)
    return Term(value=words, read_by="pattern", evidence=first, continued=others, doubt=doubt)


def _choice(words: str) -> str | None:
    if re.search(_GREATER, words):
        return "The cap is the greater of two amounts, so it may be higher."
    return "The cap is the lesser of two amounts, so it may be lower." if re.search(_LESSER, words) else None


def _months(wording: Wording, size: Span) -> list[Figure]:
    """150% of a year's fees counts as 18 months."""
    words = wording.words(size)
    if not re.search(_FEES, words):
        return []
    periods = [
        ((item.start, item.end), item.count * MONTHS_IN[item.unit], item.is_doubtful)
        for item in find_durations(wording.contract.document.text, *size)
        if item.unit in MONTHS_IN and not re.search("(?:per|any|each) $", wording.small[item.start - 5 : item.start])
    ]
    if not periods and not find_sums(wording.contract.document.text[size[0] : size[1]]) and re.search(_A_YEAR, words):
        periods = [(size, 12, False)]
    factor, figures = _factor(words), []
    for span, count, is_doubtful in periods:
        if factor and not count * factor % 1 and not re.search(r"\baverage\b|平均", words):
            is_stated = factor == 1 and span != size
            evidence = wording.contract.quote(*(span if is_stated else size))
            reading = Reading(
                value=int(count * factor), read_by="pattern" if is_stated else "derived", evidence=evidence
            )
            figures.append(Figure(reading, 0, MISMATCH if is_doubtful else _choice(words)))
    return figures


def _factor(words: str) -> Decimal | None:
    if percentages := find_percentages(words):
        return percentages[0].value / 100
    if found := re.search(_TIMES, words):
        count = found["times"] or found["bei"]
        is_figure = re.fullmatch(r"\d+(?:\.\d+)?", count)
        return Decimal(count if is_figure else 2 if count in ("twice", "double") else number_in(count) or 0)
    return None if re.search(r"\b(?:times|half|multiple|multiplied)\b|%|倍|一半", words) else Decimal(1)


def _sums(wording: Wording, size: Span) -> list[Figure]:
    text = wording.contract.document.text
    closing = size[1] + 60 if text[size[1] : size[1] + 2].strip()[:1] in ("(", "（") else size[1]
    end = text.find(")", size[1], closing) + 1 or text.find("）", size[1], closing) + 1 or size[1]
    figures = []
    for item in find_sums(text[size[0] : end].replace("\n", " ")):
        evidence = wording.contract.quote(size[0] + item.start, size[0] + item.end)
        reading = Reading(value=plain_number(item.value), read_by="pattern", evidence=evidence, unit=item.currency)
        figures.append(Figure(reading, 0, _choice(wording.words((size[0], end)))))
    return figures
