"""Times the window on a redline of about 300 pages: `python benchmarks/scroll_redline.py`.

It needs no screen. To time a real one, set QT_QPA_PLATFORM to your system's, such as xcb.
"""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import docx
from PySide6.QtWidgets import QApplication

from app.commands.window import SAMPLES
from pipelines.documents.reader import Source
from pipelines.service.service import Service
from ui.redline.opened import OpenRedline
from ui.window import Window

SECTIONS, CLAUSES, WORDS, EDITS = 200, 12, 62, 1200
WHEEL_PIXELS = 72
VOCABULARY = (
    "the supplier customer shall provide services fees notice agreement party written within days of to and or any "
    "all liability loss data records audit invoice term breach remedy consent reasonable obligations under this in "
    "for by with personnel equipment premises schedule charges insurance warranty delivery acceptance confidential"
)


def build_pair(folder: Path) -> list[Path]:
    chance, vocabulary = random.Random(1), VOCABULARY.split()
    old = [chance.choices(vocabulary, k=WORDS) for _ in range(SECTIONS * CLAUSES)]
    new = [list(words) for words in old]
    for words in chance.sample(new, EDITS):
        words[chance.randrange(WORDS)] = chance.choice(("may", "not", f"£{chance.randrange(9000)}", "promptly"))
    paths = [folder / "old.docx", folder / "new.docx"]
    for path, clauses in zip(paths, (old, new), strict=True):
        document = docx.Document()
        for number, words in enumerate(clauses):
            section, clause = divmod(number, CLAUSES)
            if not clause:
                document.add_heading(f"{section + 1}. {' '.join(old[number][:3]).title()}")
            document.add_paragraph(f"{section + 1}.{clause + 1} {' '.join(words).capitalize()}.")
            if number % 120 == 5:
                for at, cell in enumerate(cell for row in document.add_table(5, 4).rows for cell in row.cells):
                    cell.text = " ".join(old[number][at : at + 3])
        document.save(str(path))
    return paths


def timed(work: Callable[[], object]) -> float:
    """In milliseconds, with the painting that it causes."""
    began = time.perf_counter()
    work()
    QApplication.processEvents()
    return (time.perf_counter() - began) * 1000


def report(name: str, frames: Iterable[Callable[[], object]]) -> None:
    """A shared machine can pause the whole process, so the worst frame is also given in processor time."""
    times, busy = list[float](), list[float]()
    for frame in frames:
        began = time.process_time()
        times.append(timed(frame))
        busy.append((time.process_time() - began) * 1000)
    median = statistics.median(times)
    print(f"{name:<32} median {median:4.1f} ms, worst {max(times):5.1f} ms ({max(busy):4.1f} ms of processor time)")


def measure(service: Service, paths: list[Path]) -> None:
    window = Window(service, SAMPLES)
    window.resize(1440, 860)
    timed(window.show)
    began = time.perf_counter()
    record = service.compare(Source.file(paths[0]), Source.file(paths[1]), as_contract=True)
    compared = time.perf_counter()
    run = OpenRedline.load(service, record)
    loaded = time.perf_counter()
    result = window.compare.result
    window.compare.setCurrentWidget(result)
    shown = timed(partial(result.show_run, run, True))
    print(f"{len(run.documents[1].text.split()):,} words, {len(run.entries):,} changes")
    print(f"Compared in {compared - began:.2f} s and loaded in {loaded - compared:.2f} s, beside the window's thread")
    print(f"Shown in {shown:.0f} ms")
    text, chance = result.redline.text, random.Random(2)
    reader, bar = text.reader, text.reader.verticalScrollBar()
    for index, view in enumerate(("Side by side", "One redline")):
        timed(partial(text.views.setCurrentIndex, index))
        reader.go_to_depth(0.3)
        report(f"{view}: wheel", [partial(reader.scroll_by, WHEEL_PIXELS)] * 500)
        report(
            f"{view}: dragging the bar", [partial(bar.setValue, chance.randrange(bar.maximum())) for _ in range(100)]
        )
    report("Next change", [result.redline.changes.next.click] * 100)
    report("Switching the view", [partial(text.views.setCurrentIndex, turn % 2) for turn in range(20)])
    report("Resizing", [partial(window.resize, 1440 - 8 * turn, 860) for turn in range(1, 31)])
    window.close()


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        service = Service(Path(folder) / "workspace", "none")
        measure(service, build_pair(Path(folder)))
        service.close()
    app.quit()


if __name__ == "__main__":
    main()
