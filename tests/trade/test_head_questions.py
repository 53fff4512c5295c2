"""When the model is asked about a head, and what becomes of its answer. The 135M model shows mechanics only."""

from tests.trade.heads import facts, read

PARTIES = "Supplier: Harwick Tools Ltd\nCustomer: Pellmont Farms Ltd\nDate: 2026-03-04\n"


def test_a_usual_invoice_needs_no_question(model):
    budget = model.budget
    assert facts(read(f"^Invoice 5501\n{PARTIES}[table]", model=model), "number date") == "5501 | 2026-03-04"
    assert model.budget == budget


def test_an_unchecked_model_is_asked_but_lifts_no_doubt(model):
    budget = model.budget
    paper = read(f"^Zorblatt\n{PARTIES}Voucher: 5501\n[table]", model=model)
    assert model.budget < budget
    assert paper.kind_doubt
    assert (paper.title.quote, facts(paper, "number")) == ("Zorblatt", "5501?")
