"""Spells a count in one of Word's number formats (ECMA-376, 17.18.59)."""

from collections.abc import Callable

_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"),
        strict=True,
    )
)
_UNITS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
LARGEST = 9999  # above this, and below 1, every format gives digits


def spelled(count: int, number_format: str) -> str:
    if number_format in ("none", "bullet"):
        return ""
    if number_format == "decimalZero":
        return f"{count:02}"
    return _FORMATS.get(number_format, str)(count) if 0 < count <= LARGEST else str(count)


def _roman(count: int) -> str:
    letters = ""
    for worth, sign in _ROMAN:
        times, count = divmod(count, worth)
        letters += sign * times
    return letters


def _repeating(signs: str) -> Callable[[int], str]:
    """After z come aa and bb."""
    return lambda count: signs[(count - 1) % len(signs)] * ((count - 1) // len(signs) + 1)


def _listed(signs: str) -> Callable[[int], str]:
    return lambda count: signs[count - 1] if count <= len(signs) else str(count)


def _from(first: str, length: int) -> Callable[[int], str]:
    return _listed("".join(chr(ord(first) + step) for step in range(length)))


def _by_digit(digits: str) -> Callable[[int], str]:
    return lambda count: "".join(digits[int(digit)] for digit in str(count))


def _chinese(count: int, digits: str = "零一二三四五六七八九", places: str = "十百千") -> str:
    words = ""
    for place, digit in reversed(list(enumerate(map(int, reversed(str(count)))))):
        if digit:
            words += digits[digit] + (places[place - 1] if place else "")
        elif not words.endswith(digits[0]):
            words += digits[0]
    return words.rstrip(digits[0]).removeprefix("一" if 10 <= count < 20 else "")


def _cardinal(count: int) -> str:
    for worth, word in ((1000, "thousand"), (100, "hundred")):
        if count >= worth:
            return f"{_cardinal(count // worth)} {word}" + (f" {_cardinal(count % worth)}" if count % worth else "")
    return _UNITS[count] if count < 20 else _TENS[count // 10] + (f"-{_UNITS[count % 10]}" if count % 10 else "")


def _ordinal_words(count: int) -> str:
    words = _cardinal(count)
    last = words.replace("-", " ").split()[-1]
    return words.removesuffix(last) + _ORDINALS.get(last, last[:-1] + "ieth" if last.endswith("y") else last + "th")


def _ordinal(count: int) -> str:
    return f"{count}{'th' if 10 < count % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(count % 10, 'th')}"


_LETTERS = _repeating("abcdefghijklmnopqrstuvwxyz")
_FORMATS: dict[str, Callable[[int], str]] = {
    "lowerLetter": _LETTERS,
    "upperLetter": lambda count: _LETTERS(count).upper(),
    "lowerRoman": _roman,
    "upperRoman": lambda count: _roman(count).upper(),
    "ordinal": _ordinal,
    "cardinalText": lambda count: _cardinal(count).capitalize(),
    "ordinalText": lambda count: _ordinal_words(count).capitalize(),
    "chicago": _repeating("*†‡§"),
    "numberInDash": "- {} -".format,
    "russianLower": _repeating("абвгдежзиклмнопрстуфхцчшщыэюя"),
    "russianUpper": _repeating("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ"),
    **dict.fromkeys(("chineseCountingThousand", "taiwaneseCountingThousand", "japaneseCounting"), _chinese),
    **dict.fromkeys(
        ("chineseCounting", "taiwaneseCounting"),
        lambda count: _chinese(count) if count < 100 else _by_digit("○一二三四五六七八九")(count),
    ),
    "chineseLegalSimplified": lambda count: _chinese(count, "零壹贰叁肆伍陆柒捌玖", "拾佰仟"),
    "ideographLegalTraditional": lambda count: _chinese(count, "零壹貳參肆伍陸柒捌玖", "拾佰仟"),
    "ideographDigital": _by_digit("〇一二三四五六七八九"),
    "ideographTraditional": _listed("甲乙丙丁戊己庚辛壬癸"),
    "ideographZodiac": _listed("子丑寅卯辰巳午未申酉戌亥"),
    **dict.fromkeys(("decimalFullWidth", "decimalFullWidth2"), _by_digit("０１２３４５６７８９")),
    **dict.fromkeys(("decimalEnclosedCircle", "decimalEnclosedCircleChinese"), _from("①", 20)),
    "decimalEnclosedParen": _from("⑴", 20),
    "decimalEnclosedFullstop": _from("⒈", 20),
    "ideographEnclosedCircle": _from("㈠", 10),
}
