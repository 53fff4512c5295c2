from pathlib import Path

from rules.pack import BUILT_IN


def test_a_draft_is_compared_tried_and_adopted(shell):
    shell.compared()
    limits = (BUILT_IN / "compare-orders" / "tolerances.yaml").read_text("utf-8")
    Path("tolerances.yaml").write_text(limits.replace("rise_percent: 0", "rise_percent: 10"), encoding="utf-8")
    assert shell.json("pack save compare-orders tolerances.yaml --draft")["is_current"] is False
    assert "2 + price_rise_percent: 10" in shell("pack diff compare-orders 0 1").lines
    assert "1 of 1 result would change." in shell("pack try compare-orders 1").lines
    assert shell("pack use compare-orders 1").status == 0
    assert [item["is_current"] for item in shell("pack versions compare-orders --json").objects] == [False, True]
    assert shell("pack export compare-orders ours.tickpack").status == 0
    assert shell.json("pack import ours.tickpack --workspace other")["version"] == 1
    assert "no version 7" in shell("pack use compare-orders 7").err
