"""`tickclause verify` and `audit-pack`."""

import dataclasses
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from app.options import ATTENTION, CLEAR, Options, Work
from pipelines.errors import InputError

_DAY = ["%Y-%m-%d"]


def verify(
    options: Options,
    records: Annotated[str | None, typer.Option("--records", metavar="N", help="An export's record count.")] = None,
    head: Annotated[str | None, typer.Option("--head", metavar="HASH", help="An export's head hash.")] = None,
    against: Annotated[
        Path | None, typer.Option("--against", metavar="FILE", readable=False, help="Take both from this export.")
    ] = None,
) -> int:
    """Check that nothing in the history was altered, and that it still leads to an export's head."""
    from app.output.lists import print_verification
    from app.output.plain import print_json
    from app.runs import followed_files
    from app.wiring import service_for
    from pipelines.reports.stamps import typed_stamp

    if against and (records is not None or head is not None):
        raise InputError("Give --against, or --records and --head, not both.")
    if records is not None and head is None:
        raise InputError("A count alone proves little. Give the export's --head too.")
    earlier = None if head is None else typed_stamp(records, head)
    with service_for(options, has_run=False) as service, followed_files() as (control, progress):
        earlier = service.stamp_in(against, control.cancel) if against else earlier
        found = service.verify(earlier, progress, control.cancel)
    if options.json:
        print_json(found.as_json())
    else:
        print_verification(found)
    return ATTENTION if found.problem else CLEAR


def audit_pack(
    options: Options,
    out: Annotated[Path, typer.Argument(metavar="OUT.zip")],
    runs: Annotated[
        list[str] | None, typer.Argument(metavar="[RUN...]", help="These runs, in place of a random sample.")
    ] = None,
    size: Annotated[int | None, typer.Option("--sample", metavar="N", help="How many runs to draw: 25.")] = None,
    seed: Annotated[str, typer.Option("--seed", metavar="SEED", help="The same seed draws the same runs.")] = "",
    task: Annotated[str | None, typer.Option("--task", metavar="NAME", help="Only runs of this task.")] = None,
    since: Annotated[
        datetime | None, typer.Option("--from", metavar="YYYY-MM-DD", formats=_DAY, help="The first day.")
    ] = None,
    until: Annotated[
        datetime | None, typer.Option("--to", metavar="YYYY-MM-DD", formats=_DAY, help="The last day.")
    ] = None,
) -> int:
    """Export a sample of runs, with their documents and the log, for an auditor to check."""
    from app.output.plain import print_json, printable, remark
    from app.runs import followed_files
    from app.wiring import service_for
    from pipelines.service.auditing.sampling import USUAL_SIZE
    from pipelines.service.audits import IN_THE_CLEAR

    if runs and (size is not None or seed or task or since or until):
        raise InputError("Name the runs, or draw them with --sample, --seed, --task, --from and --to, not both.")
    with service_for(options, has_run=False) as service, followed_files() as (control, progress):
        if runs:
            sample = service.chosen_runs(runs)
        else:
            days = (since.date() if since else None, until.date() if until else None)
            sample = service.sample_runs(USUAL_SIZE if size is None else size, seed, task, *days)
        pack = service.export_audit_pack(sample, out, progress, control.cancel)
    if options.json:
        about = dataclasses.asdict(sample) | dataclasses.asdict(pack.stamp)
        print_json({"file": str(out), **about, "replays": pack.replays, "verification": pack.verification.as_json()})
    else:
        print(printable("\n".join([f"Saved the audit pack as {out}", *pack.words, service.exports.words(out)])))
    remark(IN_THE_CLEAR)
    return ATTENTION if pack.needs_attention else CLEAR


COMMANDS: dict[str, Work] = {"verify": verify, "audit-pack": audit_pack}
