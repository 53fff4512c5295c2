"""The words by which a paper's kind, numbers, dates and parties are known."""

import functools
import re
from typing import Literal

from pipelines.trade.vocabulary import Phrases
from pipelines.values.text import plain
from rules.pack import PackData

Role = Literal[
    "invoice", "credit_note", "corrective", "self_billing", "proforma", "till", "order", "sales_order", "confirmation",
    "change", "cancellation", "delivery_note", "receipt", "document",
    "statement", "reminder", "quotation", "contract", "remittance",
    "number", "reference", "date", "dated", "issue", "due", "delivery", "payment", "terms", "currency", "tax_id",
    "bank_account", "account", "name", "address", "shipping",
    "yours", "ours", "earlier", "regarding", "seller", "buyer", "bill_to", "ship_to", "payee", "sender",
    "addressee", "attention", "filler", "other",
]  # fmt: skip
Roles = frozenset[Role]


class Country(PackData):
    currency: str
    words: Phrases
    language: str = ""
    month_first: bool = False


class Lexicon:
    """The parts of labels by their letters alone, so that lost or stray spaces do not matter."""

    def __init__(self, parts: dict[Role, list[str]]) -> None:
        self.roles: dict[str, Roles] = {}
        for role, phrases in parts.items():
            for phrase in phrases:
                self.roles[letters(phrase)] = self.roles.get(letters(phrase), frozenset()) | {role}
        self.starts = {part[:length] for part in self.roles for length in range(1, len(part) + 1)}
        stems = [letters(phrase) for phrases in parts.values() for phrase in phrases if phrase.startswith("*")]
        self.stems = re.compile("|".join(stems) or "(?!)")


class HeadWords(PackData):
    """A pack's `heads.yaml`."""

    parts: dict[Role, Phrases] = {}
    purchases: Phrases = []
    till_words: Phrases = []
    type_labels: Phrases = []
    refunding: Phrases = []
    ordering: Phrases = []
    not_binding: Phrases = []
    legal_forms: Phrases = []
    firm_words: Phrases = []
    departments: Phrases = []
    salutations: Phrases = []
    honorifics: Phrases = []
    streets: Phrases = []
    banks: Phrases = []
    their_account: Phrases = []
    direct_debit: Phrases = []
    our_account: Phrases = []
    new_account: Phrases = []
    old_account: Phrases = []
    paying: Phrases = []
    until: Phrases = []
    asides: dict[Literal["extra", "request", "condition"], Phrases] = {}
    languages: dict[str, Phrases] = {}
    countries: dict[str, Country] = {}

    @functools.cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.parts)

    @functools.cached_property
    def legal_keys(self) -> frozenset[str]:
        return frozenset(map(letters, self.legal_forms))


def letters(text: str) -> str:
    return "".join(map(folded, text))


@functools.cache
def folded(character: str) -> str:
    """What a character counts as in a label: nothing, if it is no letter."""
    signs = {"#": "no", "＃": "no", "№": "no", "°": "o", "ł": "l", "Ł": "l", "ø": "o", "Ø": "o"}
    return signs.get(character) or (plain(character) if character.isalpha() else "")
