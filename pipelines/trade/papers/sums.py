"""A paper's own sums, as things for the rules to check."""

from collections.abc import Iterator

from pipelines.chain.checks import Subject
from pipelines.trade.comparison.arithmetic import own_sums
from pipelines.trade.paper import Paper


def paper_sums(paper: Paper, name: str) -> Iterator[Subject]:
    """Of the kinds "line_sum", "net_sum" and "total_sum", with the facts document, sum, stated, expected and gap."""
    return own_sums(paper, name)
