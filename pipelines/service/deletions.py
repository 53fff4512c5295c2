"""The part of the service that deletes a document."""

from pipelines.service.matching import Matching


class Deletions(Matching):
    pass
