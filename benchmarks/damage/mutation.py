"""Changes XML and YAML by their structure, so that the fuzzer's inputs get past the parser and reach our code."""

import copy
import random
from collections.abc import Callable

from lxml import etree

ODD = ("", " ", "0", "-1", "1e999", "NaN", "9" * 40, "0.000000001", "²", "٣", "2026-02-30", "9999-12-31", "true", "x")
ODD_YAML = (
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "'('",
    "'{{ x'",
    "'{{ 1/0 }}'",
    "'1 +'",
    "&a [b]",
    "*a",
    "!!set {a}",
    "? [a]",
)
Mutate = Callable[[bytes], bytes]


def joined(files: dict[str, bytes]) -> bytes:
    return b"\0".join(piece for name, data in files.items() for piece in (name.encode(), data))


def split(data: bytes) -> dict[str, bytes]:
    pieces = data.split(b"\0")
    return {name.decode("latin-1"): part for name, part in zip(pieces[::2], pieces[1::2], strict=False)}


def in_one_part(change: Callable[[bytes, random.Random, Mutate], bytes]) -> Callable[..., bytes]:
    def mutated(data: bytes, chance: random.Random, mutate: Mutate) -> bytes:
        if files := split(data):
            name = chance.choices(list(files), [len(part) + 1 for part in files.values()])[0]
            files[name] = change(files[name], chance, mutate).replace(b"\0", b"")
        return joined(files)

    return mutated


def xml(data: bytes, chance: random.Random, mutate: Mutate) -> bytes:
    try:
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False))
        for _ in range(chance.choice((1, 1, 2, 4))):
            _change(list(root.iter(etree.Element)), chance, mutate)
    except (etree.XMLSyntaxError, ValueError):
        return mutate(data)
    return etree.tostring(root)


def _change(nodes: list, chance: random.Random, mutate: Mutate) -> None:
    def text(old: str | None) -> str:
        return chance.choice(
            (*ODD, *[other.text or ""] * 4, *[mutate((old or "").encode()).decode(errors="ignore")] * 9)
        )

    node, other, way = chance.choice(nodes), chance.choice(nodes), chance.randrange(8)
    if way == 0 and node.getparent() is not None:
        node.getparent().remove(node)
    elif way == 1:
        node.insert(chance.randrange(len(node) + 1), copy.deepcopy(other))
    elif way == 2:
        node.tag = other.tag
    elif way == 3 and node.attrib:
        del node.attrib[chance.choice(node.keys())]
    elif way == 4:
        node.append(etree.Comment("x") if chance.random() < 0.5 else etree.ProcessingInstruction("x"))
    elif way == 5 and (names := node.keys() + other.keys()):
        node.set(name := chance.choice(names), text(node.get(name)))
    else:
        node = chance.choice([one for one in nodes if one.text] or nodes)
        node.text = text(node.text)


def yaml(data: bytes, chance: random.Random, mutate: Mutate) -> bytes:
    lines = data.split(b"\n")
    at, way = chance.randrange(len(lines)), chance.randrange(5)
    key, colon, value = lines[at].rpartition(b": ")
    new = chance.choice(ODD + ODD_YAML).encode() if way < 2 else mutate(value)
    lines[at : at + 1] = [key + colon + new] if way < 3 else [lines[at], chance.choice(lines)] if way == 3 else []
    return b"\n".join(lines)
