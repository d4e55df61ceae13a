"""What Master does beyond Strong, and the search that it is built on."""

import subprocess
import sys
from collections import Counter

import pytest

import gah
from gah.bots.evaluation.evaluator import by_weights
from gah.bots.evaluation.weights import fitted
from gah.bots.network.judge import Judge
from gah.bots.search import master
from gah.bots.search.beam import Search
from gah.bots.search.die_queue import DieQueue
from gah.bots.search.futures import GLANCE, GUESS, Futures
from gah.bots.search.plans import Effort
from gah.bots.seats import play_out
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import END, parse_move
from tests.staging import stage

STRONG = by_weights(fitted())
MODULES = ["ballrooms", "celebrities", "some-more", "unique-hotels", "start-player"]


def state_of(game):
    return timeline_of(game).state


def test_it_takes_the_die_that_its_rival_needs_when_that_costs_it_little():
    def die(rival):
        game = stage(round=7, dice={1: 1, 2: 1, 3: 3, 5: 2}, queue=[], others=[rival], emperor=8)
        state = state_of(game)
        state.order, state.covered = (0, 1, 0, 1), (3, 3, 0, 0)
        state.dice = (1, 2, 0, 0, 0, 0, 0)
        game = game.view(0).guess(0)
        return next(m.args[0] for m in gah.suggest(game.view(0), "master") if m.verb == "die")

    waiting = {"vacant": "b1", "emperor": 8}  # with one room, no guest of the queue is any use
    assert die({"cafe": ["mr-horsa"], **waiting}) == "1"  # who orders a strudel
    assert die({"cafe": ["composer"], **waiting}) == "2"  # who orders a wine


def test_a_future_draws_afresh_the_guest_that_a_plan_made_up():
    root = state_of(stage(dice={4: 3, 5: 4}))
    plans = Search(root, Effort(6, 1, 1, 500), STRONG).plans()
    taking = [plan.state for plan in plans if plan.moves[0].verb == "take"]
    one, other = taking[0], next(state for state in taking if state.queue != taking[0].queue)
    futures = Futures(root, 0, STRONG, None)

    drawn = [[futures._imagined(s, future).queue[0] for future in range(6)] for s in (one, other)]

    assert drawn[0] == drawn[1] and len(set(drawn[0])) > 2


def test_it_races_several_turns_with_one_guest_only_if_its_next_follows_at_once():
    root = state_of(stage(vacant="a1 b1 c1"))
    planner, plans = master._MasterPlanner(root, 0, None, None), Search(root, GLANCE, Judge).plans()

    def most_with_one_guest(is_sure):
        chosen = planner._candidates(plans, is_sure)
        return max(Counter(plan.state.queue for plan in chosen if plan.certain).values())

    assert most_with_one_guest(is_sure=False) == 1 < most_with_one_guest(is_sure=True)


def test_the_queue_of_dice_tries_each_action_and_then_only_those_that_promise():
    state, queue, tried = state_of(stage(dice={1: 2, 2: 2, 4: 2})), DieQueue(), []
    for opening, value in (("good", 10), ("fair", 9), ("poor", 0)):
        queue.add(opening, state, value, map(parse_move, ["die 1", "die 2", "die 4"]))
    while pair := queue.pop(slack=2):
        tried.append((pair[0], face := pair[1].args[0]))
        queue.report({"good": 10, "fair": 9}[pair[0]] + (8 if face == "2" else 0))
    assert tried == [("good", "1"), ("good", "2"), ("good", "4"), ("fair", "2")]


def test_a_search_with_a_queue_finds_the_same_turn_in_fewer_positions():
    root = state_of(stage(cafe=["earl"], hand=["chef", "groom", "barista"], vacant="a1 b1"))
    whole = Search(root, Effort(6, 2, 4, 5000), STRONG)
    queued = Search(root, Effort(6, 2, 2, 5000, slack=4, retries=3), STRONG)
    assert queued.plans()[0].value == pytest.approx(whole.plans()[0].value, abs=0.5)
    assert queued.positions < 0.7 * whole.positions


