"""A screen that paints once for each thing that happens, when all of its widgets have answered.

Textual paints after each step of a change: four times to open a dialog, and five to close it.
That is slow, and shows layouts that are half done.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from textual import on
from textual._compositor import Compositor
from textual.app import App
from textual.events import ScreenResume
from textual.geometry import Size
from textual.message import Message
from textual.message_pump import MessagePump
from textual.messages import Layout
from textual.screen import Screen
from textual.scrollbar import ScrollBar

from gah.text.catalogue import ENGLISH, in_force
from gah.text.spelling import voice
from gah.tui.widgets.compositor import SparingCompositor

PATIENCE_SECONDS = 2
"""Nothing waits longer than this for one widget."""
MOST_ROUNDS = 30
"""Of messages that lead to more messages. An animation never runs out of them."""
MOST_LAYOUTS = 8
LONGEST_PAUSE = 0.25
"""Seconds. While keys keep coming, a frame is painted at least so often."""
_markers: WeakKeyDictionary[MessagePump, int] = WeakKeyDictionary()
"""Our own messages in each queue, which would keep two that wait for rest from ever finding it."""


class SteadyScreen(Screen[None]):
    """It also leaves out those of Textual's layouts that can change nothing."""

    def __init__(
        self, name: str | None = None, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(name, id, classes)
        self._compositor = SparingCompositor(self._seen_through)
        self._settling: asyncio.Task[None] | None = None
        self._worded_for = _wording()

    @on(ScreenResume)
    def follow_language(self) -> None:
        """A screen that is out of sight when the language changes does this as it comes back."""
        if self.is_current and self._worded_for != _wording():
            self._worded_for = _wording()
            self.reword()

    def reword(self) -> None:
        """Show all of its words anew."""

    def _seen_through(self) -> Compositor | None:
        if not self.styles.background.is_transparent or self not in self.app.screen_stack[1:]:
            return None
        stack = self.app.screen_stack
        below = stack[stack.index(self) - 1]._compositor
        return below if below.size == self._compositor.size else None

    def on_compose(self) -> None:
        """With the classes for its size from the start, its widgets are styled only once."""
        breakpoints = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for extent, steps in zip(self.app.size, breakpoints, strict=True):
            if steps:
                self.add_class(max(step for step in steps if step[0] <= extent)[1])

    @on(ScreenResume)
    def _keep_styles(self, event: ScreenResume) -> None:
        if not self.stack_updates:
            event.refresh_styles = False  # all was styled as it was mounted, a moment ago

    def check_message_enabled(self, message: Message) -> bool:
        """A scroll bar has its place from its owner, and what stays hidden has none."""
        if isinstance(message, Layout):
            asker = message.widget
            if isinstance(asker, ScrollBar) or not (asker.display or asker in self._compositor):
                return False
        return super().check_message_enabled(message)

    def _refresh_layout(self, size: Size | None = None, scroll: bool = False) -> None:
        """Textual names a size when one may be new, as whenever a dialog opens or closes."""
        if size != self._compositor.size:
            super()._refresh_layout(size, scroll)

    def _compositor_refresh(self) -> None:
        if not self._settling and self.is_active and (self._repaint_required or _busy(self.app)):
            self._settling = asyncio.create_task(self._settle())
        if self._settling:
            self._note_dirt()
        else:
            super()._compositor_refresh()

    def _note_dirt(self) -> None:
        """The compositor keeps the regions until the next frame."""
        self._compositor.update_widgets(self._dirty_widgets)
        self._dirty_widgets.clear()

    async def _settle(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_PAUSE):
                for _ in range(MOST_LAYOUTS):
                    await come_to_rest(self.app)
                    if not self._has_changed:
                        break
                    self.call_later(self._on_timer_update)  # rather than at the timer's next tick
        self.call_later(self._paint)

    @property
    def _has_changed(self) -> bool:
        has_moved = self._layout_required or self._scroll_required
        return has_moved or self._repaint_required or bool(self._dirty_widgets)

    def _paint(self) -> None:
        self._settling = None
        self._note_dirt()
        super()._compositor_refresh()

    async def _invoke_and_clear_callbacks(self) -> None:
        """What is to follow a frame waits with it."""
        if not self._settling:
            await super()._invoke_and_clear_callbacks()

    def on_unmount(self) -> None:
        if self._settling:
            self._settling.cancel()


def _wording() -> object:
    """English has too few letters to respell for a change of characters to count."""
    return None if in_force() is ENGLISH else voice()


async def come_to_rest(app: App[Any], after_each_round: Callable[[], None] = lambda: None) -> None:
    """Wait until no message is on its way in the app or the screen in front."""
    busy = _busy(app)
    for _ in range(MOST_ROUNDS):
        for pump in (*busy, app):
            await _catch_up_with(pump)
        after_each_round()
        if not (busy := _busy(app)):
            return


def _busy(app: App[Any]) -> list[MessagePump]:
    pumps = [app, *(app.screen.walk_children(with_self=True) if app.screen_stack else ())]
    return [p for p in pumps if (size := p.message_queue_size) and size > _markers.get(p, 0)]


async def _catch_up_with(pump: MessagePump) -> None:
    """Wait until it has dealt with the messages that it has now, or has been removed."""
    reached = asyncio.get_running_loop().create_future()

    def reach() -> None:
        _markers[pump] -= 1
        reached.set_result(None)

    if pump.call_later(reach):
        _markers[pump] = _markers.get(pump, 0) + 1
        ends = [reached, pump.task] if pump.is_running and pump is not pump.app else [reached]
        await asyncio.wait(ends, timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
