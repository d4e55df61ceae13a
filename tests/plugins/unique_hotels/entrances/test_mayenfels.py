"""The hire that Mayenfels starts with."""

import pytest

from gah.bots.evaluation.worth import worth_of
from gah.bots.seats import next_moves
from gah.packs.loading.catalog import available_packs, rules_for
from gah.packs.loading.new_game import start_game
from tests.packs.mods import write_mod
from tests.plugins.unique_hotels.entrances.test_auction import OPPONENTS, auction, play_setup
from tests.plugins.unique_hotels.staging import PACK
from tests.properties.invariants import check_accounts
from tests.staging import me, moves, play_randomly, position
from tests.storage.games import MODULES

PACKS = [pack for pack in MODULES if pack in available_packs()]


def won(card="chauffeur", bid=0, packs=(PACK,)):
    """Seat 0 starts, has a card in hand, and has just won Mayenfels."""
    featured = frozenset({("entrance", "mayenfels"), ("entrance", "stroup"), ("staff", card)})
    games = (start_game(["human", "human"], packs, seed, {}, featured) for seed in range(20))
    game = next(game for game in games if game.seat_to_move == 0)
    game.play("entrance mayenfels", f"bid {bid}")
    if moves(game, "drop"):
        game.play("drop")
    return game


def test_it_draws_and_hires_once_it_is_paid_for_and_gets_nothing_for_that_hire():
    game = won(bid=2)
    assert (me(game).hand_size, me(game).krones, me(game, 1).held) == (7, 8, ())
    game.play("hire chauffeur")
    assert position(game).rules.staff["chauffeur"].cost == 5
    assert (me(game).hand_size, me(game).krones) == (6, 6)


def test_the_card_counts_for_the_starting_rooms():
    game = won("butler")
    game.play("hire butler")
    play_setup(game, until=(0, "prepare"))
    krones = me(game).krones
    game.play("prepare a1", "prepare a2", "prepare a3")
    assert krones - me(game).krones == 1  # for the yellow a2: the blue a3 would cost 2


def test_a_hire_that_was_declined_is_not_offered_again():
    game = won()
    game.play("done")
    play_randomly(game, until=lambda game: moves(game, "hire") or moves(game, "die"))
    assert position(game).phase == "round" and me(game).hand_size == 7


def test_as_the_last_entrance_it_hires_before_the_first_guests():
    game, (_, last) = auction("mayenfels", "stroup")
    game.play("entrance stroup", "bid 0", "drop")
    assert (game.seat_to_move, me(game, last).hand_size) == (last, 7)
    assert moves(game, "hire") and not me(game, last).cafe


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_in_a_solo_game_it_hires_as_it_is_picked(opponent):
    game, _ = auction("mayenfels", seats=["human", opponent])
    play_setup(game, until=(0, "entrance"))
    game.play("entrance mayenfels")
    assert moves(game, "hire") and (me(game).hand_size, me(game).krones) == (7, 7)


def test_any_card_can_be_hired_before_there_are_guests_rooms_or_dancers():
    for card in rules_for(PACKS).staff:
        game = won(card, packs=PACKS)
        game.play(f"hire {card}")
        play_randomly(game, until=lambda game: moves(game, "die"))
        assert me(game).staff == (card,)
        check_accounts(game)


def test_a_mod_that_restates_its_triggers_replaces_the_hire():
    cards = """
        [change.entrance.mayenfels]
        triggers = [{ when = "setup_end", then = [{ do = "hire", free = true }] }]
    """
    write_mod(cards, requires=[PACK])
    game = won(packs=["mod"])
    assert me(game).hand_size == 6 and not moves(game, "hire")


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_bot_takes_the_hire(level):
    assert next_moves(level, won().view(0), 0)[0].verb == "hire"


def test_a_bot_expects_no_income_of_a_hire_that_is_past():
    rules = rules_for([PACK])
    entrance = rules.entries("entrance")["mayenfels"]
    assert len(list(worth_of(rules).incomes(entrance, 14))) == 1
