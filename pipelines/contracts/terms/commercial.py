"""Reads a contract's commercial terms by patterns."""

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.model import Terms


def read_commercial(contract: Contract) -> Terms:
    return {}
