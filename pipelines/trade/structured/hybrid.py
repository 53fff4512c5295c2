"""A PDF that holds its data as XML too. The XML gives the values, and the page must not say otherwise."""

from collections.abc import Sequence
from decimal import Decimal

from pipelines.chain.evidence import Evidence, Value, quote
from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.documents.model import Document
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.trade.order import FIGURES, TOTALS, Doubt, Line, figure, line_amount, line_name, shown, text_of
from pipelines.trade.paper import PAPER_FIELDS, Paper
from pipelines.trade.structured.printed import Printed
from pipelines.trade.vocabulary import Vocabulary, pattern
from pipelines.values.ibans import find_ibans, is_iban
from pipelines.values.numbers import cents
from pipelines.values.text import Span, key, plain, shorten, words

COMPARED = ("number", "date", "seller", "buyer", "order_reference", "bank_account", *TOTALS)
ALWAYS_PRINTED = ("number", "total")
FROM_THE_PAGE = {"bank_account", "order_reference"}  # the smaller profiles leave these out
LINE_ROWS = 4  # how far a line's values may stand from its amount
MOST_QUOTED = 3


def page_of(document: Document) -> Document | None:
    """The document without its XML, if it has a page to read."""
    if not (document.rows and document.rows[0].page):
        return None
    return document.model_copy(update={"text": document.text[: document.rows[-1].cells[-1].end + 1], "nodes": []})


class _NobodyToAsk(Asker):
    def ask(self, *question: object, **options: object) -> None:
        return None

    def may_trust(self, name: str) -> bool:
        return False


def aside(trace: Trace) -> tuple[Asker, Trace]:
    """For a reading that only checks another: no model, and nothing in the run's trace. It can still be cancelled."""
    quiet = Trace(Step(name="extract"), Control(cancel=trace.cancel))
    return _NobodyToAsk(ModelAtHand(), {}, [], quiet), quiet


def has_lines(data: Paper) -> bool:
    """The MINIMUM and BASIC WL profiles have none, and ZUGFeRD 1's BASIC has them without prices."""
    return any(line.keys() & {"amount", "unit_price"} for line in data.lines) or data.kind == "order"


