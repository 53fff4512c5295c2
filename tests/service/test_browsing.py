import json

from app.commands.history import history
from app.options import Options
from pipelines.chain.runner import Control
from tests.service.papers import order


def test_a_resumed_match_corrects_nothing_and_pages_follow_on(service, capsys):
    (cancelled := Control()).cancel.set()
    first = service.match([order()], cancelled)
    resumed = service.resume()
    part = service.history_part("", 1)
    assert (part.notes, part.has_more, part.total) == ({resumed.id: "resumed"}, True, 2)
    history(Options(workspace=service.workspace))
    assert "resumed," in capsys.readouterr().out
    history(Options(workspace=service.workspace, json=True), limit=5, before=resumed.id[:8])
    assert [json.loads(line)["id"] for line in capsys.readouterr().out.splitlines()] == [first.id]


def test_an_erased_match_is_noted_and_cannot_be_resumed(service):
    (cancelled := Control()).cancel.set()
    first = service.match([order()], cancelled)
    assert service.interrupted() == first.id
    service.delete_document([first.documents[0].sha256], "Sent by mistake.")
    assert (service.history_part("", 5).notes, service.interrupted()) == ({first.id: "erased"}, None)
