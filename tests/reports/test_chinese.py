"""Every report in Chinese. The documents use our own words as names, which must stay as they are."""

import contextlib
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import docx
import pypdfium2
import pytest
from python_calamine import CalamineWorkbook

from pipelines.chain.record import RunRecord
from pipelines.chain.tables import ReportData, Table, TableCell, TableRow
from pipelines.contracts.playbooks.format import PLACEHOLDER
from pipelines.contracts.redline.pack import RankRule
from pipelines.contracts.terms.model import CATALOGUE
from pipelines.documents.reader import Source
from pipelines.language.words import choose, speaking, tr
from pipelines.reports.own_words import WORDED_TERMS, translated_table
from pipelines.reports.stamps import stamp_in
from pipelines.service.service import Service
from rules.pack import load_pack
from tests.contracts.playbook_support import built_in
from tests.service import papers
from ui.printer import print_pdf

OLD = """SERVICES AGREEMENT

This Agreement is between Alder Ltd (the "Supplier") and Birch Ltd (the "Customer").

1. The Customer shall pay each invoice within 10 days of its date.

2. The Supplier may terminate this Agreement for convenience on 30 days' notice.

3. The heading of the last column is Total.
"""
NEW = OLD.replace("10 days", "45 days").replace("Total", "Amount")


def sheets_of(path) -> dict[str, list]:
    with CalamineWorkbook.from_path(path) as book:
        return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def text_of(path) -> str:
    if path.suffix == ".pdf":
        with contextlib.closing(pypdfium2.PdfDocument(path)) as pdf:
            return "\n".join(page.get_textpage().get_text_range() for page in pdf)
    if path.suffix == ".docx":
        return re.sub("<[^>]*>", "", docx.Document(path).element.xml.replace("\n", ""))
    if path.suffix == ".xlsx":
        return str(sheets_of(path))
    return path.read_text("utf-8")


def lacking(path, *phrases: str) -> list[str]:
    text = "".join(text_of(path).split())
    return [phrase for phrase in phrases if "".join(phrase.split()) not in text]


def table_of(record: RunRecord, name: str) -> Table:
    return ReportData.model_validate(record.step("transform").output).tables[name]


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chinese")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("MODELS", "HOME"):
            patch.setenv(f"TICKCLAUSE_{name}", str(folder / name))
        with contextlib.closing(Service(folder / "workspace", "none")) as service:
            yield service


@pytest.fixture(scope="module")
def redline(service):
    return service.compare(Source("old.txt", OLD.encode()), Source("new.txt", NEW.encode()), as_contract=True)


@pytest.fixture(scope="module")
def review(service):
    return service.review(Source("services.txt", OLD.encode()), party="Customer")


@pytest.fixture(autouse=True)
def chinese_reports(own_folders):
    choose("en", reports="zh")


@pytest.mark.parametrize("ending", [".html", ".md", ".pdf", ".docx", ".xlsx"])
def test_each_format_is_in_chinese_and_its_stamp_reads_back(service, redline, tmp_path, qapp, ending):
    service.export(redline.id, path := tmp_path / f"changes{ending}", print_pdf)
    assert not lacking(path, "改动一览表", "修改前", "期限变更", "关于本次运行", "Total", "Amount", "old.txt")
    assert lacking(path, "About this run", "合计") == ["About this run", "合计"]
    assert stamp_in(path, lambda: text_of(path)).head == service.verify().head


def test_the_files_name_their_language(service, redline, tmp_path):
    service.export(redline.id, page := tmp_path / "a.html", None)
    service.export(redline.id, word := tmp_path / "a.docx", None)
    assert '<html lang="zh-CN">' in text_of(page)
    styles = docx.Document(word).styles.element.xml
    assert 'w:eastAsia="Microsoft YaHei"' in styles and 'w:eastAsia="zh-CN"' in styles


def test_an_english_report_from_a_chinese_window(service, redline, tmp_path, qapp):
    choose("zh", reports="en")
    service.export(redline.id, path := tmp_path / "changes.pdf", print_pdf)
    assert not lacking(path, "Table of changes", "Page 1 of") and not re.search("[一-鿿]", text_of(path))


