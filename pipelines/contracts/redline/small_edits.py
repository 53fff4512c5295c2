"""Tells a harmless slip of the pen from an edit that is as small, but changes the sense."""

import itertools
import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from pipelines.contracts.redline.names import Names
from pipelines.contracts.redline.pack import ContractPack, Signal
from pipelines.contracts.redline.phrases import Word
from pipelines.contracts.redline.scene import Scene

_SHORT_WORD, _LONG_WORD = 5, 8  # letters: the shorter a word, the more real words lie one letter away
_SIGNS = re.compile(
    r"[≤≥×÷±½⅓⅔¼¾²³¹⁰⁴-⁹]"
    r"|(?:[-−–+<>=]|(?<=\s)[*/](?=\s)|(?<=\d)[/:])(?=\s?[$€£¥]?\d)"
    r"|(?<![^\s$€£¥(\d])[.,](?=\d)"
)
_UNITS = re.compile(
    r"(?<=\d)(?!st\b|nd\b|rd\b|th\b)[A-Za-z]{1,3}\b|(?<=\d )[a-zA-Z]?[A-Z][A-Zbh]?\b|\b[A-Z]{1,3}(?=\d)"
)
_ADDRESS = re.compile(r"[\w+-]@[\w-]+\.\w|://|\bwww\.", re.ASCII)
_ADDRESS_LETTERS = re.compile(r"[!#-&*-;=?-Z_a-z~]*")
_LONGEST_ADDRESS = 200
_LATIN, _GREEK_OR_CYRILLIC = re.compile("[A-Za-z]"), re.compile("[\u0370-\u03bb\u03bd-\u052f]")  # but not micro
_OVERRIDES = ("\u202d", "\u202e")  # turn the order in which letters and digits are shown
_DASHES = str.maketrans("−–", "--")
_VARIANTS = ({"s", "z"}, {"s", "c"})


class SmallEdits:
    def __init__(self, names: Names, pack: ContractPack) -> None:
        self._names, self._phrases = names, pack.phrases
        self._ranked = [pack.phrases["numbers"], *(ranker.words for ranker in pack.rankers)]

    def exact(self, old: Scene, new: Scene) -> set[Signal]:
        """Places where each character counts."""
        tests: dict[Signal, bool] = {
            "sign": _around_figures(old) != _around_figures(new),
            "address": _is_in_address(old) or _is_in_address(new),
            "lookalike": _has_lookalikes(old.changed, new.changed),
        }
        return {name for name, holds in tests.items() if holds}

    def of_signs(self, old: Scene, new: Scene) -> Signal | None:
        """If the letters stay the same, or only their case changes."""
        before, after = _letters(old), _letters(new)
        if before == after:
            return "slip" if self._regroups(old) != self._regroups(new) else "punctuation"
        if before.casefold() == after.casefold():
            is_initials = 1 < len(before) <= 3 and before.islower() != after.islower()  # "US" and "us"
            return "slip" if is_initials and (before.isupper() or after.isupper()) else "case"
        return None

    def of_spelling(self, old: Scene, new: Scene) -> Signal | None:
        if len(old.changed) + len(new.changed) == 1:
            return "spelling" if self._is_doubled(old if old.changed else new) else None
        if len(old.changed) != 1 or len(new.changed) != 1:
            return None
        a, b = old.changed[0].text, new.changed[0].text
        if {a.lower(), b.lower()} == {"a", "an"}:
            return "spelling"
        if not _is_one_slip(a, b) or self._are_both_words(old.changed, new.changed):
            return None
        letters = _exchanged(a, b)
        is_plain = (not letters or letters in _VARIANTS) and max(len(a), len(b)) >= _LONG_WORD - bool(letters)
        is_known = all(self._phrases["near_words"].occur(scene.changed) for scene in (old, new))
        return "spelling" if is_plain and not is_known else "slip"

    def _are_both_words(self, old: Sequence[Word], new: Sequence[Word]) -> bool:
        """A slip leaves a spelling that is a stranger to the rules, or to the other version."""
        a, b = old[0].text, new[0].text
        known = [[words for words in self._ranked if words.occur(side)] for side in (old, new)]
        if all(known):
            is_stem = any(words in known[1] and words.is_stem(old[0]) for words in known[0])
            return not is_stem and _undoubled(a) != _undoubled(b)
        if any(known) and _exchanged(a, b) and len(a) < _LONG_WORD:
            return True  # "lessor" and "lesser"
        return self._names.is_used(0, b) and self._names.is_used(1, a)

    def _is_doubled(self, scene: Scene) -> bool:
        word = scene.changed[0]
        is_twice = any(word.text == other.text for other in (*scene.before[-1:], *scene.after[:1]))
        is_weighty = word.plain in ("not", "no") or self._phrases["numbers"].occur([word])
        return is_twice and word.text.isascii() and word.text.isalpha() and not is_weighty

    def _regroups(self, scene: Scene) -> tuple[object, ...]:
        """What lets the same letters say something else: "re-sign", "not able", "Buyers'", a comma before "or"."""
        words = [word.text.replace("’", "'") for word in scene.changed]
        pairs = list(itertools.pairwise([*words, *(word.text for word in scene.after[:1])]))
        return (
            sum(a.isalpha() and b.isalpha() and b[0] < "\u2e80" for a, b in itertools.pairwise(words)),
            sum(a.lower() == "re" and b == "-" for a, b in pairs),
            sum(word.endswith("'s") for word in words),
            words[-1:] == [","] and self._phrases["comma_words"].occur(scene.after[:1]),
        )


