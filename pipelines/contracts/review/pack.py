"""The pack that a review runs on, read and checked."""

import functools

from pipelines.chain.tables import ReportLayout
from pipelines.contracts.clauses.finder import ClauseType
from pipelines.extraction.questions import Question
from rules.pack import Pack


class ReviewPack:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.types = pack.read("clauses.yaml", dict[str, ClauseType])
        self.report = pack.read("report.yaml", ReportLayout)

    @functools.cached_property
    def questions(self) -> dict[str, Question]:
        return self._pack.read("questions.yaml", dict[str, Question])
