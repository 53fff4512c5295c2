import io
import zipfile

import docx
import pytest
from python_calamine import CalamineWorkbook

from pipelines.contracts.redline.changes import Redline
from pipelines.contracts.review.portfolio import terms_table
from pipelines.contracts.review.result import Review
from pipelines.documents.docx.reader import read_word_flow
from pipelines.documents.reader import Source
from pipelines.errors import InputError

CONTRACT = """SERVICES AGREEMENT

This Agreement is between Tarnwick Systems Ltd ("Supplier") and Oakhollow Foods Inc. ("Customer").

1. Payment. Customer shall pay each invoice within seven (7) days of receipt.

2. Liability. Supplier's total liability under this Agreement shall not exceed USD 5,000.

3. Assignment. Supplier may assign this Agreement without Customer's consent.

4. Governing law. This Agreement is governed by the laws of the State of New York.

5. Sundries. The pallets stay with whoever last stacked them, as Section 19 describes.
"""


def text(words=CONTRACT, name="contract.txt"):
    return Source(name, words.encode())


def word_file(words=CONTRACT):
    document, file = docx.Document(), io.BytesIO()
    for line in filter(None, words.splitlines()):
        is_numbered = line[0].isdecimal()
        paragraph = document.add_paragraph(style="List Number" if is_numbered else None)
        title, dot, rest = (line[3:] if is_numbered else line).partition(". " if is_numbered else "\0")
        paragraph.add_run(title + dot).bold = is_numbered
        paragraph.add_run(rest)
    document.save(file)
    return Source("contract.docx", file.getvalue())


def verdict_on(record, words):
    """The departure whose evidence holds these words."""
    return next(
        verdict
        for verdict in Review.of(record).verdicts
        if verdict.answer == "departs" and any(words in item.quote for item in verdict.evidence)
    )


def parts(path):
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name).decode(errors="replace") for name in package.namelist()}


def test_a_review_quotes_its_terms_and_findings(service):
    record = service.review(text(), "customer")
    review, whole = Review.of(record), record.documents[0].text
    assert (record.outcome, record.mode) == ("exceptions", "fallback")
    assert [step.status for step in record.steps] == ["ok"] * 5
    assert [party.called for party in review.parties] == ["Supplier", "Customer"]
    assert review.terms["payment_days"].value == 7
    assert review.terms["payment_days"].evidence.clause == "1"
    assert review.terms["governing_law"].value == "New York"
    assert "broken_reference" in [finding.topic for finding in record.findings]
    quotes = [item for finding in record.findings for item in finding.evidence]
    assert quotes
    assert all(whole[item.start : item.end] == item.quote for item in quotes)


def test_without_a_party_no_side_is_taken(service):
    record = service.review(text())
    assert Review.of(record).stance.us is None
    assert not [item for item in Review.of(record).verdicts if item.answer == "departs" and "(7)" in str(item.evidence)]
    assert "which party" in record.action
    waiting = {verdict.rule for verdict in Review.of(record).verdicts if verdict.awaits_side}
    assert waiting < {finding.id for finding in record.findings if finding.status == "unknown"}
    assert not waiting & {row["about"] for row in record.step("transform").output["tables"]["issues"]["rows"]}


def test_a_party_that_the_contract_lacks_fails_with_those_that_it_has(service):
    record = service.review(text(), "Landlord")
    assert record.outcome == "failed"
    assert "Tarnwick" in record.error or "Supplier" in record.error
    assert service.review(text(), "Landlord", lenient=True).outcome != "failed"


def test_findings_are_shown_before_the_run_is_stored(service):
    seen = []
    record = service.review(text(), "Customer", preview=lambda early, document: seen.append((early, document.text)))
    assert seen[0][0].findings == record.findings
    assert seen[0][1] == record.documents[0].text
    assert len(service.history()) == 1


def test_a_corrected_term_is_judged_again_and_outlives_a_change_of_playbook(service):
    first = service.review(text(), "Customer")
    rule = verdict_on(first, "(7)").rule
    second = service.correct_term(first.id, "payment_days", "90 days")
    term = Review.of(second).terms["payment_days"]
    assert (term.value, term.read_by, term.original.value, second.parent) == (90, "person", 7, first.id)
    assert rule not in [finding.id for finding in second.findings]
    third = service.rejudge(second.id, "Supplier", "commercial")
    assert (Review.of(third).terms["payment_days"].value, Review.of(third).stance.us) == (90, "Supplier")
    assert Review.of(service.review(text())).terms["payment_days"].value == 90
    assert Review.of(service.correct_term(third.id, "payment_days", " ")).terms["payment_days"] is None


