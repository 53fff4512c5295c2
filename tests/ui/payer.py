"""Works the Match page as a payables clerk does."""

from decimal import Decimal
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from pipelines.trade.matching.result import Matched
from tests.ui.desk import LEFT, Desk
from ui.parts.dialogs import Form

SUPPLIER = "Birch Fasteners Ltd"
ACCOUNT, OTHER_ACCOUNT = "DE89370400440532013000", "DE02120300000000202051"
BOLTS = "A-100,Hex bolt M8"


def paper(title: str, heads: dict[str, str], quantity: int, price: str | None, unit: str, item: str) -> str:
    rows = [title, *(f"{label}:,{value}" for label, value in (heads | {"Supplier": SUPPLIER}).items())]
    if price is None:
        return "\n".join([*rows, "", "Item no,Description,Qty,Unit", f"{item},{quantity},{unit}", ""])
    amount = quantity * Decimal(price)
    rows += ["Buyer:,Alder Pumps Ltd", "Currency:,EUR", "", "Item no,Description,Qty,Unit,Unit price,Amount"]
    return "\n".join([*rows, f"{item},{quantity},{unit},{price},{amount}", f",,,,Total,{amount}", ""])


def order(number: str = "PO-4410", quantity: int = 100) -> str:
    return paper("Purchase order", {"Order no": number, "Date": "2026-11-02"}, quantity, "10.00", "pcs", BOLTS)


def delivery(number: str = "DN-71", quantity: int = 100) -> str:
    heads = {"Delivery note no": number, "Date": "2026-11-09", "Order no": "PO-4410"}
    return paper("Delivery note", heads, quantity, None, "pcs", BOLTS)


def invoice(
    number: str = "R-501",
    quantity: int = 100,
    price: str = "10.00",
    unit: str = "pcs",
    item: str = BOLTS,
    **heads: str,
) -> str:
    usual = {"Invoice no": number, "Date": "2026-11-16", "Order no": "PO-4410", "IBAN": ACCOUNT}
    given = {name.replace("_", " "): value for name, value in heads.items()}
    return paper("Invoice", usual | given, quantity, price, unit, item)


class Payer:
    def __init__(self, desk: Desk) -> None:
        self.desk, self._weeks = desk, 0
        desk.click(desk.window.sidebar.buttons[4])
        self.page = desk.window.match
        self.views, self.banner = self.page.desk, self.page.desk.banner
        self.queue, self.card = self.views.invoices.queue, self.views.invoices.card
        self.sides = self.views.invoices.documents.sides

    @property
    def listed(self) -> dict[str | None, str]:
        shown = (judged.matched for judged in self.queue.invoices.shown)
        return {each.number: each.state if each.state in ("paid", "void") else each.decision for each in shown}

    @property
    def invoice(self) -> Matched:
        assert self.card.invoice
        return self.card.invoice

    @property
    def marked(self) -> list[list[str]]:
        return [[mark.cursor.selectedText() for mark in side.text.extraSelections()] for side in self.sides]

    def folder(self, **files: str) -> Path:
        self._weeks += 1
        (folder := self.desk.folder / f"week {self._weeks}").mkdir()
        for name, text in files.items():
            (folder / f"{name.replace('_', '.')}{'' if '_' in name else '.csv'}").write_text(text, "utf-8")
        return folder

    def add(self, **files: str) -> None:
        self.desk.drop(self.folder(**files))
        self.desk.settle()

    def week(self, **files: str) -> None:
        self.add(**{"order": order(), "delivery": delivery(), **files})

    def choose(self, number: str) -> None:
        self.queue.go_to(list(self.listed).index(number))
        self.desk.settle()

    def click_cell(self, column: str) -> None:
        lines = self.card.lines
        index = lines.rows.index(0, lines.rows.names.index(column))
        self.desk.qtbot.mouseClick(lines.viewport(), LEFT, pos=lines.visualRect(index).center())
        self.desk.settle()

    def submit(self, text: str | None = None) -> Form:
        """The open form, with this in its first field."""
        form = self.desk.dialog(Form)
        if text is not None:
            form.findChild(QLineEdit).setText(text)
        self.desk.click(form.submit)
        return form

    def take_offer(self, words: str) -> None:
        buttons = self.desk.window.context.messages.findChildren(type(self.card.paid))
        self.desk.click(next(each for each in buttons if each.text() == words))

    def turn_to(self, title: str) -> None:
        tabs = self.views.tabs
        tabs.setCurrentIndex(next(at for at in range(tabs.count()) if tabs.tabText(at).startswith(title)))
        self.desk.settle()
