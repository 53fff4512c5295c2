"""The pack that ranks a redline's changes, read and checked."""

import functools
import re
from collections import Counter
from typing import Literal

from pipelines.chain.record import Severity
from pipelines.chain.tables import ReportLayout
from pipelines.contracts.redline.phrases import Phrases
from rules.pack import Pack, PackData, PackError

# What code can tell of a change. The built-in rules.yaml has a rule and a reason for each.
Signal = Literal[
    "untracked", "format", "hiding", "target", "column", "renumber", "move", "comment", "margin", "object",
    "punctuation", "case", "spelling", "clause_added", "clause_dropped", "row", "definition", "defined_term", "name",
    "opposite", "reference", "figure", "otherwise", "unread", "aside", "reversed",
    "slip", "sign", "address", "lookalike", "stray_number",
]  # fmt: skip


class RankRule(PackData):
    id: str
    topic: str
    rank: Severity
    title: str
    reason: str
    when: Signal | None = None
    words: str = ""  # one of these was added, dropped or exchanged
    pattern: str = ""  # or something that matches this
    beside: str = ""  # or a figure changed next to one of these
    within: str = ""  # or anything changed in a sentence with one of these
    last: bool = False  # if it applies, later rules are not tried


class WordFile(PackData):
    numbers: str
    weak_numbers: str
    companies: str
    defining: str
    references: str
    reference_links: str
    negating_prefixes: str
    contract_titles: str
    contract_words: str
    order_titles: str
    order_words: str
    near_words: str = ""
    comma_words: str = ""


class Ranker:
    """A rule, ready to be tried."""

    def __init__(self, rule: RankRule) -> None:
        self.rule = rule
        self.words, self.beside, self.within = Phrases(rule.words), Phrases(rule.beside), Phrases(rule.within)
        try:
            self.pattern = re.compile(rule.pattern, re.VERBOSE) if rule.pattern else None
        except re.error as error:
            raise PackError(f"The pattern of the rule {rule.id} cannot be read: {error}.") from error


class ContractPack:
    def __init__(self, pack: Pack) -> None:
        rules = pack.read("rules.yaml", list[RankRule])
        if twice := [name for name, count in Counter(rule.id for rule in rules).items() if count > 1]:
            raise PackError(f"Two rules have the id {twice[0]}. Give each its own.")
        for signal in ("otherwise", "unread", "aside", "reversed"):
            if all(rule.when != signal for rule in rules):
                raise PackError(f"rules.yaml in the pack {pack.name} needs a rule with “when: {signal}”.")
        self.rankers = [Ranker(rule) for rule in rules]
        self.knowing = functools.cache(self._knowing)
        self.report = pack.read("report.yaml", ReportLayout)
        words = pack.read("words.yaml", WordFile)
        self.phrases = {name: Phrases(listed) for name, listed in words}
        self.negating_prefixes = frozenset(prefix.strip() for prefix in words.negating_prefixes.split(","))

    def _knowing(self, word: str) -> list[Ranker]:
        """The rules that this word may set off. The others need not be tried."""
        return [ranker for ranker in self.rankers if ranker.words.knows(word) or ranker.within.knows(word)]

    def rule_for(self, signal: Signal) -> RankRule:
        return next(ranker.rule for ranker in self.rankers if ranker.rule.when == signal)
