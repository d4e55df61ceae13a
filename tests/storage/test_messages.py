"""What a player reads about a file is a message, in which only names and paths are not words."""

import errno
import os

import pytest

import gah
from gah.storage import saves
from gah.storage.crashes import report_crash
from gah.storage.profile.settings import Settings, settings_path
from gah.storage.save_file import SaveFile
from gah.toml_files import UnreadableFile, parse_toml
from tests.blanking import untranslated
from tests.storage.games import amid_effects, between_effects, game_after, put, rewrite, saved


@pytest.mark.parametrize(
    ("field", "value", "data"),
    [
        ("format", 99, []),
        ("end.complete", False, []),
        ("round", [1], ["round"]),
        ("players", [], ["players"]),
        ("position.queue.0", "barones", ["position.queue", "barones", "baroness"]),
        ("position.dice", [1], ["position.dice"]),
        (
            "position.players.0.stock.krones",
            19,
            ["position.players", "stock.krones", "checksum", "edited"],
        ),
        ("content.plugins", [["gone", "gah-gone"]], ["gone", "gah-gone"]),
    ],
)
def test_why_a_save_does_not_open(tmp_path, field, value, data):
    path = rewrite(saved(between_effects(), tmp_path), put(field, value))
    with pytest.raises(gah.SaveError) as refusal:
        SaveFile.open(path)
    assert refusal.value.message == str(refusal.value)
    assert untranslated(refusal.value.message, path) == data


@pytest.mark.parametrize(
    "line",
    [
        *("x", "x = ", "x = 1 2", "= 1", "x. = 1", "[x", "[[x]", "x = [1 2]", "x = {y = 1 2}"),
        *('x = "', "x = '", 'x = "\\x"', 'x = "\\uzzzz"', 'x = "\\ud800"', "# \x01"),
        *("x = 2027-02-30", "x = {y = 1, y = 2}", "x = {}\nx.y = 1", "x = 1\nx = 2"),
    ],
)
def test_why_a_file_is_not_toml(line):
    with pytest.raises(UnreadableFile) as refusal:
        parse_toml(f"{line}\n")
    assert set(untranslated(refusal.value.problem)) <= {"x", "x.y", "n", "x01"}


@pytest.mark.parametrize(
    ("old", "new", "data"),
    [
        ('"vp": 10', '"vp": "10"', ["guest.earl", "vp"]),
        ('"vp": 10', '"vp": 10, "rewards": 1', ["guest.earl", "rewards", "reward"]),
    ],
)
def test_a_fault_in_the_cards_of_a_save(tmp_path, old, new, data):
    path = saved(game_after(0), tmp_path)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(gah.SaveError, match="its cards or rules have a fault") as refusal:
        SaveFile.open(path)
    assert untranslated(refusal.value.message, path) == ["content", *data]


def test_the_notices_of_a_save_that_opens(tmp_path):
    path = rewrite(saved(amid_effects(), tmp_path), put("checkpoint.digest", "other"))
    notices = SaveFile.open(path).notices
    assert [untranslated(notice) for notice in notices] == [[], ["game.toml.original"]]


def test_the_faults_in_the_list_of_saves(gah_home):
    rewrite(saved(game_after(0), gah_home / "saves"), put("format", 99))
    (gah_home / "saves" / "junk.toml").write_text("junk")
    faults = sorted(save.fault for save in saves.list_saves())
    assert [fault.split()[0] for fault in faults] == ["damaged:", "from"]
    assert [untranslated(fault) for fault in faults] == [[], []]


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("sped = 1", ["sped", "speed"]),
        ("ascii = 1", ["ascii"]),
        ("lessons = true\nascii = True", []),
        ("ascii = True", ["settings.toml"]),
    ],
)
def test_the_notices_about_settings(gah_home, text, data):
    gah_home.mkdir()
    settings_path().write_text(text)
    (notice,) = Settings.load().notices
    assert untranslated(notice, f"{settings_path()}.damaged") == data


def test_the_news_of_a_crash(gah_home):
    save_file = SaveFile.begin(game_after(3))
    news = report_crash(KeyError(7), save_file)
    assert untranslated(news, save_file.path, *(gah_home / "crashes").iterdir()) == ["KeyError"]


def test_a_failed_save_gives_its_reason_apart_from_its_path(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        save_file = SaveFile.begin(game_after(3))
    assert save_file.reason == "No space left on device"
    assert save_file.problem == f"Cannot write {save_file.path}: No space left on device."
    assert untranslated(save_file.reason) == untranslated(save_file.problem, save_file.path) == []

    assert save_file.save()
    assert save_file.reason is save_file.problem is None

    save_file.path.write_text("another program's")
    save_file.game.play(save_file.game.legal_moves()[0])
    assert not save_file.save()
    assert save_file.reason == "The file was changed by another program"
