"""The bundled challenges, and ways to play them to their end."""

from gah.engine.back_doors import timeline_of
from gah.engine.challenges.goals import stars_of
from gah.engine.runtime.position import Position
from gah.packs.reading.challenge_list import read_challenges
from gah.packs.reading.sources import bundled_packs
from scripts.career.solver import let_rivals_move
from tests.session.evening import question_of


def challenges_of(pack):
    found = read_challenges(bundled_packs()[pack])
    assert not found.faults
    return {each.id: each for each in found.challenges}


def rules_of(game):
    return timeline_of(game).state.rules


def stars_in(game):
    assert game.is_over
    return stars_of(Position(timeline_of(game).state, 0))


def solved(game):
    game.play(*rules_of(game).challenge.solution_moves)
    return game


def by_enter_alone(game):
    let_rivals_move(game)
    while not game.is_over:
        game.play(question_of(game).suggestion)
        let_rivals_move(game)
    return game
