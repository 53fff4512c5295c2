"""Correcting a paper's value, and remembering for its supplier what the correction shows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QBoxLayout, QWidget

from pipelines.chain.record import RunRecord
from pipelines.chain.tables import Place
from pipelines.language.words import ENGLISH, language, tr
from pipelines.service.people import MATCHING
from pipelines.trade.ledger.entries import Filed
from pipelines.trade.order import DATES, Line, text_of
from pipelines.trade.paper import PAPER_FIELDS, PAPER_LINE_FIELDS, Paper
from pipelines.trade.papers.rows import value_cell
from pipelines.values.dates import DateOrder, find_dates
from ui.compare.forms import CorrectionForm
from ui.match.clerk import Clerk
from ui.match.forms import ColumnForm
from ui.parts.widgets import STRETCH, button, row
from ui.words import spoken

_NOT_TYPED = ("discount", "note")
Then = Callable[[RunRecord], object] | None


def correct_filed(clerk: Clerk, owner: QWidget, filed: Filed, places: Sequence[Place]) -> None:
    if not clerk.may(MATCHING):
        return
    name = f"the {filed.paper.name}" if language() == ENGLISH else tr(filed.paper.name)
    form = correction_form(clerk, owner, filed.paper, places, name)

    def submit() -> None:
        place = form.place
        act = partial(clerk.service.correct_filed, filed.id, place.field or "", place.line, form.value.text())
        clerk.change(
            act, form, lambda record: offer_date_order(clerk, clerk.books.ledger.papers[filed.id].paper, place)
        )

    form.submitted.connect(submit)
    form.open()


def correction_form(
    clerk: Clerk, owner: QWidget, paper: Paper, places: Sequence[Place], name: str, remembered: Then = None
) -> CorrectionForm:
    """It also lists the values beside the first place, so that one that no table shows can be typed in."""
    first = places[0]
    beside = PAPER_FIELDS if first.line is None else {} if first.field == "charge" else PAPER_LINE_FIELDS
    taken = {(place.field, place.line) for place in places}
    names = [field for field in beside if field not in _NOT_TYPED and (field, first.line) not in taken]
    more = [value_cell(_values(paper, first), field, first.line, first.document).places[0] for field in names]
    form = CorrectionForm(owner, [*places, *more], [name] * (1 + max(place.document for place in places)))
    layout = form.layout()
    if first.line is not None and has_columns(paper) and isinstance(layout, QBoxLayout):
        offer = button(tr("The whole column is misread…"), form.reject, "link")
        offer.clicked.connect(lambda: explain_column(clerk, owner, paper, form.place.field, remembered))
        layout.insertLayout(layout.indexOf(form.problem), row(offer, STRETCH))
    return form


def has_columns(paper: Paper) -> bool:
    """A meaning is remembered for a supplier, so the paper must name one."""
    return bool(paper.columns and text_of(paper.fields, "seller"))


def explain_column(clerk: Clerk, owner: QWidget, paper: Paper, field: str | None = None, then: Then = None) -> None:
    if not clerk.may(MATCHING):
        return
    supplier = text_of(paper.fields, "seller") or ""
    form = ColumnForm(owner, paper, supplier, field)

    def submit() -> None:
        act = partial(clerk.service.remember_column, supplier, form.heading.currentData(), form.meaning.currentData())
        clerk.change(act, form, then)

    form.submitted.connect(submit)
    form.open()


def offer_date_order(clerk: Clerk, corrected: Paper, place: Place) -> None:
    """If the page's date has two readings, the one that a person chose shows how this supplier writes."""
    supplier, value = text_of(corrected.fields, "seller"), _values(corrected, place).get(place.field or "")
    if not (supplier and place.field in DATES and value and value.evidence):
        return
    orders: tuple[DateOrder, ...] = get_args(DateOrder)
    readings = {order: find_dates(value.evidence.quote, order) for order in orders}
    fitting = [order for order, found in readings.items() if found and str(found[0].readings[0]) == value.value]
    if len(fitting) == 1:
        act = partial(clerk.service.remember_date_order, supplier, fitting[0])
        question = f"✓ The date is corrected. Does {supplier} always write the {spoken(fitting[0])}?"
        clerk.context.messages.tell(question, ("Remember that", partial(clerk.change, act)))


def _values(paper: Paper, place: Place) -> Line:
    if place.line is None:
        return paper.fields
    return paper.lines[place.line] if place.line < len(paper.lines) else {}
