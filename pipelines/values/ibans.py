"""International bank account numbers (ISO 13616)."""

import re
from collections.abc import Iterator

from pipelines.values.text import Span

_BY_LENGTH = {
    15: "NO",
    16: "BE",
    18: "DK FI FK FO GL NL SD",
    19: "MK SI",
    20: "AT BA EE KZ LT LU MN XK",
    21: "CH HR LI LV",
    22: "BG BH CR DE GB GE IE ME RS VA",
    23: "AE GI IL IQ OM SO TL",
    24: "AD CZ ES MD PK RO SA SE SK TN VG",
    25: "LY PT ST",
    26: "IS TR",
    27: "BI DJ FR GR IT MC MR SM",
    28: "AL AZ BY CY DO GT HU LB NI PL SV",
    29: "BR EG PS QA UA",
    30: "JO KW MU YE",
    31: "MT SC",
    32: "LC",
    33: "RU",
}
LENGTHS = {country: length for length, countries in _BY_LENGTH.items() for country in countries.split()}
_START = re.compile(r"(?:(?<![A-Za-z\d])|(?<=IBAN)|(?<=[a-z])(?=[A-Z]{2}))(?=([A-Za-z]{2}) ?-?\d\d)")
_RUN = re.compile(r"[A-Za-z\d](?:[ .\u2009\u202f-]{0,2}[A-Za-z\d]){14,33}")
_PRINTED = re.compile(r"[A-Z]{2} ?\d\d(?: ?[A-Z]{4})?(?: ?[A-Z]{0,2}\d[A-Z\d]*)+(?![a-z])")


def compact(account: str) -> str:
    return re.sub(r"[\W_]", "", account).upper()


def is_iban(text: str) -> bool:
    """Whether it has its country's length, and its check digits are right."""
    code = compact(text)
    if not re.fullmatch(r"[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}", code) or len(code) != LENGTHS.get(code[:2], len(code)):
        return False
    return int("".join(str(int(character, 36)) for character in code[4:] + code[:4])) % 97 == 1


def find_ibans(text: str) -> Iterator[Span]:
    """Those that pass `is_iban`, and those that only look like one."""
    reached = 0
    for opening in _START.finditer(text):
        start = opening.start()
        run = _RUN.match(text, start) if start >= reached else None
        if run is None:
            continue
        ends = [start + place + 1 for place, character in enumerate(run[0]) if character.isalnum()]
        length = LENGTHS.get(opening[1].upper(), 99)
        end = ends[length - 1] if length <= len(ends) else None
        if end and is_iban(text[start:end]) and not text[end : end + 1].isdigit():
            yield start, (reached := end)
        elif (printed := _PRINTED.match(text, start, start + 70)) and 15 <= len(compact(printed[0])) <= 34:
            yield start, (reached := printed.end())
