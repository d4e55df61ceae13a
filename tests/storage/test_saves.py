"""The saves folder, names, and a game that is open in the app."""

import os
import re
import shutil
import tomllib
from datetime import UTC, datetime
from pathlib import Path

import pytest

import gah
from gah.packs.loading.new_game import start_game
from gah.storage import saves
from gah.storage.files.faults import DamagedSave
from gah.storage.profile.records import load_records
from gah.storage.save_file import SaveFile
from tests.blanking import untranslated
from tests.staging import play_randomly
from tests.storage.games import facts, finished, game_after, put, rewrite, saved


@pytest.fixture
def folder(gah_home):
    return gah_home / "saves"


def aged(path, seconds):
    os.utime(path, (2_000_000 - seconds,) * 2)
    return path


def names():
    return [save.name for save in saves.list_saves()]


def files(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_list_shows_every_game_latest_first_and_no_companion(folder):
    game = game_after(40)
    saved(game, folder, "old.toml")
    saved(game, folder, "old.toml")
    saved(finished(), folder, "over.toml")
    for name in ("broken.toml", "._old.toml", "old.toml.tmp", "notes.txt"):
        (folder / name).write_text("junk")
        aged(folder / name, 20)
    (folder / "folder.toml").mkdir()

    over, old, broken = saves.list_saves()

    assert (over.name, broken.name, old.name) == ("over", "broken", "old")
    assert over.header.finished and broken.fault.startswith("damaged")
    assert old.header.players == ("Ada", "Émile")
    assert (old.header.round, list(old.header.scores)) == (game.view(0).round, game.scores())
    assert saves.latest_unfinished() == old


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_order_survives_a_copy_that_loses_the_times(folder, encoding):
    for age, name in enumerate("cab"):  # within one second, and the last gets the oldest time
        path = saved(game_after(5), folder, f"{name}.toml")
        path.write_bytes(path.read_text(encoding="utf-8").encode(encoding))
        aged(path, age)

    assert names() == ["b", "a", "c"]
    assert saves.latest_unfinished().name == "b"


def test_the_order_allows_for_time_zones_and_for_a_save_without_its_head(folder):
    for name, time in {"vienna": "12:00+01:00", "york": "07:00-05:00", "void": "09:00Z"}.items():
        saved(game_after(5), folder, f"{name}.toml")
        moment = datetime.fromisoformat(f"2026-01-01T{time}")
        rewrite(folder / f"{name}.toml", put("saved", moment))
    shutil.copy(folder / "void.toml", folder / "void.toml.bak")
    os.truncate(folder / "void.toml", 0)

    assert names() == ["york", "vienna", "void"]


@pytest.mark.parametrize(
    "sync",
    [
        lambda path: aged(path, 0),
        lambda path: shutil.copy(path, path.with_suffix(".part")).replace(path),
        lambda path: path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n")),
    ],
    ids=["time", "fresh copy", "line ends"],
)
def test_a_sync_that_leaves_the_content_does_not_stop_the_saving(folder, sync):
    save_file = SaveFile.begin(game_after(10))
    sync(save_file.path)
    save_file.game.play(save_file.game.legal_moves()[0])

    assert save_file.save()
    assert len(gah.load(save_file.path).history) == 11
    sync(save_file.path)
    save_file.save_as("Named")
    save_file.close()
    assert files(folder) == ["Named.toml"]


def test_a_change_that_keeps_the_size_and_the_time_is_noticed():
    save_file = SaveFile.begin(game_after(10))
    status, data = save_file.path.stat(), save_file.path.read_bytes().replace(b"Ada", b"Eva")
    save_file.path.write_bytes(data)
    os.utime(save_file.path, ns=(status.st_atime_ns, status.st_mtime_ns))
    save_file.game.play(save_file.game.legal_moves()[0])

    assert not save_file.save()
    assert save_file.path.read_bytes() == data


def test_a_pasted_path_loses_its_quotes(tmp_path):
    save_file, path = SaveFile.begin(game_after(3)), tmp_path / "my game.toml"

    save_file.save_to(Path(f'"{path}"'))

    assert save_file.path == path == saves.find(f"'{path}' ")


def test_a_damaged_save_is_the_one_to_continue_if_it_has_a_backup(folder):
    aged(saved(game_after(5), folder, "older.toml"), 10)
    saved(game_after(10), folder)
    os.truncate(path := saved(game_after(11), folder), 500)

    with pytest.raises(DamagedSave) as damage:
        SaveFile.open(saves.latest_unfinished().path)
    save_file = SaveFile.open(damage.value.backup)

    assert facts(save_file.game) == facts(game_after(10))
    assert save_file.notices == ["The backup goes on as game-restored."]
    assert saves.latest_unfinished().path == save_file.path
    assert path.stat().st_size == 500


def test_listing_parses_headers_only_and_continuing_parses_just_one(folder, monkeypatch):
    aged(saved(game_after(5), folder), 10)
    over = saved(finished(), folder, "over.toml")
    for number in range(20):
        shutil.copy(over, folder / f"{number}.toml")
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(len(text)) or loads(text))

    assert saves.latest_unfinished().name == "game"
    assert len(parsed) == 1
    assert len(saves.list_saves()) == 22
    assert max(parsed) < 500


