"""A PDF inside an e-invoice. The XML is the invoice, and the PDF is as a rule only a picture of it."""

from pipelines.documents.model import Document, Node
from pipelines.trade.order import Doubt, figure, text_of
from pipelines.trade.paper import Paper
from pipelines.trade.structured.printed import Printed
from pipelines.trade.structured.tree import Values
from pipelines.values.ibans import compact, find_ibans, is_iban


def check_rendering(paper: Paper, node: Node, values: Values) -> None:
    """One that does not show the paper's number and total is something else, such as a time sheet or new terms."""
    text = values.text(node)
    printed, number = Printed(Document(text=text, rows=[])), text_of(paper.fields, "number")
    sums = [found for name in ("total", "amount_due") if (found := figure(paper.fields, name))]
    if not (number and printed.words(number)) or (sums and not any(map(printed.figure, sums))):
        message = "The PDF inside it does not show its number and total, so it may say something else. Read it."
        paper.doubts.append(
            Doubt(message=message, evidence=[values.quote((node.start, min(node.end, node.start + 80)))])
        )
    own = paper.fields.get("bank_account")
    known = {compact(account) for account in (own.shown, *own.options)} if own else set()
    named = {compact(text[a:b]): (node.start + a, node.start + b) for a, b in find_ibans(text) if is_iban(text[a:b])}
    # A footer may list more banks than the XML does.
    if named and known.isdisjoint(named):
        theirs = values.quote(next(iter(named.values())))
        ours = f"“{own.shown}”" if own else "none"
        message = f"The PDF inside it gives the bank account “{theirs.quote}”, but its XML gives {ours}."
        paper.doubts.append(Doubt(message=message, evidence=[theirs, *(own.quotes if own else [])]))
