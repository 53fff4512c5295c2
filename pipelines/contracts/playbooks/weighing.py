"""Before a rule is said to be met: whatever else in the contract may change the answer."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.chain.evidence import Evidence
from pipelines.contracts.drafting.schedules import missing_attachments
from pipelines.contracts.playbooks.conditions import Case, Trial
from pipelines.contracts.playbooks.format import WORDS, Rule
from pipelines.contracts.playbooks.phrasing import cues, waives
from pipelines.contracts.playbooks.places import Places
from pipelines.contracts.terms.spelling import chinese_number
from pipelines.values.text import one_line

_OVERRIDING = (
    "notwithstanding, despite, regardless of ... clause*, regardless of ... section*, prevail, prevails, "
    "take* precedence, overrid*, supersedes ... clause*, supersedes ... section*, not apply, "
    "尽管, 即使, 优先于, 优先适用, 不适用, 不一致...为准, 冲突...为准"
)
_GIVING_WAY = re.compile(
    r"(?:subject\s+(?:always\s+)?to|(?:except|save|unless)\s+(?:as\s+|to\s+the\s+extent\s+)?(?:\w+\s+){1,4}?(?:in|by|under))"
    r"\s+(?:the\s+(?:provisions|terms)\s+of\s+)?(?=(?:clause|section|article|paragraph)s?\s+\d)|除(?:本合同)?(?=第)",
    re.IGNORECASE,
)
_NUMBER = r"\d{1,3}(?:\.\d{1,2}){0,3}(?:\s?\([a-z]{1,4}\))?"
_CITED = re.compile(
    rf"(?:clause|section|article|paragraph)s?\s+({_NUMBER}(?:\s*(?:\([^()]{{5,60}}\)\s*)?(?:,|and|or|to)\s+{_NUMBER}){{0,8}})"
    r"|第\s*([\d.]+|[一二三四五六七八九十百零]+)\s*条",
    re.IGNORECASE,
)
_BACKWARD = (
    "notwithstanding the foregoing, notwithstanding the above, notwithstanding the preceding, "
    "the foregoing ... not apply, 尽管有前, 尽管有上, 前款...不适用"
)
_REACH, _FAR_REACH = 1, 6  # sentences that "the foregoing" looks back: on another topic, and on the same
_DEFERS = re.compile(
    r"[Uu]nless\s+(?:the|an?|any)\s+(?:\w+\s+)?[A-Z][\w ]{1,25}\s(?:states|says|specifies|provides)\s+otherwise"
    r"|(?:[Uu]nless|[Ee]xcept as)\s+(?:\w+\s+){1,4}(?:in|on)\s+(?:the|an?|any)\s+(?:applicable\s+|relevant\s+)?"
    r"(?i:order|purchase order|statement of work|SOW|quot|cover page)|(?:订单|补充协议)另有"
)
_RULING = re.compile(r"(?:prevails?|controls?|governs?|takes?\s+precedence|overrides?)\b|为准|优先")
_CONFLICT = "conflict*, inconsisten*"
_OTHER_PAPER = re.compile(
    r"\b(?:Orders?|SOWs?|Attachments|Additional Terms|Special (?:Terms|Conditions))\s+(?:shall\s+|will\s+)?"
    r"(?:prevails?|controls?|governs?|takes?\s+precedence)\b"
)


class Objection(NamedTuple):
    why: str  # "{}" stands for where the passage is
    evidence: Evidence


class Scales:
    """One contract's passages that override others, and the attachments that it lacks."""

    def __init__(self, places: Places) -> None:
        self._places = places

    def objections(self, rule: Rule, case: Case, trial: Trial) -> Iterator[Objection]:
        """The most pointed first."""
        own = self._places.under(item for check in trial.checks for item in check.evidence)
        for index in case.offending(self._places.saying(rule.check_if)):
            if cues(rule.check_if).affirmed(self._places.folded[index]):
                why = "It has an exception or a condition." if index in own else "It may be undone by {}."
                yield Objection(why, self._places.quote(index))
        yield from self._giving_way(own)
        yield from self._overriding(own, rule, case)
        yield from self._conflicting(own, rule, trial, case)
        yield from self._unsupplied(own, rule, case)

    @functools.cached_property
    def _lacking(self) -> dict[int, list[Evidence]]:
        lacking = defaultdict(list)
        for name in missing_attachments(self._places.contract):
            for index in self._places.under([name]):
                lacking[index].append(name)
        return lacking

    @functools.cached_property
    def _ruling(self) -> list[int]:
        """Where a missing attachment is said to prevail over the whole contract."""
        places = self._places
        named = [index for index, names in self._lacking.items() if any(self._rules(index, name) for name in names)]
        return named + [index for index in places.saying(_CONFLICT) if _OTHER_PAPER.search(places.words(index))]

    def _unsupplied(self, own: list[int], rule: Rule, case: Case) -> Iterator[Objection]:
        places = self._places
        for index in dict.fromkeys([*own, *case.clause]):
            if index in self._lacking and (index in own or _is_on_topic(index, rule, case)):
                name = one_line(self._lacking[index][0].quote)
                yield Objection(f"It depends on “{name}”, which was not supplied.", places.quote(index))
            elif index in own and _DEFERS.search(places.words(index)):
                yield Objection("Another document may say otherwise.", places.quote(index))
        for index in self._ruling:
            yield Objection("Under {}, a document that was not supplied prevails.", places.quote(index))

    def _rules(self, index: int, name: Evidence) -> bool:
        """As in "the Order Form shall prevail", and not in "this Agreement prevails over the Order Form"."""
        text, end = self._places.contract.document.text, self._places.contract.sentences[index].end
        verb = _RULING.search(text, name.end, min(end, name.end + 30))
        return verb is not None and not re.search("[,，]|[Aa]greement|本合同", text[name.end : verb.start()])

    def _giving_way(self, own: list[int]) -> Iterator[Objection]:
        for index in own:
            text = self._places.words(index)
            for match in _GIVING_WAY.finditer(text):
                cited = _CITED.match(text, match.end())
                for number in _numbers(cited) if cited else ():
                    target = self._sentences_of(number)[:1]
                    if not target:
                        yield Objection(f"It gives way to clause {number.rstrip('.')}.", self._places.quote(index))
                    elif not _is_within(self._number(index), number):
                        yield Objection("It gives way to {}.", self._places.quote(target[0]))

    @functools.cached_property
    def _overriders(self) -> dict[int, list[str]]:
        """Each with the numbers of the clauses that it cites, but for the whole section in which it stands."""
        found = {}
        for index in self._places.saying(_OVERRIDING):
            cited = (number for match in _CITED.finditer(self._places.words(index)) for number in _numbers(match))
            found[index] = [item for item in cited if item.count(".") > 1 or not _is_within(self._number(index), item)]
        return found

    def _overriding(self, own: list[int], rule: Rule, case: Case) -> Iterator[Objection]:
        places, numbers = self._places, {self._number(index) for index in own}
        for index in case.offending([index for index in self._overriders if index not in own]):
            is_near = index in case.clause or _is_on_topic(index, rule, case)
            if cues(_BACKWARD).occur(places.folded[index]):
                is_near = any(0 < index - other <= (_FAR_REACH if is_near else _REACH) for other in own)
            pairs = ((number, cited) for number in numbers for cited in self._overriders[index])
            is_cited = any(_is_within(number, cited) or _is_within(cited, number) for number, cited in pairs)
            if (is_near or is_cited) and index not in self._usual(case):
                yield Objection("It may be overridden by {}.", places.quote(index))

    def _conflicting(self, own: list[int], rule: Rule, trial: Trial, case: Case) -> Iterator[Objection]:
        places, usual = self._places, self._usual(case)
        wanted = [phrases for check in trial.checks if check.name == WORDS for phrases in check.comparison.includes[:1]]
        for index in case.offending(places.around(case.clause) if wanted else []):
            if index not in usual and any(cues(phrases).denied(places.folded[index]) for phrases in wanted):
                yield Objection("It seems to be contradicted by {}.", places.quote(index))
        topic = case.playbook.file.topics.get(rule.topic, "")
        for index in case.offending([index for index in places.saying(topic) if index not in {*own, *usual}]):
            sentence = places.folded[index]
            if any(not hit.is_affirmed and waives(sentence[: hit.start + 1]) for hit in cues(topic).matches(sentence)):
                yield Objection("It may be cut down by {}.", places.quote(index))

    def _usual(self, case: Case) -> set[int]:
        """What lies outside the cap, and what is not confidential, have rules of their own and are no objection."""
        term = case.terms.get("cap_carve_outs")
        listed = term.quotes if term and term.value else []
        found = self._places.under([*listed, *self._places.contract.found("confidentiality_exceptions")])
        return {index for index in found if not cues("notwithstanding, 尽管").occur(self._places.folded[index])}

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


def _is_on_topic(index: int, rule: Rule, case: Case) -> bool:
    phrases = (rule.about, case.playbook.file.topics.get(rule.topic, ""))
    return any(cues(item).occur(case.places.folded[index]) for item in phrases)


def _numbers(cited: re.Match[str]) -> list[str]:
    return [_plain_number(number) for number in ([cited[2]] if cited[2] else re.findall(_NUMBER, cited[1]))]


def _plain_number(number: str) -> str:
    """ "Section 8.2(a)" and 第八条 as "8.2.a." and "8."."""
    if spelt := re.search("[一二三四五六七八九十百零]+", number):
        number = number.replace(spelt[0], f" {chinese_number(spelt[0]) or 0} ", 1)
    return "".join(f"{part}." for part in re.findall(r"\d+|(?<=\()[a-z]+(?=\))", number))


def _is_within(number: str, outer: str) -> bool:
    return bool(number and outer) and number.startswith(outer)
