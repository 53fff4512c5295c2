"""The two strips that say what is wrong: a refusal of the files in the folder, and mistakes in what is typed."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from pipelines.language.words import tr
from pipelines.values.text import shorten
from rules.pack import Problem
from ui.parts.message_bar import announce
from ui.parts.widgets import button, column, label, row, set_look
from ui.rules.fields import plainer
from ui.rules.shelf import Draft, Shelved

MOST_SHOWN = 2


class Notice(QFrame):
    def __init__(self, name: str, offer: str) -> None:
        super().__init__()
        self.headline, self.detail = label(look="strong", wrap=True), label(wrap=True)
        self.offer = button(tr(offer), look="small")
        layout = row(column(self.headline, self.detail, gap=2), self.offer, margins=(12, 6, 8, 6))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setAccessibleName(tr(name))
        self.hide()

    def show_refusal(self, pack: Shelved, draft: Draft) -> None:
        number, problems = pack.info.version, pack.info.problems
        self.offer.setVisible(bool(pack.broken) and draft.files == pack.files != pack.broken)
        if problems:
            is_on_page = bool(pack.broken) and draft.files == pack.shipped | pack.broken  # the strip below has it
            detail = "" if is_on_page else _placed(problems[0], tr(problems[0].message))
            stays = (
                f"The last good version, {number}, stays in use."
                if number or (pack.has_roles and pack.info.is_built_in)
                else "Its runs fail until they are mended."
            )
            self._show(f"✕ The files in the packs folder were refused. {stays}", detail, "bad")
        elif (edit := pack.info.unadopted) is not None:
            detail = f"It is version {edit} under “Versions”, where an admin can see what differs and make it current."
            self._show("! An edit in the packs folder is not in use, since no admin has adopted it.", detail, "warn")
        elif draft.saved != pack.files:
            detail = "Your changes were made to an earlier one. Saving them replaces it; “Versions” shows what differs."
            self._show(f"! Version {number} became current while you were editing.", detail, "warn")
        elif pack.barred:
            self._show("You can try changes here, but not save them.", pack.barred, "plain")
        else:
            self.hide()

    def show_mistakes(self, problems: Sequence[Problem]) -> None:
        lines = [_placed(each, _cause(each)) for each in problems[:MOST_SHOWN]]
        if problems:
            count = f"{len(problems)} mistakes" if len(problems) > 1 else "this mistake"
            self._show(f"! Mend {count} before you save", "\n".join(lines), "bad")
        else:
            self.hide()

    def _show(self, headline: str, detail: str, look: str) -> None:
        headline, detail = tr(headline), tr(detail)
        if self.isHidden() or detail != self.detail.text():
            announce(self, f"{headline} {detail}")
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        set_look(self, look)
        self.show()


def _placed(problem: Problem, cause: str) -> str:
    return shorten(f"{problem.file}, {tr(f'line {problem.line}')}: {cause}", 300)


def _cause(problem: Problem) -> str:
    """Where a key is unknown or missing, its name is the news."""
    return tr(problem.message) if " key" in problem.message else plainer(problem.message)
