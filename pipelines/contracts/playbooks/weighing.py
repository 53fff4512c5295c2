"""Before a rule is said to be met: whatever else in the contract may change the answer."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.chain.evidence import Evidence
from pipelines.contracts.playbooks.conditions import Case, Trial
from pipelines.contracts.playbooks.format import WORDS, Rule
from pipelines.contracts.playbooks.phrasing import cues
from pipelines.contracts.playbooks.places import Places

_OVERRIDING = (
    "notwithstanding, despite, regardless of ... clause*, regardless of ... section*, prevail*, precedence, overrid*, "
    "supersedes ... clause*, supersedes ... section*, not apply, in lieu of, 尽管, 即使, 无论本, 不论本, "
    "优先于, 优先适用, 不适用, 不一致...为准, 冲突...为准"
)
_GIVING_WAY = re.compile(
    r"(?:subject\s+(?:always\s+)?to|(?:except|save|unless)\s+(?:as\s+|to\s+the\s+extent\s+)?(?:\w+\s+){1,4}?(?:in|by|under))"
    r"\s+(?:the\s+(?:provisions|terms)\s+of\s+)?(?=(?:clause|section|article|paragraph)s?\s+\d)|除(?:本合同)?(?=第)",
    re.IGNORECASE,
)
_NUMBER = r"\d{1,3}(?:\.\d{1,2}){0,3}(?:\s?\([a-z]{1,4}\))?"
_CITED = re.compile(
    rf"(?:clause|section|article|paragraph)s?\s+({_NUMBER}(?:\s*(?:\([^()]{{5,60}}\)\s*)?(?:,|and|or|to)\s+{_NUMBER}){{0,8}})"
    r"|第\s*([\d.]+|[一二三四五六七八九十]+)\s*条",
    re.IGNORECASE,
)
_BACKWARD = (
    "notwithstanding the foregoing, notwithstanding the above, notwithstanding the preceding, "
    "the foregoing ... not apply, 尽管有前, 尽管有上, 前款...不适用"
)
_REACH = 2  # sentences that "the foregoing" looks back
_RULING = re.compile(r"(?:prevails?|controls?|governs?|takes?\s+precedence|overrides?)\b|为准|优先")


class Objection(NamedTuple):
    why: str  # "{}" stands for where the passage is
    evidence: Evidence


class Scales:
    """One contract's passages that override others, and the attachments that it lacks."""

    def __init__(self, places: Places, missing: list[Evidence]) -> None:
        self._places, self._missing = places, missing

    def objections(self, rule: Rule, case: Case, trial: Trial) -> Iterator[Objection]:
        own = self._places.under(item for check in trial.checks for item in check.evidence)
        yield from self._unsupplied(own, rule, case)
        yield from self._giving_way(own)
        yield from self._overriding(own, rule, case)
        yield from self._conflicting(own, trial, case)

    @functools.cached_property
    def _lacking(self) -> dict[int, Evidence]:
        return {index: item for item in self._missing for index in self._places.under([item])}

    def _unsupplied(self, own: list[int], rule: Rule, case: Case) -> Iterator[Objection]:
        for index, name in self._lacking.items():
            if index in own or (index in case.clause and self._is_on_topic(index, rule, case)):
                why = f"It depends on “{' '.join(name.quote.split())}”, which was not supplied."
                yield Objection(why.replace("{", "{{").replace("}", "}}"), self._places.quote(index))
            elif self._rules_over_all(index, name):
                yield Objection("Under {}, a document that was not supplied prevails.", self._places.quote(index))

    def _rules_over_all(self, index: int, name: Evidence) -> bool:
        """As in "the Order Form shall prevail", and not in "this Agreement prevails over the Order Form"."""
        text, end = self._places.contract.document.text, self._places.contract.sentences[index].end
        verb = _RULING.search(text, name.end, min(end, name.end + 30))
        return bool(verb) and not re.search("[,，]|[Aa]greement|本合同", text[name.end : verb.start() if verb else 0])

    def _giving_way(self, own: list[int]) -> Iterator[Objection]:
        for index in own:
            text = self._places.words(index)
            for match in _GIVING_WAY.finditer(text):
                cited = _CITED.match(text, match.end())
                for number in _numbers(cited) if cited else ():
                    target = next(iter(self._sentences_of(number)), index)
                    if target == index or not _is_within(self._number(index), number):
                        yield Objection("It gives way to {}.", self._places.quote(target))

    def _overriding(self, own: list[int], rule: Rule, case: Case) -> Iterator[Objection]:
        places, numbers = self._places, {self._number(index) for index in own}
        for index in case.offending(places.saying(_OVERRIDING)):
            if index in own or self._is_read(index, case):
                continue
            cited = [number for match in _CITED.finditer(places.words(index)) for number in _numbers(match)]
            is_cited = any(
                _is_within(number, other) or _is_within(other, number) for number in numbers for other in cited
            )
            follows = any(0 < index - other <= _REACH for other in own) and cues(_BACKWARD).occur(places.folded[index])
            if is_cited or follows or index in case.clause or self._is_on_topic(index, rule, case):
                yield Objection("It may be overridden by {}.", places.quote(index))

    def _conflicting(self, own: list[int], trial: Trial, case: Case) -> Iterator[Objection]:
        places = self._places
        wanted = [phrases for check in trial.checks if check.name == WORDS for phrases in check.comparison.includes[:1]]
        for index in case.offending(places.around(case.clause) if wanted else []):
            if any(cues(phrases).denied(places.folded[index]) for phrases in wanted):
                yield Objection("It seems to be contradicted by {}.", places.quote(index))
        for index in case.offending(case.clause):
            if index not in own and places.denies(index) and not self._is_read(index, case) and not wanted:
                yield Objection("It may be cut down by {}.", places.quote(index))

    def _is_read(self, index: int, case: Case) -> bool:
        """What lies outside the cap is a term with rules of its own, and no objection to the cap."""
        term = case.terms.get("cap_carve_outs")
        is_listed = bool(term and term.value and term.evidence and index in self._places.under([term.evidence]))
        return is_listed and not cues("notwithstanding, 尽管").occur(self._places.folded[index])

    def _is_on_topic(self, index: int, rule: Rule, case: Case) -> bool:
        phrases = (rule.about, case.playbook.file.topics.get(rule.topic, ""))
        return any(cues(item).occur(self._places.folded[index]) for item in phrases)

    def _number(self, index: int) -> str:
        blocks = self._places.contract.document.blocks
        return _plain_number(blocks[self._places.block_of(index)].clause) if blocks else ""

    def _sentences_of(self, number: str) -> list[int]:
        contract = self._places.contract
        for block in contract.document.blocks:
            if block.clause and _is_within(_plain_number(block.clause), number):
                found = self._places.under([contract.quote(block.start, block.end)])
                if found := [index for index in found if not self._places.is_heading(index)]:
                    return found
        return []


def _numbers(cited: re.Match[str]) -> list[str]:
    return [_plain_number(number) for number in ([cited[2]] if cited[2] else re.findall(_NUMBER, cited[1]))]


def _plain_number(number: str) -> str:
    """ "Section 8.2(a)" and 第八条 as "8.2.a." and "8."."""
    if spelt := re.search("[一二三四五六七八九十]+", number):
        tens, is_teen, ones = spelt[0].rpartition("十")
        count = 10 * _digit(tens or "一") * bool(is_teen) + _digit(ones)
        number = number.replace(spelt[0], f" {count} ", 1)
    return "".join(f"{part}." for part in re.findall(r"\d+|(?<=\()[a-z]+(?=\))", number))


def _digit(character: str) -> int:
    return "一二三四五六七八九".find(character) + 1 if character else 0


def _is_within(number: str, outer: str) -> bool:
    return bool(number and outer) and number.startswith(outer)
