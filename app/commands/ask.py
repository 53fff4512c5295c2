"""`tickclause ask`."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.options import CLEAR, FAILED, Options, Work
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.assistant.packet import Reply
    from pipelines.service.service import Service


def ask(
    options: Options,
    files: Annotated[
        list[Path] | None, typer.Option("--with", metavar="FILE", help="A file to ask about. Repeat it for more.")
    ] = None,
    unplaced: Annotated[bool, typer.Option("--unplaced", help="List the requests that were not understood.")] = False,
    teach: Annotated[
        str | None, typer.Option("--teach", metavar="INTENT", help="Keep each line as an example of this intent.")
    ] = None,
) -> int:
    """Ask in plain English or Chinese: one request per line of standard input."""
    from app.output.plain import remark
    from app.wiring import service_for

    if unplaced and teach:
        raise InputError("Give --unplaced or --teach, not both.")
    if missing := next((file for file in files or () if not file.exists()), None):
        raise InputError(f"{missing.name} was not found. Check its name and folder.")
    with service_for(options, has_run=False) as service:
        if unplaced:
            _list_unplaced(service, options)
        elif teach:
            for request in _requests():
                service.teach(request, teach)
                remark(f"Kept as an example of {teach}: {request}")
        else:
            return _talk(service, files or [], options)
    return CLEAR


def _talk(service: "Service", files: list[Path], options: Options) -> int:
    from app.output.plain import print_json
    from app.runs import followed
    from pipelines.documents.reader import Source

    sources = [
        source for file in files for source in (service.unpack([file]) if file.is_dir() else [Source.file(file)])
    ]
    dialogue, status = service.dialogue(sources), CLEAR
    dialogue.print_pdf, dialogue.named_from = _print_pdf, Path.cwd()
    for request in _requests():
        with followed() as control:
            reply = dialogue.say(request, control)
        if options.json:
            print_json(reply.as_json())
        else:
            _print_reply(reply)
        status = FAILED if reply.failed else status
    return status


def _requests() -> Iterator[str]:
    is_typed = bool(sys.stdin) and sys.stdin.isatty()
    if isinstance(sys.stdin, io.TextIOWrapper) and not is_typed:
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # a pipe's default is often another
    while sys.stdin:
        print("> " * is_typed, end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            return
        if line.strip():
            yield line.strip()


def _print_pdf(html: str, path: Path) -> None:
    from app.qt import qt_libraries

    with qt_libraries("A PDF"):
        from ui.printer import print_pdf
    print_pdf(html, path)


def _print_reply(reply: "Reply") -> None:
    from app.output.terminal import print_line
    from pipelines.values.text import shorten

    print_line(reply.speak)
    for passage in reply.passages:
        place = f"{reply.sources[passage.document].document.name}{f', clause {passage.clause}' * bool(passage.clause)}"
        print_line(f"  {place}: “{shorten(passage.quote, 300)}”")
    for run in reply.runs:
        print_line(f"  {run.id}  {run.started[:10]}  {run.task}  {shorten(run.title, 60)}: {run.headline}")
    for invoice in reply.invoices:
        print_line(f"  {invoice.label}: {invoice.summary}")
    for number, choice in enumerate(reply.choices if reply.state == "collecting" else [], 1):
        print_line(f"  {number}. {choice.label}")
    if reply.run:
        print_line(f"Run {reply.run}", "dim")
    print_line()


def _list_unplaced(service: "Service", options: Options) -> None:
    from app.output.plain import print_json, remark
    from app.output.terminal import print_line

    requests = service.unplaced_requests()
    for item in requests:
        if options.json:
            print_json(vars(item))
        else:
            print_line(item.request)
    advice = f"Give one to `tickclause ask --teach INTENT`. The intents: {', '.join(service.intents())}."
    remark(advice if requests else "Every request was understood.")


COMMANDS: dict[str, Work] = {"ask": ask}
