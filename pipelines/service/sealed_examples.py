"""Taught requests may quote documents. So an encrypted workspace keeps them in its history, not in a file."""

import contextlib
import dataclasses

import yaml

from pipelines.assistant.dialogue import LONGEST_REQUEST
from pipelines.assistant.executors.registry import REGISTRY
from pipelines.assistant.pack import OWN_EXAMPLES, PACK, AssistantPack
from pipelines.assistant.understanding import TaskRequests, Understanding
from pipelines.errors import InputError
from pipelines.service.dialogue_host import TALK, TAUGHT, DialogueHost
from pipelines.service.identity import now, user
from pipelines.service.pack_book import PackBook
from pipelines.values.text import key, one_line
from rules.pack import load_pack
from storage import content
from storage.audit import Event
from storage.store import Content, Store, Writing


class SealingHost(DialogueHost):
    _merged: tuple[object, AssistantPack, Understanding] | None = None

    def knowledge(self) -> tuple[AssistantPack, Understanding]:
        pack, understanding = super().knowledge()
        if not (sealed := _sealed(self._store)):
            return pack, understanding
        if self._merged is None or self._merged[0] != (pack, sealed):
            own: dict[str, list[str]] = {}
            for intent, text in {key(text): (intent, text) for intent, text in (*_rows(pack.own), *sealed)}.values():
                if intent in understanding.intents:  # a task pack may have gone
                    own.setdefault(intent, []).append(text)
            files = pack.pack.files | {OWN_EXAMPLES: yaml.safe_dump(own, allow_unicode=True)}
            merged = AssistantPack(dataclasses.replace(pack.pack, files=files))
            tasks = [
                TaskRequests(task.name, task.title, task.description, (*task.roles,), (*task.requests,), task.problem)
                for task in self._tasks()
            ]
            self._merged = (pack, sealed), merged, Understanding(merged, tasks, list(REGISTRY))
        return self._merged[1:]

    def teach(self, request: str, intent: str) -> None:
        if not self._store.database.is_encrypted:
            super().teach(request, intent)
            return
        intents, request = self.knowledge()[1].intents, one_line(request).encode(errors="replace").decode()
        if intent not in intents:
            raise InputError(f"There is no intent “{intent}”. Choose one of {', '.join(intents)}.")
        if not key(request) or len(request) > LONGEST_REQUEST:
            raise InputError(f"An example is a request in words, of at most {LONGEST_REQUEST} characters.")
        example = next((item.example for item in self.unplaced() if item.request == request), request)
        self._store.record_all([_writing(intent, example)])


def seal_examples(store: Store, packs: PackBook) -> None:
    """Moves the examples from the pack's file into the history."""
    own = AssistantPack(load_pack(PACK, packs.in_use())).own
    store.record_all([_writing(intent, text) for intent, text in _rows(own)])
    files = {name: text for name, text in packs.current(PACK).files.items() if name != OWN_EXAMPLES}
    packs.save(PACK, files, "The examples are kept in the encrypted history.", True)


def _writing(intent: str, example: str) -> Writing:
    """One each, so that deleting a document takes only those that tell of it."""
    text = yaml.safe_dump({intent: [example]}, allow_unicode=True)
    return Writing(Event(now(), user(), TAUGHT, TALK, {"sealed": True}), {"examples": Content(text.encode())})


def _sealed(store: Store) -> list[tuple[str, str]]:
    rows = []
    for _, event in store.events_after(0, TALK, TAUGHT):
        with contextlib.suppress(content.DeletedError):
            if event.facts.get("sealed"):
                rows += _rows(yaml.safe_load(store.content(event.facts["content"]["examples"])))
    return rows


def _rows(examples: dict[str, list[str]]) -> list[tuple[str, str]]:
    return [(intent, text) for intent, texts in examples.items() for text in texts]
