"""Finds the open files that a request names: by name, by part of one, by kind or by age."""

import itertools
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from rapidfuzz.distance import OSA

from pipelines.assistant.bank import FILE
from pipelines.assistant.pack import WordFile, anyof
from pipelines.values.text import CJK, LETTER, blank, is_chinese, plain

_PIECE = re.compile(rf"[{CJK}]|{LETTER}+|\d+")
_ALNUM = r"[0-9a-z\u00df-\u052f]"  # as `plain` leaves them: Latin, Greek and Cyrillic
_START, _END = rf"(?<!{_ALNUM})(?<!{_ALNUM}[-_])", rf"(?![-_.]?{_ALNUM})"
_ENDINGS = "pdf|docx?|xlsx?|xlsm|ods|odt|rtf|csv|tsv|txt|md|eml|msg|xml|zip|html|png|jpe?g|tiff?"
_FILE_NAME = re.compile(rf"(?:(?:{_ALNUM}|[-_.])+|[{CJK}])\.(?:{_ENDINGS})(?!{_ALNUM})")
_JOINED = re.compile(rf"{_ALNUM}+(?:[-_]{_ALNUM}+)+|{LETTER}+\d+")
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4", "一": "1", "二": "2", "三": "3", "四": "4"}
_VERSION = re.compile(
    rf"(?<!{_ALNUM})(?:(?:v|ver|rev|version|revision|draft)\.? ?(\d+)|(?:version|draft) (one|two|three|four))"
    rf"(?!{_ALNUM})|第([\d一二三四])版|版本 ?(\d+)"
)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    files: tuple[str, ...]  # those that it may mean; none if it names a file that is not open
    is_name: bool = True  # else it describes: "the contract"
    is_plural: bool = False


@dataclass
class Naming:
    masked: str  # the request in small letters, with FILE for each name
    rest: str  # without any mention of a file
    mentions: list[Mention] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)  # names of files that are not open

    def files(self, wanted: int) -> list[str]:
        """Those that are named beyond doubt, in order. Descriptions count only while names are too few."""
        names = [item for item in self.mentions if item.is_name]
        counted = names if len(names) >= wanted else self.mentions
        sure = {file for item in counted if len(item.files) == 1 for file in item.files}
        found = [
            file
            for item in counted
            if len(item.files) == 1 or (item.is_plural and not sure & {*item.files})
            for file in item.files
        ]
        return list(dict.fromkeys(found))

    @property
    def pool(self) -> list[str]:
        """The files that a vague mention may mean."""
        return list(dict.fromkeys(file for item in self.mentions if len(item.files) > 1 for file in item.files))


