"""The part of the service that says how the runs have been going."""

from pipelines.service.workspace import Workspace


class Vitals(Workspace):
    pass
