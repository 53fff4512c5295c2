import sys

import pytest

from models_gguf import library
from models_gguf.child import Child, ChildError
from models_gguf.library import Library, ModelSettings, QuestionCheck


def test_a_shipped_model_is_the_default_with_its_thresholds_and_is_never_written_to(tmp_path, monkeypatch):
    shipped, own = Library(tmp_path / "stick"), Library(tmp_path / "own")
    first, second = (QuestionCheck(right=right, cases=9, threshold=0.6) for right in (7, 8))
    shipped.save_settings(ModelSettings(default="small"))
    (shipped.folder / "small.gguf").write_bytes(b"GGUF")
    shipped.save_checks(shipped.find("small"), {"line": first})
    before = {file: file.read_bytes() for file in shipped.folder.iterdir()}
    monkeypatch.setattr(library, "SHIPPED", shipped.folder)

    model = own.find(own.settings().default)
    assert model.path == shipped.folder / "small.gguf" and own.checks(model) == {"line": first}
    own.save_checks(model, {"label": second})
    own.save_settings(ModelSettings(default="none"))
    assert own.checks(model) == {"line": first, "label": second} and own.settings().default == "none"
    assert {file: file.read_bytes() for file in shipped.folder.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_illegal_instruction_is_put_down_to_the_processor(tmp_path, monkeypatch):
    (tmp_path / "old_processor.py").write_text(
        "import resource, signal\nresource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        "signal.raise_signal(signal.SIGILL)\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ChildError, match=r"newer processor.*AVX2"):
        Child("old_processor").call({}, 60)
