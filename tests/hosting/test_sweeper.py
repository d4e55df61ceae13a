"""Garbage is collected between moves, and never piles up."""

import gc

import pytest

from gah.hosting import sweeper
from gah.hosting.sweeper import Sweeper
from tests.waiting import until


@pytest.fixture
def collections(monkeypatch):
    generations = []
    monkeypatch.setattr(gc, "collect", lambda generation=2: generations.append(generation))
    return generations


async def test_young_garbage_waits_for_a_lull_and_python_gets_its_threshold_back(
    collections, monkeypatch
):
    clock = [0, 1, 1, 1]  # the first wait is no lull
    monkeypatch.setattr(sweeper, "thread_time", lambda: clock.pop(0))
    gc.set_threshold(1000)
    with (broom := Sweeper()):
        objects = [[] for _ in range(5000)]
        broom.put_off()
        assert objects and gc.get_threshold()[0] == sweeper.BACKSTOP and collections == []
        await until(lambda: collections == [1])
    assert gc.get_threshold()[0] == 1000 and not clock


async def test_dead_apps_do_not_wait_for_a_lull_that_never_comes(collections):
    with (broom := Sweeper()):
        for _ in range(3 * (sweeper.MOST_DEAD_APPS + 1)):
            broom.note_dead_app()
    assert collections == [2, 2, 2]


async def test_memory_that_has_grown_is_looked_through_once(collections):
    with (broom := Sweeper()):
        grown = [object() for _ in range(2 * sweeper.MOST_GROWTH)]
        for _ in range(2):
            broom._sweep()
    assert grown and collections == [2]
