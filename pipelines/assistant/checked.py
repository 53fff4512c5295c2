"""The questions that `model check` tries for this part."""

from pathlib import Path

from pipelines.extraction.questions import Question


def checked_questions(user_packs: Path) -> dict[str, Question]:
    return {}
