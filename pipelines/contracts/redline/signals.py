"""What code can tell about an edit. The pack's rules decide how much each thing matters."""

import bisect
import re
from collections.abc import Iterator, Mapping, Sequence

from pipelines.contracts.redline.changes import Edit, quoted
from pipelines.contracts.redline.looks import OTHER_COLUMN
from pipelines.contracts.redline.names import QUOTED, Names
from pipelines.contracts.redline.pack import ContractPack, Signal
from pipelines.contracts.redline.phrases import Word
from pipelines.contracts.redline.scene import Scene
from pipelines.contracts.redline.small_edits import SmallEdits
from pipelines.documents.docx.styles import HIDDEN, STRUCK
from pipelines.documents.model import OBJECT, Document

_FORMAT_SIGNS: dict[Signal, tuple[str, ...]] = {
    "hiding": (HIDDEN, STRUCK, "white"),
    "target": ("link to ", "field "),
    "column": (OTHER_COLUMN,),
}
_CITATION = re.compile(r"\d+(?:\.\d+)*(?:\(\w{1,4}\))*|第[^条\s]{1,6}条")
_LABEL_WORD = re.compile("[a-z]{3,}")  # Word lets an automatic number hold any words
_CLAUSE_WORDS = 4
_LONGEST_CITATION = 40  # words
_TINY = re.compile(r"(?:^now|→)(?:[^→]*,)? [0-4](?:\.5)? pt\b")


class Signals:
    def __init__(self, documents: Sequence[Document], renumbered: Mapping[str, str], pack: ContractPack) -> None:
        self._documents, self._renumbered, self._pack = documents, renumbered, pack
        self._names = Names(documents, pack.phrases["companies"])
        self._units = [ranker.beside for ranker in pack.rankers if ranker.rule.beside]
        self._small = SmallEdits(self._names, pack)

    def of_format(self, edit: Edit) -> set[Signal]:
        signs = {name for name, words in _FORMAT_SIGNS.items() if any(word in edit.detail for word in words)}
        if _TINY.search(edit.detail):
            signs.add("hiding")
        if "superscript" in edit.detail and quoted(edit.new, self._documents[1].text).isdecimal():
            signs.add("sign")
        return {"format", *signs}

    def of_renumbering(self, edit: Edit) -> set[Signal]:
        """A number that changed though the clause before it kept its own may be a figure, and no number at all."""
        clauses, words = [], []
        for document, span in zip(self._documents, (edit.old, edit.new), strict=True):
            number, index = quoted(span, document.text), document.block_at(span.start) if span else -1
            if span and span.start == document.blocks[index].start and any(map(str.isdecimal, number)):
                clauses.append((document.blocks[index - 1].clause if index else "", document.blocks[index].clause))
            words.append([word for word in _LABEL_WORD.findall(number.lower()) if self._pack.knowing(word)])
        is_stray = len(clauses) == 2 and clauses[0][0] == clauses[1][0] and clauses[0][1] != clauses[1][1]
        return {"renumber", "stray_number"} if is_stray or words[0] != words[1] else {"renumber"}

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
            "row": any(scene.is_whole and len(scene.blocks) > 1 and scene.blocks[0].cell for scene in (old, new)),
        }
        signals = {name for name, holds in tests.items() if holds} | (exact := self._small.exact(old, new))
        if exact or tests["object"]:
            return signals
        if small := self._small.of_signs(old, new):
            return signals if small != "punctuation" and tests["defined_term"] else {*signals, small}
        return {*signals, small} if not tests["name"] and (small := self._small.of_spelling(old, new)) else signals

    def figures(self, scene: Scene) -> Iterator[tuple[Word, bool]]:
        """Each changed figure, and whether it is one even without a unit: "one" and 一 often are not."""
        cited = {at for item in self._citations(scene) for at in range(*item.span())}
        for word in scene.changed:
            if word.text[0].isdecimal() or self._pack.phrases["numbers"].occur([word]):
                if word.start not in cited:
                    yield word, True
            elif self._pack.phrases["weak_numbers"].occur([word]):
                yield word, False

    def follows_renumbering(self, old: Scene, new: Scene) -> bool:
        """A cross-reference that still points to the same clause."""
        if not self._renumbered:
            return False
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
        index = bisect.bisect_left(scene.sentence, at, key=lambda word: word.start)
        if any(units.occur(scene.sentence[index + 1 : index + 3]) for units in self._units):
            return False
        for word in reversed(scene.sentence[max(index - _LONGEST_CITATION, 0) : index]):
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

    def _terms(self, scene: Scene) -> list[str]:
        return sorted(filter(self._names.is_term, scene.touched(self._names.defined)))

    def _named(self, scene: Scene) -> list[str]:
        words = [*scene.changed, *scene.after]
        return sorted(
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


def _is_clause(scene: Scene) -> bool:
    return (
        scene.is_whole
        and not (scene.blocks[0].cell and len(scene.blocks) > 1)
        and (bool(scene.blocks[0].label) or sum(word.text.isalpha() for word in scene.changed) >= _CLAUSE_WORDS)
    )
