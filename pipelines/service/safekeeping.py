"""The part of the service that encrypts, backs up and restores a workspace."""

from pathlib import Path

from pipelines.service.workspace import Workspace


class Safekeeping(Workspace):
    def backups(self) -> list[Path]:
        """Those that lie inside the workspace, oldest first."""
        from storage import backup

        return backup.inside(self.workspace)
