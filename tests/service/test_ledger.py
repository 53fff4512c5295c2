import csv
import io
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from tests.service.papers import OTHER_ACCOUNT, SUPPLIER, delivery, invoice, order, paper, queued, verdicts


def quotes_in(node):
    if isinstance(node, dict) and "quote" in node:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from quotes_in(child)


def balance(service):
    (line,) = service.balances()
    return line.ordered, line.received, line.billed, line.credited


def test_one_ledger_through_three_weeks(open_service):
    first = [order(), delivery("DN-1", 40), invoice("RE-101", 40), invoice("RE-102", 30, date="2026-03-06")]
    service = open_service()
    assert verdicts(service.match(first)) == {"RE-101": ("pay",), "RE-102": ("hold", "quantity")}
    service.mark_paid(["RE-101"])

    service = open_service()
    again = invoice("RE 0101", 40, date="2026-03-12")
    second = service.match([delivery("DN-2", 30, date="2026-03-10"), again, first[2]])
    assert verdicts(second) == {"RE-102": ("pay",), "RE 0101": ("hold", "duplicate"), "RE-101": ("hold", "paid")}
    assert balance(service) == (100, 70, 70, 0)
    quotes = list(quotes_in([second.result, [finding.model_dump() for finding in second.findings]]))
    assert quotes
    assert all(second.documents[q["document"]].text[q["start"] : q["end"]] == q["quote"] for q in quotes)
    service.void(["RE 0101"], "Sent twice.")
    service.mark_paid(["RE-102"])

    service = open_service()
    last = invoice("RE-103", 30, date="2026-03-19", account=OTHER_ACCOUNT)
    assert verdicts(service.match([delivery("DN-3", 30, date="2026-03-17"), last]))["RE-103"] == (
        "hold",
        "bank_account",
    )
    service.vouch_for("tarnwick tools", OTHER_ACCOUNT, "Rang their accounts office.")
    assert queued(service) == {
        "RE-101": ("hold", "paid"),
        "RE-102": ("hold", "paid"),
        "RE 0101": ("hold", "void"),
        "RE-103": ("pay",),
    }
    assert balance(service) == (100, 100, 100, 0)
    assert service.verify().problem is None


def test_the_same_files_again_count_once(service):
    files = [order(), delivery("DN-1", 60), invoice("RE-101", 60)]
    service.match(files)
    renamed = [Source(f"copy of {source.name}", source.content) for source in files]
    assert verdicts(service.match(renamed)) == {"RE-101": ("pay",)}
    assert balance(service) == (100, 60, 60, 0)


def test_a_bad_file_stops_nothing_else(service, tmp_path):
    bad = [Source("torn.pdf", b"%PDF-1.4 torn"), Source.file(tmp_path / "gone.csv")]
    record = service.match([*bad, order(), delivery("DN-1", 60), invoice("RE-101", 60)])
    assert verdicts(record) == {"RE-101": ("pay",)}
    assert record.outcome == "needs_review"
    assert [file.file for file in service.unread_files()] == ["torn.pdf", "gone.csv"]
    assert service.document(record.id, 4).name == "RE-101.csv"


def test_a_cancelled_match_changes_nothing_and_resumes_after_a_restart(open_service):
    service, control = open_service(), Control()
    files = [order(), delivery("DN-1", 60), invoice("RE-101", 60)]
    stopped = service.match(files, control, lambda doing, done, total: done == 2 and control.cancel.set())
    assert stopped.cancelled
    assert not service.papers()

    service = open_service()
    assert service.interrupted() == stopped.id
    resumed = service.resume()
    assert verdicts(resumed) == {"RE-101": ("pay",)}
    assert sum("before the interruption" in line for line in resumed.step("extract").trace) == 2
    assert service.interrupted() is None


def test_two_programs_cannot_change_the_ledger_at_once(open_service, monkeypatch):
    monkeypatch.setattr("pipelines.service.ledger_book.WAIT_SECONDS", 0)
    refusals = []

    def meanwhile(doing, done, total):
        assert other.interrupted() is None
        with pytest.raises(InputError, match="Another Tickclause") as refusal:
            other.match([invoice("RE-102", 1)])
        refusals.append(refusal)

    other = open_service()
    open_service().match([order()], progress=meanwhile)
    assert refusals


def test_a_release_needs_a_reason_and_can_be_undone(service):
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, "4.50")])
    with pytest.raises(InputError, match="reason"):
        service.release("RE-101", " ")
    with pytest.raises(InputError, match="not approved"):
        service.mark_paid(["RE-101"])
    assert verdicts(service.release("RE-101", "Agreed by telephone."))["RE-101"][0] == "pay"
    service.undo(service.marks()[0].id)
    assert queued(service) == {"RE-101": ("hold", "price")}


