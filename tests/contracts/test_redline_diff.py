from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from pipelines.contracts.diff import chains
from pipelines.contracts.kinds import are_contracts
from pipelines.contracts.redline.align import align
from pipelines.contracts.redline.changes import Edit, quoted
from pipelines.documents.docx.reader import read_word_flow
from tests.contracts.redlining import changes, listed, pack, read
from tests.contracts.word_pairs import Drafter
from tests.documents import word_making as w
from tests.documents.word_making import p, run, table, word

SCOPE = "The Supplier hosts the service and keeps it available at all times."
FEES = "The Buyer pays each invoice within 30 days of its date."
NOTICES = "Notices are given by letter to the address on the first page."
LAW = "Nothing in these terms makes either side the agent of the other."
ENGLISH = ["the", "Buyer", "shall", "not", "pay", "30", "1,500.00", "days", "(a)", "2.1", "3.", ",", ".", "\n", "\n\n"]
CHINESE = [*"甲乙方应不付款三十日内，。\n", "第一条", "第二条", "（一）", "30", "\n\n"]


def numbered(*clauses: str) -> str:
    return "\n\n".join(f"{number}. {clause}" for number, clause in enumerate(clauses, 1))


def wording(old: str | bytes, new: str | bytes) -> list[tuple[str, str, str]]:
    return [change for change in listed(old, new) if change[0] != "renumber"]


def rebuilt(old: str, new: str, edits: list[Edit]) -> str:
    """The old text with each edit made in it, white space aside."""
    letters = [*old, ""]
    for edit in edits:
        if edit.old:
            letters[edit.old.start : edit.old.end] = [""] * (edit.old.end - edit.old.start)
    for edit in sorted((edit for edit in edits if edit.new), key=lambda edit: -edit.new.start):
        letters[edit.old_at] = quoted(edit.new, new) + letters[edit.old_at]
    return "".join("".join(letters).split())


def assert_rebuilds(old: str | bytes, new: str | bytes) -> None:
    before, after = read(old), read(new)
    edits = [edit for edit in align(before, after).edits if edit.type != "format"]
    assert rebuilt(before.text, after.text, edits) == "".join(after.text.split())
    for side in ("old", "new"):
        spans = sorted((span.start, span.end) for edit in edits if (span := getattr(edit, side)))
        assert [edge for span in spans for edge in span] == sorted(edge for span in spans for edge in span)


@pytest.mark.parametrize(("words", "space"), [(ENGLISH, " "), (CHINESE, "")], ids=["English", "Chinese"])
@given(seed=st.integers(0, 10**6))
def test_the_changes_rebuild_the_new_text_from_the_old(words, space, seed):
    chance = Random(seed)
    old = chance.choices(words, k=chance.randint(0, 200))
    new = list(old)
    for _ in range(chance.randint(1, 6)):
        at, size = chance.randint(0, len(new)), chance.choice([0, 1, 2, 25])
        cut, new[at : at + size] = new[at : at + size], chance.choices(words, k=chance.choice([0, 0, 1, 8]))
        to = chance.randint(0, len(new))
        new[to:to] = cut * chance.randint(0, 1)
    assert_rebuilds(*(space.join([words[0], *side]) for side in (old, new)))


@given(st.integers(0, 10**6))
def test_the_changes_rebuild_a_word_files_text(seed):
    pair = Drafter(Random(seed)).pair()
    assume(all(read_word_flow(data).blocks for data in pair))
    assert_rebuilds(*pair)


def test_a_text_too_long_to_align_at_once_is_aligned_in_pieces(monkeypatch):
    monkeypatch.setattr(chains, "MOST_CELLS", 50**2)
    chance = Random(1)
    for words in (ENGLISH[:8], ["again", "and"]):
        assert_rebuilds(*(" ".join(chance.choices(words, k=2000)) for _ in range(2)))


