"""Automatic clause numbers, counted as Word counts them (ECMA-376, 17.9)."""

import re
from typing import NamedTuple

from pipelines.documents.docx.markup import (
    P_PR,
    VAL,
    Node,
    W,
    add,
    child,
    is_on,
    number,
    plain_words,
    remove,
    tags,
    value,
)
from pipelines.documents.docx.number_formats import spelled
from pipelines.documents.docx.styles import Styles
from pipelines.documents.flow.paragraphs import BULLET

LEVELS = 9
_COUNT = re.compile("%([1-9])")
_BEFORE_THE_PLACE = tags("pStyle keepNext keepLines pageBreakBefore framePr widowControl")  # in the schema's order


class Level(NamedTuple):
    start: int
    number_format: str
    pattern: str  # "%1.%2"
    restarts_after: int  # a level up to this one, counted from 1, restarts it
    is_legal: bool  # shows the levels above it in digits
    gap: str
    style: str


class Scheme(NamedTuple):
    """A list. Those of one family share their counts."""

    family: str
    levels: dict[int, Level]
    restarts: frozenset[int]  # the levels that start again where this list is first used


class Label(NamedTuple):
    text: str
    gap: str
    level: int


class Numbering:
    def __init__(self, root: Node | None, styles: Styles) -> None:
        self._styles = styles
        self._places: dict[tuple[str, str, int], tuple[str, int] | None] = {}
        self.lists = {} if root is None else {node.get(W + "numId"): node for node in root.iterchildren(W + "num")}
        families = [] if root is None else root.iterchildren(W + "abstractNum")
        self.families = {node.get(W + "abstractNumId"): node for node in families}
        self.schemes = {name: self._scheme(node) for name, node in self.lists.items()}

    def define(self, node: Node) -> None:
        name = node.get(W + "numId")
        self.lists[name], self.schemes[name] = node, self._scheme(node)

    def place(self, properties: Node | None) -> tuple[str, int] | None:
        """The list and level of a paragraph, set on itself or by its style."""
        own = child(properties, W + "numPr")
        key = (self._styles.of(properties), value(own, "numId"), number(own, "ilvl", -1))
        if key not in self._places:
            self._places[key] = self._place(*key)
        return self._places[key]

    def _place(self, style: str, name: str, level: int) -> tuple[str, int] | None:
        settings = [child(layer, W + "numPr") for layer in self._styles.layers(style, P_PR)]
        name = name or next(filter(None, (value(layer, "numId") for layer in settings)), "")
        if name == "0" or name not in self.schemes:
            return None
        levels = self.schemes[name].levels
        tied = [index for base in self._styles.lineage(style) for index in levels if levels[index].style == base]
        given = [number(layer, "ilvl", -1) for layer in settings]
        index = next(index for index in (level, *given, *tied, 0) if index >= 0)
        return (name, index) if index in levels else None

    def _scheme(self, node: Node) -> Scheme:
        family = value(node, "abstractNumId")
        if link := value(self.families.get(family), "numStyleLink"):
            family = next((name for name, item in self.families.items() if value(item, "styleLink") == link), family)
        definitions = self.families[family].iterchildren(W + "lvl") if family in self.families else []
        levels, restarts = {_index(item): _level(item) for item in definitions}, set()
        for override in node.iterchildren(W + "lvlOverride"):
            index = _index(override)
            if (own := override.find(W + "lvl")) is not None:
                levels[index] = _level(own)
            if override.find(W + "startOverride") is not None and index in levels:
                levels[index] = levels[index]._replace(start=number(override, "startOverride", 0))
                restarts.add(index)
        return Scheme(family, levels, frozenset(restarts))


class Counter:
    """The counts of one story: the body, the notes and each header count apart."""

    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def copy(self) -> "Counter":
        other = Counter(self._numbering)
        other._counts = {family: dict(counts) for family, counts in self._counts.items()}
        other._begun = set(self._begun)
        return other

    def next(self, properties: Node | None) -> Label | None:
        if (place := self._numbering.place(properties)) is None:
            return None
        scheme, index = self._numbering.schemes[place[0]], place[1]
        counts, level = self._counts.setdefault(scheme.family, {}), scheme.levels[index]
        for above in (above for above in scheme.levels if above <= index):
            if above in scheme.restarts and (place[0], above) not in self._begun and above == index:
                counts.pop(above, None)
                self._begun.add((place[0], above))
            counts[above] = counts[above] + (above == index) if above in counts else scheme.levels[above].start
        for below, deeper in scheme.levels.items():
            if below > index and index < deeper.restarts_after:
                counts.pop(below, None)
        if level.number_format == "bullet":
            return Label(BULLET if level.pattern.strip() else "", level.gap, index)
        text = _COUNT.sub(lambda found: _shown(scheme, counts, int(found[1]) - 1, level), level.pattern)
        return Label(text.strip(), " " if text[-1:].isspace() else level.gap, index)


def is_counted(paragraph: Node) -> bool:
    """Word does not number a paragraph that is only a section break."""
    return child(child(paragraph, P_PR), W + "sectPr") is None or bool(plain_words(paragraph))


def set_place(properties: Node, place: tuple[str, int] | None) -> None:
    """Puts a paragraph at this list and level, or in no list, whatever its style says."""
    for node in properties.findall(W + "numPr"):
        remove(node)
    name, index = place or ("0", 0)
    setting = properties.makeelement(W + "numPr")
    add(setting, W + "ilvl", {VAL: str(index)})
    add(setting, W + "numId", {VAL: name})
    properties.insert(len(list(properties.iterchildren(*_BEFORE_THE_PLACE))), setting)


def _shown(scheme: Scheme, counts: dict[int, int], index: int, within: Level) -> str:
    if (level := scheme.levels.get(index)) is None:
        return ""
    is_digits = within.is_legal and level.number_format not in ("decimalZero", "none")
    return spelled(counts.get(index, level.start), "decimal" if is_digits else level.number_format)


def _index(node: Node) -> int:
    return int(node.get(W + "ilvl", "0"))


def _level(node: Node) -> Level:
    formats = [item.get(W + "val") for item in node.iter(W + "numFmt")]  # a custom one has its stand-in after it
    return Level(
        start=number(node, "start", 0),
        number_format=formats[-1] if formats else "decimal",
        pattern=value(node, "lvlText"),
        restarts_after=number(node, "lvlRestart", LEVELS),
        is_legal=is_on(node.find(W + "isLgl")),
        gap="" if value(node, "suff") == "nothing" else " ",
        style=value(node, "pStyle"),
    )
