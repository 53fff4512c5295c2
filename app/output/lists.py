"""The history and the models, for people."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path

from app.output.run import OUTCOMES
from app.output.terminal import grid, print_line, print_parts, text
from models_gguf.library import QuestionCheck
from pipelines.service.audits import fault_words, remarks_on
from pipelines.service.models import ModelEntry
from pipelines.values.text import counted
from storage.audit import Verification
from storage.store import Listing


def print_history(listings: Sequence[Listing], is_search: bool, notes: Mapping[str, str] | None = None) -> None:
    if not listings:
        print_line("No run has all of those words." if is_search else "No runs yet. Try `tickclause compare OLD NEW`.")
        return
    rows = (
        (
            item.id,
            f"{datetime.fromisoformat(item.started).astimezone():%Y-%m-%d %H:%M}",
            text(*OUTCOMES[item.outcome]),
            item.title,
            item.headline + _descent(item, "corrected" if notes is None else notes.get(item.id, "")),
        )
        for item in listings
    )
    table = grid(("Run", "Started", "Outcome", "Documents", "Result"), rows)
    table.columns[0].no_wrap = True  # an id must be whole to be copied
    print_parts([table])


def _descent(run: Listing, note: str) -> str:
    if not run.parent:
        return ""
    return f" (corrects {run.parent})" if note == "corrected" else f" ({note or 'begun'}, after {run.parent})"


def print_verification(found: Verification) -> None:
    if found.problem:
        print_line(fault_words(found), "bold red")
    elif found.events:
        print_line(f"The history is intact: {counted(found.events, 'record')}.", "green")
        print_line(f"Head: {found.head}")
    else:
        print_line("The history is empty.")
    for words in remarks_on(found):
        print_line(words)


def print_models(entries: Sequence[ModelEntry], folder: Path) -> None:
    rows = (
        (
            entry.name,
            "" if entry.size is None else f"{entry.size / 1e6:,.0f} MB",
            "yes" if entry.default else "",
            entry.about,
        )
        for entry in entries
    )
    print_parts([grid(("Model", "Installed", "Default", "About"), rows, figures=[1]), text("")])
    if not any(entry.default and entry.installed for entry in entries):
        ready = next((entry.name for entry in entries if entry.installed and not entry.for_tests_only), None)
        way = f"use {ready}" if ready else "install"
        print_line(f"No model is in use, so runs are fallback runs. `tickclause model {way}` changes that.")
    print_line(f"Models are kept in {folder}", "dim")


def print_checks(checks: Mapping[str, QuestionCheck]) -> None:
    rows = (
        (topic, f"{found.right} of {found.cases}", "never" if found.threshold is None else f"{found.threshold:.0%}")
        for topic, found in checks.items()
    )
    note = "An answer that is not trusted is still used, but as a value to check."
    print_parts([grid(("Question", "Right", "Trusted from"), rows, figures=[1, 2]), text(""), text(note, "dim")])
