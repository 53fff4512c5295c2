"""The pack that invoices are matched with, read and checked."""

from pipelines.chain.checks import TEMPLATES
from pipelines.chain.tables import ReportLayout
from pipelines.trade.ledger.terms import Terms
from pipelines.trade.matching.units import Measures, Units
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.vocabulary import Phrases
from pipelines.values.text import plain
from rules.engine import Rule, RuleSet
from rules.pack import Pack, PackData

# A supplier's limits, which are infinite where the terms say none.
LIMITS = ("price_percent", "price_amount", "billed_percent", "billed_amount", "quantity_percent", "rounding")
_SUM = ("sum", "stated", "expected", "gap")
_ABOVE = ("order", "line", "billed", "before", "ordered", "excess", "percent", "limit")
_EARLIER = ("earlier", "earlier_date", "earlier_total", "is_earlier_paid", "is_same_total", "found")
_OF_INVOICES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("line_sum", "net_sum", "total_sum"), _SUM),
    **dict.fromkeys(("duplicate", "lookalike"), (*_EARLIER, "delivery")),
    **dict.fromkeys(("billed_sum", "lump_sum", "charge"), _ABOVE),
    **dict.fromkeys(("doubt", "unread", "open_point"), ("source", "why")),
    **dict.fromkeys(("paid", "void", "proforma"), ()),
    "copy": ("file", "original"),
    "order": ("named", "found", "why"),
    "proposed_order": ("named", "proposed", "why"),
    "receipt": ("order", "deliveries"),
    "currency": ("order", "order_currency", "changed"),
    "tax_number": ("stated", "known", "changed"),
    "bank_account": ("account", "known", "status"),
    **dict.fromkeys(("added_account", "mailed_account"), ("account", "known")),
    "unsound_account": ("account",),
    "amount_due": ("due", "total"),
    "tax": ("rate", "order_rate", "order", "excess"),
    "tax_alone": ("rate",),
    "price": ("order", "line", "price", "order_price", "per", "rise", "percent", "excess", "limit"),
    "quantity": (*_ABOVE, "unit", "received", "left", "is_short", "worth"),
    "unordered": ("order", "line", "amount"),
    "discount": ("order", "granted", "agreed", "excess"),
    "pairing": ("source", "order", "line", "item"),
    "conversion": ("source", "order", "line", "unit", "base"),
    "credit": ("credited_invoice", "credited", "before", "invoice_total", "excess"),
    "credited_invoice": ("named", "found", "why"),
}
# What a rule may refer to, for each kind of thing that it can check. The manual sends authors of rules here.
FACTS = {kind: ("invoice", "currency", *LIMITS, *facts) for kind, facts in _OF_INVOICES.items()} | {
    **dict.fromkeys(("unread_file", "other_paper"), ("file", "why")),
    "stray_delivery": ("source", "named", "proposed"),
}


class MatchWords(PackData):
    charge_words: Phrases
    refused_words: Phrases = []
    paid_words: Phrases = []
    deposit_words: Phrases = []
    reasons: dict[str, str]


class MatchPack:
    def __init__(self, pack: Pack, papers: PaperPack) -> None:
        self.pack, self.vocabulary = pack, papers.vocabulary
        self.terms = pack.read("tolerances.yaml", Terms)
        self.units = Units(pack.read("units.yaml", Measures), self.vocabulary)
        words = pack.read("words.yaml", MatchWords)
        self.charge_words, self._reasons = frozenset(map(plain, words.charge_words)), words.reasons
        self.refused_words, self.paid_words = words.refused_words, words.paid_words
        self.deposit_words = words.deposit_words
        self.report = pack.read("report.yaml", ReportLayout)
        self.rules = RuleSet(pack.read("rules.yaml", list[Rule]), {}, FACTS, TEMPLATES)

    def reason(self, topic: str) -> str:
        """In a clerk's words."""
        return self._reasons.get(topic, topic.replace("_", " "))
