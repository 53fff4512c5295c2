"""Makes the automatic numbers of a retyped Word file come out as the other version shows them."""

import copy
from collections.abc import Mapping

from pipelines.contracts.tracked.marks import properties_of
from pipelines.contracts.tracked.plain import write
from pipelines.documents.docx.markup import BOX, P_PR, RUN, VAL, Node, P, W, add, child, remove, tags
from pipelines.documents.docx.numbering import Counter, Numbering, is_counted, set_place
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.styles import Styles

_HIGHEST_START = 100
_WITH_THE_NUMBER = tags("pStyle ind")  # the list's own indent then holds


def recount(package: Package, shown: Mapping[Node, str], wanted: Mapping[Node, str]) -> None:
    """`shown` has the number of each paragraph that Word numbers, and `wanted` those that must change.

    A paragraph joins the nearest list that gives it the right number, or else restarts its own, or has it typed.
    """
    numbering = Numbering(package.first("numbering"), Styles(package.first("styles")))
    counter = Counter(numbering)
    paragraphs = [node for node in package.body.iter(P) if is_counted(node) and not list(node.iterancestors(BOX))]
    models = [copy.deepcopy(child(node, P_PR)) for node in paragraphs]
    places = [numbering.place(model) for model in models]
    for at, paragraph in enumerate(paragraphs):
        number = wanted.get(paragraph, shown.get(paragraph))
        if number is not None and not _gives(counter, models[at], number):
            order = sorted(range(len(places)), key=lambda other: -abs(other - at))
            nearest = {places[other]: other for other in order if places[other]}
            tried = sorted(nearest.values(), key=lambda other: abs(other - at)) if number else []
            fitting = next((other for other in tried if _gives(counter, models[other], number)), None)
            if fitting is not None:
                _take_after(paragraph, models[fitting])
                set_place(properties_of(paragraph, P_PR), places[fitting])
            elif not (number and _restart(paragraph, number, numbering, counter)):
                type_number(paragraph, number)
        counter.next(child(paragraph, P_PR))


def _gives(counter: Counter, properties: Node | None, number: str) -> bool:
    label = counter.copy().next(properties)
    return (label.text if label else "").split() == number.split()


def _restart(paragraph: Node, number: str, numbering: Numbering, counter: Counter) -> bool:
    """The paragraphs after it then count on from there, and need no change of their own."""
    properties = properties_of(paragraph, P_PR)
    if (place := numbering.place(properties)) is None:
        return False
    own, level = numbering.lists[place[0]], str(place[1])
    name = str(max(map(int, numbering.lists)) + 1)
    made = copy.deepcopy(own)
    made.attrib.clear()
    made.set(W + "numId", name)
    for node in list(made.iter(W + "startOverride")):
        remove(node)
    overrides = (node for node in made.iterchildren(W + "lvlOverride") if node.get(W + "ilvl") == level)
    if (override := next(overrides, None)) is None:
        override = add(made, W + "lvlOverride", {W + "ilvl": level})
    override.insert(0, start := made.makeelement(W + "startOverride"))
    set_place(properties, (name, place[1]))
    for count in range(1, _HIGHEST_START):
        start.set(VAL, str(count))
        numbering.define(made)
        if _gives(counter, properties, number):
            own.getparent().findall(W + "num")[-1].addnext(made)
            return True
    return False


def _take_after(paragraph: Node, model: Node) -> None:
    properties = properties_of(paragraph, P_PR)
    for node in list(properties.iterchildren(*_WITH_THE_NUMBER)):
        remove(node)
    if (style := child(model, W + "pStyle")) is not None:
        properties.insert(0, properties.makeelement(style.tag, {VAL: style.get(VAL)}))


def type_number(paragraph: Node, number: str) -> None:
    set_place(properties_of(paragraph, P_PR), None)
    if number:
        write(run := add(paragraph, RUN), number + "\t")
        paragraph.insert(1, run)
