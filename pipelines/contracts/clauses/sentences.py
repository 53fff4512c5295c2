"""Cuts a contract into sentences. A heading is a sentence of its own, and a list stays with the words that open it."""

import re
import string
from collections import Counter
from collections.abc import Iterator

from pipelines.contracts.contract import Sentence
from pipelines.documents.model import Block, Document
from pipelines.values.text import Span, is_chinese, trim

LONGEST = 2000
_MOST_FURNITURE = 120  # characters in a running header or footer
_MOST_HEADING_WORDS = 12
_MOST_CHINESE_HEADING = 16
_NOT_WORDING = ("header", "footer", "comment")
_CLOSERS = "\"'”’)]）」』"
_NUMBER = r"\d{1,2}(?:\.\d{1,2}){1,3}"
_STOP = re.compile(
    rf"[.?!][\"'”’)\]]{{0,3}}(?=\s)|[。！？][”’）」』]{{0,2}}|(?<=[a-z]{{3}})\.(?=[A-Z][a-z]+ )"
    rf"|:(?=\s+(?:{_NUMBER}\.?|\d{{1,2}}\.|ARTICLE \w+)\s+[A-Z\"“])|(?<=\S)(?=\s{{3,}}{_NUMBER}\.?\s+[A-Z\"“])"
)
_LABEL = re.compile(
    rf"(?:(?:(?:Section|SECTION|Article|ARTICLE|Clause)\s+(?:{_NUMBER}|\d{{1,2}}|[IVXL]{{1,6}})[.:]?|{_NUMBER}\.?"
    r"|\d{1,3}\.|-\s?\d{1,3}\s?-|\(?(?:[a-zA-Z]|[ivx]{2,5}|\d{1,2})\)|(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})\.|[•·●▪])"
    r"(?:\s+(?=[A-Z\"“(\[]|\d{1,2}\.\d)|$)|\d{1,3}\s+(?=\d{1,2}\.\d|\(\w\))){1,4}"
)
_PAGE_NUMBER = re.compile(r"[-–—\s]*(?:page\s+)?(?:[A-Z]-)?(?:\d{1,3}|[ivx]{1,4})(?:\s+of\s+\d+)?[-–—\s]*", re.I)
_WORD_CHARACTERS = string.ascii_letters + string.digits + "."
_NEXT_WORD = re.compile(r"\s*(\S{1,20})")
_INITIALS = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]|[A-Z]")
_LETTER = re.compile(r"[^\W\d_]")
_DIGITS = re.compile(r"\d+")
_WORD = re.compile(r"[^\W\d_][\w'’]*")
_SUBITEM = re.compile(r"[(（]?(?:[a-z]{1,4}|[A-Z]|\d{1,2}|[一二三四五六七八九十])[)）]|[a-z]{1,4}\.|[•·●▪*\-–]")
_RUN_IN = re.compile(r"[^:：.。,，;；\n]{2,60}(?:[:：]|\s[-–—]\s)")
_GLUED = re.compile(
    r"([A-Z][A-Za-z'’&/,;\- ]{2,70}?[A-Za-z])(?:\s[-\s]{0,60}(?=(?:The|This|Each|Either|Neither|If|In|Upon|During"
    r"|Except|Subject|Unless|Notwithstanding|Nothing|You|We) [a-zA-Z])"
    rf"|\s{{1,20}}(?=(?:{_NUMBER}\.?|\(a\))\s+[A-Z]))"
)
_CITING = frozenset({"section", "sections", "clause", "article", "paragraph", "exhibit", "schedule", "version"})
_NEVER_LAST = frozenset(
    {"no", "nos", "mr", "mrs", "ms", "dr", "messrs", "st", "sec", "secs", "art", "para", "cl", "vs", "v", "e.g", "i.e"}
    | {"viz", "cf", "approx", "attn", "reg", "fig", "vol", "pp", "ste", "dept", "tel", "ph", "incl", "excl", "rs"}
    | {"jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec"}
)
_SELDOM_LAST = frozenset(
    {"inc", "ltd", "co", "corp", "llc", "plc", "pty", "pte", "pvt", "bros", "jr", "sr", "esq", "etc", "seq", "al"}
    | {"ave", "blvd", "rd", "sdn", "bhd"}
)
_OPENERS = frozenset(
    {"the", "this", "these", "each", "either", "neither", "any", "all", "if", "in", "no", "such", "upon", "it"}
    | {"notwithstanding", "except", "subject", "unless", "nothing", "whereas", "during", "we", "you"}
)
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "the", "of", "or", "to", "for", "in", "on", "by", "with", "upon", "from", "as", "at", "etc"}
)
_NEVER_CLOSING = frozenset({"a", "an", "the", "this", "such", "any", "its", "each"})
_VERBS = frozenset({"shall", "will", "must", "may", "is", "are", "means", "agrees", "has", "have", "does", "hereby"})


