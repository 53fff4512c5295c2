"""`tickclause compare`."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.options import Options, Party, PlaybookName, RedlineFile, Side
from pipelines.errors import InputError

if TYPE_CHECKING:
    from pipelines.documents.reader import Source

PASTED = "-"


def compare(
    options: Options,
    old: Annotated[
        str, typer.Argument(metavar="OLD", help="Your order or the earlier version, or - for text on standard input.")
    ],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The new version, or -.")],
    kind: Annotated[
        str | None,
        typer.Option("--as", metavar="order|contract", help="Read both as this kind, whatever they look like."),
    ] = None,
    redline: RedlineFile = None,
    party: Party = None,
    playbook: PlaybookName = None,
    side: Side = None,
) -> int:
    """Compare two versions of an order or of a contract."""
    if kind not in (None, "order", "contract"):
        raise InputError(f"“{kind}” is no kind of document that can be compared. Use `--as order` or `--as contract`.")
    if kind == "order" and (redline or party or playbook):
        raise InputError("`--redline`, `--party` and `--playbook` are for contracts. Leave them out, or `--as order`.")
    if old == new == PASTED:
        raise InputError("Only one document can come from standard input. Give a file for the other.")

    from pipelines.service.head_start import HeadStart

    sources, as_contract = (source_of(old), source_of(new)), kind == "contract" or bool(redline)
    is_for_word = redline is not None and redline.suffix.lower() == ".docx"
    with contextlib.closing(HeadStart(() if kind == "order" else sources, is_for_word)) as head_start:
        from app.report import Report
        from app.runs import deliver, followed
        from app.wiring import service_for

        report = Report.before(options.report, sources, redline)
        with service_for(options) as service:
            with followed() as control:
                record = service.compare(
                    *sources, control, kind == "order", as_contract, head_start, party, playbook, side
                )
            return deliver(service, record, options, report)


def source_of(argument: str) -> "Source":
    from app.output.plain import remark
    from pipelines.documents.reader import MOST_BYTES, Source

    if argument != PASTED:
        return Source.file(Path(argument))
    if sys.stdin and sys.stdin.isatty():
        remark(f"Paste the text, then press {'Ctrl+Z and Enter' if sys.platform == 'win32' else 'Ctrl+D'}.")
    # Bytes, because the reader finds their encoding, and the console's is often another.
    return Source(Source.pasted("").name, sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b"")
