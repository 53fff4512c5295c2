"""One entry of a translation: an English wording with its gaps, and the same in another language.

| in the English | stands for |
|---|---|
| `{name}` | Any text, which is carried over untouched: a document's words, a name, a date. |
| `{name:number}` | A figure. |
| `{name:words}` | More of our own words, or a list of them, which are translated in turn. |
| `{is|are}`, `{|s}` | Either spelling. |
"""

import re
from collections.abc import Callable
from functools import cached_property

GAP = re.compile(r"\{(?:(?P<name>\w+)(?::(?P<kind>number|words))?|(?P<spellings>[^{}]*\|[^{}]*))\}")
WORD = re.compile(r"[A-Za-z]+")
_NUMBER = r"[-+−]?\d+(?:[.,]\d+)*"
# A gap has spaces round it for a figure or a Latin name. A Chinese name needs none.
_NEEDLESS_SPACE = re.compile("(?<=[\u3400-\u9fff])(?: \0|\0 )(?=[\u3400-\u9fff])")
_WHOLE_WORD = re.compile(r"(?<![A-Za-z\0])[A-Za-z]+(?![A-Za-z\0])")


class Entry:
    def __init__(self, english: str, translated: str) -> None:
        self.english, self.translated = english, translated
        self._fixed = GAP.sub("\0", english).split("\0")
        # How much fixed text it has. Of two entries that fit, the weightier is meant.
        self.weight = sum(map(len, self._fixed)) + english.count(":number}")

    @property
    def keyword(self) -> str:
        """A word that every text of this entry has, or none."""
        return max(_WHOLE_WORD.findall(GAP.sub(_stand_in, self.english)), key=len, default="")

    def may_fit(self, text: str) -> bool:
        """Quick, where its pattern is slow to make."""
        return all(map(text.__contains__, self._fixed))

    def applied(self, text: str, own_words: Callable[[str], str]) -> str | None:
        found = self._pattern.fullmatch(text)
        if not found:
            return None
        own = {gap["name"] for gap in GAP.finditer(self.english) if gap["kind"] == "words"}
        values = {name: own_words(value) if name in own else value for name, value in found.groupdict().items()}
        filled = GAP.sub(lambda gap: f"\0{values[gap['name']]}\0", self.translated)
        return _NEEDLESS_SPACE.sub("", filled).replace("\0", "")

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        parts, start = [], 0
        for gap in GAP.finditer(self.english):
            parts += [re.escape(self.english[start : gap.start()]), _gap_pattern(gap)]
            start = gap.end()
        return re.compile("".join([*parts, re.escape(self.english[start:])]), re.DOTALL)


def _stand_in(gap: re.Match[str]) -> str:
    return "0" if gap["kind"] == "number" else "\0"


def _gap_pattern(gap: re.Match[str]) -> str:
    if gap["spellings"]:
        return f"(?:{'|'.join(map(re.escape, gap['spellings'].split('|')))})"
    return f"(?P<{gap['name']}>{_NUMBER if gap['kind'] == 'number' else '.+?'})"
