"""The bundled challenges, and their stored moves."""

from gah.engine.back_doors import timeline_of
from gah.engine.challenges.goals import stars_of
from gah.engine.runtime.position import Position
from gah.packs.reading.challenge_list import read_challenges
from gah.packs.reading.sources import bundled_packs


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
