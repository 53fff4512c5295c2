"""A question about a document: the sort of answer that it wants, its topics, and the words that it turns on."""

import re
from dataclasses import dataclass

from pipelines.assistant.pack import AssistantPack, Topic, Want, anyof, first_of
from pipelines.chain.evidence import Evidence, Value
from pipelines.contracts.clauses.stems import stems_of
from pipelines.values.text import CJK, is_chinese

LONGEST_ANSWER = 80
Subject = frozenset[str]  # one word's stem, with those of its synonyms


@dataclass(frozen=True)
class Found:
    label: str
    shown: str  # the value as people read it
    value: Value


@dataclass(frozen=True)
class Unsure:
    """The document speaks of it, but gives no one answer."""

    why: str
    passages: list[Evidence]


class Asked:
    def __init__(self, small: str, pack: AssistantPack) -> None:
        """`small` is the question in small letters, without the names of files."""
        self.small, self._pack = small, pack
        self.want: Want | None = first_of(pack.words.wants, small)[0]
        self.is_yes_or_no = bool(
            re.match(r"(?:and |so )?(?:is|are|does|do|can|may|has|will|must)\b(?! you)", small.strip())
        )
        self.is_yes_or_no |= bool(re.search("吗|是否|有没有", small))
        self.topics = {name: topic for name, topic in pack.topics.items() if topic.fits(small)}

    def subjects(self, topic: Topic | None = None) -> list[Subject]:
        """The words that say what is asked about, less those that belong to the topic."""
        small = anyof(phrase for phrases in self._pack.words.wants.values() for phrase in phrases).sub(
            " ", self._without(topic)
        )
        small = self._pack.without_common(small)
        own = {*stems_of(" ".join(topic.also))} if topic else set()
        found: list[Subject] = []
        for group in self._pack.words.synonyms:  # Chinese has no spaces, so its known words come out first
            for word in filter(is_chinese, group):
                if word in small:
                    small = small.replace(word, " ")
                    found.append(_alike(group))
        for stem in units(small):
            groups = [group for group in map(_alike, self._pack.words.synonyms) if stem in group]
            if stem not in own:
                found.append(frozenset({stem}.union(*groups)))
        return list(dict.fromkeys(found))

    def narrows(self, subject: Subject, topic: Topic) -> bool:
        """Whether the word picks one of several things: "notice for audits", "the audit notice period"."""
        marked = self._without(topic, "\0")
        leading = anyof(self._pack.words.narrowing).pattern
        near = re.findall(rf"(?:{leading}) (?:(?:the|an?|our|their) )?(\w+(?: \w+)?)", marked)
        near += re.findall(r"(\w+)[ -]?\0", marked) + re.findall(r"\0(?:'s)?[ -]?(\w+)", marked)
        clauses = [other for other in self.topics.values() if other.clause and not other.term and not other.field]
        near += [found for other in clauses for cue in other.groups for found in cue[0].findall(marked)]
        return any(subject & {*units(words)} for words in near)

    def answers(self, topic: Topic) -> bool:
        return self.want is None or self.want in topic.wants

    def _without(self, topic: Topic | None, mark: str = " ") -> str:
        small = self.small
        if topic:
            for group in (
                group for cue in topic.groups if all(part.search(self.small) for part in cue) for group in cue
            ):
                small = group.sub(mark, small)
            small = anyof(filter(is_chinese, topic.also)).sub(" ", small)
        return small


def units(text: str) -> list[str]:
    """Stems; figures as they stand; and in Chinese, each two characters."""
    found = stems_of(re.sub(rf"[{CJK}]|\d", " ", text)) + re.findall(r"\d+(?:[.,]\d+)*", text)
    found += [run[at : at + 2] for run in re.findall(f"[{CJK}]+", text) for at in range(len(run) - 1)]
    return [unit for unit in found if unit.isalnum() or unit[0].isdigit()]


def _alike(group: list[str]) -> Subject:
    return frozenset(unit for word in group for unit in units(word))
