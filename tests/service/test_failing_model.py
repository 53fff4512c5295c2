"""A model that keeps failing, and the switch for downloads."""

import contextlib
import threading
from datetime import datetime, timedelta

import pytest

from models_gguf import failures, policy
from models_gguf.errors import ModelError
from models_gguf.library import Library, ModelSettings
from pipelines.service.service import open_models
from tests.trade.orders import mail, order, source

ORDERS = source(order()), source(mail("Of M-310 we hold 35, or 38 at a pinch. The other items are as ordered."))


@pytest.fixture
def library():
    made = Library()
    made.save_settings(ModelSettings(default="first"))
    (made.folder / "first.gguf").write_bytes(b"half a download")
    return made


@pytest.fixture
def compare(service):
    """Each run has models of its own, as on the command line, so that only the file can carry the count."""

    def run(model=None):
        with contextlib.closing(open_models(model=model)) as service.models:
            return service.compare(*ORDERS), service.models.standing()

    return run


def fail(times):
    """As a run asks for its model."""
    for _ in range(times):
        assert "damaged" in open_models().at_hand(None, threading.Event()).problem


def move_clock(monkeypatch, minutes):
    then = failures._now() + timedelta(minutes=minutes)
    monkeypatch.setattr(failures, "_now", lambda: then)


def test_after_five_failures_the_model_is_left_alone_until_a_stated_time(library, compare):
    fail(3)
    record, standing = compare()
    assert (record.mode, standing.failures, standing.is_down, standing.retry_at) == ("fallback", 4, False, None)
    assert compare()[1].failures == 5
    record, standing = compare()
    assert (record.mode, standing.failures, standing.is_down) == ("fallback", 5, True)
    retry = datetime.fromisoformat(standing.retry_at).astimezone()
    assert f"tried again from {retry:%H:%M}" in record.notices[0] and "damaged" in record.notices[0]


def test_a_failed_retry_doubles_the_rest_and_a_reply_ends_it(library, compare, gguf, monkeypatch):
    fail(5)
    move_clock(monkeypatch, 6)
    standing = compare()[1]
    assert standing.failures == 6
    assert datetime.fromisoformat(standing.retry_at) - failures._now() > timedelta(minutes=9)
    (library.folder / "first.gguf").write_bytes(gguf.read_bytes())
    assert compare()[0].mode == "fallback"
    move_clock(monkeypatch, 11)
    record, standing = compare()
    assert (record.mode, standing.failures, standing.is_down) == ("model", 0, False)


def test_a_second_model_stands_in_and_the_run_says_so(library, compare, gguf):
    (library.folder / "second.gguf").write_bytes(gguf.read_bytes())
    fail(4)
    assert compare()[0].mode == "fallback"
    record, standing = compare()
    assert (record.mode, record.model.name, standing.stand_in) == ("model", "second", "second")
    assert any("second stands in" in notice for notice in record.notices)
    assert library.settings().default == "first"


def test_a_user_can_end_the_rest_and_so_does_a_clock_put_back(library, compare, monkeypatch):
    fail(5)
    move_clock(monkeypatch, -600)
    assert compare()[1].failures == 6
    open_models().use("first")
    assert compare()[1].failures == 1


def test_a_mistyped_name_is_no_failure(library, compare):
    record, standing = compare("frist")
    assert (record.mode, standing.failures) == ("fallback", 0) and "no model named" in record.notices[0]


@pytest.mark.parametrize("for_all_users", [False, True])
def test_forbidden_downloads_are_refused_before_any_request(service, tmp_path, monkeypatch, for_all_users):
    monkeypatch.setattr(policy, "machine_folder", lambda: tmp_path / "machine")
    monkeypatch.setattr("models_gguf.install.download", lambda *_: pytest.fail("A download began."))
    file = service.models.forbid_downloads(for_all_users)
    assert service.models.downloads_forbidden_by() == file and (file.parent == tmp_path / "machine") == for_all_users
    for name in (None, "smollm2-135m"):
        with pytest.raises(ModelError, match="turned off"):
            service.models.install(name, lambda *_: None, threading.Event())
