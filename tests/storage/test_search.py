import random
from pathlib import Path

import pytest

from benchmarks import speed_history
from storage import schema, search
from storage.audit import Event
from storage.store import Listing, Store, Writing

LETTERS = "abAB1-'\"*\x01ß轴承 \n"  # few, so that runs share pieces without sharing words


@pytest.fixture
def store(tmp_path: Path) -> Store:
    return Store(tmp_path)


def writing(run: str, words: str, task: str = "task", inputs: tuple[str, ...] = ()) -> Writing:
    listing = Listing(run, "2027-01-05", "ana", task, None, "clear", "model", "a → b", "No change")
    return Writing(Event("2027-01-05", "ana", "run finished", run, {"inputs": inputs}), {}, listing, words)


def found(store: Store, query: str, **more) -> list[str]:
    return [listing.id for listing in store.listings(query, **more)]


def test_the_index_finds_what_reading_every_run_would(store: Store) -> None:
    chance, texts = random.Random(1), {str(number): [] for number in range(30)}
    for turn in range(12):  # later words for old runs, in one transaction and in several
        added = [(run, "".join(chance.choices(LETTERS, k=60))) for run in chance.choices(list(texts), k=9)]
        added = added if turn else [(run, "-") for run in texts]
        store.record_all([writing(*item) for item in added])
        for run, words in added:
            texts[run].append(words)
        if turn % 4 == 3:
            with store.database.writing() as connection:
                search.forget(connection, [added[0][0]])
                search.add(connection, added[0][0], "ab1")
            texts[added[0][0]] = ["ab1"]
    whole = {run: " ".join(words).casefold() for run, words in reversed(texts.items())}
    for _ in range(250):
        text, start = chance.choice(list(whole.values())), chance.randrange(60)
        query = text[start : start + chance.randint(1, 12)].upper() + chance.choice(["", "", *LETTERS])
        words = query.casefold().split()
        assert found(store, query) == [run for run, text in whole.items() if all(word in text for word in words)]


def test_a_long_word_must_be_there_in_one_piece(store: Store) -> None:
    store.record_all([writing("apart", "payment deployments 违约 约金"), writing("whole", "prepayments 违约金")])
    assert found(store, "payments") == found(store, "违约金") == ["whole"]
    assert found(store, "prepayments" * 500) == []


@pytest.mark.parametrize("query", ["", "hose", "hydraulic h"])
def test_pages_join_up_while_new_runs_arrive(store: Store, query: str) -> None:
    store.record_all([writing(run, "Hydraulic hose") for run in "abcde"])
    assert found(store, query, limit=2) == ["e", "d"]
    store.record_all([writing("f", "Hydraulic hose")])
    assert found(store, query, limit=2, before="d") == ["c", "b"]
    assert found(store, query, limit=2, before="b") == ["a"]


def test_a_task_is_read_on_past_its_first_page(store: Store) -> None:
    store.record_all([writing(str(number), "", "odd" if number % 2 else "even") for number in range(120)])
    assert [int(listing.id) for listing in store.each_listing("odd")] == list(range(119, 0, -2))


def test_a_files_runs_are_found_newest_first(store: Store) -> None:
    store.record_all(
        [writing(run, "", inputs=tuple(files)) for run, files in zip("abc", ["xx", "y", "yx"], strict=True)]
    )
    assert [event.run for event in store.finished_with("x")] == ["c", "a"]


def test_no_piece_of_forgotten_words_stays_in_the_file(store: Store) -> None:
    store.record_all([writing("gone", "Zyxqwv 锆石"), writing("kept", "hose"), writing("gone", "Zyxqwv jjqq")])
    pieces = [piece.encode() for piece in ("yxq", "qwv", "jjq", "锆", "石")]
    assert all(piece in store.database.path.read_bytes() for piece in pieces)
    with store.database.writing() as connection:
        search.forget(connection, ["gone"])
        assert (search.words_of(connection, "gone"), search.words_of(connection, "kept")) == ([], ["hose"])
    assert not any(piece in store.database.path.read_bytes() for piece in pieces)
    assert (found(store, "z"), found(store, "hose")) == ([], ["kept"])


def test_an_index_that_is_made_afresh_finds_the_same(store: Store) -> None:
    store.record_all([writing("a", "hose"), writing("b", "hose"), writing("a", "bolt")])
    with store.database.writing() as connection:
        connection.execute(schema.search.update().where(schema.search.c.run == "b").values(words="nut"))
        search.rebuild(connection)
    assert (found(store, "hose bolt"), found(store, "hose"), found(store, "nut")) == (["a"], ["a"], ["b"])


def test_the_benchmark_builds_real_histories(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(speed_history, "REPEATS", 1)
    small, big = speed_history.build(tmp_path, 10, 20)
    assert set(speed_history.QUERIES) < set(speed_history.measure(small, big))
    assert (len(found(big, "delivery")), len(found(big, "锆石")), big.verify().problem) == (20, 1, None)
