"""`tickclause [FILE... | FOLDER]`: the window."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from app import passphrases
from app.options import Options
from app.qt import explain_unusable_display, qt_libraries, require_display, spare_imports
from pipelines.errors import InputError

_FOLDER = Path(__file__).parents[1] / "samples"
SAMPLES = (_FOLDER / "order.pdf", _FOLDER / "confirmation.eml")
CONTRACT_SAMPLES = (_FOLDER / "agreement-v1.docx", _FOLDER / "agreement-v2.docx")
REVIEW_SAMPLE = _FOLDER / "services-agreement.docx"
CHINESE_SAMPLES = (_FOLDER / "zh" / "agreement-v1.txt", _FOLDER / "zh" / "agreement-v2.txt")
WEEK_SAMPLE = _FOLDER / "week"


def opener(commands: Sequence[str]) -> Callable[..., int]:
    """`commands` are what a word that names no file may have meant."""

    def open_files(
        options: Options,
        files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE...]", readable=False)] = None,
    ) -> int:
        _check(files or [], commands)
        require_display()
        with qt_libraries("The window"):
            explain_unusable_display()
            spare_imports()
            from ui.start import open_window
        from app.wiring import folder_for, note_unused_report, open_service

        note_unused_report(options)
        samples = (SAMPLES, CONTRACT_SAMPLES, REVIEW_SAMPLE, WEEK_SAMPLE)
        opener = partial(open_service, options)
        return open_window(
            folder_for(options), files or [], *samples, opener, passphrases.given(), options.language, CHINESE_SAMPLES
        )

    return open_files


def plain_call(arguments: Sequence[str]) -> dict[str, object] | None:
    """What `opener` takes, if the call has only files and the window's usual options. Typer reads any other."""
    files: list[Path] = []
    given = vars(Options()) | {"files": files, "language": os.environ.get("TICKCLAUSE_LANGUAGE")}
    rest = iter(arguments)
    for argument in rest:
        if argument == "--no-model":
            given["no_model"] = True
        elif argument in ("--workspace", "--model", "--language") and (value := next(rest, "")):
            given[argument.removeprefix("--")] = Path(value) if argument == "--workspace" else value
        elif argument.startswith("-"):
            return None
        else:
            files.append(Path(argument))
    return given


def _check(files: list[Path], commands: Sequence[str]) -> None:
    for position, file in enumerate(files):
        if os.path.exists(file):  # noqa: PTH110 - Path.exists raises for a name that is too long
            continue
        if position == 0 and not file.suffix and len(file.parts) == 1:
            raise InputError(f"“{file}” is neither a command nor a file. {_advice(file.name, commands)}")
        raise InputError(f"There is no file {file}. Check its name and folder.")


def _advice(word: str, commands: Sequence[str]) -> str:
    from rapidfuzz import fuzz, process

    nearest = process.extractOne(word.lower(), commands, scorer=fuzz.ratio, score_cutoff=70)
    return f"Did you mean `tickclause {nearest[0]}`?" if nearest else "`tickclause --help` lists the commands."
