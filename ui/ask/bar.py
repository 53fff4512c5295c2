"""The ask bar: a field for requests, and the files that it can see. What answers loads on first need."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from pipelines.language.words import tr
from pipelines.values.text import counted, shorten
from ui.parts.dialogs import choose_files, file_kinds
from ui.parts.widgets import add_choice, add_menu, button, give_key, literal, row, tip

if TYPE_CHECKING:  # the bar is painted before anything heavy is imported
    from ui.ask.files import Added, OpenFiles
    from ui.ask.talk import Talk
    from ui.context import Context
    from ui.in_view import InView

KEY = "Ctrl+K"
MOST_LISTED = 15
NAME_PIXELS = 170
_EXAMPLES = {
    "Compare": "what are the payment terms?",
    "Review": "what is the governing law?",
    "Match": "what is the total of this invoice?",
    "History": "what did we hold in March?",
    "Other tasks": "explain this result",
}


class Field(QLineEdit):
    escaped = Signal()
    paged = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._earlier: list[str] = []
        self._back, self._draft = 0, ""  # how far Up has gone, and what was typed before it
        self.setObjectName("ask")
        self.setAccessibleName(tr("Ask"))
        self.setAcceptDrops(False)  # a dropped file belongs to the window

    def take(self) -> str:
        text, self._back = self.text().strip(), 0
        self._earlier = [*(each for each in self._earlier if each != text), text]
        self.clear()
        return text

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and is_escape(event):
            event.accept()  # or it would cancel the page's run
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._draft = self._draft if self._back else self.text()
            self._back = max(0, min(len(self._earlier), self._back + (1 if event.key() == Qt.Key.Key_Up else -1)))
            self.setText(self._earlier[-self._back] if self._back else self._draft)
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.paged.emit(1 if event.key() == Qt.Key.Key_PageDown else -1)
        elif is_escape(event):
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


class AskBar(QWidget):
    made = Signal(object, object)  # the RunRecord that a request made, and what to call once it is shown
    run_wanted = Signal(str, str)  # a run and its task
    invoice_wanted = Signal(str)

    def __init__(self, context: "Context | None", in_view: Callable[[], "InView"], pages: QWidget) -> None:
        """Replies lie over `pages`, so that they take none of their room. The owner may set `context` later."""
        super().__init__()
        if context:
            self.context = context
        self.in_view, self.pages = in_view, pages
        self.field = Field()
        self._came_from: QWidget | None = None
        self.seen = button(tr("Sees no files ▾"), look="small", name=tr("The files that the ask bar can see"))
        add_menu(self.seen).aboutToShow.connect(self._fill_menu)
        give_key(self.seen, "Ctrl+Shift+K")
        self.setLayout(row(self.field, self.seen))
        self.field.returnPressed.connect(self._submit)
        self.field.escaped.connect(self.escape)

    @cached_property
    def files(self) -> "OpenFiles":
        from ui.ask.files import OpenFiles

        return OpenFiles()

    @cached_property
    def talk(self) -> "Talk":
        from ui.ask.talk import Talk

        return Talk(self)

    @property
    def _begun(self) -> "Talk | None":
        return vars(self).get("talk")

    def take_focus(self) -> None:
        """With the last reply, if that still applies."""
        if not self.field.hasFocus():
            self._came_from = self.window().focusWidget()
        self.field.setFocus()
        self.field.selectAll()
        if talk := self._begun:
            talk.show_again()

    def escape(self) -> None:
        """Cancels the request, or else puts the reply away and returns to the page."""
        if (talk := self._begun) and talk.is_working:
            talk.cancel()
            return
        self.put_away()
        back = [each for each in self.pages.findChildren(QWidget) if each is self._came_from and each.isVisible()]
        (back[0] if back else self.pages).setFocus()

    def put_away(self) -> None:
        if (talk := self._begun) and not talk.is_working:
            talk.panel.hide()

    def show_page(self, title: str) -> None:
        self.show_example(title)
        self.show_files()

    def show_example(self, title: str) -> None:
        keys = QKeySequence(KEY).toString(QKeySequence.SequenceFormat.NativeText)
        example = tr(_EXAMPLES.get(title, "what can you do?"), "example")
        self.field.setPlaceholderText(f"{tr(f'Ask, for example “{example}”')}   {keys}")

    def show_files(self) -> None:
        names = [file.name for file in self.files.all(self.in_view())]
        first = self.fontMetrics().elidedText("".join(names[:1]), Qt.TextElideMode.ElideMiddle, NAME_PIXELS)
        more = f" and {len(names) - 1:,} more" if names[1:] else ""
        self.seen.setText(literal(tr(f"Sees {first}{more} ▾") if names else tr("Sees no files ▾")))
        self.seen.setAccessibleDescription(", ".join(names[:MOST_LISTED]))
        self.seen.setToolTip(tip("\n".join([*names[:MOST_LISTED], tr("Drop files on the bar to ask about them.")])))

    def add(self, paths: Sequence[Path]) -> None:
        from ui.ask.files import Added
        from ui.in_view import sources_at

        def take(files: list["Added"]) -> None:
            self.files.add(files)
            self.show_files()
            self.field.setFocus()

        context = self.context
        context.jobs.start(lambda job: [*map(Added.of, sources_at(context.service, paths))], take, context.complain)

    def shut(self) -> None:
        if talk := self._begun:
            talk.close()

    def _submit(self) -> None:
        if self.field.text().strip() and not self.talk.is_working:
            self.talk.say(self.field.take())

    def _fill_menu(self) -> None:
        menu = self.seen.menu()
        menu.clear()
        groups = self.files.groups(self.in_view())
        for title, files in groups.items():
            if files:
                menu.addAction(tr(title)).setEnabled(False)
                for file in files[:MOST_LISTED]:
                    add_choice(menu, shorten(file.name, 70), partial(self._name, file.name))
                if rest := files[MOST_LISTED:]:
                    menu.addAction(tr(f"and {counted(len(rest), 'more file')}")).setEnabled(False)
                menu.addSeparator()
        add_choice(menu, tr("Add files…"), self._choose)
        if any([*groups.values()][1:]):
            add_choice(menu, tr("Close all but this page's files"), self._close_files)
        menu.addSeparator()
        add_choice(menu, tr("Requests that were not understood…"), lambda: self.talk.list_unplaced())

    def _name(self, name: str) -> None:
        self.field.setFocus()
        self.field.insert(f"{name} " if self.field.text()[-1:] in ("", " ") else f" {name} ")

    def _choose(self) -> None:
        from pipelines.documents.reader import FORMATS

        kinds, mode = file_kinds("Documents", FORMATS), QFileDialog.FileMode.ExistingFiles
        choose_files(self, self.context.memory, "Choose files to ask about", kinds, mode, self.add)

    def _close_files(self) -> None:
        del self.files
        self.show_files()


def is_escape(event: QEvent) -> bool:
    return isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
