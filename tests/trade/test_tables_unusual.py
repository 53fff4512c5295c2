"""Lines that do not stand one to a row under their headings. All firms and goods are invented."""

import pytest

from tests.trade.pages import faults, lines, read, totals
from tests.trade.test_tables import CLAMP, FOOT, HEAD, HOSE, ROWS

FORM = """
Line 1
Item name           Garden hose
Invoiced quantity   3
Item net price      12.50
Line net amount     37.50

Line 2
Item name           Hose clamp
Invoiced quantity   10
Item net price      1.25
Line net amount     12.50
"""
LAYOUTS = {
    "a form": FORM,
    "labels within a row": """
1. Garden hose
Qty: 3        Unit price: 12.50        Total: 37.50

2. Hose clamp
Qty: 10       Unit price: 1.25         Total: 12.50
""",
    "headings for each item": """
Pos. 1    Garden hose
          Quantity          Unit price           Amount
                 3               12.50            37.50

Pos. 2    Hose clamp
          Quantity          Unit price           Amount
                10                1.25            12.50
""",
    "no column for names": """
Item code               Qty     Unit price       Amount
GH-100                    3          12.50        37.50
Garden hose
HC-200                   10           1.25        12.50
Hose clamp
""",
    "steps to a net price": """
Pos  Description        Qty     Unit price       Amount
10   Garden hose          3
     Gross price                     15.00        45.00
     Discount                                      7.50-
     Net price                       12.50        37.50
20   Hose clamp          10           1.25        12.50
""",
    "numbered columns": """
No   Description        Qty     Unit price       Amount
1    2                    3              4            5
1    Garden hose          3          12.50        37.50
2    Hose clamp          10           1.25        12.50
""",
    "prices with tax in brackets": HEAD + ROWS.replace("37.50", f"37.50\n{'(45.00 incl.)':>55}"),
    "units in brackets": HEAD + ROWS.replace("      3 ", " 3 (EA) "),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_same_lines_however_they_are_set(name):
    paper = read(LAYOUTS[name] + "\n" + FOOT)
    assert (lines(paper), totals(paper), faults(paper)) == ([HOSE, CLAMP], ("50.00", "10.00", "60.00"), [])


def test_a_wrong_figure_in_a_form_shows():
    assert faults(read(FORM.replace("1.25", "1.35") + FOOT)) == ["line_sum"]


@pytest.mark.parametrize("below", ["", "Green\n"], ids=["bottom", "middle"])
def test_words_above_their_figures(below):
    text = f"{HEAD}\nGarden hose\nLong{'3          12.50        37.50':>51}\n{below}"
    text += f"Hose clamp\nWide{'10           1.25        12.50':>51}\n{below}"
    names = [f"{name} {below}".strip() for name in ("Garden hose Long", "Hose clamp Wide")]
    assert lines(read(text + FOOT), "description") == [(name,) for name in names]


def test_a_schedule_of_deliveries_is_no_further_line():
    text = """
Part     Description        Qty      Price      Amount
GH-100   Garden hose         30      12.50      375.00
         Week 14             10
         Week 18             20
         Total order value                      {}
"""
    assert lines(read(text.format("375.00"), "order"), "quantity") == [("30",)]
    assert faults(read(text.format("475.00"), "order")) == ["total_sum"]


def test_a_delivery_notes_sizes_and_its_count_are_no_prices_or_lines():
    text = """
Style    Description      S     M     L    XL    Total qty
TS-10    Shirt            5    10    10     5           30
HD-22    Jacket           3     4     6     2           15
         Total units shipped                            45
"""
    assert lines(read(text, "delivery_note")) == [("Shirt", "30", None, None), ("Jacket", "15", None, None)]


def test_counted_rows_without_headings_are_read_with_a_doubt():
    paper = read("We have delivered:\n3 x Garden hose\n10 pcs Hose clamp", "delivery_note")
    assert lines(paper, "description", "quantity") == [HOSE[:2], CLAMP[:2]]
    assert faults(paper) == ["doubt"]


@pytest.mark.parametrize(
    ("words", "figures"),
    [
        ("3 hours on site at 20.00", ("3", "20.00")),
        ("Room, Rs 30 x 2 nights", ("2", "30.00")),
        ("Power, 400 kWh at 15.00p", ("400", "15.00")),
        ("Mug × 4", ("4", None)),
        ("Board 20 × 30", (None, None)),
        ("Plan 7 at 9.00", (None, None)),
    ],
)
def test_a_quantity_and_a_price_among_the_words(words, figures):
    paper = read(f"{'Description':40}Amount\n{words:41}60.00\n\n{'Total':>30}{'60.00':>16}")
    assert (lines(paper, "quantity", "unit_price"), faults(paper)) == ([figures], [])


def test_a_price_for_the_weight_and_a_free_line():
    text = """
Description      Qty    Weight     Price     Amount
Cheese             2     10.40      5.00      52.00
Tins               3      7.50     11.00      33.00
Bread              4      2.00      1.00       4.00
Sample             1                Free       Free
                                   Total      89.00
"""
    paper = read(text)
    assert lines(paper, "quantity", "amount") == [("10.4", "52.00"), ("3", "33.00"), ("4", "4.00"), ("1", "0.00")]
    assert faults(paper) == []


def test_totals_in_a_second_currency_are_passed_over():
    text = """
Description      Qty      Price    Amount USD    Amount EUR
Licence            4     100.00        400.00        360.00
Support            2      50.00        100.00         90.00
                        VAT 20%        100.00         90.00
                          Total        600.00        540.00
"""
    assert totals(read(text)) == ("500.00", "100.00", "600.00")


def test_an_included_tax_cannot_be_more_than_its_rate():
    text = HEAD + ROWS + f"{'Total':>42}{'50.00':>13}\n{'VAT 19%':>42}{{:>13}}"
    assert faults(read(text.format("7.98"))) == []
    assert faults(read(text.format("9.98"))) != []


def test_a_time_sheet_below_the_total_only_gives_details():
    annex = """
Task                  Hours           Rate       Amount
Laying                    2          10.00        20.00
Testing                   3          10.00        30.00
"""
    paper = read(HEAD + ROWS + FOOT + annex)
    assert (lines(paper), faults(paper)) == ([HOSE, CLAMP], [])
    assert faults(read(HEAD + ROWS + FOOT + annex.replace("3 ", "7 ").replace("30.00", "70.00"))) != []


def test_a_subtotal_is_never_the_only_line():
    paper = read("Item(s) Subtotal:     95.00\nTax:                   7.60\nGrand Total:         102.60")
    assert lines(paper) == []


def test_a_working_that_does_not_give_its_amount_shows():
    text = "MILK         2.58\n  2 x {}\nBREAD        3.49\nTOTAL        6.07"
    assert (faults(read(text.format("1.29"))), faults(read(text.format("1.39")))) == ([], ["doubt"])


def test_a_row_number_at_the_far_end_of_its_column_is_no_part_of_the_item_number():
    paper = read(
        "Pos         Item no     Description     Quantity    Unit price    Amount\n"
        "          1 K-220       Ball bearing           2         12.50     25.00\n"
        "          2 M-310       Hose                   3         31.00     93.00\n"
    )
    assert lines(paper, "sku", "description") == [("K-220", "Ball bearing"), ("M-310", "Hose")]
