"""What must hold beyond the sums for a paper to be clear: groups, factors, rates, and prices in sentences."""

import pytest

from pipelines.documents.reader import Source
from pipelines.language.words import speaking, tr
from tests.trade.orders import misplaced_quotes
from tests.trade.pages import faults, lines, read, totals

both = pytest.mark.parametrize("is_printed", [True, False], ids=["page", "text"])
GOODS = "Description|Qty|Unit price|Amount; Garden hose|8|12.50|100.00; Hose clamp|80|1.25|100.00"
TAXED = f"{GOODS}; Subtotal|||200.00; VAT 20%|||40.00; Total|||240.00"
OUTLINE = (
    "Pos|Bezeichnung|Menge|Einzelpreis|Gesamt; 1|Erdarbeiten|1|900,00|900,00; 1.1|Aushub|20|30,00|600,00; "
    "1.2|Abfuhr|10|30,00|300,00; 2|Pflaster|1|600,00|600,00; 2.1|Steine|24|25,00|600,00; |Summe|||1.500,00"
)


def table(rows: str) -> str:
    """`rows` is "cell|cell; cell|cell". Columns of figures are set flush right."""
    cells = [row.split("|") for row in rows.split("; ")]
    laid = []
    for at, column in enumerate(zip(*cells, strict=True)):
        widths = [sum(1 + (letter >= "\u2e80") for letter in text) for text in column]
        is_right = at and not any(text[:1].isalpha() for text in column[1:])
        pads = [" " * (max(widths) - width) for width in widths]
        laid.append([pad + text if is_right else text + pad for pad, text in zip(pads, column, strict=True)])
    return "\n".join("    ".join(row).rstrip() for row in zip(*laid, strict=True))


@both
@pytest.mark.parametrize(
    "rows",
    [
        OUTLINE,
        "Pos|Bezeichnung|Menge|Einzelpreis|Gesamt; 1|Rohbau|||1.500,00; 1.1|Erdarbeiten|||900,00; "
        "1.1.1|Aushub|20|30,00|600,00; 1.1.2|Abfuhr|10|30,00|300,00; 1.2|Pflaster|||600,00; "
        "1.2.1|Steine|24|25,00|600,00; |Summe|||1.500,00",
        "Bezeichnung|Menge|Einzelpreis|Gesamt; Aushub|20|30,00|600,00; Abfuhr|10|30,00|300,00; "
        "Zwischensumme Erdarbeiten|||900,00; Steine|24|25,00|600,00; Summe|||1.500,00",
    ],
)
def test_a_group_s_heading_or_subtotal_is_no_line_but_must_be_right(rows, is_printed):
    paper = read(table(rows), is_printed=is_printed)
    assert (lines(paper, "description"), faults(paper)) == ([("Aushub",), ("Abfuhr",), ("Steine",)], [])
    for right, wrong in (("900,00", "990,00"), ("20|30,00", "20|35,00")):
        assert faults(read(table(rows.replace(right, wrong)), is_printed=is_printed))


def test_the_parts_of_a_set_must_multiply():
    rows = "Item|Qty|Price|Amount; Garden set|1|50.00|50.00;   Hose|2|{}|30.00;   Clamp|4|5.00|20.00; Total|||50.00"
    assert [faults(read(table(rows.format(price)))) for price in ("15.00", "18.00")] == [[], ["doubt"]]


@both
@pytest.mark.parametrize(
    ("rows", "quantities"),
    [
        ("Description|Days|People|Rate|Amount; Survey|3|2|50.00|300.00; Fitting|2|5|30.00|300.00", ["6", "10"]),
        ("Désignation|Qté|Jours|Prix|Montant; Nacelle|2|4|50,00|400,00; Pose|5||40,00|200,00", ["8", "5"]),
        ("名称|人数|天数|单价|金额; 安装|4|3|25.00|300.00; 调试|2|3|50.00|300.00", ["12", "6"]),
        (
            "Text|Stück|Breite|Höhe|Preis|Betrag; Glas|3|1,25|0,80|100,00|300,00; Blech|4|0,50|1,25|120,00|300,00",
            ["3", "2.5"],
        ),
        ("Description|Qty|Rate|Amount; Fitters, 3 days|2|50.00|300.00; Sealant|30|10.00|300.00", ["6", "30"]),
        ("Description|Amount; Fitters, 3 days x 2 people x £50.00|300.00; Sealant|300.00", ["6", None]),
        ("名称|金额; 维修，共4小时，每小时75.00元|300.00; 配件|300.00", ["4", None]),
        ("Narrative|Time|Rate|Value; Call|1:30|200.00|300.00; Lease|1:20|225.00|300.00", ["1.5", "1.3333"]),
    ],
)
def test_a_quantity_is_worked_out_from_its_factors(rows, quantities, is_printed):
    foot = "; Total" + "|" * rows.split(";")[0].count("|") + ("600.00" if ".00" in rows else "600,00")
    paper = read(table(rows + foot), is_printed=is_printed)
    assert ([quantity for (quantity,) in lines(paper, "quantity")], faults(paper)) == (quantities, [])