def test_a_doubtful_invoice_cannot_be_released(service):
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, date="31/02/2026")])
    with pytest.raises(InputError, match="unread or in doubt"):
        service.release("RE-101", "Looks fine.")
    assert verdicts(service.correct_filed("RE-101", "date", None, "2026-04-03")) == {"RE-101": ("pay",)}


def test_a_remembered_date_order_rereads_and_can_be_forgotten(service):
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, date="03/04/2026")])
    service.remember_date_order(SUPPLIER, "month-first")
    assert (service.queue()[0].matched.date, service.queue()[0].matched.decision) == ("2026-03-04", "pay")
    service.undo(service.remembered()[0].id)
    assert service.queue()[0].matched.date != "2026-03-04"


def test_a_replaced_invoice_frees_its_goods(service):
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, "4.50")])
    assert verdicts(service.match([invoice("RE-150", 60, date="2026-03-20")]))["RE-150"][0] == "hold"
    service.void(["RE-101"], "", replaced_by="RE-150")
    assert queued(service) == {"RE-101": ("hold", "void"), "RE-150": ("pay",)}


def test_an_unknown_unit_is_asked_once(service):
    first = service.match([order(), delivery("DN-1", 100), invoice("RE-101", 2, "80.00", unit="box")])
    assert verdicts(first)["RE-101"][0] == "review"
    assert [query["kind"] for query in first.result["invoices"][0]["queries"]] == ["conversion"]
    assert verdicts(service.convert(SUPPLIER, "T-10", "box", "20", "pcs")) == {"RE-101": ("pay",)}
    assert verdicts(service.match([invoice("RE-140", 3, "80.00", unit="box", date="2026-03-15")]))["RE-140"] == ("pay",)


@pytest.mark.parametrize("blank", ["", " ", "-1", "1,000", "any"])
def test_a_limit_is_a_figure_or_none(service, blank):
    with pytest.raises(InputError, match="write none"):
        service.set_terms(SUPPLIER, {"price_amount": blank})
    service.set_terms(SUPPLIER, {"price_percent": "None"})
    assert service.terms_of("TARNWICK TOOLS").price_percent is None


def test_accepting_each_finding_makes_the_confirmation_current(service):
    reply = paper("ORDER CONFIRMATION", "AB-55", "2026-03-03", [("T-10", 100, "4.50")], "PO-7001")
    service.match([order(), delivery("DN-1", 60), invoice("RE-101", 60, "4.50")])
    compared = service.compare(order(), reply, as_order=True)
    for finding in compared.findings:
        service.decide(compared.id, finding.id, "accepted", "Steel went up.")
    assert verdicts(service.match([])) == {"RE-101": ("pay",)}
    service.decide(compared.id, compared.findings[0].id, "disputed", "It did not.")
    assert verdicts(service.match([])) == {"RE-101": ("hold", "price")}
    with pytest.raises(InputError, match="disputed"):
        service.accept_version(compared.id)


def test_a_reply_in_prose_changes_only_what_it_names(service):
    ordered = order(lines=[("T-10", 100, "4.00"), ("T-20", 5, "9.00")])
    reply = Source.pasted("Order PO-7001\nT-10: 100 at 4.50.\nThe other items are as ordered.")
    service.accept_version(service.compare(ordered, reply, as_order=True).id)
    assert {line.item: str(line.unit_price) for line in service.balances()} == {"T-10": "4.50", "T-20": "9.00"}


def test_a_correction_made_in_extract_reaches_the_match(service):
    file = invoice("RE-101", 60, order="PO-9")
    corrected = service.correct_paper(service.extract(file).id, 0, "order_reference", None, "PO-7001")
    assert corrected.result["fields"]["order_reference"]["original"]["value"] == "PO-9"
    assert verdicts(service.match([order(), delivery("DN-1", 60), file])) == {"RE-101": ("pay",)}


