"""Placeholders that were never filled in. Signature lines, tick boxes and redactions are meant to be as they are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, pattern
from pipelines.documents.model import Block
from pipelines.values.text import shorten

_CANDIDATE = (
    r"\[[^\[\]\n]{0,200}\]|【[^【】\n]{0,40}】|\{\{[^{}\n]{1,60}\}\}|\{[A-Za-z][\w\s]{1,50}\}|«\w{1,30}_\w{1,30}»"
    r"|<<?[A-Za-z][^<>\n@/=]{1,50}>>?|[_＿]{2,}|TB[DCA]\b|T\.B\.[DCA]\.|XX+|xxx+|××+|●|待定|待填写?|待补充|\.{6,}|…{2,}"
)
_ASKS = (
    r"\b(?:insert|enter|fill|specify|describe|add|choose|select|complete|tb[dca]|to (?:be \w+ed|come"
    r"|follow)|placeholder"
    r"|note to|drafting note|einfügen|à compléter)\b|填|待定"
)
_NAMES_A_VALUE = (
    r"\b(?:name|date|address|amount|number|no\.|price|sum|fee|rate|location|place|city|state|country|jurisdiction|party"
    r"|company|customer|supplier|client|vendor|entity|description|details|period|term|years?|months?|days?|currency"
    r"|percent(?:age)?|purpose|territory|datum|betrag|montant)\b|名称|日期|金额|地址|地点"
)
_MEANT = (
    r"\*|redact|omit|removed|confidential (?:treat|info|port)|^delet|reserved|intentional|signature|\bsic\b|logo|seal\b"
    r"|remainder|follows|continued|\bpage\b|graphic|illegible|签字|签名|盖章|☐"
)
_ONLY_MARKS = r"[\s$€£%]*(?:[●•·○◆■#?_＿…]|\.\.|xx|--)[●•·○◆■#?_＿….x\s,%-]*"
_COUNTED = r"\s*(?:(?:business |working |calendar )?days|day of|months|years|%|percent|[元日天年个])"
_LEADS_ON = r"(?:\b[a-z]{2,}|[$€£¥￥]|[^\x00-\u2e7f，。；：])\s*$"
_SIGNING = (
    r"(?:\b(?:by|per|its|sign\w*|name|title|dated?|witness\w*|attest|position|capacity|print(?:ed)?|initial\w*|director"
    r"|secretary|officer|place|ort|datum|unterschrift)\b|/s/|签[字名章署]|盖章|代表人?|代理人|日期)"
    r"[^_\n]{0,3}(?:\([^()]*\)|（[^（）]*）)?[\s:：.）)]*$"
)
_CLOSING = r"in witness|as witness|signature|signed|agreed and accepted|\bby\s?:|/s/|盖章|签字|签章"
_SIGNATURES_REACH = 500


class Mark(NamedTuple):
    found: re.Match[str]
    before: str  # on its line
    after: str

    def follows(self, form: str) -> bool:
        return bool(pattern(form).search(self.before))

    def precedes(self, form: str) -> bool:
        return bool(pattern(form).match(self.after))


def blanks(contract: Contract) -> Iterator[Slip]:
    document, text = contract.document, contract.document.text
    for found in pattern(_CANDIDATE).finditer(text):
        block = document.blocks[document.block_at(found.start())] if document.blocks else Block()
        before = text[max(block.start + block.label, found.start() - 60) : found.start()].rpartition("\n")[2]
        mark = Mark(found, before, text[found.end() : found.end() + 40].partition("\n")[0])
        if block.part not in ("header", "footer", "comment") and _is_blank(mark):
            shown = "____" if found[0][0] in "_＿" else shorten(found[0], 40)
            yield Slip(f"“{shown}”", f"A blank is left: “{shown}”", "Fill it in before signing.", [found.span()])


def _is_blank(mark: Mark) -> bool:
    sign = mark.found[0][0]
    if sign in "[【<{«":
        return _is_placeholder(mark)
    if sign in "_＿":
        return _is_gap(mark)
    if sign in ".…●":  # else dots lead to a page's number, and the disc is a bullet
        return bool(mark.before.strip()) and (mark.precedes(_COUNTED) or (sign == "●" and mark.precedes("[.,]")))
    is_numeral = sign in "Xx" and mark.follows(r"(?i)(?:^|\(|\d\s|(?:article|title|section|part|chapter)\s)$")
    is_part_of_a_word = mark.follows(r"[A-Za-z\d.@-]$") or mark.precedes(r"[A-Za-z@]")
    return not is_part_of_a_word and not (is_numeral and not mark.precedes(rf"{_COUNTED}|[^\x00-\u2e7f]"))


def _is_placeholder(mark: Mark) -> bool:
    bracket, inner = mark.found[0][0], mark.found[0].strip("[]【】<>{}«»").strip().lower()
    if pattern(_MEANT).search(inner):
        return False
    if inner in ("", "x", "_"):  # a tick box stands before its option
        is_box = mark.precedes(r"\s*[A-Z是否]") or mark.follows(r" (?:or|and) $")
        is_led = mark.follows(_LEADS_ON) or (bracket == "【" and mark.follows("：$"))
        return mark.precedes(_COUNTED) or (is_led and not is_box)
    if bracket in "{«" or pattern(_ONLY_MARKS).fullmatch(inner) or pattern(_ASKS).search(inner[:40]):
        return True
    is_title = mark.follows(r"(?i)(?:\d\.\d+|(?:section|article|clause) \w+)(?:\(\w+\))?\s*$")  # Section 4 [Fees]
    is_link = mark.precedes(r"\((?:http|#|mailto)")
    return len(inner.split()) < 7 and not is_title and not is_link and bool(pattern(_NAMES_A_VALUE).search(inner))


def _is_gap(mark: Mark) -> bool:
    """Not a rule across the page, nor a line to sign on."""
    start, end = mark.found.span()
    is_closing = pattern(_CLOSING).search(in_small(mark.found.string), max(0, start - _SIGNATURES_REACH), end + 80)
    if mark.precedes(r"\s*(?:days|months|years|%|percent|[元天个]|,? an? [A-Za-z_]|\((?:the )?[\"“])"):
        return True
    if mark.follows(r"(?i)(?:effective|start|end|delivery|交货|交付|生效)\s*(?:date|日期)\W*$"):
        return True
    if pattern(_SIGNING).search(mark.before.lower()) and (is_closing or not mark.follows(r"[a-z] (?:by|dated|per) $")):
        return False
    if is_closing:
        is_value = mark.follows(r"(?:\b(?:is|be|at|within|(?:sum|fee|laws|State) of)|[$€£¥￥为])\s*$")
        return is_value or (mark.follows(_LEADS_ON) and mark.precedes(r"\s?[.。]") and not mark.follows(r"_|day of"))
    is_labelled = mark.follows(r"(?:[:：]|\d\d|uary|March|April|May|June|July|August|ber)\s*$")
    return (
        mark.follows(_LEADS_ON) or mark.precedes(r"\s*day of") or (is_labelled and (end - start < 60 or not mark.after))
    )
