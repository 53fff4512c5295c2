"""What every page works with."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pipelines.service.service import Service
from ui.jobs import Jobs
from ui.memory import Memory
from ui.parts.message_bar import MessageBar


@dataclass(frozen=True)
class Context:
    service: Service
    jobs: Jobs
    memory: Memory
    messages: MessageBar
    # Puts a fresh window on this workspace in place of the present one, with these words in its message bar.
    reopen: Callable[[Path, str], None] = lambda folder, words: None

    @property
    def complain(self) -> Callable[[str], None]:
        return self.messages.complain
