"""What a drafting check finds."""

from typing import NamedTuple

from pipelines.values.text import Span


class Slip(NamedTuple):
    key: str  # equal for repeats of the same slip
    title: str
    message: str
    spans: list[Span]
    is_certain: bool = True
