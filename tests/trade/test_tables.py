"""The lines of papers in layouts that no template knows. All firms and goods are invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.trade.paper import Habits
from tests.trade.pages import charges, faults, lines, read, totals

both = pytest.mark.parametrize("is_printed", [True, False], ids=["page", "text"])
HOSE, CLAMP = ("Garden hose", "3", "12.50", "37.50"), ("Hose clamp", "10", "1.25", "12.50")
ROWS = """
Garden hose               3          12.50        37.50
Hose clamp               10           1.25        12.50
"""
HEAD = "Description             Qty     Unit price       Amount"
FOOT = """
                                  Subtotal        50.00
                                   VAT 20%        10.00
                                     Total        60.00
"""


@both
@pytest.mark.parametrize(
    "head",
    [
        HEAD,
        "Concepto           Cantidad         Precio      Importe",
        "Omschrijving         Aantal          Prijs       Bedrag",
        "Nazwa towaru          Ilość     Cena netto      Wartość",
        "Benämning             Antal         À-pris       Belopp",
        "Περιγραφή          Ποσότητα           Τιμή         Αξία",
        "Product              Amount          Price        Total",
        "Description Qty Unit price Amount",
        "",
    ],
)
def test_any_heading_or_none(head, is_printed):
    paper = read(head + ROWS + FOOT, is_printed=is_printed)
    assert (lines(paper), totals(paper), faults(paper)) == ([HOSE, CLAMP], ("50.00", "10.00", "60.00"), [])


@both
def test_rows_set_with_single_spaces(is_printed):
    text = (
        "Description Qty Price Total\n"
        "Garden hose 3 12.50 37.50\n"
        "Hose clamp 10 1.25 12.50\n"
        "Net 50.00\n"
        "VAT 10.00\n"
        "Total60.00"
    )
    paper = read(text, is_printed=is_printed)
    assert (lines(paper), totals(paper), faults(paper)) == ([HOSE, CLAMP], ("50.00", "10.00", "60.00"), [])


@both
@pytest.mark.parametrize("repeated", [HEAD, ""])
def test_a_table_across_pages(repeated, is_printed):
    paper = read(
        f"""{HEAD}
Garden hose               3          12.50        37.50
Carried forward                                   37.50

Tarnwick Ltd    Bank 20-11-45      4455      Page 1 of 2
--- page ---
Invoice 4711                                     Page 2
{repeated}
Brought forward                                   37.50
Hose clamp               10           1.25        12.50{FOOT}""",
        is_printed=is_printed,
    )
    assert (lines(paper), totals(paper), faults(paper)) == ([HOSE, CLAMP], ("50.00", "10.00", "60.00"), [])


@both
@pytest.mark.parametrize(
    "rows",
    [
        (
            "Garden                    3          12.50        37.50\n"
            "hose\n"
            "Hose                     10           1.25        12.50\n"
            "clamp"
        ),
        (
            "Garden hose\n"
            "                          3          12.50        37.50\n"
            "Hose clamp\n"
            "                         10           1.25        12.50"
        ),
        (
            "Garden\n"
            "hose                      3          12.50        37.50\n"
            "\n"
            "Hose\n"
            "clamp                    10           1.25        12.50"
        ),
        (
            "Garden hose               3          12.50\n"
            "                                                  37.50\n"
            "Hose clamp               10           1.25\n"
            "                                                  12.50"
        ),
    ],
    ids=["below", "above", "bottom-aligned", "amount below"],
)
def test_items_on_several_rows(rows, is_printed):
    paper = read(f"{HEAD}\n{rows}\n{FOOT}", is_printed=is_printed)
    assert (lines(paper), faults(paper)) == ([HOSE, CLAMP], [])


def test_stacked_headings_and_a_stack_of_prices():
    paper = read("""
Item no                            Unit         Line
Description           Qty         price        total
GH-200                  3         14.00        37.50
Garden hose                      - 1.50
                                = 12.50
HC-16                  10          1.25        12.50
Hose clamp
Total                                          50.00""")
    assert (lines(paper), lines(paper, "sku"), faults(paper)) == ([HOSE, CLAMP], [("GH-200",), ("HC-16",)], [])


@both
@pytest.mark.parametrize(("heading", "discount"), [("Disc", "10%"), ("Disc", "4.00"), ("Disc", "1.00"), ("Έκπτ", "10")])
def test_a_discount_gives_the_net_price(heading, discount, is_printed):
    paper = read(
        f"""Description      Qty     Price    {heading}    Amount
