from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QApplication

from pipelines.contracts.redline.marked import NEW, OLD
from tests.ui.counsel import CONTROL, long_contract
from tests.ui.desk import LEFT

Key = Qt.Key


def style_at(counsel, words, side=NEW):
    counsel.point_of(words, side)
    box = next(box for box in counsel.boxes(side % len(counsel.reader.columns)) if words in box.layout.text())
    at = box.layout.text().index(words)
    return next(
        QTextCharFormat(item.format) for item in box.layout.formats() if item.start <= at < item.start + item.length
    )


def test_marks_differ_by_more_than_colour(counsel):
    counsel.open_sample()
    assert style_at(counsel, "500,000", OLD).fontStrikeOut()
    assert style_at(counsel, "50,000").underlineStyle() == QTextCharFormat.UnderlineStyle.SingleUnderline
    assert style_at(counsel, "keep records").underlineStyle() == QTextCharFormat.UnderlineStyle.DashUnderline
    plain = style_at(counsel, "total liability")
    assert not plain.fontStrikeOut() and not plain.fontUnderline()


def test_the_versions_stay_level_after_an_inserted_clause(counsel):
    counsel.open_sample()
    old, new = counsel.point_of("Late payments", OLD), counsel.point_of("Late payments", NEW)
    assert old.y() == new.y() and old.x() < new.x()


def test_a_tables_cells_stand_in_a_row_in_both_views(counsel):
    counsel.open_sample()
    for view in (0, 1):
        counsel.text.views.setCurrentIndex(view)
        name, fee = counsel.point_of("Support desk"), counsel.point_of("975")
        assert name.y() == fee.y() and name.x() < fee.x()
        assert counsel.point_of("Site visit").y() > name.y()


def test_notes_and_footers_are_labelled(counsel):
    counsel.open_sample()
    counsel.reader.setFocus()
    counsel.desk.press(Key.Key_End)
    assert "FOOTNOTE 1" in counsel.seen(NEW) and "FOOTER" in counsel.seen(NEW)


def test_one_redline_weaves_the_versions_and_is_remembered(counsel, open_desk):
    counsel.open_sample()
    counsel.desk.press(Key.Key_R, CONTROL)
    counsel.point_of("provide the Services")
    assert "The Supplier shall\u2009may provide" in counsel.seen()
    counsel.desk.window.close()
    assert len(open_desk().result.redline.text.reader.columns) == 1


def test_clicking_a_mark_chooses_its_change_even_if_it_was_hidden(counsel):
    counsel.open_sample()
    counsel.click("500,000", OLD)
    assert counsel.current.change.clause == "5.1"
    counsel.click("total liability")
    assert counsel.current.change.clause == "5.1"
    counsel.click("3.4")
    assert counsel.current.change.type == "renumber"


def test_both_ends_of_a_move_lead_to_each_other(counsel):
    counsel.open_sample()
    counsel.click("keep records", NEW)
    assert "Moved here from clause 2.2 ↑" in counsel.seen(NEW)
    counsel.desk.press(Key.Key_M)
    assert "keep records" in counsel.seen(OLD) and "keep records" not in counsel.seen(NEW)
    reader = counsel.reader
    edge, sign = next(
        (edge, box) for band, edge in reader.in_view() for box in reader.sheets(band)[OLD].boxes if box.leads_to
    )
    point = sign.area.center() + QPointF(reader.left_of(OLD), edge)
    counsel.desk.qtbot.mouseClick(reader.viewport(), LEFT, pos=point.toPoint())
    assert "keep records" in counsel.seen(NEW)


