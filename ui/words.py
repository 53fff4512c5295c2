"""The record's codes, in a clerk's words."""

import re
from datetime import datetime
from typing import TYPE_CHECKING

from pipelines.chain.task_names import TASK_NAMES as TASK_NAMES
from pipelines.chain.task_names import task_name as task_name
from pipelines.language.words import CHINESE, language, tr

if TYPE_CHECKING:  # the window is painted before anything heavy is imported
    from pipelines.chain.evidence import ReadBy

READ_BY: dict["ReadBy", str] = {
    "structure": "read from its cell",
    "layout": "read from the layout",
    "pattern": "read by its wording",
    "model": "read by the model",
    "derived": "worked out",
    "person": "typed in by a person",
}
# A sign, a word and a tone, so that colour is never the only signal.
OUTCOMES = {
    "clear": ("✓", "Clear", "good"),
    "exceptions": ("!", "Exceptions", "bad"),
    "needs_review": ("?", "Needs review", "warn"),
    "failed": ("✕", "Not finished", "bad"),
}
ORDERS, MATCH, EXTRACT = "compare-orders", "match-invoices", "extract-documents"
TASK = "compare-contracts"  # the redline
BUSY = "Tickclause is still busy with a model or another run. Try again when that has ended."
NO_LINKS = "That is a link, and Tickclause opens no links. Save the file, then drop it here."
# The service words its advice for the command line. The window has buttons for the same.
_FLAG_ADVICE = re.compile(r"(?<=[.!?] )[^.!?]*[“`]--as\b[^.!?]*[.!?]")
_COMMANDS = {
    "Run `tickclause verify`.": "Press “Verify the log” in History.",
    "`tickclause model list` shows": "Settings shows",
}


def for_window(message: str) -> str:
    for command, instead in _COMMANDS.items():
        message = message.replace(command, instead)
    return _FLAG_ADVICE.sub("", message).replace("  ", " ").strip()


def is_fallback(task: str, mode: str, outcome: str) -> bool:
    """No model takes part in a redline, so none is missed."""
    return mode == "fallback" and outcome != "failed" and task != TASK


def spoken(name: str) -> str:
    return name.replace("_", " ")


def question_name(name: str) -> str:
    """What a kind of question to the model is called."""
    return tr(spoken(name).capitalize(), "question")


def moment(stamp: str) -> str:
    """A stored time, on the user's clock and in the window's language."""
    local = datetime.fromisoformat(stamp).astimezone()
    if language() == CHINESE:
        return f"{local.year}年{local.month}月{local.day}日 {local:%H:%M}"
    return f"{local.day} {local:%b %Y}, {local:%H:%M}"


def size(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
