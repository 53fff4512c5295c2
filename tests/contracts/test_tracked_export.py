from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.contracts.tracked.export import merged_word_files
from pipelines.contracts.tracked.marks import Author
from pipelines.documents.docx.reader import read_word_flow
from tests.contracts.word_pairs import LINKS, Drafter
from tests.contracts.word_review import CHANGES, Review, W
from tests.documents import word_making as w
from tests.documents.word_making import item, level, lists, p, run, style, styled, table, word

FEES = "The Buyer pays each invoice within 30 days of its date."
SCOPE = "The Supplier hosts the service and keeps it available at all times."
LAW = "Nothing in these terms makes either side the agent of the other."
IN_LIST = '<w:numPr><w:numId w:val="1"/></w:numPr>'


def redline(old: bytes, new: bytes) -> Review:
    """Checks the round trip: by the independent reader, and with automatic numbers by our own."""
    data, _ = merged_word_files([old, new], Author("Cy", w.DATE))
    assert list(Review(data).faults()) == []
    for accepts, version in ((True, new), (False, old)):
        assert Review(data, accepts).content() == Review(version).content()
        assert shown(data, accepts) == shown(version, True)
    return Review(data)


def shown(data: bytes, accepts: bool) -> list[str]:
    document = read_word_flow(data, lambda revision: not accepts)
    return [document.text[block.start : block.end] for block in document.blocks if block.part != "comment"]


@settings(max_examples=120)
@given(st.integers(0, 10**6))
def test_accepting_gives_the_new_file_and_rejecting_the_old(seed):
    old, new = Drafter(Random(seed)).pair()
    comments = {words for version in (old, new) for words in Review(version).marked("comment")}
    assert set(redline(old, new).marked("comment")) == comments


def test_only_the_changed_words_are_marked_and_they_keep_their_look():
    result = redline(*(word(SCOPE, p("Pay within ", run(f"{days} days", "<w:b/>"), ".")) for days in (30, 60)))
    assert (result.marked("del"), result.marked("ins")) == (["30"], ["60"])
    assert {(node.get(W + "author"), node.get(W + "date")) for node in result.all(*CHANGES)} == {("Cy", w.DATE)}


def test_equal_files_get_no_marks():
    data, _ = Drafter(Random(3)).pair()
    assert redline(data, data).all(*CHANGES) == []


def test_a_move_is_words_own_with_the_edit_inside_it():
    result = redline(word(FEES, SCOPE, LAW, "End."), word(SCOPE, LAW, FEES.replace("30", "60"), "End."))
    assert result.marked("moveFrom") == result.marked("moveTo") != []
    assert (result.marked("del"), result.marked("ins")) == (["30"], ["60"])
    assert len({node.get(W + "name") for node in result.all("moveFromRangeStart", "moveToRangeStart")}) == 1


def test_formatting_is_tracked_as_formatting():
    result = redline(word(FEES), word(p(run(FEES, "<w:b/>"), layout='<w:jc w:val="center"/>')))
    assert [node.tag for node in result.all(*CHANGES)] == [W + "pPrChange", W + "rPrChange"]


@pytest.mark.parametrize(
    "make",
    [
        lambda text: word(p("See", w.cite(1)), footnotes=w.note(1, text)),
        lambda text: word(p("See", w.cite(1, "endnote")), endnotes=w.note(1, text, kind="endnote")),
        lambda text: word("See", header=p(text)),
        lambda text: word("See", footer=p(text, w.field("PAGE", "1"))),
        lambda text: word(p("See", w.box(text))),
        lambda text: word(table(["Outer", table(["Inner", text]) + p()]), "End"),
        lambda text: word(w.control(p(text)), "End"),
        lambda text: word(p(w.link("a", text)), links=LINKS),
        lambda text: word(p(w.field("REF terms", text))),
    ],
    ids=["footnote", "endnote", "header", "footer", "text box", "nested table", "control", "link", "field"],
)
def test_an_edit_is_tracked_where_it_stands_and_so_is_the_whole_part(make):
    result = redline(make(FEES), make(FEES.replace("30", "60")))
    assert (result.marked("del"), result.marked("ins")) == (["30"], ["60"])
    redline(make(FEES), word(SCOPE))
    redline(word(SCOPE), make(FEES))


