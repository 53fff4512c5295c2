"""Makes the automatic numbers of a retyped Word file come out as the other version shows them."""

import copy
from collections.abc import Mapping

from pipelines.contracts.tracked.marks import properties_of
from pipelines.contracts.tracked.plain import write
from pipelines.documents.docx.markup import BOX, P_PR, RUN, VAL, Node, P, W, add, child, remove, tags
from pipelines.documents.docx.numbering import Counter, Numbering, is_counted, set_place
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.styles import Styles

_WITH_THE_NUMBER = tags("pStyle ind")  # the list's own indent then holds


def recount(package: Package, shown: Mapping[Node, str], wanted: Mapping[Node, str]) -> None:
    """`shown` has the number of each paragraph that Word numbers, and `wanted` those that must change.

    A paragraph joins the nearest list that gives it the right number. If none does, the number is typed.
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
            if fitting is None:
                type_number(paragraph, number)
            else:
                _take_after(paragraph, models[fitting])
                set_place(properties_of(paragraph, P_PR), places[fitting])
        counter.next(child(paragraph, P_PR))


def _gives(counter: Counter, properties: Node | None, number: str) -> bool:
    label = counter.copy().next(properties)
    return (label.text if label else "").split() == number.split()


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