def sentences_of(document: Document) -> list[Sentence]:
    text = document.text
    spans = (span for run in _runs(document) for span in _cut(text, *run))
    return [Sentence(*part) for span in spans for part in _shortened(text, *span) if _says_something(text, *part)]


def is_heading(words: str) -> bool:
    """By its shape: Word's heading styles are often used for whole clauses, and plain text has none."""
    if len(words) > 120:
        return False
    if is_chinese(words):
        return (
            len(words) <= _MOST_CHINESE_HEADING
            and not any(mark in words.rstrip("：:。") for mark in "，。；：:")
            and (len(words) <= 7 or not words.endswith("。"))
            and not any(character.isdigit() for character in words)
        )
    found = _WORD.findall(words)
    if not 0 < len(found) <= _MOST_HEADING_WORDS or _DIGITS.search(words) or ":" in words.rstrip(": "):
        return False
    if not found[0][0].isupper() or _VERBS.intersection(map(str.lower, found)):
        return False
    lower = [word for word in found if word[0].islower() and word not in _SMALL_WORDS]
    return len(lower) <= (1 if words.endswith(".") else 3) and (len(found) <= 6 or not lower)


def run_in_heading(words: str) -> str:
    """The heading of "Payment: net 30", which stays in its sentence since the rest may say little alone."""
    found = _RUN_IN.match(words)
    heading = found[0].rstrip(":：-–— ") if found else ""
    return heading if is_heading(heading) else ""


def _runs(document: Document) -> Iterator[Span]:
    """Paragraphs without their numbers, joined where one sentence goes on in the next."""
    text = document.text
    blocks = [block for block in document.blocks or _lines(text) if block.part not in _NOT_WORDING]
    furniture = _furniture(text, blocks)
    start, index = None, 0
    while index < len(blocks):
        block, following = blocks[index], index + 1
        start = block.start + block.label if start is None else start
        while following < min(len(blocks) - 1, index + 6) and furniture[following]:
            following += 1
        if (
            following < len(blocks)
            and not furniture[index]
            and _goes_on(text, block, blocks[following], following > index + 1)
        ):
            index = following
        else:
            if block.cell or not _PAGE_NUMBER.fullmatch(text, start, block.end):
                yield start, block.end
            start, index = None, index + 1


def _lines(text: str) -> list[Block]:
    return [Block(*line.span()) for line in re.finditer(r"[^\n]+", text)]


def _furniture(text: str, blocks: list[Block]) -> list[bool]:
    """Page numbers, and the lines that plain text repeats on each page."""
    shapes = [
        _DIGITS.sub("", text[block.start : block.end]) if block.end - block.start <= _MOST_FURNITURE else None
        for block in blocks
    ]
    counts = Counter(shapes)
    return [
        shape is not None
        and not block.cell
        and (
            bool(_PAGE_NUMBER.fullmatch(text, block.start, block.end))
            or not (block.label or _LETTER.search(shape))
            or (counts[shape] > 2 and not block.label and not shape.endswith((".", "。", ";", "；", "and", "or")))
        )
        for block, shape in zip(blocks, shapes, strict=True)
    ]


