"""A review, made ready for the window outside the window's thread."""

from dataclasses import dataclass, field

from pipelines.chain.record import Decision, RunRecord, Standing
from pipelines.contracts.review.result import Review
from pipelines.documents.model import Document
from pipelines.language.words import tr, tr_list
from pipelines.service.service import Service
from ui.redline.bands import Bands
from ui.review.items import Item, items_of
from ui.review.values import term_words


@dataclass(frozen=True)
class OpenReview:
    record: RunRecord
    document: Document
    review: Review
    items: list[Item]
    bands: Bands
    is_final: bool  # else the model is still reading, and the history does not have the run yet
    decisions: dict[str, Decision] = field(default_factory=dict)  # the one that stands, for each finding

    def standing(self, item: Item) -> Standing:
        return made.decision if (made := self.decisions.get(item.id)) else "open"

    def is_settled(self, item: Item) -> bool:
        return self.standing(item) in ("accepted", "dismissed")

    @classmethod
    def preview(cls, record: RunRecord, document: Document) -> "OpenReview":
        return cls._of(record.model_copy(deep=True), document, False)  # the run goes on writing its record

    @classmethod
    def load(cls, service: Service, record: RunRecord) -> "OpenReview":
        run = cls._of(record, service.documents(record.id)[0], True)
        run.decisions.update({decision.finding: decision for decision in service.decisions(record.id)})
        return run

    @classmethod
    def _of(cls, record: RunRecord, document: Document, is_final: bool) -> "OpenReview":
        review = Review.of(record)
        items = items_of(record, review)
        _translate_ahead(record, review, items)
        return cls(record, document, review, items, Bands.single(document), is_final)


def _translate_ahead(record: RunRecord, review: Review, items: list[Item]) -> None:
    """`tr` remembers. The first time, all these would hold up the window for a quarter of a second."""
    for item in items:
        tr(item.title)
        tr(item.message)
    for name, label in review.labels.items():
        tr(label.text, "term")
        term_words(review.terms.get(name), label.kind)
    for words in (record.summary, record.action, *record.notices, *(item.working for item in items[:1])):
        tr(words)
    for phrases in (record.headline, *(step.note for step in record.steps)):
        tr_list(phrases)
