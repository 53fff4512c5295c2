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


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            'THIS AGREEMENT IS BETWEEN ALDER, INC., A UTAH CORPORATION ("SELLER") AND BIRCH FOODS, A NEVADA '
            'CORPORATION ("BUYER").',
            {"ALDER, INC.": "SELLER", "BIRCH FOODS": "BUYER"},
        ),
        (
            'It is between Alder\nTools, Inc. ("Seller") and Birch Fine\nFoods Limited ("Buyer").',
            {"Alder Tools, Inc.": "Seller", "Birch Fine Foods Limited": "Buyer"},
        ),
        (
            'Alder Tools, a Utah corporation ("Alder"), and Mara Quill ("Quill") hereby agree as follows.',
            {"Alder Tools": "Alder", "Mara Quill": "Quill"},
        ),
        (
            'It is made on 1 May by Alder Tools ("Alder") and Mara Quill ("Quill").',
            {"Alder Tools": "Alder", "Mara Quill": "Quill"},
        ),
        (
            'It is between the racing driver Mara Quill ("Driver") and Birch (Asia) (Pty) Limited ("Sponsor").',
            {"Mara Quill": "Driver", "Birch (Asia) (Pty) Limited": "Sponsor"},
        ),
        (
            'It is between Alder Spa Products ("Seller") and Birch S.A. de C.V. c/o Elm Agents, Inc. ("Buyer").',
            {"Alder Spa Products": "Seller", "Birch S.A. de C.V.": "Buyer"},
        ),
        (
            'It is between Alder Ltd, a unit of Elm Holdings, Inc., a Utah company ("Seller"), and Birch, Inc. '
            '("Buyer"), of 1 Mill Road, Reno City, NV 89501.',
            {"Alder Ltd": "Seller", "Birch, Inc.": "Buyer"},
        ),
        (
            'It is between "Alder Tools" LLC ("Seller") and OOO "Birch Foods" ("Buyer").',
            {'"Alder Tools" LLC': "Seller", 'OOO "Birch Foods"': "Buyer"},
        ),
        (
            "It is between Alder Ltd of 1 Mill Road, Provo, Utah and Mara Quill on her own behalf.",
            {"Alder Ltd": "Alder Ltd", "Mara Quill": "Mara Quill"},
        ),
        (
            "It is between Party A: Alder Co., Ltd. and Party B: Birch Co., Ltd.",
            {"Alder Co., Ltd.": "Party A", "Birch Co., Ltd.": "Party B"},
        ),
        (
            "Party A (Seller): Alder Co., Ltd. Address: 1 Mill Road Party B: Mara Quill Tel: 123",
            {"Alder Co., Ltd.": "Party A", "Mara Quill": "Party B"},
        ),
        (
            "We file jointly.\n\nALDER CAPITAL LP\n\nBy: Alder GP LLC, its general partner\n\nBy: /s/ Tom Vell\n\n"
            "Name: Tom Vell\n\nTitle: Manager\n\n/s/ Mara Quill\n\nMara Quill",
            {"ALDER CAPITAL LP": "ALDER CAPITAL LP", "Mara Quill": "Mara Quill"},
        ),
        (
            "Tom Vell ALDER TOOLS LIMITED\n\nBy: /s/ Tom Vell\n\nAccepted:\n\nBirch Inc.\n\nBy: /s/ M. Quill",
            {"ALDER TOOLS LIMITED": "ALDER TOOLS LIMITED", "Birch Inc.": "Birch Inc."},
        ),
        (
            'Dear Sirs:\n\nAlder Bank (the "Company") is insured by Elm Deposit Fund ("EDF"). It engages Birch Inc. '
            '(the "Agent"). The Company shall pay. The Agent will sell.',
            {"Alder Bank": "Company", "Birch Inc.": "Agent"},
        ),
    ],
)
def test_less_usual_openings_and_signatures_give_whole_names_and_no_others(text: str, wanted: dict[str, str]) -> None:
    assert {party.name: party.called for party in parties_of(text)} == wanted


def test_the_other_side_comes_before_a_row_of_affiliates() -> None:
    text = 'It is among Alder Inc., Alder East LLC and Alder West LLC (together, "Sellers"), and Birch Inc. ("Buyer").'
    assert [party.name for party in parties_of(text)] == [
        "Alder Inc.",
        "Birch Inc.",
        "Alder East LLC",
        "Alder West LLC",
    ]
