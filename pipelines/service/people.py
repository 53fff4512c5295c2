"""Who may do what in a workspace."""

from typing import Literal

from storage.store import Store

Role = Literal["reviewer", "approver", "admin"]


class People:
    def __init__(self, store: Store) -> None:
        self._store = store

    def require(self, role: Role, doing: str) -> None:
        """Raises an InputError unless the user has this role. `doing` is as in "delete a document"."""
