"""Small orders, delivery notes and invoices, as CSV."""

from decimal import Decimal

from pipelines.documents.reader import Source

SUPPLIER = "Tarnwick Tools Ltd"
ACCOUNT, OTHER_ACCOUNT = "GB82 WEST 1234 5698 7654 32", "GB33 BUKB 2020 1555 5555 55"


def paper(title, number, date, lines, order=None, account=None, name=None):
    """Each line is an item, a quantity and, unless it is a delivery, a price. A fourth part is its unit."""
    is_priced = len(lines[0]) > 2
    rows = [title, "", f"Number,{number}", f"Date,{date}", f"Supplier,{SUPPLIER}", "Buyer,Eldersby Works Ltd"]
    rows += [f"PO Number,{order}"] * bool(order) + ["Currency,GBP"] * is_priced + [f"IBAN,{account}"] * bool(account)
    rows += ["", "Item No.,Description,Qty,Unit" + ",Unit price,Amount" * is_priced]
    total = Decimal(0)
    for item, quantity, *rest in lines:
        total += (amount := quantity * Decimal(rest[0] if rest else 0))
        unit = rest[1] if rest[1:] else "pcs"
        rows.append(f"{item},Part {item},{quantity},{unit}" + (f",{rest[0]},{amount:.2f}" if rest else ""))
    rows += [f",,,,Total,{total:.2f}"] * is_priced
    return Source(name or f"{number}.csv", "\n".join(rows).encode())


def order(number="PO-7001", lines=(("T-10", 100, "4.00"),)):
    return paper("PURCHASE ORDER", number, "2026-03-02", lines)


def delivery(number, quantity, order="PO-7001", date="2026-03-04", item="T-10"):
    return paper("DELIVERY NOTE", number, date, [(item, quantity)], order)


def invoice(number, quantity, price="4.00", order="PO-7001", date="2026-03-05", account=ACCOUNT, **more):
    line = (more.pop("item", "T-10"), quantity, price, more.pop("unit", "pcs"))
    return paper("INVOICE", number, date, [line], order, account, **more)


def verdicts(record):
    assert record.outcome != "failed", record.error
    return {item["number"]: (item["decision"], *item["reasons"]) for item in record.result["invoices"]}


def queued(service):
    return {item.matched.number: (item.matched.decision, *item.matched.reasons) for item in service.queue()}
