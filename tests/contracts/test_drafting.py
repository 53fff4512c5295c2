import pytest

from pipelines.chain.record import Finding
from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.checks import check_drafting
from pipelines.contracts.drafting.schedules import missing_attachments
from pipelines.documents.reader import Reader


def contract_of(text: str) -> Contract:
    document = Reader().read_contract("contract.txt", text.encode())
    return Contract(document, sentences_of(document))


def check(words: str) -> list[Finding]:
    if any("一" <= sign <= "龥" for sign in words):
        return check_drafting(contract_of(f"第一条 乙方交货。\n\n第二条 甲方付款。\n\n第三条 {words}"))
    outline = "1. Goods\n\n1.1 The Seller shall (a) pack and (b) ship them.\n\n2. The Buyer shall pay.\n\n3. "
    return check_drafting(contract_of(outline + words))


@pytest.mark.parametrize(
    ("topic", "words", "quote"),
    [
        ("figure_mismatch", "Pay within fourteen (40) days.", "fourteen (40)"),
        ("figure_mismatch", "Pay within 30 (sixty) days.", "30 (sixty)"),
        ("figure_mismatch", "Pay within thirty days (45 days).", "thirty days (45 days)"),
        ("figure_mismatch", "The fee is $5,000 (six thousand dollars).", "5,000 (six thousand dollars)"),
        (
            "figure_mismatch",
            "The cap is Two Million US Dollars (US$2,500,000.00).",
            "Two Million US Dollars (US$2,500,000.00)",
        ),
        ("figure_mismatch", "Interest is one and one-half percent (2.5%).", "one and one-half percent (2.5%)"),
        ("figure_mismatch", "Interest is 4% (five per cent).", "4% (five per cent)"),
        ("figure_mismatch", "总价为人民币壹拾万元整（¥120,000.00）。", "壹拾万元整（¥120,000.00"),
        ("figure_mismatch", "总价为50000元（大写：人民币陆万元整）。", "50000元（大写：人民币陆万元整"),
        ("figure_mismatch", "甲方应在三十（60）日内付款。", "三十（60）"),
        ("figure_mismatch", "违约金为百分之五（8%）。", "百分之五（8%）"),
        ("broken_reference", "It is subject to clause 17.", "clause 17"),
        ("broken_reference", "The Seller shall act as Sections 1.1 and 1.4 of this Agreement require.", "1.4"),
        ("broken_reference", "See clause 1.1(c).", "clause 1.1(c)"),
        ("broken_reference", "Article IX applies to notices.", "Article IX"),
        ("broken_reference", "Section 12 (Notices) applies.", "Section 12"),
        ("broken_reference", "See clause Error! Reference source not found.", "Error! Reference source not found"),
        ("broken_reference", "违约责任按本合同第九条执行。", "第九条"),
        ("broken_reference", "乙方应按照第12条的约定通知甲方。", "第12条"),
        ("blank", "The fee is [●].", "[●]"),
        ("blank", "Deliver to [Customer address].", "[Customer address]"),
        ("blank", "The fee is $______ a month.", "______"),
        ("blank", "The site is ________.\n\nSigned by: ________", "________"),
        ("blank", "The start date is TBD.", "TBD"),
        ("blank", "The fee is USD XXX.", "XXX"),
        ("blank", "Pay within [ ] days.", "[ ]"),
        ("blank", "交货地点为【 】。", "【 】"),
        ("blank", "乙方应在____日内交货。", "____"),
        ("defined_twice", '"Site" means the depot.\n\n4. "Site" means the shop. Deliver to the Site.', "Site"),
        ("unused_term", '"Spare Parts" means belts.', "Spare Parts"),
    ],
)
def test_a_slip_is_quoted(topic: str, words: str, quote: str) -> None:
    assert [(item.topic, item.evidence[0].quote) for item in check(words)] == [(topic, quote)]


@pytest.mark.parametrize(
    "words",
    [
        "Pay within one hundred and twenty (120) days, or 12 months (one year).",
        "Pay Ten Dollars and Fifty Cents ($10.50), fifty cents ($0.50), or one million dollars ($1 million).",
        "Interest is one-half of one percent (0.5%), two point five percent (2.5%) or one-third (1/3).",
        "The Buyer shall within ten days (1) inspect and (2) pay twelve thousand euros (EUR 12.000).",
        "总价为人民币壹拾贰万零伍佰元伍角（¥120,500.50），定金为2万元（大写：贰万元整）。",
        "Clause 1.1(b) and Section 2 apply, as does Article II.",
        "Section 12 of the Sale of Goods Act, Article 28 GDPR, Code Section 83 and 15 U.S.C. § 78 apply.",
        "Clauses 7 and 8 of the Framework Agreement apply, and so does paragraph 9 of Schedule 2.",
        "Other terms. 3.1 Notices. They are written. 3.2 Waiver. Section 3.1 cannot be waived.",
        "依照《中华人民共和国民法典》第五十条、第六十条及本合同第二条处理。",
        "The fee is [***] under Section 2 [Price]. [Signature page follows]",
        "Options:\n\n[ ] Monthly\n\n[x] Yearly",
        "Agreed.\n\nBy: __________\n\nName: __________\n\nDate: __________\n\n____________________",
        "以下无正文。\n\n甲方（盖章）：________\n\n日期：____年____月____日",
        '"Spare Parts" means belts. Each Spare Part is new.',
    ],
)
def test_sound_drafting_is_left_alone(words: str) -> None:
    assert check(words) == []


def test_a_finding_says_where_it_is() -> None:
    (finding,) = check("It is subject to clause 17.\n\n4. So is this, under clause 17.")
    assert (finding.rule, finding.title) == ("CT-902", "Clause 17 does not exist")
    assert (finding.status, finding.message) == ("failed", "Cited in clauses 3 and 4.")


def test_a_template_gives_one_finding() -> None:
    (finding,) = check(" ".join(f"Send [insert item {number}]." for number in range(40)))
    assert (finding.title, len(finding.evidence)) == ("40 blanks are left to fill in", 40)


def test_an_outline_that_cannot_be_trusted_is_said_so_once() -> None:
    (finding,) = check("See clauses 11, 12, 13, 14 and 15.")
    assert finding.status == "unknown"
    assert check_drafting(contract_of("The Buyer shall pay under clause 4.")) == []


def test_attachments_that_were_not_supplied_are_listed() -> None:
    text = (
        "1. Prices are in Schedule 1, service levels in Schedule 2, and users in the Order Form.\n\n"
        "2. Use is subject to the terms at https://example.com/terms.\n\nSchedule 1\n\nPrices\n\nA belt costs $4.\n"
    )
    assert [item.quote for item in missing_attachments(contract_of(text))] == [
        "Schedule 2", "Order Form", "https://example.com/terms",
    ]  # fmt: skip
    chinese = "第一条 价格见附件一，标准见附件二。\n\n附件1\n\n价格表\n\n皮带每条四元。\n"
    assert [item.quote for item in missing_attachments(contract_of(chinese))] == ["附件二"]
    assert missing_attachments(contract_of("第一条 价格见附件十二。\n\n附件12\n\n价格表\n\n皮带每条四元。\n")) == []
