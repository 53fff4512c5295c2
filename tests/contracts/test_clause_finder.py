import numpy as np
import pytest

from pipelines.contracts.clauses import trained
from pipelines.contracts.clauses.features import hashed
from pipelines.contracts.clauses.finder import CLOSEST, ClauseType, find_passages
from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader
from rules.pack import load_pack

TYPES = load_pack("review-contracts").read("clauses.yaml", dict[str, ClauseType])
ENGLISH = {
    "payment": "The Buyer must settle each invoice within 45 days of its date.",
    "indemnity": "The Vendor will indemnify the Buyer against losses from any third-party claim.",
    "confidentiality": "Each side shall keep the other's business information strictly confidential.",
    "data_protection": "The Vendor shall process personal data only on the Buyer's written instructions.",
    "force_majeure": "Neither side is liable for delay caused by events outside its reasonable control.",
    "disputes": "The courts of Scotland have exclusive jurisdiction over any claim.",
    "termination_for_cause": "The Buyer may terminate at once if the Vendor commits a material breach.",
    "warranty": "The Vendor warrants that the goods will match their specification.",
    "price_increase": "The Vendor may raise its prices once a year by written notice.",
    "suspension": "The Vendor may suspend the services while any sum is outstanding.",
    "subcontracting": "The Vendor must not subcontract the work without approval.",
    "acceptance": "Goods not rejected in ten days are deemed accepted.",
    "delivery": "The Vendor shall deliver the goods to the Buyer's site in Leith.",
    "entire_agreement": "This document is the whole agreement and replaces all earlier discussions.",
    "confidential_definition": "“Confidential Information” means anything that one side tells the other in private.",
    "confidentiality_exceptions": "These duties do not apply to what is publicly known through no fault of ours.",
    "compelled_disclosure": "The Vendor may disclose what it is ordered to by a court.",
    "permitted_recipients": "The Vendor may share it with advisers who need to know it.",
    "permitted_use": "The Vendor shall use the Confidential Information only to evaluate the project.",
    "return_or_destruction": "On request the Vendor shall destroy all copies that it holds.",
    "no_licence": "No licence under any patent is granted or implied.",
    "residuals": "Staff may use ideas kept in their unaided memories.",
    "injunctive_relief": "The Buyer may seek an injunction to stop a threatened disclosure.",
    "governing_law": "This Agreement is governed by the laws of Scotland.",
    "expiration_date": "This Agreement shall continue for a term of three years from the Effective Date.",
    "renewal_term": "It then renews automatically for successive one-year periods.",
    "termination_for_convenience": "The Buyer may end this Agreement for any reason on two months' notice.",
    "anti_assignment": "Neither party may assign this Agreement without the other's written consent.",
    "cap_on_liability": "The Vendor's total liability is limited to the fees paid in the last year.",
    "uncapped_liability": "Nothing in this Agreement limits liability for fraud or for death.",
    "audit_rights": "The Buyer may inspect the Vendor's books and records on reasonable notice.",
    "insurance": "The Vendor shall maintain public liability insurance of at least £5 million.",
    "license_grant": "The Vendor grants the Buyer a non-exclusive licence to use the software.",
    "no_solicit_of_employees": "Neither party shall solicit or hire the other's employees for one year.",
    "exclusivity": "The Buyer appoints the Vendor as its exclusive supplier of the goods in the Territory.",
    "non_compete": "The Vendor shall not sell any competing product in the Territory during the Term.",
    "ip_ownership_assignment": "The Vendor hereby assigns to the Buyer all right and title in the Deliverables.",
    "liquidated_damages": "The Vendor shall pay £500 for each day of delay as liquidated damages.",
}
CHINESE = {
    "payment": "买方应在收到发票后四十五日内付清货款。",
    "indemnity": "因产品侵权引起第三方索赔的，卖方应赔偿买方全部损失。",
    "confidentiality": "双方对合作中获知的经营信息负有保密义务。",
    "force_majeure": "因不可抗力不能履行的，部分或全部免除责任。",
    "disputes": "因本合同发生的争议，提交苏州仲裁委员会仲裁。",
    "termination_for_cause": "卖方逾期交货超过二十日的，买方有权解除合同。",
    "delivery": "卖方负责将货物运至买方仓库。",
    "acceptance": "买方应在到货后七日内验收。",
    "governing_law": "本合同适用中华人民共和国法律。",
    "expiration_date": "本合同有效期为两年。",
    "renewal_term": "期满后本合同自动续期一年。",
    "termination_for_convenience": "买方可随时书面通知卖方终止本合同。",
    "anti_assignment": "未经同意，卖方不得转让本合同项下的义务。",
    "cap_on_liability": "卖方的赔偿总额以合同价款为限。",
    "liquidated_damages": "每迟延一日，卖方应支付千分之一的违约金。",
    "warranty_duration": "设备的保修期为十八个月。",
}


def passages_in(text, types=TYPES):
    document = Reader().read_contract("contract.txt", text.encode())
    passages = find_passages(document, sentences_of(document), types)
    return {
        name: [(document.text[passage.start : passage.end], passage.is_found) for passage in own]
        for name, own in passages.items()
    }


def found_in(text, types=TYPES):
    return {name: own[0][0] for name, own in passages_in(text, types).items() if own and own[0][1]}


