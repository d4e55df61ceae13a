import pytest

import gah
from gah.engine.model.state import GUEST_DECK, STAFF_DECK
from tests.staging import kitchen, me, moves, play_randomly, position, refused, rooms


def new(players=2, seed=1, **options):
    options = {f"base.{key}": value for key, value in options.items()}
    return gah.new_game(seats=["human"] * players, seed=seed, options=options)


def clockwise(game):
    return [seat.seat for seat in position(game).everyone()]


@pytest.mark.parametrize(("players", "dice"), [(2, 10), (3, 12), (4, 14)])
def test_the_table_is_laid(players, dice):
    game = new(players)
    view, rules = game.view(0), position(game).rules
    assert len(view.queue) == 5
    assert [rules.politics[card.id].slot for card in view.politics] == ["A", "B", "C"]
    assert [rules.tiles[tile].slot for tile in view.emperor_tiles] == ["A", "B", "C"]
    assert len(position(game).pile(GUEST_DECK)) == 51
    assert len(position(game).pile(STAFF_DECK)) == 48 - 6 * players
    for seat in range(players):
        player = me(game, seat)
        assert (player.krones, player.vp, player.emperor, len(player.hand)) == (10, 0, 0, 6)
        assert kitchen(game, seat) == {"strudel": 1, "cake": 1, "wine": 1, "coffee": 1}
    play_randomly(game, until=lambda game: position(game).phase == "round")
    assert sum(game.view(0).dice) == dice


def test_any_seat_may_start():
    assert {position(new(4, seed)).start_player for seed in range(30)} == {0, 1, 2, 3}


def test_guests_are_picked_backwards_and_free_then_rooms_in_turn_order():
    game = new(3)
    asked = []
    for _ in range(3):
        asked.append(game.seat_to_move)
        assert len(moves(game)) == len(moves(game, "take")) == 5
        game.play(moves(game)[0])
    for _ in range(3):
        asked.append(game.seat_to_move)
        game.play("done")
    assert asked == clockwise(game)[::-1] + clockwise(game)
    assert [me(game, seat).krones for seat in range(3)] == [10, 10, 10]
    assert game.seat_to_move == clockwise(game)[0]


def test_up_to_three_starting_rooms_are_paid_for():
    game = play_randomly(new(), until=lambda game: moves(game, "prepare"))
    seat = game.seat_to_move
    with refused("the first room is a1"):
        game.play("prepare b1")
    game.play("prepare a1", "prepare a2", "prepare a3")
    assert (rooms(game, "vacant", seat), me(game, seat).krones) == ("a1 a2 a3", 7)
    assert game.seat_to_move != seat


def test_a_draft_passes_the_packets_to_the_left():
    game = new(3, staff="draft")
    packets = [me(game, seat).looking for seat in range(3)]
    for _ in range(3):
        game.play(moves(game, "keep")[0])
    assert [me(game, seat).hand for seat in range(3)] == [packet[:1] for packet in packets]
    assert [me(game, (seat + 1) % 3).looking for seat in range(3)] == [p[1:] for p in packets]

    play_randomly(game, until=lambda game: moves(game, "take"))
    hands = [me(game, seat).hand for seat in range(3)]
    assert [len(hand) for hand in hands] == [6, 6, 6]
    assert set().union(*hands) == set().union(*packets)


def test_first_game_sets_go_round_from_the_start_player():
    game = new(4, seed=5, staff="first-game")
    assert [set(me(game, seat).hand) for seat in clockwise(game)] == [
        set(cards.split())
        for cards in (
            "barkeeper stableman butler porter confectioner hotel-manager",
            "breakfast-server restaurant-manager delivery-boy reception-clerk assistant-manager "
            "larder-cook",
            "sous-chef florist chief-waiter booking-manager marketing-director barista",
            "waitress masseuse chauffeur concierge sommelier operator",
        )
    ]


def test_sets_that_nobody_gets_stay_in_the_deck():
    deck = position(new(2, staff="first-game")).pile(STAFF_DECK)
    assert (len(deck), "sous-chef" in deck, "barkeeper" in deck) == (36, True, False)


def test_day_hotels_are_dealt_at_random_and_differ():
    deals = {tuple(p.hotel for p in new(4, seed, side="day").view(0).players) for seed in range(9)}
    assert len(deals) > 1
    assert all(sorted(deal) == ["day-a", "day-b", "day-c", "day-d"] for deal in deals)
    assert {player.hotel for player in new(4).view(0).players} == {"night"}


def test_a_seed_is_the_same_game_on_every_python():
    game = new(seed=7)
    assert game.view(0).queue == ("musician", "dame", "duchess", "macleod", "conductor")
    while not any(game.view(0).dice):
        game.play(game.legal_moves()[0])
    assert game.view(0).dice == (4, 1, 1, 1, 1, 2)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"seats": ["human"]}, "2 to 4 seats"),
        ({"seats": ["human"] * 5}, "2 to 4 seats"),
        ({"seats": "human"}, "list of strings"),
        ({"seats": ["human", "bot:clever"]}, "bot:strong"),
        ({"seats": ["human", "automa"]}, "automa:easy"),
        ({"seats": ["human", "human", "automa:easy"]}, "exactly one human or bot"),
        ({"seats": ["automa:easy", "automa:hard"]}, "exactly one human or bot"),
        ({"seats": ["human:" + "x" * 500, "human"]}, "1 to 24 characters"),
        ({"seats": ["human:\x1b[2J", "human"]}, "cannot be printed"),
        ({"options": {"base.staff": "first-game", "base.side": "day"}}, "night side"),
        ({"options": {"base.side": "dusk"}}, "night, day"),
        ({"options": {"side": "day"}}, "base.side"),
        ({"packs": ["waltz"]}, "automa"),
        ({"seed": "7"}, "whole number"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(arguments, reason):
    with pytest.raises(gah.SetupError, match=reason):
        gah.new_game(**{"seats": ["human", "human"], **arguments})
