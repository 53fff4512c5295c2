"""The Settings page: the model, its speed, and the window's look."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QLayout, QScrollArea, QSpinBox

from pipelines.language.words import tr
from pipelines.service.errors import USER_ERRORS
from ui.context import Context
from ui.models_card import ModelsCard
from ui.parts.widgets import STRETCH, column, frame, head, label, row
from ui.theme import APPEARANCES, Theme
from ui.workspace.card import WorkspaceCard
from ui.workspace.people import PeopleCard

MOST_THREADS, MOST_GPU_LAYERS = 256, 999


class SettingsPage(QScrollArea):
    def __init__(self, context: Context, theme: Theme) -> None:
        super().__init__()
        self._context, self._theme = context, theme
        self.models = ModelsCard(context)
        self.threads = _number("Processor threads", MOST_THREADS, "Automatic")
        self.gpu_layers = _number("Graphics card (GPU) layers", MOST_GPU_LAYERS, "None")
        self.appearance = QComboBox()
        self.appearance.setAccessibleName(tr("Appearance"))
        for key, words in APPEARANCES.items():
            self.appearance.addItem(words, key)
        self.appearance.setCurrentIndex(max(0, self.appearance.findData(theme.appearance)))
        self._load_speed()
        speed = _form(
            (self.threads, "Fewer threads leave more of the computer to other programs."),
            (self.gpu_layers, "These count only where the model's engine was built for your graphics card."),
        )
        window = _form((self.appearance, ""))
        self.workspace, self.people = WorkspaceCard(context), PeopleCard(context)
        parts = (self.models, _card("Speed", speed), self.workspace, self.people, _card("This window", window))
        page = frame(column(label(tr("Settings"), "title"), *parts, STRETCH))
        page.setMaximumWidth(980)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.threads.valueChanged.connect(self._save_speed)
        self.gpu_layers.valueChanged.connect(self._save_speed)
        self.appearance.currentIndexChanged.connect(self._change_look)
        # Work on a model writes the same settings file.
        for box in (self.threads, self.gpu_layers):
            self.models.working.connect(box.setDisabled)

    def _load_speed(self) -> None:
        try:
            settings = self._context.service.models.settings()
        except USER_ERRORS as error:
            self._context.complain(str(error))
        else:
            self.threads.setValue(settings.threads)
            self.gpu_layers.setValue(settings.gpu_layers)

    def _save_speed(self) -> None:
        context, values = self._context, (self.threads.value(), self.gpu_layers.value())
        configure = context.service.models.configure
        context.jobs.start(lambda job: configure(*values), lambda _: None, context.complain, in_turn=True)

    def _change_look(self) -> None:
        self._context.memory.keep("appearance", self.appearance.currentData())
        self._theme.choose(self.appearance.currentData())


def _number(name: str, most: int, zero: str) -> QSpinBox:
    box = QSpinBox()
    box.setRange(0, most)
    box.setSpecialValueText(zero)
    box.setKeyboardTracking(False)
    box.setAccessibleName(name)
    return box


def _form(*fields: tuple[QSpinBox | QComboBox, str]) -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(12, 10, 12, 12)
    form.setHorizontalSpacing(16)
    for field, about in fields:
        field.setMinimumWidth(150)
        form.addRow(field.accessibleName(), row(field, label(about, "muted"), STRETCH, gap=12))
    return form


def _card(title: str, body: QLayout) -> QFrame:
    return frame(column(head(label(title, "strong")), body, gap=0), "card")
