"""The pack that papers are read with. It adds to the labels of the order comparison."""

import functools
from collections.abc import Callable
from decimal import Decimal

from pipelines.chain.checks import TEMPLATES
from pipelines.chain.tables import ReportLayout
from pipelines.extraction.questions import Question
from pipelines.trade.comparison.subjects import FACTS
from pipelines.trade.heads.words import HeadWords
from pipelines.trade.pack import TASK as COMPARE
from pipelines.trade.pack import OrderPack
from pipelines.trade.papers.bundle_words import BundleWords
from rules.engine import Rule, RuleSet
from rules.pack import Pack

TASK = "extract-documents"
PAPER_FACTS = {kind: FACTS[kind] for kind in ("line_sum", "net_sum", "total_sum", "unread", "doubt")}


class PaperPack:
    def __init__(self, pack: Pack, orders: OrderPack) -> None:
        self.pack, self.vocabulary = pack, orders.vocabulary
        self.heads = pack.read("heads.yaml", HeadWords)
        self.bundles = pack.read("bundles.yaml", BundleWords)
        self.questions = orders.questions | pack.read("questions.yaml", dict[str, Question])
        self.report = pack.read("report.yaml", ReportLayout)
        self.limits = pack.read("tolerances.yaml", dict[str, Decimal])
        self.rules = RuleSet(pack.read("rules.yaml", list[Rule]), self.limits, PAPER_FACTS, TEMPLATES)


def load_paper_pack(load: Callable[[str], Pack]) -> PaperPack:
    return _built(load(TASK).snapshot, load(COMPARE).snapshot)


@functools.lru_cache(maxsize=2)
def _built(own: bytes, orders: bytes) -> PaperPack:
    """Building it takes longer than reading a small file."""
    return PaperPack(Pack.of_snapshot(own), OrderPack(Pack.of_snapshot(orders)))
