"""The real test model, set up so that several tests can share the cost of starting it."""

from pathlib import Path

import pytest

from models_gguf.library import Library, ModelSettings, QuestionCheck


@pytest.fixture
def checked(gguf: Path, tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A model with any check starts only when it is asked something. Its hash and read examples are kept."""
    monkeypatch.setenv("TICKCLAUSE_MODELS", str(folder := tmp_path_factory.getbasetemp() / "quick-models"))
    library = Library(folder)
    library.save_settings(ModelSettings(threads=1))
    library.save_checks(library.find(str(gguf)), {"another": QuestionCheck(right=1, cases=1, threshold=None)})
    return gguf
