"""Who may do what in a workspace. Each grant, revocation and refusal is an event in the audit log."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from pipelines.errors import InputError
from pipelines.service.identity import is_account, now, spelt, user
from storage import audit
from storage.audit import Event
from storage.errors import StorageError
from storage.store import Store, Writing, write

Role = Literal["reviewer", "approver", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)
PEOPLE, REFUSALS = "people", "refusals"  # in place of a run's id
GRANTED, REVOKED, REFUSED = "role granted", "role revoked", "action refused"
LONGEST_NAME = 100


class Duty(NamedTuple):
    role: Role
    doing: str


MATCHING = Duty("reviewer", "match documents or change the ledger")
RELEASING = Duty("approver", "release a hold")
COUNTERSIGNING = Duty("approver", "countersign a correction")
PAYING_HELD = Duty("approver", "mark an invoice as paid that is not approved")
VOUCHING = Duty("approver", "verify a bank account")
BALANCING = Duty("approver", "change opening balances")
UNDOING = Duty("approver", "take back a release, a countersignature, a payment or another person's void")
SETTING_TERMS = Duty("admin", "change a supplier's terms")
SETTING_SECOND = Duty("admin", "say whether a correction needs a second person")
CHANGING_PACKS = Duty("admin", "change a pack")
USING_OUTSIDE = Duty("admin", "use a pack or a playbook from outside the workspace")
GRANTING = Duty("admin", "grant or revoke a role")
ENCRYPTING = Duty("admin", "encrypt the workspace")
CHANGING_PASSPHRASE = Duty("admin", "change the passphrase")
SHARING = Duty("admin", "say who may open the workspace")
RESTORING = Duty("admin", "restore a backup")
DELETING = Duty("admin", "delete a document")


class NotAllowedError(InputError):
    """The user lacks a role."""


class UnknownAccountError(InputError):
    """This computer has no such account. Another that shares the workspace may."""


@dataclass(frozen=True)
class Staff:
    """The roles as they stood at one moment. With none at all, everyone has all three."""

    roles: Mapping[str, frozenset[Role]] = field(default_factory=dict)

    def of(self, account: str) -> list[Role]:
        return [role for role in ROLES if not self.roles or role in self.roles.get(spelt(account), ())]

    def holders(self, role: Role) -> list[str]:
        """Approvers and admins also do what a reviewer does. An admin is no approver: those duties may be parted."""
        return sorted(name for name, own in self.roles.items() if role in own or role == "reviewer")

    def refusal(self, role: Role, doing: str) -> str | None:
        """Why the user may not do this, if so."""
        if not self.roles or spelt(user()) in (holders := self.holders(role)):
            return None
        own = " and ".join(f"the {each} role" for each in self.of(user()))
        standing = f"You ({user()}) have {own or 'no role here, so you can only read'}"
        admins = _either(self.holders("admin"))
        advice = f"Ask {_either(holders)}" if holders else f"Nobody has it yet: {admins} can grant it"
        return f"It takes the {role} role to {doing}. {standing}. {advice}."

    def after(self, events: Iterable[Event]) -> "Staff":
        roles = dict(self.roles)
        for event in events:
            name, role = event.facts["account"], {event.facts["role"]}
            own = roles.get(name, frozenset())
            roles[name] = own | role if event.kind == GRANTED else own - role
        return Staff({name: own for name, own in sorted(roles.items()) if own})


class People:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.before_first_grant: Callable[[], object] = lambda: None

    def staff(self) -> Staff:
        """Read afresh each time, so that a revocation reaches a window that is open."""
        return Staff().after(self._store.events(PEOPLE))

    def require(self, role: Role, doing: str) -> None:
        """Raises an InputError unless the user has this role. `doing` is as in "delete a document"."""
        if refusal := self.staff().refusal(role, doing):
            self.refuse(refusal, role, doing)

    def allow_playbook(self, playbook: str | None) -> None:
        """A file's path in place of a name would be a way round the workspace's own playbooks."""
        if playbook and Path(playbook).suffix.lower() in (".yaml", ".yml"):
            self.require(*USING_OUTSIDE)

    def refuse(self, words: str, role: Role, doing: str) -> None:
        """Logs `doing`, which holds no document's words, and raises."""
        with contextlib.suppress(StorageError):  # a workspace that cannot be written refuses all the same
            self._store.record(Event(now(), user(), REFUSED, REFUSALS, {"role": role, "doing": doing}), {})
        raise NotAllowedError(words)

    def grant(self, account: str, role: str, is_elsewhere: bool = False) -> Staff:
        """Whoever makes the first grant becomes admin. `is_elsewhere`: the account is another computer's."""
        name, wanted = _name(account), _role(role)
        self.require(*GRANTING)
        staff = self.staff()
        if not (is_elsewhere or name in (spelt(user()), *staff.roles) or is_account(account.strip())):
            raise UnknownAccountError(f"This computer has no account “{name}”. Check the spelling of the login name.")
        if not staff.roles:
            self.before_first_grant()

        def grants(staff: Staff) -> list[tuple[str, Role]]:
            first: list[tuple[str, Role]] = [] if staff.roles else [(spelt(user()), "admin")]
            return [] if wanted in staff.roles.get(name, ()) else list(dict.fromkeys([*first, (name, wanted)]))

        return self._change(GRANTED, grants)

    def revoke(self, account: str, role: str | None = None) -> Staff:
        """Without a role, all of them."""
        name, wanted = _name(account), _role(role) if role else None
        self.require(*GRANTING)

        def revocations(staff: Staff) -> list[tuple[str, Role]]:
            lost = [each for each in ROLES if each in staff.roles.get(name, ()) and wanted in (None, each)]
            if not lost:
                raise InputError(f"{name} was not granted {f'the {wanted}' if wanted else 'any'} role here.")
            if "admin" in lost and staff.holders("admin") == [name]:
                raise InputError(f"{name} is the last admin. Make someone else an admin first.")
            return [(name, each) for each in lost]

        return self._change(REVOKED, revocations)

    def log(self) -> list[Event]:
        """Grants, revocations and refusals, oldest first."""
        numbered = [item for run in (PEOPLE, REFUSALS) for item in self._store.events_after(0, run=run)]
        return [event for _, event in sorted(numbered, key=lambda item: item[0])]

    def _change(self, kind: str, changes: Callable[[Staff], list[tuple[str, Role]]]) -> Staff:
        """Checked under the write lock, or two admins could remove each other."""
        with self._store.database.writing() as connection:
            staff = Staff().after(audit.events_of(connection, PEOPLE))
            if refusal := staff.refusal(*GRANTING):
                raise NotAllowedError(refusal)
            events = [Event(now(), user(), kind, PEOPLE, {"account": name, "role": r}) for name, r in changes(staff)]
            for event in events:
                write(connection, Writing(event, {}))
        return staff.after(events)


class Anyone(People):
    """For a dry twin of the service. It keeps nothing, so it refuses nothing."""

    def refuse(self, words: str, role: Role, doing: str) -> None:
        pass


def _name(given: str) -> str:
    name = spelt(given.strip())
    if not name or len(name) > LONGEST_NAME or not name.isprintable():
        raise InputError("Give the person's login name. `tickclause role list` shows each user their own.")
    return name


def _role(given: str) -> Role:
    if role := next((role for role in ROLES if role == given.strip().lower()), None):
        return role
    raise InputError(f"There is no role “{given}”. Choose among {', '.join(ROLES)}.")


def _either(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}" if names[1:] else "".join(names)