def test_a_header_is_found_in_any_layout(folder):
    path = saved(finished(), folder)
    header = saves.describe(path).header
    path.write_bytes(path.read_text(encoding="utf-8").encode("utf-16"))

    assert saves.describe(path).header == header
    assert saves.latest_unfinished() is None


@pytest.mark.parametrize(
    "name",
    [
        "../x",
        "CON",
        "lpt1",
        "[/",
        "[b]x",
        "=1+1",
        "Soirée à Wien",
        "東京の夜",
        "東京\u3000の夜",
        "بازی\u200cها",
        "👩\u200d🍳",
        "a.toml.bak",
        ".",
        "ﬃ" * 60,
    ],
)
def test_any_name_stays_plain_text_in_a_file_with_a_safe_name(name, folder):
    save_file = SaveFile.begin(game_after(5))

    save_file.save_as(name)
    save_file.close()

    (file,) = files(folder)
    assert re.fullmatch(r"(?!(?i:con|lpt1)\.)[A-Za-z0-9-]{1,70}\.toml", file)
    assert names() == [name] == [save_file.name]
    assert saves.find(name.upper() if name.isascii() else name) == folder / file


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 500, "1 to 60 characters"),
        (" ", "1 to 60"),
        ("\u200d\u3000\u200c", "1 to 60"),
        ("a\x1b[2J", "cannot be printed"),
        ("a\u202eb", "cannot be printed"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(name, reason):
    with pytest.raises(gah.SaveError, match=reason) as error:
        SaveFile.begin(game_after(0)).save_as(name)
    assert str(error.value).isprintable()


def test_no_control_character_of_a_file_name_or_header_reaches_the_list(folder):
    rewrite(saved(game_after(0), folder), put("players.0", "\x1b[2J"))
    if os.name == "posix":
        saved(game_after(0), folder, "\x1b[2J\n.toml")

    assert all((save.name + save.fault).isprintable() for save in saves.list_saves())
    assert "players[1] holds a control character" in saves.describe(folder / "game.toml").fault


def test_names_that_give_the_same_file_name_get_a_file_each(folder):
    path = saved(game_after(5), folder, "GAME.toml")

    for name in ("東京", "大阪"):
        saves.copy(path, name)

    assert files(folder) == ["GAME.toml", "game-2.toml", "game-3.toml"]
    assert sorted(names()) == ["GAME", "大阪", "東京"]
    with pytest.raises(gah.SaveError, match="already a save named 'GAME'"):
        saves.copy(path, "game")


def test_a_file_that_is_renamed_outside_goes_by_its_new_name(folder):
    saves.rename(saved(game_after(5), folder), "Monday").rename(folder / "Tuesday.toml")

    assert names() == ["Tuesday"]


def test_renaming_keeps_the_game_and_deleting_leaves_nothing(folder):
    saved(game_after(9), folder)
    path = saves.rename(saved(game_after(10), folder), "Friday night")

    assert files(folder) == ["Friday-night.toml"]
    assert facts(gah.load(path)) == facts(game_after(10))
    gah.save(gah.load(path), path)
    assert names() == ["Friday night"]
    saves.delete(path)
    assert files(folder) == []


def test_renaming_or_copying_a_game_does_not_make_it_the_one_to_continue(folder):
    date = datetime(2020, 1, 2, tzinfo=UTC)
    old = aged(rewrite(saved(game_after(5), folder, "old.toml"), put("saved", date)), 20)
    new = aged(saved(game_after(6), folder, "new.toml"), 10)

    renamed = saves.rename(old, "Renamed")
    saves.copy(new, "Copy")

    assert names() == ["new", "Copy", "Renamed"]
    assert saves.describe(renamed).header.saved == date


def test_an_unknown_save_lists_the_known_ones(folder):
    with pytest.raises(gah.SaveError, match="none yet"):
        saves.find("evening")
    saved(game_after(0), folder, "morning.toml")

    with pytest.raises(gah.SaveError, match=r"no save 'evening'.*one of: morning\."):
        saves.find("evening")


def test_new_games_are_named_after_their_players_and_never_share_a_file(folder):
    save_files = [SaveFile.begin(game_after(0)) for _ in range(2)]

    assert [save_file.name for save_file in save_files] == ["Ada-vs-Emile", "Ada-vs-Emile-2"]


def test_saving_under_a_second_name_leaves_the_first_as_it_was():
    save_file = SaveFile.begin(game_after(10))
    save_file.save_as("Before the gamble")
    save_file.save_as("The gamble")

    save_file.game.play(save_file.game.legal_moves()[0])
    save_file.close()

    lengths = {save.name: len(gah.load(save.path).history) for save in saves.list_saves()}
    assert lengths == {"Before the gamble": 10, "The gamble": 11}


def test_saving_elsewhere_never_replaces_a_file(tmp_path):
    save_file, path = SaveFile.begin(game_after(10)), saved(game_after(3), tmp_path)

    with pytest.raises(gah.SaveError, match="exists already"):
        save_file.save_to(path)
    save_file.save_to(tmp_path)

    assert save_file.path == tmp_path / "Ada-vs-Emile.toml"


def test_a_game_that_is_only_looked_at_is_not_written(folder):
    path = aged(saved(game_after(10), folder), 10)

    SaveFile.open(path).close()

    assert files(folder) == ["game.toml"]
    assert path.stat().st_mtime < 2_000_000


def test_an_undo_and_the_assisted_mark_are_saved():
    save_file = SaveFile.begin(game_after(10))
    save_file.game.undo()
    save_file.save()
    save_file.assisted = True
    save_file.close()
    gah.save(gah.load(save_file.path), save_file.path)

    again = SaveFile.open(save_file.path)

    assert again.assisted and len(again.game.history) == 9


def test_a_trial_of_a_mod_is_named_as_one_and_never_recorded(gah_home):
    (mod := gah_home / "mods" / "a-mod").mkdir(parents=True)
    (mod / "pack.toml").write_text('id = "a-mod"\nname = "A mod"\nversion = "1"\nformat = 1\n')
    featured = frozenset({("guest", "baroness")})
    save_file = SaveFile.begin(start_game(["human"] * 2, ["a-mod", "some-more"], 1, {}, featured))

    play_randomly(save_file.game)
    save_file.close()

    assert names() == ["Trial of a-mod"] and untranslated(names()[0]) == ["a-mod"]
    assert load_records().results == []


def test_a_game_is_recorded_once_however_often_it_ends(tmp_path):
    save_file = SaveFile.begin(game_after(10))
    copy = saves.copy(save_file.path, "Copy")
    for each in (save_file, SaveFile.open(copy)):
        play_randomly(each.game)
        each.save()
        each.game.undo()
        play_randomly(each.game, seed=1)
        each.close()
    SaveFile.open(saved(finished(seed=2), tmp_path)).close()

    (result,) = load_records().results

    assert list(result.scores) == play_randomly(game_after(10)).scores()
