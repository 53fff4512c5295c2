"""Colours, type and the style sheet, in light and dark."""

from dataclasses import asdict, dataclass
from importlib import resources
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication, QWidget

APPEARANCES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}
# A highlighter pen looks the same in light and dark.
MARKER, MARKER_EDGE, MARKER_TEXT = "#ffe58a", "#b97d00", "#1b2330"
LEAST_POINTS = 10
_SIMPLIFIED = ("Microsoft YaHei UI", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC")


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    line: str
    edge: str
    text: str
    muted: str
    accent: str
    button: str
    chosen: str
    sidebar: str
    bad: str
    bad_ground: str
    good: str
    good_ground: str
    warn: str
    warn_ground: str
    plain: str
    plain_ground: str
    moved: str
    moved_ground: str
    field: str = "#8a93a3"  # the edge of a field, which must show on light and on dark

    def tone(self, name: str) -> tuple[str, str]:
        """The ink and the ground of "bad", "good", "warn", "plain" or "moved"."""
        return getattr(self, name), getattr(self, f"{name}_ground")


LIGHT = Colours(
    window="#f3f4f6", card="#ffffff", line="#e2e5ea", edge="#c9ced6", text="#1b2330", muted="#5f6a7c",
    accent="#2456c7", button="#2456c7", chosen="#ecf1fe", sidebar="#1c2533",
    bad="#b3261e", bad_ground="#fde9e7", good="#136c37", good_ground="#dff4e6",
    warn="#835400", warn_ground="#fff1cf", plain="#465063", plain_ground="#e6e9ef",
    moved="#6234b5", moved_ground="#f0eafc",
)  # fmt: skip
DARK = Colours(
    window="#14181f", card="#1d232d", line="#2f3744", edge="#4a5567", text="#e6e9ef", muted="#9da8b9",
    accent="#8ab0ff", button="#3567d6", chosen="#26334d", sidebar="#0d1117",
    bad="#ff9d94", bad_ground="#43242a", good="#7fdca2", good_ground="#193a2b",
    warn="#f2c86b", warn_ground="#3d3219", plain="#c4ccd9", plain_ground="#323b4a",
    moved="#c9b2ff", moved_ground="#322a4d",
)  # fmt: skip


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def fixed_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(QApplication.font().pointSizeF() - 1)
    return with_chinese(font)


def with_chinese(font: QFont) -> QFont:
    """Names a font for the Chinese that this one lacks. Outside China, the system would pick Japanese forms."""
    own = QFontInfo(font).family()  # an alias such as “Sans Serif” would lose to a real name after it
    font.setFamilies([own, *filter(QFontDatabase.hasFamily, _SIMPLIFIED)])
    return font


class Theme(QObject):
    """Dresses its window, or without one the application, and again whenever the system turns light or dark."""

    def __init__(self, appearance: str, parent: QObject) -> None:
        super().__init__(parent)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app, self.appearance = app, appearance
        # Under an application's style sheet, each widget that is added restyles all that it holds.
        self._dressed = parent if isinstance(parent, QWidget) else app
        if not app.property("is_dressed"):
            app.setProperty("is_dressed", True)
            app.setStyle("Fusion")
            app.setFont(_body_font())
        app.styleHints().colorSchemeChanged.connect(self._dress)
        self._dress()

    def choose(self, appearance: str) -> None:
        self.appearance = appearance
        self._dress()

    def _dress(self) -> None:
        system = DARK if self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
        chosen = {"light": LIGHT, "dark": DARK}.get(self.appearance, system)
        sheet = Template(resources.files("ui").joinpath("style.qss").read_text("utf-8")).substitute(asdict(chosen))
        if sheet != self._dressed.styleSheet():
            self._app.setPalette(_palette(chosen))
            self._dressed.setStyleSheet(sheet)


def _body_font() -> QFont:
    font = QApplication.font()
    if QFontDatabase.hasFamily("Inter"):
        font.setFamily("Inter")
    font.setPointSizeF(max(font.pointSizeF(), LEAST_POINTS))
    return with_chinese(font)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.card), QColor(chosen.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.Base, role.AlternateBase, role.ToolTipBase), chosen.card),
        ((role.Highlight, role.Accent), chosen.button),
        ((role.HighlightedText,), "#ffffff"),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Link,), chosen.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.muted))
    return palette
