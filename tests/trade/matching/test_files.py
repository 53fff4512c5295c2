"""From files to a verdict."""

import contextlib
from pathlib import Path

from pipelines.documents.reader import Source
from pipelines.service.service import Service
from tests.trade.e_papers import tag, ubl
from tests.trade.orders import misplaced_quotes


def test_100_ordered_90_received_and_100_billed_is_held(tmp_path: Path) -> None:
    item = tag("Item", tag("Name", "Paraffin wax"), tag("SellersItemIdentification/ID", "W-5521"))
    amount = tag("LineExtensionAmount currencyID='GBP'", "100.00")
    priced = amount + tag("Price/PriceAmount currencyID='GBP'", "1.00") + item
    for_order, for_note = tag("OrderReference/ID", "PO-4410"), tag("DespatchDocumentReference/ID", "DN-501")
    total = tag("LegalMonetaryTotal", amount, tag("PayableAmount currencyID='GBP'", "100.00"))

    def line(path: str, quantity: str, count: int, rest: str) -> str:
        return tag(path, tag("ID", "1"), tag(f"{quantity} unitCode='KGM'", str(count)), rest)

    files = [
        ubl("Order", line("OrderLine/LineItem", "Quantity", 100, priced), number="PO-4410"),
        ubl("DespatchAdvice", for_order, line("DespatchLine", "DeliveredQuantity", 90, item), number="DN-501"),
        ubl("ReceiptAdvice", for_order, for_note, line("ReceiptLine", "ReceivedQuantity", 90, item), number="GR-801"),
        ubl("Invoice", for_order, total, line("InvoiceLine", "InvoicedQuantity", 100, priced)),
    ]
    with contextlib.closing(Service(tmp_path, "none")) as service:
        record = service.match([Source(f"{index}.xml", text.encode()) for index, text in enumerate(files)])
    [invoice] = record.result["invoices"]
    assert (invoice["decision"], invoice["reasons"], invoice["amount_at_risk"]) == ("hold", ["quantity"], "10.00")
    assert [other["note"] for other in record.result["others"]] == ["", "Replaced by goods receipt GR-801", ""]
    assert misplaced_quotes(record) == []
