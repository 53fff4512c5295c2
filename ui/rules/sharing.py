"""The dialogs that write: saving, making a version current, copying, importing and exporting."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QWidget

from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.language.words import tr
from pipelines.service.pack_book import PLAYBOOK
from pipelines.service.pack_forms import title_of
from rules.editing import with_value
from rules.sharing import ENDING, PackFile, parse_pack_file
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import Form, choose_files, choose_target, file_kinds
from ui.parts.widgets import label
from ui.rules.shelf import Shelved, Texts
from ui.words import MATCH, for_window

Told = Callable[[str, str], object]  # the pack that changed, and a sentence about it


class Writer:
    def __init__(self, context: Context, parent: QWidget) -> None:
        self._context, self._parent, self._rules = context, parent, context.service.rules

    def save(self, pack: Shelved, files: Texts, told: Told) -> None:
        if self._is_barred(pack):
            return
        note, is_draft = _entry("Note", "What changed, and why"), _draft_box()
        kept = label(tr("Your name, the time and the note are kept with the version."), "muted", True)
        form = Form(self._parent, f"Save “{pack.title}”", _effect(pack), "Save", note, is_draft, kept)

        def work(words: str, as_draft: bool) -> tuple[str, str]:
            version = self._rules.save(pack.name, files, words, not as_draft)
            return pack.name, _state(version.number, version.is_current)

        self._open(form, note, lambda: (note.text(), is_draft.isChecked()), work, told)

    def use(self, pack: Shelved, number: int, told: Told) -> None:
        if self._is_barred(pack):
            return
        is_gone = not number and not pack.info.is_built_in
        about = (
            f"The pack is removed. `tickclause pack use {pack.name} {pack.info.version}` brings it back."
            if is_gone
            else _effect(pack)
        )
        form = Form(self._parent, f"Make version {number} current?", about, "Remove" if is_gone else "Make current")

        def work(words: str, as_draft: bool) -> tuple[str, str]:
            self._rules.use(pack.name, number)
            return pack.name, "✓ The pack is removed." if is_gone else _state(number, True)

        self._open(form, form.submit, lambda: ("", False), work, told)

    def copy(self, pack: Shelved, files: Texts, told: Told) -> None:
        if self._is_barred(pack):
            return
        title, is_playbook = _entry("Title", "Its title"), pack.info.kind == "playbook"
        about = f"It starts as a copy of “{pack.title}” as you see it here."
        form = Form(self._parent, f"New {pack.info.kind}", about, "Create", title)
        main = "playbook.yaml" if is_playbook else "task.yaml"

        def work(words: str, as_draft: bool) -> tuple[str, str]:
            if not (stem := "-".join(re.findall(r"[^\W_]+", words.lower()))[:50].removeprefix(PLAYBOOK)):
                raise InputError("Give it a title with a letter or a digit.")
            name = PLAYBOOK * is_playbook + stem
            if words == title_of(files) or any(other.name == name for other in self._rules.packs()):
                raise InputError(f"There is already a pack “{words}”. Choose another title.")
            self._rules.save(
                name, files | {main: with_value(files[main], ("title",), words)}, f"Copied from {pack.name}."
            )
            return name, f"✓ “{words}” is ready to use. On the command line its name is {stem}."

        self._open(form, title, lambda: (title.text().strip(), False), work, told)

    def export(self, pack: Shelved, number: int) -> None:
        context = self._context

        def write(path: Path) -> None:
            sentence = f"✓ Version {number} of “{pack.title}” is saved as {path.name}."
            context.jobs.start(
                lambda job: self._rules.export(pack.name, path, number),
                lambda nothing: context.messages.tell(sentence),
                context.complain,
            )

        choose_target(self._parent, context.memory, pack.name + ENDING, "Tickclause pack", write, "Export the pack")

    def choose_import(self, shelf: dict[str, Shelved], told: Told) -> None:
        if self._is_barred(next(iter(shelf.values()))):
            return
        context, kinds = self._context, file_kinds("Tickclause packs", [ENDING])

        def read(paths: list[Path]) -> None:
            source = Source.file(paths[0])
            context.jobs.start(
                lambda job: parse_pack_file(source.load(), source.name),
                lambda shared: self._import(source, shared, shelf.get(shared.name), told),
                context.complain,
            )

        choose_files(self._parent, context.memory, "Import a pack", kinds, QFileDialog.FileMode.ExistingFile, read)

    def _import(self, source: Source, shared: PackFile, known: Shelved | None, told: Told) -> None:
        is_draft = _draft_box()
        about = (
            f"It becomes a version of “{known.title}”. {_effect(known)}"
            if known
            else f"It adds the pack {shared.name}."
        )
        form = Form(self._parent, "Import this pack?", about, "Import", is_draft)
        is_draft.setVisible(known is not None)

        def work(words: str, as_draft: bool) -> tuple[str, str]:
            version = self._rules.save(shared.name, shared.files, f"Imported from {source.name}.", not as_draft)
            return shared.name, _state(version.number, version.is_current)

        self._open(form, form.submit, lambda: ("", is_draft.isChecked()), work, told)

    def _is_barred(self, pack: Shelved) -> bool:
        if pack.barred:
            self._context.complain(pack.barred)
        return bool(pack.barred)

    def _open(
        self,
        form: Form,
        first: QWidget,
        answers: Callable[[], tuple[str, bool]],
        work: Callable[[str, bool], tuple[str, str]],
        told: Told,
    ) -> None:
        jobs = self._context.jobs

        def done(result: tuple[str, str]) -> None:
            form.accept()
            told(*result)

        def submit() -> None:
            given = answers()

            def write(job: Job) -> tuple[str, str]:
                return work(*given)

            if jobs.is_turn_taken:  # or this dialog would hold the window until then
                form.refuse("Tickclause is still busy with a run or a trial. Try again when that has ended.")
            else:
                jobs.start(write, done, lambda sentence: form.refuse(for_window(sentence)), in_turn=True)

        form.submitted.connect(submit)
        form.open()
        first.setFocus()


def _entry(name: str, hint: str) -> QLineEdit:
    box = QLineEdit()
    box.setAccessibleName(tr(name))
    box.setPlaceholderText(tr(hint))
    box.setMaxLength(300)
    return box


def _draft_box() -> QCheckBox:
    return QCheckBox(tr("Only keep it as a draft, and do not use it yet"))


def _effect(pack: Shelved) -> str:
    queue = " The unpaid invoices keep their decisions until the next match." * (pack.name == MATCH)
    if pack.info.problems and not pack.broken:
        return f"A file in the packs folder cannot be read. Mend it or move it away first, or it would be lost.{queue}"
    return f"It applies from the next run on.{queue} Every other version is kept, so you can roll back."


def _state(number: int, is_current: bool) -> str:
    return f"✓ Version {number} is {'now current' if is_current else 'kept as a draft. It is under “Versions”'}."
