"""Reads what could be a clause number or a bullet at the start of a paragraph, seen on its own."""

import re
from typing import Literal, NamedTuple

# What it takes to believe a label: nothing, a clean start, a neighbour in its sequence, or an unbroken run from 1.
Proof = Literal["none", "start", "neighbour", "run"]
ANNEX, DIVISION, ARTICLE, SECTION, ITEM, BULLETED = range(6)  # a lower rank encloses a higher one

_WORDS = {
    ANNEX: "schedule exhibit annex appendix attachment addendum anlage anhang annexe anexo apéndice allegato bijlage",
    DIVISION: "part chapter title teil kapitel abschnitt partie chapitre titre parte capítulo título hoofdstuk",
    ARTICLE: "article art. art artikel artículo articolo artigo §",
    SECTION: "section sec. clause paragraph ziffer ziff. cláusula clausola sección",
}
_RANKS = {word: rank for rank, words in _WORDS.items() for word in words.split()}
_SPELLED = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NAMED = {word: value for value, word in enumerate(_SPELLED.split(), 1)} | {"premier": 1, "1er": 1}
_HAN_DIGITS = dict(zip("〇零一二三四五六七八九", [0, *range(10)], strict=True))
_HAN_UNITS = {"十": 10, "百": 100}
_ROMAN = {
    tens + ones: 10 * high + low
    for high, tens in enumerate(["", "x", "xx", "xxx", "xl", "l", "lx", "lxx"])
    for low, ones in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if high or low
}
_HAN = "[〇零一二三四五六七八九十百]{1,7}"
_DOTTED = r"\d{1,3}(?:[.．]\d{1,3}){0,6}"
_LABEL = re.compile(
    r"(?:[>|] ?|#{1,6} ){0,6}(?:[*_]{1,3}(?=\S))?(?:"
    r"(?P<bullet>[-*+–—](?=\s)|o(?=\t)|[•◦▪●◆‣⁃·➢➤►\uf0a7\uf0b7\uf0d8])"  # no boxes: a tick is wording
    rf"|[(（] ?(?P<enclosed>\d{{1,3}}|[A-Za-z]{{1,7}}|{_HAN}) ?[)）]"
    rf"|第 ?(?P<ordinal>{_DOTTED}|{_HAN}) ?(?P<unit>[条條章节節编編款项項]|部分)"
    rf"|(?P<annex>附[件录錄表]) ?(?P<annexed>\d{{1,2}}|{_HAN}|[A-Z])"
    r"|(?P<circled>[①-⑳])"
    r"|(?![IVXL]+\b)(?P<word>[A-Z][A-Za-zÁÉÍÓáéíó]{2,9}(?:\. ?|\s+)|§\s*)"
    rf"(?P<named>1er|{_DOTTED}[a-z]?|[A-Z]-\d\d?|[A-Za-z]+)\b"
    rf"|(?P<number>{_DOTTED}|[A-Z](?:\.\d{{1,2}})+|[A-Za-z]{{1,7}}(?=[.)）．、])|{_HAN}(?=[、.．)）]))"
    r")(?P<mark>\\?[.)）．、](?!\d)|、)?(?:[*_]{1,3}(?=\s|$))?"
)
_QUANTITY = re.compile(
    r"[%‰°€$£¥×/]|(?:per ?cent|pour ?cent|por ciento|percentage|(?:business|working|calendar) days?|days?|weeks?"
    r"|months?|years?|hours?|minutes?|times|x|[mb]illions?|Mio|Mrd|Million(?:en)?|Prozent|(?:Werk|Arbeits)?[Tt]agen?"
    r"|Wochen|Monaten?|Jahren?|Stunden|jours?|mois|ans|días|meses|años|[Ee]uros?|[Dd]ollars?|EUR|USD|GBP|CHF|CNY|RMB"
    r"|[KMGT]B|kg|km|Januar|Februar|März|Mai|Ju[nl]i|Oktober|Dezember|(?:Sept|Nov)ember|April|August)(?![\w-])"
    r"|\w{3,9}\.? (?:19|20)\d\d(?![\w.]\w)(?! [A-Z])"
    r"|[万亿]?元|[万亿]|个?(?:工作日|月内)|[倍天日年月吨米个](?:\W|$|[内的])"
)
_CITING = re.compile(r"[,;，；、)）]|(?:Abs|Nr|lit)\.|Absatz|Satz|[规規約约]定|所[述称列]|[的第和及或至中之]")
_LEAD = " \t\u3000*_#|"
_SEPARATORS = ":：-–—"


