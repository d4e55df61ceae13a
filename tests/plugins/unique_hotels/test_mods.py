"""Unique Hotels under a mod that adds to it, corrects it or removes too much."""

import pytest

import gah
from gah.packs.loading.catalog import rules_for
from tests.plugins.unique_hotels.staging import PACK, lines
from tests.staging import moves, needs, play_randomly, position

MANIFEST = f'id = "box"\nname = "Box"\nversion = "1"\nformat = 1\nrequires = ["{PACK}"]\n'
ENTRANCES = [*rules_for([PACK]).entries("entrance")]


@pytest.fixture
def new_game(gah_home):
    def start(cards, other="human", **options):
        folder = gah_home / "mods" / "box"
        folder.mkdir(parents=True)
        (folder / "pack.toml").write_text(MANIFEST)
        (folder / "cards.toml").write_text(cards)
        options = {f"{PACK}.{key}": value for key, value in options.items()}
        return gah.new_game(seats=["human", other], packs=["box"], options=options, seed=1)

    return start


def test_an_entrance_of_a_mod_is_auctioned_by_the_mods_numbers(new_game):
    game = new_game(f"""
        remove = {{ entrance = {ENTRANCES[1:]} }}
        change.auction.entrances.least_raise = 4
        [entrance.annex]
        name = "Annex"
        modifiers = [{{ of = "cafe_tables", add = 2 }}]
    """)
    shown = " ".join(lines(game, "entrance"))
    assert "Annex" in shown and "2 more café tables" in shown
    game.play("entrance box:annex", "bid 5")
    assert moves(game) == ["drop", "bid 9", "bid 10"]


@needs("official-solo")
def test_an_opponents_hotel_can_join_several_parts(new_game):
    cards = """
        [change.opponent_hotel.hautel-couture]
        tolls = { krones = 2, vp = 1, penalty = 5 }
        surcharges = { rooms = ["a1", "a4", "b4"], krones = 1, vp = 8 }
    """
    game = play_randomly(new_game(cards, "official:hard", opponent="hautel-couture"))
    notes = position(game).notes("opponent-hotel")
    assert {"pool", "guests", "toll"} <= {key.partition(".")[0] for key in notes}


@pytest.mark.parametrize(
    ("removed", "reason"),
    [(f"entrance = {ENTRANCES[1:]}", "too few entrances"), ('auction = ["entrances"]', "auction")],
)
def test_a_game_without_what_it_needs_is_refused(new_game, removed, reason):
    with pytest.raises(gah.GahError, match=reason):
        new_game(f"[remove]\n{removed}")


@needs("official-solo")
def test_a_removed_hotel_cannot_be_asked_for(new_game):
    cards = 'remove.opponent_hotel = ["sushi-resort"]'
    with pytest.raises(gah.SetupError, match="removes the hotel sushi-resort"):
        new_game(cards, "official:easy", opponent="sushi-resort")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("entrance.dove.supplies = { vp = 3 }", "cannot hold VP"),
        ("entrance.dove.tiles = { steps = { D = 1 }, each = 1, per_turn = 1 }", "among: A, B, C"),
        (
            'entrance.dove.politics = { slots = ["A"], vp_by_round = [], final_vp = [] }',
            "needs at least one value",
        ),
        (
            'opponent_hotel.sushi-resort.surcharges = { rooms = ["z9"], krones = 1, vp = 8 }',
            "'z9' is not a room",
        ),
    ],
)
def test_a_value_that_could_not_be_played_is_named(new_game, change, fault):
    with pytest.raises(gah.PackError, match=fault):
        new_game(f"change.{change}")