class Hybrid:
    """Adds to `data`, the XML's paper, from `seen`, the page's. The page reader may be wrong, so it never decides."""

    def __init__(self, data: Paper, seen: Paper, document: Document, index: int, vocabulary: Vocabulary) -> None:
        self._data, self._seen, self._index, self._vocabulary = data, seen, index, vocabulary
        self._page = page_of(document) or document
        self._printed = Printed(self._page)
        self._in_xml = key(" ".join(document.text[node.start : node.end] for node in document.nodes))
        self._taken: set[Span] = set()
        self._disputed: list[str] = []

    def join(self) -> None:
        data, seen = self._data, self._seen
        for name, value in data.fields.items():
            if value.value is not None:
                self._check_field(name, value)
        if data.kind != "order":
            data.fields |= {name: seen.fields[name] for name in FROM_THE_PAGE & seen.fields.keys() - data.fields.keys()}
        self._check_lines()
        if self._disputed[1:]:
            *first, last = (PAPER_FIELDS[name] for name in self._disputed)
            message = f"The page and the XML inside this PDF disagree on the {', '.join(first)} and {last}."
            data.doubts.insert(0, Doubt(message=f"{message} Ask the sender which holds."))
        # One side's lines under the other's totals would pass the disagreement off as a slip in the sums.
        if not has_lines(data) and {"net_total", "total"} <= set(self._disputed):
            data.lines = []
        elif seen.lines and not has_lines(data):
            data.lines, data.columns, data.prices_include_tax = seen.lines, seen.columns, seen.prices_include_tax
            data.charges, data.decimal_mark = data.charges or seen.charges, seen.decimal_mark
            data.doubts += seen.doubts

    def _check_field(self, name: str, value: Value) -> None:
        theirs = self._seen.fields.get(name)
        texts = value.options or [value.shown]
        places = [self._printed.find(name, text) or self._find_firm(name, text) for text in texts]
        rival = self._rival(name, value, theirs) if name in COMPARED else None
        is_zero = name in FIGURES and not Decimal(value.shown)
        if rival and (not all(places) or (name == "total" and self._page_adds_up())):
            missing = next((text for text, found in zip(texts, places, strict=True) if not found), texts[0])
            self._disagree(name, value.model_copy(update={"value": missing}), rival)
        elif name in ALWAYS_PRINTED and not places[0] and not is_zero and not self._is_due_printed(name):
            message = f"The data inside the PDF gives the {PAPER_FIELDS[name]} “{shorten(shown(name, value), 60)}”, "
            self._data.doubts.append(Doubt(message=message + "which the page does not show.", evidence=value.quotes))
        elif places[0] and not value.continued and not is_zero:
            at = theirs.evidence if theirs and theirs.evidence else None
            agreed = [span for span in places[0] if at and span[0] < at.end and at.start < span[1]]
            value.evidence = self._quote((agreed or places[0])[-1 if name in FIGURES else 0])

    def _rival(self, name: str, value: Value, theirs: Value | None) -> Value | None:
        """What the page gives instead. A value that the XML has too was only taken from the wrong place."""
        if name == "bank_account":
            for evidence in map(self._quote, find_ibans(self._page.text)):
                if is_iban(evidence.quote) and key(evidence.quote) not in self._in_xml:
                    return Value(value=evidence.quote, read_by="pattern", evidence=evidence)
        if theirs is None or theirs.value is None:
            return None
        if name in FIGURES:
            known = {figure(self._data.fields, other) for other in (*TOTALS, "amount_due")}
            return None if {Decimal(theirs.value), -Decimal(theirs.value)} & known else theirs
        return None if key(theirs.value) in (key(value.shown) if name == "date" else self._in_xml) else theirs

    def _find_firm(self, name: str, firm: str) -> list[Span]:
        """A letterhead may drop or spell out the legal form."""
        if name not in ("seller", "buyer"):
            return []
        return self._printed.words(pattern(self._vocabulary.words.legal_forms).sub(" ", plain(firm)))

    def _is_due_printed(self, name: str) -> bool:
        due = figure(self._data.fields, "amount_due")
        return name == "total" and bool(due and self._printed.figure(due))

    def _page_adds_up(self) -> bool:
        net, tax, total = (figure(self._seen.fields, name) for name in TOTALS)
        return net is not None and tax is not None and net + tax == total

    def _disagree(self, name: str, value: Value, rival: Value) -> None:
        self._disputed.append(name)
        ours, theirs = (shorten(shown(name, item), 60) for item in (value, rival))
        message = f"The page gives the {PAPER_FIELDS[name]} as “{theirs}”, but the data inside the PDF says “{ours}”."
        self._data.doubts.append(Doubt(message=message, evidence=[*rival.quotes, *value.quotes]))

    def _check_lines(self) -> None:
        lost = [line for line in self._data.lines if not self._place(line)]
        if not lost:
            return
        extra = [line for line in self._seen.lines if not self._taken & {(q.start, q.end) for q in _figures(line)}]
        message = f"The data inside the PDF has {_listed(lost)}, which the page does not show"
        message += f"; the page has {_listed(extra)}." if extra else "."
        quotes = [item for line in (*extra[:MOST_QUOTED], *lost[:MOST_QUOTED]) for item in _figures(line)]
        self._data.doubts.append(Doubt(message=message, evidence=quotes))

    def _place(self, line: Line) -> bool:
        """Whether the page shows this line. If so, its values then point there."""
        names = {name: self._printed.words(text) for name in ("sku", "other_sku") if (text := text_of(line, name))}
        description = text_of(line, "description") or ""
        hints = [*names.values(), *(self._printed.words(word) for word in words(description)[:5] if len(word) > 2)]
        if hints and not any(hints):
            return False
        anchors = [span for number in _worth(line) for span in self._printed.figure(number) if span not in self._taken]
        if not anchors:
            return not any(_worth(line))
        places = {name: self._printed.figure(n) for name in ("quantity", "unit_price") if (n := figure(line, name))}
        places |= names | {"description": self._printed.words(description)}
        anchor = max(anchors[:50], key=lambda span: self._fit(span, places))
        if self._is_contradicted(line, anchor, places.get("quantity", [])):
            return False
        self._taken.add(anchor)
        for name, spans in ({"amount": self._printed.figure(figure(line, "amount") or Decimal(0))} | places).items():
            near = self._printed.near(spans, self._printed.row(anchor), LINE_ROWS)
            own = [span for span in near if (span == anchor) == (name == "amount")]
            if own and name in line and not line[name].continued:
                line[name].evidence = self._quote(own[0])
        return True

    def _fit(self, anchor: Span, places: dict[str, list[Span]]) -> tuple[int, int, int]:
        """The row with most of the line's values around it, and there the last figure, as amounts stand last."""
        row = self._printed.row(anchor)
        found = sum(
            bool(self._printed.near(spans, row, reach)) for spans in places.values() for reach in (0, LINE_ROWS)
        )
        return found, -row, anchor[0]

    def _is_contradicted(self, line: Line, anchor: Span, quantities: list[Span]) -> bool:
        """The same amount from another quantity and price."""
        for theirs in self._seen.lines:
            at, worth = theirs["amount"].evidence if "amount" in theirs else None, line_amount(theirs)
            if at and at.start == anchor[0] and worth is not None and cents(worth) == figure(theirs, "amount"):
                ours, other = (abs(figure(item, "quantity") or 0) for item in (line, theirs))
                is_swapped = ours == figure(theirs, "unit_price")
                is_printed = self._printed.near(quantities, self._printed.row(anchor), 1) and not is_swapped
                return bool(ours) and ours != other and not is_printed
        return False

    def _quote(self, span: Span) -> Evidence:
        return quote(self._page, self._index, *span)


def _worth(line: Line) -> list[Decimal]:
    """A page may give a line's amount with its tax."""
    amount = figure(line, "amount") if "amount" in line else line_amount(line)
    if amount is None:
        return []
    return list(dict.fromkeys([cents(amount), cents(amount * (1 + (figure(line, "tax_rate") or Decimal(0)) / 100))]))


def _figures(line: Line) -> list[Evidence]:
    return next((line[name].quotes for name in ("amount", "quantity", "description", "sku") if name in line), [])


def _listed(lines: Sequence[Line]) -> str:
    named = []
    for line in lines[:MOST_QUOTED]:
        product = " × ".join(shown(name, line[name]) for name in ("quantity", "unit_price") if name in line)
        figures = " = ".join(filter(None, [product, shown("amount", line["amount"]) if "amount" in line else ""]))
        named.append(f"“{shorten(line_name(line), 40)}”" + (f" ({figures})" if figures else ""))
    return ", ".join(named) + (f" and {len(lines) - MOST_QUOTED} more" if lines[MOST_QUOTED:] else "")