@pytest.mark.parametrize(
    "text",
    [
        f"Supplier,Order,Item,Received,Billed\n{SUPPLIER},PO-7001,T-10,80,50\n",
        f"Open items\n\nVENDOR;PO No.;Part;Qty received;Invoiced\n{SUPPLIER};PO-7001;T-10;80,0;50,0\n\n",
    ],
)
def test_opening_balances_count_once(service, text):
    for _ in range(2):
        service.import_balances(Source("open.csv", text.encode()))
    assert verdicts(service.match([order(), invoice("RE-101", 31)])) == {"RE-101": ("hold", "quantity")}
    assert balance(service) == (100, 80, 81, 0)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("T-10,1.250,0", "could be"),
        (",1,1", "row 3 has no item"),
        ("T-10,many,0", "not a figure"),
        ("T-9,2,2", "twice"),
    ],
)
def test_one_bad_balance_refuses_the_list(service, row, cause):
    text = f"Supplier,Order,Item,Received,Billed\n{SUPPLIER},PO-1,T-9,1,1\n{SUPPLIER},PO-1,{row}\n"
    with pytest.raises(InputError, match=cause):
        service.import_balances(Source("open.csv", text.encode()))
    assert not service.remembered()


def test_an_imported_account_holds_the_first_invoice_with_another(service):
    with pytest.raises(InputError, match="check digits"):
        service.import_accounts(Source("banks.csv", f"Supplier,IBAN\n{SUPPLIER},{OTHER_ACCOUNT[:-1]}6".encode()))
    service.import_accounts(Source("banks.csv", f"Supplier,IBAN\n{SUPPLIER},{OTHER_ACCOUNT}".encode()))
    files = [order(), delivery("DN-1", 60), invoice("RE-101", 60)]
    assert verdicts(service.match(files)) == {"RE-101": ("hold", "bank_account")}


def test_the_exports(service, tmp_path):
    good, dear = invoice("RE-101", 40, name="=1+1.csv"), invoice("RE-130", 20, "4.50", date="2026-03-09")
    service.match([order(), delivery("DN-1", 60), good, dear])
    assert service.export_approved(tmp_path / "pay.csv") == service.export_exceptions(tmp_path / "held.xlsx") == 1
    (row,) = csv.DictReader(io.StringIO((tmp_path / "pay.csv").read_text("utf-8-sig")))
    assert (row["Number"], row["Amount"], row["Account"], row["File"]) == (
        "RE-101",
        "160.00",
        "unverified",
        "'=1+1.csv",
    )
    held = CalamineWorkbook.from_path(tmp_path / "held.xlsx").get_sheet_by_index(0).to_python()
    assert held[1][:5] == ["Hold", 10, "GBP", SUPPLIER, "RE-130"]
    service.export_dispute("RE-130", tmp_path / "note.html")
    note = (tmp_path / "note.html").read_text("utf-8")
    assert '<span class="quoted">4.50</span>' in note
    assert "Order PO-7001" in note
    with pytest.raises(InputError, match="nothing to dispute"):
        service.export_dispute("RE-101", tmp_path / "note.html")


def test_a_folder_is_gathered_without_its_clutter(service, tmp_path):
    week = tmp_path / "week"
    (week / "mail").mkdir(parents=True)
    for name in ("a.csv", ".DS_Store", "~$b.xlsx", "Thumbs.db", "mail/torn.zip"):
        (week / name).write_bytes(b"x")
    with zipfile.ZipFile(week / "mail" / "post.zip", "w") as archive:
        archive.writestr("inner/c.csv", "y")
    sources = service.unpack([week, week / "a.csv"])
    assert [source.name for source in sources] == ["a.csv", "c.csv", "torn.zip"]
    with pytest.raises(InputError, match=r"torn\.zip"):
        sources[2].load()


def test_a_change_that_says_so_leaves_the_other_lines(service):
    change = paper("ORDER CHANGE", "PO-7001", "2026-03-03", [("T-20", 2, "9.00")])
    change = Source("change.csv", change.content + b"\n\nAll other items remain as ordered.")
    ordered = order(lines=[("T-10", 100, "4.00"), ("T-20", 5, "9.00")])
    assert verdicts(service.match([ordered, change, delivery("DN-1", 60), invoice("RE-101", 60)])) == {
        "RE-101": ("pay",)
    }


def test_a_spreadsheet_without_empty_rows_reads_the_same(service):
    spaced = invoice("RE-101", 60, account=None)
    tight = Source("tight.csv", spaced.content.replace(b"\n\n", b"\n"))
    one, other = (service.extract(source).result for source in (spaced, tight))
    assert one["fields"].keys() == other["fields"].keys()
    assert one["lines"][0].keys() == other["lines"][0].keys()


@pytest.mark.parametrize("quantity", [b"NaN", b"n/a", b""])
def test_a_quantity_that_is_no_figure_is_not_passed_over(service, quantity):
    source = paper("INVOICE", "RE-1", "2026-03-05", [("T-10", 60, "4.00"), ("T-20", 2, "3.00"), ("T-30", 3, "5.00")])
    assert service.extract(Source("x.csv", source.content.replace(b",60,", b",%s," % quantity))).outcome != "clear"
