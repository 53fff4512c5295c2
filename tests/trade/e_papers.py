"""Small e-invoices and e-orders, and a way to read any file's papers without a workspace."""

import functools

from pipelines.chain.record import Step
from pipelines.chain.runner import Control, Trace
from pipelines.documents.model import Document
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.trade.order import Line
from pipelines.trade.paper import Paper
from pipelines.trade.papers.doubts import doubts_of
from pipelines.trade.papers.pack import PaperPack, load_paper_pack
from pipelines.trade.papers.reading import read_papers
from pipelines.trade.papers.sums import paper_sums
from rules.pack import load_pack

IBAN, OTHER_IBAN = "DE89370400440532013000", "GB29NWBK60161331926819"


@functools.cache
def pack() -> PaperPack:
    return load_paper_pack(load_pack)


def papers(document: Document, step: Step | None = None) -> list[Paper]:
    """Every quote must stand where it says."""
    trace = Trace(step or Step(name="extract"), Control())
    found = list(read_papers(document, 0, pack(), Asker(ModelAtHand(), pack().questions, [], trace), trace))
    for value in (value for paper in found for values in (paper.fields, *paper.lines) for value in values.values()):
        assert value.evidence or value.read_by == "derived"
        assert all(document.text[quote.start : quote.end] == quote.quote for quote in value.quotes)
    return found


def texts(values: Line, *names: str) -> tuple[str | None, ...]:
    return tuple(values[name].value if name in values else None for name in names)


def troubles(paper: Paper) -> list[str]:
    sums = [subject.about for subject in paper_sums(paper, "it") if subject.facts["gap"] * 50 > 1]
    return [doubt.message for doubt in doubts_of(paper)] + sums


def tag(path: str, *inside: str) -> str:
    """`tag("A/B x='1'", "2")` is `<A><B x='1'>2</B></A>`."""
    text = "".join(inside)
    for step in reversed(path.split("/")):
        text = f"<{step}>{text}</{step.split()[0]}>"
    return text


def ubl(root: str, *inside: str, number: str = "INV-7") -> str:
    head = tag("ID", number) + tag("IssueDate", "2026-03-02")
    head += tag("SellerSupplierParty/Party/PartyName/Name", "Orla Tools Ltd")
    head += tag("BuyerCustomerParty/Party/PartyLegalEntity/RegistrationName", "Brück &amp; Co")
    return tag(f"{root} xmlns='urn:oasis:names:specification:ubl:schema:xsd:{root}-2'", head, *inside)


def item(sku: str = "H-1") -> str:
    numbers = tag("BuyersItemIdentification/ID", f"B{sku}") + tag("SellersItemIdentification/ID", sku)
    return tag("Item", tag("Name", "Hinge"), numbers)


def figures(quantity: str = "40", price: str = "2.50", amount: str = "100.00", name: str = "InvoicedQuantity") -> str:
    money = tag("LineExtensionAmount currencyID='EUR'", amount) + tag("Price/PriceAmount", price)
    return tag(f"{name} unitCode='H87'", quantity) + money


def totals(net: str = "100.00", tax: str = "19.00", total: str = "119.00", more: str = "") -> str:
    sums = tag("TaxExclusiveAmount currencyID='EUR'", net) + tag("TaxInclusiveAmount", total) + more
    return tag("TaxTotal/TaxAmount currencyID='EUR'", tax) + tag("LegalMonetaryTotal", sums)


def account(iban: str) -> str:
    return tag("PaymentMeans/PayeeFinancialAccount/ID", iban)


def invoice(*more: str) -> str:
    return ubl("Invoice", *more, totals(), tag("InvoiceLine", figures(), item()))
