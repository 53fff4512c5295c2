"""The Settings page: the window's language and look, the model and its speed, and the workspace."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QLayout, QScrollArea, QSpinBox

from pipelines.language.words import LANGUAGES, language, tr
from ui import language as languages
from ui.context import Context
from ui.jobs import Job
from ui.models_card import ModelsCard
from ui.parts.widgets import GAP, STRETCH, column, frame, head, label, row
from ui.theme import APPEARANCES, Theme
from ui.workspace.card import WorkspaceCard
from ui.workspace.people import PeopleCard

MOST_THREADS, MOST_GPU_LAYERS = 256, 999
FIELD_WIDTH = 170


class SettingsPage(QScrollArea):
    def __init__(self, context: Context, theme: Theme) -> None:
        super().__init__()
        self._context, self._theme = context, theme
        chosen = languages.chosen()
        self.language = _chooser("Language", {"": tr("Follow the system"), **LANGUAGES}, chosen.window)
        self.reports = _chooser("Language of reports", {"": tr("As the window"), **LANGUAGES}, chosen.reports)
        self.appearance = _chooser("Appearance", {key: tr(name) for key, name in APPEARANCES.items()}, theme.appearance)
        window = self._form(
            (self.language, "The window opens anew. Your results stay in History."),
            (self.reports, "Documents, and wording for the other side, are never translated."),
            (self.appearance, ""),
        )
        self.models = ModelsCard(context)
        self.threads = _number("Processor threads", MOST_THREADS, "Automatic")
        self.gpu_layers = _number("Graphics card (GPU) layers", MOST_GPU_LAYERS, "None")
        speed = self._form(
            (self.threads, "Fewer threads leave more of the computer to other programs."),
            (self.gpu_layers, "These count only where the model's engine was built for your graphics card."),
        )
        self.workspace, self.people = WorkspaceCard(context), PeopleCard(context)
        parts = (_card("This window", window), self.models, _card("Speed", speed), self.workspace, self.people)
        page = frame(column(label(tr("Settings"), "title"), *parts, STRETCH, margins=(0, 0, 2, 0)))
        page.setMaximumWidth(980)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.language.currentIndexChanged.connect(self._change_language)
        self.reports.currentIndexChanged.connect(lambda: self._choose(reports=self.reports.currentData()))
        self.appearance.currentIndexChanged.connect(self._change_look)
        for box in (self.threads, self.gpu_layers):
            box.valueChanged.connect(self._save_speed)
            self.models.working.connect(box.setDisabled)  # work on a model writes the same settings file

    def showEvent(self, event: QShowEvent) -> None:
        def read(job: Job) -> tuple[int, int]:
            settings = self._context.service.models.settings()
            return settings.threads, settings.gpu_layers

        self._context.jobs.start(read, self._show_speed, self._context.complain)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the page, and changes no field that passes under the pointer."""
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox | QSpinBox):
            event.ignore()
            return True
        return super().eventFilter(watched, event)

    def _form(self, *fields: tuple[QSpinBox | QComboBox, str]) -> QFormLayout:
        form = QFormLayout()
        form.setContentsMargins(12, 10, 12, 12)
        form.setHorizontalSpacing(16)
        form.setVerticalSpacing(GAP)
        for field, about in fields:
            field.setFixedWidth(max(FIELD_WIDTH, field.sizeHint().width()))
            field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.installEventFilter(self)
            field.setAccessibleDescription(tr(about))
            name, beside = label(field.accessibleName()), row(field, label(tr(about), "muted", True), gap=12)
            name.setMinimumHeight(field.sizeHint().height())
            beside.setStretch(1, 1)
            form.addRow(name, beside)
        return form

    def _show_speed(self, values: tuple[int, int]) -> None:
        for box, value in zip((self.threads, self.gpu_layers), values, strict=True):
            with QSignalBlocker(box):
                box.setValue(value)

    def _save_speed(self) -> None:
        context, values = self._context, (self.threads.value(), self.gpu_layers.value())
        configure = context.service.models.configure
        context.jobs.start(lambda job: configure(*values), lambda _: None, context.complain, in_turn=True)

    def _change_look(self) -> None:
        self._context.memory.keep("appearance", self.appearance.currentData())
        self._theme.choose(self.appearance.currentData())

    def _change_language(self) -> None:
        self._choose(window=self.language.currentData())
        if languages.chosen().spoken != language():
            self._context.reopen(self._context.service.workspace, "")

    def _choose(self, **codes: str | None) -> None:
        languages.change(**codes)
        self._context.jobs.write(lambda job: languages.keep(**codes), lambda _: None, self._context.complain)


def _chooser(name: str, options: Mapping[str, str], chosen: str | None) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(tr(name))
    for key, words in options.items():
        box.addItem(words, key or None)
        if key == chosen:
            box.setCurrentIndex(box.count() - 1)
    return box


def _number(name: str, most: int, zero: str) -> QSpinBox:
    box = QSpinBox()
    box.setRange(0, most)
    box.setSpecialValueText(tr(zero))
    box.setKeyboardTracking(False)
    box.setAccessibleName(tr(name))
    return box


def _card(title: str, body: QLayout) -> QFrame:
    return frame(column(head(label(tr(title), "strong")), body, gap=0), "card")
