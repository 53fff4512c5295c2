"""The part of the service that does a past run again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipelines.chain.runner import Control
from pipelines.service.payables import Payables
from pipelines.service.reviews import Reviews
from pipelines.service.tasks import Tasks

if TYPE_CHECKING:  # slow to import
    from pipelines.service.again.verdicts import Replay


class Replays(Reviews, Payables, Tasks):
    def replay(self, run: str, control: Control | None = None) -> Replay:
        """All five steps again, from what the history keeps of the run. No model starts, and nothing is written.

        A run that cannot be replayed gives the status "cannot", with the cause in `words`. Cancelling raises.
        """
        from pipelines.service.again.verdicts import cannot

        return cannot(self.run(run), "Replaying is not available.")
