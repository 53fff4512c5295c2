"""Pairs the headers and footers of two files."""

from pipelines.contracts.tracked.parts import add_link, add_part
from pipelines.documents.docx.markup import R, W, plain_words
from pipelines.documents.docx.package import Link, Package

Pair = tuple[str | None, str, bool]  # the earlier part, the part to write, and whether the new file had that


def pair_margins(old: Package, new: Package) -> list[Pair]:
    """By their place in the sections, then by their words, then in order. One that was dropped gets a part again."""
    pairs: list[Pair] = []
    sections = old.margins(), new.margins()
    for kind in ("header", "footer"):
        before, after = old.named(kind), new.named(kind)
        placed = [
            (one[role], other[role]) for one, other in zip(*sections, strict=False) for role in one if role in other
        ]
        same = [(a, b) for a in before for b in after if plain_words(old.xml(a)) == plain_words(new.xml(b)) != ""]
        rest = [] if len(sections[0]) == len(sections[1]) else [(a, b) for a in before for b in after]
        for a, b in (*placed, *same, *rest) if len(sections[0]) == len(sections[1]) else (*same, *placed, *rest):
            if a in before and b in after:
                before.remove(a)
                after.remove(b)
                pairs.append((a, b, True))
        pairs += [(None, name, True) for name in after]
        for name in before:
            pairs.append((name, part := add_part(new, kind), False))
            places = [(at, role) for at, own in enumerate(sections[0]) for role in own if own[role] == name]
            _show(new, part, places)
    return pairs


def _show(package: Package, part: str, places: list[tuple[int, tuple[str, str]]]) -> None:
    """Unless that would hide one that the new version shows there."""
    sections = list(package.body.iter(W + "sectPr"))
    for index, (kind, pages) in places:
        if sections and not any((kind, pages) in section for section in package.margins()[: index + 1]):
            section = sections[min(index, len(sections) - 1)]
            name = add_link(package, package.main, Link(f"{R[1:-1]}/{kind}", part, False))
            section.insert(0, section.makeelement(f"{W}{kind}Reference", {W + "type": pages, R + "id": name}))
