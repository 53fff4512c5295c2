"""Finds the requests, replies and taught examples that tell of a document, whether or not it was open."""

import functools
import json
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from pipelines.assistant.pack import OWN_EXAMPLES, PACK
from pipelines.service.deleting.stored import TALK, Stock
from pipelines.service.deleting.traces import SHORTEST, Traces, strings_of
from pipelines.service.pack_book import CHANGED
from pipelines.values.text import CJK, LETTER, plain
from rules.pack import BUILT_IN, pack_files
from storage import content
from storage.store import Content, Store

_TERM = re.compile(rf"{LETTER}{{{SHORTEST},}}|\d{{{SHORTEST + 1},}}")  # a year is no trace
_CHINESE = re.compile(rf"(?=([{CJK}]{{3}}))")


@dataclass
class TalkLoss:
    turns: set[str] = field(default_factory=set)
    lists: set[str] = field(default_factory=set)  # stored copies of the user's examples
    stand_ins: dict[str, Content] = field(default_factory=dict)
    examples: list[str] = field(default_factory=list)


def telling(store: Store, text: str, erased: Collection[str], traces: Traces) -> Callable[[str], bool]:
    """Whether typed words hold a name or a value of the documents, or a word that no other run has."""
    shipped = functools.cache(lambda: _terms("\n".join(pack_files(BUILT_IN / PACK).values())))
    theirs = functools.cache(lambda: _terms(text) - shipped())

    @functools.cache
    def is_own(term: str) -> bool:
        return all(listing.id in erased for listing in store.listings(term, len(erased) + 1))

    return lambda words: traces.are_in(words) or any(map(is_own, _terms(words) & theirs()))


def loss_of(
    store: Store, stock: Stock, packs: Path, erased: Collection[str], traces: Traces, tells: Callable[[str], bool]
) -> TalkLoss:
    loss = TalkLoss()
    for digest, turn in stock.turns.items():
        reply = turn["reply"]
        said = strings_of([{**reply, "invoices": []}, turn["calls"]])
        if reply["run"] in erased or traces.are_in(said) or tells(turn["request"]):
            loss.turns.add(digest)
    lists = [event.facts["content"].get("examples") for event in stock.events if event.run == TALK]
    changes = (event for event in stock.events if event.kind == CHANGED and event.facts["pack"] == PACK)
    with store.database.reading() as connection:
        taught = content.remaining(connection, filter(None, lists))
        versions = content.remaining(connection, [event.facts["content"]["files"] for event in changes])
    found = {digest: list(filter(tells, examples_in(data.decode()))) for digest, data in taught}
    loss.lists = {digest for digest, examples in found.items() if examples}
    for digest, data in versions:
        files = json.loads(data)
        if unwanted := set(filter(tells, examples_in(files.get(OWN_EXAMPLES, "")))):
            files[OWN_EXAMPLES] = without(files[OWN_EXAMPLES], unwanted.__contains__)
            loss.lists.add(digest)
            loss.stand_ins[digest] = Content(json.dumps(files, sort_keys=True).encode())
    if (path := packs / PACK / OWN_EXAMPLES).is_file():
        found[""] = list(filter(tells, examples_in(path.read_text(encoding="utf-8", errors="replace"))))
    loss.examples = list(dict.fromkeys(example for examples in found.values() for example in examples))
    return loss


def examples_in(text: str) -> list[str]:
    return [example for examples in _parsed(text).values() for example in examples]


def without(text: str, is_unwanted: Callable[[str], bool]) -> str:
    own = {name: [example for example in all_ if not is_unwanted(example)] for name, all_ in _parsed(text).items()}
    return yaml.safe_dump(own, allow_unicode=True)


def _parsed(text: str) -> dict[str, list[str]]:
    """A file that someone broke by hand has no examples."""
    try:
        return {name: list(map(str, examples)) for name, examples in yaml.safe_load(text).items()}
    except (yaml.YAMLError, AttributeError, TypeError):
        return {}


def _terms(text: str) -> set[str]:
    small = plain.__wrapped__(text)  # its cache would keep the text in memory
    return {*_TERM.findall(small), *_CHINESE.findall(small)}
