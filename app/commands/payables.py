"""`tickclause extract` and `tickclause match`."""

from pathlib import Path
from typing import Annotated

import typer

from app.commands.compare import source_of
from app.options import Options, Work


def extract(options: Options, files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> int:
    """Read orders, delivery notes, invoices and credit notes."""
    from app.report import Report
    from app.runs import deliver, followed
    from app.wiring import service_for

    status = 0
    with service_for(options) as service:
        for file in files:
            source = source_of(str(file))
            with followed() as control:
                record = service.extract(source, control)
            status = max(status, deliver(service, record, options, Report.before(options.report, [source]), True))
    return status


COMMANDS: dict[str, Work] = {"extract": extract}
