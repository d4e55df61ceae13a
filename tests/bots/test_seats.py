"""What all the bots do."""

from itertools import count

import pytest

import gah
from gah.bots.search import master
from gah.bots.search.planner import strong_plans
from gah.bots.search.quick_choice import suggest
from gah.bots.seats import next_moves, play_out
from gah.engine.back_doors import timeline_of
from tests.bots.modding import install
from tests.staging import me, play_randomly, position, stage
from tests.sweeps import sweep

LEVELS = ["easy", "strong", "master"]
MODULES = ["ballrooms", "celebrities", "some-more", "unique-hotels", "start-player"]
IDLE_TURN = ("die 3", "done", "end")


@pytest.fixture(autouse=True)
def hasty_master(monkeypatch):
    """None of this hangs on how long Master thinks."""
    monkeypatch.setattr(master, "POSITIONS", 700)


def plan(level, game, seed=0):
    return [str(move) for move in next_moves(level, game.view(game.seat_to_move), seed)]


def play_turn(level, game):
    start = len(game.history)
    while game.history[start:][-1:] not in (["end"], ["pass"]):
        game.play(*plan(level, game))
    return game.history[start:]


def last_turn(**mine):
    """Seat 0 has one turn left in the game."""
    game = stage(round=7, dice={3: 3, 1: 2, 2: 2, 4: 1, 5: 1}, emperor=8, **mine)
    can_prepare = mine.get("krones", 1) or not mine.get("occupied")
    game.play("die 3", *(["done"] if can_prepare else []), "end")
    game.play(*IDLE_TURN, *IDLE_TURN)
    return game


@pytest.mark.parametrize("level", ["random", *LEVELS])
def test_hidden_cards_and_dice_to_come_do_not_change_the_move(level):
    def game(seed, guests, staff, their_hand):
        return stage(
            seed=seed,
            guest_deck=guests,
            staff_deck=staff,
            others=[{"hand": their_hand}],
            ready=["duke", "dame"],
            vacant="a1 b1 c1 d1 e1",
            hand=["chef", "groom"],
        )

    rich = game(1, ["countess"], ["concierge", "page-boy"], ["barkeeper"])
    poor = game(2, ["apothecary"], ["conference-manager", "porter"], ["liftboy"])
    assert rich.view(0) == poor.view(0)
    assert plan(level, rich) == plan(level, poor)


@pytest.mark.parametrize("level", sweep(LEVELS, "easy", "strong"))
def test_a_plan_stops_where_something_is_revealed(level):
    game = play_randomly(gah.new_game(seats=["human"] * 2, seed=5), until=lambda g: g.history[12:])
    for _ in range(6):
        *moves, last = plan(level, game)
        assert not any(event.reveals for move in moves for event in game.play(move))
        game.play(last)


@pytest.mark.parametrize("level", LEVELS)
def test_it_spends_its_last_turn_on_the_waiting_guest(level):
    game = last_turn(cafe={"earl": {"cake": 1, "coffee": 1}}, vacant="a1")
    assert "checkin earl a1" in play_turn(level, game)


def test_strong_sees_a_chain_of_rewards_through_to_a_claim():
    # The Duchess hires the Page Boy, who fills the two rooms that a second full floor lacks.
    game = last_turn(
        cafe=["duchess"],
        hand=["page-boy"],
        occupied="b1 c1 d1 e1 a2 b2 c2",
        vacant="a1 d2 e2",
    )
    assert "claim two-floors" in play_turn("strong", game)


def test_strong_passes_on_useless_dice_when_a_new_roll_could_save_two_guests():
    game = stage(
        round=7, dice={3: 10}, cafe=["photographer", "composer"], vacant="b1 a2", emperor=8
    )
    game.play(*IDLE_TURN * 3)
    assert plan("strong", game) == ["pass"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_goes_on_when_no_die_can_be_paid_for(level):
    game = stage(krones=0, dice={6: 4})
    assert play_turn(level, game)[-1] in ("pass", "end")


def test_no_plan_counts_on_a_made_up_card():
    game = stage(ready=["duke", "tezcatlipoca", "dame"], vacant="a1 b1 e1", hand=["chef"])
    known = {"chef", *game.view(0).queue}
    lines = strong_plans(game.view(0), 0)
    named = {m.args[0] for line in lines for m in line.moves if m.verb in ("hire", "take")}
    assert named <= known
    assert any(line.credit > 5 for line in lines)


@pytest.mark.parametrize("seed", [1, 6])
def test_easy_finds_its_way_past_tolls_and_setup_gifts(seed):
    game = gah.new_game(seats=["bot:easy", "official:easy"], packs=["unique-hotels"], seed=seed)
    play_out(game, seed)
    assert len(position(game).accommodated) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_it_hires_the_better_of_two_modded_cards(level):
    cards = """
        [staff.{name}]
        name = "{name}"
        cost = 3
        triggers = [{{ when = "accommodate", then = [{{ do = "{do}", vp = {vp} }}] }}]
    """
    packs = install(
        cards.format(name="alice", do="gain", vp=1)
        + cards.format(name="bob", do="gain", vp=4)
        + cards.format(name="carol", do="lose", vp=4)
    )
    for hand, hired in (["alice", "bob", "carol"], ("mine:bob",)), (["carol"], ()):
        game = stage(packs=packs, hand=[f"mine:{name}" for name in hand])
        game.play("die 5")
        play_turn(level, game)
        assert me(game).staff == hired


@pytest.mark.parametrize("level", LEVELS)
def test_it_stops_thinking_at_once_when_told_to(level):
    view, calls = stage(hand=["chef"]).view(0), count(1)
    assert next_moves(level, view, 0, lambda: next(calls) >= 3) == [suggest(view)]
    assert next(calls) == 4


def test_the_random_bot_follows_its_seed():
    def history(seed):
        game = gah.new_game(seats=["bot:random"] * 2, seed=1)
        play_out(game, seed)
        return game.history

    assert history(1) == history(1) != history(2)


def test_easy_plays_every_module_and_beats_random():
    seats = ["bot:easy", "bot:random", "bot:random"]
    game = gah.new_game(seats=seats, packs=MODULES, seed=1, options={"base.staff": "draft"})
    play_out(game, 1)
    assert game.winners == [0]


def test_strong_plays_a_whole_game_far_better_than_the_quick_choice():
    game = gah.new_game(seats=["bot:strong", "automa:easy"], seed=1)
    quick_game = game.copy()
    play_out(game, 1)
    while not quick_game.is_over:
        quick_game.play(suggest(quick_game.view(0)))
    assert game.scores()[0] >= quick_game.scores()[0] + 30


def test_strong_does_not_bid_away_its_krones():
    game = gah.new_game(seats=["bot:strong"] * 2, packs=["unique-hotels"], seed=2)
    while not all(player.held for player in timeline_of(game).state.players):
        game.play(*plan("strong", game))
    assert min(player.krones for player in game.view(0).players) >= 4
