"""Saves a report, a redline or a list. A file that exists is replaced only after a yes."""

import os
import re
from pathlib import Path

from pipelines.assistant.executors.documents import listed
from pipelines.assistant.executors.explaining import read_run
from pipelines.assistant.pack import anyof, first_of
from pipelines.assistant.packet import Choice, Reply, Slots, asking, confirming
from pipelines.assistant.turn import Executor, Turn
from pipelines.errors import InputError
from pipelines.reports.export import FORMATS
from pipelines.values.text import CJK, counted, plain

_ENDINGS = {None: list(FORMATS), "redline": [".docx", ".pdf", ".html"], "approved": [".csv"], "exceptions": [".xlsx"]}
_LISTS = ("approved", "exceptions")  # of the ledger, and of no run
_NAMES = FORMATS | {".csv": "CSV"}
_ENDING = "(?:pdf|xlsx|docx|html|md|csv)"
_PATH = re.compile(
    rf"[\"“']([^\"“”']+\.{_ENDING})[\"”']|((?:[^\s\"“'，{CJK}]+|[{CJK}]{{2}})\.{_ENDING})(?![a-z0-9])", re.IGNORECASE
)
_SAVED_AS = re.compile(r"(?:\b(?:as|to|into|called|named|name it|call it)|[为到成])\s*$", re.IGNORECASE)


def _target(turn: Turn) -> str | None:
    """A name that is an open file's is the target only after "as" or "to"."""
    for match in _PATH.finditer(turn.text):
        name = match[1] or match[2]
        if plain(name) not in map(plain, turn.shelf.sources) or _SAVED_AS.search(turn.text[: match.start()]):
            return name
    return None


def _formats(turn: Turn) -> list[str]:
    return [ending for ending, phrases in turn.pack.words.formats.items() if turn.says(phrases)]


def _read(turn: Turn, slots: Slots) -> Slots:
    path, formats = _target(turn), _formats(turn)
    slots = read_run(turn, slots).given(export=first_of(turn.pack.words.exports, turn.naming.rest)[0])
    slots.documents = [name for name in slots.documents if name != path]
    if path:
        return slots.given(path=path, format=Path(path).suffix.lower())
    # Two formats are a conflict, which asks. Another format wants another name.
    return slots.model_copy(update={"path": None, "format": None if formats[1:] else formats[0]}) if formats else slots


def _follows(turn: Turn) -> bool:
    phrases = [phrase for phrases in turn.pack.words.formats.values() for phrase in phrases]
    return anyof(phrases).search(turn.small) is not None and turn.pack.is_bare(turn.small, *phrases)


def _export(turn: Turn, slots: Slots) -> Reply:
    record = None if slots.export in _LISTS else turn.record(slots, "export")
    endings = _ENDINGS[slots.export]
    ending = slots.format or (None if endings[1:] else endings[0])
    if ending not in endings:
        names = [_NAMES[item] for item in endings]
        refusal = f"This cannot be saved as {_NAMES.get(ending, ending)}. " if ending else ""
        choices = [Choice(label=_NAMES[item], text=item[1:]) for item in endings]
        return asking(slots, "format", f"{refusal}Which shall it be: {listed(names)}?", choices)
    stem = f"{slots.export or record.task}-{record.id}" if record else f"{slots.export}-{turn.today}"
    path = turn.named_from / os.path.expanduser(slots.path) if slots.path else turn.folder / f"{stem}{ending}"  # noqa: PTH111
    slots = slots.given(run=record and record.id, format=ending)
    if os.path.exists(path) and not turn.is_confirmed:  # noqa: PTH110  (pathlib raises for a name that is too long)
        if any(
            isinstance(item.content, Path) and item.content.resolve() == path.resolve()
            for item in turn.shelf.sources.values()
        ):
            raise InputError(f"{path} is one of the open files. Give the export another name.")
        return confirming(slots, f"{path} exists already. Shall I replace it?")
    if turn.folder in path.parents:
        turn.desk.make_export_folder(turn.folder)
    notes = [*_write(turn, slots, path), turn.desk.export_words(path)]
    return Reply(slots=slots, speak=" ".join([f"Saved as {path}.", *notes]), run=slots.run, saved=str(path))


def _write(turn: Turn, slots: Slots, path: Path) -> list[str]:
    if slots.run is None or slots.export in _LISTS:
        write = turn.desk.export_approved if slots.export == "approved" else turn.desk.export_exceptions
        return [f"It lists {counted(write(path), 'invoice')}."]
    if slots.export == "redline":
        return turn.desk.export_redline(slots.run, path, turn.print_pdf)
    turn.desk.export(slots.run, path, turn.print_pdf)
    return []


EXECUTORS = {"export": Executor(_read, _export, _follows)}
