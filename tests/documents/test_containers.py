import io
import struct
from email.message import EmailMessage
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from PIL import Image

from pipelines.documents import containers
from pipelines.documents.containers import unpack
from pipelines.documents.mail import read_mail
from pipelines.documents.outlook import read_msg
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from tests.documents.making import zipped
from tests.documents.outlook_making import compound_file, message, text

COVER = "Please find attached invoice 4711 of 03.02.2026: net 100.00, tax 19.00, total 119.00.\nTel. 0123 456789"


def picture(width: int, height: int) -> bytes:
    file = io.BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


def mail(body: str, *attached: tuple[str, bytes] | EmailMessage) -> EmailMessage:
    made = EmailMessage()
    made["From"], made["Subject"] = "ar@orla.example", "Invoice 47/11"
    made.set_content(body)
    for item in attached:
        if isinstance(item, EmailMessage):
            made.add_attachment(item)
        else:
            made.add_attachment(item[1], maintype="application", subtype="octet-stream", filename=item[0])
    return made


def names(name: str, data: bytes) -> list[str]:
    return [source.name for source in unpack(Source(name, data))]


def test_an_ordinary_file_is_not_even_loaded() -> None:
    source = Source.file(Path("missing.pdf"))
    assert unpack(source) == [source]


def test_an_archive_gives_its_documents_without_clutter() -> None:
    files = {"week/": b"", "week/a.pdf": b"A", "__MACOSX/week/._a.pdf": b"x", "week/.DS_Store": b"x", "Thumbs.db": b"x"}
    files |= {"logo.png": picture(200, 80), "banner.png": picture(1400, 300), "scan.png": picture(1200, 1700)}
    files |= {"..\\up\\b.csv": b"B", "./c.csv": b"C", "inner.ZIP": zipped({"d.xml": b"D"})}
    assert names("week.zip", zipped(files)) == ["a.pdf", "scan.png", "b.csv", "c.csv", "d.xml"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Rechnung Müller.pdf", "cp850"), ("Facture été.pdf", "cp850"), ("采购订单.pdf", "gbk"), ("Größe.pdf", "utf-8")],
)
def test_names_in_an_older_encoding(name: str, encoding: str) -> None:
    raw = name.encode(encoding)
    assert names("a.zip", zipped({"Q" * len(raw): b"x"}).replace(b"Q" * len(raw), raw)) == [name]


