"""How many tokens the model may spend on a file, and the words for what it then leaves unread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import Field

from pipelines.extraction.questions import Question
from pipelines.values.text import one_line, shorten
from rules.pack import Pack, PackData

TOKEN_BUDGET = 12_000
HARD_LIMIT = 3  # times the budget: there the required questions stop too
FILE = "budget.yaml"
MOST_NAMED = 5  # of each kind in a notice. The trace has them all.
_SUBJECTS = ("heading", "label", "title", "text")  # the first of these that a question is given is what it is about


class Budget(PackData):
    tokens: int = Field(default=TOKEN_BUDGET, ge=1)


class DroppedError(Exception):
    """The question is not asked, to save tokens."""


@dataclass(frozen=True)
class Dropped:
    reads: str
    about: str
    is_required: bool

    @classmethod
    def of(cls, question: Question, given: Mapping[str, str]) -> "Dropped":
        about = next((given[name] for name in _SUBJECTS if name in given), " ".join(given.values()))
        return cls(question.reads, one_line(about), question.required)

    def __str__(self) -> str:
        return f"{self.reads} (“{shorten(self.about, 60)}”)"


def budget_of(pack: Pack) -> int:
    """A pack that an earlier release stored has no such file."""
    return pack.read(FILE, Budget).tokens if FILE in pack.files else TOKEN_BUDGET


def dropped_words(dropped: Sequence[Dropped], budget: int) -> str:
    kinds: dict[str, list[str]] = {}
    for item in dict.fromkeys(dropped):
        kinds.setdefault(item.reads, []).append(f"“{shorten(item.about, 50)}”")
    listed = "; ".join(f"{reads} ({_some(quotes)})" for reads, quotes in kinds.items())
    if any(item.is_required for item in dropped):
        cause = f"The model reached its hard limit of {budget * HARD_LIMIT:,} tokens, so even needed readings"
    else:
        cause = f"The model's token budget of {budget:,} ran out, so optional readings"
    return f"{cause} were dropped: {listed}. Check these yourself."


def _some(quotes: list[str]) -> str:
    return ", ".join(quotes[:MOST_NAMED]) + f" and {len(quotes) - MOST_NAMED:,} more" * (len(quotes) > MOST_NAMED)
