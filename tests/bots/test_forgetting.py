import gc

import gah
from gah.bots.evaluation.hotel_features import survey
from gah.bots.forgetting import forget
from gah.bots.network.parts import Parts, parts_of
from gah.session import Session
from gah.session.friends import Party
from tests.session.evening import game_of


def test_forgetting_frees_memory_and_changes_no_move():
    game = gah.new_game(seats=["human", "human"], seed=1)
    view = game.view(game.seat_to_move)
    moves = gah.suggest(view, "master"), gah.suggest(view, "easy")
    assert parts_of.cache_info().currsize and survey.cache_info().currsize
    forget()
    assert parts_of.cache_info().currsize == survey.cache_info().currsize == 0
    assert (gah.suggest(view, "master"), gah.suggest(view, "easy")) == moves


def test_the_networks_parts_are_freed_without_waiting_for_the_collector():
    def living():
        return sum(isinstance(each, Parts) for each in gc.get_objects())

    game = gah.new_game(seats=["human", "human"], seed=1)
    forget()
    gc.collect()
    gc.disable()
    try:
        before = living()
        gah.suggest(game.view(game.seat_to_move), "master")
        assert living() > before
        forget()
        assert living() == before
    finally:
        gc.enable()


def test_a_party_has_the_bots_forget_once_a_round(monkeypatch):
    party, rounds = Party(Session.new(seats=["human", "human"], seed=1)), []
    game, watchers = game_of(party.session), [party.join(seat).watcher for seat in (0, 1)]
    monkeypatch.setattr(
        "gah.session.friends.party.forget", lambda: rounds.append(game.view(0).round)
    )
    while game.view(0).round < 3:
        mover = watchers[game.seat_to_move]
        mover.play(mover.number, gah.suggest(game.view(mover.seat), "random"))
    assert rounds == [2, 3]