def test_dragged_text_is_copied(counsel):
    counsel.open_sample()
    qtbot, view = counsel.desk.qtbot, counsel.reader.viewport()
    start = counsel.point_of("Late payments", OLD)
    qtbot.mouseDClick(view, LEFT, pos=counsel.point_of("payments", OLD))
    counsel.reader.copy()
    assert QApplication.clipboard().text() == "payments"
    qtbot.mousePress(view, LEFT, pos=QPoint(1, start.y()))
    qtbot.mouseMove(view, QPoint(view.width() // 2 - 2, counsel.point_of("Bank of England", OLD).y()))
    qtbot.mouseRelease(view, LEFT)
    counsel.reader.setFocus()
    counsel.desk.press(Key.Key_C, CONTROL)
    assert QApplication.clipboard().text().startswith("3.3\tLate payments bear interest at 2% a year above")


def test_a_copied_redline_never_runs_two_figures_together(counsel):
    counsel.compare("1. Pay 😀 <b>30</b> & more in 30 days.", "1. Pay 😀 <b>30</b> & more in 45 days.")
    counsel.desk.press(Key.Key_R, CONTROL)
    counsel.desk.press(Key.Key_C, CONTROL)
    data = QApplication.clipboard().mimeData()
    assert data.text() == "1.\tPay 😀 <b>30</b> & more in 45 days."
    assert "&lt;b&gt;" in data.html() and ">30</s>" in data.html() and ">45</u>" in data.html()
    assert "<b>30</b>" in counsel.seen()
    QApplication.clipboard().clear()


def test_search_counts_both_versions_and_steps_through_them(counsel):
    old = long_contract(200)
    counsel.compare(old, old.replace("L150X to the Customer", "L150X to the Customer’s agent"))
    search = counsel.text.search
    counsel.desk.press(Key.Key_F, CONTROL)
    counsel.desk.qtbot.keyClicks(search.field, "l90x  TO\r")
    assert search.count.text() == "1 of 2 · 1 in the earlier version, 1 in the new"
    assert "L90X" in counsel.seen() and counsel.reader.hit.side == OLD
    counsel.desk.press(Key.Key_F3)
    assert counsel.reader.hit.side == NEW
    search.field.selectAll()
    counsel.desk.qtbot.keyClicks(search.field, "Customer's\r")
    assert search.count.text().startswith("1 of 1")
    counsel.desk.qtbot.keyClicks(search.field, "(\r")
    assert search.count.text() == "Not found"
    counsel.desk.press(Key.Key_Escape)
    assert not search.isVisible() and counsel.reader.hasFocus()


def test_the_redline_finds_deleted_words_and_counts_the_others_once(counsel):
    counsel.open_sample()
    counsel.desk.press(Key.Key_R, CONTROL)
    search = counsel.text.search
    counsel.desk.press(Key.Key_F, CONTROL)
    counsel.desk.qtbot.keyClicks(search.field, "fraud\r")
    assert search.count.text().startswith("1 of 1")
    search.field.selectAll()
    counsel.desk.qtbot.keyClicks(search.field, "receipt\r")
    (shown,) = [
        box.layout.text()[start:end]
        for box in counsel.boxes()
        if box.paragraph
        for start, end in box.paragraph.stretches(*counsel.reader.hit)
    ]
    assert shown == "receipt"


def test_the_outline_jumps_to_a_typed_clause(counsel):
    counsel.compare(long_contract(200), long_contract(200).replace("L120X", "L121Y"))
    counsel.desk.click(counsel.text.outliner)
    outline = counsel.text.outline
    assert [item.clause for item in outline.headings.rows if item.changes] == ["120"]
    counsel.desk.qtbot.keyClicks(outline.field, "77\r")
    assert not outline.isVisible()
    assert "L77X" in "".join(counsel.seen().splitlines()[:2])


def test_the_overview_leads_to_a_change_or_a_place(counsel):
    old = long_contract(200)
    counsel.compare(
        old, old.replace("L1X", "L1Y").replace("L150X to the Customer within 30", "L150X to the Customer within 90")
    )
    strip, click = counsel.text.overview, counsel.desk.qtbot.mouseClick
    click(strip, LEFT, pos=QPoint(8, strip.y_of(0.748)))
    assert counsel.current.change.clause == "150" and "L150X" in counsel.seen()
    click(strip, LEFT, pos=QPoint(8, strip.y_of(0.4)))
    assert "L80X" in counsel.seen()


def test_only_what_shows_is_laid_out_and_the_place_survives_a_new_width(counsel):
    counsel.compare(long_contract(3000), long_contract(3000).replace("L1500X", "L1500Y"))
    reader, bar = counsel.reader, counsel.reader.verticalScrollBar()
    assert "L1500X" in counsel.seen() and reader.sheets.cache_info().currsize < 100
    band = reader.top.band
    counsel.desk.window.resize(1100, 700)
    QApplication.processEvents()
    assert reader.top.band == band
    bar.setValue(bar.maximum())
    assert "L3000X" in counsel.seen()
    bar.triggerAction(bar.SliderAction.SliderPageStepSub)
    assert "L3000X" not in counsel.seen() and reader.top.band > 2950
    bar.setValue(0)
    assert "L1X" in counsel.seen()


def test_chinese_is_marked_by_the_character(counsel):
    old = "第一条 付款\n\n买方应当在收到发票后三十日内支付全部价款。\n\n第二条 争议\n\n本合同适用中华人民共和国法律。"
    counsel.compare(old, old.replace("三十", "六十"))
    assert style_at(counsel, "六").fontUnderline() and not style_at(counsel, "发票").fontUnderline()
