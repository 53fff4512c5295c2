"""A document's XML nodes as a tree, and their text as strictly read values."""

import contextlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from pipelines.chain.evidence import Evidence, Value, quote
from pipelines.documents.model import Document, Node
from pipelines.trade.order import DATES, FIGURES, MONEY
from pipelines.trade.structured.standards import OLDER_NAMES
from pipelines.values.numbers import plain_number
from pipelines.values.text import Span, shorten

_DECIMAL = re.compile(r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})")
_DAY = re.compile(r"([0-9]{4})(-?)([0-9]{2})\2([0-9]{2})(?:[0-9]{4,6}|T.*)?(?:Z|[-+][0-9:]{2,5})?")


@dataclass
class Element:
    name: str
    node: Node | None = None
    children: dict[str, list["Element"]] = field(default_factory=dict)

    def every(self, paths: str) -> list["Element"]:
        """What all these paths lead to. Spaces separate paths, and `|` the names that one step may have."""
        found = []
        for path in paths.split():
            reached = [self]
            for step in path.split("/"):
                reached = [child for name in step.split("|") for at in reached for child in at.children.get(name, ())]
            found += reached
        return found

    def nodes(self, paths: str) -> list[Node]:
        return [element.node for element in self.every(paths) if element.node]

    def first(self, paths: str) -> Node | None:
        return next(iter(self.nodes(paths)), None)


def trees(nodes: Iterable[Node]) -> list[Element]:
    """One for each paper in the file."""
    top = Element("")
    known = {"": top}

    def element(path: str) -> Element:
        if path not in known:
            above, _, step = path.rpartition("/")
            name = step.partition("[")[0]
            known[path] = made = Element(OLDER_NAMES.get(name, name))
            element(above).children.setdefault(made.name, []).append(made)
        return known[path]

    for node in nodes:
        element(node.path).node = node
    return [root for roots in top.children.values() for root in roots]


@dataclass
class Values:
    document: Document
    index: int
    currency: str | None = None  # the paper's, once it is known

    def text(self, node: Node | None) -> str:
        return self.document.text[node.start : node.end] if node else ""

    def attribute(self, node: Node, name: str) -> str:
        return self.document.text[slice(*node.attributes[name])] if name in node.attributes else ""

    def quote(self, place: Node | Span) -> Evidence:
        """A PDF's XML follows its last page, but stands on none."""
        return quote(self.document, self.index, place[0], place[1]).model_copy(update={"page": None})

    def words(self, place: Node | Span, value: str | None = None) -> Value:
        evidence = self.quote(place)
        return Value(value=value or evidence.quote, read_by="structure", evidence=evidence)

    def joined(self, nodes: Sequence[Node]) -> Value:
        value = self.words(nodes[0], ", ".join(map(self.text, nodes)))
        value.continued = [self.quote(node) for node in nodes[1:]]
        return value

    def read(self, name: str, node: Node) -> Value:
        if name in DATES:
            return self._date(node)
        return self._figure(name, node) if name in FIGURES else self.words(node)

    def _figure(self, name: str, node: Node) -> Value:
        if not _DECIMAL.fullmatch(text := self.text(node)):
            return self._unreadable(node, "a figure, which XML writes as in 1234.50")
        value = self.words(node, written(name, Decimal(text)))
        if self.currency and (own := self.attribute(node, "currencyID").upper()) not in ("", self.currency):
            value.doubt = f"It is given in {shorten(own, 10)}, and the rest in {self.currency}."
        return value

    def _date(self, node: Node) -> Value:
        if found := _DAY.fullmatch(self.text(node)):
            with contextlib.suppress(ValueError):
                return self.words(node, date(int(found[1]), int(found[3]), int(found[4])).isoformat())
        return self._unreadable(node, "a date, which XML writes as in 2026-01-31")

    def _unreadable(self, node: Node, wanted: str) -> Value:
        doubt = f"“{shorten(self.text(node), 60)}” cannot be read as {wanted}."
        return Value(value=None, read_by="structure", evidence=self.quote(node), doubt=doubt)


def written(name: str, number: Decimal) -> str:
    return plain_number(number, 2 if name in MONEY else 0)


def derived(name: str, number: Decimal, *parts: Value) -> Value:
    """Worked out from `parts`, whose words and doubts it keeps."""
    first, *further = (evidence for part in parts for evidence in part.quotes)
    doubt = next((part.doubt for part in parts if part.doubt), None)
    return Value(value=written(name, number), read_by="derived", evidence=first, continued=further, doubt=doubt)


def number_of(value: Value) -> Decimal:
    """Zero for an unreadable figure, whose doubt is passed on by `derived`."""
    return Decimal(value.value or 0)
