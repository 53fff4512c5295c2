"""Connects a command to the service, and Ctrl+C to the work in hand."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from app import discretion, passphrases
from app.options import Options
from app.output.plain import remark
from pipelines.service.workspace_list import MAIN, WorkspaceList

if TYPE_CHECKING:  # the window finds its folder here, and is painted before the service is imported
    from pipelines.service.models import Models
    from pipelines.service.service import Service


def service_for(options: Options, has_run: bool = True, is_encrypting: bool = False) -> contextlib.closing[Service]:
    from pipelines.service.safekeeping import PassphraseError

    if not has_run:
        note_unused_report(options)
    folder, passphrase = folder_for(options), passphrases.given()
    try:
        service = open_service(options, folder, passphrase)
    except PassphraseError as error:
        if passphrase:
            raise
        service = open_service(options, folder, passphrases.ask(str(error), prompt=f"Passphrase of {folder}"))
    # The window changes this choice too, and one client's documents must not be filed with another's unnoticed.
    if not named_folder(options) and sys.stderr.isatty() and (name := WorkspaceList().name_of(folder)) != MAIN:
        remark(f"Workspace: {name}")
    if passphrase and not service.is_encrypted and not is_encrypting:
        remark(f"A passphrase is set, but {folder} is not encrypted. `tickclause workspace encrypt` does that.")
    if not has_run and (problem := service.write_problem()):
        remark(problem)
    return contextlib.closing(service)


def named_folder(options: Options) -> Path | None:
    """`--workspace` or TICKCLAUSE_WORKSPACE, which win over the remembered choice."""
    named = options.workspace or os.environ.get("TICKCLAUSE_WORKSPACE")
    return Path(named).absolute() if named else None


def folder_for(options: Options) -> Path:
    return named_folder(options) or WorkspaceList().current().folder


def open_service(options: Options, folder: Path, passphrase: str | None) -> Service:
    from pipelines.service.service import Service

    if folder != named_folder(options):
        WorkspaceList().require_there(folder)
    service = Service(folder, _model(options), passphrase)
    if service.is_encrypted:
        discretion.turn_on()
    return service


def models_for(options: Options) -> contextlib.closing[Models]:
    from pipelines.service.service import open_models

    note_unused_report(options)
    return contextlib.closing(open_models(folder_for(options), _model(options)))


@contextlib.contextmanager
def cancel_on_interrupt() -> Iterator[threading.Event]:
    """The first Ctrl+C lets the work stop in good order, so that the run is recorded. A second does not wait."""
    cancel = threading.Event()

    def interrupted(*details: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        cancel.set()

    before = signal.signal(signal.SIGINT, interrupted)
    try:
        yield cancel
    finally:
        signal.signal(signal.SIGINT, before)


def _model(options: Options) -> str | None:
    from pipelines.service.models import NO_MODEL

    return NO_MODEL if options.no_model else options.model


def note_unused_report(options: Options) -> None:
    if options.report:
        remark("This command writes no report. For that, use `tickclause show RUN --report OUT`.")
