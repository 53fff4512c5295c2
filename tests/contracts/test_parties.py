import pytest

from pipelines.contracts.clauses.sentences import sentences_of
from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.terms.parties import find_parties
from pipelines.documents.reader import Reader


def parties_of(text: str, name: str = "contract.txt") -> list[Party]:
    document = Reader().read_contract(name, text.encode())
    return find_parties(Contract(document, sentences_of(document)))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            'This Agreement is between Alder Tools Ltd ("Supplier") and Birch Foods, Inc. (the "Customer").',
            {"Alder Tools Ltd": "Supplier", "Birch Foods, Inc.": "Customer"},
        ),
        (
            "PARTIES\n\n(1) ALDER TOOLS LIMITED, registered in England and Wales with number 0123, of Mill Lane, Leeds"
            " (Supplier); and\n\n(2) Mara Quill of 9 Pond Road, York (Consultant).\n\nBACKGROUND",
            {"ALDER TOOLS LIMITED": "Supplier", "Mara Quill": "Consultant"},
        ),
        (
            "It is made by and between Alder Design and Build, LLC, an Ohio company with offices at Trade and Commerce "
            "Plaza, Akron (“Alder”), and Bank of Elmira, a state bank (“Bank”) (each a “Party”).",
            {"Alder Design and Build, LLC": "Alder", "Bank of Elmira": "Bank"},
        ),
        (
            'This NDA is between Alder Tools Ltd ("Discloser") and ____________ ("Recipient").',
            {"Alder Tools Ltd": "Discloser", "Recipient": "Recipient"},
        ),
        (
            "Agreement between Alder Tools Ltd (hereinafter referred to as the Seller) and Birch plc (the 'Buyer').",
            {"Alder Tools Ltd": "Seller", "Birch plc": "Buyer"},
        ),
        (
            "ORDER\n\nCustomer: Birch Foods Inc.\n\nProvider: Alder Cloud GmbH\n\n1. Provider will host the service.",
            {"Birch Foods Inc.": "Customer", "Alder Cloud GmbH": "Provider"},
        ),
        (
            "1. Provider will host the service.\n\n2. Customer shall pay. Provider may suspend it.",
            {"Provider": "Provider", "Customer": "Customer"},
        ),
        (
            "Vertrag zwischen der Erle GmbH & Co. KG, Bonn (nachfolgend „Auftraggeber“) und der Birke AG "
            "(nachfolgend „Auftragnehmer“).",
            {"Erle GmbH & Co. KG": "Auftraggeber", "Birke AG": "Auftragnehmer"},
        ),
        (
            "本合同由青禾（上海）贸易有限公司（以下简称“甲方”）与白桦设备有限公司（以下简称“乙方”）签订。",
            {"青禾（上海）贸易有限公司": "甲方", "白桦设备有限公司": "乙方"},
        ),
        ("甲方：________\n\n乙方：\n\n第一条 乙方交货。", {"甲方": "甲方", "乙方": "乙方"}),
        (
            "In a conflict between the Order Form and the Standard Terms, the first wins. This is between Provider and "
            'Customer\n\n"Applicable Laws" means all laws.',
            {"Provider": "Provider", "Customer": "Customer"},
        ),
        (
            'It is between e-cars direct, a Utah corporation ("Seller"), and Birch / Elm Fund, a Utah trust.',
            {"e-cars direct": "Seller", "Birch / Elm Fund": "Birch / Elm Fund"},
        ),
        ("The difference between Monday and Friday is small.", {}),
    ],
)
def test_parties_are_found_with_what_they_are_called(text: str, wanted: dict[str, str]) -> None:
    found = parties_of(text)
    assert {party.name: party.called for party in found} == wanted
    assert all(party.evidence and party.evidence.quote in text for party in found)


def test_a_role_beside_a_chinese_label_is_an_alias() -> None:
    found = parties_of("采购合同\n\n甲方（买方）：青禾贸易有限公司\n\n乙方（卖方）：白桦设备有限公司\n")
    assert [(party.name, party.called, party.aliases) for party in found] == [
        ("青禾贸易有限公司", "甲方", ["买方"]),
        ("白桦设备有限公司", "乙方", ["卖方"]),
    ]


def test_a_cover_page_yields_to_the_opening_words() -> None:
    text = (
        "SUPPLY AGREEMENT\n\nbetween\n\nALDER LTD\n\nand\n\nBIRCH LTD\n\n"
        'This Agreement is between Alder Ltd ("Alder" or "Seller") and Birch Ltd ("Buyer"). Birch shall pay.'
    )
    assert [(party.called, party.aliases) for party in parties_of(text)] == [
        ("Alder", ["Seller"]),
        ("Buyer", ["Birch"]),
    ]


def test_a_table_names_them() -> None:
    text = "| Term | Entry |\n|---|---|\n| Supplier | Alder Tools Ltd |\n| Customer | Birch Foods Inc. |\n"
    assert [party.name for party in parties_of(text, "cover.md")] == ["Alder Tools Ltd", "Birch Foods Inc."]


def test_a_role_gets_the_name_that_a_later_sentence_gives_it() -> None:
    text = (
        'Terms\n\nSupplier shall pay Customer. Customer shall collect.\n\nAlder Tools Ltd (the "Supplier") keeps stock.'
    )
    assert ("Alder Tools Ltd", "Supplier") in [(party.name, party.called) for party in parties_of(text)]


def test_a_name_keeps_its_and_and_an_officer_stands_for_the_company() -> None:
    text = (
        'This Agreement is between Mara Vell, director of Alder Tools Ltd ("Seller") '
        'and Birch Import and Export Co., Ltd. ("Buyer").'
    )
    assert [party.name for party in parties_of(text)] == ["Alder Tools Ltd", "Birch Import and Export Co., Ltd."]
