"""`tickclause role`: who may do what in a workspace."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.commands.amend import acted
from app.options import CLEAR, Options, Work, command_group, tell
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.service.people import Staff

Account = Annotated[str, typer.Argument(metavar="ACCOUNT", help="The person's login name.")]
_ROLES = "reviewer, approver or admin"
_ALONE = "No roles are set, so whoever opens this workspace has all three. `tickclause role grant` starts them."


def group() -> typer.Typer:
    works: dict[str, Work] = {"list": list_all, "grant": grant, "revoke": revoke, "log": log, "second-person": second}
    about = "Say who may review, approve and administer. By itself, it lists the roles."
    return command_group(about, works)


def list_all(options: Options) -> int:
    """List each person's roles, and your own."""
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        return _print_staff(service.people.staff(), options)


def grant(
    options: Options,
    account: Account,
    role: Annotated[str, typer.Argument(metavar="ROLE", help=f"One of {_ROLES}.")],
    elsewhere: Annotated[
        bool, typer.Option("--elsewhere", help="The account is on another computer, so it cannot be checked here.")
    ] = False,
) -> int:
    """Give a person a role. Whoever makes the first grant becomes admin."""
    from app.output.plain import remark
    from app.wiring import service_for
    from pipelines.service.people import UnknownAccountError

    with service_for(options, has_run=False) as service:
        is_first = not service.people.staff().roles
        try:
            staff = service.people.grant(account, role, elsewhere)
        except UnknownAccountError as error:
            raise InputError(f"{error} If it is another computer's, add --elsewhere.") from error
    if is_first:
        remark("This workspace now has roles, and you are its admin. Whoever has none can only read.")
    return _print_staff(staff, options)


def revoke(
    options: Options,
    account: Account,
    role: Annotated[str | None, typer.Argument(metavar="[ROLE]", help=f"One of {_ROLES}. Left out: all.")] = None,
) -> int:
    """Take a role away. The last admin stays."""
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        return _print_staff(service.people.revoke(account, role), options)


def log(options: Options) -> int:
    """List every grant, revocation and refusal."""
    from app.output.ledger import print_facts
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        events = service.people.log()
    told = ("role", "account", "doing")
    rows = [{"at": e.at, "user": e.user, "event": e.kind} | {name: e.facts.get(name) for name in told} for e in events]
    print_facts(rows, options.json)
    return CLEAR


def second(options: Options, state: Annotated[str | None, typer.Argument(metavar="[on|off]")] = None) -> int:
    """Show or set whether a correction that turns hold into pay needs a second person."""
    from app.wiring import service_for

    if state not in (None, "on", "off"):
        raise InputError(f"“{state}” is no setting. Say on or off.")
    if state:
        return acted(options, lambda service, control: service.set_second_person(state == "on", control))
    with service_for(options, has_run=False) as service:
        is_on = service.needs_second_person()
    does = "waits until another approver countersigns it" if is_on else "is flagged, and can be paid"
    words = f"{'On' if is_on else 'Off'}: an invoice that a correction turns from hold into pay {does}."
    return tell(options, {"second_person": is_on}, words)


def _print_staff(staff: "Staff", options: Options) -> int:
    from app.output.terminal import grid, print_json, print_line, print_parts
    from pipelines.service.identity import spelt, user

    you = spelt(user())
    people = {name: staff.of(name) for name in dict.fromkeys([*staff.roles, you])}
    if options.json:
        facts = {"has_roles": bool(staff.roles)}
        print_json(*({"account": name, "roles": own, "is_you": name == you} | facts for name, own in people.items()))
        return CLEAR
    rows = ((name + " (you)" * (name == you), ", ".join(own) or "none: can only read") for name, own in people.items())
    print_parts([grid(("Account", "Roles"), rows)])
    if not staff.roles:
        print_line(_ALONE)
    elif not staff.holders("approver"):
        print_line("Nobody can release a hold yet. An admin can grant the approver role, also to themselves.")
    return CLEAR
