"""Reads everything on a paper but its table and totals."""

from pipelines.trade.heads.accounts import read_accounts
from pipelines.trade.heads.days import read_days, settle_date_order
from pipelines.trade.heads.face import Face
from pipelines.trade.heads.kinds import settle_kind
from pipelines.trade.heads.origin import read_currency
from pipelines.trade.heads.parties import read_parties
from pipelines.trade.heads.references import read_references
from pipelines.trade.heads.titles import find_title, take_stated_type, take_title
from pipelines.trade.heads.unknown import read_unknown
from pipelines.trade.heads.words import HeadWords
from pipelines.trade.sheet import Sheet

TITLE_ROWS = 90


def read_kind(sheet: Sheet, words: HeadWords) -> None:
    """Before the table: the paper's kind, and how it writes its dates."""
    face = Face(sheet, words, TITLE_ROWS)
    take_title(face, find_title(face))
    take_stated_type(face)
    settle_date_order(face)


def read_head(sheet: Sheet, words: HeadWords) -> None:
    """After the table and the totals."""
    face = Face(sheet, words)
    settle_kind(face)
    read_parties(face)
    read_references(face)
    read_days(face)
    read_currency(face)
    read_accounts(face)
    read_unknown(face)
