from statistics import fmean

import pytest

import gah
from gah.bots.coaching.forecast import expected_scores
from gah.bots.coaching.hints import can_follow, hint
from gah.bots.coaching.review import CLEARLY, _bad_luck, slip_in, turns_of
from gah.bots.search.beam import Stopped
from tests.blanking import untranslated
from tests.bots.coaching.positions import earl_is_one_coffee_short
from tests.staging import play_randomly, stage


def last_turn(game):
    return list(turns_of(game, 0))[-1]


def test_it_finds_the_guest_who_was_left_waiting():
    game = earl_is_one_coffee_short()
    game.play("die 4", "gain 1 krones", "end")

    played, better, cost = slip_in(last_turn(game))

    assert played.steps == ("Take a 4: Krones and Emperor at strength 1", "Gain 1 krone")
    assert "Check Earl in to a1" in better.steps
    assert better.merits[:2] == ("Checks in Earl", "Has 12 VP more so far")
    assert "Ends the game with 1 guest fewer still waiting" in better.merits
    assert 15 <= cost <= 25
    said = (*played.steps, *played.merits, *better.steps, *better.merits)
    assert [word for text in said for word in untranslated(text, "Earl", "a1")] == []


def test_it_has_nothing_against_a_hint():
    game = stage(round=7, cafe=["earl"], vacant="a1 b1", dice={1: 2, 2: 2, 3: 3})
    while not game.is_over:
        game.play(*hint(game.view(game.seat_to_move)).moves)

    assert [slip_in(turn) for turn in turns_of(game, 0)] == [None, None]


def test_masters_turn_is_played_to_its_end_with_the_cards_that_were_really_to_come():
    deck = ["chef", "tour-guide", "receptionist"]
    game = earl_is_one_coffee_short(ready=["duke"], staff_deck=deck, occupied="c1 d1 e1")
    game.play("die 4", "gain 1 krones", "end")
    turn = last_turn(game)

    better = slip_in(turn).better

    assert can_follow(turn.start, better.turn.moves)
    assert "end" in map(str, better.turn.end.legal)
    assert set(better.turn.end.players[0].staff) & set(deck)


def test_a_poor_draw_is_taken_off_the_cost_and_a_good_one_is_not():
    def luck(*deck):
        game = earl_is_one_coffee_short(ready=["duke"], staff_deck=deck, occupied="b1 c1 d1 e1")
        game.play("die 4", "gain 1 krones", "checkin duke a1")
        while not game.is_over:
            game.play(game.legal_moves()[-1])
        return _bad_luck(last_turn(game), None)

    assert luck("kitchen-hand", "custodian", "laundress") > 3
    assert luck("hotel-manager", "chambermaid", "receptionist") < 1


def test_the_turns_of_a_saved_game_lead_from_their_place_in_its_history(tmp_path):
    game = gah.new_game(seats=["human", "automa:easy"], seed=1)
    play_randomly(game, until=lambda game: not game.view(0).why_not("pass")).play("pass")
    play_randomly(game)
    gah.save(game, tmp_path / "game.toml")

    turns = list(turns_of(gah.load(tmp_path / "game.toml"), 0))

    assert "pass" in game.history and len(turns) == game.history.count("end")
    for turn in turns:
        moves = game.history[turn.first :][: len(turn.moves) + 1]
        assert moves == [*map(str, turn.moves), "end"]
        assert can_follow(turn.start, turn.moves)


def test_both_stop_when_they_are_told_to():
    game = earl_is_one_coffee_short()
    game.play("die 4", "gain 1 krones", "end")
    turn = last_turn(game)

    with pytest.raises(Stopped):
        slip_in(turn, lambda: True)
    with pytest.raises(Stopped):
        expected_scores(turn.start, turn.end, lambda: True)


def test_after_the_last_turn_the_forecast_is_close_to_the_result():
    game = earl_is_one_coffee_short(seats=["human", "human"], vp=60)
    game.play("die 4", "gain 1 krones", "end")
    turn = last_turn(game)

    assert expected_scores(turn.start, turn.end) == pytest.approx(game.scores(), abs=CLEARLY)


@pytest.mark.thorough
@pytest.mark.parametrize("rival", ["automa:easy", "automa:hard", "official:medium"])
def test_a_solo_opponents_forecast_comes_true_on_average(rival):
    errors = []
    for seed in range(12):
        game = gah.new_game(seats=["human", rival], seed=seed)
        while not game.is_over:
            game.play(*gah.suggest(game.view(0), "easy"))
        halfway = list(turns_of(game, 0))[7]
        errors.append(expected_scores(halfway.start, halfway.end)[1] - game.scores()[1])

    assert abs(fmean(errors)) < 8