def _goes_on(text: str, block: Block, following: Block, turns_page: bool) -> bool:
    if block.cell != following.cell or block.part != following.part or block.name != following.name:
        return False
    before = text[max(block.start + block.label, block.end - 200) : block.end].rstrip()
    after = text[following.start + following.label : following.end][:200].lstrip()
    if not before or not after or before.rstrip(_CLOSERS).endswith((".", "。", "!", "?", "！", "？")):
        return False
    label = text[following.start : following.start + following.label].strip()
    is_open = before.endswith((":", "：", ";", "；", ",", "，", "、", " and", " or", ":-"))
    if label:
        is_headed = is_heading(after.split(". ")[0]) and not before.endswith((";", "；"))
        is_item = after[0].islower() or (bool(_SUBITEM.fullmatch(label)) and not is_headed)
        return is_item and (is_open or (after[0].islower() and not is_heading(before)))
    if after[0].islower():
        return True
    last = before.rstrip("0123456789- ").rsplit(None, 1)[-1:]
    if _NEVER_CLOSING.intersection(last):
        return True
    is_cut = len(before) > 60 and not is_heading(after) and not is_chinese(before) and not before.endswith(":")
    return is_cut and (turns_page or before.endswith(",") or bool(_SMALL_WORDS.intersection(last)))


def _cut(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in _STOP.finditer(text, start, end):
        if stop.end() > start and (stop[0][:1] != "." or _ends_sentence(text, start, stop, end)):
            yield from _apart_from_heading(text, start, stop.end())
            start = stop.end()
    yield from _apart_from_heading(text, start, end)


def _apart_from_heading(text: str, start: int, end: int) -> Iterator[Span]:
    """Plain text often runs a heading into its clause with no stop between them."""
    start, end = _without_label(text, start, end)
    glued = _GLUED.match(text, start, end)
    if glued and is_heading(glued[1]) and not is_heading(text[start:end]) and _can_end_heading(glued[1]):
        yield glued.span(1)
        start, end = _without_label(text, glued.end(1), end)
    yield start, end


def _can_end_heading(words: str) -> bool:
    first, last = words.split()[0].lower(), words.split()[-1].lower()
    return first not in _OPENERS and last not in _SMALL_WORDS and last not in _CITING


def _ends_sentence(text: str, start: int, stop: re.Match[str], end: int) -> bool:
    found = _NEXT_WORD.match(text, stop.end(), end)
    if not found:
        return True
    following = found[1]
    before = text[max(start, stop.start() - 12) : stop.start()]
    last = before[len(before.rstrip(_WORD_CHARACTERS)) :]
    is_item = bool(_SUBITEM.fullmatch(following))
    if last.lower() in _NEVER_LAST or (following[0].islower() and not is_item) or following[0] in ",;.&":
        return False
    if last.lower() in _SELDOM_LAST or _INITIALS.fullmatch(last):
        names_a_part = before.endswith(
            ("xhibit " + last, "chedule " + last, "nnex " + last, "ppendix " + last, "arty " + last)
        )
        return (
            names_a_part
            or following.lower().strip(",") in _OPENERS
            or bool(re.fullmatch(rf"{_NUMBER}\.?|\d\d?\.", following))
        )
    return True


def _without_label(text: str, start: int, end: int) -> Span:
    start, end = trim(text, start, end)
    label = _LABEL.match(text, start, end)
    return (label.end() if label else start), end


def _shortened(text: str, start: int, end: int) -> Iterator[Span]:
    """In pieces short enough to quote, cut at the weightiest mark in reach."""
    while end - start > LONGEST:
        least, most = start + LONGEST // 4, start + LONGEST
        cuts = (text.rfind(mark, least, most) for mark in (";", "；", "\n", ":", ",", "，", " "))
        cut = next((found + 1 for found in cuts if found >= 0), most)
        yield trim(text, start, cut)
        start, end = trim(text, cut, end)
    yield start, end


def _says_something(text: str, start: int, end: int) -> bool:
    """A date or an amount may stand alone. A page's or a clause's number doesn't count."""
    return (
        bool(_LETTER.search(text, start, end)) or sum(map(str.isdigit, text[start:end])) > 3 or "%" in text[start:end]
    )
