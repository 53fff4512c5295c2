"""Connects a command to the service, and Ctrl+C to the work in hand."""

import contextlib
import signal
import threading
from collections.abc import Iterator

from app.options import Options
from app.output.plain import remark
from pipelines.service.models import NO_MODEL, Models
from pipelines.service.service import Service, open_models


def service_for(options: Options, has_run: bool = True) -> contextlib.closing[Service]:
    if not has_run:
        _note_unused_report(options)
    return contextlib.closing(Service(options.workspace, _model(options)))


def models_for(options: Options) -> contextlib.closing[Models]:
    _note_unused_report(options)
    return contextlib.closing(open_models(options.workspace, _model(options)))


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
    return NO_MODEL if options.no_model else options.model


def _note_unused_report(options: Options) -> None:
    if options.report:
        remark("This command writes no report. For that, use `tickclause show RUN --report OUT`.")
