"""What all commands share: their options, the way that they fail, and their exit status."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from app import discretion, passphrases
from pipelines.errors import InputError
from pipelines.language.words import ENGLISH, LANGUAGES, choose, known_language

CLEAR, ATTENTION, FAILED = 0, 1, 2
STATUS = {"clear": CLEAR, "exceptions": ATTENTION, "needs_review": ATTENTION, "failed": FAILED}
_TAKE_A_VALUE = ("--workspace", "--model", "--report", "--language")

Work = Callable[..., int | None]
Run = Annotated[str, typer.Argument(metavar="RUN", help="The run's id, or its first characters.")]

RedlineFile = Annotated[
    Path | None,
    typer.Option(
        "--redline", metavar="OUT", help="Write a contract's redline: .docx with tracked changes, .pdf or .html."
    ),
]

Party = Annotated[
    str | None, typer.Option("--party", metavar="NAME", help="Whom you act for, as the contract names them.")
]
PlaybookName = Annotated[
    str | None, typer.Option("--playbook", metavar="NAME", help="One of `tickclause playbooks`, or a file.")
]
Side = Annotated[str | None, typer.Option("--side", metavar="SIDE", help="Your party's side, if it cannot be told.")]


@dataclass(frozen=True)
class Options:
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object per line, and nothing else.")] = False
    workspace: Annotated[Path | None, typer.Option("--workspace", metavar="DIR", help="Where the history lives.")] = (
        None
    )
    model: Annotated[str | None, typer.Option("--model", metavar="NAME_OR_FILE", help="Use this model.")] = None
    no_model: Annotated[bool, typer.Option("--no-model", help="Use no model: a fallback run.")] = False
    report: Annotated[
        Path | None,
        typer.Option("--report", metavar="OUT", help="Write the run's .pdf, .html, .md, .docx or .xlsx report."),
    ] = None
    language: Annotated[
        str | None,
        typer.Option(
            "--language", metavar="en|zh", envvar="TICKCLAUSE_LANGUAGE", help="The language of reports and the window."
        ),
    ] = None

    def __post_init__(self) -> None:
        if self.model and self.no_model:
            raise InputError("Give --model or --no-model, not both.")
        if self.language and not known_language(self.language):
            raise InputError(f"There is no translation into “{self.language}”. Choose {' or '.join(LANGUAGES)}.")


def command(work: Work) -> Callable[..., None]:
    """Makes a Typer command of `work(options, ...)`, which returns its exit status. A group's returns None."""
    shared = inspect.signature(Options).parameters
    wanted = inspect.signature(work).parameters
    own = [item for item in list(wanted.values())[1:] if item.name != "context"]
    context = inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=typer.Context)
    parameters = [item.replace(kind=item.KEYWORD_ONLY) for item in (context, *own, *shared.values())]

    def run(context: typer.Context, **given: Any) -> None:
        # Each level hands its options down, so they may stand before the command as well as after it.
        context.obj = (context.obj or {}) | {name: value for name in shared if (value := given.pop(name))}
        if "context" in wanted:
            given["context"] = context
        with passphrases.taken_from_environment(), discretion.for_one_command():
            status = _guarded(lambda: work(_taken(Options(**context.obj)), **given))
        if status is not None:
            raise typer.Exit(status)

    run.__doc__ = work.__doc__
    run.__annotations__ = {item.name: item.annotation for item in parameters}
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return run


def command_group(about: str, works: Mapping[str, Work]) -> typer.Typer:
    """Called by itself, the group does the first of its commands."""

    def before(options: Options, context: typer.Context) -> int | None:
        return None if context.invoked_subcommand else next(iter(works.values()))(options)

    commands = typer.Typer()
    commands.callback(invoke_without_command=True, help=about)(command(before))
    for name, work in works.items():
        commands.command(name)(command(work))
    return commands


def tell(options: Options, data: Mapping[str, object], words: str) -> int:
    """Prints a result that is a sentence, or with --json its data."""
    from app.output.plain import print_json, printable

    if options.json:
        print_json(data)
    else:
        print(printable(words))
    return CLEAR


def first_word(arguments: Sequence[str]) -> str | None:
    """The first argument that is neither an option nor an option's value."""
    rest = iter(arguments)
    for argument in rest:
        if argument in _TAKE_A_VALUE:
            next(rest, None)
        elif not argument.startswith("-"):
            return argument
    return None


def _taken(options: Options) -> Options:
    """What the terminal prints stays English, as programs read it."""
    choose(ENGLISH, reports=known_language(options.language or ""))
    return options


def _guarded(work: Callable[[], int | None]) -> int | None:
    try:
        return work()
    except (Exception, KeyboardInterrupt) as error:
        from app.output.plain import remark
        from models_gguf.errors import CancelledError
        from pipelines.service.errors import USER_ERRORS

        if isinstance(error, (*USER_ERRORS, CancelledError, KeyboardInterrupt)):
            remark(str(error) if isinstance(error, USER_ERRORS) else "Cancelled.")
        elif discretion.is_on() and not isinstance(error, (typer.Exit, typer.Abort, typer.BadParameter)):
            discretion.tell(error)
            remark("Tickclause met a fault of its own. Your files are unchanged.")
        else:
            raise
        return FAILED
