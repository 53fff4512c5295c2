"""The part of the service that does a past run again."""

from pipelines.service.payables import Payables
from pipelines.service.reviews import Reviews
from pipelines.service.tasks import Tasks


class Replays(Reviews, Payables, Tasks):
    pass