@pytest.mark.parametrize(
    ("name", "typed", "value", "unit"),
    [
        ("payment_days", "45", 45, "calendar days"),
        ("payment_days", "ten Business Days", 10, "business days"),
        ("term_months", "2 years", 24, None),
        ("auto_renews", "No", False, None),
        ("indemnifies", "oakhollow foods inc. and SUPPLIER", ["Customer", "Supplier"], None),
        ("indemnifies", "nobody", [], None),
        ("agreement_date", "2 October 2027", "2027-10-02", None),
        ("liability_cap_amount", "EUR 1.250.000,50", "1250000.5", "EUR"),
        ("cap_carve_outs", "Fraud; fees", ["fraud", "fees"], None),
    ],
)
def test_a_term_is_taken_as_people_type_it(service, name, typed, value, unit):
    term = Review.of(service.correct_term(service.review(text()).id, name, typed)).terms[name]
    assert (term.value, term.unit) == (value, unit)


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("payment_days", "soon", "not a number of days"),
        ("agreement_date", "03/04/2027", "two ways"),
        ("indemnifies", "Landlord", "not among Supplier, Customer"),
        ("liability_cap_amount", "2 million", "in full"),
        ("colour", "red", "no term"),
    ],
)
def test_a_term_that_is_unclear_is_refused(service, name, typed, cause):
    run = service.review(text()).id
    with pytest.raises(InputError, match=cause):
        service.correct_term(run, name, typed)
    assert len(service.history()) == 1


def test_a_marked_passage_comes_first_for_its_type(service):
    first = service.review(text(), "Customer")
    start = first.documents[0].text.index("The pallets")
    second = service.mark_passage(first.id, "force_majeure", start, start + 17)
    clause = next(item for item in Review.of(second).clauses if item.type == "force_majeure")
    assert (clause.evidence.quote, clause.is_marked) == ("The pallets stay", True)
    with pytest.raises(InputError, match="no type of clause"):
        service.mark_passage(first.id, "pallets", start, start + 17)


def test_words_are_marked_only_in_a_review_and_where_they_stand_once(service):
    with pytest.raises(InputError, match="not a finished review"):
        service.mark_words(service.match([]).id, "force_majeure", "The pallets")
    with pytest.raises(InputError, match="several places"):
        service.mark_words(service.review(text(), "Customer").id, "force_majeure", "this agreement")


def test_accepting_or_dismissing_needs_a_reason(service):
    record = service.review(text(), "Customer")
    rule = verdict_on(record, "(7)").rule
    with pytest.raises(InputError, match="reason"):
        service.mark(record.id, rule, "dismissed")
    service.mark(record.id, rule, "dismissed", "Paid by card")
    assert [(item.decision, item.reason) for item in service.decisions(record.id)] == [("dismissed", "Paid by card")]


@pytest.mark.parametrize("source", [text(), word_file()], ids=["text", "word"])
def test_reviewing_the_export_clears_what_departed(service, tmp_path, source):
    record, out = service.review(source, "Customer"), tmp_path / "back.docx"
    proposed = {item.rule for item in Review.of(record).verdicts if item.proposal and item.status == "failed"}
    assert service.export_redline(record.id, out) == []
    again = service.review(Source.file(out), "Customer")
    assert verdict_on(record, "(7)").rule in proposed
    assert not proposed & {finding.id for finding in again.findings if finding.status == "failed"}
    rejected = read_word_flow(out.read_bytes(), lambda revision: True)
    body = [rejected.text[block.start : block.end] for block in rejected.blocks if block.part == "body"]
    assert body == record.documents[0].text.splitlines()


def test_the_other_side_gets_only_the_chosen_wording_and_no_note(service, tmp_path, monkeypatch):
    monkeypatch.setenv("LOGNAME", "counsel")
    record, out = service.review(word_file(), "Customer"), tmp_path / "back.docx"
    verdict = verdict_on(record, "(7)")
    wording = "Customer shall pay each invoice within sixty (60) days of receipt."
    service.propose(record.id, verdict.rule, wording, "Our usual terms.", note="We would settle for less")
    service.export_redline(record.id, out)
    read, everything = read_word_flow(out.read_bytes()), " ".join(parts(out).values())
    assert f"1. Payment. {wording}" in read.text
    assert {revision.author for revision in read.revisions} == {"counsel"}
    assert sum(len(revision.text) for revision in read.revisions) < 25
    assert [(block.name, read.text[block.start : block.end]) for block in read.blocks if block.part == "comment"] == [
        ("Comment by counsel", "Our usual terms.")
    ]
    for secret in ("settle for less", verdict.reason, *verdict.positions.values()):
        assert secret not in everything


def test_an_export_never_replaces_the_contract(service, tmp_path):
    path = tmp_path / "contract.docx"
    path.write_bytes(data := word_file().load())
    with pytest.raises(InputError, match="another name"):
        service.export_redline(service.review(Source.file(path), "Customer").id, path)
    assert path.read_bytes() == data


