"""Whom we act for and under which playbook, and the menus that choose them."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from pipelines.chain.record import RunRecord
from pipelines.contracts.contract import Party
from pipelines.contracts.review.result import Review
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.parts.short_button import ShortButton, spare_label
from ui.parts.widgets import add_menu, label, literal, row, shortcut, tip
from ui.redline.phrases import captioned

NAME_PIXELS, PLAYBOOK_PIXELS, ANSWER_PIXELS = 140, 200, 270
MOST_ANSWERS = 3
NOBODY = "Nobody in particular"


class Brief(NamedTuple):
    """What is None is left to the service."""

    party: str | None = None
    playbook: str | None = None
    side: str | None = None

    @classmethod
    def of(cls, record: RunRecord, review: Review | None = None) -> "Brief":
        """Give the record's `review` if it is at hand: a long one is slow to read again."""
        review = review or Review.of(record)
        return cls(review.stance.us, record.step("align").output.get("source", review.playbook), review.stance.side)


def party_words(party: Party) -> str:
    return party.name if party.called == party.name else f"{party.called} ({party.name})"


class BriefMenus(QWidget):
    chosen = Signal(object)  # a Brief

    def __init__(self) -> None:
        super().__init__()
        self.party, self.side = ShortButton(name=tr("We act for")), ShortButton(name=tr("Side", "brief"))
        self.playbook = ShortButton(name=tr("Playbook"))
        for owner in (self.party, self.side, self.playbook):
            add_menu(owner)
        shortcut(self, "Alt+W", self.party.click)
        shortcut(self, "Ctrl+B", self.playbook.click)
        self.setLayout(row(self.party, self.side, self.playbook))
        self._offered: object = None

    def offer(self, brief: Brief, parties: Mapping[str, str], playbooks: Mapping[str, str], sides: list[str]) -> None:
        """`parties` and `playbooks` give the words for each name. Without `sides`, the side is not asked."""
        if (offered := (brief, parties, playbooks, sides)) == self._offered:
            return  # a menu that is open stays as it is while the model's readings come in
        self._offered = offered
        party, playbook, side = brief
        for_parties = {words: Brief(name, playbook) for name, words in parties.items()}
        for_parties[tr(NOBODY)] = Brief(None, playbook)
        unchosen = tr("choose", "brief")
        self._fill(self.party, party or unchosen, for_parties, parties.get(party or "", tr(NOBODY)))
        for_sides = {tr(name.capitalize(), "side"): Brief(party, playbook, name) for name in sides}
        self._fill(self.side, tr(side, "side") if side else unchosen, for_sides, tr((side or "").capitalize(), "side"))
        title = tr(playbooks.get(playbook, playbook) if playbook else "automatic")
        self._fill(self.playbook, title, {tr(words): Brief(party, name) for name, words in playbooks.items()}, title)
        self.side.setVisible(bool(sides))

    def _fill(self, owner: QPushButton, current: str, choices: Mapping[str, Brief], ticked: str) -> None:
        room = PLAYBOOK_PIXELS if owner is self.playbook else NAME_PIXELS
        short = self.fontMetrics().elidedText(current, Qt.TextElideMode.ElideRight, room)
        owner.setText(literal(captioned(owner.accessibleName(), f"{short} ▾")))
        owner.setAccessibleDescription(current)
        owner.setToolTip(tip(captioned(owner.accessibleName(), current)))
        owner.menu().clear()
        for words, brief in choices.items():
            action = owner.menu().addAction(literal(shorten(words, 90)))
            action.setCheckable(True)
            action.setChecked(words == ticked)
            action.triggered.connect(partial(self._choose, brief))

    def _choose(self, brief: Brief, *_: object) -> None:
        self._offered = None
        self.chosen.emit(brief)


class Question(QFrame):
    """Most rules wait on the party and its side, so they are asked for outright."""

    chosen = Signal(object)  # a Brief

    def __init__(self) -> None:
        super().__init__()
        self._briefs: list[Brief] = []
        self.words = label(look="strong")
        self.answers = [ShortButton(look="small") for _ in range(MOST_ANSWERS)]
        for at, answer in enumerate(self.answers):
            answer.clicked.connect(partial(self._answer, at))
        self._why = spare_label("aside")
        self.setProperty("look", "warn")
        self.setAccessibleName(tr("Question"))
        self.setLayout(row(self.words, *self.answers, self._why, margins=(12, 5, 10, 5)))
        self.hide()

    def ask(self, review: Review, brief: Brief) -> None:
        answers: dict[str, Brief] = {}
        if brief.party is None:
            self.words.setText(tr("Whom do we act for?"))
            answers = {party_words(party): Brief(party.called, brief.playbook) for party in review.parties}
        elif brief.side is None:
            self.words.setText(tr(f"Which side is {shorten(brief.party, 40)} on?"))
            answers = {tr(side.capitalize(), "side"): brief._replace(side=side) for side in review.sides}
        self._briefs = list(answers.values())
        more = "More are in the menu above. " * (len(answers) > MOST_ANSWERS)
        self._why.setText(tr(f"{more}Until then, rules that depend on the side are not applied."))
        for answer, words in zip(self.answers, [*answers, *[""] * MOST_ANSWERS], strict=False):
            answer.setText(literal(self.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, ANSWER_PIXELS)))
            answer.setAccessibleName(words)
            answer.setToolTip(tip(words))
            answer.setVisible(bool(words))
        self.setVisible(bool(answers))

    def _answer(self, at: int, *_: object) -> None:
        self.chosen.emit(self._briefs[at])
