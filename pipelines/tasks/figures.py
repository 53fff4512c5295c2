"""Figures in running text: 4,200, 15k, 1.5万, 八万二 and "three thousand"."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pipelines.tasks.text import Figure, Text, overlap
from pipelines.tasks.words import any_of
from pipelines.values.currencies import find_currencies
from pipelines.values.dates import find_dates
from pipelines.values.number_words import find_number_words
from pipelines.values.numbers import MOST_DIGITS, NUMBER, readings
from pipelines.values.text import LETTER, Span, blank

_DIGITS, _POWERS = "零〇一二两三四五六七八九壹贰叁肆伍陆柒捌玖", "十百千万亿拾佰仟"
_CHINESE = re.compile(
    rf"(?<![\d.,第])(?:\d+[万亿](?:\d+[千百万]?)+(?![\d.,]\d)|\d+[千百]万|[{_DIGITS}十](?:[{_DIGITS}{_POWERS}]|点(?=[{_DIGITS}]))*)"
)
_FIGURE = re.compile(NUMBER)
_NO_FIGURE = re.compile(  # codes, ordinals, times and telephone numbers
    rf"(?<!{LETTER}){LETTER}+[-_/]?\d[A-Za-z\d/-]*|#\s?\d+"
    r"|(?<!\d)\d+(?:-?[A-Z]+-?\d[A-Za-z\d-]*|-[A-Z]+\b|(?:st|nd|rd|th)\b|(?:-\d+){2,})"
    r"|(?<!\d)\d\d?:\d\d|(?<![\d.,'’])(?<!\d\s)0\d+"
)
_RANGE_AFTER = re.compile(r"\s?(?:[-–~～到至]\s?\D?\d)")
_RANGE_BEFORE = re.compile(r"\d\D?\s?[-–~～到至]\s?\D?$")
_MINUS = re.compile(r"(?:^|[\s:：(])[-−]$")


def find_figures(text: Text, span: Span) -> list[Figure]:
    if span not in text.figures:
        text.figures[span] = _find(text, span)
    return text.figures[span]


def _find(text: Text, span: Span) -> list[Figure]:
    start, words = span[0], text[span]
    signs = list(find_currencies(words))
    hidden = blank(words, [found.span for found in find_dates(words)] + [sign.span for sign in signs])
    hidden = blank(hidden, [match.span() for match in _NO_FIGURE.finditer(hidden)])
    figures: list[Figure] = []
    for (left, right), found, is_spelt in _spellings(text, hidden, words):
        scale = any_of(text.words.scales).match(text.folded, start + right + (words[right : right + 1] == " "), span[1])
        # "5 m" is as likely a length, and a scale needs a sign of money to be more than that.
        has_sign = any(abs(left - sign.span[1]) <= 1 for sign in signs)
        if scale and (scale[0] not in ("m", "w") or scale.start() == start + right or has_sign):
            factor = text.words.scales.get(scale[0], Decimal(1))
            right, found = scale.end() - start, tuple(number * factor for number in found)
        beside = [sign for sign in signs if 0 <= left - sign.span[1] <= 1 or 0 <= sign.span[0] - right <= 1]
        outer = min([left, *(sign.span[0] for sign in beside)])
        is_bracketed = words.strip() == f"({words[outer:right]})"
        is_range = bool(_RANGE_AFTER.match(words, right) or _RANGE_BEFORE.search(words[max(left - 6, 0) : left]))
        if not is_range and (_MINUS.search(words[:outer]) or words[outer:left].endswith("-") or is_bracketed):
            found = tuple(-number for number in found)
        whole = (start + left, start + right)
        is_vague = text.precedes(text.words.vague_before, start + outer) or any(
            text.follows(text.words.vague_after, start + end) for end in (right, *(sign.span[1] for sign in beside))
        )
        if not any(overlap(whole, other.span) for other in figures):
            figures.append(Figure(whole, found, beside[0].codes if beside else (), is_spelt, is_vague or is_range))
    return sorted(figures, key=lambda figure: figure.span)


def _spellings(text: Text, hidden: str, words: str) -> Iterator[tuple[Span, tuple[Decimal, ...], bool]]:
    for match in _CHINESE.finditer(hidden):
        if any(power in match[0] for power in _POWERS) or words[match.end() : match.end() + 1] in ("元", "块", "岁"):
            yield match.span(), _chinese(match[0]), True
    for match in _FIGURE.finditer(hidden):
        found = readings(match[0])
        # With nothing to show otherwise, 4,200 is thousands, as English and Chinese write it. 4.200 stays open.
        mark = text.mark or ("." if "," in match[0] else "")
        yield match.span(), (found[mark],) if mark in found else tuple(dict.fromkeys(found.values())), False
    for span, count in find_number_words(hidden):
        yield span, (Decimal(count),), True


def _chinese(words: str) -> tuple[Decimal, ...]:
    import cn2an  # slow to import

    head, power = (words[:-1], words[-1]) if "点" in words and words[-1] in _POWERS else (words, "")
    try:
        number = Decimal(str(cn2an.cn2an(head, "smart"))) * (int(cn2an.cn2an(f"一{power}", "smart")) if power else 1)
    except (ValueError, KeyError):
        return ()
    return (number,) if number.adjusted() < MOST_DIGITS else ()
