import pytest

import gah
from gah.engine.back_doors import position_of, tell, timeline_of
from gah.packs.loading.catalog import rules_for, valid_seats
from tests.staging import kitchen, me, moves, play_randomly, position, refused, stage

PACKS = ["start-player"]
THREE = ["human"] * 3


def table(**position):
    return stage(packs=PACKS, **position)


def take_turns(game, *firsts):
    """Play turns that need no further choice, and return who played them."""
    seats = []
    for first in firsts:
        seats.append(game.seat_to_move)
        game.play(first)
        game.play(*moves(game, "done"), "end")
    return seats


def panel(game, width):
    seen = position_of(game.view(0))
    return seen.rules.registry.panels["key"].draw(seen, width)


@pytest.mark.parametrize("opponent", [s for s in valid_seats() if s.endswith(":hard")])
def test_it_is_refused_against_a_solo_opponent(opponent):
    with pytest.raises(gah.SetupError, match="not for solo play"):
        gah.new_game(seats=["human", opponent], packs=PACKS)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_later_seats_start_with_more_krones(players):
    for seed in range(3):
        game = gah.new_game(seats=["human"] * (players - 1) + ["bot:easy"], packs=PACKS, seed=seed)
        assert [seat.krones for seat in position(game).everyone()] == [9, 10, 11, 12][:players]


def test_turns_go_clockwise_twice():
    game = table(seats=THREE, dice={5: 12})
    assert take_turns(game, *["die 5"] * 6) == [0, 1, 2, 0, 1, 2]


def test_the_key_gives_an_action_at_strength_1_and_takes_no_die():
    game = table(dice={1: 4, 6: 6})
    assert moves(game, "key") == [
        f"key {n}{boost}" for n in range(1, 6) for boost in ("", " boost")
    ]
    events = game.play("key 2")
    assert (kitchen(game), game.view(0).dice) == ({"wine": 1}, (4, 0, 0, 0, 0, 6))
    assert moves(game) == ["end"]
    assert [tell(event, position(game)) for event in events[:2]] == [
        "Player 1 took the key",
        "Player 1 took action 2 at strength 1 (Skeleton key)",
    ]


def test_the_key_may_be_boosted():
    game = table()
    assert "at strength 2, boosted" in game.view(0).describe("key 4 boost")
    game.play("key 4 boost", "gain 2 emperor")
    assert (me(game).krones, me(game).emperor) == (9, 2)
    with refused("needs 1 krone, you have 0"):
        table(krones=0).play("key 4 boost")


def test_the_key_does_not_copy():
    with refused("name action 1, 2, 3, 4 or 5"):
        table().play("key 6")


def test_staff_that_wait_for_a_die_do_nothing():
    game = table(staff=["restaurant-manager", "decorator"])
    game.play("key 1")
    assert (kitchen(game), moves(game)) == ({"strudel": 1}, ["end"])
    game = table(staff=["laundress", "bootblack"])
    game.play("key 4", "gain 1 krones")
    assert (me(game).vp, me(game).emperor) == (0, 0)


def test_a_guest_is_taken_before_the_key_and_not_after():
    game = table()
    game.play("take m-polo", "key 5")
    assert not moves(game, "take") and not moves(game, "die")
    game = table()
    game.play("die 5")
    assert not moves(game, "key")


def test_only_one_player_takes_the_key_in_a_round():
    game = table()
    take_turns(game, "key 5")
    with refused("the key went to Player 1 this round"):
        game.play("key 1")


def test_the_key_uses_up_a_turn_and_its_holder_starts_the_next_round():
    game = table(seats=THREE, dice={5: 12})
    assert take_turns(game, "die 5", "die 5", "key 5", *["die 5"] * 3) == [0, 1, 2, 0, 1, 2]
    assert (game.view(0).round, game.seat_to_move) == (2, 2)
    assert timeline_of(game).state.order == (2, 0, 1, 2, 0, 1)
    assert moves(game, "key")


def test_if_nobody_takes_the_key_the_start_player_stays():
    game = table(dice={5: 10})
    take_turns(game, *["die 5"] * 4)
    assert (game.view(0).round, game.seat_to_move) == (2, 0)


def test_the_emperor_tile_is_resolved_from_the_old_start_player():
    game = table(round=3, dice={5: 10})
    take_turns(game, "die 5", "key 5", "die 5", "die 5")
    assert [e.seat for e in timeline_of(game).state.log if e.kind == "penalty"] == [0, 1]
    assert game.seat_to_move == 1


def test_the_key_names_its_reconstructed_values():
    rules = rules_for(PACKS)
    text = rules.card_text(rules.entries("key")["skeleton-key"])
    assert text[-1].endswith("printed game: actions, strength and starting krones")


@pytest.mark.parametrize("width", [36, 76, 120])
def test_the_panel_offers_every_move_of_the_key_and_then_names_its_holder(width):
    game = table()
    rows = panel(game, width)
    assert {str(cell.move) for row in rows for cell in row if cell.move} == set(moves(game, "key"))
    assert len(rows) <= 8 and all(sum(len(cell.text) for cell in row) <= width for row in rows)
    game.play("key 5")
    assert "Taken this round: Player 1" in "".join(
        c.text for row in panel(game, width) for c in row
    )


@pytest.mark.parametrize("seed", range(6))
def test_random_games_end_even_from_no_krones(seed):
    seats, poor = ["human"] * (2 + seed % 3), {"krones": 0}
    game = table(seats=seats, seed=seed, others=[poor] * 3, dice={6: 10}, **poor)
    assert play_randomly(game, seed).winners