@pytest.mark.parametrize(
    "rows",
    [
        "Description|Days|People|Rate|Amount; Survey|3|2|50.00|300.00; Fitting|2|5|30.00|60.00; "
        "Handover|2|2|10.00|40.00; Total||||400.00",
        "Description|Amount; Repair, 4 hours at £62.50 per hour|300.00; Valve kit|100.00; Total|400.00",
        "Désignation|Montant; Formation, 3 jours à 450,00 € par jour|1 450,00; Support|50,00; Total|1 500,00",
        "Narrative|Time|Rate|Value; Call|1:30|300.00|450.00; Lease|2:15|300.00|765.00; Total|||1,215.00",
        "Description|Qty|Price|Disc %|Amount; Hose|8|12.50|10|100.00; Clamp|80|1.25|10|90.00; Total||||190.00",
        "Description|Qty|Price|Amount; Hose|8|12.50|120.00; Clamp|80|1.25|100.00; Reel|2|40.00|80.00; "
        "VAT 20%|||60.00; Total|||360.00",
        f"{GOODS}; Subtotal|||200.00; VAT 20%|||46.00; Total|||246.00",
        f"{GOODS}; Subtotal|||200.00; VAT 0%|||40.00; Total|||240.00",
        f"{GOODS}; Subtotal|||200.00; Discount 10%|||-2.00; Total|||198.00",
        f"{GOODS}; Total|||200.00; Includes VAT 20%|||23.00",
        f"{GOODS}; Total|||200.00; VAT|||23.17",
        "Désignation|Qté|PU HT|Montant HT; Tuyau|16|15,00|240,00; Total HT|||200,00; TVA|||40,00; Total TTC|||240,00",
        "Description|Qty|Price|VAT|Amount; Beans|10|15.00|9%|150.00; Filter|4|25.00|21%|100.00; VAT||||52.50; "
        "Total||||302.50",
    ],
)
def test_a_wrong_step_is_found_though_the_total_adds_up(rows):
    paper = read(table(rows))
    assert faults(paper) in (["doubt"], ["line_sum"])
    with speaking("zh"):
        assert all(tr(doubt.message) != doubt.message for doubt in paper.doubts)


@pytest.mark.parametrize(
    ("foot", "tax"),
    [
        ("Subtotal|||200.00; VAT 20%|||20.00; Total|||220.00", "20.00"),
        ("Subtotal|||200.00; TPS 5%|||10.00; TVQ 9.975%|||19.95; Total|||229.95", "29.95"),
        ("Subtotal|||200.00; Freight 20%|||15.00; VAT 20%|||43.00; Total|||258.00", "43.00"),
        ("Total|||200.00; incl. VAT 7%|||6.54; incl. VAT 19%|||15.97", "22.51"),
    ],
)
def test_tax_may_be_due_on_a_part_or_at_two_rates(foot, tax):
    paper = read(table(f"{GOODS}; {foot}"))
    assert (totals(paper)[1], faults(paper)) == (tax, [])


def test_lines_may_give_the_rate_that_the_buyer_accounts_for():
    rows = table("Description|Qty|Price|VAT|Amount; Screed|5|100.00|20%|500.00; VAT||||0.00; Total||||500.00")
    assert [faults(read(rows + note)) for note in ("\nReverse charge applies.", "")] == [[], ["doubt"]]


@pytest.mark.parametrize("words", ["Rent, 15 days at £400.00 per month", "Digger, 10 days at 100.00 per week"])
def test_a_rate_for_another_period_is_no_doubt(words):
    assert faults(read(table(f"Description|Amount; {words}|200.00; Cleaning|50.00; Total|250.00"))) == []


def test_a_chinese_total_may_follow_its_words_in_one_cell():
    rows = table("名称|数量|单价|金额; 服务费|1|1000.00|1000.00; 税额|||10.00")
    paper = read(f"{rows}\n价税合计（大写）壹仟零壹拾圆整（小写）¥1010.00")
    assert (totals(paper)[1:], faults(paper)) == (("10.00", "1010.00"), [])


@pytest.mark.parametrize(
    ("sentence", "is_doubt"),
    [
        ("Your deposit of £80.00 is held separately and will be refunded.", False),
        ("A delivery charge of £35.00 is payable in addition to the total above.", True),
        ("Please transfer the amount of £420.00 within 30 days.", True),
        ("Für die Anfahrt berechnen wir Ihnen zusätzlich 45,00 £ nach Aufwand.", True),
        ("Les frais de port de 18,00 £ sont\nfacturés en sus du total.", True),
        ("另收运费£80.00，请一并支付。", True),
        ("Please transfer the amount of £240.00 within 30 days.", False),
        ("If it is paid late, an additional fee of £40.00 is due.", False),
        ("Extra keys can be ordered for £80.00 at the counter.", False),
    ],
)
def test_a_sum_that_a_sentence_asks_for(shared_service, sentence, is_doubt):
    head = "INVOICE\nSupplier: Orla Tools Ltd\nInvoice no: 5501\nDate: 14 March 2026"
    record = shared_service.extract(Source("invoice.txt", f"{head}\n\n{table(TAXED)}\n{sentence}".encode()))
    assert ["asks for a sum" in finding.message for finding in record.findings] == [True] * is_doubt
    assert misplaced_quotes(record) == []
