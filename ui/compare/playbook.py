"""Brings a playbook into a redline: whom we act for, and the way on to a review of the new version."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtWidgets import QComboBox, QWidget

from pipelines.chain.record import RunRecord
from pipelines.contracts.contract import Party
from pipelines.contracts.redline.marked import OLD
from pipelines.documents.model import Document
from pipelines.language.words import tr
from pipelines.service.errors import USER_ERRORS
from pipelines.service.service import Service
from ui.compare.forms import chooser
from ui.parts.dialogs import Form
from ui.parts.widgets import label
from ui.review.brief import NOBODY, Brief, party_words

_AUTOMATIC = "Work it out from the contract"
_ABOUT = "Both versions are judged by the playbook. The list then shows each verdict that the new version turned."


class Choices(NamedTuple):
    parties: list[Party]
    playbooks: dict[str, str]  # each one's title
    sides: dict[str, list[str]]  # of each playbook


class PlaybookForm(Form):
    def __init__(self, parent: QWidget, choices: Choices, brief: Brief) -> None:
        boxes = {name: chooser(name) for name in ("We act for", "Playbook", "Side")}
        parts = (part for name, box in boxes.items() for part in (label(tr(name), "strong"), box))
        super().__init__(parent, "Check against a playbook", _ABOUT, tr("Check", "verb"), *parts)
        self.party, self.playbook, self.side = boxes.values()
        parties = {party.called: party_words(party) for party in choices.parties}
        titles = {name: tr(title) for name, title in choices.playbooks.items()}
        _fill(self.party, parties or {"": tr(NOBODY)}, brief.party)
        _fill(self.playbook, {"": tr(_AUTOMATIC), **titles}, brief.playbook)

        def offer_sides(chosen: str | None) -> None:
            sides = choices.sides.get(self.playbook.currentData(), [])
            _fill(self.side, {"": tr(_AUTOMATIC), **{side: tr(side.capitalize(), "side") for side in sides}}, chosen)

        offer_sides(brief.side)
        for box in (self.party, self.playbook):
            box.currentIndexChanged.connect(lambda: offer_sides(None))
        self.party.setFocus()

    @property
    def brief(self) -> Brief:
        return Brief(*(box.currentData() or None for box in (self.party, self.playbook, self.side)))


def choices_for(service: Service, document: Document) -> Choices:
    playbooks, sides = service.playbooks(), {}
    for name in playbooks:
        with suppress(*USER_ERRORS):  # a broken playbook says what is wrong once it is chosen
            sides[name] = service.sides(name)
    return Choices(service.parties(document), playbooks, sides)


def earlier_brief(service: Service, redline: RunRecord) -> Brief:
    """That of the last review of the earlier version, if it had one."""
    review = service.last_review(redline.documents[OLD].sha256)
    return Brief.of(review) if review else Brief()


def _fill(box: QComboBox, choices: Mapping[str, str], chosen: str | None) -> None:
    box.clear()
    for value, words in choices.items():
        box.addItem(words, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
