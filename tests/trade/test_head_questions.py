"""When the model is asked about a head, and what becomes of its answer. The 135M model shows mechanics only."""

import contextlib

import pytest

from models_gguf.library import Library, ModelSettings
from models_gguf.runtime import Runtime
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.cache import ReplyCache
from storage.store import Store
from tests.trade.heads import facts, read

PARTIES = "Supplier: Harwick Tools Ltd\nCustomer: Pellmont Farms Ltd\nDate: 2026-03-04\n"


@pytest.fixture(scope="module")
def runtime(gguf, tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("library"))
    with contextlib.closing(Runtime(library.find(str(gguf)), ModelSettings(), library.prefix_folder)) as runtime:
        yield runtime


@pytest.fixture
def model(runtime, tmp_path):
    return ModelAtHand(runtime, ReplyCache(Store(tmp_path)))


def test_a_usual_invoice_needs_no_question(model):
    budget = model.budget
    assert facts(read(f"^Invoice 5501\n{PARTIES}[table]", model=model), "number date") == "5501 | 2026-03-04"
    assert model.budget == budget


def test_an_unchecked_model_is_asked_but_lifts_no_doubt(model):
    budget = model.budget
    paper = read(f"^Zorblatt\n{PARTIES}Voucher: 5501\n[table]", model=model)
    assert model.budget < budget
    assert paper.kind_doubt
    assert (paper.title.quote, facts(paper, "number")) == ("Zorblatt", "5501?")