class Label(NamedTuple):
    end: int
    shape: str  # equal for the labels of one list, but for letters and Roman numerals: "(a)", "1.", "article"
    rank: int
    numbers: tuple[int, ...]
    cite: str
    proof: Proof
    roman: int = 0  # its value if it is a Roman numeral, where that is one reading of two


def label_of(text: str) -> Label | None:
    found = _LABEL.match(text)
    if not found:
        return None
    end = found.end()
    after = text[end : end + 60]
    rest = after.lstrip(_LEAD)
    if found["bullet"]:
        is_sign = found["bullet"] in "-+–—" and rest[:1] in "0123456789$€£"
        return Label(end, found["bullet"], BULLETED, (), "", "neighbour" if is_sign else "none")
    if found["word"]:
        return _with_word(found, rest, len(text) - end)
    if found["unit"] or found["annex"]:
        return _chinese(found, after, rest)
    if found["circled"]:
        return Label(end, "①", ITEM, (ord(found["circled"]) - ord("①") + 1,), found["circled"], "none")
    return _item(found, after, rest)


def _item(found: re.Match[str], after: str, rest: str) -> Label | None:
    token, mark = found["enclosed"] or found["number"], (found["mark"] or "").lstrip("\\")
    family, numbers, roman = _value(token)
    is_figure = family == "1"
    is_glued = after[:1] not in _LEAD and after[0] < "\u2e80"
    if not numbers or (is_glued and not _may_touch(found, after, numbers)):
        return None
    if is_figure and _QUANTITY.match(rest) and (rest[0] < "\u2e80" or mark in ("", ".")):
        return None
    opens = bool(rest) and not rest[0].islower() and not rest[0].isdigit()
    if found["enclosed"] or mark in (")", "）"):
        shape = f"({family})" if found["enclosed"] else f"{family})"
        cite = f"（{token}）" if family == "一" else f"({token})"
        if is_figure:
            return Label(found.end(), shape, ITEM, numbers, cite, "neighbour" if rest else "run")
        is_doubtful = rest[:1].isdigit() or token in "xX"  # "(c) 2027", or a ticked option
        return Label(found.end(), shape, ITEM, numbers, cite, "neighbour" if is_doubtful else "start", roman)
    if len(numbers) > 1:
        return _dotted(found.end(), token, numbers, opens)
    proof: Proof = "run"
    if rest and mark and not is_glued:
        proof = "start" if opens and (len(token) < 3 if is_figure else family == "一") else "neighbour"
    elif not mark and (rest[:1].islower() or rest[:1].isdigit() or after[:1] not in _LEAD):
        return None
    cite = f"({token})" if family == "a" else token
    return Label(found.end(), family + (mark and "."), ITEM, numbers, cite, proof, roman)


def _may_touch(found: re.Match[str], after: str, numbers: tuple[int, ...]) -> bool:
    """The labels in "1.Scope" and "(a)the" lack only a space, but "U.S." and "2nd" are words."""
    if found["enclosed"]:
        return after[0].isalpha() or after[0] in '("“'
    is_word = after[0] in '"“' or (after[0].isupper() and after[1:2].isalpha())
    return is_word and bool(found["mark"] or len(numbers) > 1)


