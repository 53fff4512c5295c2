"""Which parties a stretch of text names: "the Supplier", "either party", "the other", 双方, "you"."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, cast

from pipelines.contracts.contract import Party
from pipelines.values.text import one_line

# "other" and "role" ("the Indemnifying Party", 违约方) depend on the sentence, so they name nobody by themselves.
MentionKind = Literal["named", "each", "neither", "other", "role"]

_PARTY = r"(?:of\s+the\s+(?:two\s+)?parties|part(?:y|ies)|side|of\s+us)(?:\s+hereto|\s+to\s+this\s+agreement)?"
_ROLES = (
    r"indemnif(?:ying|ied)|(?:non-?\s?)?(?:breaching|defaulting|terminating|assigning|affected)|innocent|aggrieved|"
    r"injured|receiving|disclosing|paying|liable|such|that|said"
)
_GENERAL = (
    rf"(?<![a-z])(?:(?P<neither>(?:neither|no|none)\s+{_PARTY})"
    rf"|(?P<other>(?:the|any|each)\s+other\s+{_PARTY}|each\s+other|one\s+another"
    r"|the\s+others?(?=['’]s|\s*(?:[,.;:()]|$)|\s+(?:against|from|for|and|or|in|is|has|if|at|on|by|with|under|to"
    r"|harmless"
    r"|not|written|notice|a|commits|fails|becomes|breaches|materially|shall|will|may)\b))"
    rf"|(?P<each>(?:each|either|both|any|every|a|one|all)\s+{_PARTY}|(?:both\s+)?the\s+parties(?:\s+hereto)?)"
    rf"|(?P<role>(?:the\s+|an?\s+)?(?:(?:{_ROLES})\s+party|indemnit(?:or|ee))))(?![a-z])"
    "|(?P<each_zh>(?:甲、?乙|买卖|供需|合同|协议)?(?:[双两各]方中?的?)?(?:任何|任意|任|每)一方"
    "|(?:甲、?乙丙?|买卖|供需)?[双各]方"
    "|甲、?乙[两丙]?三?方|(?<![另何意任每])一方)|(?P<other_zh>另一方|相?对方|其他方)"
    "|(?P<role_zh>[违守]约方|责任方|过错方|受损方)"
)
_PRONOUNS = {"we": ("we", "us", "our"), "you": ("you", "your")}
_COMPOUND = re.compile(r" [A-Z][a-z]")  # "Customer Data" is a thing, not the Customer
_ARTICLE = re.compile(r"(?<![a-z])the\s+$")


class Mention(NamedTuple):
    start: int  # with its article, without a possessive's ending
    end: int
    kind: MentionKind
    parties: tuple[str, ...]  # by their `called` names; all of them for "each" and "neither"


def lowered(text: str) -> str:
    """In small letters, with every character in its place."""
    return text.replace("İ", "i").lower()


class Names:
    """Finds the mentions of one contract's parties."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self.everyone = tuple(dict.fromkeys(party.called for party in parties))
        self._called = _called_by_name(parties)
        names = sorted(self._called, key=len, reverse=True)
        named = "|".join(_name_pattern(name) for name in names) or "(?!)"
        self._named, self._general = re.compile(named), re.compile(_GENERAL)

    def find(self, text: str, start: int = 0, end: int | None = None) -> list[Mention]:
        """In order, with offsets into `text`."""
        words = text[start:end]
        small = lowered(words)
        found = [item for match in self._named.finditer(small) if (item := self._by_name(words, match))]
        found += map(self._in_general, self._general.finditer(small))
        kept: list[Mention] = []
        for item in sorted(found, key=lambda item: (item.start, -item.end, item.kind != "named")):
            if kept and item.start < kept[-1].end and item.kind == "named" and item.end > kept[-1].end:
                kept.pop()  # "neither Party A nor…"
            if not kept or item.start >= kept[-1].end:
                kept.append(item)
        return [item._replace(start=item.start + start, end=item.end + start) for item in kept]

    def named_in(self, text: str, start: int = 0, end: int | None = None) -> list[str]:
        """Every party that these words name, singly or as "either party"."""
        return self.in_order(name for item in self.find(text, start, end) for name in item.parties)

    def in_order(self, called: Iterable[str]) -> list[str]:
        """Each once, as the contract lists them."""
        wanted = set(called)
        return [name for name in self.everyone if name in wanted]

    def others(self, called: Iterable[str]) -> tuple[str, ...]:
        left_out = set(called)
        return tuple(name for name in self.everyone if name not in left_out)

    def _by_name(self, words: str, match: re.Match[str]) -> Mention | None:
        name, (start, end) = one_line(match[0]), match.span()
        written, article = words[start:end], _ARTICLE.search(match.string, max(start - 8, 0), start)
        is_pronoun = any(name in forms for forms in _PRONOUNS.values())
        if is_pronoun and written == "US":
            return None
        if not is_pronoun and written.islower() and not article and name not in self._called[name]:
            return None
        if not is_pronoun and written[-1].isascii() and _COMPOUND.match(words, end):
            return None
        return Mention(article.start() if article else start, end, "named", self._called[name])

    def _in_general(self, match: re.Match[str]) -> Mention:
        kind = cast("MentionKind", (match.lastgroup or "").removesuffix("_zh"))
        return Mention(*match.span(), kind, self.everyone if kind in ("each", "neither") else ())


def _called_by_name(parties: Sequence[Party]) -> dict[str, tuple[str, ...]]:
    """A name that several parties share, such as "the Sellers", stands for all of them."""
    called: dict[str, tuple[str, ...]] = {}
    for party in parties:
        for written in (party.called, party.name, *party.aliases):
            name = one_line(lowered(written)).removeprefix("the ")
            forms = next((forms for forms in _PRONOUNS.values() if name in forms), (name,))
            for form in forms:
                if form and form not in ("party", "parties") and party.called not in called.get(form, ()):
                    called[form] = (*called.get(form, ()), party.called)
    return called


def _name_pattern(name: str) -> str:
    before = "(?<![a-z0-9])(?<![a-z]['’])" if name[0].isascii() else ""
    after = "(?![a-z0-9])" if name[-1].isascii() else ""
    return before + r"\s+".join(map(re.escape, name.split())) + after
