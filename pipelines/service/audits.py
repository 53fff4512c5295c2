"""The part of the service that an auditor uses."""

from pipelines.service.workspace import Workspace


class Audits(Workspace):
    pass
