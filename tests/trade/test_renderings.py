"""A PDF inside an e-invoice."""

import base64

import pytest

from pipelines.documents.pdf import read_pdf
from pipelines.documents.xml import read_xml
from tests.documents.making import pdf, shown
from tests.trade.e_papers import IBAN, OTHER_IBAN, account, invoice, papers, tag, troubles


def with_attachment(data: bytes) -> bytes:
    path = "AdditionalDocumentReference/Attachment/EmbeddedDocumentBinaryObject filename='a.pdf'"
    return invoice(tag(path, base64.encodebytes(data).decode()), account(IBAN)).encode()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (f"Invoice INV-7 for 119,00 to {OTHER_IBAN} or {IBAN}", []),
        ("Invoice INV-7 for 191.00", ["does not show its number and total"]),
        ("Time sheet for March", ["does not show its number and total"]),
        (f"Invoice INV-7 for 119.00 to {OTHER_IBAN}", [f"gives the bank account “{OTHER_IBAN}”"]),
    ],
)
def test_it_is_read_and_must_agree(words: str, said: list[str]) -> None:
    document = read_xml(with_attachment(pdf(shown(words, 50, 700))), read_pdf)
    found = troubles(papers(document)[0])
    assert document.unread == []
    assert all(part in message for part, message in zip(said, found, strict=True))


@pytest.mark.parametrize("data", [b"%PDF-1.4 cut short", b"hours,8"])
def test_anything_else_stays_unread(data: bytes) -> None:
    assert ["a.pdf" in part for part in read_xml(with_attachment(data), read_pdf).unread] == [True]
