"""The part of the service that lists the history a page at a time."""

from pipelines.service.workspace import Workspace
from storage.store import Listing


class Browsing(Workspace):
    def history_page(self, query: str, size: int, before: str | None = None) -> list[Listing]:
        """Newest first, and older than the run `before`."""
        return self._store.listings(query, size, before=before)

    def run_count(self) -> int:
        return self._store.run_count()
