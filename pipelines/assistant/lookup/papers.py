"""Answers from the fields and lines of an order, a delivery note or an invoice."""

import re

from pipelines.assistant.lookup.passages import PARTLY, Passages
from pipelines.assistant.lookup.question import LONGEST_ANSWER, Asked, Found, Unsure, units
from pipelines.assistant.pack import Topic
from pipelines.chain.evidence import Value
from pipelines.trade.order import MONEY, Line, line_name, line_quotes, shown, text_of
from pipelines.trade.paper import PAPER_FIELDS, PAPER_LINE_FIELDS, Paper
from pipelines.values.text import key, shorten

_KIND_WORDS = frozenset(units("order purchase po invoice bill note delivery credit item line 订单 发票"))
_LINE_NUMBER = re.compile(r"\b(?:line|row|position) (\d{1,3})\b|第(\d{1,3})行")


def from_paper(asked: Asked, topic: Topic, paper: Paper, passages: Passages) -> Found | Unsure | None:
    if not asked.answers(topic):
        return None
    subjects = [subject for subject in asked.subjects(topic) if not subject & _KIND_WORDS]
    lines = _lines(asked, topic, paper) if topic.line else []
    if topic.line and lines[1:]:
        spans = [(quote.start, quote.end) for line in lines for quote in line_quotes(line)[:1]]
        return Unsure("Several lines fit. Give the item number.", passages.quotes(passages.sentences(spans)))
    if topic.line and lines and topic.line in lines[0]:
        return _found(
            f"{PAPER_LINE_FIELDS.get(topic.line, topic.line)} of {line_name(lines[0])}", topic.line, lines[0], paper
        )
    name = "number" if topic.field == "order_reference" and paper.kind == "order" else topic.field
    name = "net_total" if name == "total" and name not in paper.fields else name  # as on most orders
    if lines and topic.line != "delivery_date":
        return None
    spans = [(item.start, item.end) for item in paper.fields[name].quotes] if name in paper.fields else []
    lacking = [] if lines else [subject for subject in subjects if not passages.holds(subject, spans)]
    if any(asked.narrows(subject, topic) or passages.holds(subject) for subject in lacking):
        return None
    if name == "lines" and (quotes := [quote for line in paper.lines for quote in line_quotes(line)[:1]]):
        value = Value(value=str(len(paper.lines)), read_by="derived", evidence=quotes[0], continued=quotes[1:])
        return Found("Lines", value.shown, value)
    if name is None or name not in paper.fields:
        return None
    found = _found(PAPER_FIELDS.get(name, name), name, paper.fields, paper)
    if isinstance(found, Found) and lacking:
        found.value.doubt = found.value.doubt or PARTLY
    return found


def _lines(asked: Asked, topic: Topic, paper: Paper) -> list[Line]:
    """By item number, by place, or by every word of the question that any description has."""
    codes = {key(code) for code in re.findall(r"[a-z0-9]+(?:[-/.][a-z0-9]+)*", asked.small)}
    if numbered := _LINE_NUMBER.search(asked.small):
        return paper.lines[int(numbered[1] or numbered[2]) - 1 :][:1] if int(numbered[1] or numbered[2]) else []
    if coded := [line for line in paper.lines if key(text_of(line, "sku") or "") in codes - {""}]:
        return coded
    described = [{*units(text_of(line, "description") or "")} for line in paper.lines]
    subjects = [subject for subject in asked.subjects(topic) if not subject & _KIND_WORDS]
    known = [subject for subject in subjects if any(subject & words for words in described)]
    # "M10 bolts" are not the order's M8 bolts, nor are "brass washers" its steel ones.
    for subject in (subject for subject in subjects if subject not in known):
        following = subjects[subjects.index(subject) + 1 :][:1]
        if min(subject)[0].isdigit() or (following and following[0] in known and min(subject).isascii()):
            return []
    if not subjects and len(paper.lines) == 1 and not topic.field:
        return paper.lines
    return [line for line, words in zip(paper.lines, described, strict=True) if known and all(s & words for s in known)]


def _found(label: str, name: str, values: dict[str, Value], paper: Paper) -> Found | Unsure:
    value = values[name]
    if value.value is None:
        return Unsure(value.doubt or "", value.quotes)
    after = {
        "quantity": text_of(values, "unit"),
        "unit_price": f"for {basis}" if (basis := text_of(values, "price_per")) not in (None, "1") else None,
    }.get(name)
    currency = text_of(paper.fields, "currency") if name in MONEY else None
    words = " ".join(filter(None, [currency, shown(name, value), after]))
    short = value.model_copy(update={"value": shorten(value.value, LONGEST_ANSWER)})
    return Found(label[:1].upper() + label[1:], words, short)
