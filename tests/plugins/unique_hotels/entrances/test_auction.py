"""Laying out the entrances and handing them out."""

from random import Random

import pytest

import gah
from gah.bots.search.quick_choice import suggest
from gah.packs.loading.catalog import rules_for, valid_seats
from gah.packs.loading.new_game import start_game
from tests.plugins.unique_hotels.staging import PACK, events, lines, outlook, panel_moves
from tests.staging import kitchen, me, moves, needs, play_randomly, position, refused, rooms

THREE = ("dove", "kaufman", "stroup")
OPPONENTS = [seat for seat in valid_seats() if seat.endswith(":hard")]


def auction(*entrances, packs=(), seats=None, options=None):
    """A new game with these entrances on offer, and its seats from the start player on."""
    featured = frozenset(("entrance", id) for id in entrances)
    seats = seats or ["human"] * len(entrances)
    game = start_game(seats, [PACK, *packs], 5, options or {}, featured)
    return game, position(game).clockwise()


def owner_of(entrance, packs=(), other="stroup"):
    """A game just after the auction, in which the start player took an entrance for nothing."""
    game, (seat, _) = auction(entrance, "kozi-palace" if entrance == other else other, packs=packs)
    game.play(f"entrance {entrance}", "bid 0", "drop")
    return game, seat


def play_setup(game, until):
    """Take the first move of each question, up to a question with a verb for a seat."""
    seat, verb = until
    while not (game.seat_to_move == seat and moves(game, verb)):
        game.play(game.legal_moves()[0])


def entrances(game):
    return [dict(player.held).get("entrance") for player in game.view(0).players]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_entrance_per_player_is_laid_out_and_kitchens_are_empty(players):
    game = gah.new_game(seats=["human"] * players, packs=[PACK], seed=players)
    assert len(moves(game, "entrance")) == players
    assert game.seat_to_move == position(game).start_player
    assert all(not seat.kitchen and len(seat.hand) == 6 for seat in position(game).everyone())
    assert all(event.reveals for event in events(game, "entrance_shown"))


def test_the_auction_follows_the_draft():
    game, _ = auction("dove", "stroup", options={"base.staff": "draft"})
    assert moves(game, "keep") and not lines(game, "entrance")
    play_randomly(game, until=lambda game: not moves(game, "keep"))
    assert moves(game, "entrance")


def test_the_last_one_in_pays_and_the_last_entrance_is_free():
    game, (first, second, third) = auction(*THREE)
    speakers = []
    for move in ("entrance dove", "bid 0", "bid 2", "bid 3", "drop", "bid 4", "drop"):
        speakers.append(game.seat_to_move)
        game.play(move)
    assert speakers == [first, first, second, third, first, second, third]
    assert game.seat_to_move == first
    game.play("entrance stroup", "bid 1")
    assert game.seat_to_move == third
    game.play("drop")
    by_seat = [(entrances(game)[seat], me(game, seat).krones) for seat in (first, second, third)]
    assert by_seat == [("stroup", 9), ("dove", 6), ("kaufman", 10)]
    assert moves(game, "take")


def test_the_next_player_without_an_entrance_opens_once_the_start_player_has_one():
    game, (_, second, _) = auction(*THREE)
    game.play("entrance dove", "bid 0", "drop", "drop")
    assert game.seat_to_move == second
    with refused("the entrances on offer are"):
        game.play("entrance dove")


def test_the_opener_has_to_bid_and_a_raise_has_to_be_higher_and_affordable():
    game, _ = auction(*THREE)
    game.play("entrance dove")
    with refused("the opener has to bid"):
        game.play("drop")
    with refused("needs 11 krones, you have 10"):
        game.play("bid 11")
    game.play("bid 8")
    assert moves(game) == ["drop", "bid 9", "bid 10"]
    with refused("bid 9 or more"):
        game.play("bid 8")


def test_players_who_cannot_raise_drop_out_by_themselves():
    game, (first, _, _) = auction(*THREE)
    game.play("entrance dove", "bid 10")
    assert (entrances(game)[first], me(game, first).krones) == ("dove", 0)


def test_the_bidding_is_put_in_words_and_can_be_done_on_the_panel():
    game, (first, second, third) = auction(*THREE)
    assert panel_moves(game, "entrance") == sorted(moves(game))
    game.play("entrance dove", "bid 7")
    view, names = game.view(second), [seat.name for seat in position(game).seats]
    assert view.prompt == f"{names[first]} bid 7 krones for Dove: raise, or drop out."
    assert view.describe("bid 8") == "Bid 8 krones for Dove, keeping 2"
    assert [*panel_moves(game, "entrance"), "drop"] == sorted(moves(game))  # that has a button
    assert outlook(game, first) < outlook(game, third) == 0


@pytest.mark.parametrize("seed", range(5))
def test_the_quick_choice_keeps_most_of_its_krones(seed):
    game = gah.new_game(seats=["human"] * (2 + seed % 3), packs=[PACK], seed=seed)
    while not moves(game, "take"):
        game.play(suggest(game.view(game.seat_to_move)))
    assert min(player.krones for player in game.view(0).players) >= 7


