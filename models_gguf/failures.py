"""Counts each model's failures in a row, across programs, so that one that keeps failing is left to rest."""

import contextlib
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, TypeAdapter, ValidationError

from models_gguf.drafts import write_whole

MOST_IN_A_ROW = 5
FIRST_REST, LONGEST_REST = timedelta(minutes=5), timedelta(hours=1)


class Streak(BaseModel):
    count: int = 0
    problem: str = ""  # of the last failure
    at: AwareDatetime | None = None

    @property
    def retry_at(self) -> datetime | None:
        """Each further failure doubles the rest."""
        if self.count < MOST_IN_A_ROW or self.at is None:
            return None
        doublings = min(self.count - MOST_IN_A_ROW, 10)
        return self.at + min(FIRST_REST * (1 << doublings), LONGEST_REST)

    @property
    def is_resting(self) -> bool:
        """A clock that was put back ends the rest, or it could last for years."""
        return self.at is not None and self.retry_at is not None and self.at <= _now() < self.retry_at


_STREAKS = TypeAdapter(dict[str, Streak])


class Failures:
    """A lost or unwritable file only means that a failing model is tried more often."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "failures.json"

    def of(self, model: str) -> Streak:
        return self._load().get(model, Streak())

    def note(self, model: str, problem: str | None) -> None:
        """None ends the streak."""
        streaks = self._load()
        before = streaks.pop(model, None)
        if problem:
            streaks[model] = Streak(count=before.count + 1 if before else 1, problem=problem, at=_now())
        if problem or before:
            self._save(streaks)

    def _load(self) -> dict[str, Streak]:
        try:
            return _STREAKS.validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            return {}

    def _save(self, streaks: dict[str, Streak]) -> None:
        with contextlib.suppress(OSError):
            write_whole(self._file, _STREAKS.dump_json(streaks, indent=1))


def _now() -> datetime:
    return datetime.now(UTC)
