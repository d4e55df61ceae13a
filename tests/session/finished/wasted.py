"""A short game with two costly turns, and a judge whose word does not change with its training."""

from gah.bots.search.beam import Stopped
from gah.bots.search.plans import Plan
from gah.engine.back_doors import timeline_of
from gah.folders import home
from gah.session import Session
from gah.storage.format.header import SaveMetadata
from gah.storage.save_file import SaveFile
from tests.staging import stage

IDLE_TURN = ("die 3", "done", "end")
BETTER_TURN = ("serve coffee earl", "checkin earl a1", "die 3", "done")


def wasted_last_round(seats=("human", "automa:easy")):
    """The first seat leaves Earl waiting in both of its turns, and no human does anything else."""
    mine = {"cafe": {"earl": {"cake": 1, "coffee": 1}}, "kitchen": {"coffee": 1}, "vacant": "a1"}
    game = stage(seats=seats, round=7, dice={3: 10}, emperor=8, **mine)
    while not game.is_over:
        view = game.view(game.seat_to_move)
        game.play(next(move for move in IDLE_TURN if not view.why_not(move)))
    return Session(SaveFile(game, home() / "unsaved.toml", SaveMetadata()))


def stand_in_for_master(monkeypatch):
    """It serves Earl, and counts the VP on the table."""

    def best_plans(view, should_stop):
        if should_stop():
            raise Stopped
        (game := view.guess(0)).play(*BETTER_TURN)
        state = timeline_of(game).state
        return [Plan(state, (*timeline_of(game).moves, state.legal[-1]), 0, 0, 0, 0)]

    def worth(start, state, seat):
        return state.players[seat].stock["vp"]

    monkeypatch.setattr("gah.bots.coaching.review.best_plans", best_plans)
    monkeypatch.setattr("gah.bots.coaching.review.worth", worth)
    monkeypatch.setattr("gah.bots.coaching.forecast.expected_score", worth)