def test_a_game_saved_in_the_auction_goes_on_from_there(tmp_path):
    game, _ = auction(*THREE)
    game.play("entrance dove", "bid 2", "drop")
    gah.save(game, tmp_path / "auction.toml")
    assert gah.load(tmp_path / "auction.toml").play("bid 3", "drop") == game.play("bid 3", "drop")


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_a_solo_player_picks_one_of_three_and_starts_with_seven_krones(opponent):
    game, _ = auction(*THREE, seats=["human", opponent])
    play_setup(game, until=(0, "entrance"))
    assert sorted(moves(game)) == [f"entrance {id}" for id in THREE]
    game.play("entrance dove")
    assert (entrances(game), me(game).krones) == (["dove", None], 7)
    assert (kitchen(game), kitchen(game, 1)) == ({"strudel": 1, "wine": 1}, {})


@pytest.mark.parametrize(
    ("entrance", "supplies"),
    [
        ("chateau-paulwei", "cake wine coffee"),
        ("corogari-zant-mainz", "strudel wine"),
        ("dove", "strudel wine"),
        ("kaufman", "strudel cake wine coffee"),
        ("mayenfels", "cake coffee"),
        ("ninas-melange", "strudel cake wine coffee"),
        ("stroup", "strudel cake wine coffee"),
        ("grand-wray", "strudel"),
        ("kozi-palace", "cake coffee"),
    ],
)
def test_an_entrance_brings_its_supplies_without_their_being_gained(entrance, supplies):
    game, seat = owner_of(entrance)
    assert kitchen(game, seat) == dict.fromkeys(supplies.split(), 1)
    assert me(game, seat).emperor == (2 if entrance == "grand-wray" else 0)
    assert not events(game, "gain")


def test_the_ren_stays_in_the_box_without_ballrooms():
    assert len(set(rules_for([PACK]).entries("entrance")) - {"the-ren"}) == 9
    assert "the-ren" not in rules_for([PACK]).entries("entrance")


@needs("ballrooms")
def test_the_starting_champagne_stays_and_rehearsal_rooms_are_picked_after_the_auction():
    game, seat = owner_of("the-ren", packs=["ballrooms"])
    assert kitchen(game, seat) == {"strudel": 1, "cake": 1, "wine": 1, "champagne": 2}
    assert kitchen(game, 1 - seat)["champagne"] == 1
    assert "rehearsal" in game.view(game.seat_to_move).prompt


def test_paulwei_may_prepare_five_starting_rooms_at_their_price():
    game, seat = owner_of("chateau-paulwei")
    play_setup(game, until=(seat, "prepare"))
    game.play(*(f"prepare {room}" for room in ("a1", "b1", "c1", "a2", "a3")))
    assert me(game, seat).krones == 7 and game.seat_to_move != seat


def test_dove_gets_a_fourth_starting_room_free():
    game, seat = owner_of("dove")
    play_setup(game, until=(seat, "prepare"))
    game.play("prepare a1", "prepare a2", "prepare a3", "done", "prepare a4")
    assert (rooms(game, "vacant", seat), me(game, seat).krones) == ("a1 a2 a3 a4", 7)
    assert moves(game, "die")


def test_kaufman_may_take_a_second_starting_guest_free_after_the_refill():
    game, seat = owner_of("kaufman")
    play_setup(game, until=(seat, "take"))
    game.play(moves(game)[0])
    assert "done" in moves(game)
    game.play(f"take {game.view(seat).queue[0]}")
    assert (len(me(game, seat).cafe), me(game, seat).krones) == (2, 10)


def test_private_cards_and_tiles_are_unused_ones_and_are_shown_before_the_auction():
    game, _ = auction("ninas-melange", "grand-wray")
    table = position(game)
    politics = table.notes("entrances")["politics.ninas-melange"]
    tiles = table.notes("entrances")["tiles.grand-wray"]
    assert [table.rules.politics[card].slot for card in politics] == list("ABC")
    assert [table.rules.tiles[tile].slot for tile in tiles] == list("AABBCC")
    assert sorted([*politics, *table.politics, *table.pile("politics")]) == sorted(
        table.rules.politics
    )
    assert sorted([*tiles, *game.view(0).emperor_tiles, *table.pile("emperor")]) == sorted(
        table.rules.tiles
    )
    shown = "\n".join(lines(game, "entrance"))
    assert all(table.rules.politics[card].name in shown for card in politics)


@pytest.mark.parametrize("seed", range(12))
def test_random_games_end_with_words_for_every_move_and_panels_that_fit(seed):
    ids = list(rules_for([PACK]).entries("entrance"))
    offered = [ids[(seed + 3 * step) % len(ids)] for step in range(3)]
    seats = ["human", OPPONENTS[seed % len(OPPONENTS)]] if seed % 3 and OPPONENTS else None
    game, random = auction(*offered, seats=seats)[0], Random(seed)
    while not game.is_over:
        move = random.choice(game.legal_moves())
        if position(game).phase == "setup" or random.random() < 0.1:
            view, width = game.view(game.seat_to_move), random.choice([36, 50, 76, 120])
            assert view.prompt and view.describe(move)
            for panel in ("entrance", "opponent-hotel"):
                assert all(len(line) <= width for line in lines(game, panel, width))
        game.play(move)
    assert len(set(filter(None, entrances(game)))) == (1 if seats else 3)
