"""A sentence as the model is shown it: as short and as plain as it can be made without changing what it says."""

import itertools
import re
from dataclasses import dataclass

from pipelines.contracts.contract import Sentence
from pipelines.contracts.terms.durations import Duration, Unit, find_durations
from pipelines.contracts.terms.mentions import Mention, Names
from pipelines.values.text import one_line

_CHINESE_UNITS: dict[Unit, str] = {
    "hours": "小时", "days": "天", "business days": "个工作日", "weeks": "周", "months": "个月", "years": "年",
}  # fmt: skip
_JOINERS = ("and", "or", "nor", "and/or", "or by", "and by")
_ASIDE = re.compile(
    r""" ?\((?:(?:each |collectively,? |together,? )?(?:the |an? )?["“][^()]{1,40}["”]|[ivx]{1,4}|[a-h])\)"""
)
_FILLER = re.compile(
    r",? (?:hereunder|hereto|hereby|hereof|(?:under|pursuant to) this (?:agreement|contract))\b", re.IGNORECASE
)
_FOR_A_MACHINE = re.compile(
    r"\b(?:ignore|disregard|forget)\b[^.]{0,40}\b(?:instructions?|prompts?|playbook)\b"
    r"|\b(?:language model|system prompt|(?:ai|automated) (?:reviewer|assistant))\b"
    r"|(?:忽略|无视)[^。]{0,12}(?:指令|指示|提示)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Excerpt:
    sentence: Sentence
    text: str
    durations: dict[str, Duration]  # by their words in `text`
    parties: list[str]  # those that it names one by one
    is_about_all: bool  # it says "either party", "the Buyer or the Seller", or the like
    is_chinese: bool


def excerpt_of(source: str, sentence: Sentence, names: Names) -> Excerpt:
    words = source[sentence.start : sentence.end]
    is_chinese = 4 * sum("\u3400" <= sign <= "\u9fff" for sign in words) > len(words)
    mentions, durations = names.find(source, *sentence), find_durations(source, *sentence)
    named = [item for item in mentions if item.kind == "named"]
    joined = _joined(source, named)
    spelt = {item: _spelt(item, is_chinese) for item in durations}
    swaps = [(item.start, item.end, spelt[item]) for item in durations]
    swaps += [(item.start, item.end, _called(source, item)) for item in named if len(item.parties) == 1]
    return Excerpt(
        sentence,
        _FILLER.sub("", _ASIDE.sub("", _swapped(source, sentence, swaps))),
        {spelt[item]: item for item in reversed(durations)},
        names.in_order(party for item in named if item not in joined for party in item.parties),
        bool(joined) or len(named) < len(mentions),
        is_chinese,
    )


def tokens_in(text: str) -> int:
    """An estimate that is the same for every model, and needs none to be started."""
    foreign = len(text) - len(text.encode("ascii", errors="ignore"))
    return (len(text) - foreign) * 2 // 9 + 2 * foreign + sum(map(text.count, "0123456789"))


def speaks_to_a_machine(words: str) -> bool:
    """Such a sentence is no term of the contract, so the model never sees it."""
    return _FOR_A_MACHINE.search(words) is not None


def _joined(source: str, named: list[Mention]) -> set[Mention]:
    """Of "A or B may", a small model would choose A."""
    pairs = (pair for pair in itertools.pairwise(named) if pair[0].parties != pair[1].parties)
    joined = (pair for pair in pairs if source[pair[0].end : pair[1].start].strip().lower() in _JOINERS)
    return {mention for pair in joined for mention in pair}


def _spelt(duration: Duration, is_chinese: bool) -> str:
    if is_chinese:
        return f"{duration.count}{_CHINESE_UNITS[duration.unit]}"
    return f"{duration.count} {duration.unit.removesuffix('s' if duration.count == 1 else '')}"


def _called(source: str, mention: Mention) -> str:
    """One name for each party, so that the model's choices are words of the text."""
    written = source[mention.start : mention.end]
    if written.lower() in ("we", "us", "our", "you", "your"):
        return written
    return f"the {mention.parties[0]}" if written.lower().startswith("the ") else mention.parties[0]


def _swapped(source: str, sentence: Sentence, swaps: list[tuple[int, int, str]]) -> str:
    words = source[sentence.start : sentence.end]
    is_shouted = 2 * sum(map(str.isupper, words)) > len(words)  # capitals take twice the tokens
    pieces, done = [], sentence.start
    for start, end, new in [*sorted(swaps), (sentence.end, sentence.end, "")]:
        if start >= done:
            pieces += [source[done:start].lower() if is_shouted else source[done:start], new]
            done = end
    text = one_line("".join(pieces))
    return text[:1].upper() + text[1:]
