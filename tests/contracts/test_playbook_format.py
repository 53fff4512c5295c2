"""A user's own playbook, its mistakes, and the figures that it declares."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.contracts.playbooks.figures import read_own_terms
from pipelines.contracts.playbooks.loading import load_playbook, playbook_names
from pipelines.contracts.playbooks.phrasing import Cues, folded
from pipelines.contracts.playbooks.quantities import quantities_in
from pipelines.contracts.terms.model import Kind
from rules.pack import PackError
from tests.contracts.playbook_support import built_in, read, verdicts_on

RULE = """
  - id: LS-1
    subject: Deposit
    topic: deposit
    side: tenant
    clause: payment
    title: Deposit of {deposit_months}
    preferred:
      text: two months' rent at most
      when: {deposit_months: {at_most: 2}}
    reason: It ties up cash.
    wording: "{tenant} shall pay a deposit of two months' rent."
    comment: Two months is usual.
"""
OWN = f"""
title: Leases
sides: {{tenant: {{called: tenant}}, landlord: {{called: landlord}}}}
terms:
  deposit_months: {{label: Deposit, kind: months, about: deposit}}
rules:{RULE}"""
LEASE = """This Lease is made between Harbour Ltd (the "Landlord") and Quill Inc. (the "Tenant").

1. The Tenant shall lodge a deposit of six months' rent."""


def saved(folder: Path, text: str) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "playbook.yaml").write_text(text, encoding="utf-8")
    return folder / "playbook.yaml"


def test_a_playbook_of_ones_own_is_listed_and_judges(tmp_path: Path) -> None:
    path = saved(tmp_path / "playbook-leases", OWN)
    assert list(playbook_names(tmp_path)) == ["commercial", "nda", "chinese", "leases"]
    assert playbook_names(tmp_path)["leases"] == "Leases"
    for playbook in (load_playbook("Leases", tmp_path), load_playbook(str(path), None)):
        verdict = verdicts_on(LEASE, playbook, "Tenant")["LS-1"]
        assert (verdict.answer, verdict.title) == ("departs", "Deposit of 6 months")
        assert verdict.proposal and verdict.proposal.wording == "The Tenant shall lodge a deposit of two months' rent."
        assert playbook.pack.version == "1+local" and playbook.labels["deposit_months"].kind == "months"


def test_a_folder_of_the_same_name_replaces_a_built_in_playbook(tmp_path: Path) -> None:
    saved(tmp_path / "playbook-nda", OWN)
    playbook = load_playbook("nda", tmp_path)
    assert playbook.sides == ["tenant", "landlord"] and playbook.pack.sha256 != built_in("nda").pack.sha256


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "when: {deposit_months:",
            "when: {deposit_month:",
            "unknown term “deposit_month”. Did you mean “deposit_months”",
        ),
        ("clause: payment", "clause: paymnet", "unknown clause type “paymnet”"),
        ("side: tenant", "side: lodger", "unknown side “lodger”. Use one of: tenant, landlord, any"),
        ("{tenant} shall", "{fallback} shall", "unknown placeholder “fallback”"),
        ("of {deposit_months}", "of {rent}", "title of rule LS-1 has the unknown placeholder “rent”"),
        ("rules:", f"rules:{RULE}", "Two rules have the id LS-1"),
        ("LS-1", "CT-901", "kept for drafting"),
        ("at_most: 2", "includes: us", "unknown test “includes”"),
        ("{at_most: 2}", "{}", "has no test"),
        ("at_most: 2", "at_most: 2, at_least: 3", "nothing can meet it"),
        ("at_most: 2", "at_most: two", "at_most"),
        ("{deposit_months: {at_most: 2}}", "{indemnifies: {includes: Tenant}}", "unknown value “Tenant”"),
        ("{deposit_months: {at_most: 2}}", "{}", "needs conditions"),
        ("kind: months", "kind: amount", "needs the “currency”"),
        (", about: deposit", "", "needs “clause” or “about”"),
        ("reason:", "reasons:", "reason"),
        ("title: Leases", "title: [", "not valid YAML"),
    ],
)
def test_a_mistake_is_named(tmp_path: Path, old: str, new: str, message: str) -> None:
    saved(tmp_path / "playbook-leases", OWN.replace(old, new))
    with pytest.raises(PackError, match=message):
        load_playbook("leases", tmp_path)
    assert "leases" in playbook_names(tmp_path)