def _dotted(end: int, token: str, numbers: tuple[int, ...], opens: bool) -> Label | None:
    token = token.replace("．", ".")
    if len(numbers) == 2 and token.endswith(".0"):
        return Label(end, "1.0", ITEM, numbers[:1], token[:-2], "run") if opens else None
    if not numbers[0] or not numbers[-1] or len(token.rpartition(".")[2]) > 2 + opens:
        return None
    return Label(end, "1.1", ITEM, numbers, token, "neighbour" if opens else "run")


def _with_word(found: re.Match[str], rest: str, length: int) -> Label | None:
    word, token = found["word"].strip(), found["named"]
    rank = _RANKS.get(word.lower())
    if rank is None or rest[:1].islower() or (_CITING.match(rest) and rest[0] < "\u2e80") or found["mark"] == ")":
        return None
    _, numbers, roman = _value(token.rstrip("abcdefghijklmnopqrstuvwxyz") if token[0].isdigit() else token)
    if named := _NAMED.get(token.lower()):
        numbers = (named,)
    elif rank == ANNEX and "-" in token:
        numbers = (1,)
    elif token.islower() and token.isalpha():
        return None
    if not numbers:
        return None
    is_set_off = bool(found["mark"]) or rest[:1] in _SEPARATORS
    is_title = length < 90 and not found.string.endswith((".", ";", ",")) and not rest.startswith("(")
    if rank == ANNEX and not (is_set_off or is_title or found.string.endswith(")")):
        return None
    proof: Proof = "start" if is_set_off or rank == ANNEX else "run" if rest[:1] in "(0123456789" else "neighbour"
    cite = token if rank == SECTION else f"{word.capitalize()} {token}"
    shape = "1.1" if len(numbers) > 1 and rank > DIVISION else word.lower()
    return Label(found.end(), shape, ITEM if shape == "1.1" else rank, numbers, cite, proof, roman)


def _chinese(found: re.Match[str], after: str, rest: str) -> Label | None:
    token = found["ordinal"] or found["annexed"]
    is_set_off = bool(found["mark"]) or after[:1] in _LEAD + _SEPARATORS + "【《"
    if (_CITING.match(rest) and not is_set_off) or rest.startswith("第") or not (numbers := _value(token)[1]):
        return None
    proof: Proof = "start" if is_set_off else "neighbour"
    if found["annex"]:
        return Label(found.end(), found["annex"], ANNEX, numbers, found["annex"] + token, proof)
    unit = found["unit"]
    rank = ARTICLE if unit in "条條" else SECTION if unit in "款项項" else DIVISION
    return Label(found.end(), unit, rank, numbers, f"第{token}{unit}", proof)


def _value(token: str) -> tuple[str, tuple[int, ...], int]:
    """The first symbol of its kind, its numbers (none if it is only a word), and its value as a Roman numeral."""
    if token[0].isdigit():
        return "1", tuple(map(int, token.replace("．", ".").split("."))), 0
    if not token.isascii():
        return "一", (_han(token),) if token[0] in _HAN_DIGITS or token[0] in _HAN_UNITS else (), 0
    lower = token.lower()
    family, place = "a" if token == lower else "A", ord(lower[0]) - ord("a") + 1
    if "." in token:
        return family, (place, *map(int, token[2:].split("."))), 0
    if token != lower and not token.isupper():
        return family, (), 0
    roman = _ROMAN.get(lower, 0)
    if len(lower) < 4 and lower == lower[0] * len(lower):
        return family, (place + 26 * (len(lower) - 1),), roman
    return family, (roman,) if roman else (), roman


def _han(token: str) -> int:
    total = digits = 0
    for symbol in token:
        if symbol in _HAN_UNITS:
            total, digits = total + (digits or 1) * _HAN_UNITS[symbol], 0
        else:
            digits = digits * 10 + _HAN_DIGITS.get(symbol, 0)
    return total + digits
