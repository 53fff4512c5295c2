"""`tickclause supplier`: terms, and what is remembered about each firm."""

from typing import Annotated

import typer

from app.commands.amend import acted
from app.commands.ledger import Reason
from app.options import CLEAR, Options, Work, command_group
from pipelines.errors import InputError

Supplier = Annotated[str, typer.Argument(metavar="SUPPLIER", help="Its name, with or without its legal form.")]


def group() -> typer.Typer:
    works: dict[str, Work] = {"terms": terms, "account": account, "unit": unit, "column": column, "dates": dates}
    about = "Set how a supplier's documents are read and matched. By itself, it lists the suppliers."
    return command_group(about, {"list": list_all, **works})


def list_all(options: Options) -> int:
    """List the suppliers with their terms."""
    from app.output.ledger import print_facts
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        rows = [{"supplier": name, **terms.model_dump()} for name, terms in service.all_terms().items()]
    print_facts(rows, options.json)
    return CLEAR


def terms(
    options: Options,
    supplier: Supplier,
    settings: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TERM=VALUE...]", help="Such as matching=two-way price_percent=10 price_amount=none."),
    ] = None,
) -> int:
    """Show or set two-way or three-way matching, and the tolerances."""
    from app.output.ledger import print_terms
    from app.wiring import service_for

    if not settings:
        with service_for(options, has_run=False) as service:
            print_terms(service.terms_of(supplier), options.json)
        return CLEAR
    if bare := next((setting for setting in settings if "=" not in setting), None):
        raise InputError(f"“{bare}” has no value. Write it like price_percent=2, or price_amount=none for no limit.")
    pairs = (setting.partition("=") for setting in settings)
    changes = {name.strip().lower().replace("-", "_"): value for name, _, value in pairs}
    return acted(options, lambda service, control: service.set_terms(supplier, changes, control))


def account(
    options: Options, supplier: Supplier, number: Annotated[str, typer.Argument(metavar="ACCOUNT")], reason: Reason
) -> int:
    """Record a bank account as verified. The reason says how."""
    return acted(options, lambda service, control: service.vouch_for(supplier, number, reason, control))


def unit(
    options: Options,
    supplier: Supplier,
    item: Annotated[str, typer.Argument(metavar="ITEM", help="As the order names it.")],
    one: Annotated[str, typer.Argument(metavar="UNIT")],
    factor: Annotated[str, typer.Argument(metavar="COUNT")],
    base: Annotated[str, typer.Argument(metavar="BASE")],
) -> int:
    """Remember that one UNIT of an item is COUNT of BASE, as in: box 100 pcs."""
    return acted(options, lambda service, control: service.convert(supplier, item, one, factor, base, control))


def column(
    options: Options,
    supplier: Supplier,
    heading: Annotated[str, typer.Argument(metavar="HEADING")],
    meaning: Annotated[str, typer.Argument(metavar="FIELD", help="Such as quantity or unit_price, or ignored.")],
) -> int:
    """Remember what a column of this supplier's tables holds."""
    return acted(options, lambda service, control: service.remember_column(supplier, heading, meaning, control))


def dates(
    options: Options, supplier: Supplier, order: Annotated[str, typer.Argument(metavar="day-first|month-first")]
) -> int:
    """Remember how this supplier writes a date such as 03/04/2026."""
    return acted(options, lambda service, control: service.remember_date_order(supplier, order, control))
