"""The Word redline when one version, or both, are not Word files."""

import pytest

from pipelines.contracts.redline.levelling import levelled
from pipelines.contracts.tracked import twin
from pipelines.contracts.tracked.export import tracked_file
from pipelines.contracts.tracked.marks import Author
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.reader import read_package, read_word_flow
from pipelines.documents.reader import Reader
from tests.contracts.redlining import read
from tests.contracts.word_review import Review
from tests.documents import making
from tests.documents import word_making as w
from tests.documents.word_making import item, p, run, table, word

FEES = "The Buyer pays each invoice within 30 days of its date."
SCOPE = "The Supplier hosts the service and keeps it available at all times."
LAW = "Nothing in these terms makes either side the agent of the other."
NEW = "Notices are given by letter to the address on the first page."
AGREED = word(
    p(run("Terms", "<w:b/>")),
    item(SCOPE, w.cite(1)),
    item(FEES),
    item(LAW),
    table(["Item", "Price"], ["Hosting", "100"], ["Support", "200"]),
    "Signed below.",
    numbering=w.CLAUSES,
    footnotes=w.note(1, " Save for upkeep."),
)
TEXT = "\n\n".join(read(AGREED).text.splitlines())


def redline(*files: tuple[str, bytes]) -> tuple[bytes, list[str]]:
    reader = Reader()
    try:
        documents = levelled([reader.read_contract(name, data, is_rendered=True) for name, data in files])
    finally:
        reader.close()
    return tracked_file(documents, [data for _, data in files], Author("Cy", w.DATE))


def words(data: bytes, accepts: bool = True) -> list[str]:
    return read_word_flow(data, lambda revision: not accepts).text.split()


@pytest.mark.parametrize(
    "edits",
    [
        {"30": "60"},
        {"pays": "never pays", " of its date": ""},
        {"3. Nothing": f"3. {NEW}\n\n4. Nothing"},
        {f"2. {FEES}\n\n3.": "2."},
        {f"2. {FEES}\n\n3. {LAW}": f"2. {LAW}\n\n3. {FEES}"},
        {"invoice within": "invoice.\n\n3. It does so within", "3. Nothing": "4. Nothing"},
        {"3. Nothing": "5. Nothing"},
        {"100": "150", "Signed": "Travel\n\n300\n\nSigned"},
        {"Support\n\n200\n\n": ""},
        {"upkeep": "repairs"},
        {"times.¹": "times.", "¹ Save for upkeep.": ""},
        {"Terms": f"{NEW}\n\nTerms"},
    ],
    ids="figure words clause dropped move split gap row no-row note no-note first".split(),  # noqa: SIM905
)
@pytest.mark.parametrize("is_word_new", [False, True])
def test_against_text_the_word_files_layout_is_kept(edits, is_word_new):
    text = TEXT
    for before, after in edits.items():
        assert before in text
        text = text.replace(before, after)
    files = [("agreed.docx", AGREED), ("other.txt", text.encode())]
    data, remarks = redline(*files[:: -1 if is_word_new else 1])
    assert remarks == [] and list(Review(data).faults()) == []
    assert Review(data, is_word_new).content() == Review(AGREED).content()
    assert words(data, is_word_new) == words(AGREED)
    assert words(data, not is_word_new) == text.split()


def test_a_new_clause_joins_the_list_that_gives_its_number():
    package = Package(word(item(SCOPE), item(FEES, level=1), item(LAW), numbering=w.CLAUSES))
    assert twin.retype(package, read(f"1. {SCOPE}\n\n1.1 {FEES}\n\n1.2 {NEW}\n\n2. {LAW}"))
    assert [line.is_numbered for line in read_package(package)[1]] == [True] * 4


def test_a_gap_in_the_numbers_restarts_the_list_and_a_strange_number_is_typed():
    package = Package(word(item(SCOPE), item(FEES), item(LAW), item(NEW), numbering=w.CLAUSES))
    assert twin.retype(package, read(f"1. {SCOPE}\n\n4. {FEES}\n\n5. {LAW}\n\n(a) {NEW}"))
    assert [line.is_numbered for line in read_package(package)[1]] == [True, True, True, False]


def test_numbers_can_be_left_to_run_on():
    package = Package(word(item(SCOPE), item(FEES), item(LAW), numbering=w.CLAUSES))
    assert twin.retype(package, read(f"1. {SCOPE}\n\n3. {LAW}"), recounts=False)
    assert read_package(package)[0].text == f"1. {SCOPE}\n2. {LAW}\n"


def test_against_a_pdf_only_the_edit_is_marked_and_the_header_stays():
    agreed = word(item(SCOPE), item(FEES), numbering=w.CLAUSES, footer=p("Page ", w.field("PAGE", "1")))
    signed = making.pdf(making.shown(f"1. {SCOPE}", 70, 700) + making.shown(f"2. {FEES.replace('30', '90')}", 70, 670))
    data, remarks = redline(("agreed.docx", agreed), ("signed.pdf", signed))
    result = Review(data)
    assert (result.marked("del"), result.marked("ins"), remarks) == (["30"], ["90"], [])
    assert len(result.all("numPr")) == 2 and result.all("ftr")


def test_markdowns_signs_are_no_change_beside_word():
    agreed = word("Terms", p("Pay within ", run("30 days", "<w:b/>"), "."))
    result = Review(redline(("a.docx", agreed), ("b.md", b"# Terms\n\nPay within **60 days**."))[0])
    assert (result.marked("del"), result.marked("ins")) == (["30"], ["60"])


def test_two_texts_give_plain_paragraphs():
    old, new = f"1. {SCOPE}\x0c\n\n2. {FEES} <&>", f"1. {SCOPE}\n\n2. {NEW}\n\n3. {FEES} <&>"
    data, remarks = redline(("a.txt", old.encode()), ("b.txt", new.encode()))
    assert (words(data, False), words(data), remarks) == (old.split(), new.split(), [])


def test_what_the_layout_cannot_hold_falls_back_and_says_so(monkeypatch):
    monkeypatch.setattr(twin, "_ROUNDS", 0)
    text = TEXT.replace("30", "60")
    data, (remark,) = redline(("a.docx", AGREED), ("b.txt", text.encode()))
    assert "plain paragraphs" in remark and (words(data, False), words(data)) == (words(AGREED), text.split())
