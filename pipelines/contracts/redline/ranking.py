"""The validate step: puts each edit before the pack's rules."""

from collections.abc import Iterator, Mapping, Sequence

from pipelines.chain.record import SEVERITIES
from pipelines.contracts.redline.changes import Change, Edit
from pipelines.contracts.redline.pack import ContractPack, Ranker, RankRule, Signal
from pipelines.contracts.redline.phrases import Word
from pipelines.contracts.redline.scene import Scene
from pipelines.contracts.redline.signals import Signals
from pipelines.documents.flow.places import place_name
from pipelines.documents.model import Document

_UNIT_BEFORE, _UNIT_AFTER = 2, 3  # words from a figure: "USD (30", "30) business days"


class Judge:
    def __init__(self, documents: Sequence[Document], renumbered: Mapping[str, str], pack: ContractPack) -> None:
        self._documents, self._pack = documents, pack
        self._signals = Signals(documents, renumbered, pack)

    def change(self, number: int, edit: Edit, tracked: bool | None) -> Change:
        edit, rules = self._judged(edit)
        if edit.type in ("renumber", "format"):
            tracked = None
        if tracked is False:
            rules = [*self._applying({"untracked"}), *rules]
        rules = sorted({rule.id: rule for rule in rules}.values(), key=lambda rule: SEVERITIES.index(rule.rank))
        telling = next((rule for rule in rules if rule.when != "untracked"), rules[0])
        document, at = (self._documents[1], edit.new_at) if edit.new else (self._documents[0], edit.old_at)
        block = document.blocks[document.block_at(edit.new.start if edit.new else at)]
        return Change(
            **dict(edit),
            id=f"C{number}",
            clause=block.clause or None,
            where=place_name(block),
            materiality=rules[0].rank,
            title=f"Moved: {telling.title.lower()}"
            if edit.type == "move" and telling.when != "move"
            else telling.title,
            why=list(dict.fromkeys(rule.topic for rule in rules)),
            rules=[rule.id for rule in rules],
            reason=" ".join(rule.reason for rule in ([telling] if telling is rules[0] else [rules[0], telling])),
            tracked=tracked,
        )

    def _judged(self, edit: Edit) -> tuple[Edit, list[RankRule]]:
        if edit.type == "move":
            inner = [self._judged(item) for item in edit.edits]
            rules = [*self._applying({"move"}), *(rule for _, some in inner for rule in some)]
            edit = edit.model_copy(update={"edits": [item for item, _ in inner]})
        elif edit.type == "format":
            rules = self._applying(self._signals.of_format(edit))
        elif edit.type == "renumber":
            rules = self._applying(self._signals.of_renumbering(edit))
        else:
            old, new = (
                Scene(self._documents[0], edit.old, edit.old_at),
                Scene(self._documents[1], edit.new, edit.new_at),
            )
            if self._signals.follows_renumbering(old, new):
                return self._judged(edit.model_copy(update={"type": "renumber", "detail": "follows the renumbering"}))
            rules = list(self._for_wording(old, new))
        return edit, rules or [self._pack.rule_for("otherwise")]

    def _applying(self, signals: set[Signal]) -> list[RankRule]:
        return [ranker.rule for ranker in self._pack.rankers if ranker.rule.when in signals]

    def _for_wording(self, old: Scene, new: Scene) -> Iterator[RankRule]:
        signals, scenes = self._signals.of_wording(old, new), (old, new)
        figures = [dict(self._signals.figures(scene)) for scene in scenes]
        near, sentence = (
            {ranker for word in {word.plain for word in words} for ranker in self._pack.knowing(word)}
            for words in ([*old.near, *new.near], [*old.sentence, *new.sentence])
        )
        for ranker in self._pack.rankers:
            rule = ranker.rule
            if not (rule.when in signals or ranker in sentence or ranker.pattern or any(figures)):
                continue
            # Each figure goes to the first rule that knows its unit, so a date is not also an amount.
            claimed = [_claim(ranker, scene, left) for scene, left in zip(scenes, figures, strict=True)]
            if (
                rule.when in signals
                or claimed[0] != claimed[1]
                or (ranker in near and old.hits(ranker.words) != new.hits(ranker.words))
                or (rule.within and any(ranker.within.occur(scene.sentence) for scene in scenes))
            ):
                yield rule
                if rule.last:
                    return


def _claim(ranker: Ranker, scene: Scene, figures: dict[Word, bool]) -> list[str]:
    """Takes the rule's figures out of `figures`, and returns them with what its pattern found."""
    matches = scene.matches(ranker.pattern) if ranker.pattern else []
    if not matches and not (figures and (ranker.rule.beside or ranker.rule.when == "figure")):
        return []
    claimed = ["".join(item[0].split()) for item in matches]
    matched = {at for item in matches for at in range(*item.span())}
    for word, is_certain in list(figures.items()):
        if word.start in matched:
            del figures[word]
        elif (ranker.rule.when == "figure" and is_certain) or (
            ranker.rule.beside and ranker.beside.occur(scene.around(word, _UNIT_BEFORE, _UNIT_AFTER))
        ):
            claimed.append(word.plain)
            del figures[word]
    return sorted(claimed)
