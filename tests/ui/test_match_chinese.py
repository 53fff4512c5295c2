"""The clerk's pages in Chinese, on a small screen, and by the keyboard."""

import pytest
from PySide6.QtCore import Qt

from pipelines.language.words import ENGLISH, choose
from tests.ui import payer as papers
from ui.compare.forms import CorrectionForm
from ui.match.verdicts import why
from ui.parts.dialogs import Form


@pytest.fixture
def chinese():
    choose("zh")
    yield
    choose(ENGLISH)


def test_the_queue_speaks_chinese_and_leaves_the_documents_words_alone(chinese, payer):
    item = "Total,Hold"  # both are words of ours too
    payer.add(
        order=papers.order().replace(papers.BOLTS, item),
        delivery=papers.delivery().replace(papers.BOLTS, item),
        bill=papers.invoice("R-501", price="11.00", item=item),
    )
    assert "1 张暂缓" in payer.banner.headline.text() and payer.card.verdict.text() == "暂缓"
    assert payer.card.title.text() == f"发票 R-501 · {papers.SUPPLIER}"
    assert why(payer.invoice).startswith("价格") and "Hold" in why(payer.invoice)
    lines = payer.card.lines.rows
    assert lines.table.columns["description"] == "品名" and lines.rows[0].cells["description"].text == "Hold"
    payer.queue.search.setText("价格")
    assert payer.listed == {"R-501": "hold"}

    payer.desk.click(payer.card.release)
    assert payer.desk.dialog(Form).windowTitle() == "放行发票 R-501"
    payer.submit("Accept")
    assert payer.card.note.text().startswith("已放行") and payer.card.note.text().endswith(": Accept")

    payer.turn_to("单据")
    view = payer.views.papers
    assert {row.cells[0] for row in view.list.shown} == {"订单 PO-4410", "送货单 DN-71", "发票 R-501"}
    view.list.choose(next(row.thing for row in view.list.shown if row.cells[0] == "送货单 DN-71"))
    payer.desk.settle()
    view.tables.view.setCurrentIndex(view.tables.view.rows.index(0, 1))
    payer.desk.click(view.source.correct)
    form = payer.desk.dialog(CorrectionForm)
    assert form.value.isHidden() and form.options.currentItem().text() == "送货单"
    form.options.setCurrentRow(form.options.count() - 1)
    payer.desk.click(form.submit)
    assert "收货单 DN-71" in {row.cells[0] for row in view.list.shown}

    payer.turn_to("供应商")
    terms = payer.views.suppliers
    assert terms.limits["price_amount"].text() == "不限"
    terms.limits["price_percent"].setText("不限")
    payer.desk.click(terms.save)
    assert payer.desk.service.terms_of(papers.SUPPLIER).price_percent is None


def test_a_task_is_offered_in_chinese(chinese, desk):
    desk.window.go_to(page := desk.window.tasks)
    desk.settle()
    assert "贷款" in page.intake.list.item(0).text() and page.intake.sample.text() == "用示例试一试"
    desk.click(page.intake.sample)
    assert "月薪两万五" in page.single.view.sources[0].text.toPlainText()
    assert "月收入 25,000" in page.single.banner.summary.text()


def test_the_queue_fits_a_small_screen_and_tab_reaches_its_filters(payer):
    payer.week(bill=papers.invoice(price="11.00"))
    least = payer.views.minimumSizeHint()
    assert least.width() < 780 and least.height() < 440
    assert payer.card.dispute.isVisible()
    payer.views.export.setFocus()
    stops = []
    for _ in range(3):
        payer.desk.press(Qt.Key.Key_Tab)
        stops.append(payer.desk.window.focusWidget())
    assert stops == [payer.queue.chips["Unpaid"], payer.queue.search, payer.queue.list]


def test_long_names_do_not_widen_a_comparison(desk):
    name = "purchase order of the thirty-first of December for the northern depot"
    desk.drop(desk.write(f"{name} 1.csv", papers.order()), desk.write(f"{name} 2.csv", papers.order(quantity=90)))
    desk.settle()
    desk.window.resize(960, 700)
    side = desk.result.sides[1]
    desk.qtbot.waitUntil(lambda: side.shown != side.text())
    assert desk.window.width() == 960 and side.shown.endswith("… ▾")
