"""Writes the Match page's sample: `python -m tests.ui.make_week`. Every firm and account in it is invented."""

from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPageSize, QPainter, QPdfWriter

from app.commands.window import WEEK_SAMPLE

DOTS = 10  # to a point
LEFT, RIGHT = 70, 525
VAT = Decimal("0.2")
INK, GREY = "#1d2733", "#5b6678"


class Firm(NamedTuple):
    name: str
    street: str
    town: str
    colour: str


class Item(NamedTuple):
    sku: str
    name: str
    quantity: int
    unit: str
    price: str

    @property
    def amount(self) -> Decimal:
        return self.quantity * Decimal(self.price)


US = Firm("Alderfen Irrigation Ltd", "Unit 5, Sluice Road", "Alderfen ZZ9 2LM", "#175c47")
VALVES = Firm("Corrowick Valves Ltd", "14 Furnace Row", "Corrowick ZZ3 8HD", "#1f4e9c")
TIMBER = Firm("Brindlemoor Timber Ltd", "The Old Sawmill", "Brindlemoor ZZ6 1PT", "#7a4a1d")
OFFICE = Firm("Quillhaven Office Supplies Ltd", "2 Inkwell Court", "Quillhaven ZZ2 5RB", "#5b3596")
BOXES = Firm("Marrowby Packaging Ltd", "31 Wharf Street", "Marrowby ZZ7 4NE", "#a23b1e")
SAFETY = Firm("Selwick Workwear Ltd", "9 Loom Lane", "Selwick ZZ8 3GA", "#0f6b78")
FITTINGS = [
    Item("GV-050", "Gate valve 50 mm", 400, "pcs", "42.00"),
    Item("CV-032", "Check valve 32 mm", 60, "pcs", "17.50"),
    Item("FL-050", "Flange set 50 mm", 40, "pcs", "11.20"),
]
WOOD = [Item("FP-180", "Fence post 1.8 m", 200, "pcs", "6.40"), Item("RL-360", "Rail 3.6 m", 120, "pcs", "4.85")]
PAPER = [Item("CP-A4", "Copy paper A4", 50, "pcs", "4.20"), Item("TN-26", "Toner, black", 4, "pcs", "58.00")]
CARTONS = [Item("CT-600", "Carton 600 mm", 500, "pcs", "1.15"), Item("TP-48", "Packing tape", 72, "pcs", "1.40")]
WRAP = [Item("SW-500", "Stretch wrap 500 mm", 90, "pcs", "12.60")]
GLOVES = Item("GL-210", "Work gloves, size L", 240, "pair", "2.10")
LISTED = [("AF-7403", OFFICE, PAPER), ("AF-7404", BOXES, CARTONS), ("AF-7405", BOXES, WRAP)]
LISTED += [("AF-7406", SAFETY, [GLOVES])]


def iban(digits: str) -> str:
    check = 98 - int("".join(str(int(sign, 36)) for sign in f"ZZZZ{digits}GB00")) % 97
    whole = f"GB{check:02}ZZZZ{digits}"
    return " ".join(whole[start : start + 4] for start in range(0, len(whole), 4))


def write(pen: QPainter, x: float, y: float, text: str, size: float = 10, ink: str = INK, how: str = "") -> None:
    font = QFont("Inter")
    font.setPixelSize(round(size * DOTS))
    font.setBold("bold" in how)
    font.setKerning(False)
    font.setFeature(QFont.Tag("calt"), 0)  # its raised hyphens would not copy as hyphens
    pen.setFont(font)
    pen.setPen(QColor(ink))
    width = pen.fontMetrics().horizontalAdvance(text) if "right" in how else 0
    pen.drawText(round(x * DOTS - width), round(y * DOTS), text)


def band(pen: QPainter, y: float, height: float, colour: str) -> None:
    pen.fillRect(QRectF((LEFT - 6) * DOTS, y * DOTS, (RIGHT - LEFT + 12) * DOTS, height * DOTS), QColor(colour))


