"""Where in a contract a rule or a term is to be looked for. Sentences go by their index."""

import bisect
import functools
import itertools
import re
from collections.abc import Iterable, Sequence

from pipelines.chain.evidence import Evidence
from pipelines.contracts.contract import Contract, Passage
from pipelines.contracts.playbooks.phrasing import BREAK, cues, folded, waives
from pipelines.contracts.terms.mentions import Mention, Names

_SHORTEST_WORDS, _SHORTEST_CHINESE = 5, 9  # anything shorter without a full stop is a heading
_NEIGHBOURS = 6  # sentences either way: a file without paragraphs is not one clause
_FOLLOWING = 14
_FARTHEST_SUBJECT = 160  # characters before its verb
_LEADS_IN = re.compile(r"(?:[:：;；,]|\band|\bor|[-–—])\s*$")

_RECITAL = re.compile("^ whereas |(?<! if )(?<! party) (?:desires|wishes|is willing) to |^ 鉴于")
_OPENING = 500  # characters, among which the title is
_SUPPLEMENT = re.compile(
    r"\b(?:AMENDMENT|ADDENDUM)\b|(?:Amendment|Addendum) (?:No\b|to\b)|This (?:\w+ )?(?:Amendment|Addendum)"
    r"|补充协议\s|变更协议\s|(?im:\A(?:.*\n){0,2}[^\d\n]{0,30}"
    r"\b(?:amendment|addendum|order form|statement of work|cover page)\W*(?:\(\w+\))?$)"
)
_VERB = re.compile(
    r"\b(?:shall|will|must|may|can|agrees?|undertakes?|covenants?|warrants?|represents?|grants?|assigns(?= to| all)|"
    r"(?:is|are)(?= (?:not )?(?:liable|responsible|excused))|reserves?|remains?|retains?|owns?|is entitled|"
    r"has the right|SHALL|WILL|MAY|AGREES)\b|应当?|须|有权|可以|不得|负责|负有|承担|承诺|保证|同意|(?<=方)[可向将]"
)
_PASSIVE = re.compile(r"\s+(?:not\s+)?be\s+(?!entitled|permitted|required|obliged|obligated|allowed|bound)\w+ed\b")
_PREPOSITION = re.compile(
    r"(?:\b(?:to|by|from|with|for|against|on|upon|(?<!each )(?<!either )of)\s+|[向给经对与由]|收到|通知)$"
)
_JOINED = re.compile(r"\s*(?:and|or|nor|和|与|及|、)\s*")


