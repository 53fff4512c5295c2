import pytest
from PySide6.QtWidgets import QWidget

from ui.parts.styled import Piece
from ui.review.proposal import abridged, parts_of
from ui.review.rows import Look, Row, RowList


def marked(parts):
    return "".join({"same": "{}", "deleted": "[-{}]", "inserted": "[+{}]"}[kind].format(text) for kind, text in parts)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Pay within 14 days.", "Pay within 30 days.", "Pay within [-14][+30] days."),
        ("It may not assign it.", "It may assign it.", "It may[- not] assign it."),
        ("", "A new clause.", "[+A new clause.]"),
        ("An old clause.", "", "[-An old clause.]"),
        ("甲方应在10日内付款。", "甲方应在30日内付款。", "甲方应在[-10][+30]日内付款。"),
    ],
)
def test_a_proposal_marks_only_the_words_that_change(old, new, expected):
    assert marked(parts_of(old, new)) == expected


def test_a_long_proposal_is_cut_around_its_edits():
    words = " ".join(f"word{chr(97 + at)}" for at in range(26))
    shown = marked(abridged(parts_of(f"{words} 14 {words}", f"{words} 30 {words}")))
    assert shown.startswith("…") and shown.endswith("…") and "wordz [-14][+30] worda" in shown and len(shown) < 100


def test_rows_that_arrive_above_do_not_move_the_chosen_one(qtbot):
    def rows(names):
        return [Row(name, lambda is_chosen, name=name: Look([Piece(name)])) for name in names]

    view, names, picks = RowList("Rows", QWidget()), [f"row {number}" for number in range(40)], []
    qtbot.addWidget(view)
    view.show()
    view.show_rows(rows(names))
    view.choose("row 20")
    view.picked.connect(lambda: picks.append(view.current))
    top = view.visualRect(view.currentIndex()).top()
    view.show_rows(rows(["new", "newer", *names]))
    assert (view.current, view.visualRect(view.currentIndex()).top(), picks) == ("row 20", top, [])
