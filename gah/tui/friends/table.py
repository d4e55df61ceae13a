"""The table of one player among friends."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.events import Key
from textual.screen import Screen

from gah.engine.model.events import Event
from gah.session.friends import Visit
from gah.tui.friends.agreeing import Agree, PartyAsides
from gah.tui.friends.chat import ChatDialog
from gah.tui.friends.director import PartyDirector
from gah.tui.friends.header import PartyHeader
from gah.tui.friends.recap import recap_for
from gah.tui.table import keys
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import Display
from gah.tui.table.screen import TableScreen
from gah.tui.table.tabletop import TableTop

SAVING = ("save_as", "save_elsewhere")


class PartyTable(TableScreen, inherit_bindings=False):
    """It has the keys for playing and looking, and the chat. Those for saving are the host's."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.CHAT,
        *(binding for binding in keys.BINDINGS if binding.action not in SAVING),
    ]

    DEFAULT_CLASSES = "-party"

    director: PartyDirector

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        super().__init__(visit)
        self._drawn = self.chooser
        self._request_heard = 0
        self.greetings: list[Screen[None]] = [*filter(None, [recap_for(visit)])]
        """What to lay over the table when it opens, the uppermost last."""

    def new_director(self) -> PartyDirector:
        return PartyDirector(self.visit, self.app.settings, self)

    def new_top(self, shown: Display) -> TableTop:
        self._header = PartyHeader(shown, self.visit)
        return TableTop(shown, self._header)

    def key_names(self) -> dict[str, str]:
        own = [binding for binding in self.BINDINGS if isinstance(binding, Binding)]
        names = keys.key_names(self.app.keymap_in_force, self.session.rules, own)
        taken = ",".join(self.app.keymap_in_force.values()).split(",")
        for binding in {keys.CHAT, keys.FRIENDS}.intersection(own):
            usual, spare = binding.key.split(",")
            names[binding.action] = spare if usual in taken else usual
        return names

    @property
    def asides(self) -> PartyAsides:
        return PartyAsides(self.app, self.visit, self.refuse)

    def on_screen_resume(self) -> None:
        """This comes before the table's own handler, which then finds it covered."""
        while self.greetings:
            self.app.push_screen(self.greetings.pop(0))
        self.call_later(self.director.catch_up)

    # What the director needs

    def ring(self) -> None:
        """The others are waiting for this player."""
        self.app.bell()

    def follow_party(self) -> None:
        """Show who is here, what was said and what is asked, whatever covers the table."""
        visit, front = self.visit, self.app.screen
        self._header.follow()
        request = visit.request if visit.seat in visit.awaited else None
        if request and request.number != self._request_heard:
            self._request_heard = request.number
            self.ring()
        if isinstance(front, ChatDialog | Agree):
            front.follow()
        elif request and self.is_active:
            self.app.push_screen(Agree(visit, request))

    def close_dialogs(self) -> None:
        """Another player's undo leaves alone whoever is only reading or writing."""
        if self.chooser.question or self.director.step:
            super().close_dialogs()

    def redraw(self, happened: Sequence[Event] = ()) -> None:
        """While others move, the cursor stays on whatever the player is looking at."""
        before, chooser = self._drawn, self.chooser
        self._drawn, cursor = chooser, before.cursor
        is_waiting = chooser is not before and not (before.question or chooser.question)
        if not is_waiting or cursor.panel not in (*spots.OWN_PANELS, *chooser.side_panels):
            super().redraw(happened)
            return
        chooser.cursor = Spot(cursor.panel)  # the spot itself may have gone
        super().redraw(happened)
        if cursor.id:
            is_there = cursor in self.top.stops(cursor.panel)
            chooser.cursor = cursor if is_there else self.top.first_stop(cursor.panel)
            super().redraw()

    # Keys

    def intercept(self, event: Key) -> bool:
        """Any key skips a bot's turn, but if the chat's did no more, a line would be keys."""
        is_taken = super().intercept(event)
        active = self.active_bindings.get(event.key)
        return is_taken and not (active and active.binding.action == "chat")

    def action_withdraw(self) -> None:
        self.visit.withdraw()

    def action_chat(self) -> None:
        self.app.push_screen(ChatDialog(self.visit))

    def action_back(self) -> None:
        if self.chooser.picked or not self.visit.withdraw():
            super().action_back()