def test_a_figure_changes_as_a_whole_and_chinese_by_character():
    assert listed("It costs 1,500.00 a year.", "It costs 1,600.00 a year.") == [("replace", "1,500.00", "1,600.00")]
    assert listed("甲方应在三十日内付款。", "甲方应在六十日内付款。") == [("replace", "三", "六")]


def test_wrapping_and_spacing_are_no_change():
    assert listed(f"{SCOPE} {FEES}", f"{SCOPE}  {FEES}".replace("invoice ", "invoice\n")) == []


def test_a_new_clause_is_one_change_and_the_numbers_after_it_are_apart():
    assert listed(numbered(SCOPE, FEES, LAW), numbered(SCOPE, NOTICES, FEES, LAW)) == [
        ("insert", "", f"2. {NOTICES}"),
        ("renumber", "2.", "3."),
        ("renumber", "3.", "4."),
    ]


def test_a_move_shows_the_edit_inside_it_and_takes_its_rank():
    old, new = numbered(FEES, SCOPE, NOTICES, LAW), numbered(SCOPE, NOTICES, LAW, FEES.replace("30", "90"))
    (move,) = (change for change in changes(old, new) if change.type != "renumber")
    assert (move.type, move.materiality, move.clause) == ("move", "high", "4")
    assert [quoted(edit.new, read(new).text) for edit in move.edits] == ["4.", "90"]


def test_a_sentence_that_moves_to_another_clause_is_a_move():
    old, new = numbered(f"{SCOPE} {NOTICES}", FEES, LAW), numbered(SCOPE, FEES, f"{LAW} {NOTICES}")
    assert listed(old, new) == [("move", NOTICES, NOTICES)]


def test_a_split_or_a_join_marks_no_words():
    whole, split = numbered(f"{SCOPE} {FEES}", LAW), numbered(SCOPE, FEES, LAW)
    assert wording(whole, split) == wording(split, whole) == []
    assert [change.detail for change in changes(word(f"{SCOPE} {FEES}"), word(SCOPE, FEES))] == ["paragraph split"]


@pytest.mark.parametrize(("cited", "kind", "rank"), [(3, "renumber", "low"), (4, "replace", "high")])
def test_a_cross_reference_is_renumbering_only_if_it_keeps_its_target(cited, kind, rank):
    old, new = numbered("See clause 2 first.", FEES, LAW), numbered(f"See clause {cited} first.", NOTICES, FEES, LAW)
    assert (changes(old, new)[0].type, changes(old, new)[0].materiality) == (kind, rank)


def test_a_word_put_into_an_automatic_number_is_not_low():
    old, new = (word(w.item("Refundable."), numbering=w.lists(w.level(0, text))) for text in ("%1.", "%1. Not"))
    assert [change.materiality for change in changes(old, new)] == ["medium"]


def test_tables_change_by_cell_and_by_row():
    old = table(["Item", "Price"], ["Hosting", "100"], ["Support", "200"], ["Travel", "300"], ["Setup", "None"])
    new = table(["Item", "Price"], ["Hosting", "150"], ["Support", "200"], ["Setup", "None"])
    assert listed(word(old), word(new)) == [("replace", "100", "150"), ("delete", "Travel\n300", "")]


def test_an_entry_in_another_column_is_noticed():
    old, new = (word(table(["Task", "Buyer", "Supplier"], ["Insure", *row])) for row in (["Yes", ""], ["", "Yes"]))
    assert [(change.why[0], change.materiality) for change in changes(old, new)] == [("table", "medium")]


@pytest.mark.parametrize(
    ("look", "detail", "rank"),
    [
        ("<w:b/>", "now bold", "low"),
        ('<w:sz w:val="28"/>', "now 14 pt", "low"),
        ("<w:vanish/>", "now hidden", "high"),
        ("<w:strike/>", "now struck through", "high"),
        ('<w:color w:val="FFFFFF"/>', "now white", "high"),
        ('<w:sz w:val="2"/>', "now 1 pt", "high"),
    ],
)
def test_formatting_is_apart_from_wording_and_low_unless_it_hides_words(look, detail, rank):
    (change,) = changes(word("It is not due."), word(p("It is ", run("not", look), " due.")))
    assert (change.type, change.detail, change.materiality) == ("format", detail, rank)