def test_a_replaced_picture_link_and_formula_come_back_on_rejecting():
    old, new = (
        word(
            p(w.picture("one"), w.link("a", "terms"), w.formula(text)), links={"one": text, "a": f"https://{text}.test"}
        )
        for text in ("x", "y")
    )
    redline(old, new)


def test_words_dropped_where_a_link_now_stands_do_not_join_it():
    redline(word("See our own terms."), word(p(w.link("a", "See terms.")), links=LINKS))


def test_a_style_that_only_the_earlier_file_has_comes_along():
    styles = style("Base", look="<w:i/>") + style("Quote", base="Base")
    result = redline(word(styled("Quote", FEES), SCOPE, styles=styles), word(SCOPE))
    assert {node.get(W + "styleId") for node in result.all("style")} == {"Base", "Quote"}


def two_lists(second: int) -> bytes:
    other = (
        w.CLAUSES.replace('Id="0"', 'Id="1"').replace('Id w:val="0"', 'Id w:val="1"').replace('numId="1"', 'numId="2"')
    )
    return word(item(SCOPE), item(FEES, of=second), item(LAW, of=second), numbering=w.CLAUSES + other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (word(item(SCOPE), item(FEES), numbering=w.CLAUSES), word(SCOPE, LAW)),
        tuple(
            word(item(SCOPE), item(FEES), numbering=lists(first))
            for first in (level(0, "%1."), level(0, "§ %1", start=5))
        ),
        tuple(
            word(
                styled("Clause", SCOPE),
                table([styled("Clause", FEES)]),
                LAW,
                numbering=w.CLAUSES,
                styles=style("Clause", place),
            )
            for place in (IN_LIST, "")
        ),
        (two_lists(2), two_lists(1)),
    ],
    ids=["a list in one file", "a list redefined", "a style numbered in one file", "two lists made one"],
)
def test_rejecting_gives_the_earlier_numbers(one, other):
    redline(one, other)
    redline(other, one)


def test_comments_of_both_files_are_kept_once_each_at_their_words():
    shared = w.comment(1, "Agreed")
    old = word(p(w.commented(1, SCOPE)), p(w.commented(2, FEES)), comments=shared + w.comment(2, "Too short"))
    new = word(p(w.commented(1, SCOPE)), p(w.commented(2, LAW)), comments=shared + w.comment(2, "New", "Bo"))
    result = redline(old, new)
    assert sorted(result.marked("comment")) == ["Agreed", "New", "Too short"]
    ids = [sorted(node.get(W + "id") for node in result.all(name)) for name in ("comment", "commentReference")]
    assert ids[0] == ids[1] and len(set(ids[0])) == 3


def test_earlier_tracked_changes_count_as_accepted():
    new = word(p("Pay in ", w.tracked("del", "45"), w.tracked("ins", "60"), " days."))
    result = redline(word("Pay in 30 days."), new)
    assert (result.marked("del"), result.marked("ins")) == (["30"], ["60"])


def test_a_changed_control_is_freed_from_its_data():
    binding = '<w:dataBinding w:xpath="/party"/>'
    old, new = (word(p(w.control(run(name), binding), w.control(run(" pays"), binding))) for name in ("Ann", "Bo"))
    assert len(redline(old, new).all("dataBinding")) == 1


def test_an_embedded_file_is_remarked_on():
    data = word('<w:altChunk r:id="one"/>', FEES, links=LINKS)
    assert "embedded file" in merged_word_files([word(FEES), data], Author("Cy", w.DATE))[1][0]