def test_the_printed_redline_from_a_thread_of_the_window(service, redline, tmp_path, qapp):
    with ThreadPoolExecutor() as pool:
        pool.submit(service.export_redline, redline.id, path := tmp_path / "redline.pdf", print_pdf).result()
    assert not lacking(path, "修订对比", "文字改动 2 处", "第 1 页，共 1 页", "The Customer shall pay", "Total")


def test_an_issues_list_keeps_the_wording_for_the_other_side(service, review, tmp_path):
    service.export(review.id, path := tmp_path / "issues.md", None)
    (wording,) = [row.cells["wording"].text for row in table_of(review, "issues").rows if row.about == "CT-201"]
    assert not lacking(path, "问题清单", "付款期限为 10 天", "我方要求：不少于 30 天。", wording)


def test_a_party_keeps_its_name_among_the_key_terms(review):
    table = table_of(review, "terms")
    assert translated_table(review.task, "terms", table) is table
    with speaking("zh"):
        rows = translated_table(review.task, "terms", table).rows
    terms = {row.cells["term"].text: row.cells["value"].text for row in rows}
    assert (terms["Supplier"], terms["可任意解除的一方"], terms["付款期限"]) == ("Alder Ltd", "Supplier", "10 天")


def test_every_term_of_names_or_free_text_is_known_as_one():
    worded = {about.label for about in CATALOGUE.values() if about.kind in ("parties", "text")}
    assert worded - {"Governing law", "Disputes go to"} == WORDED_TERMS  # those two have values of ours


def test_only_a_total_row_has_our_words_for_its_description():
    rows = [TableRow(cells={"description": TableCell(text="Total")}, is_total=is_total) for is_total in (False, True)]
    table = Table(title="Lines", columns={"description": "Description"}, rows=rows)
    with speaking("zh"):
        shown = translated_table("extract-documents", "lines", table)
    assert [row.cells["description"].text for row in shown.rows] == ["Total", "合计"]


def test_the_table_of_terms(service, review, tmp_path):
    service.export_terms([review.id], path := tmp_path / "terms.xlsx")
    row = dict(zip(*sheets_of(path)["关键条款"], strict=True))
    assert (row["付款期限"], row["可任意解除的一方"]) == (10, "Supplier")
    with zipfile.ZipFile(path) as book:
        assert "0&quot; 天&quot;" in book.read("xl/styles.xml").decode()


def test_the_clerks_files_but_not_the_payment_list(service, tmp_path):
    service.match([papers.order(), papers.delivery("DN-1", 100), papers.invoice("RE-1", 100, "5.00")])
    service.export_dispute("RE-1", letter := tmp_path / "letter.html")
    assert not lacking(letter, "异议函", "RE-1") and service.stamp_in(letter).head == service.verify().head
    service.export_exceptions(held := tmp_path / "held.xlsx")
    assert not lacking(held, "异常发票", "暂缓", "RE-1")
    service.export_approved(approved := tmp_path / "approved.csv")
    assert approved.read_text("utf-8-sig").startswith("Supplier,Kind,")


def test_an_audit_packs_pages_but_not_its_data(service, redline, tmp_path):
    service.export_audit_pack(service.chosen_runs([redline.id]), path := tmp_path / "pack.zip")
    with zipfile.ZipFile(path) as pack:
        index, report, manifest = (
            pack.read(name).decode() for name in ("index.html", f"runs/{redline.id}/report.html", "manifest.json")
        )
    assert "如何核验本审计包" in index and "改动一览表" in report and redline.headline in manifest
    assert service.stamp_in(path).head == service.verify().head


def test_all_that_the_built_in_packs_tell_the_user_has_an_entry():
    ranks = load_pack("compare-contracts").read("rules.yaml", list[RankRule])
    texts = [text for rule in ranks for text in (rule.title, rule.reason)]
    for name in ("commercial", "nda", "chinese"):
        for rule in built_in(name).file.rules:
            texts += [rule.subject, PLACEHOLDER.sub("3", rule.title), rule.reason]
            texts += [f"We ask for {position.text}." for position in rule.positions.values()]
    with speaking("zh"):
        assert [text for text in texts if re.search(r"\b[a-z]{3}", tr(text))] == []
