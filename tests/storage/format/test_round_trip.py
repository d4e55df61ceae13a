"""Saving and loading gives the same game."""

import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import tomli_w
from hypothesis import given

import gah
from gah.engine.back_doors import timeline_of
from gah.packs.loading.new_game import start_game
from gah.storage.format import toml_text
from gah.storage.format.header import SaveMetadata
from gah.storage.format.writer import SaveWriter
from tests.properties.strategies import among, examples, players, seeds
from tests.staging import play_randomly, stage
from tests.storage.games import amid_effects, between_effects, facts, game_after, saved, tables

pytestmark = pytest.mark.filterwarnings("error")


def story(game):
    timeline = timeline_of(game)
    return facts(game), game.history, timeline.plays, timeline.state.log


def reloaded(game):
    with TemporaryDirectory() as folder:
        return gah.load(saved(game, Path(folder)))


@pytest.mark.parametrize(("seats", "packs", "options"), tables())
@examples(1)
@given(seed=seeds, player=players, stride=among([9, 7, 11, 13]))
def test_a_game_that_is_saved_and_loaded_again_and_again_stays_the_same(
    seats, packs, options, seed, player, stride
):
    game = gah.new_game(seats=seats, packs=packs, options=options, seed=seed)
    twin = game.copy()
    while not game.is_over:
        if len(game.history) < 8 or len(game.history) % stride == 0:
            twin = reloaded(twin)
            assert story(twin) == story(game)
        move = player(game.legal_moves())
        assert twin.play(move) == game.play(move)

    assert story(reloaded(twin)) == story(game)


def test_undo_after_loading_takes_back_the_same_plays_to_the_very_start(tmp_path):
    scout = game_after(45)
    game = gah.new_game(seats=["human:Ada", "human:Émile"], seed=1)
    for start in range(0, 45, 3):
        game.play(*scout.history[start : start + 3])

    loaded = gah.load(saved(game, tmp_path))

    while game.history:
        game.undo()
        loaded.undo()
        assert story(loaded) == story(game)
    with pytest.raises(gah.IllegalMove, match="nothing to undo"):
        loaded.undo()


def test_a_writer_that_has_seen_undone_moves_writes_what_a_fresh_one_does():
    game, metadata = game_after(40), SaveMetadata()
    writer = SaveWriter(game)
    writer.data(metadata)
    for _ in range(15):
        game.undo()
    play_randomly(game, seed=9, until=lambda game: len(game.history) >= 42)

    def undated(data):
        return tomllib.loads(data.decode()) | {"saved": None}

    assert undated(writer.data(metadata)) == undated(SaveWriter(game).data(metadata))


def test_featured_cards_are_dealt_again_by_a_game_saved_in_setup(tmp_path):
    game = start_game(["human", "human"], [], 3, {}, frozenset({("guest", "baroness")}))

    loaded = gah.load(saved(game, tmp_path))

    assert "baroness" in loaded.view(0).queue
    assert story(loaded) == story(game)


def test_a_game_with_no_history_behind_it_goes_on_from_its_position(tmp_path):
    game = stage(krones=3, cafe={"duke": {"coffee": 1}}, occupied="a1", vacant="b1", staff=["chef"])
    game.play("die 1")

    loaded = gah.load(saved(game, tmp_path))

    assert facts(loaded) == facts(game)
    assert facts(play_randomly(loaded)) == facts(play_randomly(game))


def test_a_guessed_game_is_saved_when_no_effect_is_pending(tmp_path):
    game = between_effects()
    guess = game.view(game.seat_to_move).guess(8)

    assert facts(gah.load(saved(guess, tmp_path))) == facts(guess)


@pytest.mark.parametrize(("moment", "seed"), [(amid_effects, 8), (between_effects, -8)])
def test_a_guessed_game_that_could_not_be_opened_again_is_refused(moment, seed, tmp_path):
    game = moment()

    with pytest.raises(gah.SaveError, match="guessed game cannot be saved"):
        saved(game.view(game.seat_to_move).guess(seed), tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_game_does_not_change_when_its_mod_is_removed(gah_home, tmp_path):
    (mod := gah_home / "mods" / "rich").mkdir(parents=True)
    (mod / "pack.toml").write_text('id = "rich"\nname = "Rich"\nversion = "1"\nformat = 1\n')
    (mod / "rules.toml").write_text("[change.track.krones]\nstart = 17\n")
    game = gah.new_game(seats=["human", "human"], packs=["rich"], seed=1)
    path = saved(game, tmp_path)
    mod.rename(tmp_path / "gone")

    loaded = gah.load(path)

    assert loaded.view(0).players[0].krones == 17
    assert facts(play_randomly(loaded)) == facts(play_randomly(game))


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return [reversed_keys(item) for item in value] if isinstance(value, list) else value


JOURNEYS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "comments": lambda text: text.replace("\n", "  # seen\n\n# it's [fine]\n").encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
    "reordered keys": lambda text: tomli_w.dumps(reversed_keys(tomllib.loads(text))).encode(),
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_save_that_went_through_an_editor_or_mail_is_the_same_game(journey, tmp_path):
    _, packs, _ = tables()[2]
    game = amid_effects(60, packs=packs)
    path = saved(game, tmp_path)
    path.write_bytes(JOURNEYS[journey](path.read_text(encoding="utf-8")))

    loaded = gah.load(path)

    assert story(loaded) == story(game)
    assert story(play_randomly(loaded)) == story(play_randomly(game))


def test_the_order_of_entries_and_of_their_keys_survives_reordered_keys(tmp_path):
    game = game_after(0)
    path = saved(game, tmp_path)
    path.write_bytes(JOURNEYS["reordered keys"](path.read_text(encoding="utf-8")))

    old, new = (timeline_of(g).state.rules.content.entries for g in (game, gah.load(path)))

    assert [repr(new[kind]) for kind in old] == [repr(entries) for entries in old.values()]


def test_the_log_is_there_to_be_read(tmp_path):
    game = stage()
    game.play("take earl")

    log = tomllib.loads(saved(game, tmp_path).read_text(encoding="utf-8"))["history"]["log"]

    assert "Player 1 took Earl" in log


TRICKY = [
    "",
    "it's",
    "'",
    "''",
    "a'''b",
    "ends'",
    "'starts",
    '"',
    "\\",
    "a\nb",
    "\x7f\x1b",
    "東é😀",
]


@pytest.mark.parametrize("text", TRICKY)
def test_any_text_is_spelt_as_toml_that_reads_back(text):
    table = {text: [text] * 70, "more": [{text: text, "n": -1, "yes": True}, [], {}] * 9}
    spelt = toml_text.assignments(table) + toml_text.column("lines", [toml_text.verbatim(text)])

    assert tomllib.loads(spelt) == table | {"lines": [text]}
