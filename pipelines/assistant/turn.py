"""One request, with all that an executor may use to carry it out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pipelines.assistant.desk import Desk, PrintPdf
from pipelines.assistant.naming import Names, Naming
from pipelines.assistant.pack import AssistantPack, anyof
from pipelines.assistant.packet import RUN, Reply, Slots
from pipelines.assistant.shelf import Shelf
from pipelines.assistant.understanding import TaskRequests
from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker


@dataclass
class Turn:
    text: str
    small: str  # as `plain` gives it
    names: Names
    naming: Naming
    pack: AssistantPack
    desk: Desk
    shelf: Shelf
    control: Control
    asker: Callable[[list[str]], Asker | None]  # for the documents with these hashes; None without a model
    tasks: Mapping[str, TaskRequests]
    focus: list[str]  # the files of the last request that was carried out
    view: str | None  # the run in view
    folder: Path  # where exports go
    named_from: Path  # and where a name that the request gives starts
    print_pdf: PrintPdf | None
    today: date
    confirms_match: bool = False
    waiting_for: str | None = None  # the slot that this text answers
    is_confirmed: bool = False

    def says(self, phrases: list[str]) -> bool:
        return anyof(phrases).search(self.naming.rest) is not None

    def task(self, slots: Slots) -> TaskRequests:
        return self.tasks[f"{RUN}:{slots.pack}"]

    def place(self, count: int) -> int | None:
        """Which of so many things "the second" or "the last" is, from 0."""
        places = [place for place, phrases in enumerate(self.pack.words.ordinals) if anyof(phrases).search(self.small)]
        return places[0] if places else count - 1 if self.says(self.pack.words.last) else None

    def record(self, slots: Slots, doing: str) -> RunRecord:
        """The run that was named; else the one in view; else the latest. It must have the files that were named."""
        if slots.run:
            return self.desk.run(slots.run)
        if self.view and slots.fit((record := self.desk.run(self.view)).title):
            return record
        if not (latest := next((item for item in self.desk.each_run() if slots.fit(item.title)), None)):
            about = f" for {' and '.join(slots.documents)}" if slots.documents else ""
            raise InputError(f"There is no result{about} to {doing} yet. Compare, review or match something first.")
        return self.desk.run(latest.id)


@dataclass(frozen=True)
class Executor:
    """`read` puts what the words give into the slots. `act` asks for what is missing, or does the work."""

    read: Callable[[Turn, Slots], Slots]
    act: Callable[[Turn, Slots], Reply]
    follows: Callable[[Turn], bool] = lambda turn: False  # whether these words only change the last such request