def test_a_member_that_cannot_be_had_costs_only_itself() -> None:
    data = bytearray(zipped({"locked.pdf": b"1", "torn.pdf": b"CONTENT", "bad.zip": b"no", "good.pdf": b"G"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    locked, torn, bad, good = unpack(Source("a.zip", bytes(data).replace(b"CONTENT", b"CONTEMP")))
    for source, cause in ((locked, "password"), (torn, "damaged"), (bad, "damaged")):
        with pytest.raises(InputError, match=f"{source.name} cannot be read.*{cause}"):
            source.load()
    assert good.load() == b"G"


@pytest.mark.parametrize(
    ("limit", "said"), [("MOST_FILES", "more than 3 files"), ("MOST_UNPACKED_BYTES", "unpacks to")]
)
def test_limits_count_what_is_nested(monkeypatch: pytest.MonkeyPatch, limit: str, said: str) -> None:
    monkeypatch.setattr(containers, limit, 3)
    with pytest.raises(InputError, match=said):
        unpack(Source("a.zip", zipped({"b.zip": zipped({f"{n}.txt": b"x" for n in range(3)})})))


def test_nesting_has_an_end() -> None:
    data = zipped({"a.txt": b"x"})
    for _ in range(containers.MOST_DEPTH):
        data = zipped({"inner.zip": data})
    with pytest.raises(InputError, match="Unpack it yourself"):
        unpack(Source("a.zip", data))[0].load()


def test_a_covering_mail_gives_only_its_attachments() -> None:
    inner = mail(COVER, ("b.zip", zipped({"b.pdf": b"B"})))
    outer = mail(COVER, ("a.pdf", b"A"), ("image001.png", picture(300, 90)), ("card.vcf", b"x"), inner)
    assert [(item.name, item.load()) for item in unpack(Source("m.eml", outer.as_bytes()))] == [
        ("a.pdf", b"A"),
        ("b.pdf", b"B"),
    ]


@pytest.mark.parametrize(
    "body",
    [
        "Invoice 9\nItem    Qty    Price\nHinge    4    2.50",
        "We bill 4 hinges at 2.50 each.",
        "Hinges 4 2,50 10,00",
    ],
)
def test_a_mail_whose_words_matter_is_kept_without_its_attachments(body: str) -> None:
    data = mail(body, ("terms.pdf", b"T")).as_bytes()
    terms, words = unpack(Source("m.eml", data))
    document = read_mail(words.load())
    assert (terms.name, words.name, document.unread) == ("terms.pdf", "m.eml", [])
    assert body in document.text
    assert unpack(Source("m.eml", data))[1] == words


@pytest.mark.parametrize(
    ("body", "account"),
    [
        ("From now on pay to DE89 3704 0044 0532 0130 00 as agreed.", "DE89 3704 0044 0532 0130 00"),
        ("Our new account number is 31926819.\x0b", "31926819"),
        ("New bank details: sort code 20-20-15, 55555555", "55555555"),
        ("Accounts receivable\n0113 496 0000", None),
        ("Account manager, tel. 0113 496 0000", None),
        ("Your account 4400123, as described in 20260311.", None),
    ],
)
def test_a_covering_mail_leaves_a_note_only_of_a_bank_account(body: str, account: str | None) -> None:
    _, *notes = unpack(Source("m.eml", mail(body, ("a.pdf", b"A")).as_bytes()))
    assert [note.name for note in notes] == ["m (covering mail).xml"] * bool(account)
    assert all(f"<BankAccount>{account}<".encode() in note.load() for note in notes)


def test_a_mail_without_attachments_stays_as_it_is() -> None:
    source = Source("m.eml", mail("Thank you.").as_bytes())
    assert unpack(source) == [source]


def test_a_mail_that_is_nothing_but_a_file() -> None:
    only = mail("")
    only.set_content(b"<Invoice/>", maintype="application", subtype="xml")
    assert unpack(Source("m.eml", only.as_bytes())) == [Source("attachment.xml", b"<Invoice/>")]


def test_a_mail_that_is_cut_short_says_so() -> None:
    with pytest.raises(InputError, match="cut short"):
        unpack(Source("m.eml", mail(COVER, ("a.pdf", b"A" * 900)).as_bytes()[:-200]))[-1].load()


def test_an_outlook_message_with_files_and_an_embedded_message() -> None:
    inner = message("Fwd", "Hinges 4 2,50 10,00", ("b.pdf", b"B"), header=24)
    data = compound_file(message("Invoice", COVER, ("März.pdf", b"A" * 5000), ("Fwd", inner)))
    found = unpack(Source("m.msg", data))
    assert [source.name for source in found] == ["März.pdf", "b.pdf", "Fwd.eml"]
    assert found[0].load() == b"A" * 5000
    assert unpack(Source("m.msg", data)) == found


def test_an_outlook_message_in_a_code_page_with_a_table() -> None:
    pages = b"".join(struct.pack("<HHII4x", 3, number, 6, 1251) for number in (0x3FFD, 0x3FDE))
    html = "<table><tr><td>Болт</td><td>4</td></tr></table>".encode("cp1251")
    streams = text(0x37, "Счёт", "cp1251") | {
        "__properties_version1.0": bytes(32) + pages,
        "__substg1.0_10130102": html,
    }
    assert "Subject: Счёт\n\nБолт\t4\n" in read_msg(compound_file(streams)).text


def test_a_signed_outlook_message() -> None:
    streams = message("Invoice", "", ("smime.p7m", mail(COVER, ("a.pdf", b"A")).as_bytes()))
    streams["__attach_version1.0_#00000000"] |= text(0x370E, "multipart/signed")
    assert names("m.msg", compound_file(streams)) == ["a.pdf"]


SAMPLES = {
    "a.zip": zipped({"a.pdf": b"A" * 50, "b.zip": zipped({"b.pdf": b"B"})}),
    "a.msg": compound_file(message("Invoice", COVER, ("a.pdf", b"A"))),
    "a.eml": mail("4 x Hinge 2.50", ("a.pdf", b"A"), mail(COVER)).as_bytes(),
}


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.sampled_from(list(SAMPLES)), st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 255)), max_size=8))
def test_damage_is_reported_and_never_a_crash(name: str, changes: list[tuple[int, int]]) -> None:
    data = bytearray(SAMPLES[name])
    for at, byte in changes:
        data[at % len(data)] = byte
    try:
        assert unpack(Source(name, bytes(data)))
    except InputError as error:
        assert str(error).startswith(f"{name} cannot be read")
