"""Brings a playbook into a redline: whom we act for, and the way on to a review of the new version."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from pipelines.chain.record import RunRecord
from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.redline.marked import OLD
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.documents.model import Document
from pipelines.service.service import Service
from ui.parts.dialogs import Form
from ui.parts.widgets import label
from ui.review.brief import NOBODY, Brief, party_words

_ABOUT = "Both versions are judged by the playbook. The list then shows each verdict that the new version turned."


class PlaybookForm(Form):
    def __init__(self, parent: QWidget, parties: Sequence[Party], playbooks: Mapping[str, str], brief: Brief) -> None:
        names = {party.called: party_words(party) for party in parties}
        party = _choices("We act for", names or {"": NOBODY}, brief.party)
        playbook = _choices("Playbook", {"": "Choose by the contract", **playbooks}, brief.playbook)
        parts = (label("We act for", "strong"), party, label("Playbook", "strong"), playbook)
        super().__init__(parent, "Check against a playbook", _ABOUT, "Check", *parts)
        self.party, self.playbook = party, playbook
        party.setFocus()

    @property
    def brief(self) -> Brief:
        return Brief(self.party.currentData() or None, self.playbook.currentData() or None)


def parties_of(document: Document) -> list[Party]:
    from pipelines.contracts.clauses.sentences import sentences_of  # only a playbook needs these
    from pipelines.contracts.terms.parties import find_parties

    return find_parties(Contract(document, sentences_of(document)))


def earlier_brief(service: Service, redline: RunRecord) -> Brief:
    """That of the last review of the earlier version, if it had one under this name."""
    earlier = redline.documents[OLD]
    listed = (run for run in service.history() if run.task == REVIEW and run.outcome != "failed")
    records = (service.run(run.id) for run in listed if earlier.name in run.title)
    return next((Brief.of(record) for record in records if record.documents[0].sha256 == earlier.sha256), Brief())


def _choices(name: str, choices: Mapping[str, str], chosen: str | None) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, words in choices.items():
        box.addItem(words, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box