def _is_one_slip(a: str, b: str) -> bool:
    if not (a + b).isalpha() or min(len(a), len(b)) < 3 or a[0] != b[0] or OSA.distance(a, b) != 1:
        return False
    short, long = sorted((a, b), key=len)
    if sorted(a) == sorted(b) or _undoubled(a) == _undoubled(b):
        return True
    if a[-1] != b[-1]:  # "employer" and "employee", "waive" and "waiver"
        return long[:-1] == short and len(long) >= _LONG_WORD and long[-1] not in "sdren"
    return len(long) >= _SHORT_WORD and not (a[0].isupper() and _exchanged(a, b))  # "Ireland" and "Iceland"


def _exchanged(a: str, b: str) -> set[str]:
    """The two letters, if one took the other's place."""
    pairs = [{x, y} for x, y in zip(a, b, strict=False) if x != y]
    return pairs[0] if len(a) == len(b) and len(pairs) == 1 else set()


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in itertools.groupby(word))


def _around_figures(scene: Scene) -> list[str]:
    """A figure's sign, decimal mark, power or unit."""
    if not any(word.text[0].isnumeric() or word.text in "≤≥×÷±" for word in scene.near):
        return []
    signs = [item[0].translate(_DASHES) for item in scene.matches(_SIGNS) if scene.is_changed(item.start())]
    return signs + [item[0] for item in scene.matches(_UNITS)]


def _is_in_address(scene: Scene) -> bool:
    if scene.start == scene.end or scene.end - scene.start > _LONGEST_ADDRESS:
        return False
    before = scene.text[max(scene.start - _LONGEST_ADDRESS, 0) : scene.start][::-1]
    left, right = (_leading(text) for text in (before, scene.text[scene.end : scene.end + _LONGEST_ADDRESS]))
    own = scene.text[scene.start : scene.end]
    is_closing = not (own + right).strip(".,;:")
    return not is_closing and _leading(own) == own and bool(_ADDRESS.search(left[::-1] + own + right))


def _leading(text: str) -> str:
    found = _ADDRESS_LETTERS.match(text)
    return found[0] if found else ""


def _has_lookalikes(old: Sequence[Word], new: Sequence[Word]) -> bool:
    """Letters of another alphabet hide a word from a search, and may make it another word."""
    strange = [word.text for word in new if not word.text.isascii()]
    foreign = [text for text in strange if _GREEK_OR_CYRILLIC.search(text)]
    is_swapped = len(old) == len(new) == len(foreign) == 1 and old[0].text.isascii() and old[0].text.isalpha()
    return (
        any(sign in text for text in strange for sign in _OVERRIDES)
        or any(map(_LATIN.search, foreign))
        or (is_swapped and len(old[0].text) == len(foreign[0]))
    )


def _letters(scene: Scene) -> str:
    """What is left without punctuation. Inside a figure it counts, and so do brackets around one."""
    kept = []
    for word in scene.changed:
        is_bracket = word.text == "(" and scene.text[word.end : word.end + 1].isdecimal()
        if word.text[0].isdecimal() or word.text in "%‰&" or is_bracket:
            kept.append(f" {word.text} ")
        else:
            kept += (
                letter for letter in word.text if unicodedata.category(letter)[0] not in "PC" and letter not in "|`"
            )
    return "".join(kept)
