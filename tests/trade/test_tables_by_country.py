"""The lines and sums of papers as each country writes them. All firms and goods are invented."""

import pytest

from tests.trade.pages import charges, faults, lines, read, totals
from tests.trade.test_tables import both

FAPIAO = """
项目名称        规格型号  单  位  数  量    单  价     金  额  税率/征收率   税  额
*五金*六角螺栓  M8x40     个        1000  0.884956     884.96          13%   115.04
*五金*垫圈      M8        个         500       0.2     100.00          13%    13.00
合    计                                              ¥984.96               ¥128.04
价税合计（大写）    ⓧ壹仟壹佰壹拾叁圆整            （小写）¥1113.00
"""


@both
def test_a_chinese_vat_invoice(is_printed):
    paper = read(FAPIAO, is_printed=is_printed)
    assert lines(paper, "quantity", "unit_price", "amount", "tax_amount") == [
        ("1000", "0.884956", "884.96", "115.04"),
        ("500", "0.20", "100.00", "13.00"),
    ]
    assert (totals(paper), faults(paper)) == (("984.96", "128.04", "1113.00"), [])


@both
def test_a_japanese_invoice(is_printed):
    text = """品名          数量      単価        金額
ボルト          20    ¥1,200     ¥24,000
値引き                            ▲4,000
小計                             ¥20,000
消費税(10%)                       ¥2,000
合計                             ¥22,000"""
    paper = read(text, is_printed=is_printed)
    assert (lines(paper), charges(paper)) == ([("ボルト", "20", "1200.00", "24000.00")], [("discount", "-4000.00")])
    assert (totals(paper), faults(paper)) == (("20000.00", "2000.00", "22000.00"), [])


@both
def test_prices_without_tax_are_read_where_both_are_given(is_printed):
    text = """Lp  Nazwa      Ilość  J.m.  Cena netto  Wartość netto  VAT  Kwota VAT  Wartość brutto
1   Łopata         2  szt.       50,00         100,00  23%      23,00          123,00
2   Grabie         1  szt.    1 200,00       1 200,00   8%      96,00        1 296,00
                                 Razem       1 300,00          119,00        1 419,00
Do zapłaty: 1 419,00 PLN"""
    paper = read(text, is_printed=is_printed)
    assert lines(paper) == [("Łopata", "2", "50.00", "100.00"), ("Grabie", "1", "1200.00", "1200.00")]
    assert (totals(paper), faults(paper)) == (("1300.00", "119.00", "1419.00"), [])


@pytest.mark.parametrize(
    ("price", "amount"), [("21'493,78", "42'987,56"), ("21.493,78", "42.987,56"), ("21 493.78", "42 987.56")]
)
def test_ways_to_write_a_sum(price, amount):
    paper = read(
        f"Item    Qty       Price      Amount\nPump      2   {price}   {amount}\nTotal                     {amount}"
    )
    assert (lines(paper), faults(paper)) == ([("Pump", "2", "21493.78", "42987.56")], [])


def test_indian_grouping_and_two_taxes():
    paper = read("""Particulars    HSN     Qty         Rate        Amount
Pump           8413      2    61,250.00   1,22,500.00
CGST @ 9%                                   11,025.00
SGST @ 9%                                   11,025.00
Total                                    ₹1,44,550.00""")
    assert (lines(paper), totals(paper)) == (
        [("Pump", "2", "61250.00", "122500.00")],
        ("122500.00", "22050.00", "144550.00"),
    )
