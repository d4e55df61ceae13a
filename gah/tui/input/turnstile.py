"""Lets the terminal's events into the app one at a time, and only those that were meant.

Textual hands each event on without waiting for what the one before has set off. In a burst, keys
would overtake each other, and reach screens that have closed and lists that have been refilled.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import thread_time
from typing import TYPE_CHECKING

from textual.command import CommandPalette
from textual.events import Key, MouseDown, MouseMove, MouseUp
from textual.message import Message

from gah.tui.input.clicks import Clicks
from gah.tui.input.strokes import SLOWEST_REPEAT, TOGETHER, USUAL_REPEAT, Stroke
from gah.tui.widgets.steady import PATIENCE_SECONDS, come_to_rest

if TYPE_CHECKING:
    from gah.tui.base_app import BaseApp


def _now() -> float:
    """By the clock of Textual's events, which differs between systems."""
    return Message().time


class Turnstile:
    """Only a driver's events come this way. Those of a test or of Pilot go straight in."""

    def __init__(self, app: BaseApp) -> None:
        self._app = app
        self._waiting: deque[Message] = deque()
        self._arrival = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._clicks = Clicks()
        self._painted: object = None
        self._stroke = Stroke()
        self._closed_palette = Stroke()
        self.pace: Callable[[float], float] | None = None
        """From the processor's seconds for an event that made no move, to a pause after it."""

    def put(self, message: Message) -> None:
        """Take an event, from any thread. Its time is that at which it was read."""
        self._waiting.append(message)
        if task := self._task:
            task.get_loop().call_soon_threadsafe(self._arrival.set)

    @property
    def backlog(self) -> int:
        """How many events wait."""
        return len(self._waiting)

    def open(self) -> None:
        """Begin, with whatever was typed while the app started."""
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(self._ended)

    def close(self) -> None:
        """Let nothing more in."""
        if self._task:
            self._task.cancel()

    def note_frame(self) -> None:
        """A click that was read before a scene's first frame was aimed at the one before."""
        if self._app.screen_stack and (scene := self._scene) != self._painted:
            self._painted, self._clicks.scene_changed_at = scene, _now()

    def _ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._app.call_later(self._app.fail, error)  # unless that has ended first

    async def _run(self) -> None:
        await self._settle()
        while True:
            while self._waiting:
                if await self._admits(message := self._waiting.popleft()):
                    await self._deliver(message)
            await self._arrival.wait()
            self._arrival.clear()

    @property
    def _scene(self) -> tuple[object, int]:
        return self._app.screen, self._app.question_number

    # Which events count

    async def _admits(self, message: Message) -> bool:
        match message:
            case Key():
                return await self._admits_key(message)
            case MouseDown():
                await self._await_search()
                return self._clicks.admits_press(message, self._scene)
            case MouseUp():
                return bool(self._app.mouse_captured) or self._clicks.admits_release(self._scene)
            case MouseMove():
                is_overtaken = self._waiting and isinstance(self._waiting[0], MouseMove)
                return not is_overtaken and message.time >= self._clicks.scene_changed_at
        return True

    async def _admits_key(self, key: Key) -> bool:
        stroke = self._stroke = self._stroke.then(key.key, key.time)
        if self._app.keyboard.may_repeat(key):
            return True
        closer = self._closed_palette
        if stroke.is_repeat or (key.key == closer.key and key.time - closer.time < TOGETHER):
            return False
        if stroke.proof and await self._is_followed_by_repeats(stroke):
            self._stroke = replace(stroke, is_repeat=True)
            return False
        if key.key == "enter":
            await self._await_search()
        return True

    async def _is_followed_by_repeats(self, stroke: Stroke) -> bool:
        """The wait is short, unless the key would uncover someone's cards."""
        wait = SLOWEST_REPEAT if self._app.screen.has_class("-covering") else USUAL_REPEAT
        time = stroke.time
        for _ in range(stroke.proof):
            following = await self._key_after(time, stroke.key, wait)
            if not following or following.key != stroke.key:
                return False
            if following.time - time >= SLOWEST_REPEAT:
                return False
            time = following.time
        return True

    async def _key_after(self, time: float, key: str, wait: float) -> Key | None:
        """The next that comes, apart from the same key in the same read."""
        while True:
            self._arrival.clear()
            for message in self._waiting.copy():
                if isinstance(message, Key) and message.time >= time:
                    if message.key != key or message.time - time >= TOGETHER:
                        return message
            if (left := time + wait - _now()) <= 0:
                return None
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrival.wait(), left)

    async def _await_search(self) -> None:
        """A choice in the command palette is among the commands for all that was typed."""
        if isinstance(self._app.screen, CommandPalette):
            for _ in range(PATIENCE_SECONDS * 100):
                if all(w.is_finished for w in self._app.workers if w.node is self._app.screen):
                    break
                await asyncio.sleep(0.01)
            await self._settle()

    # One at a time

    async def _deliver(self, message: Message) -> None:
        scene, was_in_palette = self._scene, isinstance(self._app.screen, CommandPalette)
        began = thread_time()
        self._app.post_message(message)
        await self._settle(scene)
        if was_in_palette and isinstance(message, Key) and self._scene != scene:
            self._closed_palette = self._stroke
        if self.pace and self._app.question_number == scene[1]:
            await asyncio.sleep(self.pace(thread_time() - began))

    async def _settle(self, scene: object = None) -> None:
        """Wait until no message is on its way, and note when the scene is no longer this one."""

        def note_change() -> None:
            nonlocal scene
            if scene and self._scene != scene:
                self._clicks.scene_changed_at, scene = _now(), None

        await come_to_rest(self._app, note_change)