def test_the_issues_list_has_the_wording_the_notes_and_the_caveat(service, tmp_path):
    record = service.review(text(), "Customer")
    service.propose(record.id, verdict_on(record, "(7)").rule, "Pay in <b>sixty</b> days.", note="Ask finance")
    service.export(record.id, tmp_path / "issues.html")
    page = (tmp_path / "issues.html").read_text(encoding="utf-8")
    for words in ("Pay in &lt;b&gt;sixty", "Ask finance", "within seven (7) days", "does not replace it"):
        assert words in page


def test_a_redline_says_what_turned_and_decisions_follow_unchanged_clauses(service):
    better = CONTRACT.replace("seven (7)", "ninety (90)").replace(
        "1. Payment.", "1. Start. Work begins.\n\n1A. Payment."
    )
    first = service.review(text(), "Customer")
    payment, assignment = verdict_on(first, "(7)").rule, verdict_on(first, "assign").rule
    service.mark(first.id, payment, "accepted", "Small sums")
    service.mark(first.id, assignment, "to discuss", "Ask who the buyer is")
    redline = service.compare(text(), text(better, "v2.txt"))
    assert [(turn.rule, turn.after, turn.is_worse) for turn in Redline.of(redline).turned] == [
        (payment, "complies", False)
    ]
    second = service.review(text(better, "v2.txt"), "Customer")
    assert [(item.finding, item.reason) for item in service.decisions(second.id)] == [
        (assignment, "Ask who the buyer is")
    ]
    assert service.decisions(service.review(text(better, "v2.txt"), "Supplier").id) == []


def test_a_redline_applies_a_playbook_only_when_it_has_a_party(service):
    old, new = text(CONTRACT.replace("seven (7)", "ninety (90)")), text(name="v2.txt")
    assert Redline.of(service.compare(old, new)).turned is None
    record = service.compare(old, new, party="Customer")
    (turn,) = Redline.of(record).turned
    finding = next(item for item in record.findings if item.id == f"turned {turn.rule}")
    assert (turn.is_worse, finding.status) == (True, "failed")
    assert [record.documents[item.document].text[item.start : item.end] for item in finding.evidence] == [
        item.quote for item in finding.evidence
    ]


def test_a_folder_gives_one_table_that_sorts_by_value(service, tmp_path):
    folder = tmp_path / "contracts"
    (folder / "older").mkdir(parents=True)
    (folder / "=a.txt").write_text(CONTRACT.replace("seven (7)", "ninety (90)"))
    (folder / "older" / "b.TXT").write_text(CONTRACT)
    (folder / "c.doc").write_bytes(b"old")
    (folder / "~$c.docx").write_bytes(b"lock")
    records = [service.review(Source.file(path)) for path in service.contract_files([folder])]
    table = terms_table(records)
    column = table.headings.index("Payment")
    assert [row[column].text for row in sorted(table.rows, key=lambda row: row[column].order)] == [
        "7 days",
        "90 days",
        "",
    ]
    service.export_terms(table.runs, tmp_path / "terms.xlsx")
    rows = CalamineWorkbook.from_path(tmp_path / "terms.xlsx").get_sheet_by_index(0).to_python()
    assert [(row[0], row[column]) for row in rows[1:]] == [("=a.txt", 90), ("c.doc", ""), ("b.TXT", 7)]
    assert "save it as .docx" in rows[2][1]


def test_a_review_with_the_real_model_keeps_its_quotes(open_service, gguf):
    free = CONTRACT.replace(
        "Customer shall pay each invoice within seven (7) days of receipt.",
        "Invoices are payable. Queries take 3 days, and we look to see the money in 20 days.",
    )
    record = open_service(gguf).review(text(free), "Customer")
    assert (record.mode, record.error) == ("model", None)
    for term in filter(None, Review.of(record).terms.values()):
        assert (
            term.read_by == "derived"
            or record.documents[0].text[term.evidence.start : term.evidence.end] == term.evidence.quote
        )


def test_a_contract_in_another_language_is_never_said_to_lack_a_clause(service):
    german = (
        "Vertrag\n\n" + "Der Kunde zahlt jede Rechnung binnen vierzehn Tagen, und der Anbieter haftet unbegrenzt. " * 3
    )
    record = service.review(text(german), side="customer")
    assert "another language" in record.documents[0].unread[0]
    assert not [item for item in Review.of(record).verdicts if item.answer == "not found" and item.status != "unknown"]


def test_a_mark_that_belongs_to_the_other_task_is_refused(service):
    review, redline = service.review(text(), "Customer"), service.compare(text(), text(CONTRACT + "More is owed."))
    with pytest.raises(InputError, match="Propose wording"):
        service.decide(review.id, review.findings[0].id, "disputed", "Too short")
    with pytest.raises(InputError, match="cannot be dismissed"):
        service.mark(redline.id, "C1", "dismissed", "Harmless")
    assert service.decisions(review.id) == service.decisions(redline.id) == []
