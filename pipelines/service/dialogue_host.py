"""What dialogues keep in the workspace: each turn in the audit log, and the user's own examples."""

import contextlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import yaml

from pipelines.assistant.dialogue import LONGEST_REQUEST
from pipelines.assistant.executors.registry import REGISTRY
from pipelines.assistant.pack import OWN_EXAMPLES, PACK, AssistantPack
from pipelines.assistant.packet import UNKNOWN, Reply
from pipelines.assistant.understanding import TaskRequests, Understanding
from pipelines.chain.record import Step
from pipelines.chain.runner import Control
from pipelines.errors import InputError
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.cache import ReplyCache
from pipelines.service.identity import now, user
from pipelines.service.models import Models
from pipelines.service.pack_book import PackBook
from pipelines.service.sealed_examples import TALK as TALK
from pipelines.service.sealed_examples import TAUGHT, sealed_in, sealing, with_examples
from pipelines.service.tasks import TaskInfo
from pipelines.values.text import key, one_line
from rules.pack import load_pack
from storage.audit import Event
from storage.content import DeletedError
from storage.store import Content, Store

ANSWERED = "request answered"
MOST_OWN_EXAMPLES = 2000


@dataclass(frozen=True)
class Unplaced:
    request: str
    example: str  # with FILE for each file's name
    at: str


class DialogueHost:
    def __init__(
        self, packs: PackBook, store: Store, models: Models, cache: ReplyCache, tasks: Callable[[], list[TaskInfo]]
    ) -> None:
        self._packs, self._store, self._models, self._cache, self._tasks = packs, store, models, cache, tasks
        self._known: tuple[object, AssistantPack, Understanding] | None = None

    def knowledge(self) -> tuple[AssistantPack, Understanding]:
        """Built again when a pack has changed, so that none needs a restart."""
        files = load_pack(PACK, self._packs.in_use())
        tasks = [
            TaskRequests(item.name, item.title, item.description, tuple(item.roles), tuple(item.requests), item.problem)
            for item in self._tasks()
        ]
        sealed = sealed_in(self._store)
        if self._known is None or self._known[0] != (files.sha256, tasks, sealed):
            pack = AssistantPack(files)
            understanding = Understanding(pack, tasks, list(REGISTRY))
            if examples := [example for example in sealed if example[0] in understanding.intents]:  # a task may be gone
                understanding = Understanding(pack := with_examples(pack, examples), tasks, list(REGISTRY))
            self._known = (files.sha256, tasks, sealed), pack, understanding
        return self._known[1:]

    def model(self, control: Control) -> ModelAtHand:
        return self._models.at_hand(self._cache, control.cancel)

    def audit(self, request: str, masked: str, reply: Reply, step: Step, documents: Sequence[str]) -> None:
        """The log gets no word of the request or the reply: those are content, linked to their documents."""
        facts = reply.model_dump(include={"intent", "confidence", "state", "run", "model_calls", "failed"})
        facts["pack"] = self._known and self._known[1].pack.sha256
        # What is listed tells of other documents than these, so only its ids are kept.
        listed = {"runs": [item.id for item in reply.runs], "invoices": [item.id for item in reply.invoices]}
        turn = {
            "request": request,
            "example": masked,
            "reply": reply.as_json() | listed,
            "calls": step.model_dump()["calls"],
        }
        content = Content(json.dumps(turn).encode(), documents)
        self._store.record(Event(now(), user(), ANSWERED, TALK, facts), {"turn": content})

    def unplaced(self) -> list[Unplaced]:
        known = {key(text) for _, text in self.knowledge()[1].bank.rows}
        found: dict[str, Unplaced] = {}
        for event in reversed(self._store.events(TALK)):
            if event.kind == ANSWERED and event.facts["intent"] == UNKNOWN and 0 < event.facts["confidence"] < 1:
                with contextlib.suppress(DeletedError):
                    turn = json.loads(self._store.content(event.facts["content"]["turn"]))
                    if (spelling := key(turn["example"])) not in known:
                        found.setdefault(spelling, Unplaced(turn["request"], turn["example"], event.at))
        return list(found.values())

    def teach(self, request: str, intent: str) -> None:
        pack, understanding = self.knowledge()
        request = one_line(request).encode(errors="replace").decode()
        if intent not in understanding.intents:
            raise InputError(f"There is no intent “{intent}”. Choose one of {', '.join(understanding.intents)}.")
        if not key(request) or len(request) > LONGEST_REQUEST:
            raise InputError(f"An example is a request in words, of at most {LONGEST_REQUEST} characters.")
        if sum(map(len, pack.own.values())) >= MOST_OWN_EXAMPLES:
            raise InputError(f"There are {MOST_OWN_EXAMPLES:,} of your own examples. Take some out of {OWN_EXAMPLES}.")
        example = next((item.example for item in self.unplaced() if item.request == request), request)
        if self._store.database.is_encrypted:
            self._store.record_all([sealing(intent, example)])
            return
        own = {name: [text for text in texts if key(text) != key(example)] for name, texts in pack.own.items()}
        own.setdefault(intent, []).append(example)
        text = yaml.safe_dump(own, allow_unicode=True)
        # As a version of the pack: where there are roles, a file that is only written counts for nothing.
        self._packs.save(PACK, self._packs.current(PACK).files | {OWN_EXAMPLES: text}, "An example was added.", True)
        self._store.record(Event(now(), user(), TAUGHT, TALK, {}), {"examples": Content(text.encode())})
