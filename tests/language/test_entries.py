"""The catalogue against itself and against the source."""

import ast
import re
from collections import Counter
from pathlib import Path

from pipelines.language.entries import GAP
from pipelines.language.words import speaking, tr, wordings

ROOT = Path(__file__).parents[2]
ENTRIES = [entry for _, entries in wordings("zh") for entry in entries.items()]


def names(text):
    return [gap["name"] for gap in GAP.finditer(text) if gap["name"]]


def test_a_translation_has_the_gaps_of_its_english():
    assert [english for english, text in ENTRIES if sorted(names(english)) != sorted(set(names(text)))] == []
    assert [text for _, text in ENTRIES if not text or any(gap["spellings"] for gap in GAP.finditer(text))] == []


def test_no_entry_is_only_a_gap():
    assert [english for english, _ in ENTRIES if not GAP.sub("", english)] == []


def test_no_wording_has_two_entries():
    shapes = Counter(GAP.sub(lambda gap: f"{{{gap['spellings'] or gap['kind']}}}", english) for english, _ in ENTRIES)
    assert [shape for shape, count in shapes.items() if count > 1] == []


def test_every_literal_that_is_translated_has_an_entry():
    known, missing = {english for english, _ in ENTRIES}, set()
    for file in [*ROOT.glob("ui/**/*.py"), *ROOT.glob("pipelines/**/*.py")]:
        for call in ast.walk(ast.parse(file.read_bytes())):
            is_literal = isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant)
            if is_literal and getattr(call.func, "id", "") == "tr":
                with speaking("zh"):
                    text, *sense = (part.value for part in call.args if isinstance(part, ast.Constant))
                    if text not in known and not re.search("[\u3000-\u9fff\uff01-\uff5e]", tr(text, *sense)):
                        missing.add(text)
    assert missing == set()
