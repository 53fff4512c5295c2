"""Reads everything on a paper but its table and totals."""

import re

from pipelines.trade.heads.words import HeadWords
from pipelines.trade.layout.fields import LabelReader, take
from pipelines.trade.order import Kind
from pipelines.trade.sheet import Sheet

_TITLES: dict[Kind, str] = {
    "credit_note": "credit note|credit memo|gutschrift|avoir|korrektur|红字|贷项|贷记",
    "delivery_note": "delivery note|packing slip|goods receipt|lieferschein|wareneingang|bon de livraison|送货单|收货单",
    "invoice": "invoice|rechnung|factur|发票",
    "order": "order|bestellung|commande|订单",
}


def read_kind(sheet: Sheet, words: HeadWords) -> None:
    """Before the table: the paper's kind, and how it writes its dates."""
    for row in sorted(sheet.rows[:40], key=lambda row: -round(row.height / 3) if row.page else 0):
        for kind, names in _TITLES.items():
            if re.search(names, sheet.row_text(row), re.IGNORECASE):
                sheet.order.kind = kind
                return


def read_head(sheet: Sheet, words: HeadWords) -> None:
    """After the table and the totals."""
    for found in LabelReader(sheet).read():
        label = sheet.words(found.label).lower()
        if "iban" in label or re.search("invoice n|rechnungsn", label):
            found.meaning = "bank_account" if "iban" in label else "number"
            take(sheet, found)
