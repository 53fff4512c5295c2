"""Numbers that are spelt out beside a unit or a figure."""

import re

from pipelines.values.number_words import spelt_number

_DIGITS = {sign: value for row in ("零一二三四五六七八九", "〇壹贰叁肆伍陆柒捌玖") for value, sign in enumerate(row)}
_DIGITS |= {"两": 2, "兩": 2, "貳": 2, "參": 3, "叄": 3, "陸": 6}
_STEPS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_MYRIADS = (("亿", 10**8), ("億", 10**8), ("万", 10**4), ("萬", 10**4))
SCALES = (
    dict.fromkeys(("thousand", "k"), 1000)
    | dict.fromkeys(("million", "mn", "m"), 10**6)
    | {"billion": 10**9, **dict(_MYRIADS)}
)
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth",
    "twentieth",
)  # fmt: skip
CHINESE_NUMERALS = "".join([*_DIGITS, *_STEPS, *dict(_MYRIADS)])
_WORD = re.compile(r"[A-Za-zäöüßéÄÖÜÉ]+")
_WORDS_BACKWARDS = re.compile(r"[A-Za-zäöüßéÄÖÜÉ]+(?:(?:\s*[-‐‑–]\s*|\s+,?)[A-Za-zäöüßéÄÖÜÉ]+){0,15}")
_REACH = 140


def chinese_number(numerals: str) -> int | None:
    """三十, 叁拾 or 一万五. None for a row of digits, as in a year."""
    for sign, scale in _MYRIADS:
        high, found, low = numerals.partition(sign)
        if found:
            first, rest = chinese_number(high), chinese_number(low) if low else 0
            if first is None or rest is None or rest >= scale:
                return None
            return first * scale + (rest * scale // 10 if low in _DIGITS else rest)
    total, digit, last_step = 0, 0, 10**4
    for sign in numerals:
        if sign in _STEPS and _STEPS[sign] < last_step:
            total, digit, last_step = total + (digit or 1) * _STEPS[sign], 0, _STEPS[sign]
        elif sign in _DIGITS and not digit:
            digit = _DIGITS[sign]
        else:
            return None
    is_clipped = len(numerals) > 1 and numerals[-2] in _STEPS  # 一百五 is 150
    return total + digit * (last_step // 10 if is_clipped else 1) if numerals else None


def number_in(words: str) -> int | None:
    words = words.strip()
    return chinese_number(words) if words and words[-1] in CHINESE_NUMERALS else spelt_number(words)


def spelt_before(text: str, floor: int, end: int) -> tuple[int, int] | None:
    """Where the longest spelt number that ends at `end` starts, and its value."""
    head = text[max(floor, end - _REACH) : end]
    if numerals := head[len(head.rstrip(CHINESE_NUMERALS)) :]:
        value = chinese_number(numerals)
        return None if value is None else (end - len(numerals), value)
    run = _WORDS_BACKWARDS.match(head[::-1])
    longest, misses = None, 0
    for word in _WORD.finditer(run[0] if run else ""):
        if (value := spelt_number(head[-word.end() :])) is not None:
            longest, misses = (end - word.end(), value), 0
        elif (misses := misses + 1) > 2:  # "million and" is none, but "one million and" may be
            break
    return longest
