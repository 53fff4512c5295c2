"""The questions that `model check` tries for this part."""

from pathlib import Path

from pipelines.extraction.questions import Question
from rules.pack import load_pack

SHARED = "run-tasks"


def checked_questions(user_packs: Path) -> dict[str, Question]:
    return load_pack(SHARED, user_packs).read("questions.yaml", dict[str, Question])
