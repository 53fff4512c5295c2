"""The pack that the order comparison runs on, read and checked."""

import functools
from decimal import Decimal

from pipelines.chain.checks import TEMPLATES
from pipelines.chain.tables import ReportLayout
from pipelines.extraction.questions import Question
from pipelines.trade.comparison.subjects import FACTS
from pipelines.trade.vocabulary import LabelFile, Vocabulary, WordFile
from rules.engine import Rule, RuleSet
from rules.pack import Pack

TASK = "compare-orders"


@functools.lru_cache(maxsize=2)
def _vocabulary(snapshot: bytes) -> Vocabulary:
    """The readers' caches hold on to each vocabulary, so a new one for every run would cost a megabyte a run."""
    pack = Pack.of_snapshot(snapshot)
    return Vocabulary(pack.read("labels.yaml", LabelFile), pack.read("words.yaml", WordFile))


class OrderPack:
    def __init__(self, pack: Pack) -> None:
        self.vocabulary = _vocabulary(pack.snapshot)
        self.questions = pack.read("questions.yaml", dict[str, Question])
        self.report = pack.read("report.yaml", ReportLayout)
        limits = pack.read("tolerances.yaml", dict[str, Decimal])
        self.rules = RuleSet(pack.read("rules.yaml", list[Rule]), limits, FACTS, TEMPLATES)
