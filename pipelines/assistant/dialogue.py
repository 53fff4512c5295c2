"""The state machine. It rests in `empty`, `collecting` or `confirming`, and passes through the other two."""

import contextlib
import dataclasses
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from models_gguf.errors import CancelledError, ModelError
from pipelines.assistant.desk import Desk, PrintPdf
from pipelines.assistant.executors.registry import REGISTRY
from pipelines.assistant.lookup.question import units
from pipelines.assistant.naming import Names
from pipelines.assistant.pack import AssistantPack, anyof
from pipelines.assistant.packet import RUN, UNKNOWN, Deleted, Packet, Reply, Slots, State, asking, plain_choices
from pipelines.assistant.shelf import Shelf
from pipelines.assistant.turn import Turn
from pipelines.assistant.understanding import ENOUGH, SURE, Understanding
from pipelines.assistant.waiting import Waiting, chosen, is_answer, is_cancel, is_stray_answer, is_yes
from pipelines.chain.erased import GONE
from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.values.text import one_line, plain
from rules.pack import PackError
from storage.content import DeletedError

LONGEST_REQUEST = 500
MOVES: dict[State, tuple[State, ...]] = {
    "empty": ("querying",),
    "collecting": ("querying", "rendering"),  # a cancel needs no query
    "confirming": ("querying", "rendering"),
    "querying": ("rendering",),
    "rendering": ("empty", "collecting", "confirming"),
}
_MOST_CHOICES, _MOST_READ = 3, 4
_SUREST = 0.999  # of a guess. 1 is for what code settled, or a person chose.
_REFUSALS = (InputError, ModelError, PackError, CancelledError, DeletedError)
_FOR_A_FILE = ("compare", "review", "extract", "lookup")  # offered when a request is only a file's name


class Host(Protocol):
    """What a dialogue needs of the workspace, besides the work itself."""

    def knowledge(self) -> tuple[AssistantPack, Understanding]: ...
    def model(self, control: Control) -> ModelAtHand: ...
    def audit(self, request: str, masked: str, reply: Reply, step: Step, documents: Sequence[str]) -> None: ...


