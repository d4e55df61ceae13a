"""Coloured dice, and how celebrities come and go."""

import pytest

import gah
from gah.packs.loading.catalog import rules_for
from gah_celebrities import lounge
from gah_celebrities.entries import Celebrity
from tests.plugins.celebrities.staging import DICE, hosted, in_lounge, party
from tests.staging import me, moves, needs, play_randomly, position, refused


def dice(game):
    return [die for space in range(1, 7) for die in position(game).dice_on(space)]


@pytest.mark.parametrize(("seats", "white"), [(2, 7), (3, 9), (4, 11)])
def test_three_coloured_dice_replace_white_ones_and_each_has_a_celebrity(seats, white):
    game = gah.new_game(seats=["human"] * seats, packs=["celebrities"], seed=seats)
    assert tuple(lounge.armchairs(position(game))) == DICE
    play_randomly(game, until=lambda game: moves(game, "die"))
    assert sorted(dice(game)) == [""] * white + sorted(DICE)


@needs("ballrooms")
def test_three_celebrities_come_only_with_the_ballrooms():
    alone = rules_for(["celebrities"]).all(Celebrity)
    together = rules_for(["celebrities", "ballrooms"]).all(Celebrity)
    assert len(alone) == 9
    assert together.keys() - alone.keys() == {"puccini", "mata-hari", "picasso"}


def test_a_coloured_die_counts_towards_strength_and_need_not_be_taken():
    game = party()
    game.play("die 4", "gain 2 krones")
    assert (hosted(game), position(game).dice_on(4)) == ([], ["blue"])


def test_a_coloured_die_brings_its_celebrity_free_with_its_chit():
    game = party(chits=(0, 1, 0))
    game.play("die 4 blue", "gain 2 emperor")
    assert (hosted(game), me(game).krones) == (["tolkien"], 10)
    assert [(line.line, line.vp) for line in me(game).ledger] == [("Celebrities", 2)]


def test_a_celebrity_helps_with_its_own_dies_action_and_in_the_later_turn():
    game = party(vacant="a1 a2 a3", white=(1, 2, 2, 3, 3))
    game.play("die 3 red", "prepare a4", "done", "end")
    game.play("die 1", "end", "die 2", "gain 2 wine", "end")
    game.play("die 3", "prepare b4")
    assert me(game).krones == 10


def test_a_celebrity_helps_nobody_else():
    game = party(others=[{"vacant": "a1"}])
    game.play("die 3 red", "done", "end", "die 3", "prepare a2")
    assert me(game, 1).krones == 9


def test_an_extra_action_takes_no_die_and_so_no_celebrity():
    game = party(ready=["e-gizia"], vacant="c1")
    game.play("checkin e-gizia c1", "action 5")
    assert hosted(game) == []


def test_a_white_die_goes_to_the_dustbin_first():
    game = party(white=(1,))
    game.play("pass", "pass")
    assert sorted(dice(game)) == sorted(DICE)


def test_without_a_white_die_the_waiting_player_with_the_lowest_open_number_chooses():
    game = party(white=(1,))
    game.play("die 1", "end", "pass", "pass")
    assert (game.seat_to_move, moves(game)) == (1, ["bin red", "bin blue", "bin yellow"])
    game.play("bin blue")
    assert sorted(dice(game)) == ["red", "yellow"]
    assert in_lounge(game)[1] == ("tolkien", 0)


def end_round(**rest):
    """Seat 0 takes the red die, which is the last one."""
    game = party(on=(1, 0, 0), white=(), **rest)
    return game, game.play("die 1 red", "end")


def test_a_taken_celebrity_leaves_and_the_others_get_a_chit_or_leave_with_theirs():
    game, events = end_round(chits=(0, 1, 0), stack=["freud", "chaplin", "magie"])
    assert hosted(game) == []
    assert in_lounge(game) == [("freud", 0), ("chaplin", 0), ("curie", 1)]
    assert position(game).pile(lounge.DISCARDS) == ("gandhi", "tolkien")
    assert [event.reveals for event in events if event.kind == "celebrity_arrives"] == [True, True]


def test_an_empty_stack_is_rebuilt_from_the_discards():
    game, _ = end_round(chits=(0, 1, 0), stack=["freud"], discards=["magie"])
    (first, _), (second, _), _ = in_lounge(game)
    assert first == "freud"
    assert {second, *position(game).pile(lounge.STACK)} == {"magie", "gandhi", "tolkien"}
    assert position(game).pile(lounge.DISCARDS) == ()


@pytest.mark.parametrize("round", [3, 7])
def test_celebrities_have_left_by_the_emperor_scoring(round):
    game, _ = end_round(guests=("chaplin", "tolkien", "curie"), round=round, emperor=2)
    assert [line.vp for line in me(game).ledger if line.name == "Emperor track"] == [2]


def test_after_the_last_round_the_lounge_is_not_refilled():
    game, _ = end_round(round=7, chits=(0, 1, 0))
    assert (hosted(game), in_lounge(game)) == ([], [("tolkien", 1), ("curie", 0)])


def test_the_stack_is_hidden():
    one, other = party(stack=["freud", "magie"]), party(stack=["magie", "freud"])
    assert one.view(0) == other.view(0)


def test_a_die_that_is_not_there_is_refused():
    with refused("no red die on space 4"):
        party().play("die 4 red")


def test_bots_are_told_to_value_a_celebrity_while_there_is_a_turn_left():
    game = party()
    assert lounge.outlook(position(game)) == 0
    game.play("die 5 yellow")
    assert lounge.outlook(position(game)) > 0


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_random_games_end_and_lose_no_celebrity(seats):
    def check(game):
        seen = position(game)
        cards = [*seen.pile(lounge.STACK), *seen.pile(lounge.DISCARDS), *dict(in_lounge(game))]
        assert sorted(cards) == sorted(seen.rules.all(Celebrity))
        return False

    game = gah.new_game(seats=["human"] * seats, packs=["celebrities"], seed=seats)
    assert play_randomly(game, seats, check).is_over
