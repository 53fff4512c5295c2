from collections.abc import Iterator
from typing import Any

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.editing import Value, tree_of, with_value
from rules.outline import KeyPath
from rules.pack import PackError

TEXT = """\
# 界限 🙂 first
limit: 2  # second
blank:
shared: &words "a, b"
again: *words
group: &group
  inner: one
  flow: {at_most: 12, is: [x, "y"], same: *words}
copy: *group
long: >-  # third
  two
  lines

# fourth
level:
- a
- b
rules:
  - id: R-1
    kept: |
      as it is
  - {id: R-2, last: *words}
"""
WORDS = st.text(max_size=200) | st.text(" \n\t:#,[]{}&*!|>'\"%-?a界\x85\u2028\ufeff", max_size=8)


def load(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader)


def paths(data: Any, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(data, str) or (isinstance(data, list) and isinstance(data[0], str)):
        yield path
    else:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from paths(item, (*path, key))


def changed(data: Any, path: KeyPath, value: Value) -> Any:
    if not path:
        return value if isinstance(value, str) else list(value)
    copy = data.copy()
    copy[path[0]] = changed(data[path[0]] if path[1:] else None, path[1:], value)
    return copy


PATHS = [*paths(load(TEXT)), ("rules", 0, "new"), ("rules", 1, "new"), ("copy", "new")]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(PATHS), WORDS | st.lists(WORDS, max_size=3).map(tuple)), max_size=3))
def test_only_that_value_changes_and_the_comments_stay(edits: list[tuple[KeyPath, Value]]) -> None:
    text, expected = TEXT, load(TEXT)
    for path, value in edits:
        text, expected = with_value(text, path, value), changed(expected, path, value)
    assert load(text) == expected
    assert all(comment in text for comment in ("# 界限 🙂 first", "# second", "# third", "\n\n# fourth"))


def test_a_value_is_written_plainly_in_its_place() -> None:
    assert with_value(TEXT, ("limit",), "2.5") == TEXT.replace("limit: 2 ", "limit: 2.5 ")
    assert with_value(TEXT, ("long",), "one line") == TEXT.replace("two\n  lines", "one line")
    assert with_value(TEXT, ("rules", 0, "new"), "low") == TEXT.replace("    kept", "    new: low\n    kept")


def test_an_anchor_passes_to_its_first_alias() -> None:
    before, after = 'shared: &words "a, b"\nagain: *words', 'shared: mine\nagain: &words "a, b"'
    assert with_value(TEXT, ("shared",), "mine") == TEXT.replace(before, after)


def test_the_same_value_or_the_default_changes_nothing() -> None:
    assert with_value(TEXT, ("again",), "a, b") == TEXT
    assert with_value(TEXT, ("rules", 0, "kept"), "as it is") == TEXT
    assert with_value(TEXT, ("rules", 0, "new"), "medium", default="medium") == TEXT


@pytest.mark.parametrize("text", ["", "a: [", "a: *nowhere", "a: &loop [*loop]", "a: 1\n---\na: 2"])
def test_a_broken_file_is_refused(text: str) -> None:
    assert tree_of(text) is None
    with pytest.raises(PackError, match="Change it in the text"):
        with_value(text, ("a",), "1")
