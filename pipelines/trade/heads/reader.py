"""Reads everything on a paper but its table and totals."""

from pipelines.trade.heads.words import HeadWords
from pipelines.trade.layout.fields import LabelReader
from pipelines.trade.sheet import Sheet


def read_kind(sheet: Sheet, words: HeadWords) -> None:
    """Before the table: the paper's kind, and how it writes its dates."""


def read_head(sheet: Sheet, words: HeadWords) -> None:
    """After the table and the totals."""
    LabelReader(sheet).read()
