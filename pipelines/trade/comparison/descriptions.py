"""Whether two descriptions are of the same goods."""

import re
from itertools import pairwise

from rapidfuzz import fuzz

from pipelines.trade.comparison.alignment import Relation
from pipelines.trade.comparison.sameness import compare_units
from pipelines.trade.vocabulary import SIZE_LETTERS, Vocabulary, pattern, says
from pipelines.values.text import is_chinese, key, plain, words

UNLIKE = 35
SAME_WORD = 80
_WITH_FIGURE = re.compile(r"(?<![a-z\d./-])[a-z\d./-]*\d[a-z\d./-]*")
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](000)(?![.,]?\d)")
_NO_DECIMALS = re.compile(r"(?<=\d)[.,]00?(?![.,]?\d)")
_LONE_CAPITAL = re.compile(r"(?<![\w'’])[A-WYZ](?![\w'’.])")  # X is "times"
_DENIALS = ("without", "non", "not", "ohne", "nicht", "sans", "不", "无", "非")
_OPPOSITE_PREFIXES = ("un", "non", "in", "fe")
_MEASURES = ("metre", "square metre", "foot", "litre", "kilogram", "pound", "tonne")


def likeness(old: str, new: str) -> int:
    """From 0 to 100, whatever the order of the words."""
    before, after = " ".join(words(old)), " ".join(words(new))
    return round((fuzz.token_set_ratio(before, after) + fuzz.token_sort_ratio(before, after)) / 2)


def conflict(old: str, new: str, vocabulary: Vocabulary) -> bool:
    """Each gives a size, a colour or the like that the other does not."""
    before, after = plain(old), plain(new)
    figures = [{word for word in words(text) if word[0].isdigit()} for text in (old, new)]
    if figures[0] - figures[1] and figures[1] - figures[0]:
        return True
    if _has_own_code(before, after) and _has_own_code(after, before):
        return True
    for group in vocabulary.words.attributes.values():
        first, second = ({_size(word) for word in pattern(group).findall(text)} for text in (before, after))
        if first - second and second - first:
            return True
    return False


def compare_descriptions(old: str, new: str, vocabulary: Vocabulary, share_a_number: bool) -> Relation:
    """Under one item number, other words are a rewording. Without it, the words are all that names the goods."""
    old, new = _with_plain_figures(old), _with_plain_figures(new)
    if conflict(old, new, vocabulary):
        return "different"
    if _turns_the_meaning(old, new, vocabulary) or _swaps_one_word(old, new, vocabulary):
        return "doubtful"
    phrases = vocabulary.words
    if any(says(found, new) and not says(found, old) for found in (phrases.terms, phrases.cancelled)):
        return "doubtful"
    if share_a_number:
        is_translated = is_chinese(old) != is_chinese(new) or set(words(old)) & set(words(new))
        return "spelling" if is_translated or likeness(old, new) >= UNLIKE else "doubtful"
    return "doubtful" if _own_words(old, new, vocabulary) and _own_words(new, old, vocabulary) else "spelling"


def _turns_the_meaning(old: str, new: str, vocabulary: Vocabulary) -> bool:
    """Changes so small that they look like spelling: without for with, mm for m, grade B for grade A."""
    before, after = words(old), words(new)
    lost, gained = set(before) - set(after), set(after) - set(before)
    first, second = _measures(before, vocabulary), _measures(after, vocabulary)
    return bool(
        (_denied(before) ^ _denied(after)) & set(before) & set(after)
        or _opposites(lost) & gained
        or _opposites(gained) & lost
        or (_capitals(old) & lost and _capitals(new) & gained)
        or {figure for figure, _ in first - second} & {figure for figure, _ in second - first}
        or (before != after and _without_figures(before) == _without_figures(after))
    )


def _swaps_one_word(old: str, new: str, vocabulary: Vocabulary) -> bool:
    """Safety goggles for safety gloves: whoever rewords a description changes more than that."""
    before, after = words(old), words(new)
    if len(before) != len(after) or is_chinese(old + new):
        return False
    swapped = [(a, b) for a, b in zip(before, after, strict=True) if a != b]
    if len(swapped) != 1 or compare_units(*swapped[0], vocabulary) == "spelling":
        return False
    return bool(_own_words(old, new, vocabulary) and _own_words(new, old, vocabulary))


def _with_plain_figures(text: str) -> str:
    """2.0 is 2, and 1,000 is 1000."""
    return _NO_DECIMALS.sub("", _THOUSANDS.sub(r"\1\2", text))


def _denied(text: list[str]) -> set[str]:
    return {word for previous, word in pairwise(text) if previous in _DENIALS}


def _opposites(found: set[str]) -> set[str]:
    return {prefix + word for word in found if len(word) > 3 for prefix in _OPPOSITE_PREFIXES}


def _capitals(text: str) -> set[str]:
    return {letter.lower() for letter in _LONE_CAPITAL.findall(text)}


def _measures(text: list[str], vocabulary: Vocabulary) -> set[tuple[str, str]]:
    """Paper of 80 g is paper of 80 gsm."""
    units = ((figure, vocabulary.unit(word) or word) for figure, word in pairwise(text) if figure[0].isdigit())
    known = (*_MEASURES, *vocabulary.words.measures)
    return {(figure, unit.replace("gsm", "g")) for figure, unit in units if unit in known}


def _without_figures(text: list[str]) -> list[str]:
    return ["" if word[0].isdigit() else word for word in text]


def _size(word: str) -> str:
    return SIZE_LETTERS.get(word, word)


def _has_own_code(text: str, other: str) -> bool:
    return any(key(code) not in key(other) for code in _WITH_FIGURE.findall(text))


def _own_words(text: str, other: str, vocabulary: Vocabulary) -> list[str]:
    """Those that the other text has neither in full, nor shortened, nor in a compound."""
    theirs = words(other)
    return [
        word
        for word in words(text)
        if word not in vocabulary.courtesy and word not in key(other) and not any(_is_form_of(word, w) for w in theirs)
    ]


def _is_form_of(word: str, other: str) -> bool:
    short, long = sorted((word, other), key=len)
    is_shortened = short[0] == long[0] and short.isalpha() and re.search(".*".join(short), long)
    return bool(is_shortened) or (len(short) > 3 and short in long) or fuzz.ratio(word, other) >= SAME_WORD
