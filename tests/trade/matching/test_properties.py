"""What must hold for any week of papers."""

from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.trade.matching.balances import line_balances
from pipelines.trade.matching.references import look_up, number_of
from pipelines.trade.matching.result import Matched
from pipelines.trade.matching.suppliers import Suppliers, same_supplier
from tests.trade.matching.desk import PACK, Desk, Draft, Line, bolts, credit, delivery, invoice, order, receipt

COUNTS = st.lists(st.integers(1, 70), min_size=1, max_size=4)


@st.composite
def weeks(draw: st.DrawFn) -> tuple[list[Draft], int]:
    """The papers of one order, and how much of it came."""
    papers, received = [order()], 0
    for index, sent in enumerate(draw(COUNTS)):
        papers.append(delivery(bolts(sent), number=f"DN-50{index}"))
        lost = draw(st.none() | st.integers(0, sent))
        if lost is not None:
            papers.append(receipt(bolts(sent - lost), number=f"GR-80{index}", delivery_reference=f"DN-50{index}"))
        received += sent - (lost or 0)
    for index, count in enumerate(draw(COUNTS)):
        price, day = draw(st.sampled_from(["10.00", "10.10", "11.00"])), draw(st.integers(11, 14))
        papers.append(invoice(bolts(count, price), number=f"INV-70{index}", date=f"2026-03-{day}"))
        extra = draw(st.sampled_from(["", "", "duplicate", "credit"]))
        if extra == "duplicate":
            papers.append(invoice(bolts(count, price), number=f"inv 070{index}", date="2026-03-25"))
        elif extra == "credit":
            back = bolts(draw(st.integers(1, count)), price)
            papers.append(
                credit(back, number=f"CN-90{index}", invoice_reference=f"INV-70{index}", date=f"2026-04-0{index + 1}")
            )
    return draw(st.permutations(papers)), received


@settings(max_examples=60)
@given(weeks(), st.integers(0, 12))
def test_no_more_is_paid_than_came_or_at_a_higher_price(week: tuple[list[Draft], int], cut: int) -> None:
    desk, (papers, received) = Desk(), week
    desk.match(*papers[:cut])
    desk.match(*papers[cut:])
    paid = [judged.matched for judged in desk.ledger.judged.values() if judged.matched.decision == "pay"]
    invoices = [one for one in paid if one.kind == "invoice"]
    credits = {other.paper for one in invoices for other in one.related if other.role == "credit"}
    assert credits <= {one.id for one in paid}
    net = [*invoices, *(one for one in paid if one.id in credits)]
    count = sum(Decimal(one.rows[0].cells["billed"].text.split()[0]).copy_sign(one.payable or 0) for one in net)
    assert count <= min(received, 100)
    assert sum(one.payable or 0 for one in net) <= count * Decimal("10.20")


@settings(max_examples=30)
@given(weeks())
def test_the_order_of_the_files_does_not_matter(week: tuple[list[Draft], int]) -> None:
    def verdicts(listed: list[Matched]) -> dict[str, object]:
        return {one.id: (one.decision, one.reasons, one.amount_at_risk) for one in listed}

    desk = Desk()
    first = verdicts(desk.match(*week[0]))
    assert verdicts(Desk().match(*reversed(week[0]))) == first
    assert verdicts(desk.match(*week[0])) == first


FIGURES = st.sampled_from([None, "0", "1", "-3", "0.000001", "7.5", "100", "9" * 18])
LINES = st.fixed_dictionaries(
    {
        **dict.fromkeys(("quantity", "unit_price", "amount", "price_per", "tax_rate"), FIGURES),
        "sku": st.sampled_from([None, "A-100", "1"]),
        "description": st.sampled_from([None, "Hex bolt M8x40", "Freight", "{{ x }}"]),
        "unit": st.sampled_from([None, "pcs", "dozen", "kg", "box"]),
        "order_reference": st.sampled_from([None, None, "PO-4410", "PO-4420"]),
    }
)


@settings(max_examples=60)
@given(st.lists(st.lists(LINES, max_size=3), min_size=5, max_size=5), FIGURES, st.booleans())
def test_no_figures_stop_a_run(tables: list[list[Line]], tax: str | None, has_tax: bool) -> None:
    both = {"order_reference": "PO-4410, PO-4420", "tax_total": tax}
    papers = [order(), order(number="PO-4420"), delivery(**both), invoice(**both), credit(bolts(1))]
    for paper, lines in zip(papers, tables, strict=True):
        paper.paper.lines += [{name: paper.write(name, said) for name, said in line.items() if said} for line in lines]
        paper.but(prices_include_tax=has_tax and paper.paper.kind == "invoice")
    desk = Desk()
    assert len(desk.match(*papers)) == 2
    assert desk.confirm(papers[3].id)[0].amount_at_risk >= 0
    assert desk.release("CN-901")[0].amount_at_risk >= 0
    assert line_balances(desk.ledger, PACK)


@given(st.text(max_size=30), st.text(max_size=30))
def test_any_text_can_be_a_name_or_a_number(one: str, other: str) -> None:
    suppliers = Suppliers([(one, None), (other, None)], PACK.vocabulary)
    assert not same_supplier(one, other, PACK.vocabulary) or suppliers.key(one) == suppliers.key(other)
    assert number_of(one).is_same(number_of(one))
    assert look_up(one, lambda number: []) == ([], [one])
