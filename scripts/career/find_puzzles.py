"""Search real games for turns in which the obvious move falls short, and print them as TOML.

    python -m scripts.career.find_puzzles --games 10 --seed 0 --with ballrooms

Each find still needs a name and a story before it goes into content/puzzles.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

import tomli_w

import gah
from gah.bots.search.planner import GLANCE, STRONG, guess_at
from gah.bots.search.plans import Effort
from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.moves import DONE, END, Move
from gah.engine.model.state import UNCOVERED, State
from gah.engine.runtime.position import Position
from gah.session.choosing.suggestion import Liking
from scripts.career.steering import Pull, after, steered_plans

SEAT = 0
FIRST_ROUND = 3
SURVEY = Effort(openings=10, answers=2, endings=12, positions=2500)
THOROUGH = Effort(openings=24, answers=5, endings=30, positions=14000)
FIRST_TURNS = 5
"""How many ways to play the first of two turns are followed into the second."""
GUESSES = 4
"""A solution has to work with the hidden cards drawn afresh this many times."""


class Measure(NamedTuple):
    """Something that a puzzle may ask for."""

    count: dict[str, str]
    least: int
    """Less than this in one turn makes no puzzle."""
    gap: int
    """By how much the obvious move has to fall short."""
    vp: float
    """What one of it is worth to the search."""

    def of(self, position: Position) -> int:
        fields = dict(self.count)
        kind = position.rules.registry.counts.get(fields.pop("count"))
        return kind(**fields).value(position) if kind else 0


MEASURES = (
    Measure({"count": "stock", "of": "vp"}, 24, 10, 2),
    Measure({"count": "guests"}, 3, 2, 15),
    Measure({"count": "rooms"}, 4, 2, 12),
    Measure({"count": "full", "of": "groups"}, 3, 2, 18),
    Measure({"count": "full", "of": "floors"}, 2, 1, 30),
    Measure({"count": "full", "of": "columns"}, 2, 2, 25),
    Measure({"count": "claims"}, 2, 1, 25),
    Measure({"count": "staff"}, 3, 2, 15),
    Measure({"count": "stock", "of": "emperor"}, 9, 5, 5),
    Measure({"count": "stock", "of": "krones"}, 13, 7, 4),
    Measure({"count": "dancers"}, 3, 2, 15),
)


class Line(NamedTuple):
    """Moves up to the last `end`, and where they lead without it."""

    moves: tuple[Move, ...]
    state: State


def lines_from(root: State, turns: int, effort: Effort, pull: Pull) -> list[Line]:
    """Ways to play the next turns that take no guest who is still in the deck."""

    def is_known(state: State, move: Move) -> bool:
        return move.verb != "take" or move.args[0] in root.queue

    def from_(state: State, before: tuple[Move, ...], turns: int) -> Iterator[Line]:
        plans = [p for p in steered_plans(state, effort, pull, is_known) if p.moves[-1] == END]
        if turns == 1:
            yield from (Line(before + plan.moves, plan.state) for plan in plans)
            return
        by_die = {plan.state.dice: plan for plan in reversed(plans)}
        for plan in sorted(by_die.values(), key=lambda plan: -plan.value)[:FIRST_TURNS]:
            if between := after(plan.state, [END]):
                yield from from_(between, before + plan.moves, turns - 1)

    return list(from_(root, (), turns))


def played_by(choose: Callable[[View], Sequence[Move]], root: State, turns: int) -> Position:
    """Where a player stands before ending the last of the turns."""
    state, ends = root, 0
    while True:
        for move in choose(View(state, SEAT)):
            ends += move.verb in ("end", "pass")
            if ends == turns or move.verb == "pass":
                return Position(state, SEAT)
            state = after(state, [move])


def cursor(view: View) -> list[Move]:
    return [Liking(view).best()]


def is_fair(root: State, moves: Sequence[Move], measure: Measure, wanted: int) -> bool:
    """Whether the moves come to as much whatever the hidden cards are."""
    guesses = (timeline_of(View(root, SEAT).guess(seed)).state for seed in range(GUESSES))
    ends = (after(table, moves[:-1]) for table in chain([root], guesses))
    return all(e and END in e.legal and measure.of(Position(e, SEAT)) >= wanted for e in ends)


def trimmed(root: State, moves: Sequence[Move], measure: Measure, wanted: int) -> Sequence[Move]:
    """A solution without the moves that do nothing for it."""
    for start, end in combinations(range(len(moves)), 2):
        for instead in ((), (DONE,)) if END not in moves[start:end] else ():
            shorter = (*moves[:start], *instead, *moves[end:])
            is_less = len(shorter) - shorter.count(DONE) < len(moves) - moves.count(DONE)
            if is_less and is_fair(root, shorter, measure, wanted):
                return trimmed(root, shorter, measure, wanted)
    return moves


def puzzles_at(root: State, turns: int, spent: list[Measure]) -> Iterator[dict[str, object]]:
    """At most one, for the measure in which the obvious moves fall furthest short.

    A chance that is not taken stays open for turns, so a game spends each measure once.
    """
    start = Position(root, SEAT)

    def gain(measure: Measure, position: Position) -> int:
        return measure.of(position) - measure.of(start)

    def best(measure: Measure, lines: list[Line]) -> int:
        return max((gain(measure, Position(line.state, SEAT)) for line in lines), default=0)

    def busy(position: Position) -> float:
        return position.stock("vp") + 4 * len(position.accommodated)

    lines = lines_from(root, turns, SURVEY if turns == 1 else GLANCE, busy)
    found = {n: best(measure, lines) for n, measure in enumerate(MEASURES) if measure not in spent}
    found = {n: most for n, most in found.items() if most >= MEASURES[n].least * (1 + turns) / 2}
    if not found:
        return
    obvious = [played_by(way, root, turns) for way in (cursor, lambda v: gah.suggest(v, "easy"))]
    gaps = {
        n: (most - max(gain(MEASURES[n], end) for end in obvious)) / MEASURES[n].gap
        for n, most in found.items()
    }
    if max(gaps.values()) < 1:
        return
    measure = MEASURES[max(gaps, key=gaps.__getitem__)]
    effort = THOROUGH if turns == 1 else SURVEY
    lines += lines_from(root, turns, effort, lambda position: measure.vp * measure.of(position))
    lines.sort(key=lambda line: (-measure.of(Position(line.state, SEAT)), len(line.moves)))
    for line in lines[:20]:
        end = Position(line.state, SEAT)
        if not is_fair(root, line.moves, measure, measure.of(end)):
            continue
        rivals = [*obvious, played_by(lambda view: gah.suggest(view, "strong"), root, turns)]
        solving = (other for other in lines if best(measure, [other]) >= gain(measure, end))
        spent.append(measure)
        yield {
            "stop_after": {"turns": turns},
            "goals": [{**measure.count, "at_least": gain(measure, end), "gained": True}],
            "solution": "; ".join(map(str, trimmed(root, line.moves, measure, measure.of(end)))),
            "notes": {
                "cursor_easy_strong": [gain(measure, rival) for rival in rivals],
                "dice_that_solve_it": len({other.state.dice for other in solving}),
                "round": root.round,
            },
        }
        return


def search_game(seats: list[str], packs: list[str], side: str, seed: int) -> None:
    """Play a game by the search, and look at each turn of the first seat on the way."""
    options, spent = {"base.side": side}, []
    game = gah.new_game(seats=seats, packs=packs, seed=seed, options=options)
    while (seat := game.seat_to_move) is not None:
        state = timeline_of(game).state.copy()
        is_fresh = state.turn.seat == SEAT and not state.turn.begun and not state.stack
        if is_fresh and state.round >= FIRST_ROUND:
            numbers = zip(state.order, state.covered, strict=True)
            is_double = [s for s, die in numbers if die == UNCOVERED][:2] == [SEAT, SEAT]
            for turns in (1, 2) if is_double else (1,):
                for puzzle in puzzles_at(state, turns, spent):
                    entry = {"seats": seats, "packs": packs, "options": options, "seed": seed}
                    entry |= puzzle | {"position": {"after": "; ".join(game.history)}}
                    id = f"game-{seed}-move-{len(game.history)}-turns-{turns}"
                    print(tomli_w.dumps({"challenge": {id: entry}}), flush=True)
        if state.phase == "setup":
            game.play(*gah.suggest(game.view(seat), "strong", seed))
        else:
            root, _ = guess_at(game.view(seat), seed)
            game.play(*steered_plans(root, STRONG, lambda position: 0)[0].playable())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--with", dest="packs", default="", help="modules, with commas between")
    parser.add_argument("--rival", default="automa:normal")
    asked = parser.parse_args()
    packs = list(filter(None, asked.packs.split(",")))
    for seed in range(asked.seed, asked.seed + asked.games):
        search_game(["human", asked.rival], packs, "day" if seed % 2 else "night", seed)


if __name__ == "__main__":
    main()
