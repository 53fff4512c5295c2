"""The smallest change that brings a contract to the preferred position. Nothing here reads another position."""

import re

from pipelines.contracts.playbooks.conditions import Case, Check
from pipelines.contracts.playbooks.edits import made_mutual, with_figure
from pipelines.contracts.playbooks.format import Rule
from pipelines.contracts.playbooks.naming import Naming
from pipelines.contracts.playbooks.places import Places
from pipelines.contracts.review.result import Proposal
from pipelines.values.text import is_chinese

_CLOSING = re.compile(
    r"in\s+witness|as\s+witness|signed\s+(?:by|for|on)|executed\s+(?:as|by)|signatures?\b|\[?signature\s+page|by:|/s/"
    r"|agreed\s+(?:and|to)|accepted\s+(?:and|by)|very\s+truly|yours\s|sincerely|for\s+and\s+on\s+behalf|\[?remainder\s+of"
    r"|the\s+parties\s+(?:hereto\s+)?have\s+(?:duly\s+)?(?:executed|signed|caused)|this\s+agreement\s+has\s+been\s+entered"
    r"|[（(【]?(?:以下|本页)(?:无正文|为.{0,12}签)|.{0,12}[（(](?:盖|签|公)[章字]|签署页|签字页",
    re.IGNORECASE,
)
_ATTACHMENT = re.compile(r"(?:schedule|exhibit|annex|appendix|attachment)\s+\w{1,4}\b|附件\s*[\d一二三]", re.IGNORECASE)
_STOPS = (".", "。", '."', ".”")


def propose(rule: Rule, case: Case, check: Check, naming: Naming) -> Proposal:
    """For a departure."""
    places, contract = case.places, case.places.contract
    touched = places.under(check.evidence)
    if not touched:
        return propose_new(rule, case, naming)
    (start, end), comment = contract.sentences[touched[0]], naming.fill(rule.comment)
    sentence, wording = places.words(touched[0]), naming.fill(rule.wording)
    if edited := _edited(rule, case, check, touched[0]):
        return Proposal(start=start, end=end, wording=edited, comment=comment)
    if check.is_against:
        run = _run(touched, places)
        start, end = contract.sentences[run[0]].start, contract.sentences[run[-1]].end
        return Proposal(start=start, end=end, wording=wording, comment=comment)
    if not sentence.endswith(_STOPS):
        return propose_new(rule, case, naming)
    return Proposal(
        start=start, end=end, wording=sentence + ("" if is_chinese(wording) else " ") + wording, comment=comment
    )


def propose_new(rule: Rule, case: Case, naming: Naming) -> Proposal:
    """A paragraph after the clause that came nearest, or else the last one before the signatures."""
    places = case.places
    is_whole = [index for index in case.clause[:1] if _paragraph_end(index, places)]
    at = _paragraph_end(is_whole[0], places) if is_whole else _end_of_terms(places)
    return Proposal(start=at, end=at, wording=naming.fill(rule.wording), comment=naming.fill(rule.comment))


def _edited(rule: Rule, case: Case, check: Check, index: int) -> str | None:
    sentence, start = case.places.words(index), case.places.contract.sentences[index].start
    term, comparison = case.terms.get(check.name), check.comparison
    if term and term.evidence and check.is_figure:
        span = term.evidence.start - start, term.evidence.end - start
        return with_figure(sentence, span, term, case.playbook.label(check.name).kind, comparison)
    return made_mutual(sentence, case.places.names) if rule.make_mutual and not check.is_against else None


def _run(touched: list[int], places: Places) -> list[int]:
    """The first of these sentences, with those beside it in its paragraph."""
    run = [touched[0]]
    for step in (-1, 1):
        index = touched[0] + step
        while index in touched and places.block_of(index) == places.block_of(touched[0]):
            run.append(index)
            index += step
    return sorted(run)


def _paragraph_end(index: int, places: Places) -> int:
    """Where the paragraph of running text that ends this sentence ends; 0 in a table, a note or an open list."""
    document = places.contract.document
    if not document.blocks:
        return places.contract.sentences[index].end
    block = document.blocks[document.block_at(places.contract.sentences[index].end - 1)]
    is_prose = (
        block.part == "body" and not block.cell and document.text[block.start : block.end].rstrip().endswith(_STOPS)
    )
    return block.end if is_prose else 0


def _end_of_terms(places: Places) -> int:
    count = len(places.folded)
    later = range(count // 3, count)  # a cover page may be signed too
    closing = next((index for index in later if _CLOSING.match(places.words(index))), None)
    if closing is None:
        titles = (
            index for index in later if len(places.words(index)) < 60 and not places.words(index).endswith(_STOPS)
        )
        closing = next((index for index in titles if _ATTACHMENT.match(places.words(index))), count)
    limit = places.contract.sentences[closing].start if closing < count else len(places.contract.document.text)
    for index in reversed(range(closing)):
        if (end := _paragraph_end(index, places)) and not places.is_heading(index):
            return end if end <= limit else places.contract.sentences[index].end
    return places.contract.sentences[-1].end if count else 0