def numbered(clauses):
    return "\n\n".join(f"{number}. {clause}" for number, clause in enumerate(clauses, 1))


@pytest.mark.parametrize("clauses", [ENGLISH, CHINESE], ids=["English", "Chinese"])
def test_each_clause_is_found_without_a_heading(clauses):
    found = found_in(numbered(clauses.values()))
    assert {name: found.get(name) for name in clauses} == clauses


@pytest.mark.parametrize(
    ("clauses", "name"),
    [(clauses, name) for clauses in (ENGLISH, CHINESE) for name in clauses],
    ids=lambda own: str(own)[:24],
)
def test_a_clause_that_is_taken_out_is_not_found(clauses, name):
    assert name not in found_in(numbered(clause for other, clause in clauses.items() if other != name))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("warranty", "9. Warranties. The Vendor does not warrant that the software is free from defects."),
        ("indemnity", "9. Indemnity. The Vendor has no obligation to indemnify the Buyer against any claim."),
        ("termination_for_convenience", "9. Termination. Neither party may terminate for convenience."),
        ("exclusivity", "第九条 授权\n\n甲方授予乙方非独家代理权。"),
        ("force_majeure", "8. Force Majeure\n\n9. Notices\n\nNotices go to the addresses above."),
        ("force_majeure", "Contents\n\nPayment\n\nForce Majeure\n\nThis Agreement is between Alder Ltd and Birch Ltd."),
    ],
)
def test_a_denial_or_a_bare_heading_is_not_the_clause(name, text):
    assert name not in found_in(text)


def test_a_heading_lets_looser_wording_through_and_is_not_quoted():
    clause = "Nobody answers for a delay that comes from storms."
    assert found_in(f"7. Force Majeure. {clause}")["force_majeure"] == clause
    assert "force_majeure" not in found_in(f"7. General. {clause}")


@pytest.mark.parametrize(
    "kind",
    [
        ClauseType(label="Bribery", headings=["Anti-bribery"]),
        ClauseType(label="Bribery", examples=["offer/give bribe/kickback"]),
        ClauseType(label="Bribery", examples=["The Supplier shall not offer or accept any bribe or improper payment."]),
    ],
)
def test_a_user_adds_a_type(kind):
    clause = "The Agent will not offer a bribe or other improper payments to anyone."
    text = f"1. Fees. The Agent shall not be paid for any offer.\n\n2. Anti-Bribery. {clause}\n\n3. Irish law applies."
    assert [words for words, is_found in passages_in(text, {"bribery": kind})["bribery"] if is_found] == [clause]


def test_a_user_adds_a_type_from_a_chinese_sentence():
    kind = ClauseType(label="廉洁", examples=["乙方不得向甲方工作人员提供任何回扣或礼品"])
    clause = "供方不得向甲方工作人员提供回扣或礼品。"
    assert found_in(f"甲方工作人员负责收货。{clause}", {"bribery": kind}) == {"bribery": clause}


def test_a_user_extends_a_trained_type():
    text = "The Buyer may walk away whenever it likes."
    assert not found_in(text)
    kind = ClauseType(label="Convenience", examples=["walk-away whenever"])
    assert found_in(text, {"termination_for_convenience": kind}) == {"termination_for_convenience": text}


def test_empty_wording_finds_nothing():
    kind = ClauseType(label="Empty", headings=["", "the"], examples=["", "/", "the"], unless=[""])
    assert not found_in("1. Fees. The Buyer pays the fees.", {"empty": kind})


def test_found_passages_come_first_and_a_few_close_ones_follow():
    for own in passages_in(numbered(ENGLISH.values())).values():
        flags = [is_found for _, is_found in own]
        assert flags == sorted(flags, reverse=True)
        assert flags.count(False) <= CLOSEST


def test_a_clause_that_runs_on_is_one_passage():
    clause = (
        "Neither party may assign this Agreement without the other's written consent. "
        "Any attempted assignment without such consent shall be null and void."
    )
    passages = passages_in(f"1. {clause} Headings are only for convenience.")["anti_assignment"]
    assert [words for words, is_found in passages if is_found] == [clause]


def test_a_date_in_a_long_opening_is_quoted_without_the_addresses():
    address = "a company formed under the laws of Ontario with its office at 12 Long Wharf Road, Thunder Bay, " * 6
    opening = 'This Agreement is made effective as of March 3, 2031 (the "Effective Date") between Alder Ltd, '
    quoted = found_in(f"{opening}{address}and Birch Ltd.")["effective_date"]
    assert quoted.startswith(opening)
    assert len(quoted) <= 400


@pytest.mark.parametrize("text", ["", "Fees", "7", "é" * 30])
def test_next_to_no_text_gives_every_type_and_finds_none(text):
    document = Document(text=text, rows=[])
    passages = find_passages(document, sentences_of(document), TYPES)
    assert passages.keys() == TYPES.keys()
    assert not any(passage.is_found for own in passages.values() for passage in own)


def test_the_weights_are_small_and_match_the_pack_and_the_cues():
    weights = trained.built_in_weights()
    assert (trained.FOLDER / "finder.npz").stat().st_size < 10_000_000
    assert len(weights.types) == 38
    assert set(weights.types) <= TYPES.keys()
    known = np.isin([hashed(cue) | 7 for cue in trained.cues()], weights.features | 7)
    assert known.mean() > 0.9
