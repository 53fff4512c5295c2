"""Placeholders that were never filled in. Signature lines, tick boxes and redactions are meant to be as they are."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.slips import Slip
from pipelines.contracts.terms.cues import in_small, pattern
from pipelines.values.text import shorten

_CANDIDATE = (
    r"\[[^\[\]\n]{0,200}\]|【[^【】\n]{0,40}】|\{\{[^{}\n]{1,60}\}\}|\{[A-Za-z][\w\s]{1,50}\}|<<?[A-Za-z][^<>\n@/=]{1,50}>>?|«\w+_\w+»"
    r"|[_＿]{2,}|TB[DCA]\b|T\.B\.[DCA]\.|XX+\b|xxx+\b|××+|XX+(?=[年月日元公])|●|待定|待填写?|待补充|\.{6,}|…{2,}"
)
_WANTED = (
    r"\b(?:insert|enter|fill|specify|describe|add|choose|select|name|date|address|amount|number|no\.|price|sum|fee|rate|location|place|city|state"
    r"|country|jurisdiction|party|company|customer|supplier|client|vendor|entity|description|details|period|term|year|month|day|percent(?:age)?|currency"
    r"|tb[dca]|to (?:be (?:\w+ed)|come|follow)|placeholder|(?:drafting )?note to|drafting note|einfügen|datum|betrag|à compléter|montant)\b"
    r"|填|名称|日期|金额|地址|地点|待定"
)
_MEANT = (
    r"\*|redact|omit|confidential (?:treat|info|port)|delet|reserved|intentional|signature|\bsic\b|logo|seal\b|remainder|follows|continued"
    r"|\bpage\b|graphic|illegible|签字|签名|盖章|☐"
)
_SIGNING = (
    r"(?:\b(?:by|per|its|sign\w*|name|title|date|dated|witness\w*|attest|position|capacity|print(?:ed)?|initials?|director|secretary|place|ort|datum|unterschrift)\b"
    r"|/s/|签[字名章署]|盖章|代表人?|代理人|日期)[^_\n]{0,3}(?:\([^()]*\)|（[^（）]*）)?[\s:：.）)]*$"
)
_CLOSING = r"in witness|as witness|signature|signed (?:by|for)|\bby\s?:|/s/|盖章|签字|签章"
_SIGNATURES_REACH = 500


def blanks(contract: Contract) -> Iterator[Slip]:
    text = contract.document.text
    for found in pattern(_CANDIDATE).finditer(text):
        block = (
            contract.document.blocks[contract.document.block_at(found.start())] if contract.document.blocks else None
        )
        if block and block.part in ("header", "footer", "comment"):
            continue
        floor = max(block.start + block.label if block else 0, found.start() - 60)
        before, after = (
            text[floor : found.start()].rpartition("\n")[2],
            text[found.end() : found.end() + 40].partition("\n")[0],
        )
        if _is_blank(found, before, after):
            shown = "____" if found[0][0] in "_＿" else shorten(found[0], 40)
            yield Slip(f"“{shown}”", f"A blank is left: “{shown}”", "Fill it in before signing.", [found.span()])


def _is_blank(found: re.Match[str], before: str, after: str) -> bool:
    mark = found[0]
    is_in_a_sentence = bool(pattern(r"(?:\b[a-z]{2,}|[$€£¥￥]|[^\x00-\u2e7f，。；：])\s*$").search(before))
    if mark[0] in "[【<{«":
        return _is_placeholder(mark.strip("[]【】<>{}«»").strip().lower(), mark[0], is_in_a_sentence, after, before)
    if mark[0] in "_＿":
        return _is_gap(found, before, after, is_in_a_sentence)
    if mark[0] in ".…●":  # else dots lead to a page's number, and the disc is a bullet
        is_followed = pattern(
            r"\s*(?:days|months|years|%|day of|[元日天年])" + (r"|[.,]" if mark == "●" else "")
        ).match(after)
        return bool(is_followed and before.strip())
    return not before[-1:].isascii() or not (
        before[-1:].isalnum() or pattern(r"(?:Article|ARTICLE|Title|Section|[\d*]-)\s*$").search(before)
    )


def _is_placeholder(inner: str, bracket: str, is_in_a_sentence: bool, after: str, before: str) -> bool:
    if pattern(_MEANT).search(inner):
        return False
    is_counted = bool(pattern(r"\s*(?:(?:business |working )?days|months|years|%|[元日天年个])").match(after))
    if inner in ("", "x", "_"):  # else a tick box
        return (
            is_counted
            or (
                is_in_a_sentence
                and not pattern(r"\s*[A-Z是否]").match(after)
                and not before.endswith((" or ", " and "))
            )
            or (bracket == "【" and not inner and bool(before.strip()))
        )
    if pattern(r"[\s$€£%]*(?:[●•·○◆■#?_＿…]|\.\.|xx|--)[●•·○◆■#?_＿….x\s,%-]*").fullmatch(inner):
        return True
    return (
        bracket in "{«"
        or (len(inner) < 60 or inner.startswith(("insert", "enter", "draft", "note")))
        and bool(pattern(_WANTED).search(inner))
    )


def _is_gap(found: re.Match[str], before: str, after: str, is_in_a_sentence: bool) -> bool:
    """Not a rule across the page, nor a line to sign on."""
    if pattern(r"\s*(?:day of|days|months|years|%|percent|[元天个]|,? an? [A-Za-z_]|\((?:the )?[\"“])").match(
        after
    ) and not pattern(r"(?i)this $").search(before):
        return True
    nearby = in_small(found.string)[max(0, found.start() - _SIGNATURES_REACH) : found.end() + 80]
    is_closing = bool(pattern(_CLOSING).search(nearby))
    if pattern(_SIGNING).search(before.lower()) and (is_closing or not before.rstrip().endswith(("by", "dated"))):
        return not is_closing and bool(
            pattern(r"(?i)(?:effective|start|end|delivery|交货|交付|生效)\s*(?:date|日期)").search(before)
        )
    if is_closing:
        return bool(pattern(r"(?:\b(?:is|be|at|within|sum of|fee of)|[$€£¥￥为])\s*$").search(before))
    return is_in_a_sentence or bool(
        pattern(r"(?:[:：]|\d\d|(?:uary|March|April|May|June|July|August|ber))\s*$").search(before)
        and (len(found[0]) < 60 or not after)
    )
