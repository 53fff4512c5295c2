"""Reads a paper's lines, charges and totals."""

from pipelines.trade.layout.table import read_table
from pipelines.trade.layout.totals import read_totals
from pipelines.trade.sheet import Sheet


def read_body(sheet: Sheet) -> None:
    read_table(sheet)
    read_totals(sheet)
