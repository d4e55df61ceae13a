"""The small files that gah can start without."""

import pytest

import gah
from gah.storage.profile.records import load_records, record, records_path
from gah.storage.profile.settings import LastGame, Settings, settings_path
from gah.storage.save_file import SaveFile
from tests.staging import play_randomly
from tests.storage.games import finished, game_after

CHOSEN = Settings(
    theme="light",
    ascii=True,
    speed="instant",
    hand_over=False,
    lessons=False,
    keys={"table.undo": "z,backspace"},
    last_game=LastGame(("human:東京", "bot:easy"), ("a-pack",), {"base.side": "day"}),
)


def write(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def test_without_files_there_are_defaults_and_nothing_is_created(gah_home):
    assert Settings.load() == Settings()
    assert Settings.load().notices == load_records().notices == load_records().results == []
    assert not gah_home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_are_remembered_also_by_way_of_windows(encoding):
    CHOSEN.save()
    text = settings_path().read_text(encoding="utf-8")
    write(settings_path(), text.replace("\n", " # mine\r\n").encode(encoding))

    assert Settings.load() == CHOSEN


def test_settings_that_are_typed_by_hand_need_only_what_they_change():
    write(settings_path(), b'speed = "Fast"\nthme = "light"\n[keys]\ntable.undo = ["z", "f2"]\n')

    settings = Settings.load()

    assert settings == Settings(speed="fast", keys={"table.undo": "z,f2"})
    assert settings.notices == ["settings.toml has no setting 'thme'; did you mean 'theme'?"]


def test_two_windows_each_keep_the_setting_that_they_changed():
    one, other = Settings.load(), Settings.load()
    one.theme, other.speed = "light", "slow"

    one.save()
    other.save()

    assert Settings.load() == Settings(theme="light", speed="slow")


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "it is empty"),
        (b"\xff\x00junk", "damaged"),
        (b'theme = "lig', "line 1"),
        (b'[keys\nundo = "z"\n', "line 1"),
    ],
)
def test_damaged_settings_are_set_aside_with_a_notice(data, problem, gah_home):
    for kept in ("settings.toml.damaged", "settings.toml.damaged-2"):
        write(settings_path(), data)

        settings = Settings.load()

        assert settings == Settings()
        assert problem in settings.notices[0] and kept in settings.notices[0]
        assert (gah_home / kept).read_bytes() == data
    assert Settings.load().notices == []


def test_settings_and_records_of_a_newer_release_are_left_as_they_are():
    for path in (settings_path(), records_path()):
        write(path, b"format = 2\n")
    save_file = SaveFile.begin(game_after(0))
    play_randomly(save_file.game)

    assert save_file.save()
    for notices in (Settings.load().notices, load_records().notices, save_file.notices):
        assert "newer release" in notices[0]
    with pytest.raises(gah.SaveError, match="newer release"):
        CHOSEN.save()
    assert settings_path().read_bytes() == records_path().read_bytes() == b"format = 2\n"


def test_damaged_records_are_set_aside_and_their_backup_goes_on(gah_home):
    game = finished()
    for id in "abc":
        record(game, id, assisted=False)
    write(records_path(), data := records_path().read_bytes()[:-30])

    notices = record(game, "d", assisted=False)

    assert "records.toml was damaged" in notices[0]
    assert (gah_home / "records.toml.damaged").read_bytes() == data
    assert [result.id for result in load_records().results] == ["a", "b", "d"]


def test_records_are_summed_by_player_opponent_packs_options_and_assistance():
    easy = [finished(seats=["human:Ada", "bot:easy"], seed=seed) for seed in range(4)]
    for number, game in enumerate(easy):
        record(game, str(number), assisted=number == 3)
    record(finished(seats=["bot:strong", "human:Ada"]), "strong", assisted=False)
    record(
        finished(seats=["human:Ada", "bot:easy"], options={"base.side": "day"}),
        "day",
        assisted=False,
    )
    record(finished(), "friends", assisted=False)

    summaries = load_records().matchups()

    assert [(s.player, s.opponents, s.options, s.assisted, s.games) for s in summaries] == [
        ("Ada", ("human",), {}, False, 1),
        ("Émile", ("human",), {}, False, 1),
        ("Ada", ("bot:easy",), {"base.side": "day"}, False, 1),
        ("Ada", ("bot:strong",), {}, False, 1),
        ("Ada", ("bot:easy",), {}, True, 1),
        ("Ada", ("bot:easy",), {}, False, 3),
    ]
    scores = [game.scores()[0] for game in easy[:3]]
    assert (summaries[-1].best, summaries[-1].mean) == (max(scores), sum(scores) / 3)
    assert summaries[-1].wins == sum(0 in game.winners for game in easy[:3])
