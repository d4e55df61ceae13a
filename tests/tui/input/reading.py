"""Gives the app events as a driver does, each with the time at which it was read."""

import asyncio
from contextlib import suppress

from textual.events import Callback, Key, MouseDown, MouseMove, MouseUp
from textual.keys import key_to_character
from textual.message import Message

LONG_AGO = Message().time - 10_000
"""Keys are read then, so that the app never has to wait for one more."""
FAR_AHEAD = Message().time + 10_000
"""Clicks are read then, after every frame."""


def _at(time, event):
    event.time = time
    return event


def keys(names, times, start=0):
    """One key at all those times, or one for each."""
    names = names.split() * len(times) if " " not in names else names.split()
    return [
        _at(LONG_AGO + start + time, Key(name, key_to_character(name)))
        for name, time in zip(names, times, strict=True)
    ]


def held(name, start=0, delay=0.5, pace=0.03):
    return keys(name, [0, *(delay + pace * n for n in range(20))], start)


def _mouse(kind, place, time):
    x, y = place
    return _at(time, kind(None, x, y, 0, 0, 1, False, False, False, x, y))


def click(place, time=FAR_AHEAD):
    return [_mouse(MouseDown, place, time), _mouse(MouseUp, place, time)]


def hover(place, time=FAR_AHEAD):
    return [_mouse(MouseMove, place, time)]


async def read(user, *groups):
    """All are there before the app sees the first, as when it has been busy."""
    done = asyncio.Event()
    for event in (*(event for group in groups for event in group), Callback(done.set)):
        user.app.turnstile.put(event)
    while not done.is_set():
        assert not user.app.crash_message
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), 1)
    await user.settle()
