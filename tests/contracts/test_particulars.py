import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.checks import check_drafting
from pipelines.contracts.drafting.schedules import missing_attachments
from pipelines.contracts.terms.model import BUSINESS_DAYS, Stated, Term, Terms
from pipelines.contracts.terms.particulars import read_particulars
from pipelines.contracts.terms.parties import find_parties
from pipelines.documents.reader import Reader


def contract_of(text: str) -> Contract:
    document = Reader().read_contract("contract.txt", text.encode())
    contract = Contract(document, sentences_of(document))
    contract.parties = find_parties(contract)
    return contract


def read(text: str) -> Terms:
    return read_particulars(contract_of(text))


def term(text: str, name: str) -> Term:
    found = read(text)[name]
    assert found
    return found


def values(text: str, *names: str) -> tuple[Stated | None, ...]:
    terms = read(text)
    return tuple(found.value if (found := terms[name]) else None for name in names)


@pytest.mark.parametrize(
    ("text", "renews", "months", "days"),
    [
        (
            "The Term will automatically extend for successive 12-month terms unless a party gives 60 days' notice.",
            True,
            12,
            60,
        ),
        (
            "Unless cancelled forty-five days before its anniversary, the Agreement rolls over for another year.",
            True,
            12,
            45,
        ),
        (
            "The term is extended by one year at a time, unless the Buyer objects three months before it ends.",
            True,
            12,
            90,
        ),
        (
            "Renewal is automatic. To prevent renewal, notice must be given 20 days before the term ends.",
            True,
            None,
            20,
        ),
        ("It continues for further periods of six months until ended by two weeks' notice.", True, 6, 14),
        ("If neither party gives notice 30 days before expiry, a new two-year term starts.", True, 24, 30),
        (
            "This Agreement renews each year. Either party may opt out by notice 75 days before the renewal date.",
            True,
            12,
            75,
        ),
        (
            "Absent notice of termination 30 days prior to expiry, this Agreement is deemed renewed for one year.",
            True,
            12,
            30,
        ),
        (
            "It auto-renews annually unless notice is given not more than 120 nor less than 90 days before it ends.",
            True,
            12,
            90,
        ),
        (
            "It auto-renews for one year unless a party says 30 days earlier in writing that it shall not renew.",
            True,
            12,
            30,
        ),
        (
            "It renews automatically for one year. Either party may terminate at any time on 10 days' notice.",
            True,
            12,
            None,
        ),
        ("合同期满前30日内双方均未提出异议的，本合同自动顺延一年。", True, 12, 30),
        ("如任何一方未在期满前两个月书面通知终止，本合同有效期延长一年。", True, 12, 60),
        (
            "Der Vertrag verlängert sich um ein Jahr, wenn er nicht mit einer Frist von drei Monaten gekündigt wird.",
            True,
            12,
            90,
        ),
        ("There is no automatic renewal.", False, None, None),
        ("This Agreement does not auto-renew.", False, None, None),
        (
            "This Agreement ends on 31 May 2028, and any extension of the term must be agreed in writing.",
            False,
            None,
            None,
        ),
        ("This Agreement lapses after one year unless the parties agree in writing to renew it.", False, None, None),
        ("This Agreement will be renewed only if both parties sign a new order.", False, None, None),
        ("This Agreement terminates automatically at the end of the Term and will not be extended.", False, None, None),
        ("The Agreement lasts two years. Any extension requires a signed amendment.", False, None, None),
        ("Nothing in this Agreement causes it to renew automatically.", False, None, None),
        ("本合同有效期一年，期满后经双方协商一致可以续签。", False, None, None),
        ("本合同到期后自动终止，如需续约应另行签订书面协议。", False, None, None),
        ("The Customer may renew this Agreement for a further year.", None, None, None),
        ("This Agreement shall not renew if the Customer is in arrears.", None, None, None),
        ("The duties in this Agreement do not extend to public information.", None, None, None),
        ("The insurance policy shall renew automatically for the term.", None, None, None),
        ("This Agreement expires after one year.", None, None, None),
    ],
)
def test_renewal(text: str, renews: bool | None, months: int | None, days: int | None) -> None:
    assert values(text, "auto_renews", "renewal_months", "renewal_notice_days") == (renews, months, days)


def test_an_option_to_renew_is_left_unread_with_its_sentence() -> None:
    found = term("The Customer may renew this Agreement for a further year.", "auto_renews")
    assert found.doubt and found.evidence and found.evidence.quote.startswith("The Customer may")


def test_clauses_that_conflict_leave_both_readings() -> None:
    found = term("1. This Agreement renews automatically.\n\n2. This Agreement shall not renew.", "auto_renews")
    assert (found.value, [item.value for item in found.readings]) == (None, [True, False])


def test_notice_keeps_its_kind_of_days_and_its_slips() -> None:
    text = "This Agreement renews automatically unless a party gives {} notice."
    assert term(text.format("20 business days'"), "renewal_notice_days").unit == BUSINESS_DAYS
    assert term(text.format("thirty (60) days'"), "renewal_notice_days").doubt


