import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.documents.reader import Source
from pipelines.extraction.asker import Answer, Asker
from pipelines.service.service import Service

COST = "fields: {cost: {type: money, labels: [费用]}}"
CLAIM = """
fields:
  cost: {type: money, description: what the repair came to, required: true}
  cover: {type: money, description: what the insurer pays}
"""


def values(holder):
    return {name: value["value"] for name, value in holder.items() if value}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("15k", "15000"), ("$1.2m", "1200000"), ("USD4,200.50", "4200.50"), ("1.234,50 €", "1234.50"),
        ("八万二", "82000"), ("3万5千元", "35000"), ("三点五万", "35000"), ("1,200万", "12000000"), ("-$40", "-40"),
        ("twelve thousand five hundred", "12500"), ("12 000", "12000"), ("(300)", "-300"), ("1.5万", "15000"),
    ],
)  # fmt: skip
def test_figures_are_read_as_people_write_them(run, written, value):
    record = run(COST, f"Cost: {written}")
    assert (values(record.result["fields"]), record.outcome) == ({"cost": value}, "clear")


@pytest.mark.parametrize(
    "text",
    [
        "Cost: 4.200", "Cost: 400-500", "Cost: over 400", "费用3万多", "费用三四万",
        "Cost: ask Finance", "Cost: 5\nCost: 6",
        "There was a cost of 400 and 90 for parts.", "The previous cost was 400.", "Shipping cost: 400", "Cost: n/a",
    ],
)  # fmt: skip
def test_what_is_unsure_is_never_clear(run, text):
    assert run(COST, text).outcome == "needs_review"


@pytest.mark.parametrize(
    ("text", "income", "is_sure"),
    [
        ("Income: 3,000 a month", "3000", True),
        ("Income (per year): 36,000", "3000", False),
        ("年薪36万", "30000", False),
        ("Her salary is 36,000, paid annually.", "3000", False),
        ("Income: 36,000", "36000", False),
    ],
)
def test_a_figure_for_another_period_is_marked(run, text, income, is_sure):
    record = run("loan", f"{text}\nDebt: 100")
    assert record.result["fields"]["monthly_income"]["value"] == income
    assert (record.outcome == "clear") == is_sure


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("form.csv", "Applicant,Brook Farm\nMonthly income,2000\nDebt,900"),
        ("row.csv", "Applicant,Branch,Monthly income,Debt\nBrook Farm,North,2000,900"),
        ("line.txt", "Applicant: Brook Farm  Monthly income: 2000  Debt: 900"),
        (
            "mail.eml",
            "From: a@example.org\nSubject: Loan\n\nApplicant: Brook Farm\nA monthly income of 2000, and debts\nof 900.",
        ),
    ],
)
def test_labels_are_followed_in_any_layout(service, name, text):
    record = service.run_pack("loan", [Source(name, text.encode())])
    assert values(record.result["fields"]) == {"applicant": "Brook Farm", "monthly_income": "2000", "total_debt": "900"}
    assert record.outcome == "clear"


def test_choices_and_yes_or_no_reach_the_rules(run):
    pack = "fields: {insured: {type: yes/no}, way: {type: choice, choices: [Air, Sea]}}\n"
    pack += "rules: [{id: A, passes: insured or way == 'Sea', message: m}]"
    assert [run(pack, f"Insured: no\nWay: by {way}").outcome for way in ("sea", "air")] == ["clear", "exceptions"]


def test_one_sentence_may_hold_two_lines_and_a_date_takes_the_documents_year(run):
    record = run("minutes", "Held on 14 December 2026\nStores will count by 8 January, and IT must patch the tills.")
    lines = [values(line) for line in record.result["lines"]]
    assert [(line["owner"], line.get("due")) for line in lines] == [("Stores", "2027-01-08"), ("IT", None)]


def test_no_year_is_invented(run):
    due = run("minutes", "Stores will count by 8 January.").result["lines"][0]["due"]
    assert (due["value"], due["evidence"]["quote"]) == (None, "8 January")


def test_a_table_joins_wrapped_cells_skips_its_total_and_reports_a_row_that_it_cannot_read(run):
    pack = "lines: {fields: {goods: {}, qty: {type: integer}}}"
    record = run(pack, "Goods       Qty\nOak         4\nboards\nNails       9\nsee note 7 about glue\nTotal       13")
    assert [values(line) for line in record.result["lines"]] == [
        {"goods": "Oak boards", "qty": "4"},
        {"goods": "Nails", "qty": "9"},
    ]
    assert [item.evidence[0].quote for item in record.findings] == ["see note 7 about glue"]


def test_a_guess_is_marked_and_its_rule_neither_passes_nor_fails(run):
    record = run("loan", "He earns 1,000 a month but owes 9,000.")
    assert values(record.result["fields"]) == {"monthly_income": "1000", "total_debt": "9000"}
    assert (record.findings[0].rule, record.findings[0].status) == ("R-203", "unknown")
    assert "would fail" in record.findings[0].message


def test_mixed_currencies_are_not_compared_silently(run):
    assert run("return", "Amount paid: €200\nRefund: $100").outcome == "needs_review"


def test_a_model_that_gives_one_figure_for_everything_fills_one_field(run, monkeypatch):
    def ask(self, name, given, candidates=None, verify=None):
        return Answer({"answer": candidates["answer"][0]}, "The model was not sure of this reading.", 0.5)

    monkeypatch.setattr(Asker, "ask", ask)
    record = run(CLAIM, "It was 700 in the end.")
    assert (len(values(record.result["fields"])), record.outcome) == (1, "needs_review")


def test_an_unchecked_model_reads_only_what_the_text_holds_and_is_doubted(tmp_path, gguf):
    with contextlib.closing(Service(tmp_path, str(gguf))) as service:
        record = service.run_pack("return", [Source.pasted("It came to 700, and she wants 300 back.")])
    assert (record.mode, record.outcome) == ("model", "needs_review")
    assert record.step("extract").model_calls
    assert set(values(record.result["fields"]).values()) <= {"700", "300"}


PIECES = ["Debt", "income", "Owner", "will", "负责", "月薪", ": ", " ", "  ", "\n", "\t", "，", ". ",
          ",", "-", "(", ")", "$", "k", "Stores", "and", "due", "task",
          "万", "八", "点", "12", "0", "3,000", "5 May", "ß", "½", "２", "é", "|"]  # fmt: skip


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["loan", "minutes"]))
def test_any_text_gives_a_run_whose_quotes_stand_in_it(run, pieces, pack):
    record = run(pack, "x " + "".join(pieces))
    assert record.error is None
    for holder in (record.result["fields"], *record.result["lines"]):
        for found in (value["evidence"] for value in holder.values() if value):
            assert record.documents[0].text[found["start"] : found["end"]] == found["quote"] != ""


@pytest.mark.parametrize(("probability", "outcome"), [(0.7, "needs_review"), (0.95, "clear")])
def test_a_sentence_that_the_model_only_half_rejects_is_shown(run, monkeypatch, probability, outcome):
    def ask(self, name, given, candidates=None, verify=None):
        return Answer({"answer": given["other"]}, None, probability)

    monkeypatch.setattr(Asker, "ask", ask)
    assert run("minutes", "Stores took on the count.").outcome == outcome
