"""Makes the Chinese in a PDF that Qt printed fit to search and copy.

Some fonts draw a character and the radical that looks like it with one glyph. Qt then names the radical as its text.
"""

import re
import unicodedata

_MAP = re.compile(rb"(?<=beginbfrange\n)[][<>0-9A-F\s]+")
_GLYPHS = re.compile(rb"\[[^]]*\]|<\w{4}>$", re.MULTILINE)  # a line's texts, after the numbers of its glyphs
_RADICAL = re.compile(rb"<(2[EF][0-9A-F]{2})>")
# Unicode's normal forms leave out the supplement, where the simplified radicals are.
_SUPPLEMENT = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳",
    "民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟",
)


def without_radicals(pdf: bytes) -> bytes:
    """Of the same length, so that the file's offsets hold."""
    return _MAP.sub(lambda found: _GLYPHS.sub(lambda texts: _RADICAL.sub(_character, texts[0]), found[0]), pdf)


def _character(radical: re.Match[bytes]) -> bytes:
    character = unicodedata.normalize("NFKC", chr(int(radical[1], 16))).translate(_SUPPLEMENT)
    return b"<%04X>" % ord(character)
