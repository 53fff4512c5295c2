"""`tickclause delete` and `documents`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.options import ATTENTION, CLEAR, Options, Work
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.chain.erased import Deletion
    from pipelines.service.deletions import Wanted
    from pipelines.service.service import Service

_RUN = typer.Option("--run", metavar="RUN", help="The documents of this run.")


def documents(options: Options, run: Annotated[str | None, _RUN] = None) -> int:
    """List the documents that the workspace holds, newest first."""
    from app.output.plain import print_json
    from app.output.terminal import grid, print_line, print_parts
    from app.wiring import service_for
    from pipelines.chain.erased import SHORT_HASH

    with service_for(options, has_run=False) as service:
        stored = service.stored_documents(run)
    if options.json:
        print_json(*(item.model_dump() for item in stored))
    elif stored:
        rows = ((item.sha256[:SHORT_HASH], item.first[:10], f"{len(item.runs):,}", item.name) for item in stored)
        table = grid(("Hash", "First seen", "Runs", "Name"), rows, [2])
        table.columns[0].no_wrap = True  # a hash must be whole to be copied
        print_parts([table])
    else:
        print_line("No document is stored.")
    return CLEAR


def delete(
    options: Options,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[DOCUMENT]...", help="A stored file's name, the start of its hash, or a file on disk."),
    ] = None,
    run: Annotated[str | None, _RUN] = None,
    reason: Annotated[str, typer.Option("--reason", metavar="WHY", help="It is kept in the history.")] = "",
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> int:
    """Delete documents, with all that quotes them, from the workspace. This cannot be undone.

    Exit status: 0 deleted, 1 only shown, 2 refused.
    """
    from app.output.plain import remark
    from app.wiring import service_for

    if bool(names) == bool(run):
        raise InputError("Name the documents, or give --run RUN. `tickclause documents` lists what is stored.")
    with service_for(options, has_run=False) as service:
        wanted = _wanted(service, names or [], run)
        if not yes:
            _print(preview := service.preview_deletion(wanted), options)
            if options.json or not (sys.stdin and sys.stdin.isatty()):
                remark("Nothing was deleted. To go ahead, add --reason WHY --yes.")
                return ATTENTION
            reason = reason or _answer("Your reason: ")
            if not reason or _answer("This cannot be undone. Type yes to delete: ").lower() != "yes":
                remark("Nothing was deleted.")
                return ATTENTION
            wanted = [item.sha256 for item in preview.documents if item.sha256 not in preview.companions]
        _print(service.delete_document(wanted, reason), options, is_known=not yes)
    return CLEAR


def _wanted(service: "Service", names: list[str], run: str | None) -> "list[Wanted]":
    from pipelines.documents.reader import Source

    if run:
        # A match also cites earlier files of the ledger, which nobody handed to it.
        run = service.run(run).id
        if not (hashes := [item.sha256 for item in service.stored_documents(run) if run in item.runs]):
            raise InputError(f"The run {run} has no document of its own to delete.")
        return list(hashes)
    # A bare name that the workspace knows means the stored file, even if the disk has a file of that name too.
    known = {name.casefold() for item in service.stored_documents() for name in item.names}
    on_disk = [name for name in names if name.casefold() not in known and os.path.isfile(name)]  # noqa: PTH113
    return [Source.file(Path(name)) if name in on_disk else name for name in names]


def _answer(question: str) -> str:
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip()


def _print(deletion: "Deletion", options: Options, is_known: bool = False) -> None:
    from app.output.plain import print_json
    from app.output.terminal import indented, print_line, print_parts, text

    if options.json:
        print_json(deletion.model_dump())
        return
    for title, lines in {} if is_known else deletion.sections.items():
        print_parts([text(title, "bold"), *(indented(text(line)) for line in lines), text("")])
    if deletion.is_done:
        print_line(deletion.summary, "bold")


COMMANDS: dict[str, Work] = {"documents": documents, "delete": delete}
