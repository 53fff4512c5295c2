"""The language of the window and of reports. Pass `tr` our own words only, never a document's text by itself."""

import contextlib
import functools
import json
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipelines.language.catalogue import Catalogue

ENGLISH, CHINESE = "en", "zh"
LANGUAGES = {ENGLISH: "English", CHINESE: "简体中文"}


@dataclass
class _Chosen:
    window: str = ENGLISH
    reports: str = ENGLISH


_chosen = _Chosen()
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def choose(window: str, reports: str | None = None) -> None:
    """For the whole process. Reports follow the window unless they are given a language."""
    _chosen.window, _chosen.reports = window, reports or window


def language() -> str:
    return _for_now.get() or _chosen.window


def known_language(tag: str) -> str | None:
    """Our code for a tag such as `zh_CN`, `zh-Hans` or `EN`."""
    code = tag.strip().lower().replace("-", "_").partition("_")[0]
    return code if code in LANGUAGES else None


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language, in this thread only."""
    token = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(token)


def for_reports() -> contextlib.AbstractContextManager[None]:
    return speaking(_for_now.get() or _chosen.reports)


def tr(text: str, sense: str = "") -> str:
    """`sense` tells apart two meanings of one word: its entry is `sense|word`."""
    return text if (code := language()) == ENGLISH else _translated(code, text, sense)


def tr_list(text: str) -> str:
    """For several of our own phrases, parted by commas or dots."""
    return text if (code := language()) == ENGLISH else _catalogue(code).translate_list(text)


def wordings(code: str) -> Iterator[tuple[Path, dict[str, str]]]:
    import yaml

    for file in sorted((Path(__file__).parent / code).glob("*.yaml")):
        yield file, yaml.load(file.read_bytes(), yaml.CBaseLoader)  # which leaves "No" and "1.0" as text


@functools.lru_cache(maxsize=4096)
def _translated(code: str, text: str, sense: str) -> str:
    return _first_words(code).get(f"{sense}|{text}") or _catalogue(code).translate(text, sense)


@functools.cache
def _first_words(code: str) -> dict[str, str]:
    """Those of the window's first paint, which cannot wait for the whole catalogue."""
    return dict(json.loads((Path(__file__).parent / code / "first.json").read_bytes()))


@functools.cache
def _catalogue(code: str) -> "Catalogue":
    from pipelines.language.catalogue import Catalogue

    return Catalogue({english: text for _, entries in wordings(code) for english, text in entries.items()})