def table(pen: QPainter, y: float, colour: str, items: list[Item], has_prices: bool) -> float:
    places = [(LEFT, ""), (135, ""), (335, "right"), (350, ""), (450, "right"), (RIGHT, "right")]
    rows = [("Item no", "Description", "Qty", "Unit", "Unit price", "Amount")]
    rows += [(item.sku, item.name, str(item.quantity), item.unit, item.price, f"{item.amount:,}") for item in items]
    band(pen, y, 22, colour)
    for cells in rows:
        ink, weight = ("white", "bold") if cells is rows[0] else (INK, "")
        for (x, side), text in list(zip(places, cells, strict=True))[: 6 if has_prices else 4]:
            write(pen, x, y + 15, text, 10, ink, f"{side} {weight}")
        y += 22
        band(pen, y, 0.5, "#d5d9e0")
    return y


def pdf(name: str, title: str, seller: Firm, details: dict[str, str], items: list[Item], account: str = "") -> None:
    is_order, has_prices = title == "Purchase order", title != "Delivery note"
    sender, receiver = (US, seller) if is_order else (seller, US)
    writer = QPdfWriter(str(WEEK_SAMPLE / f"{name}.pdf"))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72 * DOTS)
    with QPainter(writer) as pen:
        write(pen, LEFT, 72, sender.name, 15, sender.colour, "bold")
        write(pen, LEFT, 88, f"{sender.street}, {sender.town}", 9, GREY)
        write(pen, RIGHT, 72, title, 18, INK, "bold right")
        band(pen, 100, 1.5, sender.colour)
        write(pen, LEFT, 124, "Supplier:" if is_order else "Bill to:" if has_prices else "Customer:", 10, GREY)
        for number, line in enumerate(receiver[:3]):
            write(pen, LEFT, 139 + 15 * number, line)
        for number, (label, value) in enumerate(details.items()):
            write(pen, 330, 124 + 15 * number, f"{label}:", 10, GREY)
            write(pen, 430, 124 + 15 * number, value)
        y, net = table(pen, 200, sender.colour, items, has_prices), sum(item.amount for item in items)
        totals = {"Net total": net, "VAT 20%": net * VAT, "Total": net * (1 + VAT)} if has_prices else {}
        for number, (label, amount) in enumerate(totals.items(), 1):
            how = "right bold" if label == "Total" else "right"
            write(pen, 450, y + 4 + 17 * number, label, how=how)
            write(pen, RIGHT, y + 4 + 17 * number, f"{amount:,.2f}", how=how)
        if account:
            write(pen, LEFT, y + 85, f"IBAN: {iban(account)}")


def order(number: str, seller: Firm, items: list[Item]) -> None:
    details = {"Order no": number, "Order date": "23 November 2026", "Currency": "GBP"}
    pdf(f"order {number}", "Purchase order", seller, details, items)


def delivery(number: str, ours: str, seller: Firm, items: list[Item]) -> None:
    details = {"Delivery note no": number, "Date": "7 December 2026", "Your order no": ours}
    pdf(f"delivery {number}", "Delivery note", seller, details, items)


def invoice(number: str, ours: str, seller: Firm, day: int, items: list[Item], account: str, name: str = "") -> None:
    details = {"Invoice no": number, "Invoice date": f"{day} December 2026", "Due date": f"{day} January 2027"}
    details |= {"Your order no": ours, "Currency": "GBP"}
    pdf(f"invoice {name or number}", "Invoice", seller, details, items, account)


def lists() -> None:
    orders = ["Order no,Order date,Supplier,Item no,Description,Quantity,Unit,Unit price,Currency"]
    receipts = ["Goods receipt no,Receipt date,Order no,Supplier,Item no,Description,Quantity received,Unit"]
    for count, (number, seller, items) in enumerate(LISTED):
        for item in items:
            line = f'{seller.name},{item.sku},"{item.name}",{item.quantity},{item.unit}'
            orders.append(f"{number},2026-11-24,{line},{item.price},GBP")
            receipts.append(f"GR-{3301 + count},2026-12-08,{number},{line}")
    for name, lines in (("open orders", orders), ("goods receipts", receipts)):
        (WEEK_SAMPLE / f"{name}.csv").write_text("\n".join(lines) + "\n", "utf-8")


