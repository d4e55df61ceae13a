"""The files in saves/. Its folders are never written again: if one fails, mend the code."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

import gah
from gah.cli.show_report import as_data
from gah.engine.back_doors import timeline_of
from gah.storage.format.reader import read_save
from gah.storage.profile.progress import DailyResult, load_progress
from gah.storage.profile.records import load_records
from gah.storage.profile.settings import LastGame, Settings
from gah.storage.saves import describe
from tests.staging import play_randomly
from tests.storage.games import facts, saved

SAMPLES = Path(__file__).parents[3] / "saves"
FROZEN, CAREER = SAMPLES / "format-1", SAMPLES / "release-1.1"


def recorded_position(game):
    """What `gah show --json` prints, and what it keeps secret or leaves to plugins."""
    state = timeline_of(game).state
    versions = state.rules.registry.note_versions
    hidden = {
        "hands": [player.hand + player.looking for player in state.players],
        "piles": state.piles,
        "notes": {f"{name} {versions[name]}": notes for name, notes in state.notes.items()},
    }
    return json.loads(json.dumps(as_data(game) | hidden))


def as_far_as(recorded, now):
    """Leave out the keys that later releases have added."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        return {key: as_far_as(recorded[key], now[key]) for key in recorded if key in now}
    if isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        return [as_far_as(*pair) for pair in zip(recorded, now, strict=True)]
    return now


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*.toml")), ids=lambda path: path.stem)
def test_a_frozen_save_opens_at_its_recorded_position_and_is_played_to_the_end(path, tmp_path):
    recorded = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))

    loaded = read_save(path)

    assert loaded.notices == ()
    assert as_far_as(recorded, recorded_position(loaded.game)) == recorded
    assert list(describe(path).header.scores) == recorded["scores"]
    game = play_randomly(loaded.game)
    assert game.winners
    assert facts(gah.load(saved(game, tmp_path))) == facts(game)


def test_the_frozen_saves_cover_every_pack_of_the_first_release_and_a_mod():
    packs = {pack for path in FROZEN.glob("*.toml") for pack in describe(path).header.packs}

    assert packs >= {"automa", "official-solo", "ballrooms", "celebrities", "unique-hotels"}
    assert packs >= {"start-player", "some-more", "new-faces"}


def test_the_frozen_settings_and_records_are_read(gah_home):
    shutil.copytree(FROZEN / "home", gah_home)
    recorded = json.loads((gah_home / "records.json").read_text())

    settings, records = Settings.load(), load_records()

    assert settings.notices == records.notices == []
    last = LastGame(("human:Émile", "automa:normal"), ("ballrooms",), {"base.side": "day"})
    assert settings == Settings("light", True, "fast", False, {"undo": "z"}, last)
    assert [
        {"scores": list(result.scores), "winners": list(result.winners)}
        for result in records.results
    ] == recorded
    assert [(line.games, line.assisted) for line in records.matchups()] == [(1, True), (2, False)]


def test_the_frozen_progress_is_read_with_its_settings_and_records(gah_home):
    shutil.copytree(CAREER / "home", gah_home)

    settings, progress, records = Settings.load(), load_progress(), load_records()

    assert settings.notices == progress.notices == records.notices == []
    assert (settings.language, settings.kept_mods) == ("de", ("winter-palace",))
    assert settings.all_challenges_open and not settings.safe_characters
    assert [(one.challenge, one.stars, one.assisted) for one in progress.attempts] == [
        ("opening-week", 3, False),
        ("wrong-window", 0, True),
    ]
    assert progress.dailies == {date(2026, 12, 24): DailyResult(191, 142, 187, True, False, True)}
    (result,) = records.results
    assert [sum(seat.values()) for seat in result.sources] == list(result.scores) == [191, 142]


@pytest.mark.parametrize("name", ["solo-halfway", "last-round", "waltz-night", "four-hotels"])
def test_a_sample_game_opens_with_its_whole_past_and_is_played_to_the_end(name):
    loaded = read_save(SAMPLES / f"{name}.toml")

    assert loaded.notices == () and not loaded.game.is_over
    assert len(timeline_of(loaded.game).plays) == len(loaded.game.history) > 0
    assert play_randomly(loaded.game).winners
