"""`tickclause health`."""

from typing import Annotated

import typer

from app.options import ATTENTION, CLEAR, Options, Work


def health(
    options: Options,
    task: Annotated[str | None, typer.Option("--task", metavar="TASK", help="Only this task, day by day.")] = None,
    days: Annotated[int, typer.Option("--days", metavar="N", help="The last N days, today among them.")] = 30,
) -> int:
    """Show how the runs have been going. Exit status 1 while an alert of level 1 or 2 stands."""
    from app.output.plain import print_json
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        found = service.health(task, days)
    if options.json:
        print_json(found.model_dump(mode="json"))
    else:
        from app.output.health import print_health

        print_health(found)
    return CLEAR if found.ok else ATTENTION


COMMANDS: dict[str, Work] = {"health": health}
