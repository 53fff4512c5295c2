"""Shows long work on standard error."""

import contextlib
import sys
from collections.abc import Iterator

from app.output.plain import printable, remark
from pipelines.service.models import Progress
from pipelines.values.text import shorten


@contextlib.contextmanager
def progress_bar(in_logs: bool = True) -> Iterator[Progress]:
    """A bar on a terminal. Elsewhere, if `in_logs`, a line for each tenth of the work."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield _lines() if in_logs else lambda doing, done, total: None
        return
    from rich import progress as bars  # slow to import
    from rich.table import Column

    from app.output.terminal import console

    screen = console(stderr=True)
    columns = (
        bars.BarColumn(20),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
        bars.TextColumn("{task.description}", markup=False, table_column=Column(overflow="crop", no_wrap=True)),
    )
    with bars.Progress(*columns, console=screen, transient=True, redirect_stdout=False) as bar:
        bar.add_task("", total=None)

        def show(doing: str, done: int, total: int) -> None:
            if bar.tasks[0].total != (total or None):  # Rich cannot take a bar back to an unknown length
                bar.remove_task(bar.task_ids[0])
                bar.add_task("", total=total or None)
            words = printable(shorten(doing, max(20, screen.width - 40)), stderr=True)
            bar.update(bar.task_ids[0], description=words, completed=done)

        yield show


def _lines() -> Progress:
    said = set[tuple[str, int]]()

    def say(doing: str, done: int, total: int) -> None:
        tenth = 10 * done // total if total else 0
        if (doing, tenth) not in said:
            said.add((doing, tenth))
            remark(f"{doing}: {done / total:.0%}" if total else doing)

    return say
