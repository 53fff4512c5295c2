"""Comparing words without their spelling: letter case, spacing, accents and punctuation."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterable

CJK = "\u3400-\u9fff"
# A letter of a script that puts spaces between words. Ignoring case, `re` would fold all of CJK wherever it stands.
LETTER = rf"(?-i:[^\W\d_{CJK}])"
Span = tuple[int, int]

_WORD = re.compile(rf"[{CJK}]|{LETTER}+|\d+(?:[.,/]\d+)*")
_CHINESE = re.compile(f"[{CJK}]")


@functools.lru_cache(maxsize=1 << 16)
def plain(text: str) -> str:
    """Lower case, without accents or full-width forms."""
    folded = unicodedata.normalize("NFKD", text.replace("×", "x").replace("’", "'")).casefold()
    return "".join(letter for letter in folded if not unicodedata.combining(letter))


def words(text: str) -> list[str]:
    """Plain words and figures. Each Chinese character is a word."""
    return [word.replace(",", ".") for word in _WORD.findall(plain(text))]


def key(text: str) -> str:
    """Equal for two spellings of the same words."""
    return "".join(words(text))


def is_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def one_line(text: str) -> str:
    return " ".join(text.split())


def shorten(text: str, length: int = 120) -> str:
    text = one_line(text)
    return text if len(text) <= length else text[: length - 1] + "…"


def trim(text: str, start: int, end: int, also: str = "") -> Span:
    """The span without white space, or the characters in `also`, at its ends."""
    while start < end and (text[start].isspace() or text[start] in also):
        start += 1
    while start < end and (text[end - 1].isspace() or text[end - 1] in also):
        end -= 1
    return start, end


def blank(text: str, spans: Iterable[Span]) -> str:
    """The text with these spans hidden, and every other character still at its offset."""
    for start, end in spans:
        text = text[:start] + "\0" * (end - start) + text[end:]
    return text


def phrase_pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """Finds any of the phrases as whole words in `plain` text. `*` at either end lets the word go on."""
    options = []
    # Phrases share their edges, because each edge takes long to compile.
    for is_unspaced, alike in itertools.groupby(sorted(map(plain, phrases), key=len, reverse=True), is_chinese):
        bodies = "|".join(map(_phrase_body, alike))
        options.append(bodies if is_unspaced else f"(?<!{LETTER})(?:{bodies})(?!{LETTER})")
    return re.compile("|".join(options) or "(?!)")


def _phrase_body(phrase: str) -> str:
    before = f"{LETTER}*" if phrase.startswith("*") else ""
    after = f"{LETTER}*" if phrase.endswith("*") else ""
    return before + r"[\W_]*".join(map(re.escape, phrase.strip("*").split())) + after


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
