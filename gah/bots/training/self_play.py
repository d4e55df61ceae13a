"""Self-play games for the fit, and the features of their positions."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from gah.bots.evaluation.evaluator import Appraisal, by_weights
from gah.bots.evaluation.weights import STAGES, Weights
from gah.bots.evaluation.worth import turns_left
from gah.bots.network.judge import Judge
from gah.bots.search.beam import Search
from gah.bots.search.plans import Effort, Plan
from gah.bots.search.shortlist import is_plugin_setup
from gah.engine.back_doors import timeline_of
from gah.engine.model.entries import EMPEROR, KRONES
from gah.engine.model.moves import END
from gah.engine.model.state import GUEST_DECK, STAFF_DECK, State
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.table import Table
from gah.packs.loading.new_game import new_game

EFFORT = Effort(openings=4, answers=1, endings=1, positions=250, slack=4, retries=2)
DAY_GAMES = 0.15
NUDGED_TURNS = 0.35
MODEST_BIDS = 0.6
"""How often Master gives the first answer to a setup question: to drop out, or to bid 0."""
NUDGES = (KRONES, EMPEROR, "item", "item", "room", "occupy", "staff", "guest", "order")
FIRST_SEED = 10**12
"""Far from the seeds that anyone measures with."""
Lineup = tuple[Sequence[str], Sequence[str]]
"""The seats and the packs of a kind of game."""
Planner = Callable[[State, Weights], Plan]


class Career(NamedTuple):
    """One seat's game: each turn's end, as played and as nudged, and the end of the game."""

    seat: int
    turns: list[tuple[State, State]]
    end: State


class TrainingPosition(NamedTuple):
    """A position, as the fit sees it."""

    stage: int
    features: dict[str, float]


class CareerFeatures(NamedTuple):
    """A career as features."""

    turns: list[tuple[TrainingPosition, TrainingPosition]]
    score: float


def add_arguments(parser: ArgumentParser, games: int) -> None:
    """The flags that say which games a training plays."""
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--games", type=int, default=games, help="in each generation")
    parser.add_argument(
        "--table",
        action="append",
        metavar="SEAT,SEAT[+PACK,PACK][*TIMES]",
        help="a kind of game; several take turns (default: bot:strong,bot:strong)",
    )


def schedule(args: Namespace, generation: int) -> list[tuple[Lineup, int]]:
    """The games of a generation, each with its seed."""
    tables: list[Lineup] = []
    for text in args.table or ["bot:strong,bot:strong"]:
        table, _, times = text.partition("*")
        seats, _, packs = table.partition("+")
        tables += [(seats.split(","), packs.split(",") if packs else [])] * int(times or 1)
    numbers = range(generation * args.games, (generation + 1) * args.games)
    return [(tables[n % len(tables)], FIRST_SEED + n) for n in numbers]


def strong_plan(root: State, weights: Weights) -> Plan:
    """Strong's turn, by a narrow search."""
    return Search(root, EFFORT, by_weights(weights)).plans()[0]


def by_corrections(weights: Weights) -> Appraisal:
    """Master's appraisal, with these corrections for modules."""
    return partial(Judge, corrections=weights)


def master_plan(root: State, weights: Weights) -> Plan:
    """Master's turn, by a narrow search. It bids by chance, so that it tries all on offer."""
    if is_plugin_setup(root):
        random = Random(f"{root.seed}/{root.moves_in_step}")
        move = random.choice(root.legal[: 1 if random.random() < MODEST_BIDS else 6])
        return Plan(root, (move,), 0, 0.0, 0.0, 0.0)
    return Search(root, EFFORT, by_corrections(weights)).plans()[0]


def play(
    seats: Sequence[str],
    packs: Sequence[str],
    seed: int,
    weights: Weights,
    planner: Planner = strong_plan,
) -> list[Career]:
    """Play one game. The search never uses a card that is still hidden, so it needs no guess."""
    random = Random(seed)
    options = {"base.side": "day" if random.random() < DAY_GAMES else "night"}
    state = timeline_of(new_game(seats=seats, packs=packs, seed=seed, options=options)).state
    flow = Flow(state)
    turns: dict[int, list[tuple[State, State]]] = {}
    while not state.winners:
        seat = state.to_move
        if seat not in turns and not state.stack:
            turns[seat] = [(state.copy(),) * 2]
        plan = planner(state.copy(), weights)
        # Planning again for the sake of one new guest in the queue is not worth the time here.
        is_blind = plan.credit or plan.moves[-1] != END
        for move in plan.playable() if is_blind else plan.moves:
            if move not in state.legal:
                break
            if move == END:
                played = nudged = state.copy()
                if turns_left(state, seat) and random.random() < NUDGED_TURNS:
                    _nudge(Table(state, seat), state, random)
                    nudged = state.copy()
                turns[seat].append((played, nudged))
            flow.play(move)
    return [Career(seat, ends, state) for seat, ends in turns.items()]


def _nudge(table: Table, state: State, random: Random) -> None:
    """Change a position a little, to tell what causes a score from what only goes with it.

    It also shows the fit the cards and rooms that the weights so far would never choose.
    """
    player, rules = state.players[table.seat], state.rules
    for _ in range(2):
        kind = random.choice(NUDGES)
        if kind in (KRONES, EMPEROR, "item"):
            what = random.choice(list(rules.items)) if kind == "item" else kind
            change = random.choice((-2, -1, 1, 2) if kind == "item" else (-4, -2, 2, 4))
            table.set_stock(what, max(0, table.stock(what) + change))
        elif kind == "room" and (spaces := table.reachable_rooms()):
            player.tiles ^= rules.layouts[player.hotel].bits[random.choice(spaces).name]
        elif kind == "occupy" and (rooms := table.vacant_rooms()):
            bit = rules.layouts[player.hotel].bits[random.choice(rooms).name]
            if random.random() < 0.5:
                player.occupied |= bit
            else:
                player.tiles &= ~bit
        elif kind == "staff":
            if random.random() < 0.5:
                player.hand += table.draw(STAFF_DECK)
            else:
                player.staff += table.draw(STAFF_DECK)
                state.index_powers()
        elif kind == "guest" and table.free_tables:
            for guest in table.draw(GUEST_DECK):
                table.seat_guest(guest)
        elif kind == "order" and player.cafe:
            player.cafe[random.choice(list(player.cafe))] = {}


class _Collector:
    """Stands in for weights, to see the features that they would be given."""

    def __init__(self) -> None:
        self.features: dict[str, float] = {}

    def weigh(self, features: Mapping[str, float], stage: int) -> float:
        for name, amount in features.items():
            self.features[name] = self.features.get(name, 0.0) + amount
        return 0.0


def sample(
    state: State, seat: int, appraisal: Callable[[Weights], Appraisal] = by_weights
) -> TrainingPosition:
    """The features of a position."""
    collector = _Collector()
    vp, _ = appraisal(collector)(state, seat).value(state)
    features = collector.features
    features["certain"] = features.get("certain", 0.0) + vp
    return TrainingPosition(min(turns_left(state, seat), STAGES - 1), features)


def record(career: Career, appraisal: Callable[[Weights], Appraisal]) -> CareerFeatures:
    """Read the features of a career."""
    turns, seat = [], career.seat
    for played, nudged in career.turns:
        first = sample(played, seat, appraisal)
        is_same = nudged is played
        turns.append((first, first if is_same else sample(nudged, seat, appraisal)))
    return CareerFeatures(turns, sample(career.end, seat, appraisal).features["certain"])
