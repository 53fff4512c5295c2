"""The thresholds, on runs that are given as their measures."""

import dataclasses
import itertools
from datetime import date, timedelta

import pytest

from pipelines.health.alerts import alerts_of
from pipelines.health.charts import percent
from pipelines.health.measures import Measures, Run

TODAY = date(2027, 3, 17)
USUAL = Measures(False, False, True, False, True, 2.0, 1000, 0, 0, 0, 0, {}, {}, (), None, "")
_IDS = itertools.count()


def run(back=0, hits=0, task="compare-orders", **measures):
    fired = {"hits": {"PO-201": hits}, "topics": {"PO-201": "unit_price"}} if hits else {}
    own = dataclasses.replace(USUAL, **fired, **measures)
    return Run(str(next(_IDS)), task, TODAY - timedelta(back), "finished", files=1, measures=own)


def unread(back=0):
    return Run(str(next(_IDS)), "compare-orders", TODAY - timedelta(back), "failed", files=1, is_unread=True)


def days(*hits, first=1):
    """A string for each day, going back, with a digit for each run."""
    return [run(back, int(digit)) for back, digits in enumerate(hits, first) for digit in digits]


def alerts(*runs):
    return list(alerts_of(runs, TODAY))


def test_extraction_failures_alarm_above_five_percent_of_a_task_s_week():
    good, bad = [run(back % 7) for back in range(19)], unread(6)
    assert alerts(*good, bad) == []
    (alert,) = alerts(*good[1:], bad, *(run(task="loan") for _ in range(50)))
    assert (alert.level, alert.kind, alert.task, alert.run_ids) == (2, "extraction", "compare-orders", [bad.id])
    assert alerts(*good[1:], unread(7)) == []


@pytest.mark.parametrize(
    ("today", "before", "words"),
    [
        ("11111", ["00001", "00000", "01000", "00000"], "more"),
        ("00000", ["11111", "11110", "11111", "11111"], "less"),
        ("11100", ["0000"] * 7, "more"),  # it never varied
        ("00011", ["1111"] * 7, "less"),
        ("11000", ["0000"] * 7, None),  # too few odd runs
        ("90000", ["0000"] * 7, None),  # one long document
        ("111", ["01"] * 7, None),  # the days were alike, but three heads in a row are common
        ("11110", ["0000", "1111", "0011", "0001"], None),
        ("11111", ["00000"] * 2, None),  # too few days
        ("11111", ["0"] * 6, None),  # too few runs
        ("11111", [""] * 7 + ["00000"] * 5, None),  # too long ago
    ],
)
def test_a_rule_is_held_against_its_last_seven_days(today, before, words):
    found = alerts(*days(today, *before, first=0))
    assert [alert.title for alert in found] == [
        f"Order comparison: the rule PO-201 (unit price) fires far {words} often than usual"
    ] * bool(words)


def test_a_busy_day_at_the_usual_rate_is_no_drift():
    assert alerts(*days("01" * 200, *["0110"] * 7, first=0)) == []


def test_yesterday_s_drift_stands_until_today_has_runs_enough():
    week = days("1110", *["0000"] * 7)
    (alert,) = alerts(run(), *week)
    assert alert.run_ids == [each.id for each in week[:3]] and alert.detail.startswith("Yesterday it fired 3 times")
    assert alerts(run(), run(), run(), *week) == []


@pytest.mark.parametrize(
    ("measures", "is_slow"),
    [
        ({"seconds": 30}, True),
        ({"seconds": 6.5}, False),  # three times as long, but hardly felt
        ({"seconds": 30, "characters": 20_000}, False),
        ({"seconds": 200, "characters": 20_000}, True),
        ({"seconds": 30, "is_scan": True}, False),
        ({"seconds": 30, "is_fallback": False, "tokens": 900}, False),
        ({"seconds": 30, "task": "loan"}, False),
        ({"seconds": 30, "back": 7}, False),
    ],
)
def test_slow_is_slow_for_the_task_the_size_and_the_mode(measures, is_slow):
    odd = run(**measures)
    found = alerts(odd, *(run(back) for back in range(8, 14)))
    assert [(alert.level, alert.run_ids) for alert in found] == [(3, [odd.id])] * is_slow


def test_a_slow_week_does_not_become_the_usual():
    (alert,) = alerts(*(run(1, seconds=30) for _ in range(20)), *(run(9) for _ in range(5)))
    assert len(alert.run_ids) == 20


def test_rounding_never_gives_all_or_nothing():
    assert [percent(share) for share in (0, 0.00001, 0.25, 0.99999, 1)] == ["0%", "0.1%", "25%", "99.9%", "100%"]
