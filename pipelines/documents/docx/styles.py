"""How a paragraph or run looks once its styles are applied, in words."""

from collections.abc import Callable, Iterable, Iterator

from pipelines.documents.docx.markup import P_PR, R_PR, VAL, Node, W, is_on, number, value

HIDDEN, STRUCK, CAPITALS = "hidden", "struck through", "capitals"
_SWITCHES = {
    W + name: words
    for name, words in {
        "b": "bold",
        "i": "italic",
        "u": "underlined",
        "strike": STRUCK,
        "dstrike": STRUCK,
        "vanish": HIDDEN,
        "caps": CAPITALS,
        "smallCaps": "small capitals",
        "highlight": "highlighted",
    }.items()
}
_SETTINGS: dict[str, Callable[[Node], str]] = {
    W + "vertAlign": lambda node: node.get(VAL, "").replace("baseline", ""),
    W + "color": lambda node: _colour(node.get(VAL, "auto").upper()),
    W + "sz": lambda node: f"{_points(node.get(VAL, ''), 2)} pt",
    W + "rFonts": lambda node: node.get(W + "ascii", ""),
}
_ALIGNMENTS = {"center": "centred", "both": "justified", "right": "set right", "end": "set right"}
_SPACES = {
    W + "ind": {"left": "indent", "start": "indent", "hanging": "hanging", "firstLine": "first line"},
    W + "spacing": {"before": "space before", "after": "space after"},
}


class Styles:
    def __init__(self, root: Node | None) -> None:
        styles = [] if root is None else root.findall(W + "style")
        self.by_id: dict[str, Node] = {style.get(W + "styleId"): style for style in styles}
        usual = (style for style in styles if style.get(W + "type") == "paragraph" and style.get(W + "default") == "1")
        self._usual: str = next((style.get(W + "styleId") for style in usual), "")
        self._defaults = [] if root is None else root.findall(f"{W}docDefaults/*/*")
        self._layers: dict[tuple[str, str], list[Node]] = {}
        self._looks: dict[tuple[object, ...], str] = {}
        self._headings = set(filter(self._is_heading, self.by_id))

    def of(self, properties: Node | None) -> str:
        """The id of a paragraph's style."""
        return value(properties, "pStyle", self._usual)

    def lineage(self, style: str) -> list[str]:
        """The style, then the one that it is based on, and so on."""
        found: list[str] = []
        while style in self.by_id and style not in found:
            found.append(style)
            style = value(self.by_id[style], "basedOn")
        return found

    def layers(self, style: str, tag: str) -> list[Node]:
        """A style's properties, the ones that count most first."""
        if (style, tag) not in self._layers:
            found = (self.by_id[name].find(tag) for name in self.lineage(style))
            self._layers[style, tag] = [layer for layer in found if layer is not None]
        return self._layers[style, tag]

    def is_heading(self, properties: Node | None) -> bool:
        own = number(properties, "outlineLvl", -1)
        return own < 9 if own >= 0 else self.of(properties) in self._headings

    def _is_heading(self, style: str) -> bool:
        levels = (number(layer, "outlineLvl", -1) for layer in self.layers(style, P_PR))
        name = value(self.by_id.get(style), "name").lower()
        return next((level for level in levels if level >= 0), 9) < 9 or name.startswith(("heading", "title"))

    def look(self, style: str, properties: Node | None) -> str:
        """Of a run with these properties, in a paragraph of this style."""
        own = [] if properties is None else [properties]
        key = (style, *((child.tag, *child.values()) for layer in own for child in layer))
        if key not in self._looks:
            layers = [*own, *self.layers(value(properties, "rStyle"), R_PR), *self.layers(style, R_PR)]
            self._looks[key] = _joined(_run_phrases(self._merged(layers, R_PR)))
        return self._looks[key]

    def layout(self, properties: Node | None) -> str:
        own, style = [] if properties is None else [properties], self.of(properties)
        key = (P_PR, style, *((child.tag, *child.items()) for layer in own for child in layer))
        if key not in self._looks:
            name = "" if style == self._usual else value(self.by_id.get(style), "name", style).lower()
            phrases = _paragraph_phrases(self._merged([*own, *self.layers(style, P_PR)], P_PR))
            self._looks[key] = _joined([name and f"style {name}", *phrases])
        return self._looks[key]

    def _merged(self, layers: list[Node], tag: str) -> dict[str, Node]:
        """Each property with all its attributes, wherever they were set."""
        merged: dict[str, Node] = {}
        for layer in reversed([*layers, *(node for node in self._defaults if node.tag == tag)]):
            for child in layer:
                kept = merged[child.tag].attrib if child.tag in merged and child.tag not in _SWITCHES else {}
                merged[child.tag] = child.makeelement(child.tag, {**kept, **child.attrib})
        return merged


def _run_phrases(properties: dict[str, Node]) -> Iterator[str]:
    yield from (words for tag, words in _SWITCHES.items() if is_on(properties.get(tag)))
    yield from (describe(properties[tag]) for tag, describe in _SETTINGS.items() if tag in properties)


def _paragraph_phrases(properties: dict[str, Node]) -> Iterator[str]:
    if W + "jc" in properties:
        yield _ALIGNMENTS.get(properties[W + "jc"].get(VAL), "")
    for tag, names in _SPACES.items():
        for name, words in names.items():
            if tag in properties and (size := _points(properties[tag].get(W + name, "0"), 20)) != "0":
                yield f"{words} {size} pt"


def _points(size: str, parts: int) -> str:
    return f"{round(int(size) / parts * 2) / 2:g}" if size.removeprefix("-").isdecimal() else size.removesuffix("pt")


def _colour(code: str) -> str:
    return {"AUTO": "", "000000": "", "FFFFFF": "white"}.get(code, f"colour {code}")


def _joined(phrases: Iterable[str]) -> str:
    return "; ".join(filter(None, dict.fromkeys(phrases)))
