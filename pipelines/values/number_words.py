"""Counts that are written out: "two hundred", "zwölf", "quatre-vingts", 三十."""

import itertools
import re
from collections.abc import Iterator
from decimal import Decimal

from pipelines.values.text import LETTER, Span, plain

_UNITS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "ein zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn "
    "achtzehn neunzehn",
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
    "vingt trente quarante cinquante soixante",
)
_ADDED = (
    {word: count for line in _UNITS for count, word in enumerate(line.split(), 1)}
    | {word: 10 * count for line in _TENS for count, word in enumerate(line.split(), 2)}
    | {"quatrevingt": 80, "quatrevingts": 80}
)
_MULTIPLIED = (
    dict.fromkeys(("dozen", "dutzend", "douzaine", "douzaines"), 12)
    | dict.fromkeys(("hundred", "hundert", "cent", "cents"), 100)
    | dict.fromkeys(("thousand", "tausend", "mille"), 1000)
)
_JOINERS = ("and", "und", "et")
# Alone, these are far more often an article, a coin or "new" than a count.
_NOT_ALONE = ("un", "ein", "cents", "neuf")
_PART = re.compile("|".join(sorted([*_ADDED, *_MULTIPLIED, *_JOINERS], key=len, reverse=True)))
_ONE_OR_NONE = dict.fromkeys(("eine", "einem", "einen", "einer", "eines", "une"), 1) | {"zero": 0, "null": 0}
_SCALES = ((10**9, re.compile("billion|milliard(?:en|e|s)?")), (10**6, re.compile("million(?:en|s(?![eia]))?")))
# With these words the count is another than the one spelt, and none is better than a wrong one.
_BEFORE = re.compile(r"\b(?:half a|halbes|demi|millions?|millionen)[ -]$", re.IGNORECASE)
_AFTER = re.compile(r"\s+(?:million|and a half|et demi)", re.IGNORECASE)
_CHINESE = re.compile(
    "(?<![第之唯统周期])[一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,30}(?=[个件只台套箱盒包卷根米支张双把桶条块瓶袋片副顶天])"
)
_CAPITAL_DIGITS = "零壹贰叁肆伍陆柒捌玖"
_TRADITIONAL = str.maketrans("貳參叄陸萬億圓圆負", "贰叁叁陆万亿元元负")
_CAPITAL_AMOUNT = re.compile(
    rf"(?P<minus>负|[(（]负数[)）])?(?=[{_CAPITAL_DIGITS}拾])(?:(?P<yuan>[{_CAPITAL_DIGITS}拾佰仟万亿]{{1,40}})元)?"
    rf"零?(?:(?P<jiao>[{_CAPITAL_DIGITS}])角)?零?(?:(?P<fen>[{_CAPITAL_DIGITS}])分)?(?<=[元角分])[整正]?"
)


def find_capital_amounts(text: str) -> Iterator[tuple[Span, Decimal]]:
    """Sums of money in the numerals that Chinese papers use against forgery (大写): 壹仟贰佰元伍角整."""
    for match in _CAPITAL_AMOUNT.finditer(text.translate(_TRADITIONAL)):
        yuan = _chinese(match["yuan"]) if match["yuan"] else 0
        if yuan is not None and (match["yuan"] or match["jiao"] or match["fen"]):
            jiao, fen = (_CAPITAL_DIGITS.index(match[name] or "零") for name in ("jiao", "fen"))
            amount = Decimal(100 * yuan + 10 * jiao + fen).scaleb(-2)
            yield match.span(), -amount if match["minus"] else amount


def find_number_words(text: str) -> Iterator[tuple[Span, int]]:
    for run in _runs(text):
        parts = _PART.findall("".join(plain(word[0]) for word in run))
        is_part = _BEFORE.search(text, max(0, run[0].start() - 12), run[0].start()) or _AFTER.match(text, run[-1].end())
        if (len(parts) > 1 or parts[0] not in _NOT_ALONE) and _is_one_number(parts) and not is_part:
            yield (run[0].start(), run[-1].end()), _total(parts)
    for match in _CHINESE.finditer(text):
        if count := _chinese(match[0]):
            yield match.span(), count


def spelt_number(words: str) -> int | None:
    """The one number that these words spell, and nothing else, where a unit or a figure shows that it is a count."""
    folded = re.sub(r"[\s,\-\u2010-\u2013]+", "", plain(words))
    if folded in _ONE_OR_NONE:
        return _ONE_OR_NONE[folded]
    for scale, name in _SCALES:
        if len(halves := name.split(folded)) == 2:
            high, low = spelt_number(halves[0]), spelt_number(halves[1].removeprefix("and") or "zero")
            return high * scale + low if high and low is not None and low < scale else None
    parts = _PART.findall(folded)
    if not parts or "".join(parts) != folded or parts[0] in _JOINERS or parts[-1] in _JOINERS:
        return None
    return _total(parts) if _is_one_number(parts) else None


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for word in re.finditer(rf"{LETTER}+|[^\s-]|$", text):
        folded = plain(word[0])
        if folded and "".join(_PART.findall(folded)) == folded and (run or folded not in _JOINERS):
            run.append(word)
            continue
        while run and plain(run[-1][0]) in _JOINERS:
            run.pop()
        if run:
            yield run
        run = []


def _is_one_number(parts: list[str]) -> bool:
    """Not "six ten-packs", "one and two" or "ten cents"."""
    if parts[-1] == "cents" and parts[-2:-1] not in ([word] for word in _UNITS[2].split()):
        return False
    counts = [part for part in parts if part not in _JOINERS]
    for first, second in itertools.pairwise(counts):
        if first in _ADDED and second in _ADDED:
            low, high = _ADDED[second], _ADDED[first]
            is_german = "und" in parts and high < 10 and low >= 20
            is_falling = high % 10 == 0 and low < (20 if high in (60, 80) else 10)
            if not (is_german or is_falling):
                return False
    return True


def _total(parts: list[str]) -> int:
    thousands = rest = 0
    for part in parts:
        factor = _MULTIPLIED.get(part)
        if factor == 1000:
            thousands, rest = thousands + (rest or 1) * factor, 0
        elif factor:
            rest = (rest or 1) * factor
        else:
            rest += _ADDED.get(part, 0)
    return thousands + rest


def _chinese(text: str) -> int | None:
    import cn2an  # slow to import

    try:
        return int(cn2an.cn2an(text, "normal"))
    except ValueError:
        return None