def test_a_narrow_search_serves_a_whole_order_at_once_in_the_last_turn():
    game = stage(round=7, cafe=["earl"], kitchen={"cake": 1, "coffee": 2}, vacant="a1", dice={5: 2})
    state_of(game).covered = (3, 3, 3, 0)
    moves = Search(state_of(game), Effort(1, 1, 1, 99, 0, 1), Judge).plans()[0].moves
    assert [move.verb for move in moves].count("serve") == 1 and moves[-1] == END


def test_it_tells_its_progress_and_keeps_to_its_budget(monkeypatch):
    monkeypatch.setattr(master, "POSITIONS", 900)
    alike = ["capt-goldhaken", "mr-horsa", "apothecary", "privy-councillor", "composer"]
    game = stage(seats=("human", "automa:easy"), vacant="a1 b1 c1", queue=alike)
    shares, root = [], state_of(game)
    planner = master._MasterPlanner(root, 0, None, shares.append)
    planner.plans()
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] < 1
    assert planner._futures.positions < 1500


def test_it_does_not_bid_away_its_krones():
    game = gah.new_game(seats=["bot:master"] * 2, packs=["unique-hotels"], seed=2)
    while not all(player.held for player in state_of(game).players):
        game.play(*gah.suggest(game.view(game.seat_to_move), "master"))
    assert min(player.krones for player in game.view(0).players) >= 4


def test_the_other_bots_think_without_numpy():
    script = (
        "import sys, gah; game = gah.new_game(seats=['human', 'automa:easy'], seed=1);"
        "gah.suggest(game.view(0)); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "gah.bots.seats" in run.stdout.split() and "numpy" not in run.stdout.split()


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rivals", "options"),
    [
        (["bot:random"] * 3, {"base.staff": "draft", "base.side": "day"}),
        (["official:hard"], {}),
        (["automa:easy"], {}),
    ],
)
def test_it_plays_every_module_to_the_end(rivals, options):
    packs = MODULES if len(rivals) > 1 else MODULES[:-1]
    game = gah.new_game(seats=["bot:master", *rivals], packs=packs, seed=1, options=options)
    play_out(game, 1)
    assert game.scores()[0] > 120


def test_the_narrowest_search_takes_no_last_guest_that_it_cannot_serve():
    queue = ["sculptor", "musician", "composer", "tailor", "flamenco-dancer"]
    game = stage(round=7, cafe=["mr-horsa"], vacant="a1 b1 c1", emperor=8, queue=queue, krones=0)
    state = state_of(game)
    state.covered, state.dice = (3, 3, 3, 0), (3, 0, 0, 0, 0, 0, 0)
    moves = Search(state_of(game.view(0).guess(0)), GUESS, Judge).plans()[0].moves
    assert "take" not in [move.verb for move in moves]


def test_a_first_move_is_only_tried_with_the_dice_when_another_comes_close():
    def first_move(lead):
        game = stage(vacant="a1", queue=["earl", "duke", "baron", "sculptor", "dame"], krones=0)
        search = Search(state_of(game), Effort(2, 1, 1, 500), STRONG)
        return search.first_move(lead), search.positions

    (quick, few), (careful, many) = first_move(0.01), first_move(99)
    assert quick.verb == careful.verb == "take"
    assert few * 3 < many


def test_a_search_in_haste_tries_less_and_still_checks_everyone_in():
    def searched(haste):
        game = stage(ready=["mr-horsa", "m-polo", "sculptor"], vacant="a1 b1 c1 a2 b2", queue=[])
        search = Search(state_of(game), Effort(1, 1, 1, 10, haste=haste), STRONG)
        return search.plans()[0].state.players[0].cafe, search.positions

    (waiting, few), (_, many) = searched(10), searched(10_000)
    assert not waiting and few < many
