"""The findings, and what complies. The chosen finding shows its proposed wording and what can be done about it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from pipelines.chain.record import Decision
from pipelines.language.words import tr
from pipelines.values.text import shorten
from ui.memory import Memory
from ui.parts.short_button import ShortButton
from ui.parts.styled import Piece
from ui.parts.tabs import Tab, Tabs
from ui.parts.widgets import STRETCH, add_choice, add_menu, button, column, frame, head, label, row, stack, tip
from ui.redline.entries import MARKS
from ui.redline.phrases import captioned, sentences
from ui.review.items import Item, by_place, place_of
from ui.review.opened import OpenReview
from ui.review.proposal import abridged, parts_of, pieces_of
from ui.review.rows import Look, Row, RowList
from ui.theme import colours
from ui.words import moment

ORDERS = {"severity": "by severity", "place": "by clause"}
# Words, a look and a key.
ACTIONS = {
    "propose": ("Use wording…", "mark", "U"),
    "accept": ("Accept as is…", "mark", "A"),
    "dismiss": ("Dismiss…", "link", "D"),
    "explain": ("Why?", "link", "W"),
    "note": ("Note…", "link", "T"),
    "reopen": ("Reopen", "link", "R"),
}
_STANDINGS = MARKS | {
    "accepted": ("✓", "Accepted as is", "good"),
    "dismissed": ("✕", "Dismissed", "plain"),
    "proposed": ("✎", "Wording proposed", "good"),
}


class FindingsCard(QFrame):
    picked = Signal(object)  # an Item
    asked = Signal(str, object)  # one of ACTIONS, and the Item

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory
        self._run: OpenReview | None = None
        self.tabs = Tabs("Findings, or what complies")
        self.order = ShortButton(look="link", name=tr("Order of the list"))
        self.buttons = {
            name: button(tr(words), partial(self._ask, name), look) for name, (words, look, _) in ACTIONS.items()
        }
        for name, each in self.buttons.items():
            each.setToolTip(tip(f"{each.accessibleName()} ({ACTIONS[name][2]})"))
        menu, every = add_menu(self.order), list(self.buttons.values())
        for order, words in ORDERS.items():
            add_choice(menu, tr(words.capitalize()), partial(self._sort, order))
        self._deciding = frame(row(*every[:2], STRETCH, gap=5))
        self.list = RowList("Findings", frame(column(self._deciding, row(*every[2:], STRETCH, gap=0), gap=3)))
        self._nothing = label(look="muted", wrap=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        body = QFrame()  # of its own, or the list would come first for Tab
        self._body = stack(body, self.list, self._nothing)
        body.setLayout(self._body)
        self.setProperty("look", "card")
        self.setLayout(column(head(self.tabs, self.order, left=2), body, gap=0, margins=(1, 0, 1, 3)))
        self.setMinimumWidth(self.fontMetrics().height() * 21)
        self.show_run(None)
        self.tabs.currentChanged.connect(self._turn)
        self.list.picked.connect(self._pick)

    @property
    def current(self) -> Item | None:
        chosen = self.list.current
        return next((item for item in self._run.items if item.id == chosen), None) if self._run else None

    def show_run(self, run: OpenReview | None) -> None:
        self._run = run
        if run is None:
            self.tabs.setCurrentIndex(0)
        self.refresh()

    def refresh(self) -> None:
        run, complying = self._run, self.tabs.currentIndex() == 1
        items = run.items if run else []
        passed = sum(item.group == "complies" for item in items)
        counts = (f"{count:,}" if run else "" for count in (len(items) - passed, passed))
        self.tabs.set_tabs([Tab(*pair) for pair in zip(("Findings", "No objection"), counts, strict=True)])
        self.tabs.setMinimumWidth(self.tabs.sizeHint().width())  # the order's button gives way, and not the counts
        order = "place" if self._memory.text("review/order") == "place" else "severity"
        self.order.setText(f"{tr(ORDERS[order])} ▾")
        shown = [item for item in items if (item.group == "complies") == complying]
        if order == "place":
            shown.sort(key=by_place)
        self.list.show_rows([Row(item.id, partial(_look, run, item)) for item in shown] if run else [])
        self._offer_actions()
        nothing = "No rule was shown to be met." if complying else "The playbook found nothing to raise."
        self._nothing.setText(tr(nothing) if run else "")
        self._body.setCurrentIndex(0 if shown else 1)

    def choose(self, item: Item) -> None:
        self.tabs.setCurrentIndex(int(item.group == "complies"))
        self.list.choose(item.id)

    def _turn(self) -> None:
        self.refresh()
        self.list.scrollToTop()

    def _sort(self, order: str) -> None:
        self._memory.keep("review/order", order)
        self.refresh()

    def _pick(self) -> None:
        self._offer_actions()
        if item := self.current:
            self.picked.emit(item)

    def _offer_actions(self) -> None:
        run, item, buttons = self._run, self.current, self.buttons
        if not (run and item):
            return
        standing = run.standing(item)
        self._deciding.setVisible(item.finding is not None)
        buttons["propose"].setVisible(item.proposal is not None)
        buttons["propose"].setText(tr("Edit wording…" if standing == "proposed" else ACTIONS["propose"][0]))
        for name in ("dismiss", "note"):
            buttons[name].setVisible(item.finding is not None)
        buttons["reopen"].setVisible(standing != "open")
        for name, each in buttons.items():
            each.setEnabled(run.is_final or name == "explain")
        if layout := self.list.buttons.layout():
            layout.activate()
        self.list.doItemsLayout()

    def _ask(self, action: str) -> None:
        if (item := self.current) and self.buttons[action].isVisibleTo(self.list.buttons):
            self.asked.emit(action, item)


def _look(run: OpenReview, item: Item, is_chosen: bool) -> Look:
    theme, made = colours(), run.decisions.get(item.id)
    is_settled = run.is_settled(item)
    ink = theme.muted if is_settled else ""
    body = [Piece(_message(item, is_chosen), ink)]
    body.append(Piece(" " + item.rule.replace("-", "-\u2060"), theme.muted))  # the joiner keeps it on one line
    if is_chosen and (proposal := item.proposal) and not is_settled:
        wording = made.wording if made and made.wording is not None else proposal.wording
        verb = "Proposed" if proposal.start < proposal.end else "Add"
        parts = parts_of(run.document.text[proposal.start : proposal.end], wording)
        body += [Piece(captioned(f"\n{tr(verb, 'wording')}", ""), theme.muted)]
        body += pieces_of(abridged(parts))
    if made:
        body += _decided(made, is_chosen)
    return Look([Piece(tr(item.title), ink, bold=True)], body, (tr(item.badge[0], "finding"), item.badge[1]))


def _message(item: Item, is_whole: bool) -> str:
    closest = "" if "closest" in item.message.lower() else place_of(item.closest)
    return sentences(
        tr(item.message) if is_whole else shorten(tr(item.message), 170),
        tr(f"Closest passage: {closest}.") if closest else "",
        tr(f"Severity: {item.severity}.") if item.group == "not found" else "",
        tr("The playbook does not need it.") if item.is_rightly_absent else "",
    )


def _decided(made: Decision, is_chosen: bool) -> Iterator[Piece]:
    sign, words, tone = _STANDINGS[made.decision]
    if made.decision != "open" or made.reason:
        reason = made.reason if is_chosen else shorten(made.reason, 90)
        said = captioned(tr(words), reason) if reason else tr(words)
        yield Piece(f"\n{sign} {said}", colours().tone(tone)[0])
        if is_chosen:
            yield Piece(f" ({made.user}, {moment(made.at)})", colours().muted)
