"""The questions that `model check` tries for this part."""

from pathlib import Path

from pipelines.assistant.pack import PACK, AssistantPack
from pipelines.extraction.questions import Question
from rules.pack import load_pack


def checked_questions(user_packs: Path) -> dict[str, Question]:
    return {name: item for name, item in AssistantPack(load_pack(PACK, user_packs)).questions.items() if item.checks}
