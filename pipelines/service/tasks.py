"""The part of the service that runs task packs."""

from pipelines.service.workspace import Workspace


class Tasks(Workspace):
    pass
