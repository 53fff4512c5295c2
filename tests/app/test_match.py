from pathlib import Path

import pytest

from tests.service.papers import SUPPLIER, delivery, invoice, order


@pytest.fixture
def week(shell):
    Path("week").mkdir()
    for source in (
        order(),
        delivery("DN-1", 60),
        invoice("RE-101", 40),
        invoice("RE-130", 20, "4.50", date="2026-03-09"),
    ):
        Path("week", source.name).write_bytes(source.content)
    return shell("match week --approved pay.csv --exceptions held.xlsx")


def test_match_lists_the_money_at_risk_first(week):
    assert week.status == 1
    listed = [line for line in week.lines if line.startswith(("HOLD", "PAY"))]
    assert listed[0] == f"HOLD RE-130 {SUPPLIER} GBP 90.00 10.00 price RE-130.csv"
    assert listed[1].startswith("PAY RE-101")
    assert "RE-101" in Path("pay.csv").read_text("utf-8-sig")
    assert Path("held.xlsx").exists()


def test_the_queue_is_worked_by_invoice_number(shell, week):
    assert shell("ledger release RE-130").status == 2
    assert shell("ledger dispute re-130 note.pdf").status == 0
    assert Path("note.pdf").read_bytes().startswith(b"%PDF")
    assert shell("ledger release re-130 --reason agreed").status == 0
    assert shell("ledger paid RE-101.csv").status == 0
    assert [(item["number"], item["state"]) for item in shell("ledger --json").objects] == [("RE-130", "released")]
    assert shell.json("ledger orders po-7001")["billed"] == "60"
    assert len(shell("ledger papers --json").objects) == 4
    assert "agreed" in shell("ledger show RE-130").out
    assert shell(f"ledger undo {shell('ledger entries --json').objects[0]['id']}").status == 0
    assert shell.json("ledger queue")["decision"] == "hold"


def test_a_suppliers_terms_judge_again(shell, week):
    assert "write none" in shell(f"supplier terms '{SUPPLIER}' price_percent=").err
    record = shell.json("supplier terms 'tarnwick tools' price-percent=15")
    assert {item["decision"] for item in record["result"]["invoices"]} == {"pay"}
    assert shell.json("supplier list")["price_percent"] == "15"


def test_extract_prints_a_record_per_file_and_takes_a_correction(shell, week):
    first, second = shell("extract week/RE-101.csv week/DN-1.csv --json").objects
    assert (first["result"]["kind"], second["result"]["kind"], first["outcome"]) == (
        "invoice",
        "delivery_note",
        "clear",
    )
    corrected = shell.json(f"correct {first['id']} 1 quantity 41 --line 1")
    assert (corrected["outcome"], corrected["findings"][0]["topic"]) == ("exceptions", "arithmetic")
    assert "was read as 40" in shell(f"show {corrected['id']} --values").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [("match", "ledger is empty"), ("match --resume", "nothing to resume"), ("ledger paid X-1", "no invoice")],
)
def test_wrong_calls_name_their_cause(shell, command, cause):
    answer = shell(command)
    assert answer.status == 2
    assert cause in answer.err
