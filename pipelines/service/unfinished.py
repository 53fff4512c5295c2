"""Finds a task's last run that had files handed in."""

from storage.audit import FINISHED
from storage.store import Store


def last_with_files(store: Store, task: str, finished: bool = False) -> str | None:
    for listing in store.each_listing(task):
        if not (finished and listing.outcome == "failed") and store.events(listing.id)[0].facts.get("files"):
            return listing.id
    return None


def interrupted(store: Store, task: str) -> str | None:
    run = last_with_files(store, task)
    events = store.events(run) if run else []
    if run in store.erased_runs():  # one of its files is gone
        return None
    ends = [event for event in events if event.kind == FINISHED]
    return run if not ends or ends[-1].facts["outcome"] == "failed" else None
