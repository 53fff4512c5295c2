"""What a run is doing, in one line."""

from PySide6.QtCore import QTimer

from pipelines.language.words import tr
from ui.parts.widgets import ShortLabel

PAUSE_MILLISECONDS = 60


class DoingLabel(ShortLabel):
    """A long run says thousands of lines. Only those that can be seen are translated and shown."""

    def __init__(self, look: str = "") -> None:
        super().__init__(look)
        self._latest: str | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._show_latest)

    def say(self, doing: str) -> None:
        self._latest = doing
        if not self._pause.isActive():
            self._show_latest()

    def _show_latest(self) -> None:
        if self._latest is not None:
            self.setText(tr(self._latest))
            self._latest = None
            self._pause.start()
