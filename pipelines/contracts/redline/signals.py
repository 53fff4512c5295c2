"""What code can tell about an edit. The pack's rules decide how much each thing matters."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import OSA, Hamming

from pipelines.contracts.redline.changes import Edit
from pipelines.contracts.redline.looks import OTHER_COLUMN
from pipelines.contracts.redline.names import QUOTED, Names
from pipelines.contracts.redline.pack import ContractPack, Signal
from pipelines.contracts.redline.phrases import Word
from pipelines.contracts.redline.scene import Scene
from pipelines.documents.docx.styles import HIDDEN, STRUCK
from pipelines.documents.model import OBJECT, Document

_FORMAT_SIGNS: dict[Signal, tuple[str, ...]] = {
    "hiding": (HIDDEN, STRUCK, "white"),
    "target": ("link to ", "field "),
    "column": (OTHER_COLUMN,),
}
_CITATION = re.compile(r"\d+(?:\.\d+)*(?:\(\w{1,4}\))*|第[^条\s]{1,6}条")
_CLAUSE_WORDS = 4
_SHORTEST_TYPO = 5


class Signals:
    def __init__(self, documents: Sequence[Document], renumbered: Mapping[str, str], pack: ContractPack) -> None:
        self._renumbered, self._pack = renumbered, pack
        self._names = Names(documents, pack.phrases["companies"])

    def of_format(self, edit: Edit) -> set[Signal]:
        signs = {name for name, words in _FORMAT_SIGNS.items() if any(word in edit.detail for word in words)}
        return {"format", *signs}

    def of_wording(self, old: Scene, new: Scene) -> set[Signal]:
        parts = {block.part for scene in (old, new) if scene.start < scene.end for block in scene.blocks}
        changed = [*old.changed, *new.changed]
        tests: dict[Signal, bool] = {
            "comment": parts == {"comment"},
            "margin": parts <= {"header", "footer"},
            "object": any(word.text == OBJECT for word in changed),
            "clause_added": _is_clause(new),
            "clause_dropped": _is_clause(old),
            "definition": self._is_definition(old) or self._is_definition(new),
            "defined_term": self._terms(old) != self._terms(new),
            "name": self._named(old) != self._named(new),
            "opposite": self._is_opposite(old.changed, new.changed),
            "reference": self._cited(old) != self._cited(new),
            "punctuation": _letters(old) == _letters(new),
            "row": any(scene.is_whole and len(scene.blocks) > 1 and scene.blocks[0].cell for scene in (old, new)),
        }
        tests["case"] = _letters(old).casefold() == _letters(new).casefold() and not tests["punctuation"]
        tests["case"] &= not tests["defined_term"] and not tests["object"]
        tests["punctuation"] &= not tests["object"]
        tests["spelling"] = not tests["name"] and self._is_typo(old.changed, new.changed)
        return {name for name, holds in tests.items() if holds}

    def figures(self, scene: Scene) -> Iterator[tuple[Word, bool]]:
        """Each changed figure, and whether it is one even without a unit: "one" and 一 often are not."""
        cited = [item.span() for item in self._citations(scene)]
        for word in scene.changed:
            if word.text[0].isdecimal() or self._pack.phrases["numbers"].occur([word]):
                if not any(start <= word.start < end for start, end in cited):
                    yield word, True
            elif self._pack.phrases["weak_numbers"].occur([word]):
                yield word, False

    def follows_renumbering(self, old: Scene, new: Scene) -> bool:
        """A cross-reference that still points to the same clause."""
        pair = [self._citations(scene) for scene in (old, new)]
        if any(len(cited) != 1 for cited in pair) or self._renumbered.get(pair[0][0][0]) != pair[1][0][0]:
            return False
        return all(
            cited[0].start() <= scene.start and scene.end <= cited[0].end()
            for cited, scene in zip(pair, (old, new), strict=True)
        )

    def _citations(self, scene: Scene) -> list[re.Match[str]]:
        return [item for item in scene.matches(_CITATION) if item[0][0] == "第" or self._is_cited(scene, item.start())]

    def _is_cited(self, scene: Scene, at: int) -> bool:
        """After "Section", or further on in "Sections 4, 5.2 and 7"."""
        unit = [word for word in scene.sentence if word.start >= at][:3]
        if any(ranker.beside.occur(unit[1:]) for ranker in self._pack.rankers):
            return False
        for word in reversed([word for word in scene.sentence if word.end <= at]):
            if self._pack.phrases["references"].occur([word]):
                return True
            if not (
                word.text[0].isdecimal() or len(word.text) == 1 or self._pack.phrases["reference_links"].occur([word])
            ):
                break
        return False

    def _cited(self, scene: Scene) -> list[str]:
        return [item[0] for item in self._citations(scene)]

    def _is_definition(self, scene: Scene) -> bool:
        if not scene.sentence:
            return False
        ends = [item.end() for item in QUOTED.finditer(scene.text, scene.sentence[0].start, scene.sentence[-1].end)]
        verbs = (scene.sentence[first].start for first, _ in self._pack.phrases["defining"].found(scene.sentence))
        opening = scene.blocks[0].start + scene.blocks[0].label
        return any(
            any(0 <= verb - end < 25 for end in ends)
            or (verb - opening < 45 and scene.text[verb : verb + 5] in ("means", "shall"))
            for verb in verbs
        )

    def _terms(self, scene: Scene) -> Counter[str]:
        spans = (
            (scene.near[first].start, scene.near[last - 1].end) for first, last in self._names.defined.found(scene.near)
        )
        used = (scene.text[start:end] for start, end in spans if start < scene.end and scene.start < end)
        return Counter(filter(self._names.is_term, used))

    def _named(self, scene: Scene) -> Counter[str]:
        words = [*scene.changed, *scene.after]
        return Counter(
            word.plain
            for at, word in enumerate(scene.changed)
            if word.text.isalpha() and not word.text.islower() and self._names.is_name(word, words[at + 1 : at + 20])
        )

    def _is_opposite(self, old: Sequence[Word], new: Sequence[Word]) -> bool:
        before, after = {word.plain for word in old}, {word.plain for word in new}
        return any(
            len(word) > 3 and prefix + word in others - words
            for words, others in ((before, after), (after, before))
            for word in words
            for prefix in self._pack.negating_prefixes
        )

    def _is_typo(self, old: Sequence[Word], new: Sequence[Word]) -> bool:
        """One slip inside a word, where one spelling is a stranger to both versions and to the rules."""
        if len(old) != 1 or len(new) != 1:
            return False
        a, b = old[0].text, new[0].text
        if not (a + b).isalpha() or max(len(a), len(b)) < _SHORTEST_TYPO or OSA.distance(a, b) != 1:
            return False
        if a[0] != b[0] or a[-1] != b[-1] or (a[0].isupper() and len(a) == len(b) and Hamming.distance(a, b) == 1):
            return False  # "employer" and "employee", "Ireland" and "Iceland"
        lists = [self._pack.phrases["numbers"], *(ranker.words for ranker in self._pack.rankers)]
        if any(words.occur(old) for words in lists) and any(words.occur(new) for words in lists):
            return any(words.occur(old) and words.occur(new) and words.is_stem(old[0]) for words in lists)
        return not self._names.is_used(0, b) or not self._names.is_used(1, a)


def _is_clause(scene: Scene) -> bool:
    return (
        scene.is_whole
        and not (scene.blocks[0].cell and len(scene.blocks) > 1)
        and (bool(scene.blocks[0].label) or sum(word.text.isalpha() for word in scene.changed) >= _CLAUSE_WORDS)
    )


def _letters(scene: Scene) -> str:
    """What is left without punctuation. Inside a figure, and before one, it counts."""
    kept = []
    for word in scene.changed:
        is_sign = word.text in "%‰&" or (word.text in "-−" and scene.text[word.end : word.end + 1].isdecimal())
        if word.text[0].isdecimal() or is_sign:
            kept.append(f" {word.text} ")
        else:
            kept += (
                letter for letter in word.text if unicodedata.category(letter)[0] not in "PC" and letter not in "|`"
            )
    return "".join(kept)
