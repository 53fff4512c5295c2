"""A sentence reduced to a shape that short patterns can read.

"Neither Party (as defined) may end it on thirty (30) days' notice" becomes "neither @ may end it on # notice".
"""

import bisect
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pipelines.contracts.contract import Contract, Sentence
from pipelines.contracts.terms.cues import offsets_of
from pipelines.contracts.terms.durations import Duration, find_durations
from pipelines.contracts.terms.mentions import Mention, Names, lowered
from pipelines.values.text import Span, one_line

PARTY, PERIOD, ITEM = "@", "#", "¶"
_PLAIN = dict(zip("’‘“”\n\r\t\u3000–—％@#¶", "''\"\"    --%   ", strict=True))
_ITEM = r"(?<![\w)])\((?:[a-z]|[ivx]{2,4}|\d)\)(?! ?(?:%|per|times))"
_ASIDE = r"[(（](?![^a-z()]*\d[^a-z()]*(?:st|nd|rd|th)?\))(?:[^()（）]|\([^()]*\)){1,400}[)）]"
_RUN = re.compile(r" ?[^ ]+(?: [^ ,;.][^ ]*)*| ")
_HAN = re.compile("[的应方付之为本不月期天]")


@functools.cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """The cache of `re` is too small for a whole review."""
    return re.compile(pattern)


@dataclass
class Statement:
    sentence: Sentence
    shape: str = ""
    starts: list[int] = field(default_factory=list)  # in the contract, of each character of the shape
    ends: dict[int, int] = field(default_factory=dict)  # by their starts, of the words that a mark stands for
    mentions: dict[int, Mention] = field(default_factory=dict)  # by their place in the shape
    durations: dict[int, Duration] = field(default_factory=dict)
    is_chinese: bool = False

    def find(self, pattern: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return _compiled(pattern).search(self.shape, max(start, 0), len(self.shape) if end is None else end)

    def find_all(self, pattern: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
        return list(_compiled(pattern).finditer(self.shape, start, len(self.shape) if end is None else end))

    def at(self, pattern: str, start: int) -> re.Match[str] | None:
        return _compiled(pattern).match(self.shape, start)

    def before(self, pattern: str, end: int, reach: int = 60) -> re.Match[str] | None:
        """What ends just here."""
        return self.find(f"(?:{pattern})$", end - reach, end)

    def span(self, start: int, end: int) -> Span:
        last = self.starts[end - 1]
        return self.starts[start], self.ends.get(last, last + 1)

    def mentions_in(self, start: int, end: int) -> list[Mention]:
        return [mention for place, mention in self.mentions.items() if start <= place < end]

    def parties_in(self, start: int, end: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for item in self.mentions_in(start, end) for name in item.parties))

    def part(self, place: int, breaks: str = "[;；]") -> Span:
        """The stretch between two breaks that holds this place."""
        earlier, later = self.find_all(breaks, 0, place), self.find(breaks, place + 1)
        return earlier[-1].end() if earlier else 0, later.start() if later else len(self.shape)


class Wording:
    """A contract's sentences, each shaped only when a reader asks for it."""

    def __init__(self, contract: Contract) -> None:
        self.contract, self.names = contract, Names(contract.parties)
        self.small = lowered(contract.document.text)
        for mark, plain in _PLAIN.items():
            self.small = self.small.replace(mark, plain)
        self._shaped: dict[tuple[Sentence, bool], Statement] = {}

    def sentences_with(self, *cues: str) -> list[Sentence]:
        """Those that hold a cue of each group. A group's cues have | between them."""
        offsets = offsets_of(self.small, cues[0].split("|"))
        found = {sentence for at in offsets for sentence in self.contract.sentences_in(at, at + 1)}
        groups = [group.split("|") for group in cues[1:]]
        words = {sentence: self.words(sentence) for sentence in sorted(found)}
        return [item for item, text in words.items() if all(any(cue in text for cue in group) for group in groups)]

    def statements(self, *cues: str, asides: bool = False) -> list[Statement]:
        return [self.statement(sentence, asides) for sentence in self.sentences_with(*cues)]

    def words(self, span: Span) -> str:
        return one_line(self.small[span[0] : span[1]])

    def neighbours(self, sentence: Sentence, before: int, after: int) -> list[Sentence]:
        index = bisect.bisect_left(self.contract.sentences, sentence)
        sentences = self.contract.sentences
        return sentences[max(index - before, 0) : index] + sentences[index + 1 : index + 1 + after]

    def statement(self, sentence: Sentence, asides: bool = False) -> Statement:
        """Words in brackets are left out unless `asides`."""
        if (sentence, asides) not in self._shaped:
            self._shaped[sentence, asides] = self._shape(sentence, asides)
        return self._shaped[sentence, asides]

    def _shape(self, sentence: Sentence, asides: bool) -> Statement:
        statement = Statement(sentence, is_chinese=bool(_HAN.search(self.small, *sentence)))
        place = sentence.start
        for span, written, meaning in sorted(self._marks(sentence, asides), key=lambda mark: (mark[0][0], -mark[0][1])):
            if span[0] < place:
                continue
            self._copy(statement, place, span[0])
            statement.shape += written
            statement.starts += [span[0]] * len(written)
            place = span[1]
            if written:
                statement.ends[span[0]] = place
            if isinstance(meaning, Mention):
                statement.mentions[len(statement.shape) - 1] = meaning
            elif isinstance(meaning, Duration):
                statement.durations[len(statement.shape) - 1] = meaning
        self._copy(statement, place, sentence.end)
        return statement

    def _copy(self, statement: Statement, start: int, end: int) -> None:
        """With one space between words, and none before a comma."""
        for run in _RUN.finditer(self.small, start, end):
            words, place = run[0], run.start()
            if words[0] == " " and statement.shape[-1:] in ("", " "):
                words, place = words[1:], place + 1
            if words[:1] in (",", ";", ".") and statement.shape.endswith(" "):
                statement.shape = statement.shape[:-1]
                statement.starts.pop()
            statement.shape += words
            statement.starts += range(place, run.end())

    def _marks(self, sentence: Sentence, asides: bool) -> Iterator[tuple[Span, str, Mention | Duration | None]]:
        text = self.contract.document.text
        for mention in self.names.find(text, *sentence):
            yield (mention.start, mention.end), f"neither {PARTY}" if mention.kind == "neither" else PARTY, mention
        for duration in find_durations(text, *sentence):
            ending = _compiled("'s?(?= )").match(self.small, duration.end, sentence.end)
            yield (duration.start, ending.end() if ending else duration.end), PERIOD, duration
        for rule in _compiled("-{3,}").finditer(self.small, *sentence):  # plain text's underlining
            yield rule.span(), "", None
        for item in _compiled(_ITEM).finditer(self.small, *sentence):
            yield item.span(), ITEM, None
        for aside in () if asides else _compiled(_ASIDE).finditer(self.small, *sentence):
            yield aside.span(), "", None