class Dialogue:
    """Set `files`, `run`, `folder` and `print_pdf` at any time between two requests."""

    def __init__(self, desk: Desk, host: Host, shelf: Shelf, folder: Path) -> None:
        self.files: Sequence[Source] = ()  # those that are open
        self.run: str | None = None  # the run in view. A reply with a run moves it.
        self.folder = folder  # where exports go
        self.named_from: Path | None = None  # where a name that the request gives starts, if not there
        self.print_pdf: PrintPdf | None = None
        self.today: Callable[[], date] = date.today
        self.confirms_match = False  # for where files count as open that were not handed in for this talk
        self.state: State = "empty"
        self._desk, self._host, self._shelf = desk, host, shelf
        self._waiting: Waiting | None = None
        self._last: Packet | None = None  # the last request that was carried out
        self.focus: list[str] = []  # the open files that "this" and "it" mean
        self._step = Step(name="extract")
        self.model_calls = 0  # spent on understanding the last request

    def reset(self) -> None:
        """Forget the talk so far."""
        self.state, self._waiting, self._last, self.focus = "empty", None, None, []

    def say(self, text: str, control: Control | None = None) -> Reply:
        """Bad input and cancelling give a reply that has `failed`, not an exception."""
        text, control = one_line(text).encode(errors="replace").decode(), control or Control()
        self._step, self.model_calls, self._shelf.control = Step(name="extract"), 0, control
        self._shelf.hold(self.files)
        self._forget_closed_files()
        turn = None
        try:
            if not 0 < len(text) <= LONGEST_REQUEST:
                raise InputError(f"Ask in one or two sentences, of at most {LONGEST_REQUEST} characters.")
            pack, understanding = self._host.knowledge()
            turn = self._turn(text, pack, understanding, control)
            reply = self._answer(turn, understanding)
        except _REFUSALS as error:
            reply = _failure(error, Packet(intent=UNKNOWN, confidence=0))
            self.state, self._waiting = "empty", None
        except BaseException:
            self.reset()  # so that no "yes" can meet a question that was never shown
            raise
        reply.model_calls = self.model_calls
        self.run = reply.run or self.run
        if isinstance(reply, Deleted):
            self._let_go(reply.hashes)
        self._host.audit(
            text[:LONGEST_REQUEST], turn.naming.masked if turn else "", reply, self._step, self._told_of(reply)
        )
        return reply

    def understand(self, text: str) -> Packet:
        """What a new request would be taken for. Nothing is carried out, and the talk does not move."""
        self._step, self.model_calls = Step(name="extract"), 0
        self._shelf.hold(self.files)
        pack, understanding = self._host.knowledge()
        return self._understood(self._turn(one_line(text), pack, understanding, Control()), understanding)[0]

    def _answer(self, turn: Turn, understanding: Understanding) -> Reply:
        if waiting := self._waiting:
            if is_cancel(turn, waiting, understanding):
                return self._rest(Packet(intent=waiting.packet.intent), Reply(speak="Cancelled. Nothing was changed."))
            self._move("querying")
            if reply := self._go_on(turn, waiting, understanding):
                return reply
        else:
            self._move("querying")
            if is_stray_answer(turn):
                speak = "Nothing is waiting for an answer. What shall I do?"
                return self._rest(Packet(intent=UNKNOWN), Reply(speak=speak))
            if self._last and REGISTRY[self._last.intent].follows(turn):
                return self._carry_out(turn, self._last)
        return self._begin(turn, understanding)

    def _go_on(self, turn: Turn, waiting: Waiting, understanding: Understanding) -> Reply | None:
        """Takes the words as the answer to our question, without the model. None if they are a new request."""
        packet = waiting.packet
        if not packet.missing_slots and is_yes(turn):
            return self._carry_out(dataclasses.replace(turn, is_confirmed=True), packet, is_read=True)
        choice = chosen(turn, waiting.choices) if packet.missing_slots else None
        if packet.missing_slots == ["intent"]:
            if choice is None:
                return None
            asked = self._turn(waiting.request, turn.pack, understanding, turn.control)
            return self._carry_out(asked, _packet(waiting.labels[waiting.choices.index(choice)], 1))
        turn = self._turn(choice.text, turn.pack, understanding, turn.control) if choice else turn
        turn = dataclasses.replace(turn, waiting_for=next(iter(packet.missing_slots), "yes or no"))
        return self._carry_out(turn, packet) if choice or is_answer(turn, packet, understanding) else None

    def _begin(self, turn: Turn, understanding: Understanding) -> Reply:
        """A new request: what belonged to the one before is gone, but for the files that it was about."""
        packet, labels = self._understood(turn, understanding)
        if not packet.missing_slots:
            return self._carry_out(turn, packet)
        choices = plain_choices([understanding.intents[label].label for label in labels])
        slots = Slots(documents=turn.naming.files(0))
        reply = self._rest(packet, asking(slots, "intent", "I am not sure what you mean. Which is it?", choices))
        self._waiting = Waiting(packet, choices, turn.text, labels)
        return reply

    def _understood(self, turn: Turn, understanding: Understanding) -> tuple[Packet, list[str]]:
        """With the labels to offer, if the intent is missing."""
        naming = turn.naming
        if len(naming.mentions) == 1 and naming.mentions[0].files and turn.pack.is_bare(naming.rest):
            labels = [label for label in _FOR_A_FILE if label in understanding.intents]
            return Packet(intent=UNKNOWN, confidence=0, missing_slots=["intent"]), labels
        if self._last and self._last.intent == "lookup" and anyof(turn.pack.words.following).match(turn.small):
            label, chance = understanding.bank.rank(naming.masked).best
            if chance < SURE or label == UNKNOWN:
                return Packet(intent="lookup", confidence=SURE), []
        guess = understanding.guess(
            naming.masked,
            lambda: turn.asker(self._shelf.hashes(naming.files(0))),
            lambda: _is_in_files(turn, understanding),
        )
        self.model_calls = self._step.model_calls
        if guess.confidence >= ENOUGH:
            return _packet(guess.label, min(guess.confidence, _SUREST)), []
        labels = [label for label in guess.chances if label != UNKNOWN][:_MOST_CHOICES]
        labels += [UNKNOWN] * (UNKNOWN in understanding.intents)
        return Packet(intent=UNKNOWN, confidence=guess.confidence, missing_slots=["intent"]), labels

    def _carry_out(self, turn: Turn, packet: Packet, is_read: bool = False) -> Reply:
        executor = REGISTRY[packet.intent]
        try:
            if packet.intent == RUN and packet.label not in turn.tasks:
                raise InputError(f"The pack {packet.slots.pack} is no longer there.")
            if not is_read:
                packet = packet.model_copy(update={"slots": executor.read(turn, packet.slots)})
            reply = executor.act(turn, packet.slots)
        except _REFUSALS as error:
            return self._rest(packet, _failure(error, packet))
        if reply.state == "empty" and packet.intent != UNKNOWN:
            self._last = packet.model_copy(update={"slots": reply.slots})
            self.focus = reply.slots.documents or self.focus
        return self._rest(packet, reply)

    def _rest(self, packet: Packet, reply: Reply) -> Reply:
        self._move("rendering")
        reply.intent, reply.confidence = packet.intent, round(packet.confidence, 3)
        held = packet.model_copy(update={"slots": reply.slots, "missing_slots": reply.missing_slots})
        self._waiting = None if reply.state == "empty" else Waiting(held, reply.choices)
        self._move(reply.state)
        return reply

    def _move(self, state: State) -> None:
        assert state in MOVES[self.state], (self.state, state)
        self.state = state

    def _turn(self, text: str, pack: AssistantPack, understanding: Understanding, control: Control) -> Turn:
        def asker(documents: list[str]) -> Asker | None:
            model = self._host.model(control)
            if model.runtime is None:
                return None
            trace = Trace(self._step, control)
            trace.say("Asking the model")
            return Asker(model, pack.questions, documents, trace)

        shelf, small = self._shelf, plain(text)
        names = Names(list(shelf.sources), shelf.kind, pack.words, understanding.bank.spellings)
        held = self._waiting.packet.slots.documents if self._waiting else []
        offered = [item.text for item in self._waiting.choices if item.text in shelf.sources] if self._waiting else []
        naming = names.find(small, held or self.focus, offered)
        return Turn(
            text, small, names, naming, pack, self._desk, shelf, control, asker, understanding.tasks, self.focus,
            self.run, self.folder, self.named_from or self.folder, self.print_pdf, self.today(), self.confirms_match,
        )  # fmt: skip

    def _told_of(self, reply: Reply) -> list[str]:
        """The hashes of the documents that a turn is about."""
        of_run = [item.sha256 for item in self._desk.run(reply.run).documents if item.name != GONE] if reply.run else []
        return list(dict.fromkeys(filter(None, [*self._shelf.hashes(reply.slots.documents), *of_run])))

    def _let_go(self, hashes: Sequence[str]) -> None:
        """A deleted file is closed, or the next request would store its name again."""
        shelf = self._shelf
        closed = [source.content for name, source in shelf.sources.items() if {*shelf.hashes([name])} & {*hashes}]
        self.files, self.run = [source for source in self.files if source.content not in closed], None
        shelf.hold(self.files)
        self.reset()

    def _forget_closed_files(self) -> None:
        self.focus = [name for name in self.focus if name in self._shelf.sources]
        for packet in (self._last, self._waiting and self._waiting.packet):
            if packet:
                packet.slots.documents = [name for name in packet.slots.documents if name in self._shelf.sources]


def _is_in_files(turn: Turn, understanding: Understanding) -> bool:
    """Whether a word that no example has stands in the documents at hand."""
    strange = {unit for unit in units(turn.pack.without_common(turn.naming.rest)) if not understanding.bank.knows(unit)}
    for name in (turn.naming.files(0) or turn.focus or list(turn.shelf.sources))[:_MOST_READ] if strange else ():
        with contextlib.suppress(InputError):
            if strange & {*units(turn.shelf.open(name).document.text)}:
                return True
    return False


def _packet(label: str, confidence: float) -> Packet:
    intent, _, pack = label.partition(":")
    return Packet(intent=intent, confidence=confidence, slots=Slots(pack=pack or None))


def _failure(error: Exception, packet: Packet) -> Reply:
    speak = "Cancelled." if isinstance(error, CancelledError) else str(error)
    return Reply(intent=packet.intent, confidence=packet.confidence, slots=packet.slots, speak=speak, failed=True)
