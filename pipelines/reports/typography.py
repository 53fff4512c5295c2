"""What a report's language changes besides its words."""

import re

from pipelines.language.words import CHINESE, ENGLISH, language

_TAGS = {ENGLISH: "en", CHINESE: "zh-CN"}
_PIECE = re.compile(r"[^\s\u2e80-\U0010ffff]+|[\u2e80-\U0010ffff]{1,3}")


def language_tag() -> str:
    return _TAGS[language()]


def colon() -> str:
    """With the space after it, if the language has one."""
    return "：" if language() == CHINESE else ": "


def comma() -> str:
    return "，" if language() == CHINESE else ", "


def text_width(text: str) -> int:
    """Chinese characters are twice as wide."""
    return len(text) if text.isascii() else len(text) + sum(letter >= "\u2e80" for letter in text)


def unbroken(text: str) -> list[str]:
    """The pieces that should each fit on a line. Chinese has no spaces, and breaks anywhere."""
    return _PIECE.findall(text)
