"""Lists of opening balances and of bank accounts. One bad row refuses the whole list, so none is half imported."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from pipelines.documents.model import Cell, Document
from pipelines.errors import InputError
from pipelines.trade.ledger.entries import Account, Balance
from pipelines.trade.vocabulary import Labels
from pipelines.values.currencies import find_currency
from pipelines.values.ibans import LENGTHS, compact, is_iban
from pipelines.values.numbers import decimal_mark, is_ambiguous, lone_figure, parse_number, readings
from pipelines.values.text import key, one_line

TITLE_ROWS = 20
_HEADINGS = {
    "supplier": "supplier, supplier name, vendor, vendor name, seller, lieferant, fournisseur, 供应商",
    "account": "account, bank account, account no, iban, bankverbindung, compte bancaire, 银行账号, 账号",
    "order": "order, order no, po, po no, purchase order, bestellung, bestellnummer, commande, 订单号",
    "item": "item, item no, sku, part, part no, material, artikel, artikelnummer, article, 物料编码",
    "description": "description, bezeichnung, désignation, 品名",
    "unit": "unit, uom, einheit, unité, 单位",
    "currency": "currency, währung, devise, 币种",
    "ordered": "ordered, ordered quantity, quantity ordered, qty ordered, bestellt, commandé, 订购数量",
    "unit_price": "unit price, price, einzelpreis, prix unitaire, 单价",
    "received": "received, received quantity, quantity received, qty received, geliefert, reçu, 已收数量",
    "billed": "billed, invoiced, billed quantity, quantity billed, qty billed, berechnet, facturé, 已开票数量",
    "billed_amount": "billed amount, amount billed, invoiced amount, amount invoiced, 已开票金额",
}
_LABELS = Labels({name: words.split(", ") for name, words in _HEADINGS.items()})
_FIGURES = ("ordered", "unit_price", "received", "billed", "billed_amount")


class _Row(NamedTuple):
    where: str
    cells: dict[str, Cell]


def read_accounts(document: Document) -> list[Account]:
    accounts = []
    for where, cells in _rows(document, ("supplier", "account")):
        supplier, account = (one_line(document.words(cells[name])) for name in ("supplier", "account"))
        if cells["account"].typed and len(account) > 15:
            raise InputError(f"{where}: the spreadsheet has cut the account's last digits. Format the column as text.")
        reason = f"Imported from {document.name}."
        accounts.append(Account(supplier=supplier, account=checked_account(account, f"{where}: "), reason=reason))
    return accounts


def read_balances(document: Document) -> list[Balance]:
    rows = list(_rows(document, ("supplier", "order", "item"), ("received", "billed")))
    figures = (cell for row in rows for name, cell in row.cells.items() if name in _FIGURES and not cell.typed)
    mark = decimal_mark(found.text for cell in figures if (found := lone_figure(document.words(cell))))
    balances: dict[tuple[str, ...], Balance] = {}
    for row in rows:
        balance = _balance(document, row, mark)
        if (name := tuple(map(key, (balance.supplier, balance.order, balance.item)))) in balances:
            raise InputError(f"{row.where}: {balance.item} of {balance.order} stands twice. Add the two rows up.")
        balances[name] = balance
    return list(balances.values())


def checked_account(text: str, where: str = "") -> str:
    bare = compact(text).removeprefix("IBAN")
    if sum(map(str.isdigit, bare)) < 6 or re.search(r"\dE\+\d", text.upper()):
        raise InputError(f"{where}“{text}” is no bank account. Give the IBAN, or the whole account number.")
    if bare[:2] in LENGTHS and bare[2:4].isdigit() and not is_iban(bare):
        raise InputError(f"{where}The check digits of the IBAN “{text}” do not fit. Look for a typing slip.")
    return one_line(text)


def _balance(document: Document, row: _Row, mark: str | None) -> Balance:
    values: dict[str, object] = {"reason": f"Imported from {document.name}."}
    for name, cell in row.cells.items():
        text = one_line(document.words(cell))
        if name in _FIGURES:
            values[name] = _figure(text, "." if cell.typed else mark, row.where)
        elif name == "currency":
            found = find_currency(text.upper())
            if not found or found.codes[1:]:
                raise InputError(f"{row.where}: “{text}” names no one currency. Write its code, such as EUR.")
            values[name] = found.codes[0]
        else:
            values[name] = text
    return Balance.model_validate(values)


def _figure(text: str, mark: str | None, where: str) -> Decimal:
    found = lone_figure(text)
    if found and not mark and is_ambiguous(found.text):
        options = " or ".join(map(str, readings(found.text).values()))
        raise InputError(f"{where}: “{text}” could be {options}. Write it without a thousands separator.")
    number = parse_number(found.text, mark or ".") if found and not found.negative else None
    if number is None:
        raise InputError(f"{where}: “{text}” is not a figure of zero or more.")
    return number


def _rows(document: Document, filled: tuple[str, ...], also: tuple[str, ...] = ()) -> Iterator[_Row]:
    """`filled` columns need a value in every row, and those in `also` need only be there."""
    start, columns = _heading(document, (*filled, *also))
    if not document.rows[start:]:
        raise InputError(f"{document.name} has no rows below its heading.")
    for row in document.rows[start:]:
        cells = {columns[c.left]: c for c in row.cells if c.left in columns and key(document.words(c))}
        where = f"{document.name}, row {int(row.top) + 1}"
        if missing := [name for name in filled if name not in cells]:
            if not cells or (len(missing) > 1 and key(document.words(row.cells[0])) in ("total", "sum", "合计")):
                continue
            raise InputError(f"{where} has no {missing[0]}. Fill it in, or delete the row.")
        yield _Row(where, cells)


def _heading(document: Document, needed: tuple[str, ...]) -> tuple[int, Mapping[float, str]]:
    for index, row in enumerate(document.rows[:TITLE_ROWS]):
        named = {cell.left: name for cell in row.cells if (name := _LABELS.exact(document.words(cell)))}
        if row.in_grid and set(needed) <= set(named.values()):
            if len(set(named.values())) < len(named):
                raise InputError(f"Two columns of {document.name} mean the same. Delete or rename one of them.")
            return index + 1, named
    raise InputError(f"{document.name} needs a heading row with the columns {', '.join(needed)}, as CSV or Excel.")
