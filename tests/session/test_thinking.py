"""Among friends, a bot gives way to the screens. The clocks are made up."""

from queue import Queue
from threading import Event

import pytest

from gah.session import Session, thinking
from gah.session.thinking import Thinker


def waits_of(monkeypatch, *, drawn_until, gives_way=True):
    """How long each of a work's looks at `should_stop` takes. It looks every 20 ms."""
    now, results, found = [100.0], Queue(), []
    monkeypatch.setattr(thinking, "monotonic", lambda: now[0])
    monkeypatch.setattr(thinking, "thread_time", lambda: 0)
    monkeypatch.setattr(thinking, "process_time", lambda: min(now[0], 100 + drawn_until))

    class Stop(Event):
        def wait(self, seconds):
            now[0] += seconds

    monkeypatch.setattr(thinking, "Event", Stop)

    def work(should_stop):
        waits = [now[0] - 100]
        for _ in range(6):
            now[0] += 0.02
            began = now[0]
            assert not should_stop()
            waits.append(now[0] - began)
        return waits

    Thinker(results.put, lambda: gives_way).think(work, found.extend, pytest.fail)
    results.get(timeout=60)()
    return [round(wait, 1) for wait in found]


def test_it_begins_once_the_move_is_drawn_and_then_waits_no_more(monkeypatch):
    assert waits_of(monkeypatch, drawn_until=0.1) == [0.1, 0, 0, 0, 0, 0, 0]


def test_screens_that_never_rest_slow_it_but_do_not_stop_it(monkeypatch):
    assert waits_of(monkeypatch, drawn_until=1000) == [0.3, 0, 0, 0.3, 0, 0, 0.3]


def test_at_one_keyboard_it_never_waits(monkeypatch):
    assert waits_of(monkeypatch, drawn_until=1000, gives_way=False) == [0] * 7
    session = Session.new(seats=["human", "human"])
    session.watch(0)
    assert not session.course.has_guests()
    session.watch(1, remote=True)
    assert session.course.has_guests()
