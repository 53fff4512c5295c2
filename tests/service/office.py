"""People who share a workspace. Each is only a name that stands in for the system's account."""

from pipelines.service import identity

ADMIN, APPROVER, OTHER_APPROVER, REVIEWER, GUEST = "admin1", "approver1", "approver2", "reviewer1", "guest1"


def log_in(monkeypatch, name):
    monkeypatch.setattr(identity, "account", lambda: name)


def set_roles(service, monkeypatch):
    """It leaves the admin logged in."""
    log_in(monkeypatch, ADMIN)
    for name, role in ((APPROVER, "approver"), (OTHER_APPROVER, "approver"), (REVIEWER, "reviewer")):
        service.people.grant(name, role, is_elsewhere=True)
