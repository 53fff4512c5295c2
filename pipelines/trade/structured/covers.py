"""The note that stands for a covering mail: which files it brought, and which bank accounts it names."""

from pipelines.trade.order import Passage
from pipelines.trade.paper import ATTACHED, Paper
from pipelines.trade.structured.tree import Element, Values


def read_cover(root: Element, values: Values) -> Paper:
    """It is kept in the ledger like any paper, so that it still counts when its invoice is judged again."""
    paper, accounts = Paper(), root.nodes("BankAccount")
    paper.other_text = [Passage(evidence=values.quote(node), topic=ATTACHED) for node in root.nodes("AttachedFile")]
    paper.kind_doubt = "It is a covering mail, and no order, delivery note or invoice."
    if accounts:
        value = paper.fields["bank_account"] = values.joined(accounts)
        value.options = [values.text(node) for node in accounts]
        value.value, paper.title = value.options[0], value.evidence
        paper.kind_doubt += f" It names the bank account {' and '.join(value.options[:3])}."
    return paper


def covered_files(paper: Paper) -> list[str]:
    """Their SHA-256 digests. None, for a paper that is no covering mail."""
    return [passage.text for passage in paper.other_text if passage.topic == ATTACHED]