class Places:
    def __init__(self, contract: Contract) -> None:
        self.contract = contract
        self._whole = folded(BREAK.join(contract.words(item).replace(BREAK, " ") for item in contract.sentences))
        self.folded = self._whole.split(BREAK) if contract.sentences else []
        self._ends = list(itertools.accumulate(len(sentence) + 1 for sentence in self.folded))
        self._saying: dict[str, list[int]] = {}

    @functools.cached_property
    def names(self) -> Names:
        return Names(self.contract.parties)

    @functools.cached_property
    def is_supplement(self) -> bool:
        """Whether it adds to or changes a contract that we have not seen, so that its silence proves nothing."""
        return bool(_SUPPLEMENT.search(self.contract.document.text, 0, _OPENING))

    def words(self, index: int) -> str:
        return self.contract.words(self.contract.sentences[index])

    def quote(self, index: int) -> Evidence:
        return self.contract.quote(*self.contract.sentences[index])

    def block_of(self, index: int) -> int:
        return self.contract.document.block_at(self.contract.sentences[index].start)

    def under(self, spans: Iterable[Evidence | Passage]) -> list[int]:
        """The sentences that these overlap, in the order given."""
        sentences = self.contract.sentences
        found = (item for span in spans for item in self.contract.sentences_in(span.start, span.end))
        return list(dict.fromkeys(bisect.bisect_left(sentences, item) for item in found))

    def saying(self, phrases: str) -> list[int]:
        """The sentences with any of these phrases, affirmed or not. Headings say nothing."""
        if phrases not in self._saying:
            wanted, candidates = cues(phrases), set()
            for key in wanted.keys:
                at = self._whole.find(key)
                while at >= 0:
                    candidates.add(index := bisect.bisect_right(self._ends, at))
                    at = self._whole.find(key, self._ends[index])
            found = (index for index in sorted(candidates) if wanted.occur(self.folded[index]))
            self._saying[phrases] = [index for index in found if not self.is_heading(index)]
        return self._saying[phrases]

    def clause(self, types: Sequence[str], about: str) -> list[int]:
        """What the finder or a person took for these types of clause, best first, and what has these phrases."""
        found = self.under(passage for kind in types for passage in self.contract.found(kind))
        both = dict.fromkeys([*(index for index in found if not self.is_heading(index)), *self.saying(about)])
        return [index for index in both if not _RECITAL.search(self.folded[index], 0, 90)]

    def repeating(self, wording: str) -> list[int]:
        """The sentences that stand word for word in this folded wording."""
        found = (index for index, sentence in enumerate(self.folded) if sentence in wording)
        return [index for index in found if 2 * len(self.folded[index]) > len(wording)]

    def around(self, indexes: Iterable[int]) -> list[int]:
        """These sentences, then the rest of their paragraphs and of the lists that they open."""
        given = list(indexes)
        found = [other for index in given for other in (*self._paragraph(index), *self._list_after(index))]
        return list(dict.fromkeys([*given, *(index for index in found if not self.is_heading(index))]))

    def actors(self, index: int, phrases: str = "") -> tuple[str, ...] | None:
        """Who does what these phrases say, or else what the sentence first says. None if it does not name them."""
        text = self.words(index)
        found = min(cues(phrases).matches(self.folded[index]), default=None)
        verbs = list(_VERB.finditer(text))
        before = [verb for verb in verbs if found and len(folded(text[: verb.start()])) - 1 <= found.start + 1]
        verb = before[-1] if before else verbs[0] if verbs else None
        if not verb or _PASSIVE.match(text, verb.end()):
            return None
        return self._subject(text, verb.start())

    def _subject(self, text: str, verb: int) -> tuple[str, ...] | None:
        mentions = [item for item in self.names.find(text, 0, verb) if not _is_object(text, item)]
        if mentions and verb - mentions[-1].end > _FARTHEST_SUBJECT:
            return None
        if not mentions or mentions[-1].kind in ("other", "role"):
            return self.names.everyone if mentions and mentions[-1].kind == "role" else None
        named = list(mentions[-1].parties)
        if len(mentions) > 1 and _JOINED.fullmatch(text, mentions[-2].end, mentions[-1].start):
            named += mentions[-2].parties
        return tuple(self.names.in_order(named))

    def denies(self, index: int) -> bool:
        """Whether the sentence frees someone of a duty or withholds a right."""
        return waives(self.folded[index])

    def is_heading(self, index: int) -> bool:
        words = self.words(index)
        if words.isascii() or " " in words.strip():
            is_short = len(words.split()) < _SHORTEST_WORDS and len(words) < 60
            is_titled = len(words) < 80 and all(word[0].isupper() for word in words.split() if len(word) > 4)
            return (
                "。" not in words
                and not any(map(str.isdigit, words))
                and (is_short or (is_titled and not words.isupper()))
            )
        return len(words) < _SHORTEST_CHINESE and words[-1] not in "。；"

    def _paragraph(self, index: int) -> list[int]:
        near = range(max(index - _NEIGHBOURS, 0), min(index + _NEIGHBOURS + 1, len(self.folded)))
        block = self.block_of(index)
        return [other for other in near if self.block_of(other) == block]

    def _list_after(self, index: int) -> list[int]:
        items: list[int] = []
        while index + 1 < len(self.folded) and len(items) < _FOLLOWING and _LEADS_IN.search(self.words(index)[-12:]):
            items.append(index := index + 1)
        return items


def _is_object(text: str, mention: Mention) -> bool:
    is_owner = text.startswith(("'s", "’s", "的"), mention.end)
    return is_owner or bool(_PREPOSITION.search(text, max(mention.start - 12, 0), mention.start))


def places_in(contract: Contract) -> Places:
    """Kept on the contract, since the stance, the figures and each round of judging search the same sentences."""
    kept: Places | None = vars(contract).get("_places")
    if not kept or kept.contract is not contract:
        kept = vars(contract)["_places"] = Places(contract)
    return kept
