from tests.service.hunting import places_with


def test_a_document_is_deleted_after_a_reason_and_a_yes(service, files):
    talk = service.dialogue(files)
    assert talk.say("delete hire-v1.txt").failed  # it is open, but nothing of it was stored
    compared = talk.say("compare the two orders").run
    which = talk.say("delete this run")
    assert [choice.label.split()[0] for choice in which.choices] == ["po-77.csv", "po-77-revised.csv"]
    assert talk.say("2").missing_slots == ["reason"]
    assert "What will go: po-77-revised.csv" in talk.say("it was never ours").speak
    assert not talk.say("no").has_deleted and len(service.stored_documents(compared)) == 2

    assert talk.say("delete po-77-revised.csv because it was never ours").state == "confirming"
    assert talk.say("yes").has_deleted
    assert [file.name for file in talk.files] == ["hire-v1.txt", "hire-v2.txt", "po-77.csv"]
    assert "deleted a document" in talk.say("explain the last result").speak
    assert places_with(service, "po-77-revised") == set() and service.verify().problem is None

    closed = service.dialogue()
    assert closed.say("delete other.pdf").failed
    assert closed.say("delete po-77.csv because it is old").state == "confirming"
