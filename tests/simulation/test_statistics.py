"""The figures of many games."""

import tracemalloc

import pytest

from gah.packs.loading.catalog import rules_for
from gah.simulation.games import Match, SeatResult
from gah.simulation.statistics import MatchStatistics, ScoreSample

MATCH = Match(("bot:random", "bot:random"), (), {}, 7)


def test_intervals_match_the_textbook():
    sample = ScoreSample()
    for number, vp in enumerate([90, 95, 100, 105, 110, 85, 115, 100, 80, 120]):
        sample.add(SeatResult(vp, number < 8, {}, ()))
    figures = sample.figures()
    assert figures["mean_interval"] == pytest.approx([90.76, 109.24], abs=0.02)
    assert figures["win_rate_interval"] == pytest.approx([0.490, 0.943], abs=0.001)


def test_a_card_counts_for_the_bots_that_used_it_and_not_for_an_opponent():
    seats = ["bot:easy", "automa:easy"]
    statistics, chef = MatchStatistics(seats, rules_for([], seats)), (("staff", "chef"),)
    for has_won, cards in (True, chef), (False, chef), (True, chef), (True, ()):
        statistics.add(
            [SeatResult(100, has_won, {}, cards), SeatResult(100, not has_won, {}, chef)]
        )
    cards = {card["id"]: card for card in statistics.cards() if card["kind"] == "staff"}
    assert (cards["chef"]["uses"], cards["chef"]["wins"]) == (3, 2)
    assert (cards["groom"]["uses"], cards["groom"]["win_rate"]) == (0, None)


def test_the_statistics_do_not_grow_with_the_games():
    statistics, outcomes = MatchStatistics(MATCH.seats, rules_for([])), MATCH.play(0)
    statistics.add(outcomes)
    tracemalloc.start()
    for _ in range(2000):
        statistics.add(outcomes)
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert grown < 10_000
