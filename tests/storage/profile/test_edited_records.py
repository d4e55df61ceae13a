"""Records that were edited, linked or filled to the brim lose no result."""

import sys
import tomllib

import pytest

from gah import toml_files
from gah.storage.format.toml_text import spell
from gah.storage.profile import journal
from gah.storage.profile.records import load_records, record, records_path
from tests.storage.games import finished


@pytest.fixture(scope="module")
def game():
    return finished()


def add(game, ids):
    return [notice for id in ids for notice in record(game, id, assisted=False)]


def ids():
    return "".join(result.id for result in load_records().results)


def edit(change):
    records_path().write_bytes(change(records_path().read_bytes().decode()).encode())


def test_a_wrong_value_costs_one_result_and_stays_in_the_file_with_the_comments(game):
    add(game, "abc")
    edit(lambda text: text.replace("assisted = false", "assisted = 0", 1) + "# my best")

    assert add(game, "ad") == []

    assert ids() == "bcd"
    assert load_records().notices == [
        "1 result in records.toml is left out: result[1].assisted must be true or false, not 0."
    ]
    assert all(part in records_path().read_text("utf-8") for part in ("= 0\n", "# my best\n"))


def test_results_in_one_list_can_be_added_to(game):
    add(game, "ab")
    edit(lambda text: f"format = 1\nresult = {spell(tomllib.loads(text)['result'])}")

    add(game, "c")

    assert ids() == "abc"


def test_records_that_the_first_release_wrote_past_its_own_limit_open(game):
    add(game, "a")
    edit(lambda text: text + "#" * 8_000_000)

    assert add(game, "b") == []
    assert ids() == "ab"


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(journal, "MAX_JOURNAL_BYTES", 2000), (toml_files, "MAX_TABLES", 3)],
)
def test_full_records_are_kept_beside_new_ones(game, gah_home, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)

    (notice,) = add(game, "abcde")

    assert "records.toml was full" in notice
    earlier = tomllib.loads((gah_home / "records.toml.full").read_text("utf-8"))["result"]
    assert "".join(result["id"] for result in earlier) + ids() == "abcde"
    assert load_records().notices == []


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs special rights")
def test_damaged_records_behind_a_link_go_on_from_their_backup(game, gah_home, tmp_path):
    gah_home.mkdir()
    records_path().symlink_to(tmp_path / "synced.toml")
    add(game, "abc")
    edit(lambda text: text[:-30])

    assert ids() == "ab"
    assert records_path().readlink() == tmp_path / "synced.toml"
