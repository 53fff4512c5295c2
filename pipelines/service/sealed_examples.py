"""Taught requests may quote documents. So an encrypted workspace keeps them in its history, not in a file."""

import contextlib
import dataclasses

import yaml

from pipelines.assistant.pack import OWN_EXAMPLES, PACK, AssistantPack
from pipelines.service.history import TALK as TALK
from pipelines.service.identity import now, user
from pipelines.service.pack_book import PackBook
from pipelines.values.text import key
from rules.pack import load_pack
from storage.audit import Event
from storage.content import DeletedError
from storage.store import Content, Store, Writing

TAUGHT = "example added"
Example = tuple[str, str]  # an intent and a request


def seal_examples(store: Store, packs: PackBook) -> None:
    """Moves the examples from the pack's file into the history."""
    own = AssistantPack(load_pack(PACK, packs.in_use())).own
    store.record_all([sealing(intent, text) for intent, text in _rows(own)])
    files = {name: text for name, text in packs.current(PACK).files.items() if name != OWN_EXAMPLES}
    packs.save(PACK, files, "The examples are kept in the encrypted history.", True)


def sealing(intent: str, example: str) -> Writing:
    """One each, so that deleting a document takes only those that tell of it."""
    text = yaml.safe_dump({intent: [example]}, allow_unicode=True)
    return Writing(Event(now(), user(), TAUGHT, TALK, {"sealed": True}), {"examples": Content(text.encode())})


def sealed_in(store: Store) -> list[Example]:
    rows = []
    for _, event in store.events_after(0, TALK, TAUGHT):
        with contextlib.suppress(DeletedError):
            if event.facts.get("sealed"):
                rows += _rows(yaml.safe_load(store.content(event.facts["content"]["examples"])))
    return rows


def with_examples(pack: AssistantPack, examples: list[Example]) -> AssistantPack:
    """Of two with the same words, the later stands."""
    own: dict[str, list[str]] = {}
    for intent, text in {key(text): (intent, text) for intent, text in (*_rows(pack.own), *examples)}.values():
        own.setdefault(intent, []).append(text)
    files = pack.pack.files | {OWN_EXAMPLES: yaml.safe_dump(own, allow_unicode=True)}
    return AssistantPack(dataclasses.replace(pack.pack, files=files))


def _rows(examples: dict[str, list[str]]) -> list[Example]:
    return [(intent, text) for intent, texts in examples.items() for text in texts]
