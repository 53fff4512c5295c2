"""A paper's charges and totals: every honest way of adding up is clear, and no other is."""

import re

import pytest

from tests.trade.pages import charges, faults, lines, read, totals

TABLE = """Description             Qty     Unit price       Amount
Garden hose               8          12.50       100.00
Hose clamp               80           1.25       100.00
"""


def invoice(foot: str, table: str = TABLE) -> str:
    """`foot` is "label figure; label figure", and is set flush right."""
    rows = (entry.strip().rsplit(" ", 1) for entry in foot.split(";"))
    return table + "".join(f"{label:>42}{figure:>13}\n" for label, figure in rows)


HONEST = [
    ("Subtotal 200.00; Freight 20.00; VAT 20% 44.00; Total 264.00", ("200.00", "44.00", "264.00"), ["20.00"]),
    ("Freight 20.00; Net total 220.00; VAT 44.00; Total 264.00", ("220.00", "44.00", "264.00"), ["20.00"]),
    (
        "Subtotal 200.00; Discount 5% 10.00; Net 190.00; VAT 38.00; Total 228.00",
        ("190.00", "38.00", "228.00"),
        ["-10.00"],
    ),
    ("Subtotal 200.00; Tax 16.00; Shipping 9.00; Total 225.00", ("200.00", "16.00", "225.00"), ["9.00"]),
    ("Net 200.00; VAT 7% 7.00; VAT 19% 19.00; Total 226.00", ("200.00", "26.00", "226.00"), []),
    ("Net 200.00; VAT 7% 7.00; VAT 19% 19.00; Total VAT 26.00; Total 226.00", ("200.00", "26.00", "226.00"), []),
    ("Total 200.00; VAT 40.00; Total 240.00", ("200.00", "40.00", "240.00"), []),
    ("Total 200.00; VAT 40.00; Amount due 240.00", ("200.00", "40.00", "240.00"), []),
    ("Net 200.00; MwSt 7.7% 15.40; Rundung -0.40; Total 215.00", ("200.00", "15.40", "215.00"), ["-0.40"]),
    ("Base imponible 200.00; IVA 21% 42.00; IRPF 15% 30.00; Total 212.00", ("200.00", "42.00", "212.00"), ["-30.00"]),
    ("Καθαρή αξία 200.00; ΦΠΑ 24% 48.00; Σύνολο 248.00", ("200.00", "48.00", "248.00"), []),
    ("Net 200.00; VAT 40.00; Total 240.00; 2% Skonto 4.80", ("200.00", "40.00", "240.00"), []),
    ("Total excl. VAT 200.00; VAT amount 40.00; Total incl. VAT 240.00", ("200.00", "40.00", "240.00"), []),
    ("Total 200.00; of which VAT 25% 40.00", ("160.00", "40.00", "200.00"), []),
    ("Subtotal 200.00; incl. 25% VAT 40.00; Total 200.00", ("160.00", "40.00", "200.00"), []),
]


@pytest.mark.parametrize(("foot", "sums", "added"), HONEST)
def test_honest_sums_are_clear(foot, sums, added):
    paper = read(invoice(foot))
    assert (totals(paper), [amount for _, amount in charges(paper)], faults(paper)) == (sums, added, [])
    assert (len(paper.lines), paper.prices_include_tax) == (2, sums[0] == "160.00")


@pytest.mark.parametrize("foot", [foot for foot, _, _ in HONEST[:13]])
def test_any_one_wrong_figure_is_found(foot):
    text = invoice(foot)
    for figure in re.finditer(r"\d+\.\d\d$", text.replace("4.80", "    "), re.MULTILINE):
        wrong = f"{float(figure[0]) + 3:.2f}".rjust(len(figure[0]))
        assert faults(read(text[: figure.end() - len(wrong)] + wrong + text[figure.end() :])), figure


@pytest.mark.parametrize(
    "foot",
    [
        "Subtotal 200.00; Freight 20.00; VAT 40.00; Total 240.00",
        "Subtotal 200.00; Discount 10.00; VAT 40.00; Total 240.00",
        "Subtotal 200.00; VAT 20% 40.00; Total 200.00",
        "Subtotal 200.00; Total 240.00",
        "Net 200.00; VAT 7% 7.00; VAT 19% in EUR 19.00; Total 207.00",
        "Net 200.00; VAT 7% 7.00; VAT 19% 19.00; Total 219.00",
        "Subtotal 200.00; VAT 40.00; Total 240.00; Amount due 420.00",
        "Subtotal 100.00; VAT 20.00; Total 120.00",
    ],
)
def test_a_sum_that_leaves_something_out_is_not_clear(foot):
    assert faults(read(invoice(foot)))


@pytest.mark.parametrize(
    ("rest", "due"),
    [
        ("Total 240.00; Paid 100.00; Balance due 140.00", "140.00"),
        ("Total 240.00; Previous balance 55.00; Amount due 295.00", "295.00"),
        ("Total 240.00; Payment received -240.00; Amount due 0.00", "0.00"),
        ("Less deposit 100.00; Amount due 140.00", "140.00"),
    ],
)
def test_the_amount_due_is_not_the_total(rest, due):
    paper = read(invoice(f"Subtotal 200.00; VAT 40.00; {rest}"))
    assert (totals(paper)[2], paper.fields["amount_due"].value, charges(paper), faults(paper)) == (
        "240.00",
        due,
        [],
        [],
    )


def test_totals_side_by_side_under_their_labels():
    paper = read(
        f"{TABLE}\n"
        "Net amount    Freight    VAT %    VAT amount       Total\n"
        "    200.00      20.00       20         44.00      264.00"
    )
    assert (totals(paper), charges(paper), faults(paper)) == (("200.00", "44.00", "264.00"), [("freight", "20.00")], [])


def test_totals_above_the_lines():
    paper = read(invoice("Net 200.00; VAT 40.00; Total 240.00", "") + "\n" + TABLE)
    assert (totals(paper), faults(paper)) == (("200.00", "40.00", "240.00"), [])


@pytest.mark.parametrize(
    ("figures", "sign"),
    [
        ("8    12.50    100.00", ""),
        ("-8    12.50   -100.00", "-"),
        ("8   -12.50   -100.00", "-"),
        ("8    12.50   100.00-", ""),
        ("8    12.50    100.00", "-"),
    ],
)
def test_a_credit_note_is_above_zero_however_it_is_printed(figures, sign):
    table = f"Description{'Qty    Price    Amount':>44}\nGarden hose{figures:>44}\n"
    paper = read(invoice(f"Net {sign}100.00; VAT {sign}20.00; Total {sign}120.00", table), "credit_note")
    assert lines(paper) == [("Garden hose", "8", "12.50", "100.00")]
    assert (totals(paper), faults(paper)) == (("100.00", "20.00", "120.00"), [])


def test_a_discount_on_an_invoice_below_zero_raises_it():
    table = f"Description{'Qty    Price    Amount':>44}\nGarden hose{'-8    12.50   -100.00':>44}\n"
    paper = read(invoice("Subtotal -100.00; Discount 10.00; Net -90.00; VAT -18.00; Total -108.00", table))
    assert (totals(paper), charges(paper), faults(paper)) == (
        ("-90.00", "-18.00", "-108.00"),
        [("discount", "10.00")],
        [],
    )
