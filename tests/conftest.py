"""What every test shares: no screen, and no contact with the user's own models or history."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from models_gguf.install import install
from models_gguf.library import Library, ModelSettings
from models_gguf.runtime import Runtime
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.cache import ReplyCache
from pipelines.language.words import ENGLISH, choose
from storage.store import Store

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")

TEST_MODELS = Path(__file__).parents[1] / ".venv" / "test-models"


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> None:
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TICKCLAUSE_MODELS", str(home / "models"))
    monkeypatch.setenv("TICKCLAUSE_WORKSPACE", str(home / "workspace"))
    monkeypatch.setenv("TICKCLAUSE_HOME", str(home / "data"))
    monkeypatch.delenv("TICKCLAUSE_PASSPHRASE", raising=False)
    monkeypatch.delenv("TICKCLAUSE_LANGUAGE", raising=False)
    choose(ENGLISH)


@pytest.fixture(scope="session")
def gguf() -> Path:
    """The real SmolLM2 135M, downloaded once. It is good for testing mechanics, not answers."""
    library = Library(TEST_MODELS)
    return library.locate(install(library, "smollm2-135m", lambda *progress: None, threading.Event()))


@pytest.fixture(scope="module")
def runtime(gguf: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Runtime]:
    library = Library(tmp_path_factory.mktemp("library"))
    with contextlib.closing(Runtime(library.find(str(gguf)), ModelSettings(threads=1), library.prefix_folder)) as made:
        yield made


@pytest.fixture
def model(runtime: Runtime, tmp_path: Path) -> ModelAtHand:
    return ModelAtHand(runtime, ReplyCache(Store(tmp_path)))