def test_a_playbook_that_is_not_there_is_refused(tmp_path: Path) -> None:
    (tmp_path / "playbook-empty").mkdir()
    for name, message in [("sales", "commercial, nda"), ("gone.yaml", "no playbook at"), ("empty", "no playbook.yaml")]:
        with pytest.raises(PackError, match=message):
            load_playbook(name, tmp_path)


@pytest.mark.parametrize(
    ("text", "kind", "value", "words"),
    [
        ("up to five percent (5%) a year", "percent", "5", "five percent (5%)"),
        ("按万分之五计算", "percent", "0.05", "万分之五"),
        ("按3‰计算", "percent", "0.3", "3‰"),
        ("cover of £2.5 million each", "amount", "2500000", "£2.5 million"),
        ("of One Million Dollars ($1,000,000) each", "amount", "1000000", "One Million Dollars ($1,000,000)"),
        ("保额为50万元。", "amount", "500000", "50万元"),
        ("within three days", "hours", 72, "three days"),
        ("for twelve months", "days", 365, "twelve months"),
    ],
)
def test_a_figure_is_read_with_its_words(text: str, kind: Kind, value: str | int, words: str) -> None:
    assert [(item.value, text[item.start : item.end]) for item in quantities_in(text, kind)] == [(value, words)]


@given(
    st.text("0125.,%‰$ ()百千万分之五点元日月 per cent million days"), st.sampled_from(["percent", "amount", "days"])
)
def test_any_text_gives_figures_within_it(text: str, kind: Kind) -> None:
    assert all(0 <= item.start < item.end <= len(text) for item in quantities_in(text, kind))


@given(st.text("ab *.,;不 not"), st.text("ab ;不 not\n"))
def test_any_phrase_can_be_looked_for(phrases: str, sentence: str) -> None:
    assert all(
        0 <= match.start < match.end <= len(folded(sentence)) for match in Cues(phrases).matches(folded(sentence))
    )


@pytest.mark.parametrize(
    ("phrases", "sentence", "is_affirmed"),
    [
        ("not ... disclos*", "Neither party shall, without consent, disclose it.", True),
        ("not ... disclos*", "Nothing obliges a party to disclose it.", False),
        ("fail* to pay", "If it fails to pay.", True),
        ("audit", "It shall not be entitled to audit.", False),
        ("audit", "Its rights, including but not limited to audit, remain.", True),
        ("insur*", "It need not take out any insurance.", False),
        ("保密义务", "乙方不承担保密义务。", False),
    ],
)
def test_a_phrase_counts_only_where_it_is_affirmed(phrases: str, sentence: str, is_affirmed: bool) -> None:
    assert bool(Cues(phrases).affirmed(folded(sentence))) == is_affirmed


def test_each_figure_in_a_long_sentence_goes_to_its_own_term() -> None:
    text = "1. 甲方逾期付款的，每日按0.03%支付违约金；乙方逾期交货的，每日按0.1%支付违约金，违约金累计不超过10%。"
    terms = read_own_terms(read(text)[0], built_in("chinese"))
    assert {name: (term.value, term.doubt) for name, term in terms.items() if term} == {
        "late_payment_percent": ("0.03", None),
        "late_delivery_percent": ("0.1", None),
        "damages_cap_percent": ("10", None),
    }


@pytest.mark.parametrize(
    "text",
    [
        "The Supplier may increase the fees by two percent (3%).",
        "The Supplier may increase the fees by inflation plus 2%.",
        "The Supplier may increase the fees by 2%.\n\n2. The Supplier may increase the fees by 9%.",
    ],
)
def test_an_unclear_figure_carries_a_doubt(text: str) -> None:
    term = read_own_terms(read(f"1. {text}")[0], built_in("commercial"))["price_increase_percent"]
    assert term and term.doubt and term.evidence