Spade              4     10.00    {discount:>4}     36.00
Rake               2      7.00             14.00
Total                                      50.00""",
        is_printed=is_printed,
    )
    assert (lines(paper), faults(paper)) == ([("Spade", "4", "9.00", "36.00"), ("Rake", "2", "7.00", "14.00")], [])


def test_one_discount_after_another():
    paper = read(
        "Descrizione   Quantità   Prezzo   Sconto   Importo\nVanga   2   100,00   10+5   171,00\nTotale   171,00"
    )
    assert (lines(paper), faults(paper)) == ([("Vanga", "2", "85.50", "171.00")], [])


def test_a_lines_own_discount_in_the_row_below():
    rows = ROWS.replace("37.50\n", "37.50\n  less 20% discount                               -7.50\n")
    paper = read(f"{HEAD}{rows}Total                                             42.50")
    assert (lines(paper), charges(paper), faults(paper)) == ([("Garden hose", "3", "10.00", "30.00"), CLAMP], [], [])


@pytest.mark.parametrize(
    ("heading", "price", "amount", "per"),
    [
        ("Price", "4.50 / 100", "90.00", "100"),
        ("Price per 100", "4.50", "90.00", "100"),
        ("Price", "4.50", "90.00", "100"),
        ("Price", "4.50", "0.09", "100000"),
    ],
)
def test_a_price_for_many(heading, price, amount, per):
    paper = read(
        f"Item        Qty   {heading:>14}   Amount\nWasher    2,000   {price:>14}   {amount:>6}\nTotal   {amount}"
    )
    assert (lines(paper, "quantity", "unit_price", "price_per"), faults(paper)) == ([("2000", "4.50", per)], [])


@both
@pytest.mark.parametrize(
    ("row", "line"),
    [
        ("Fitting                   1           0.00        20.00", ("Fitting", "1", "0.00", "20.00")),
        ("Fitting                                           20.00", ("Fitting", None, None, "20.00")),
        ("Tax advice                                        20.00", ("Tax advice", None, None, "20.00")),
        ("Transport                 1          20.00        20.00", ("Transport", "1", "20.00", "20.00")),
        ("Rivet                   600           0.03        18.10", ("Rivet", "600", "0.03", "18.10")),
        ("Empties                   4           2.50       10.00-", ("Empties", "4", "2.50", "-10.00")),
        ("Empties                  -4           2.50      (10.00)", ("Empties", "-4", "2.50", "-10.00")),
    ],
)
def test_unusual_lines(row, line, is_printed):
    paper = read(f"{HEAD}{ROWS}{row}\n{'Total':>42}{50 + float(line[3]):13.2f}", is_printed=is_printed)
    assert (lines(paper), faults(paper)) == ([HOSE, CLAMP, line], [])


@both
def test_other_tables_are_not_lines(is_printed):
    paper = read(
        f"""{HEAD}{ROWS}{FOOT}
Tax code           Base     Rate      Tax
Standard          50.00       20    10.00

Instalment         Due date      Amount
First            2026-05-01       30.00
Second           2026-06-01       30.00

Returns
Description             Qty     Reason
Bucket                    1     Cracked""",
        is_printed=is_printed,
    )
    assert (lines(paper), totals(paper), faults(paper)) == ([HOSE, CLAMP], ("50.00", "10.00", "60.00"), [])


@both
def test_two_tables_with_subtotals(is_printed):
    paper = read(
        f"""{HEAD}{ROWS}Subtotal materials                                50.00

Activity              Hours           Rate       Amount
Digging                 2.5          40.00       100.00
Subtotal labour                                  100.00

Net total                                        150.00
VAT 20%                                           30.00
Total                                            180.00""",
        is_printed=is_printed,
    )
    assert lines(paper) == [HOSE, CLAMP, ("Digging", "2.5", "40.00", "100.00")]
    assert (totals(paper), faults(paper)) == (("150.00", "30.00", "180.00"), [])


@both
@pytest.mark.parametrize("head", ["Description                 Amount", "For our work in May:"])
def test_words_and_sums_only(head, is_printed):
    paper = read(
        f"""{head}
Annual accounts             900.00
   Bookkeeping              600.00
   Review                   300.00
Tax return                  150.00
Filing fee                   13.00
Subtotal                  1,063.00
VAT 20%                     212.60
Total                     1,275.60""",
        is_printed=is_printed,
    )
    assert lines(paper, "amount") == [("900.00",), ("150.00",), ("13.00",)]
    assert (totals(paper), faults(paper)) == (("1063.00", "212.60", "1275.60"), [])


def test_the_priced_parts_of_a_set_count_once():
    rows = "Watering set              1          50.00        50.00" + ROWS.replace("\nG", "\n  G").replace(
        "\nH", "\n  H"
    )
    paper = read(f"{HEAD}\n{rows}{FOOT}")
    assert (lines(paper), faults(paper)) == ([("Watering set", "1", "50.00", "50.00")], [])


@both
@pytest.mark.parametrize(
    "milk",
    [
        "MILK 1L\n  2 x 1,19          2,38 B",
        "MILK 1L             2,38 B\n  2 x 1,19",
        "  2 x 1,19\nMILK 1L             2,38 B",
    ],
)
def test_a_till_receipt(milk, is_printed):
    paper = read(
        f"""Corner Market
