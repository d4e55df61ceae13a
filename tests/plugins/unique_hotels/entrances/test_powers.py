"""The entrances whose powers are written in TOML alone, and all of them in whole games."""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.plugins.unique_hotels.entrances.staging import goods, occupying, owning
from tests.plugins.unique_hotels.staging import PACK, lines
from tests.staging import me, moves, needs, play_randomly, position

# Chateau Paulwei and Stroup


@pytest.mark.parametrize(
    ("side", "others", "room", "bonus"),
    [
        ("night", "", "a1", {"vp": 4}),
        ("night", "a3", "a4", {"vp": 8}),
        ("day-a", "a2 a3", "a4", {"vp": 13}),
        ("day-d", "b1 b2 b3", "c3", {"vp": 20}),
        ("night", "", "d4", {"krones": 2}),
        ("night", "b3", "b4", {"krones": 4}),
        ("night", "b1 a2", "b2", {"emperor": 8}),
        ("day-a", "b1 b2 b3", "b4", {"emperor": 13}),
    ],
)
def test_paulwei_has_larger_group_bonuses(side, others, room, bonus):
    assert goods(occupying("chateau-paulwei", room, occupied=others, hotel=side)) == bonus


@pytest.mark.parametrize(
    ("room", "others", "bonus"),
    [
        ("a3", "", {"vp": 3}),
        ("c1", "b3", {"krones": 2}),
        ("b1", "", {"emperor": 2}),
        ("a1", "", {"vp": 3 + 2}),
        ("d1", "c1", {}),
    ],
)
def test_stroup_pays_for_the_first_room_of_each_group(room, others, bonus):
    assert goods(occupying("stroup", room, occupied=others)) == bonus


# Kaufman


def test_kaufman_has_a_fourth_table_and_buys_a_second_guest_after_the_refill():
    game = owning("kaufman", cafe=["baron", "count"], guest_deck=["dame"])
    game.play("take m-polo", "take dame")
    assert (len(me(game).cafe), me(game).krones, me(game).free_tables) == (4, 7, 0)
    game = owning("kaufman")
    game.play("take m-polo", "take princess")
    assert not moves(game, "take")


@pytest.mark.parametrize(("guests", "vp"), [(1, 0), (2, 1), (3, 3), (4, 6), (5, 9), (6, 9)])
def test_kaufman_scores_for_the_guests_of_one_round(guests, vp):
    accommodated = ["dame", "duchess", "baron", "count", "duke", "prince"][:guests]
    assert me(owning("kaufman", accommodated=accommodated, step="round-end")).vp == vp
    assert me(owning("kaufman", accommodated=accommodated, step="round-end", round=2)).vp == 0


@needs("celebrities")
def test_kaufman_scores_before_celebrities_leave():
    def welcome_chaplin(table):
        tiles = table.rules.entries("celebrity").values()
        table.grant(next(tile for tile in tiles if "Chaplin" in tile.name))

    position = {"accommodated": ["dame", "duchess"], "step": "round-end"}
    assert me(owning("kaufman", ["celebrities"], welcome_chaplin, **position)).vp == 1 + 2


# Mayenfels


def test_mayenfels_gets_a_krone_and_a_card_for_each_hire():
    game = owning("mayenfels", hand=["butler"], staff_deck=["florist"])
    game.play("die 5", "hire butler")
    assert (me(game).krones, me(game).hand) == (10 - 4 + 1, ("florist",))


# The Ren


def with_ballroom(name, dancers=()):
    def arrange(table):
        ballrooms = table.rules.entries("ballroom")
        first = next(id for id in ballrooms if name in ballrooms[id].name)
        others = [id for id in ballrooms if id != first]
        table.note("ballrooms", "ballrooms", (first, *others[:2]))
        table.note("ballrooms", "dancers", tuple((seat, first, "bottom") for seat in dancers))

    return {"packs": ["ballrooms"], "then": arrange}


def dance(game, row):
    """Send the guest who is ready to a row of the first ballroom, from the largest area."""
    first = position(game).notes("ballrooms")["ballrooms"][0]
    game.play("dance earl", f"send {first} {row}")
    game.play(moves(game)[-1])


@needs("ballrooms")
def test_the_ren_doubles_a_row_bonus_within_one_source():
    game = owning("the-ren", ready=["earl"], kitchen={"champagne": 3}, **with_ballroom("Ketten"))
    dance(game, "top")
    assert [line.vp for line in me(game).ledger if line.line != "Guests"] == [10]


@needs("ballrooms")
def test_the_ren_occupies_two_rooms_in_the_odeonsaal():
    position = {"ready": ["earl"], "kitchen": {"champagne": 2}, "vacant": "b1 c1 d1"}
    game = owning("the-ren", **position, **with_ballroom("Odeon"))
    dance(game, "middle")
    game.play("occupy b1", "occupy c1")
    assert not moves(game, "occupy")


@needs("ballrooms")
@pytest.mark.parametrize(("dancers", "vp"), [([0, 0, 1], [4]), ([0, 1], []), ([], [])])
def test_the_ren_scores_when_it_alone_has_the_most_dancers(dancers, vp):
    game = owning("the-ren", round=3, step="round-end", **with_ballroom("Ketten", dancers))
    assert [line.vp for line in me(game).ledger if line.line == "Entrance"] == vp


# All of them


def test_the_reconstructed_values_are_marked():
    rules = rules_for([PACK])
    entries = [
        e
        for kind in ("entrance", "entrance_token", "auction")
        for e in rules.entries(kind).values()
    ]
    marked = {entry.id for entry in entries if "Reconstructed" in rules.card_text(entry)[-1]}
    assert marked == {"dove", "entrances", *rules.entries("entrance_token")}


def test_the_other_players_see_what_an_entrance_has_left():
    game = owning("ninas-melange")
    assert "Emperor space 10" in "".join(lines(game, "entrance", seat=1))
    assert "5 tokens left" in "".join(lines(owning("dove"), "entrance", seat=1))


@pytest.mark.parametrize("entrance", rules_for([PACK]).entries("entrance"))
def test_random_games_end_even_from_no_krones(entrance):
    for seed in range(3):
        assert play_randomly(owning(entrance, krones=0, dice={6: 10}, seed=seed), seed).winners