def test_a_digit_that_is_raised_to_a_power_is_no_mere_formatting():
    (change,) = changes(
        word("Up to 106 calls."), word(p("Up to 10", run("6", '<w:vertAlign w:val="superscript"/>'), " calls."))
    )
    assert change.materiality == "high"


def test_runs_cut_differently_and_a_new_page_number_are_no_change():
    old = word(FEES, footer=p("Page ", w.field("PAGE", "1")))
    assert changes(old, word(p(FEES[:7], FEES[7:]), footer=p("Page ", w.field("PAGE", "14")))) == []


@pytest.mark.parametrize(
    ("piece", "before", "after", "topic"),
    [
        (w.picture("x"), "one picture", "another", "picture"),
        (w.drawing('<c:chart r:id="x"/>'), "one chart", "another", "picture"),
        (w.link("x", "our terms"), "https://example.com/v1", "https://example.com/v2", "link"),
    ],
)
def test_what_changes_behind_the_same_text_is_high(piece, before, after, topic):
    old, new = (word(p("See ", piece), links={"x": target}) for target in (before, after))
    assert [(change.why[0], change.materiality) for change in changes(old, new)] == [(topic, "high")]
    assert changes(old, old) == []


def test_a_fraction_that_becomes_a_product_is_a_change():
    a, b = "<m:r><m:t>a</m:t></m:r>", "<m:r><m:t>b</m:t></m:r>"
    assert changes(word(p(w.formula(f"<m:f><m:num>{a}</m:num><m:den>{b}</m:den></m:f>"))), word(p(w.formula(a + b))))


def test_a_change_in_a_note_is_placed_there():
    old, new = (word(p(FEES, w.cite(1)), footnotes=w.note(1, f" Tax is {words}.")) for words in ("due", "not due"))
    assert [(change.where, change.materiality) for change in changes(old, new)] == [("Footnote 1", "high")]


def test_one_edit_among_many_equal_paragraphs_is_one_change():
    old = [FEES] * 600
    assert listed("\n\n".join(old), "\n\n".join([*old[:300], FEES.replace("30", "60"), *old[301:]])) == [
        ("replace", "30", "60")
    ]


def test_when_every_paragraph_is_edited_each_edit_is_found():
    old = "\n\n".join(f"Site {number} is visited within 30 days of a call." for number in range(400))
    assert listed(old, old.replace("30 days", "45 days")) == [("replace", "30", "45")] * 400


def test_unrelated_texts_are_not_matched_by_their_small_words():
    assert listed(f"{SCOPE}\n\n{FEES}", f"{LAW}\n\n{FEES}") == [("replace", SCOPE, LAW)]


def test_a_new_paragraph_of_many_figures_is_ranked():
    figures = ", ".join(map(str, range(1000, 4000)))
    assert [change.materiality for change in changes(SCOPE, f"{SCOPE}\n\nSee sections {figures}.")] == ["high"]


@pytest.mark.parametrize(
    ("text", "is_contract"),
    [
        (f"Services Agreement\n\n{numbered(SCOPE, FEES, LAW)}", True),
        (numbered(SCOPE, NOTICES, LAW), True),
        ("采购合同\n\n第一条 甲方应在三十日内付款。\n第二条 乙方违约的，应当赔偿。", True),
        (f"Purchase Order\n\nA-1  Bolt  20  1.50\n\nTerms and conditions\n\n{numbered(SCOPE, LAW)}", False),
        ("Item  Qty  Unit price\nA-1  20  1.50\nB-2  5  9.00", False),
        ("Thanks for your order. We confirm each item as ordered.", False),
    ],
)
def test_contracts_are_told_from_orders(text, is_contract):
    assert are_contracts([read(text), read(text)], pack()) == is_contract
