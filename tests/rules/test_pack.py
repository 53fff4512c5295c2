from decimal import Decimal

import pytest

from rules.pack import MOST_BYTES, PackError, load_pack

NAME = "compare-orders"


@pytest.fixture
def with_own(tmp_path):
    def load(file, data):
        (tmp_path / NAME).mkdir()
        (tmp_path / NAME / file).write_bytes(data)
        return load_pack(NAME, tmp_path)

    return load


def test_a_users_file_replaces_the_built_in_one_and_shows_in_the_version(with_own):
    pack, built_in = with_own("tolerances.yaml", b"\xef\xbb\xbfprice: 0.1\r\n"), load_pack(NAME)
    assert pack.read("tolerances.yaml", dict[str, Decimal]) == {"price": Decimal("0.1")}
    assert pack.version == built_in.version + "+local"
    assert pack.sha256 != built_in.sha256


def test_a_hidden_file_is_no_part_of_a_pack(with_own):
    assert with_own("._rules.yaml", b"\x00\x05\x16\x07\xb0") == load_pack(NAME)


def test_no_stays_a_word(with_own):
    assert with_own("labels.yaml", b"number: [no]").read("labels.yaml", dict[str, list[str]]) == {"number": ["no"]}


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("pack.yml", b"", "no use for pack.yml"),
        ("pack.yaml", b"format: 1\nversion: a: b", "line 2"),
        ("pack.yaml", b"format: 1\nversion: 1\ndescripton: x", "wrong at descripton"),
        ("pack.yaml", b"format: 2\nversion: 1", "newer Tickclause"),
        ("pack.yaml", b"version: \xe4", "UTF-8"),
        ("pack.yaml", b"#" * (MOST_BYTES + 1), "larger than"),
    ],
    ids=["name", "syntax", "key", "format", "encoding", "size"],
)
def test_a_faulty_file_names_the_cause(with_own, file, data, cause):
    with pytest.raises(PackError, match=cause):
        _ = with_own(file, data).version
