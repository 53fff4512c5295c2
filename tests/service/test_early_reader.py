import contextlib
import threading
from pathlib import Path

import pytest

import app
from models_gguf.child import Child
from models_gguf.errors import CancelledError
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.service.head_start_reader import EarlyReader

ORDER = Source.file(Path(app.__file__).parent / "samples" / "order.pdf")


def test_the_file_that_it_began_on_is_not_read_twice(monkeypatch):
    calls, call = [], Child.call
    monkeypatch.setattr(Child, "call", lambda *given: calls.append(given) or call(*given))
    with contextlib.closing(EarlyReader(ORDER)) as reader:
        early = reader.read(ORDER.name, ORDER.load())
        assert len(calls) == 1
        assert reader.read(ORDER.name, ORDER.load()) == early


def test_other_bytes_get_their_own_reading_and_damage_is_told():
    damaged = Source("order.pdf", b"%PDF-1.7 and no more")
    with contextlib.closing(EarlyReader(damaged)) as reader:
        assert reader.read(ORDER.name, ORDER.load()).rows
        with pytest.raises(InputError, match=r"order\.pdf cannot be read"):
            reader.read(damaged.name, damaged.load())


def test_cancelling_stops_the_reading(monkeypatch):
    def endless(child, request, seconds, cancel):
        cancel.wait()
        raise CancelledError

    monkeypatch.setattr(Child, "call", endless)
    (cancel := threading.Event()).set()
    with contextlib.closing(EarlyReader(ORDER)) as reader, pytest.raises(CancelledError):
        reader.read(ORDER.name, ORDER.load(), cancel)
