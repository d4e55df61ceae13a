"""Games keep the rules that they began with.

Release 1.0.0 saved some recorded games in saves/, at rules that have been corrected since.
Those files are never written again.
"""

from pathlib import Path

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.session import Session
from gah.storage.format.reader import read_save
from gah.storage.profile.records import load_records, record
from tests.playthroughs.games import digests, english_log, playthroughs, recorded_digests
from tests.session.evening import game_of
from tests.staging import play_randomly
from tests.storage.games import facts, saved

SAVES = Path(__file__).with_name("saves")
MOVES_PLAYED = {
    "before-mayenfels": 0,
    "before-mayenfels-hires": 5,
    "before-tile-a2": 44,
    "after-tile-b1": 103,
}
every_save = pytest.mark.parametrize("name", MOVES_PLAYED)


def opened(name):
    """The saved game, and the recorded one that it is part of."""
    loaded = read_save(SAVES / f"{name}.toml")
    assert loaded.notices == ()
    return loaded.game, playthroughs()[timeline_of(loaded.game).state.seed]


@every_save
def test_it_is_undone_to_the_start_and_played_on_to_the_recorded_end(name, tmp_path):
    game, playthrough = opened(name)
    assert len(game.history) == MOVES_PLAYED[name]

    again = game.copy()
    for _ in game.history:
        again.undo()
    assert digests(playthrough, again) == recorded_digests()[playthrough.seed]

    game = gah.load(saved(game, tmp_path))
    game.play(*again.history[MOVES_PLAYED[name] :])
    assert (facts(game), english_log(game)) == (facts(again), english_log(again))


@every_save
def test_a_new_game_with_its_setup_has_the_corrected_rules(name):
    _, playthrough = opened(name)
    found = digests(playthrough, playthrough.start())
    assert found["log"] != recorded_digests()[playthrough.seed]["log"]


def test_the_same_seed_again_is_the_same_game():
    game, playthrough = opened("before-tile-a2")
    rematch = game_of(Session.begin(game).again())
    assert digests(playthrough, rematch) == recorded_digests()[playthrough.seed]


def test_an_option_that_it_lacks_counts_as_the_default_in_the_records():
    old, playthrough = opened("before-mayenfels")
    same_side = playthrough._replace(options=playthrough.options | {"automa.side": "same"})
    for id, game in enumerate([old, playthrough.start(), same_side.start()]):
        record(play_randomly(game), str(id), assisted=False)

    lines = load_records().matchups()

    assert [(line.options.get("automa.side"), line.games) for line in lines] == [
        ("same", 1),
        (None, 2),
    ]