class Names:
    def __init__(
        self, files: Sequence[str], kind_of: Callable[[str], str | None], words: WordFile, ordinary: Collection[str]
    ) -> None:
        """`ordinary` words are no name by themselves, even if a file's name holds them."""
        self._files, self._kind_of, self._words, self._ordinary = files, kind_of, words, ordinary
        self._pieces = {file: _PIECE.findall(plain(PurePath(file).stem)) for file in files}

    def find(self, small: str, held: Sequence[str] = (), offered: Sequence[str] = ()) -> Naming:
        """“The new one” goes by the files that were `held` in the talk so far, or `offered` in our question."""
        mentions: list[Mention] = []
        left = small
        for finder in (self._whole, self._misspelt, self._versions, self._parts):
            for mention in finder(left):
                if "\0" not in left[mention.start : mention.end]:
                    mentions.append(mention)
                    left = blank(left, [(mention.start, mention.end)])
        masked, bills = small, anyof(self._words.alike.get("invoice", []))
        for item in sorted(mentions, key=lambda item: -item.start):
            if small[item.start : item.end] not in self._ordinary:
                # That a file is an invoice says much of what is wanted with it, and only its name shows that.
                is_bill = any(bills.search(plain(file)) for file in item.files)
                masked = f"{masked[: item.start]}{'invoice ' * is_bill}{FILE}{masked[item.end :]}"
        absent = [small[item.start : item.end] for item in mentions if not item.files]
        kinds = list(self._kinds(left))
        mentions = [_narrowed(item, [*kinds, *mentions]) for item in mentions]
        aged = list(self._aged(left, [*mentions, *kinds], held, [*held, *offered] if offered else self._files))
        kinds = [kind for kind in kinds if not any(kind.start < item.end and item.start < kind.end for item in aged)]
        mentions = sorted([*mentions, *aged, *(kind for kind in kinds if kind.files)], key=lambda item: item.start)
        rest = blank(left, [(item.start, item.end) for item in mentions]).replace("\0", " ")
        return Naming(masked, rest, mentions, absent)

    def _whole(self, small: str) -> Iterator[Mention]:
        for file in sorted(self._files, key=len, reverse=True):
            for match in re.finditer(f"{_START}{re.escape(plain(file))}(?!{_ALNUM})", small):
                yield Mention(*match.span(), (file,))
        for pieces in sorted(filter(None, self._pieces.values()), key=len, reverse=True):
            same = tuple(file for file in self._files if self._pieces[file] == pieces)
            is_word = len(pieces) == 1 and pieces[0] in self._ordinary
            pattern = _START + r"[\s_.()-]*".join(map(re.escape, pieces)) + _END
            for match in () if is_word else re.finditer(pattern, small):
                yield Mention(*match.span(), same)

    def _misspelt(self, small: str) -> Iterator[Mention]:
        """Another figure or a single letter is another file, and never a slip."""
        for match in (*_FILE_NAME.finditer(small), *_JOINED.finditer(small)):
            is_file = match.re is _FILE_NAME
            stem, ending = (PurePath(match[0]).stem, PurePath(match[0]).suffix) if is_file else (match[0], "")
            pieces = _PIECE.findall(stem)
            alike = [file for file in self._files if plain(file).endswith(ending)]
            near = [file for file in alike if _is_slip(pieces, self._pieces[file])]
            near = near or [file for file in alike if not is_file and _holds(self._pieces[file], pieces)]
            is_kin = any(_differ_once(pieces, other) for other in self._pieces.values())
            if near or is_file or is_kin:
                yield Mention(*match.span(), tuple(near))

    def _versions(self, small: str) -> Iterator[Mention]:
        for match in _VERSION.finditer(small):
            number = next(filter(None, match.groups()))
            number = _COUNTS.get(number, number).lstrip("0")
            files = [file for file in self._files if number in (piece.lstrip("0") for piece in self._pieces[file])]
            marked = [file for file in files if re.search(rf"(?:v|ver|rev|version)\W?0*{number}(?!\d)", plain(file))]
            yield Mention(*match.span(), tuple(marked or files))

    def _parts(self, small: str) -> Iterator[Mention]:
        nouns = [word for kind in self._words.kinds.values() for word in (*kind.one, *kind.several)]
        lettered = (
            rf"(?:{anyof([*nouns, *self._words.copies]).pattern}) ?([a-z])(?=$|[^\w ']| (?:and|with|to|vs|against) )"
        )
        for match in re.finditer(
            rf"{lettered}|(?<![\w'-])([b-h])(?![\w'-])|(?<![\w'-])(a)(?=$| (?:and|with|to|vs) b\b)", small
        ):
            letter = next(filter(None, match.groups()))
            if files := tuple(file for file in self._files if self._pieces[file][-1:] == [letter]):
                yield Mention(*match.span(), files)
        for match in re.finditer(rf"{LETTER}{{3,}}|\d{{3,}}", small):
            files = tuple(file for file in self._files if match[0] in self._pieces[file])
            # An everyday word names a file only as in "the supply contract".
            noun = re.compile(rf" (?:{anyof(nouns).pattern})").match(small, match.end()) if files else None
            if files and match[0] not in nouns and (noun or match[0] not in self._ordinary):
                yield Mention(match.start(), (noun if noun and match[0] in self._ordinary else match).end(), files)
        for file in filter(is_chinese, self._files):
            runs = re.findall(f"[{CJK}]{{2,}}", anyof(nouns).sub(" ", plain(file)))
            for part in (run[:size] for run in runs for size in range(len(run), 1, -1)):
                if (at := small.find(part)) >= 0:
                    yield Mention(at, at + len(part), tuple(other for other in self._files if part in other))

    def _kinds(self, small: str) -> Iterator[Mention]:
        words = self._words
        between = anyof(
            [*words.both, *words.older, *words.newer, *words.other, *itertools.chain(*words.ordinals)]
        ).pattern
        for kind, nouns in words.kinds.items():
            for match in anyof([*nouns.one, *nouns.several]).finditer(small):
                before = small[: match.start()]
                is_meant = re.search(rf"(?:{anyof(words.determiners).pattern})(?: (?:{between}))* $", before)
                if is_meant or is_chinese(match[0]):
                    named = tuple(file for file in self._files if match[0].removesuffix("s") in self._pieces[file])
                    files = tuple(file for file in self._files if self._kind_of(file) == kind)
                    # "the NDA" is the file of that name, but "the contract" is any contract.
                    files = named if named and (not files or len(match[0].removesuffix("s")) <= 3) else files
                    is_plural = match[0] in nouns.several or bool(anyof(words.both).search(before[-6:]))
                    yield Mention(*match.span(), files, False, is_plural)

    def _aged(
        self, small: str, others: Sequence[Mention], held: Sequence[str], files: Sequence[str]
    ) -> Iterator[Mention]:
        words = self._words
        nouns = anyof(
            [*words.copies, *(f"{w}*" for w in words.copies), *(w for k in words.kinds.values() for w in k.one)]
        )
        places = [
            (words.older, 0),
            (words.newer, -1),
            (words.other, None),
            *zip(words.ordinals, range(9), strict=False),
        ]
        for phrases, place in places:
            after = rf" ?(?:{nouns.pattern})+|(?=[\s?.!]*$| (?:and|with|to|vs|against) )"
            for match in re.finditer(rf"(?:{anyof(phrases).pattern})(?:{after})", small):
                near = [item.files for item in others if match.start() <= item.start <= match.end() and item.files]
                sure = [item.files[0] for item in others if len(item.files) == 1 and item.is_name]
                wide = [item.files for item in others if len(item.files) > 1]
                family = self._family(
                    near[0] if near else (), [*sure, *held], wide[0] if wide else list(dict.fromkeys(files))
                )
                rest = [file for file in family if file not in (*sure, *held)]
                chosen = rest if place is None else family[place:][:1] if len(family) > 1 else []
                if len(chosen) == 1:
                    yield Mention(*match.span(), tuple(chosen))

    def _family(self, described: Sequence[str], anchors: Sequence[str], everything: Sequence[str]) -> list[str]:
        """Versions of one document, oldest first. Empty if it cannot be told which document is meant."""
        files = described or everything
        anchor = next((file for file in anchors if file in files), None)
        kin = [file for file in files if anchor is None or self._are_kin(file, anchor)]
        return self.by_age(kin) if all(self._are_kin(file, kin[0]) for file in kin) else []

    def _are_kin(self, one: str, other: str) -> bool:
        return self._root(one) == self._root(other)

    def _root(self, file: str) -> list[str]:
        marks = {*self._words.older, *self._words.newer, "ver", "rev", "version", "draft", "copy", "signed"}
        name = anyof(filter(is_chinese, marks)).sub(" ", plain(PurePath(file).stem))
        return [p for p in _PIECE.findall(name) if p not in marks and (len(p) > 2 - p.isalpha() or is_chinese(p))]

    def by_age(self, files: Sequence[str]) -> list[str]:
        """As their names say. Files that are not versions of one document keep their order."""

        def age(file: str) -> tuple[int, list[str]]:
            said = [bool(anyof(marks).search(plain(file))) for marks in (self._words.older, self._words.newer)]
            return said[1] - said[0], [piece.zfill(12) for piece in self._pieces[file]]

        return sorted(files, key=age) if all(self._are_kin(file, files[0]) for file in files) else list(files)


def _narrowed(mention: Mention, others: Sequence[Mention]) -> Mention:
    """“v2 of the lease” is one file, though each part fits several."""
    files = mention.files
    for other in sorted(others, key=lambda other: abs(other.start - mention.start)):
        if len(files) > 1 and len(other.files) > 1:
            files = tuple(file for file in files if file in other.files) or files
    return Mention(mention.start, mention.end, files)


def _is_slip(said: list[str], name: list[str]) -> bool:
    slips = [(one, other) for one, other in zip(said, name, strict=False) if one != other]
    return len(said) == len(name) and all(
        one.isalpha() and len(other) > 2 and sorted(one) == sorted(other) if len(other) < 5 else _is_near(one, other)
        for one, other in slips
    )


def _is_near(one: str, other: str) -> bool:
    return one.isalpha() and OSA.distance(one, other) == 1


def _holds(name: list[str], said: list[str]) -> bool:
    return any(name[start : start + len(said)] == said for start in range(len(name)))


def _differ_once(said: list[str], name: list[str]) -> bool:
    """As "po-c" does from "po-a": such a name is meant for a file."""
    return len(said) == len(name) > 1 and said[:-1] == name[:-1] and len(said[-1]) <= max(len(name[-1]), 2)
