from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.language.catalogue import Catalogue
from pipelines.language.words import choose, for_reports, known_language, speaking, tr

CATALOGUE = Catalogue(
    {
        "Total": "合计",
        "price": "价格",
        "quantity": "数量",
        "Review": "审阅",
        "decision|Review": "待复核",
        "Look again.": "请再看。",
        "{count:number} day{|s}": "{count} 天",
        "{count:number} {is|are} late.": "{count} 项逾期。",
        "It is from {supplier}.": "来自 {supplier}。",
        "It is from {supplier}, and is paid.": "来自 {supplier}，已付款。",
        "It says “{words}”.": "原文为“{words}”。",
        "Held for {reasons:words}.": "因{reasons}暂缓。",
    }
)


def test_sentences_are_translated_one_by_one_and_unknown_ones_stay():
    assert CATALOGUE.translate("2 are late. Not known. Look again.") == "2 项逾期。Not known. 请再看。"


def test_a_name_stays_even_if_it_is_one_of_our_words():
    assert CATALOGUE.translate("It is from Total.") == "来自 Total。"


def test_an_abbreviation_does_not_end_the_sentence():
    assert CATALOGUE.translate("It is from A. B. Ltd, and is paid. Look again.") == "来自 A. B. Ltd，已付款。请再看。"


def test_our_own_words_in_a_gap_are_translated_as_a_list():
    assert CATALOGUE.translate("Held for price, quantity and 3 days.") == "因价格、数量和3 天暂缓。"


def test_signs_and_the_first_letter_need_no_entry():
    assert [CATALOGUE.translate(text) for text in ("✓  Total", "Price:", "total…")] == ["✓  合计", "价格：", "合计…"]


def test_a_sense_picks_among_meanings():
    assert [CATALOGUE.translate("Review", sense) for sense in ("", "decision", "other")] == ["审阅", "待复核", "审阅"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Look again.", "Total", "3 days", "{words}", "\\1", "x.", "合同"]), min_size=1))
def test_a_quote_is_carried_over_whole(parts):
    quote = " ".join(parts)
    assert CATALOGUE.translate(f"It says “{quote}”. Look again.") == f"原文为“{quote}”。请再看。"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("xy .:…“”\n✓"))
def test_a_text_without_entries_is_unchanged(text):
    assert CATALOGUE.translate(text) == text


def test_reports_can_have_a_language_of_their_own():
    choose("zh", reports="en")
    with for_reports():
        assert tr("Settings") == "Settings"
    assert tr("Settings") == "设置"
    with speaking("en"):
        assert tr("Settings") == "Settings"


def test_a_language_is_known_by_any_of_its_tags():
    assert [known_language(tag) for tag in ("zh_CN", "ZH-Hans", "en-GB", "de")] == ["zh", "zh", "en", None]


def test_a_chinese_name_gets_no_space_beside_chinese():
    assert CATALOGUE.translate("It is from 恒达 机电.") == "来自恒达 机电。"
