"""A playbook, as its YAML file holds it. docs/playbooks.md is the manual."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field

from pipelines.chain.record import Severity
from pipelines.contracts.review.result import Label
from pipelines.contracts.terms.model import CATALOGUE
from rules.pack import Pack, PackData

ANY_SIDE = "any"
US, THEM = "us", "them"
# What a condition can test besides a term: whether the clause is there, what it says, and who acts in it.
CLAUSE, WORDS, PARTY = "clause", "words", "party"
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
OWN_NAMES = (US, THEM, "agreement", "confidential_information")

_Item = TypeVar("_Item")
OneOrMore = Annotated[list[_Item], BeforeValidator(lambda given: given if isinstance(given, list) else [given])]
Text = Annotated[str, Field(min_length=1)]
Limit = Annotated[Decimal, Field(ge=0, lt=10**15)]


class _Part(PackData):
    model_config = ConfigDict(str_strip_whitespace=True, defer_build=True)


class Comparison(_Part):
    at_least: Limit | None = None
    at_most: Limit | None = None
    currency: OneOrMore[Text] = []  # those in which the limit on an amount is meant
    one_of: OneOrMore[Text] = Field([], alias="is")
    includes: OneOrMore[Text] = []
    excludes: OneOrMore[Text] = []


Conditions = dict[str, Comparison]  # all must hold


class Position(_Part):
    text: Text  # completes "We ask for …"
    when: OneOrMore[Conditions] = []  # any one will do


class Rule(_Part):
    id: Text
    subject: Text
    topic: Text
    side: OneOrMore[Text] = [ANY_SIDE]
    severity: Severity = "medium"
    clause: OneOrMore[Text] = []
    about: str = ""  # a sentence with one of these phrases belongs to the clause too
    required: bool = True  # else the contract may be silent
    check_if: str = ""  # one of these phrases, anywhere in the contract, turns "complies" into "to check"
    title: str = ""  # of a departure
    preferred: Position
    fallback: Position | None = None
    walk_away: Position | None = None
    reason: Text
    wording: Text
    make_mutual: bool = False  # extend a one-sided sentence to both parties, sooner than add the wording
    comment: Text

    @property
    def positions(self) -> dict[str, Position]:
        named = {"preferred": self.preferred, "fallback": self.fallback, "walk-away": self.walk_away}
        return {name: position for name, position in named.items() if position}

    def comparisons(self) -> Iterator[tuple[str, Comparison]]:
        for position in self.positions.values():
            for conditions in position.when:
                yield from conditions.items()


class Side(_Part):
    called: str = ""  # what contracts call a party on this side
    does: str = ""  # what only such a party undertakes
    shared_if: str = ""  # with one of these phrases in the contract, every party is on this side


class OwnTerm(_Part):
    label: Text
    kind: Literal["days", "hours", "months", "percent", "amount"]
    clause: OneOrMore[Text] = []
    about: str = ""
    cues: OneOrMore[Text] = []  # the sentence has a phrase from each line; the figure beside the first line's is read
    unless: str = ""


class PlaybookFile(_Part):
    title: Text
    sides: dict[str, Side] = {}
    topics: dict[str, str] = {}  # the phrases by which a passage elsewhere is seen to bear on a topic
    terms: dict[str, OwnTerm] = {}
    rules: list[Rule] = Field(min_length=1)


@dataclass(frozen=True)
class Playbook:
    name: str
    pack: Pack
    file: PlaybookFile

    @property
    def title(self) -> str:
        return self.file.title

    @property
    def sides(self) -> list[str]:
        return list(self.file.sides)

    @property
    def labels(self) -> dict[str, Label]:
        """Of its own terms."""
        return {name: Label(text=term.label, kind=term.kind) for name, term in self.file.terms.items()}

    def label(self, name: str) -> Label:
        if own := self.file.terms.get(name):
            return Label(text=own.label, kind=own.kind)
        return Label(text=CATALOGUE[name].label, kind=CATALOGUE[name].kind)
