"""Lets runs happen on other days."""

from datetime import datetime, timedelta

import pytest

from pipelines.service import identity


class Clock:
    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.today = self.at = datetime(2027, 3, 17, 12).astimezone()
        clock = self

        class Stopped(datetime):
            @classmethod
            def now(cls, tz=None):
                return clock.at.astimezone(tz)

        monkeypatch.setattr(identity, "datetime", Stopped)

    def go_back(self, days: int) -> None:
        self.at = self.today - timedelta(days)
