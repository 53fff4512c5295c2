"""Works the window as a user does: by dropping, clicking and typing."""

from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QPushButton, QWidget
from pytestqt.qtbot import QtBot

from app.commands.window import CONTRACT_SAMPLES, REVIEW_SAMPLE, SAMPLES, WEEK_SAMPLE
from pipelines.chain.record import RunRecord
from pipelines.service.service import Service
from tests.trade.orders import SAVED_ORDER
from ui.window import Window

Dialog = TypeVar("Dialog", bound=QDialog)
PATIENCE = 180_000  # milliseconds: only a hang takes this long
LEFT = Qt.MouseButton.LeftButton
ORDER = SAVED_ORDER + "M-310,Hydraulic hose,40,31.00,1240.00\n"
DEARER = ORDER.replace("12.50,2500.00", "13.60,2720.00")


class Desk:
    def __init__(self, qtbot: QtBot, folder: Path, model: str | None) -> None:
        self.qtbot, self.folder = qtbot, folder
        self.service = Service(folder / "workspace", model)
        self.window = Window(self.service, SAMPLES, CONTRACT_SAMPLES, REVIEW_SAMPLE, WEEK_SAMPLE)
        self.page, self.result = self.window.compare, self.window.compare.result
        self.view, self.banner = self.result.view, self.result.banner
        qtbot.addWidget(self.window)
        self.window.resize(1366, 700)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    @property
    def record(self) -> RunRecord:
        assert self.page.record, self.banner.summary.text()
        return self.page.record

    @property
    def message(self) -> str:
        bar = self.window.context.messages
        return bar.sentence.text() if bar.isVisible() else ""

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def settle(self) -> None:
        self.qtbot.waitUntil(lambda: self.window.context.jobs.is_idle, timeout=PATIENCE)

    def drop(self, *paths: Path, on: QWidget | None = None) -> None:
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        point = on.mapTo(self.window, on.rect().center()) if on else QPoint(20, 300)
        how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window.windowHandle(), QDragEnterEvent(QPointF(point), *how))
        QApplication.sendEvent(self.window.windowHandle(), QDropEvent(QPointF(point), *how))

    def compare(self, old: str = ORDER, new: str = DEARER) -> RunRecord:
        self.drop(self.write("order.csv", old), self.write("reply.csv", new))
        self.settle()
        return self.record

    def click(self, target: QAbstractButton) -> None:
        assert target.isVisible() and target.isEnabled(), target.text()
        self.qtbot.mouseClick(target, LEFT)
        self.settle()

    def press(self, key: Qt.Key, held: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> None:
        self.qtbot.keyClick(self.window.focusWidget() or self.window, key, held)
        self.settle()

    def pick(self, owner: QPushButton, words: str) -> None:
        """Choose from a button's menu."""
        owner.menu().aboutToShow.emit()
        next(action for action in owner.menu().actions() if words in action.text()).trigger()

    def click_cell(self, item: str, column: str) -> None:
        table = self.view.tables.view
        row = next(number for number, row in enumerate(table.rows.rows) if row.cells["item"].text == item)
        index = table.rows.index(row, table.rows.names.index(column))
        self.qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())

    def dialog(self, kind: type[Dialog]) -> Dialog:
        return next(dialog for dialog in self.window.findChildren(kind) if dialog.isVisible())

    def name_file(self, path: Path) -> None:
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def highlighted(self, side: int) -> list[str]:
        return [mark.cursor.selectedText() for mark in self.view.sources[side].text.extraSelections()]

    def close(self) -> None:
        self.window.context.jobs.close()
        self.service.close()
