"""The list of packs, and the chosen one: its form, its text, its versions and its trials."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from pipelines.language.words import tr
from pipelines.service.pack_forms import Field
from rules.editing import Value
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import ChoiceDialog
from ui.parts.tabs import Tab, Tabs
from ui.parts.widgets import STRETCH, ShortLabel, add_menu, button, column, frame, give_key, label, row, shortcut
from ui.rules.form import FormCard
from ui.rules.listing import Entry, Listing
from ui.rules.notices import Notice
from ui.rules.sharing import Writer
from ui.rules.shelf import Checked, Draft, Shelved, Texts, check, load_shelf
from ui.rules.text import TextCard
from ui.rules.trials import TrialCard
from ui.rules.versions import UNSAVED, Named, VersionsCard

FORM, TEXT, VERSIONS, TRIAL = range(4)
PAUSE = 350  # milliseconds without a key, after which what was typed is checked


class Desk(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._writer = context, Writer(context, self)
        self._shelf: dict[str, Shelved] = {}
        self._drafts: dict[str, Draft] = {}  # each pack keeps its own while another is open
        self._name, self._wanted, self._is_form_edit = "", "", False
        self._checked: Checked | None = None
        self._when_sound: Callable[[], object] | None = None
        self._loading: Job | None = None
        self._checking: Job | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self.packs, self.title, self.state = Listing(tr("Packs")), ShortLabel("headline"), label(look="muted")
        self.more = button(tr("More ▾"))
        self.discard = button(tr("Discard…"), self._offer_discarding, name=tr("Discard changes"))
        self.attempt = button(tr("Try on past runs"), partial(self._once_checked, self._try))
        self.save = button(tr("Save…"), partial(self._once_checked, self._save), "primary")
        self.refusal = Notice("Refusal", "Mend them here")
        self.tabs, self.cards = Tabs("Parts of the pack"), QStackedWidget()
        self.form, self.text = FormCard(), TextCard()
        self.versions, self.trial = VersionsCard(context), TrialCard(context)
        self.mistakes = Notice("Mistakes", "Go to it")
        self._lay_out()
        self._connect()

    @property
    def pack(self) -> Shelved:
        return self._shelf[self._name]

    @property
    def draft(self) -> Draft:
        return self._drafts[self._name]

    @property
    def is_settled(self) -> bool:
        """What is on the page has been checked."""
        return self._checked is not None and self._checked.draft is self.draft

    def refresh(self, name: str = "") -> None:
        self._wanted, context = name or self._wanted, self._context
        if self._loading:
            self._loading.drop()
        self._loading = context.jobs.start(lambda job: load_shelf(context.service), self._show_shelf, context.complain)

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Closing the window would lose what is not saved."""
        if event.type() != QEvent.Type.Close:
            return False
        if titles := [f"“{pack.title}”" for name, pack in self._shelf.items() if self._drafts[name].is_changed]:
            about = f"Your changes to {', '.join(titles)} on the Rules page are not saved."
            ChoiceDialog(self.window(), "Close without saving?", about, {"Discard and close": self._close}).open()
            event.ignore()
        return bool(titles)

    def _lay_out(self) -> None:
        for card in (self.form, self.text, self.versions, self.trial):
            self.cards.addWidget(card)
        shelf = frame(column(self.packs, margins=(1, 4, 1, 4)), "card")
        shelf.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 27))
        top = row(self.title, STRETCH, self.more, self.discard, self.attempt, self.save)
        layout = column(top, self.refusal, row(self.tabs, self.state), self.cards, self.mistakes, gap=6)
        layout.setStretch(3, 1)
        self._body = frame(layout)
        self._body.setEnabled(False)
        self.setLayout(row(shelf, self._body, gap=10))
        self.tabs.set_tabs(_tabs(0))
        self.tabs.setFixedHeight(self.tabs.tabSizeHint(0).height())

    def _connect(self) -> None:
        versions, writer, menu = self.versions, self._writer, add_menu(self.more)
        self._copy = menu.addAction(
            tr("New from this one…"), lambda: writer.copy(self.pack, self.draft.files, self._told)
        )
        menu.addAction(tr("Export the current version…"), lambda: writer.export(self.pack, self.pack.info.version))
        menu.addAction(tr("Import a pack…"), lambda: writer.choose_import(self._shelf, self._told))
        self._pause.timeout.connect(self._check)
        self.packs.picked.connect(lambda: self._open(str(self.packs.key)))
        self.tabs.currentChanged.connect(self._show_tab)
        self.form.edited.connect(self._edit_field)
        self.form.text_wanted.connect(self._show_line)
        self.text.typed.connect(lambda file, text: self._change(self.draft.with_text(file, text)))
        self.refusal.offer.clicked.connect(lambda: self._load(self.pack.broken))
        self.mistakes.offer.clicked.connect(self._show_mistake)
        versions.use.clicked.connect(lambda: writer.use(self.pack, versions.number, self._told))
        versions.edit.clicked.connect(lambda: self._load(versions.pair[1].files))
        versions.trial.clicked.connect(lambda: self._try(versions.pair[1] if versions.number != UNSAVED else None))
        versions.cases.clicked.connect(self._run_cases)
        give_key(self.save, "Ctrl+S")
        give_key(self.attempt, "Ctrl+T")
        give_key(self.mistakes.offer, "F8")
        shortcut(self, "Ctrl+F", self._search)
        for keys, step in (("Ctrl+PgDown", 1), ("Ctrl+PgUp", -1)):
            shortcut(self, keys, partial(self._turn, step))

    def _show_shelf(self, shelf: dict[str, Shelved]) -> None:
        wanted, self._wanted, self._shelf = self._wanted, "", shelf
        for name, pack in shelf.items():
            draft = self._drafts.get(name)
            if not draft or (draft.saved != pack.files and (not draft.is_changed or draft.files == pack.files)):
                self._drafts[name] = Draft(pack.files, pack.files)
        self._body.setEnabled(True)
        self._open(next(name for name in (wanted, self._name, *shelf) if name in shelf))

    def _open(self, name: str) -> None:
        if name != self._name:
            self._name, self._checked, self._when_sound = name, None, None
            self.form.start_over()
            self.trial.start_over()
            self.mistakes.hide()
            if self.tabs.currentIndex() == TRIAL:
                self.tabs.setCurrentIndex(FORM)
            self.text.show_files(self.draft.files, self.draft.saved, [], is_new=True)
        self._is_form_edit = False
        self._show_state()
        self._show_tab()
        self._check()

    def _edit_field(self, file: str, field: Field, value: Value) -> None:
        self._change(self.draft.with_field(file, field, value), is_form_edit=True)

    def _change(self, draft: Draft, is_form_edit: bool = False) -> None:
        self._drafts[self._name], self._is_form_edit = draft, is_form_edit
        self._when_sound = None
        for each in (self.save, self.attempt, self.discard):
            each.setEnabled(each.isEnabled() or self.mistakes.isHidden())
        self._pause.start()

    def _check(self) -> None:
        self._pause.stop()
        if self._checking:
            self._checking.drop()
        context, pack, draft = self._context, self.pack, self.draft
        self._checking = context.jobs.start(
            lambda job: check(context.service, pack, draft), self._show_checked, context.complain
        )

    def _show_checked(self, checked: Checked) -> None:
        if checked.draft is not self.draft:
            return
        self._checked, draft = checked, checked.draft
        self.form.show_sections(checked.sections, checked.problems, self._is_form_edit)
        self.form.setEnabled(True)
        self.text.show_files(draft.files, draft.saved, checked.problems)
        self.mistakes.show_mistakes(checked.problems)
        self.trial.note_files(self.pack.own(draft.files))
        self._show_state()
        self._show_tab()
        then, self._when_sound = self._when_sound, None
        if then and not checked.problems:
            then()

    def _once_checked(self, then: Callable[[], object]) -> None:
        """A button can be pressed before the last keys are checked."""
        self._when_sound = then
        self._check()

    def _show_state(self) -> None:
        pack, draft, problems = self.pack, self.draft, self._checked and self._checked.problems
        version = f"Version {pack.info.version}" if pack.info.version else "Built-in version" * pack.info.is_built_in
        self.title.setText(pack.title)
        self.state.setText(" · ".join(map(tr, filter(None, (version, "unsaved changes" * draft.is_changed)))))
        if any(each.hasFocus() for each in (self.save, self.attempt, self.discard)) and not draft.is_changed:
            self.tabs.setFocus()
        self.save.setEnabled((draft.is_changed or bool(pack.broken)) and not problems)
        self.attempt.setEnabled(draft.is_changed and not problems)
        self.discard.setEnabled(draft.is_changed)
        self._copy.setEnabled(pack.info.kind != "built-in task" and bool(draft.files) and not problems)
        self.refusal.show_refusal(pack, draft)
        self.tabs.set_tabs(_tabs(len(pack.versions) - 1))
        entries, group = [], ""
        for name, each in self._shelf.items():
            entries += [Entry(None, tr(each.group, "packs"))] * (each.group != group)
            entries.append(Entry(name, each.title, *_standing(each, self._drafts[name])))
            group = each.group
        self.packs.show_entries(entries, self._name)

    def _show_tab(self) -> None:
        tab, draft = self.tabs.currentIndex(), self.draft
        if tab != self.cards.currentIndex() and not self.is_settled:
            self.text.show_files(draft.files, draft.saved, [])
            self.form.setEnabled(False)  # its fields may have moved in the text
            self._check()
        self.cards.setCurrentIndex(tab)
        if tab == VERSIONS:
            self.versions.show_versions(self.pack, draft.files if draft.is_changed else None)

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())
        self.tabs.setFocus()

    def _search(self) -> None:
        if self.tabs.currentIndex() != TEXT:
            self.tabs.setCurrentIndex(FORM)
        box = self.text.search if self.tabs.currentIndex() == TEXT else self.form.search
        box.setFocus()
        box.selectAll()

    def _show_line(self, file: str, line: int) -> None:
        self.tabs.setCurrentIndex(TEXT)
        self.text.go_to(file, line)

    def _show_mistake(self) -> None:
        for problem in self._checked.problems[:1] if self._checked else ():
            if self.tabs.currentIndex() != FORM or not self.form.go_to(problem):
                self._show_line(problem.file, problem.line)

    def _load(self, own: Texts) -> None:
        """Puts other files on the page, as unsaved changes."""

        def load() -> None:
            self._replace(Draft(self.pack.files, self.pack.shipped | own))
            self.tabs.setCurrentIndex(TEXT if own is self.pack.broken else FORM)
            for problem in self.pack.info.problems[:1] if own is self.pack.broken else ():
                self.text.go_to(problem.file, problem.line)

        if self.draft.is_changed:
            about = f"Your unsaved changes to “{self.pack.title}” will be lost."
            ChoiceDialog(self, "Replace your changes?", about, {"Replace": load}).open()
        else:
            load()

    def _replace(self, draft: Draft) -> None:
        self._drafts[self._name] = draft
        self.form.forget_edits()
        self.text.show_files(draft.files, draft.saved, [])
        self._open(self._name)

    def _offer_discarding(self) -> None:
        discard = partial(self._replace, Draft(self.pack.files, self.pack.files))
        about = f"“{self.pack.title}” goes back to how it was last saved."
        ChoiceDialog(self, "Discard your changes?", about, {"Discard": discard}).open()

    def _try(self, version: Named | None = None) -> None:
        self.tabs.setCurrentIndex(TRIAL)
        self.trial.try_on_runs(
            self.pack, version or Named("Your changes", self.pack.own(self.draft.files)), not version
        )
        self.trial.cancel.setFocus()

    def _run_cases(self) -> None:
        old, new = self.versions.pair
        unsaved = new.files if self.versions.number == UNSAVED else None
        self.tabs.setCurrentIndex(TRIAL)
        both = [each for each in ([new] if old is new else [old, new]) if each.files or self.pack.shipped]
        self.trial.run_cases(self.pack, both, unsaved)
        self.trial.cancel.setFocus()

    def _save(self) -> None:
        def saved(name: str, sentence: str) -> None:
            self._drafts[name] = Draft(files, files)
            self._told(name, sentence)

        self._writer.save(self.pack, files := self.draft.files, saved)

    def _told(self, name: str, sentence: str) -> None:
        self._context.messages.tell(sentence)
        self.trial.start_over()
        self.refresh(name)

    def _close(self) -> None:
        self.window().removeEventFilter(self)
        self.window().close()


def _tabs(versions: int) -> list[Tab]:
    notes = {"Form": "", "Text": "", "Versions": str(versions or ""), "Trial": ""}
    return [Tab(tr(title, "pack"), note) for title, note in notes.items()]


def _standing(pack: Shelved, draft: Draft) -> tuple[str, str]:
    if draft.is_changed:
        return tr("unsaved"), "warn"
    if pack.info.unadopted is not None:
        return tr("! edited"), "warn"
    return (tr("✕ refused"), "bad") if pack.info.problems else (f"v{pack.info.version}" * bool(pack.info.version), "")
