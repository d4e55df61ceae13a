"""Ways to play a challenge: with foresight to prove its stars, or without to gauge them."""

from collections.abc import Iterator

from gah.bots.network.judge import Judge
from gah.bots.search.planner import guess_at
from gah.bots.search.plans import Effort, Plan
from gah.bots.search.shortlist import is_plugin_setup
from gah.bots.seats import next_moves, seed_for
from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import PLAYER
from gah.engine.challenges.goals import standings, stars_of
from gah.engine.game import Game
from gah.engine.model.moves import Move
from gah.engine.runtime.position import Position
from gah.session import OpenQuestion
from gah.session.table.table_view import table_for
from scripts.career.aiming import STAR, pull_of
from scripts.career.steering import steered_plans

CAREFUL = Effort(openings=8, answers=2, endings=3, positions=1200, slack=8, retries=3)
BRISK = Effort(openings=5, answers=2, endings=2, positions=500, slack=6, retries=3)
BRANCHES = 4
"""The turns that are tried from each line."""
RIVALRY = 0.8
"""What a VP of the best rival counts against a line."""


def let_rivals_move(game: Game) -> None:
    """Bots answer just as they do in the app."""
    state = timeline_of(game).state
    while (seat := game.seat_to_move) not in (None, PLAYER):
        level = state.setup.seats[seat].level
        game.play(*next_moves(level, game.view(seat), seed_for(level, seat, state.seed)))


def by_a_bot(game: Game, level: str, seed: int = 0) -> Game:
    """It plays for the win, and knows nothing of the goals."""
    let_rivals_move(game)
    while not game.is_over:
        game.play(*next_moves(level, game.view(PLAYER), seed))
        let_rivals_move(game)
    return game


def by_enter_alone(game: Game) -> Game:
    """Always the move on which the cursor starts."""
    let_rivals_move(game)
    while not game.is_over:
        game.play(OpenQuestion(table_for(timeline_of(game).state, PLAYER), 0).suggestion)
        let_rivals_move(game)
    return game


def without_foresight(game: Game, star: float = STAR) -> Game:
    """Aim at the goals one turn at a time, seeing only what the player sees."""
    let_rivals_move(game)
    while not game.is_over:
        view = game.view(PLAYER)
        root, _ = guess_at(view, 0)
        if is_plugin_setup(root) or len(root.legal) == 1:
            game.play(*next_moves("strong", view, 0))
        else:
            game.play(*steered_plans(root, CAREFUL, pull_of(root, star))[0].playable())
        let_rivals_move(game)
    return game


def with_foresight(game: Game, width: int, star: float = STAR) -> Game:
    """Follow several lines through the real dice and cards, and return the best."""
    let_rivals_move(game)
    lines, ended = [game], []
    while lines:
        children = [child for line in lines for child in _turns_from(line, star)]
        children.sort(key=lambda child: -_worth(child, star))
        kept = list({_likeness(child): child for child in reversed(children)}.values())
        kept = sorted(kept, key=children.index)[:width]
        for child in kept:
            let_rivals_move(child)
        ended += [child for child in children if child.is_over]
        lines = [child for child in kept if not child.is_over]
    return max(ended, key=lambda line: (stars_of(_player(line)), _lead(line)))


def _turns_from(game: Game, star: float) -> Iterator[Game]:
    """A few different ways to finish the player's turn, or the setup."""
    root = timeline_of(game).state.copy()
    if is_plugin_setup(root):
        beginnings = [[move] for move in root.legal[:BRANCHES]]
    else:
        beginnings = list(map(_real_moves, _unlike(_plans(game, star))))
    for moves in beginnings:
        child = game.copy()
        _play_while_legal(child, moves)
        while _is_mid_turn(child):
            if is_plugin_setup(timeline_of(child).state):
                child.play(*next_moves("strong", child.view(PLAYER), 0))
            else:
                _play_while_legal(child, _real_moves(_plans(child, star)[0]))
        if timeline_of(child).state.phase == "setup":
            let_rivals_move(child)
        yield child


def _plans(game: Game, star: float) -> list[Plan]:
    root = timeline_of(game).state.copy()
    return steered_plans(root, BRISK, pull_of(root, star))


def _unlike(plans: list[Plan]) -> list[Plan]:
    chosen: dict[object, Plan] = {}
    for plan in plans:
        chosen.setdefault((plan.state.dice, plan.state.queue), plan)
    return list(chosen.values())[:BRANCHES]


def _real_moves(plan: Plan) -> list[Move]:
    """A plan knows nothing of Staff cards that it draws, so it ends where they come."""
    return plan.playable() if plan.credit else list(plan.moves)


def _play_while_legal(game: Game, moves: list[Move]) -> None:
    for move in moves:
        if game.seat_to_move != PLAYER or move not in game.legal_moves():
            return
        game.play(move)


def _is_mid_turn(game: Game) -> bool:
    state = timeline_of(game).state
    return game.seat_to_move == PLAYER and bool(state.stack or state.turn.begun)


def _player(game: Game) -> Position:
    return Position(timeline_of(game).state, PLAYER)


def _lead(game: Game) -> int:
    mine, *others = game.scores()
    return mine - max(others, default=0)


def _worth(game: Game, star: float) -> float:
    state = timeline_of(game).state
    settled = sum(2 * star for goal in standings(_player(game)) if goal.is_settled and goal.is_met)
    expected, _ = Judge(state, PLAYER).value(state)
    rival = max(game.scores()[1:], default=0)
    return expected + pull_of(state, star)(_player(game)) + settled - RIVALRY * rival


def _likeness(game: Game) -> object:
    state = timeline_of(game).state
    me = state.players[PLAYER]
    return state.dice, state.queue, me.occupied, frozenset(me.staff), frozenset(me.cafe)
