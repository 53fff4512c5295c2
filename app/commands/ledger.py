"""`tickclause ledger`: the queue of invoices, and what a clerk does with them."""

from pathlib import Path
from typing import Annotated

import typer

from app.commands.amend import acted, line_index
from app.commands.payables import Approved, Exceptions, check_lists, write_lists
from app.options import CLEAR, Options, Run, Work, command_group
from pipelines.errors import InputError

_NAMED = "Its number, its file's name or its id."
Paper = Annotated[str, typer.Argument(metavar="DOCUMENT", help=_NAMED)]
Invoice = Annotated[str, typer.Argument(metavar="INVOICE", help=_NAMED)]
Reason = Annotated[str, typer.Option("--reason", metavar="TEXT", help="Why. It is kept in the history.")]


def group() -> typer.Typer:
    works: dict[str, Work] = {
        "queue": queue,
        "show": show,
        "papers": papers,
        "orders": orders,
        "entries": entries,
        "release": release,
        "countersign": countersign,
        "paid": paid,
        "void": void,
        "replace": replace,
        "confirm": confirm,
        "correct": correct,
        "link": link,
        "pair": pair,
        "accept": accept,
        "import": bring,
        "undo": undo,
        "dispute": dispute,
    }
    about = "Work the queue of matched invoices. By itself, it lists the queue."
    return command_group(about, works)


def queue(
    options: Options,
    everything: Annotated[bool, typer.Option("--all", help="Also those that are paid or void.")] = False,
    approved: Approved = None,
    exceptions: Exceptions = None,
) -> int:
    """List the open invoices, most money at risk first."""
    from app.output.ledger import print_queue
    from app.output.plain import print_json, remark
    from app.wiring import service_for

    check_lists(approved, exceptions)
    with service_for(options, has_run=False) as service:
        listed = [item for item in service.queue() if everything or item.matched.state in ("open", "released")]
        write_lists(service, approved, exceptions)
        if service.interrupted():
            remark("A match was interrupted, so its files are not in this list. `tickclause match --resume` goes on.")
    if options.json:
        print_json(*({"run": item.run, **item.matched.model_dump(mode="json")} for item in listed))
    else:
        print_queue([item.matched for item in listed])
    return CLEAR


def show(options: Options, paper: Paper) -> int:
    """Show a document's values as read and, for an invoice, its verdict."""
    from app.output.ledger import print_paper
    from app.output.plain import print_json
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        filed, ledger = service.paper(paper), service.ledger()
    judged = ledger.judged.get(filed.id)
    if options.json:
        print_json(filed.model_dump(mode="json") | {"judged": judged and judged.model_dump(mode="json")})
    else:
        print_paper(filed, ledger)
    return CLEAR


def papers(options: Options) -> int:
    """List every order, delivery note, invoice and credit note in the ledger."""
    from app.output.ledger import paper_facts, print_facts
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        ledger = service.ledger()
    print_facts([paper_facts(filed, ledger) for filed in ledger.papers.values()], options.json)
    return CLEAR


def orders(
    options: Options, number: Annotated[str, typer.Argument(metavar="[ORDER]", help="Only this order.")] = ""
) -> int:
    """List what was ordered, received, billed and credited on each order line."""
    from app.output.ledger import print_facts
    from app.wiring import service_for
    from pipelines.values.text import key

    with service_for(options, has_run=False) as service:
        lines = [line for line in service.balances() if not number or key(line.order) == key(number)]
    if number and not lines:
        raise InputError(f"The ledger has no order “{number}”.")
    print_facts([line.model_dump() for line in lines], options.json)
    return CLEAR


def entries(options: Options) -> int:
    """List what people have marked, imported or had remembered. `undo` takes any of it back."""
    from app.output.ledger import entry_facts, print_facts
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        ledger = service.ledger()
    print_facts([entry_facts(entry, ledger) for entry in ledger.standing.values()], options.json)
    return CLEAR


def release(options: Options, invoice: Invoice, reason: Reason) -> int:
    """Approve an invoice that is held."""
    return acted(options, lambda service, control: service.release(invoice, reason, control))