@pytest.mark.parametrize(
    ("text", "made", "starts"),
    [
        ("This Agreement is made this twenty-first day of June, 2027.", "2027-06-21", None),
        (
            'This Agreement is dated 3 May 2027 and takes effect on June 1, 2027 (the "Effective Date").',
            "2027-05-03",
            "2027-06-01",
        ),
        ("This Amendment to the Supply Agreement dated 2 May 2020 is made on 4 July 2027.", "2027-07-04", None),
        (
            "This Agreement is dated 3 May 2027.\n\n1. This Agreement starts on the date hereof.",
            "2027-05-03",
            "2027-05-03",
        ),
        ("1. Goods are due by 9 May 2027.\n\nSigned\n\nDate: 1 April 2027\n\nDate: 5 April 2027", "2027-04-05", None),
        ("签订日期：二〇二七年三月十五日\n\n第一条 本合同自2027年4月1日起生效。", "2027-03-15", "2027-04-01"),
        ("This Agreement is made on ____ day of May, 2027.", None, None),
    ],
)
def test_dates(text: str, made: str | None, starts: str | None) -> None:
    assert values(text, "agreement_date", "effective_date") == (made, starts)


def test_other_dates_decide_an_ambiguous_one() -> None:
    opening = "This Agreement is dated 03/04/2027."
    assert term(opening, "agreement_date").doubt
    for other, wanted in (("25/12/2027", "2027-04-03"), ("12/25/2027", "2027-03-04")):
        found = term(f"{opening} Goods are due by {other}.", "agreement_date")
        assert (found.value, found.doubt) == (wanted, None)


@pytest.mark.parametrize(
    ("text", "months", "ends"),
    [
        ("The initial term is three (3) years, and it renews for one-year periods.", 36, None),
        ("This Agreement continues until the second anniversary of the Effective Date.", 24, None),
        ("This Agreement starts on 1 May 2027 and expires on 30 April 2029.", None, "2029-04-30"),
        ("本合同有效期为两年，自2027年1月1日起至2028年12月31日止。", 24, "2028-12-31"),
        ("During the term of this Agreement and for five years thereafter, the Buyer shall keep records.", None, None),
    ],
)
def test_the_first_term(text: str, months: int | None, ends: str | None) -> None:
    assert values(text, "term_months", "expiry_date") == (months, ends)


def test_a_term_that_runs_from_an_event_has_no_known_end() -> None:
    assert term("This Agreement continues for one year after the Launch.", "expiry_date").value is None


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("THIS AGREEMENT IS GOVERNED BY THE LAWS OF THE STATE OF NEW MEXICO.", "New Mexico"),
        ("English law governs this Agreement.", "England"),
        ("This Agreement is governed by the laws of the United States and the State of Ohio.", "Ohio"),
        (
            "This Agreement, made with a company organized under the laws of Utah, is subject to Swiss law.",
            "Switzerland",
        ),
        ("This Agreement is governed by the laws of the Republic of Palau.", "Palau"),
        ("本合同适用中华人民共和国法律（不含香港、澳门及台湾地区法律）。", "People's Republic of China"),
        ("Es gilt das Recht der Bundesrepublik Deutschland.", "Germany"),
        ("Le présent contrat est régi par le droit français.", "France"),
        ("The Supplier shall comply with the laws of Texas.", None),
        ("This Agreement is governed by the laws of the Customer's home state.", None),
    ],
)
def test_governing_law(text: str, place: str | None) -> None:
    assert values(text, "governing_law") == (place,)


def test_two_laws_are_unknown_unless_one_is_an_attached_form_s() -> None:
    first, second = "This Agreement is governed by Ohio law.", "This Agreement is governed by Utah law."
    assert [item.value for item in term(f"{first}\n\n{second}", "governing_law").readings] == ["Ohio", "Utah"]
    assert values(f"{first}\n\nBy: /s/ M. Quill\n\nExhibit A\n\n{second}", "governing_law") == ("Ohio",)


@pytest.mark.parametrize(
    ("text", "method", "forum"),
    [
        ("The courts of England and Wales have exclusive jurisdiction.", "courts", "England and Wales"),
        (
            "Disputes go to arbitration in Paris under the ICC Rules. Interim relief may be brought in any court.",
            "arbitration",
            "ICC, Paris",
        ),
        ("协商不成的，提交北京仲裁委员会仲裁。", "arbitration", "北京仲裁委员会"),
        ("协商不成的，任何一方可向甲方所在地人民法院起诉。", "courts", "甲方所在地人民法院"),
        ("争议按以下方式解决：向人民法院起诉；或向仲裁委员会申请仲裁。", None, None),
        ("If a court of competent jurisdiction finds a term invalid, the rest stands.", None, None),
    ],
)
def test_disputes(text: str, method: str | None, forum: str | None) -> None:
    assert values(text, "dispute_method", "forum") == (method, forum)


_PIECES = (
    'This Agreement |between |and |Alder Ltd |(|)|"|“|The |is dated |31/12/9999 |1 May 2027 |renews automatically '
    "|for |ten |99 |years |days' notice |Section |2.1 |IV |\n\n1. |\n\n2. |甲方：|乙方|第|条|零|万|元|（|）|[|]|___"
    "|laws of |courts of |, |. |Schedule A |means |İ|²|$|0|cents |point |Effective Date|:|百分之|%"
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(_PIECES.split("|")), max_size=25).map("".join))
def test_any_text_is_read_and_every_value_has_its_words(text: str) -> None:
    contract = contract_of(f"Terms {text}")
    for found in filter(None, read_particulars(contract).values()):
        assert found.evidence and found.evidence.quote
    findings = check_drafting(contract)
    assert len({finding.id for finding in findings}) == len(findings)
    assert all(item.quote for item in missing_attachments(contract))
