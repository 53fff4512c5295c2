import json
import os
import subprocess
import sys

import pytest

from app.main import main
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service import identity
from pipelines.service.people import NotAllowedError, UnknownAccountError
from rules.pack import BUILT_IN
from tests.service.office import ADMIN, APPROVER, GUEST, REVIEWER, log_in, set_roles
from tests.service.papers import OTHER_ACCOUNT, SUPPLIER, delivery, invoice, order, queued

MATCH = "match-invoices"
TOLERANCES = (BUILT_IN / MATCH / "tolerances.yaml").read_text("utf-8")
LOOSE = {"tolerances.yaml": TOLERANCES.replace("price_percent: 2", "price_percent: 50")}
HELD = {"RE-101": ("hold", "price")}


@pytest.fixture
def office(service, monkeypatch):
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, "4.50")])
    set_roles(service, monkeypatch)
    return service


def test_the_environment_does_not_say_who_acts():
    env = os.environ | dict.fromkeys(("LOGNAME", "USER", "LNAME", "USERNAME"), "somebody-else")
    code = "from pipelines.service.identity import user; print(user())"
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True).strip() == identity.user()


def test_a_lone_user_has_every_role_and_a_mistyped_name_changes_that_not(service):
    with pytest.raises(UnknownAccountError):
        service.people.grant("no-such-acount", "approver")
    with pytest.raises(InputError, match="no role “boss”"):
        service.people.grant(identity.user(), "boss")
    assert service.people.staff().of(identity.user()) == ["reviewer", "approver", "admin"]
    assert not service.people.log()


def test_the_first_to_grant_is_admin_and_the_last_admin_stays(service, monkeypatch):
    set_roles(service, monkeypatch)
    assert service.people.staff().of(ADMIN) == ["admin"]
    with pytest.raises(InputError, match="last admin"):
        service.people.revoke(ADMIN)
    service.people.grant(APPROVER, "admin")
    service.people.revoke(ADMIN, "admin")
    with pytest.raises(NotAllowedError, match=f"no role here.*Ask {APPROVER}"):
        service.people.grant(ADMIN, "admin")
    assert [event.kind for event in service.people.log()][-3:] == ["role granted", "role revoked", "action refused"]
    assert service.verify().problem is None


def test_a_reviewer_finds_no_side_door(office, monkeypatch, tmp_path):
    office.rules.export("loan", shared := tmp_path / "loan.tickpack")
    office.set_terms(SUPPLIER, {"price_percent": "1"})
    office.set_second_person(True)
    log_in(monkeypatch, APPROVER)
    office.vouch_for(SUPPLIER, OTHER_ACCOUNT, "Rang them.")
    office.void(["DN-1"], "It never came.")
    playbook = tmp_path / "mine.yaml"
    playbook.write_bytes((BUILT_IN / "playbook-nda" / "playbook.yaml").read_bytes())
    rows, text = Source("list.csv", b"Supplier,IBAN"), Source.pasted("AGREEMENT\n\n1. Pay within 10 days.")
    doors = [
        lambda: office.release("RE-101", "Fine."),
        lambda: office.mark_paid(["RE-101"], "Paid anyway."),
        lambda: office.countersign("RE-101"),
        lambda: office.vouch_for(SUPPLIER, OTHER_ACCOUNT, "Rang them."),
        lambda: office.import_accounts(rows),
        lambda: office.import_balances(rows),
        lambda: office.set_terms(SUPPLIER, {"price_percent": "none"}),
        lambda: office.set_second_person(False),
        *(lambda name=name: office.undo(name) for name in office.ledger().standing),
        lambda: office.rules.save(MATCH, LOOSE),
        lambda: office.rules.use(MATCH, 0),
        lambda: office.rules.import_file(Source.file(shared), "credit"),
        lambda: office.copy_task("loan", "credit"),
        lambda: office.run_pack(str(tmp_path / "loan"), [text]),
        lambda: office.review(text, playbook=str(playbook)),
        lambda: office.compare(text, text, playbook=str(playbook)),
        lambda: office.teach("sort out the week", "match"),
        lambda: office.people.grant(REVIEWER, "approver"),
    ]
    (tmp_path / "loan").mkdir()
    (tmp_path / "loan" / "task.yaml").write_bytes((BUILT_IN / "loan" / "task.yaml").read_bytes())
    log_in(monkeypatch, REVIEWER)
    runs = office.history()
    for door in doors:
        with pytest.raises(NotAllowedError, match=f"approver role.*Ask {APPROVER}|admin role.*Ask {ADMIN}"):
            door()
    assert office.history() == runs
    assert [event.user for event in office.people.log() if event.kind == "action refused"] == [REVIEWER] * len(doors)


def test_an_approver_releases_and_a_reviewer_records_the_payment(office, monkeypatch):
    with pytest.raises(NotAllowedError):
        office.release("RE-101", "An admin is no approver.")
    log_in(monkeypatch, APPROVER)
    office.release("RE-101", "Agreed.")
    log_in(monkeypatch, REVIEWER)
    office.mark_paid(["RE-101"])
    assert queued(office) == {"RE-101": ("hold", "paid")}
    with pytest.raises(NotAllowedError):
        office.undo(office.marks()[-1].id)


def test_without_a_role_one_reads_and_tries_but_changes_nothing(office, monkeypatch):
    log_in(monkeypatch, GUEST)
    for work in (lambda: office.match([]), lambda: office.extract(order()), lambda: office.void(["RE-101"], "No.")):
        with pytest.raises(NotAllowedError, match="can only read"):
            work()
    assert [(each.before, each.after) for each in office.rules.try_on_past_runs(MATCH, LOOSE)] == [("hold", "pay")]
    assert queued(office) == HELD


def test_the_ask_bar_and_the_command_line_obey(office, monkeypatch, capsys):
    log_in(monkeypatch, REVIEWER)
    dialogue = office.dialogue()
    assert "approver role" in dialogue.say("release invoice RE-101 because the price was agreed").speak
    assert dialogue.say("yes").run is None
    here = ["--workspace", str(office.workspace), "--no-model"]
    assert main(["ledger", "release", "RE-101", "--reason", "Agreed", *here]) == 2
    assert "approver role" in capsys.readouterr().err
    assert main(["role", "list", "--json", *here]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["roles"] for row in rows if row["is_you"]] == [["reviewer"]]
    assert queued(office) == HELD


def edit(service, name, files):
    (folder := service.workspace / "packs" / name).mkdir(parents=True, exist_ok=True)
    for file, text in files.items():
        (folder / file).write_text(text, "utf-8")


def test_an_edit_in_the_folder_waits_for_an_admin(office, monkeypatch):
    edit(office, MATCH, LOOSE)
    edit(office, "credit", {"task.yaml": (BUILT_IN / "loan" / "task.yaml").read_text("utf-8")})
    assert "no admin has adopted" in office.match([]).notices[-1]
    assert queued(office) == HELD
    assert "credit" not in [task.name for task in office.task_packs()]
    assert {pack.name: pack.unadopted for pack in office.rules.packs() if pack.unadopted} == {MATCH: 1, "credit": 1}
    office.rules.use(MATCH, 1)
    assert not office.match([]).notices
    assert queued(office) == {"RE-101": ("pay",)}


def test_an_edit_from_before_the_roles_and_an_admins_copy_are_in_use(service, monkeypatch):
    edit(service, MATCH, LOOSE)
    set_roles(service, monkeypatch)
    service.copy_task("loan", "credit")
    assert [service.rules.version(name).number for name in (MATCH, "credit")] == [1, 1]
