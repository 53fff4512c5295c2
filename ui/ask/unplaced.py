"""The requests that were not understood, where the user says what each one meant."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from pipelines.language.words import tr
from pipelines.values.text import one_line, shorten
from ui.compare.forms import chooser, option_list
from ui.context import Context
from ui.parts.dialogs import Form
from ui.parts.widgets import label

if TYPE_CHECKING:  # slow to import
    from pipelines.service.dialogue_host import Unplaced

_ABOUT = "Choose a request and say what it meant. It then counts as an example, from the next request on."


class UnplacedForm(Form):
    def __init__(self, parent: QWidget, context: Context, requests: list["Unplaced"], intents: dict[str, str]) -> None:
        listing, meaning, kept = option_list(tr("Requests")), chooser(tr("What it meant")), label("", "muted", True)
        fields = (listing, label(tr("It meant")), meaning, kept)
        super().__init__(parent, "Requests that were not understood", _ABOUT, "Keep as an example", *fields)
        self._context, self._requests = context, requests
        self.list, self.meaning, self._kept = listing, meaning, kept
        listing.addItems([one_line(each.request) for each in requests])
        listing.setCurrentRow(0)
        for name, words in intents.items():
            meaning.addItem(one_line(tr(words)), name)
        meaning.setPlaceholderText(tr("Choose…"))
        meaning.setCurrentIndex(-1)
        meaning.setMaxVisibleItems(20)
        self._cancel.setText(tr("Close"))
        self._cancel.setAccessibleName(tr("Close"))
        self.submitted.connect(self._teach)
        self.resize(620, 440)
        listing.setFocus()

    def _teach(self) -> None:
        if self.meaning.currentIndex() < 0:
            self.refuse("Choose what the request meant.")
            return
        at = self.list.currentRow()
        teach = partial(self._context.service.teach, self._requests[at].request, self.meaning.currentData())
        self._context.jobs.start(lambda job: teach(), lambda _: self._taught(at), self.refuse)

    def _taught(self, at: int) -> None:
        self._wait(False)
        self.problem.hide()
        self.list.takeItem(at)
        words = f"✓ “{shorten(self._requests.pop(at).request, 80)}” now means: {self.meaning.currentText()}"
        self._kept.setText(tr(words))
        self.meaning.setCurrentIndex(-1)
        self.list.setFocus()
        if not self._requests:
            self.accept()
            self._context.messages.tell(words)


def list_unplaced(context: Context, parent: QWidget) -> None:
    def show(found: tuple[list["Unplaced"], dict[str, str]]) -> None:
        if found[0]:
            UnplacedForm(parent, context, *found).open()
        else:
            context.messages.tell("No request is waiting: each was understood, or is an example by now.")

    context.jobs.start(
        lambda job: (context.service.unplaced_requests(), context.service.intents()), show, context.complain
    )