def element(name: str, content: str | list[str], attributes: str = "") -> str:
    """UBL's groups are `cac` and its values `cbc`."""
    if isinstance(content, str):
        return f"<cbc:{name}{attributes}>{content}</cbc:{name}>"
    inner = "\n".join(content).replace("\n", "\n  ")
    return f"<cac:{name}>\n  {inner}\n</cac:{name}>"


def ubl(number: str, ours: str, seller: Firm, items: list[Item], account: str) -> None:
    def money(name: str, amount: Decimal) -> str:
        return element(name, f"{amount:.2f}", ' currencyID="GBP"')

    net = sum((item.amount for item in items), Decimal(0))
    heads = {"ID": number, "IssueDate": "2026-12-09", "DueDate": "2027-01-09", "InvoiceTypeCode": "380"}
    parts = [element(*pair) for pair in (heads | {"DocumentCurrencyCode": "GBP"}).items()]
    parts.append(element("OrderReference", [element("ID", ours)]))
    for role, firm in (("AccountingSupplierParty", seller), ("AccountingCustomerParty", US)):
        parts.append(element(role, [element("Party", [element("PartyName", [element("Name", firm.name)])])]))
    payee = element("PayeeFinancialAccount", [element("ID", iban(account).replace(" ", ""))])
    parts.append(element("PaymentMeans", [element("PaymentMeansCode", "30"), payee]))
    parts.append(element("TaxTotal", [money("TaxAmount", net * VAT)]))
    totals = [money(name, net) for name in ("LineExtensionAmount", "TaxExclusiveAmount")]
    totals += [money(name, net * (1 + VAT)) for name in ("TaxInclusiveAmount", "PayableAmount")]
    parts.append(element("LegalMonetaryTotal", totals))
    for count, item in enumerate(items, 1):
        thing = [element("Name", item.name), element("SellersItemIdentification", [element("ID", item.sku)])]
        line = [element("ID", str(count)), element("InvoicedQuantity", str(item.quantity), ' unitCode="H87"')]
        line += [money("LineExtensionAmount", item.amount), element("Item", thing)]
        parts.append(element("InvoiceLine", [*line, element("Price", [money("PriceAmount", Decimal(item.price))])]))
    space = "urn:oasis:names:specification:ubl:schema:xsd:"
    root = f'<Invoice xmlns="{space}Invoice-2"\nxmlns:cac="{space}CommonAggregateComponents-2"'
    body = "\n".join([root, f'xmlns:cbc="{space}CommonBasicComponents-2">', *parts]).replace("\n", "\n  ")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n</Invoice>\n'
    (WEEK_SAMPLE / f"invoice {number}.xml").write_text(text, "utf-8")


def main() -> None:
    order("AF-7401", VALVES, FITTINGS)
    delivery("CD-5512", "AF-7401", VALVES, FITTINGS)
    dearer = [FITTINGS[0]._replace(price="46.50"), *FITTINGS[1:]]
    invoice("CV-20931", "AF-7401", VALVES, 14, dearer, "00001120931001")
    order("AF-7402", TIMBER, WOOD)
    delivery("BD-884", "AF-7402", TIMBER, [WOOD[0]._replace(quantity=160), WOOD[1]])
    invoice("BT-4417", "AF-7402", TIMBER, 15, WOOD, "00002244170002")
    lists()
    invoice("QH-1188", "AF-7403", OFFICE, 10, PAPER, "00003311880003")
    invoice("QH/001188", "AF-7403", OFFICE, 17, PAPER, "00003311880003", "QH-1188 sent again")
    ubl("MP-60214", "AF-7404", BOXES, CARTONS, "00004460214004")
    invoice("MP-60288", "AF-7405", BOXES, 16, WRAP, "00009987650009")
    boxed = GLOVES._replace(quantity=20, unit="box", price="25.20")
    invoice("SW-3052", "AF-7406", SAFETY, 14, [boxed], "00005530520005")


if __name__ == "__main__":
    app = QGuiApplication(["week", "-platform", "offscreen"])
    main()
