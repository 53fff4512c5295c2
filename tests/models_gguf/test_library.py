import os
from pathlib import Path

import pytest

from models_gguf import prefixes
from models_gguf.errors import ModelError
from models_gguf.library import Library, ModelSettings, QuestionCheck


def test_settings_are_remembered() -> None:
    assert Library().settings() == ModelSettings()
    Library().save_settings(ModelSettings(default="mine", threads=3))
    assert (Library().settings().default, Library().settings().thread_count()) == ("mine", 3)


def test_trust_does_not_pass_to_a_replaced_file(tmp_path: Path) -> None:
    library, file = Library(tmp_path), tmp_path / "Mine.gguf"
    checks = {"line": QuestionCheck(right=5, cases=5, threshold=0.6)}
    file.write_bytes(b"GGUF one")
    library.save_checks(library.find("mine"), checks)
    assert library.checks(library.find("mine")) == checks
    file.write_bytes(b"GGUF another")
    assert library.checks(library.find("mine")) == {}


def test_damaged_settings_say_what_to_do(tmp_path: Path) -> None:
    (tmp_path / "models.json").write_text("{")
    with pytest.raises(ModelError, match="Delete it"):
        Library(tmp_path).settings()


def test_an_unknown_model_points_to_the_list() -> None:
    with pytest.raises(ModelError, match="model list"):
        Library().find("absent")


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: bytes(len(data)), lambda data: data[:-1] + b"?"])
def test_a_damaged_prefix_is_not_loaded(tmp_path: Path, damage) -> None:
    prefixes.save(file := tmp_path / "prefix", memoryview(b"a state of some length"))
    file.write_bytes(damage(file.read_bytes()))
    assert prefixes.load(file) is None


def test_only_the_most_recently_used_prefixes_are_kept(tmp_path: Path) -> None:
    for age in range(prefixes.KEPT_PREFIXES):
        prefixes.save(tmp_path / str(age), memoryview(b"state"))
        os.utime(tmp_path / str(age), (age, age))
    assert prefixes.load(tmp_path / "0") == b"state"
    prefixes.save(tmp_path / "new", memoryview(b"state"))
    assert [prefixes.load(tmp_path / name) for name in ("0", "1", "new")] == [b"state", None, b"state"]
