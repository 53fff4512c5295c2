from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from pytestqt.qtbot import QtBot

if TYPE_CHECKING:
    from tests.ui.counsel import Counsel
    from tests.ui.desk import Desk
    from tests.ui.payer import Payer
    from tests.ui.reviewer import Reviewer


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    # The offscreen platform warns of what it lacks whenever a window is shown.
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))


@pytest.fixture
def open_desk(qtbot: QtBot, tmp_path: Path) -> Iterator[Callable[..., "Desk"]]:
    from tests.ui.desk import Desk

    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    desks: list[Desk] = []

    def open_one(model: str | None = "none") -> Desk:
        desks.append(Desk(qtbot, tmp_path, model))
        return desks[-1]

    yield open_one
    for each in desks:
        each.close()


@pytest.fixture
def desk(open_desk: Callable[..., "Desk"]) -> "Desk":
    return open_desk()


@pytest.fixture
def counsel(desk: "Desk") -> "Counsel":
    from tests.ui.counsel import Counsel

    return Counsel(desk)


@pytest.fixture
def payer(desk: "Desk") -> "Payer":
    from tests.ui.payer import Payer

    return Payer(desk)


@pytest.fixture
def reviewer(desk: "Desk") -> "Reviewer":
    from tests.ui.reviewer import Reviewer

    return Reviewer(desk)
