"""Words reduced so that "terminates", "terminated" and "termination" meet. The trained weights depend on this."""

import functools
import re
import unicodedata

from pipelines.values.text import is_chinese

FIGURE = "#"
_TOKEN = re.compile(r"[a-z]+(?:['’]s\b)?|\d+(?:[.,]\d+)*|\*+|_{2,}|[%$€£¥@]|[^\W\d_]")
_FIGURES = frozenset(
    {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "fourteen", "fifteen"}
    | {"eighteen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety", "hundred", "one"}
    | {"thousand", "million"}
)
_MONTHS = frozenset(
    {"january", "february", "march", "april", "june", "july", "august", "september", "october", "november", "december"}
)
_SAME = {
    **dict.fromkeys(("will", "must"), "shall"),
    **dict.fromkeys(("€", "£", "¥", "usd", "eur", "gbp", "dollars"), "$"),
    **dict.fromkeys(("paid", "payable", "payment", "payments", "pays", "paying"), "pay"),
    **dict.fromkeys(("liability", "liabilities", "liable"), "liab"),
    **dict.fromkeys(("indemnity", "indemnities", "indemnification"), "indemnifi"),
    **dict.fromkeys(("disclosure", "disclosures"), "disclos"),
    **dict.fromkeys(("use", "uses", "used", "using"), "use"),
    **dict.fromkeys(("expiry", "expiration"), "expir"),
    **dict.fromkeys(("competition", "competitive", "competitor", "competitors"), "compet"),
    **{"percent": "%", "contract": "agreement", "an": "a", "cannot": "not", "destruction": "destroy", "sold": "sell"},
}
_SPELLINGS = (("licenc", "licens"), ("favour", "favor"), ("isation", "ization"), ("ised", "ized"), ("defenc", "defens"))
_ENDINGS = ("ations", "ation", "ating", "ated", "ates", "ate", "ments", "ment", "ingly", "ing", "ally", "als", "al")
_SHORT_ENDINGS = ("ity", "ions", "ion", "ly", "ed", "es", "s", "e")


def stems_of(words: str) -> list[str]:
    """Each Chinese character is a stem, and any figure, or a blank left for one, is FIGURE."""
    if not words.isascii():
        words = "".join(letter for letter in unicodedata.normalize("NFKD", words) if not unicodedata.combining(letter))
    stems: list[str] = []
    for found in map(stem, _TOKEN.findall(words.lower())):
        if found != FIGURE or not stems or stems[-1] != FIGURE:
            stems.append(found)
    return stems


@functools.lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    word = word.removesuffix("'s").removesuffix("’s")
    if word[0].isdigit() or word[0] in "*_" or word in _FIGURES:
        return FIGURE
    if word in _MONTHS:
        return "@"
    if word in _SAME or len(word) <= 3 or is_chinese(word):
        return _SAME.get(word, word)
    for british, american in _SPELLINGS:
        word = word.replace(british, american)
    return _without_ending(word)


def _without_ending(word: str) -> str:
    if word.endswith(("ies", "ied")):
        word = word[:-3] + "y"
    if word.endswith(("ee", "ees", "ss")):  # a licensee is not a licence
        return word.removesuffix("s") if word[-2:] != "ss" else word
    for ending in (*_ENDINGS, *_SHORT_ENDINGS):
        if word.endswith(ending) and len(word) - len(ending) >= (5 if ending.startswith(("at", "al")) else 3):
            word = word[: -len(ending)]
            break
    if word.endswith(("tt", "rr", "ll")) and len(word) > 6:
        return word[:-1]
    return word[:-1] + "i" if word.endswith("y") and word[-2] not in "aeo" else word
