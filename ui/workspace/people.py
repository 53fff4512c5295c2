"""The Settings card for roles. For someone who works alone it is one line."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QGridLayout, QLineEdit, QWidget

from pipelines.errors import InputError
from pipelines.language.words import tr
from pipelines.service.identity import spelt, user
from pipelines.service.people import GRANTING, ROLES, Role, Staff, UnknownAccountError
from ui.context import Context
from ui.jobs import Job
from ui.parts.dialogs import ChoiceDialog, Form
from ui.parts.widgets import STRETCH, button, column, frame, head, label
from ui.words import BUSY, for_window

_MAY: dict[Role, str] = {
    "reviewer": "runs tasks, decides findings and corrects values",
    "approver": "also releases holds, verifies bank accounts and countersigns",
    "admin": "also changes rules and terms, deletes, and grants roles",
}
_ALONE = "No roles are set, so you may do everything. Add a person if others share this workspace."
_FIRST = "You become the admin. From then on, whoever has no role can only read, and only an approver releases a hold."
_SECOND = "A correction that turns hold into pay needs a second person"


class PersonForm(Form):
    def __init__(self, parent: QWidget, is_first: bool) -> None:
        account, role, elsewhere = QLineEdit(), QComboBox(), QCheckBox(tr("The account is on another computer"))
        account.setAccessibleName(tr("Login name"))
        account.setPlaceholderText(tr("Login name"))
        role.setAccessibleName(tr("Role"))
        for name, words in _MAY.items():
            role.addItem(tr(f"{name.capitalize()}: {words}"), name)
        about = f"Give the name that they log in to the computer with. Yours is {user()}." + f"\n{_FIRST}" * is_first
        super().__init__(parent, "Add a person", about, "Add", account, role, elsewhere)
        self.account, self.role, self.elsewhere = account, role, elsewhere
        elsewhere.hide()
        account.setFocus()


class PeopleCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._people, self.staff = context, context.service.people, Staff()
        self.boxes: dict[tuple[str, Role], QCheckBox] = {}
        self.add, self.about = button(tr("Add a person…"), self._add, "link"), label(tr(_ALONE), "muted", True)
        self.second, self._table = QCheckBox(tr(_SECOND)), QFrame()
        self._body = column(self._table, self.about, self.second, margins=(12, 10, 12, 12))
        self.setProperty("look", "card")
        self.setLayout(column(head(label(tr("People"), "strong"), STRETCH, self.add), self._body, gap=0))
        self._table.hide()
        self.second.hide()
        self.second.clicked.connect(self._set_second)

    def showEvent(self, event: QShowEvent) -> None:
        """The command line and other people change roles too."""
        if not event.spontaneous():
            self.refresh()

    def refresh(self) -> None:
        context = self._context

        def load(job: Job) -> tuple[Staff, bool]:
            return self._people.staff(), context.service.needs_second_person()

        context.jobs.start(load, lambda loaded: self._show(*loaded), context.complain)

    def _show(self, staff: Staff, needs_second: bool) -> None:
        refusal = staff.refusal(*GRANTING)
        if list(staff.roles) != list(self.staff.roles):
            self._fill(staff)
        self.staff = staff
        for (name, role), box in self.boxes.items():
            box.setChecked(role in staff.roles[name])
        self.second.setChecked(needs_second)
        self.second.setVisible(bool(staff.roles) or needs_second)
        for control in (self.add, self.second, *self.boxes.values()):
            control.setEnabled(not refusal)
        duties = " ".join(f"{'A' if role == 'reviewer' else 'An'} {role} {words}." for role, words in _MAY.items())
        lacking = " Nobody can release a hold yet." * (not staff.holders("approver"))
        about = f"{duties} Anyone else can only read.{lacking}" if staff.roles else _ALONE
        self.about.setText(tr(refusal or about))

    def _fill(self, staff: Staff) -> None:
        grid, self.boxes = QGridLayout(), {}
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(24)
        grid.setColumnStretch(len(ROLES) + 1, 1)
        table = frame(grid)
        if self._table.isAncestorOf(self.focusWidget() or self):
            self.add.setFocus()
        self._body.replaceWidget(self._table, table)
        self._table.hide()
        self._table.deleteLater()
        self._table = table
        for at, name in enumerate(staff.roles):
            grid.addWidget(label(name + f" {tr('(you)')}" * (name == spelt(user())), "strong"), at, 0)
            for place, role in enumerate(ROLES, 1):
                box = self.boxes[name, role] = QCheckBox(tr(role.capitalize()))
                box.setAccessibleName(f"{name}: {tr(role)}")
                box.clicked.connect(partial(self._toggle, name, role))
                grid.addWidget(box, at, place)
        chain: list[QWidget] = [self.add, *self.boxes.values(), self.second]
        for one, following in pairwise(chain):
            QWidget.setTabOrder(one, following)

    def _add(self) -> None:
        form = PersonForm(self, not self.staff.roles)

        def done(doubt: str | None) -> None:
            if doubt:
                form.elsewhere.show()
                form.refuse(doubt)
            else:
                form.accept()
                self.refresh()

        def submit() -> None:
            given = form.account.text(), form.role.currentData(), form.elsewhere.isChecked()

            def grant(job: Job) -> str | None:
                try:
                    self._people.grant(*given)
                except UnknownAccountError as error:
                    return str(error)
                return None

            self._context.jobs.start(grant, done, lambda sentence: form.refuse(for_window(sentence)))

        form.submitted.connect(submit)
        form.open()

    def _toggle(self, name: str, role: Role) -> None:
        is_on = self.boxes[name, role].isChecked()
        change = partial(self._change, partial(self._people.grant if is_on else self._people.revoke, name, role))
        if not is_on and (name, role) == (spelt(user()), "admin") and self.staff.holders("admin")[1:]:
            self.boxes[name, role].setChecked(True)
            about = "Only another admin can give it back to you."
            ChoiceDialog(self, "Give up your admin role?", about, {"Give it up": change}).open()
        else:
            change()

    def _set_second(self, is_on: bool) -> None:
        def change() -> None:
            if error := self._context.service.set_second_person(is_on).error:
                raise InputError(error)

        if self._context.jobs.is_turn_taken:
            self._fail(BUSY)
        else:
            self._change(change, in_turn=True)

    def _change(self, work: Callable[[], object], in_turn: bool = False) -> None:
        self._context.jobs.start(lambda job: work(), lambda _: self.refresh(), self._fail, in_turn=in_turn)

    def _fail(self, sentence: str) -> None:
        self._context.complain(sentence)
        self.refresh()
