"""The part of the service that encrypts, backs up and restores a workspace."""

from pipelines.service.workspace import Workspace


class Safekeeping(Workspace):
    pass
