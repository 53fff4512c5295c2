from PySide6.QtWidgets import QDialog

from tests.service.office import ADMIN, APPROVER, REVIEWER, log_in, set_roles
from tests.service.test_roles import LOOSE, MATCH, edit
from tests.ui.payer import Payer, invoice
from ui.parts.dialogs import Form
from ui.rules.desk import VERSIONS
from ui.workspace.people import PeopleCard


def turn_to(desk, name):
    desk.click(next(each for each in desk.window.sidebar.buttons if each.accessibleName().startswith(name)))
    desk.settle()


def open_dialogs(desk):
    return [each for each in desk.window.findChildren(QDialog) if each.isVisible()]


def test_roles_are_set_up_in_settings(desk, monkeypatch):
    log_in(monkeypatch, ADMIN)
    turn_to(desk, "Settings")
    card = desk.window.findChild(PeopleCard)
    assert not card.boxes
    assert card.second.isHidden()
    desk.click(card.add)
    form = desk.dialog(Form)
    form.account.setText(REVIEWER)
    desk.click(form.submit)
    assert "has no account" in form.problem.text()
    form.elsewhere.setChecked(True)
    desk.click(form.submit)
    for box in (card.boxes[REVIEWER, "approver"], card.boxes[ADMIN, "admin"], card.second):
        box.click()
        desk.settle()
    assert desk.service.people.staff().roles == {ADMIN: {"admin"}, REVIEWER: {"reviewer", "approver"}}
    assert card.boxes[ADMIN, "admin"].isChecked()
    assert desk.service.needs_second_person()
    log_in(monkeypatch, REVIEWER)
    card.refresh()
    desk.settle()
    assert not card.add.isEnabled()
    assert f"Ask {ADMIN}" in card.about.text()


def test_a_reviewer_is_told_at_once_and_an_approver_countersigns(desk, monkeypatch):
    set_roles(desk.service, monkeypatch)
    desk.service.set_second_person(True)
    log_in(monkeypatch, REVIEWER)
    payer, said = Payer(desk), desk.window.context.messages.sentence
    payer.week(invoice=invoice().replace("EUR", "USD"))
    desk.click(payer.card.release)
    assert "approver role" in said.text()
    assert not open_dialogs(desk)
    desk.service.correct_filed("R-501", "currency", None, "EUR")
    log_in(monkeypatch, APPROVER)
    payer.page.clerk.refresh()
    desk.settle()
    assert payer.card.release.isHidden()
    desk.click(payer.card.countersign)
    payer.submit()
    assert payer.listed == {"R-501": "pay"}
    assert f"{REVIEWER} corrected the currency" in payer.card.note.text()
    assert f"Corrected by {REVIEWER}" in payer.queue.invoices.index(0).data()


def test_only_an_admin_adopts_an_edit(desk, monkeypatch):
    set_roles(desk.service, monkeypatch)
    edit(desk.service, MATCH, LOOSE)
    turn_to(desk, "Rules")
    rules = desk.window.rules.desk
    for name in (REVIEWER, ADMIN):
        log_in(monkeypatch, name)
        rules.refresh(MATCH)
        desk.settle()
        assert "no admin has adopted" in rules.refusal.headline.text()
        rules.tabs.setCurrentIndex(VERSIONS)
        rules.versions.list.choose(1)
        desk.click(rules.versions.use)
        assert bool(open_dialogs(desk)) == (name == ADMIN)
    desk.click(desk.dialog(Form).submit)
    assert desk.service.rules.version(MATCH).number == 1
