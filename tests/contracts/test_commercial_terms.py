"""The commercial terms, each in many wordings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.terms.commercial import read_commercial
from pipelines.contracts.terms.model import BUSINESS_DAYS, Term, Terms
from pipelines.documents.reader import Reader

S, C, BOTH = ["Supplier"], ["Customer"], ["Supplier", "Customer"]
A, B, AB = ["甲方"], ["乙方"], ["甲方", "乙方"]
ENGLISH = [Party(name="Alder Works Ltd", called="Supplier"), Party(name="Birch Retail Inc.", called="Customer")]
CHINESE = [Party(name="青松有限公司", called="甲方", aliases=["买方"]), Party(name="白杨有限公司", called="乙方")]


def terms_of(text: str) -> Terms:
    document = Reader().read_contract("contract.txt", text.encode())
    parties = CHINESE if any("一" <= letter <= "龥" for letter in text) else ENGLISH
    return read_commercial(Contract(document, sentences_of(document), parties=parties))


def term_of(name: str, text: str) -> Term:
    term = terms_of(text)[name]
    assert term is not None
    return term


WORDINGS: dict[str, list[tuple[str, object]]] = {
    "payment_days": [
        ("The Customer must settle every invoice no later than 60 days after its date.", 60),
        ("Within forty-five (45) days of receiving an invoice, Customer shall pay it in full.", 45),
        ("Customer has 21 days from the date of an invoice to pay it.", 21),
        ("Payment terms: 14 days.", 14),
        ("Terms are net sixty (60).", 60),
        ("Fees shall be invoiced within 5 days of delivery and paid within 20 days of the invoice.", 20),
        ("Supplier shall invoice within 7 days, and Customer shall pay within 28 days.", 28),
        ("Payment shall be made by the thirtieth (30th) day following the invoice date.", 30),
        ("Customer shall pay all amounts that are not disputed within 30 days of invoice.", 30),
        ("Customer may dispute an invoice within 10 days but must pay the rest within 40 days.", 40),
        ("Supplier must receive payment within 15 days of billing.", 15),
        ("Invoices are issued on 45-day payment terms.", 45),
        ("The due date for each invoice is 60 days after it is issued.", 60),
        ("Customer pays each invoice within two weeks.", 14),
        ("Supplier grants Customer a credit period of 75 days.", 75),
        ("Each invoice becomes due and payable sixty days after Customer receives it.", 60),
        ("Customer agrees to remit the fees within 30 calendar days of the invoice.", 30),
        ("No later than 45 days after the invoice date, the fees must be paid.", 45),
        ("Fees are due within 30 days of invoice. Expenses are payable within 10 days.", 30),
        ("A 2% discount applies if the invoice is paid within 10 days.", None),
        ("If Customer does not pay within 10 days of a reminder, Supplier may suspend.", None),
        ("Supplier shall pay any refund within 10 days.", None),
        ("Reports are due within 10 days of a request.", None),
        ("Customer shall notify Supplier of any invoice error within 10 days.", None),
        ("Customer shall pay each invoice within thirty (60) days.", None),
        ("甲方应于收到发票之日起六十日内向乙方支付服务费。", 60),
        ("乙方应在5日内开具发票，甲方在收票后20天内付清。", 20),
        ("付款期限为验收后90天。", 90),
        ("货款应在交货后三十天内结清。", 30),
        ("乙方应在十日内交付货物。", None),
        ("违约方应在十日内支付违约金。", None),
    ],
    "late_interest": [
        ("Overdue amounts bear interest at 1.5% per month.", "18"),
        ("Interest accrues on late payments at an annual rate of eight percent (8%).", "8"),
        ("Unpaid sums carry interest of one and one-half percent per month.", "18"),
        ("Late payments incur a charge of 1% a month or the legal maximum, whichever is less.", "12"),
        ("Interest on overdue sums runs at 4% above the base rate.", "4"),
        ("A late fee of 5% applies to overdue invoices.", None),
        ("甲方逾期付款的，每逾期一日按未付金额的万分之五支付违约金。", "18.25"),
        ("逾期付款的，按年利率6%计收利息。", "6"),
        ("乙方逾期交货的，每日按货款的千分之一支付违约金。", None),
    ],
    "liability_capped_for": [
        ("The aggregate liability of the Supplier is limited to £50,000.", S),
        ("Neither party's liability will exceed the fees paid.", BOTH),
        ("Neither party shall be liable for more than the contract price.", BOTH),
        ("Under no circumstances will Customer be liable to Supplier for any amount in excess of $5,000.", C),
        ("Supplier's liability is capped at the fees; Customer's liability is unlimited.", S),
        ("Supplier's liability is capped at $100 and Customer's at $200.", BOTH),
        ("Customer's liability is not limited, but Supplier's shall not exceed the fees.", S),
        ("The liability of each party to the other shall in no event exceed EUR 1 million.", BOTH),
        ("Supplier's maximum liability for all claims shall be the fees paid.", S),
        ("The most that Customer can recover from Supplier is the amount paid.", S),
        ("Customer may not recover from Supplier damages greater than the fees paid.", S),
        ("Damages payable by Supplier are limited to the annual fees.", S),
        ("Supplier limits its liability to the price.", S),
        ("Supplier is liable only up to the amount of the fees.", S),
        ("Each party's liability is subject to a cap of $1,000,000.", BOTH),
        ("In no event shall either party be liable for damages exceeding the fees paid.", BOTH),
        ("Neither Supplier's nor Customer's liability shall exceed $500.", BOTH),
        ("Supplier's total liability (whether in contract or tort) will not be more than $900.", S),
        ("Each party's liability under this Agreement is unlimited.", []),
        ("There is no cap on either party's liability.", []),
        ("This Agreement does not limit the liability of Supplier or Customer.", []),
        ("Neither party's liability is capped.", []),
        ("No limitation of liability applies to either party.", []),
        ("Each party is liable without limit for any loss that it causes.", []),
        ("Neither party limits its liability under this Agreement.", []),
        ("Nothing in this Agreement limits liability for fraud.", None),
        ("Neither party is liable for indirect loss, including but not limited to lost fees.", None),
        ("Supplier's liability is limited to direct damages.", None),
        ("Supplier shall keep liability insurance with a deductible that shall not exceed $5,000.", None),
        ("乙方对甲方承担的赔偿责任总额不得超过已付费用。", B),
        ("双方的赔偿责任均以合同金额为上限。", AB),
        ("乙方承担的全部责任最高不超过五万元，甲方的责任不受限制。", B),
        ("双方的赔偿责任不设上限。", []),
        ("本合同不限制任何一方的赔偿责任。", []),
    ],
    "liability_cap_months": [
        ("Supplier's liability is limited to the fees paid in the six (6) months before the claim.", 6),
        ("Supplier's liability shall not exceed 150% of the fees paid in the prior 12 months.", 18),
        ("Supplier's liability shall not exceed two times the annual fees.", 24),
        ('Supplier\'s liability will not exceed the Main Cap.\n\n"Main Cap" means the fees for 3 months.', 3),
        ("乙方的赔偿责任以索赔前十二个月内已付费用为限。", 12),
    ],
    "liability_cap_amount": [
        ("Supplier's liability shall not exceed Two Hundred Thousand Dollars ($200,000).", "200000"),
        ("Supplier's liability is limited to €1.5 million.", "1500000"),
        ("Supplier's liability is limited to EUR 250.000.", "250000"),
        ("乙方的赔偿责任不超过人民币50万元。", "500000"),
        ("乙方的赔偿责任不超过人民币贰拾万元整。", "200000"),
    ],
    "cap_carve_outs": [
        (
            "Except for fraud or breach of confidentiality, Supplier's liability shall not exceed the fees paid.",
            ["fraud", "confidentiality"],
        ),
        (
            "Supplier's liability is limited to $5. This limit does not apply to gross negligence or unpaid fees.",
            ["gross negligence", "fees"],
        ),
        ("Nothing in this Agreement excludes liability for death or personal injury.", ["death or injury"]),
        (
            "1. Indemnity\n\nIt is given.\n\n2. Cap\n\nSave for Section 1, Supplier's liability is limited to $5.",
            ["indemnities"],
        ),
        ("乙方的赔偿责任以合同总价为限，但因故意或重大过失造成的损失除外。", ["wilful misconduct", "gross negligence"]),
    ],
    "indirect_loss_excluded_for": [
        ("IN NO EVENT SHALL SUPPLIER BE LIABLE TO CUSTOMER FOR CONSEQUENTIAL DAMAGES.", S),
        ("Neither party will have any liability for indirect or special loss.", BOTH),
        ("Customer waives all claims to consequential damages.", S),
        ("Indirect losses are excluded.", BOTH),
        ("Supplier shall indemnify Customer against all direct and indirect losses.", None),
        ("任何一方均不对另一方的间接损失承担责任。", AB),
    ],
    "indemnifies": [
        ("Supplier, at its own cost, will defend Customer and will indemnify it against all claims.", S),
        ("Customer agrees to hold Supplier harmless against any loss.", C),
        ("Supplier shall be kept fully indemnified by the Customer.", C),
        ("Supplier shall be held harmless by Customer from all claims.", C),
        ("The parties shall indemnify each other against third-party claims.", BOTH),
        ("Each party shall be indemnified by the other against its negligence.", BOTH),
        ("Supplier shall indemnify Customer and Customer shall indemnify Supplier.", BOTH),
        ("Supplier and Customer each indemnify the other.", BOTH),
        ("Supplier shall indemnify Customer against such claims, and vice versa.", BOTH),
        ("Supplier indemnifies Customer against patent claims. Customer gives no indemnity.", S),
        ("Customer is entitled to indemnification from Supplier for any infringement.", S),
        ("Customer undertakes to keep Supplier indemnified against all losses.", C),
        ("Supplier will defend Customer against third-party claims and pay any damages awarded.", S),
        ("Customer shall reimburse Supplier for all losses arising from third-party claims.", C),
        ("If a third party sues Customer, Supplier must cover Customer's losses and costs.", S),
        ('Each party (the "Indemnifying Party") shall indemnify the other.', BOTH),
        ("Supplier shall indemnify Customer. Supplier need not indemnify Customer for misuse.", S),
        ("Neither party shall be obliged to indemnify the other.", []),
        ("The duty to indemnify survives.", None),
        ("Customer may require its agent to indemnify it.", None),
        ("因乙方产品侵权导致第三方向甲方索赔的，乙方应赔偿甲方的全部损失。", B),
    ],
    "may_terminate_freely": [
        ("Customer may end this Agreement by giving 60 days' notice.", C),
        ("This Agreement may be terminated by either party upon thirty (30) days' written notice.", BOTH),
        ("Customer shall have the right, in its sole discretion, to terminate for convenience.", C),
        ("Upon 90 days' notice to Customer, Supplier may cancel this Agreement without giving a reason.", S),
        ("Only Supplier may terminate this Agreement for convenience.", S),
        ("Customer may terminate at will, but Supplier may not terminate without cause.", C),
        ("Supplier or Customer may terminate with or without cause.", BOTH),
        ("Each party is free to walk away from this Agreement at any time on one month's notice.", BOTH),
        ("Supplier reserves the right to terminate this Agreement whenever it wishes.", S),
        ("This Agreement is terminable at will by Customer.", C),
        ("Customer may terminate for convenience. Supplier may do the same.", BOTH),
        ("Supplier may terminate for convenience; Customer has no such right.", S),
        ("Either party may terminate: (a) for any reason on 30 days' notice; or (b) if the other defaults.", BOTH),
        ("Supplier may not terminate for convenience, but Customer may.", C),
        ("This Agreement continues until either party terminates it on 30 days' notice.", BOTH),
        ("Either party may terminate for material breach, but not for convenience.", []),
        ("Customer may terminate only for breach.", None),
        ("This Agreement may be terminated only for material breach.", []),
        ("This Agreement cannot be terminated for convenience by either party.", []),
        ("Neither party has the right to terminate this Agreement without cause.", []),
        ("There is no right to terminate for convenience.", []),
        ("A party may terminate this Agreement only if the other commits a material breach.", []),
        ("Neither party may end this Agreement early except for material breach.", []),
        ("Either party may terminate at any time if the other is in breach.", None),
        ("Either party may terminate on 30 days' notice in the event of a change of control.", None),
        ("Either party may terminate this Agreement at the end of the term on 60 days' notice.", None),
        ("The parties may terminate this Agreement at any time by mutual agreement.", None),
        ("On termination for any reason, Customer shall return the goods.", None),
        ("Supplier may terminate a user's password at any time.", None),
        ("甲方可提前三十日书面通知乙方解除本合同。", A),
        ("任何一方均有权随时终止本协议。", AB),
        ("乙方可在甲方付款前随时解除本合同。", B),
        ("任何一方不得无故单方解除本合同。", []),
        ("乙方违约的，甲方有权随时解除合同。", None),
    ],
    "termination_notice_days": [
        ("Customer may terminate for convenience after the first 12 months on 60 days' prior written notice.", 60),
        ("Customer may terminate without cause by written notice of at least two weeks.", 14),
        ("Customer may terminate (a) on 10 days' notice for breach; or (b) for convenience on 90 days' notice.", 90),
        ("甲方可提前三十日书面通知乙方解除本合同。", 30),
    ],
    "cure_days": [
        ("Either party may terminate if the other fails to remedy a material breach within 20 days of notice.", 20),
        ("A party may terminate for a breach that remains uncured 45 days after notice.", 45),
        ("The party in default has fifteen (15) days to cure the breach.", 15),
        ("Customer may terminate on 30 days' notice of breach unless it is cured within that period.", 30),
        ("Supplier may terminate on 5 days' notice if a default continues for 60 days.", 60),
        ("一方违约且在收到通知后十五日内未改正的，另一方可解除合同。", 15),
    ],
    "may_assign_freely": [
        ("Neither party may assign this Agreement without consent, except to an affiliate.", []),
        ("Supplier may assign this Agreement without consent. Customer may not assign its rights.", S),
        ("This Agreement may not be assigned without the other party's consent.", []),
        ("Either party may assign this Agreement only with the other's prior consent.", []),
        ("Customer shall not assign this Agreement, but Supplier may freely assign it.", S),
        ("This Agreement is freely assignable by either party.", BOTH),
        ("Supplier shall assign a manager to the project under this Agreement.", None),
        ("未经对方书面同意，任何一方不得转让本合同项下的权利义务。", []),
    ],
    "exclusivity_binds": [
        ("Customer shall buy the Products exclusively from Supplier.", C),
        ("Supplier appoints Customer as its exclusive distributor in Spain.", S),
        ("Supplier shall be Customer's sole provider of the Services.", C),
        ("Customer shall not obtain similar services from any other provider.", C),
        ("This Agreement is non-exclusive.", []),
        ("Supplier grants Customer a non-exclusive licence.", None),
        ("The courts of Ohio have exclusive jurisdiction.", None),
        ("甲方指定乙方为其独家供应商。", A),
    ],
}


@pytest.mark.parametrize(("name", "text", "value"), [(name, *case) for name in WORDINGS for case in WORDINGS[name]])
def test_reads_each_wording(name: str, text: str, value: object) -> None:
    term = terms_of(text)[name]
    assert (term.value if term else None) == value
    assert term is None or term.evidence is not None


def test_business_days_keep_their_unit_and_their_words() -> None:
    term = term_of("payment_days", "Customer shall pay each invoice within ten (10) business days.")
    assert (term.value, term.unit) == (10, BUSINESS_DAYS)
    assert term.evidence and term.evidence.quote == "ten (10) business days"


def test_two_periods_leave_the_term_unknown_with_both() -> None:
    term = term_of("payment_days", "Invoices are due in 30 days. Customer shall pay invoices within 60 days.")
    assert term.value is None and [item.value for item in term.readings] == [30, 60]


def test_a_cap_beside_unlimited_liability_is_unknown() -> None:
    term = term_of("liability_capped_for", "Supplier's liability is limited to $5. Supplier's liability is unlimited.")
    assert term.value is None and [item.value for item in term.readings] == [S, []]


def test_an_unreadable_sentence_is_quoted() -> None:
    text = "The Guarantor shall indemnify Customer against all claims."
    term = term_of("indemnifies", text)
    assert term.value is None and term.evidence and term.evidence.quote == text


def test_each_party_has_its_sentence() -> None:
    term = term_of("indemnifies", "Supplier shall indemnify Customer. Customer shall indemnify Supplier.")
    assert term.evidence and [item.quote[:8] for item in (term.evidence, *term.continued)] == BOTH


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("late_interest", "Interest on overdue sums runs at 4% a year above the base rate."),
        ("liability_cap_amount", "Supplier's liability is limited to the greater of $500 and the fees paid."),
        ("may_assign_freely", "Supplier may not assign this Agreement."),
    ],
)
def test_half_an_answer_is_doubted(name: str, text: str) -> None:
    term = term_of(name, text)
    assert term.value is not None and term.doubt


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([word for cases in WORDINGS.values() for text, _ in cases for word in text.split()])))
def test_shuffled_words_never_give_a_false_quote(words: list[str]) -> None:
    text = " ".join(["Terms", *words])
    for term in terms_of(text).values():
        assert term is None or (term.evidence and term.evidence.quote and term.evidence.quote in text)