def countersign(options: Options, invoice: Invoice, reason: Reason = "") -> int:
    """Confirm, as the second person, the corrections that turned an invoice's hold into pay."""
    return acted(options, lambda service, control: service.countersign(invoice, reason, control))


def paid(
    options: Options,
    invoices: Annotated[list[str], typer.Argument(metavar="INVOICE...", help=_NAMED)],
    reason: Reason = "",
) -> int:
    """Mark invoices as paid. One that is not approved takes a reason, and an approver."""
    return acted(options, lambda service, control: service.mark_paid(invoices, reason, control))


def void(
    options: Options, named: Annotated[list[str], typer.Argument(metavar="DOCUMENT...", help=_NAMED)], reason: Reason
) -> int:
    """Make documents count for nothing."""
    return acted(options, lambda service, control: service.void(named, reason, None, control))


def replace(
    options: Options,
    old: Annotated[str, typer.Argument(metavar="OLD", help=_NAMED)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its successor, which has been matched.")],
    reason: Reason = "",
) -> int:
    """Void a document in favour of its corrected version."""
    return acted(options, lambda service, control: service.void([old], reason, new, control))


def confirm(options: Options, paper: Paper) -> int:
    """Say that you have checked a doubtful reading against the page."""
    return acted(options, lambda service, control: service.confirm_reading(paper, control))


def correct(
    options: Options,
    paper: Paper,
    field: Annotated[str, typer.Argument(metavar="FIELD", help="As `ledger show` names it, or kind, charge or line.")],
    value: Annotated[str, typer.Argument(metavar="VALUE", help="What it really says. Empty text removes it.")],
    line: Annotated[int | None, typer.Option("--line", metavar="N", min=1, help="The line or charge, from 1.")] = None,
) -> int:
    """Correct a value that was misread."""
    return acted(
        options, lambda service, control: service.correct_filed(paper, field, line_index(line), value, control)
    )


def link(options: Options, paper: Paper, order: Annotated[str, typer.Argument(metavar="ORDER")]) -> int:
    """Say which order a document belongs to."""
    return acted(options, lambda service, control: service.link(paper, order, control))


def pair(
    options: Options,
    paper: Paper,
    theirs: Annotated[str, typer.Argument(metavar="THEIRS", help="The item's number or description on it.")],
    ours: Annotated[str, typer.Argument(metavar="OURS", help="The item's number or description on the order.")],
    remember: Annotated[bool, typer.Option("--remember", help="For all documents of this supplier.")] = False,
) -> int:
    """Say which ordered item a line is."""
    return acted(options, lambda service, control: service.pair_item(paper, theirs, ours, remember, control))


def accept(options: Options, run: Run, reason: Reason = "") -> int:
    """Make the confirmation in a comparison of orders the order's current version."""
    return acted(options, lambda service, control: service.accept_version(run, reason, control))


def bring(
    options: Options,
    what: Annotated[str, typer.Argument(metavar="balances|accounts")],
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A CSV or Excel list.")],
) -> int:
    """Import opening balances, or suppliers' verified bank accounts."""
    from pipelines.documents.reader import Source

    if what not in ("balances", "accounts"):
        raise InputError(f"“{what}” cannot be imported. Say balances or accounts.")
    source = Source.file(file)
    if what == "balances":
        return acted(options, lambda service, control: service.import_balances(source, control))
    return acted(options, lambda service, control: service.import_accounts(source, control))


def undo(options: Options, entry: Annotated[str, typer.Argument(metavar="ENTRY", help="Its id in `entries`.")]) -> int:
    """Take back a mark, or forget something that was remembered."""
    return acted(options, lambda service, control: service.undo(entry, control))


def dispute(options: Options, invoice: Invoice, out: Annotated[Path, typer.Argument(metavar="OUT.pdf")]) -> int:
    """Write a note to the supplier, with the evidence."""
    from app.report import printer_for, tell_saved
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        service.export_dispute(invoice, out, printer_for(out, "note"))
        tell_saved(service, "the dispute note", out)
    return CLEAR
