"""`tickclause extract` and `tickclause match`."""

import contextlib
import gc
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.commands.compare import PASTED, source_of
from app.options import CLEAR, Options, Work
from pipelines.errors import InputError
from pipelines.reports.saving import check_name

if TYPE_CHECKING:
    from pipelines.documents.reader import Reader
    from pipelines.service.service import Service

_OBJECTS_PER_COLLECTION = 500_000  # more than loading makes: sweeping those is a twentieth of an extract

Approved = Annotated[
    Path | None,
    typer.Option("--approved", metavar="OUT.csv", help="Write the list of all that is approved and unpaid."),
]
Exceptions = Annotated[
    Path | None,
    typer.Option("--exceptions", metavar="OUT.xlsx", help="Write the list of all that is held or to review."),
]


def extract(
    options: Options,
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", readable=False, help="Files, folders or archives, or - for standard input."),
    ],
) -> int:
    """Read orders, delivery notes, invoices and credit notes. Each file is a run."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    with _early_reader(files) as reader:
        return _extract(options, files, reader)


def _early_reader(files: list[Path]) -> "contextlib.AbstractContextManager[Reader | None]":
    """None if the service's reader has something to unpack: a second worker would only cost memory."""
    from pipelines.documents.reader import CONTAINERS, Source
    from pipelines.service.head_start_reader import EarlyReader

    # Path.is_file raises for a name that is too long.
    if all(os.path.isfile(file) and not file.name.lower().endswith(CONTAINERS) for file in files):  # noqa: PTH113
        return contextlib.closing(EarlyReader(Source.file(files[0])))
    return contextlib.nullcontext()


def _extract(options: Options, files: list[Path], reader: "Reader | None") -> int:
    from app.report import Report
    from app.runs import deliver, followed
    from app.wiring import service_for

    status = CLEAR
    with service_for(options) as service:
        sources = [source_of(PASTED)] if files == [Path(PASTED)] else service.unpack(files)
        if options.report and sources[1:]:
            raise InputError("--report takes one document. Use `tickclause show RUN --report OUT` for each.")
        report = Report.before(options.report, sources[:1])
        for source in sources:
            with followed() as control:
                record = service.extract(source, control, reader)
            status = max(status, deliver(service, record, options, report, all_rows=True))
            if record.cancelled:
                break
    return status


def match(
    options: Options,
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE_OR_FOLDER...]", readable=False, help="Without any, open invoices are judged again."
        ),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with a match that was interrupted.")] = False,
    approved: Approved = None,
    exceptions: Exceptions = None,
) -> int:
    """Match invoices against orders and deliveries: pay, hold or review."""
    from app.output.plain import remark
    from app.report import Report
    from app.runs import deliver, followed_files
    from app.wiring import service_for

    if resume and files:
        raise InputError("--resume goes on with the files of the interrupted match. Give no others.")
    check_lists(approved, exceptions)
    with service_for(options) as service:
        sources = service.unpack(files) if files else []
        if not (files or resume or service.ledger().papers):
            raise InputError("The ledger is empty. Name the files or the folder to match.")
        report = Report.before(options.report, sources)
        with followed_files() as (control, progress):
            record = service.resume(control, progress) if resume else service.match(sources, control, progress)
        try:
            if record.outcome != "failed":
                write_lists(service, approved, exceptions)
        finally:
            status = deliver(service, record, options, report)
        if record.cancelled and (files or resume):
            remark("The ledger is unchanged. `tickclause match --resume` goes on from here.")
        return status


def check_lists(approved: Path | None, exceptions: Path | None) -> None:
    if approved:
        check_name(approved, (".csv",), "approved list")
    if exceptions:
        check_name(exceptions, (".xlsx",), "list of exceptions")


def write_lists(service: "Service", approved: Path | None, exceptions: Path | None) -> None:
    from app.report import tell_saved

    if approved:
        tell_saved(service, f"the approved list ({service.export_approved(approved):,})", approved)
    if exceptions:
        tell_saved(service, f"the exceptions ({service.export_exceptions(exceptions):,})", exceptions)


COMMANDS: dict[str, Work] = {"extract": extract, "match": match}
