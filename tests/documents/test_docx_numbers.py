import pytest

from pipelines.documents.docx.number_formats import spelled
from pipelines.documents.docx.reader import read_word_flow
from tests.documents.word_making import CLAUSES, item, level, lists, p, style, styled, table, tracked, word


def numbers(*body: str, numbering: str = CLAUSES, **parts: str) -> list[str]:
    document = read_word_flow(word(*body, numbering=numbering, **parts))
    return [document.text[block.start : block.start + block.label] for block in document.blocks]


def at(*levels: int, of: int = 1) -> list[str]:
    return [item("Words", level=index, of=of) for index in levels]


def restart(index: int, start: int) -> str:
    return f'<w:lvlOverride w:ilvl="{index}"><w:startOverride w:val="{start}"/></w:lvlOverride>'


def test_levels_count_on_and_start_again():
    assert numbers(*at(0, 1, 2, 2, 1, 2, 0, 1)) == ["1.", "1.1", "(a)", "(b)", "1.2", "(a)", "2.", "2.1"]


def test_clauses_are_cited_as_a_lawyer_would():
    document = read_word_flow(word(*at(0, 1, 2), "It goes on.", *at(0), numbering=CLAUSES))
    assert [block.clause for block in document.blocks] == ["1", "1.1", "1.1(a)", "1.1(a)", "2"]


def test_a_level_that_is_skipped_uses_up_its_first_number():
    assert numbers(*at(1, 0)) == ["1.1", "2."]


def test_start_values():
    numbering = lists(level(0, "%1.", start=7), level(1, "%1.%2", start=0))
    assert numbers(*at(0, 1, 1, 0, 1), numbering=numbering) == ["7.", "7.0", "7.1", "8.", "8.0"]


def test_lists_of_one_family_share_their_count_unless_one_restarts():
    numbering = lists(level(0, "%1."), overrides=("", "", restart(0, 1), restart(0, 10)))
    body = [*at(0), *at(0, of=2), *at(0, 0, of=3), *at(0, of=4), *at(0)]
    assert numbers(*body, numbering=numbering) == ["1.", "2.", "1.", "2.", "10.", "11."]


def test_an_override_replaces_a_level():
    override = f'<w:lvlOverride w:ilvl="0">{level(0, "Part %1", "upperLetter")}</w:lvlOverride>'
    numbering = lists(level(0, "%1."), overrides=("", override))
    assert numbers(*at(0), *at(0, of=2), numbering=numbering) == ["1.", "Part B"]


@pytest.mark.parametrize(("after", "letters"), [(0, "abc"), (1, "aba"), (2, "aaa")])
def test_a_level_says_which_levels_restart_it(after, letters):
    third = level(2, "(%3)", "lowerLetter", more=f'<w:lvlRestart w:val="{after}"/>')
    found = numbers(*at(0, 1, 2, 1, 2, 0, 2), numbering=lists(level(0, "%1."), level(1, "%1.%2"), third))
    assert [number[1] for number in found if number[0] == "("] == list(letters)


def test_legal_numbering_shows_roman_articles_in_digits():
    numbering = lists(level(0, "Article %1", "upperRoman", 4), level(1, "%1.%2", "decimalZero", more="<w:isLgl/>"))
    assert numbers(*at(0, 1), numbering=numbering) == ["Article IV", "4.01"]


def test_the_format_none_shows_no_count_but_restarts_the_levels_below():
    numbering = lists(level(0, "%1", "none"), level(1, "%1(%2)", "lowerRoman"))
    assert numbers(*at(0, 1, 1, 0, 1), numbering=numbering) == ["", "(i)", "(ii)", "", "(i)"]


def test_chinese_articles():
    numbering = lists(level(0, "第%1条", "chineseCountingThousand", 10, '<w:suff w:val="nothing"/>'))
    document = read_word_flow(word(item("定义"), item("价款"), numbering=numbering))
    assert document.text == "第十条定义\n第十一条价款\n"
    assert document.blocks[1].clause == "第十一条"


def test_numbers_come_through_styles_and_a_paragraph_can_opt_out():
    in_list = '<w:numPr><w:numId w:val="1"/></w:numPr>'
    styles = style("Top", in_list) + style("Own", base="Top") + style("Sub", in_list)
    numbering = lists(level(0, "%1."), level(1, "%1.%2", more='<w:pStyle w:val="Sub"/>'))
    unnumbered = p("Words", layout='<w:pStyle w:val="Top"/><w:numPr><w:numId w:val="0"/></w:numPr>')
    body = [styled("Top", "Words"), styled("Sub", "Words"), unnumbered, styled("Own", "Words")]
    assert numbers(*body, numbering=numbering, styles=styles) == ["1.", "1.1", "", "2."]


def test_a_list_style_leads_to_its_definition():
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:numStyleLink w:val="Legal"/></w:abstractNum>'
        f'<w:abstractNum w:abstractNumId="1"><w:styleLink w:val="Legal"/>{level(0, "§ %1")}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    assert numbers(*at(0, 0), numbering=numbering) == ["§ 1", "§ 2"]


def test_a_list_runs_through_tables_and_empty_items():
    assert numbers(*at(0), table(at(0, 0)), item(), *at(0)) == ["1.", "2.", "3.", "4.", "5."]


@pytest.mark.parametrize(
    ("rejects", "text"), [(False, "1. Scope\n2. Term\n3. Law\n"), (True, "1. Scope\n2. Fees\n3. Law\n")]
)
def test_an_item_that_goes_uses_up_no_number(rejects, text):
    body = [item("Scope"), item(tracked("del", "Fees"), mark="del"), item(tracked("ins", "Term"), mark="ins")]
    assert read_word_flow(word(*body, item("Law"), numbering=CLAUSES), lambda revision: rejects).text == text


def test_missing_lists_and_circular_styles_give_no_number():
    styles = style("A", base="B") + style("B", base="A")
    assert numbers(*at(0, of=9), *at(7), styled("A", "Words"), styles=styles) == ["", "", ""]


@pytest.mark.parametrize(
    ("count", "number_format", "shown"),
    [
        (1994, "upperRoman", "MCMXCIV"),
        (28, "lowerLetter", "bb"),
        (112, "ordinal", "112th"),
        (21, "ordinalText", "Twenty-first"),
        (105, "cardinalText", "One hundred five"),
        (20, "chineseCounting", "二十"),
        (101, "chineseCountingThousand", "一百零一"),
        (110, "chineseCountingThousand", "一百一十"),
        (3, "chineseLegalSimplified", "叁"),
        (2, "ideographTraditional", "乙"),
        (21, "decimalEnclosedCircle", "21"),
        (0, "lowerRoman", "0"),
        (5, "unheardOf", "5"),
    ],
)
def test_number_formats(count, number_format, shown):
    assert spelled(count, number_format) == shown