Tel 0123 4567
BREAD               2,99 B
{milk}
SOAP 1,63 B
SUMME EUR           7,00
Bar                10,00
Rückgeld            3,00
MwSt    Netto   Steuer  Brutto
B 7%     6,54     0,46    7,00""",
        is_printed=is_printed,
    )
    assert lines(paper) == [
        ("BREAD", None, None, "2.99"),
        ("MILK 1L", "2", "1.19", "2.38"),
        ("SOAP", None, None, "1.63"),
    ]
    assert (totals(paper), paper.prices_include_tax, faults(paper)) == (("6.54", "0.46", "7.00"), True, [])


@both
@pytest.mark.parametrize(
    "text",
    [
        HEAD
        + ROWS.replace("Garden", "Your order PO-71 of 3 May\nGarden").replace(
            "Hose", "Your order PO-82 of 9 May\nHose"
        ),
        HEAD
        + ROWS.replace("37.50", "37.50\nOrder no: PO-71").replace(
            "1.25        12.50", "1.25        12.50\nOrder no: PO-82"
        ),
        f"{HEAD}   PO no"
        + ROWS.replace("37.50", "37.50   PO-71").replace("1.25        12.50", "1.25        12.50   PO-82"),
    ],
    ids=["above", "below", "column"],
)
def test_an_order_number_for_each_line(text, is_printed):
    paper = read(text + FOOT, is_printed=is_printed)
    assert lines(paper, "description", "order_reference") == [("Garden hose", "PO-71"), ("Hose clamp", "PO-82")]


@both
def test_a_delivery_note_gives_what_was_delivered(is_printed):
    remarks = "\n".join(f"         remark {word}" for word in ("one", "two", "three", "four", "five", "six"))
    text = f"""Item no  Description     Ordered   Shipped   Back order
GH-200   Garden hose           5         3            2
{remarks}
HC-16    Hose clamp           10        10            0

Total packages: 2"""
    paper = read(text, "delivery_note", is_printed)
    assert (lines(paper, "sku", "quantity"), faults(paper)) == ([("GH-200", "3"), ("HC-16", "10")], [])


def test_columns_that_nothing_confirms_are_doubted_until_a_person_names_them():
    text = (
        "Key      Thing          Wanted    Bin\n"
        "GH-200   Garden hose         3     14\n"
        "HC-16    Hose clamp         10     15"
    )
    assert faults(read(text, "delivery_note")) == ["doubt"]
    paper = read(text, "delivery_note", habits=Habits(columns={"bin": "quantity", "wanted": "ignored"}))
    assert (lines(paper, "quantity"), faults(paper)) == ([("14",), ("15",)], [])
    assert paper.columns == {"Key": "sku", "Thing": "description", "Wanted": None, "Bin": "quantity"}


@both
def test_an_unreadable_figure_costs_only_itself(is_printed):
    paper = read(HEAD + ROWS.replace(" 1.25", "1.?.5") + FOOT, is_printed=is_printed)
    assert (lines(paper), faults(paper)) == ([HOSE, ("Hose clamp", "10", None, "12.50")], ["doubt"])


def test_a_tills_count_of_items_gives_the_quantities():
    text = "BREAD        2.99\nSOAP         1.01\nTOTAL        4.00\nItems sold      {}"
    assert lines(read(text.format(2)), "quantity") == [("1",), ("1",)]
    assert lines(read(text.format(3)), "quantity") == [(None,), (None,)]


_CELLS = ["Description", "Qty", "Price", "Amount", "Total", "VAT", "Discount", "Hose", "Order 4711", "2 x 1.50", "$"]
_CELLS += ["0", "0.00", "1", "2", "1.50", "3.00", "-3.00", "10%", "1.000", "Paid", "Amount due", "Net 3.00"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.booleans(), st.booleans(), st.lists(st.lists(st.sampled_from(_CELLS), min_size=1, max_size=5), min_size=1))
def test_any_rows_are_read_with_true_quotes(has_heading, is_printed, rows):
    text = "\n".join([HEAD] * has_heading + ["".join(f"{cell:>14}" for cell in row) for row in rows])
    paper = read(text, is_printed=is_printed)
    values = [*paper.fields.values(), *(value for line in paper.lines for value in line.values())]
    assert all(text[quote.start : quote.end] == quote.quote for value in values for quote in value.quotes)
    assert set(faults(paper)) <= {"line_sum", "net_sum", "total_sum", "doubt"}
