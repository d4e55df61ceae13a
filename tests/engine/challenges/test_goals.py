"""Goals, their words, and where a challenge ends."""

import re
import tomllib

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.challenges.goals import standings, stars_of
from gah.packs.loading.catalog import available_packs
from gah.packs.loading.challenges import trial_challenge
from tests.packs.mods import DOCS
from tests.staging import moves, play_randomly, position

KRONES = {"count": "stock", "of": "krones"}
MODULES = [id for id, pack in available_packs().items() if not pack.manifest.seats]
RIVALS = ["human", "bot:easy"]


def with_dice(goals, **more):
    """Every die pays 10 krones or Emperor steps, and then fewer."""
    start = {"dice": [0, 0, 0, 10, 0, 0], "you": {"stock": {"krones": 2, "vp": 7}, "cafe": {}}}
    return trial_challenge({"goals": goals, "position": start, **more})


def take_krones(game):
    game.play("die 4")
    game.play(max(moves(game), key=lambda move: "emperor" not in move and "krones" in move))
    game.play("end")


@pytest.mark.parametrize(
    ("goal", "text"),
    [
        ({**KRONES, "at_least": 12}, "Have 12 krones"),
        ({**KRONES, "at_least": 1, "gained": True}, "Gain 1 krone"),
        ({**KRONES, "at_most": 3}, "Have at most 3 krones"),
        ({**KRONES, "at_least": 3, "at_most": 3}, "Have exactly 3 krones"),
        ({**KRONES, "at_least": 1, "at_most": 3}, "Have 1 to 3 krones"),
        ({"count": "rooms", "at_least": 2, "gained": True}, "Have 2 more occupied rooms"),
        ({"count": "claims"}, "Have 1 claimed Politics card"),
        ({"count": "tally", "name": "tips", "text": "Earn a tip"}, "Earn a tip"),
        ({"count": "margin", "at_least": 10}, "Finish 10 VP ahead"),
        ({"count": "margin", "at_least": -5}, "Finish at most 5 VP behind"),
        (
            {"count": "won", "also": [{"count": "staff", "at_most": 0}]},
            "Win the game and have no hired Staff cards",
        ),
        ({**KRONES, "at_least": 9, "by_round": 2}, "Have 9 krones by the end of round 2"),
    ],
)
def test_a_goal_words_itself(goal, text):
    (standing,) = standings(position(with_dice([goal], seats=RIVALS)))

    assert standing.text == text


def test_the_manual_quotes_the_goals_rightly():
    page = (DOCS / "mods" / "challenges.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\{.*\})` \| (.*) \|$", page, re.MULTILINE)
    games = (with_dice([tomllib.loads(f"a = {goal}")["a"]], seats=RIVALS) for goal, _ in rows)

    assert [standings(position(game))[0].text for game in games] == [text for _, text in rows] != []


def test_one_turn_ends_with_no_final_scoring_and_counts_what_was_gained():
    goals = [{**KRONES, "at_least": n, "gained": True} for n in (10, 11)]
    game = with_dice([*goals, {**KRONES, "at_least": 12}], stop_after={"turns": 1})
    assert [s.progress for s in standings(position(game))] == ["0/10", "0/11", "2/12"]

    take_krones(game)

    assert (game.is_over, game.scores()) == (True, [7])
    assert [s.is_met for s in standings(position(game))] == [True, False, True]


def test_a_pass_is_a_turn():
    game = with_dice([], stop_after={"turns": 1})
    game.play("pass")

    assert game.is_over


def test_it_can_stop_once_the_goals_are_met():
    game = with_dice([{**KRONES, "at_least": 20}], stop_after={"goals": True})
    take_krones(game)
    assert not game.is_over
    take_krones(game)
    assert (game.is_over, game.view(0).round, stars_of(position(game))) == (True, 1, 1)


def test_a_goal_with_a_round_is_kept_once_met_and_lost_once_late():
    goals = [{**KRONES, "at_most": 2, "by_round": 1}, {"count": "round", "at_least": 2}]
    game = with_dice([*goals, {**goals[1], "by_round": 1}], stop_after={"round": 2})
    take_krones(game)
    play_randomly(game)

    assert [s.is_met for s in standings(position(game))] == [True, True, False]


@pytest.mark.parametrize(
    ("end", "is_scored"), [({"last_round": 3}, True), ({"stop_after": {"round": 3}}, False)]
)
def test_a_short_game_has_its_emperor_scoring(end, is_scored):
    game = play_randomly(trial_challenge({"seats": RIVALS, **end}))
    events = {event.kind for event in timeline_of(game).state.log}

    assert (game.view(0).round, "emperor_scoring" in events) == (3, True)
    assert ("final_scoring" in events) is is_scored


def test_winning_and_the_margin_are_judged_at_the_end():
    goals = [{"count": "won"}, *({"count": "margin", "at_least": n} for n in (7, 8))]
    game = with_dice(goals, seats=RIVALS, stop_after={"turns": 1})
    assert [s.progress for s in standings(position(game, 1))] == ["7 ahead"] * 3
    assert not standings(position(game))[0].is_met

    take_krones(game)

    assert [s.is_met for s in standings(position(game))] == [True, True, False]


@pytest.mark.parametrize("pack", MODULES)
def test_one_seat_plays_a_whole_game_with_each_module(pack):
    game = play_randomly(trial_challenge({"packs": [pack]}))

    assert (game.view(0).round, game.winners) == (7, [0])


def test_only_a_challenge_can_do_without_a_rival():
    with pytest.raises(gah.SetupError, match="2 to 4 seats"):
        gah.new_game(seats=["human"])
