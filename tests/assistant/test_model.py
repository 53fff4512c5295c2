"""The model's part. The real small model shows the mechanics; its answers are not judged."""

import contextlib
from pathlib import Path

import pytest

from pipelines.assistant.checked import checked_questions
from pipelines.assistant.executors.rewording import LABEL, unfounded
from pipelines.documents.reader import Source
from pipelines.service.service import Service

RESULT = "Unit price of H-1 from Tarn Plant: 2.00 → 3.00, in two lines."


def test_the_model_is_asked_only_where_there_is_doubt(gguf: Path, files: list[Source]) -> None:
    with contextlib.closing(Service(None, str(gguf))) as service:
        talk = service.dialogue(files)
        assert talk.say("compare po-77.csv").model_calls == 0
        assert talk.say("po-77-revised.csv").model_calls == 0
        reworded = talk.say("reword the summary")
        assert reworded.speak.startswith(LABEL if reworded.by_model else "I did not keep")
        talk.understand("export why compare history")
        assert talk.model_calls in (1, 2)
        reply = talk.say("who keeps the service records under hire-v1?")
        assert reply.answer is None or (reply.answer.doubt and reply.answer.value in files[0].load().decode())


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("The price of H-1 from Tarn Plant went from 2.00 to 3.00 in 2 lines.", []),
        ("The price went to 30.00.", ["30.00"]),
        ("It rose in five lines.", ["five"]),
        ("Acme raised it to $3.00.", ["$", "Acme"]),
        ("The price of H-2 rose.", ["H-2"]),
    ],
)
def test_a_rewording_may_add_no_figure_and_no_name(text: str, added: list[str]) -> None:
    assert unfounded(text, RESULT, {"the", "it"}) == added


def test_the_questions_with_cases_are_checked(tmp_path: Path) -> None:
    assert list(checked_questions(tmp_path)) == ["request", "answer in a passage"]
