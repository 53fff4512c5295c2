"""The `tickclause` command. Commands import their work as they run, so that `--help` is quick."""

import atexit
import gc
import importlib
import os
import sys
import traceback
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Annotated

import typer

from app.commands import (
    again,
    amend,
    ask,
    audit,
    backup,
    compare,
    delete,
    health,
    history,
    payables,
    review,
    tasks,
    window,
)
from app.options import FAILED, Options, Work, command, first_word

HELP = """Compare orders and contracts, review contracts and match invoices, on your own machine.

Each value has its source. With no command, or only files, the window opens."""
EPILOG = "Exit status: 0 clear, 1 exceptions or needs review, 2 failed or a wrong call."
_OBJECTS_PER_COLLECTION = 100_000  # with Python's 700, a long contract spends a fifth of its time on garbage
COMMANDS: dict[str, Work] = {
    "compare": compare.compare,
    "review": review.review,
    **payables.COMMANDS,
    **tasks.COMMANDS,
    **ask.COMMANDS,
    "history": history.history,
    "show": history.show,
    "correct": amend.correct,
    "pair": amend.pair,
    "decide": amend.decide,
    "mark": amend.mark,
    "term": review.term,
    "passage": review.passage,
    "propose": review.propose,
    "rejudge": review.rejudge,
    "playbooks": review.playbooks,
    **audit.COMMANDS,
    **again.COMMANDS,
    **delete.COMMANDS,
    **health.COMMANDS,
    **backup.COMMANDS,
    "schema": history.schema,
}
# Each with its module in app.commands.
GROUPS = {
    "ledger": "ledger",
    "supplier": "suppliers",
    "pack": "packs",
    "model": "models",
    "workspace": "workspaces",
    "role": "roles",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # or Python sweeps all memory on its way out
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # no other package gets to see the documents
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if first_word(arguments) not in (*COMMANDS, *GROUPS) and (given := window.plain_call(arguments)):
            # Typer imports Pydantic to read a call, which takes longer than painting the window.
            command(window.opener([*COMMANDS, *GROUPS]))(SimpleNamespace(obj=None), **given)
        else:
            _program(arguments)(arguments, prog_name="tickclause")
    except typer.Exit as end:
        return end.exit_code
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else FAILED
    except Exception:  # Python's own status, 1, would read as a verdict
        traceback.print_exc()
        print("Tickclause met a fault of its own. Your files are unchanged.", file=sys.stderr)
    return FAILED


def _program(arguments: list[str]) -> typer.Typer:
    program = typer.Typer(
        add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["--help", "-h"]}
    )
    word = first_word(arguments)
    if word not in (*COMMANDS, *GROUPS) and not {"--help", "-h", "--version"} & set(arguments):
        program.command()(command(window.opener([*COMMANDS, *GROUPS])))
        return program
    program.callback(help=HELP, epilog=EPILOG, subcommand_metavar="[COMMAND | FILE...]")(command(_before))
    # Building the commands that were not called would only slow the start.
    for name in [word] if word in COMMANDS or word in GROUPS else [*COMMANDS, *GROUPS]:
        if name in COMMANDS:
            program.command(name)(command(COMMANDS[name]))
        else:
            program.add_typer(importlib.import_module(f"app.commands.{GROUPS[name]}").group(), name=name)
    return program


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(f"tickclause {version('tickclause')}")
        raise typer.Exit


def _before(
    options: Options,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Takes the options that stand before the command."""
