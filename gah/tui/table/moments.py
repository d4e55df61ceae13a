"""The moments of play: the roll, a guest's way to its room, and a flourish for what scores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from textual.geometry import Offset, Region

from gah.engine.model.entries import VP
from gah.engine.model.events import Event
from gah.kit import signs
from gah.kit.cards import guest_band
from gah.kit.lines import Rows, length, words
from gah.session import TableView
from gah.text import id_of, msg, readable, tr
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.tabletop import TableTop
from gah.tui.widgets.boxes import Column
from gah.tui.widgets.motion import Motion
from gah.tui.widgets.picture import Picture

ROLL, FLIGHT, FLOURISH = 0.55, 0.3, 0.45
"""In seconds, at the normal speed."""
GUEST_WIDTH = 15


class Sprite(Picture):
    """A piece that moves over the table."""

    def __init__(self, rows: Rows, top: TableTop) -> None:
        super().__init__(lambda width, height: rows, top.shown.table.rules)
        self.extent = Region(0, 0, max(map(length, rows)), len(rows))
        self.styles.width, self.styles.height = self.extent.size
        self.display = False

    def fly(self, start: Offset, end: Offset, progress: float) -> None:
        """Stand part of the way along, slowing down. At the end it leaves the table."""
        if progress >= 1:
            self.remove()
            return
        place = self.extent.translate(start.blend(end, 1 - (1 - progress) ** 2))
        self.styles.offset = place.translate_inside(self.app.size.region).offset
        self.display = True


class Moments:
    """Each plays over the table as it is after the move, so no key waits for one."""

    def __init__(self, top: TableTop) -> None:
        self._top = top
        self._motion = Motion(top)
        self.air = Column(id="air")
        """It holds the sprites and takes no room. Their coming and going repaints only it."""

    def finish(self) -> None:
        """Skip whatever is still moving."""
        self._motion.finish()

    def places(self) -> dict[Spot, Region]:
        """Where the guests are, before a move takes one away."""
        top = self._top
        if not self._motion.is_on or not top.is_mounted:
            return {}
        guests = (*top.stops(spots.GUESTS), *top.stops(spots.CAFE))
        return {spot: place for spot in guests if (place := top.place_of(spot))}

    def show(self, events: Sequence[Event], before: Mapping[Spot, Region]) -> None:
        """Play the moments of some events, once the table that they led to has been drawn."""
        self.finish()
        if not self._motion.is_on:
            return
        if any(event.kind == "roll" for event in events):
            self._motion.play(ROLL, self._roll)
        self._top.call_after_refresh(self._begin, self._top.shown.table, events, before)

    def _roll(self, progress: float) -> None:
        for dice in self._top.dice:
            dice.roll(progress)

    def _begin(
        self, table: TableView, events: Sequence[Event], before: Mapping[Spot, Region]
    ) -> None:
        if table is not self._top.shown.table:  # a quick player has moved on
            return
        room = next((e.facts["room"] for e in events if e.kind in ("occupy", "prepare")), "")
        wait = 0.0
        for event in events:
            if event.kind == "take_guest":
                guest = event.facts["guest"]
                self._fly(
                    guest, before.get(spots.queue(guest)), self._at(event.seat, spots.cafe(guest))
                )
            elif event.kind == "accommodate" and room and event.seat == self._top.shown.table.seat:
                guest = event.facts["guest"]
                if self._fly(
                    guest, before.get(spots.cafe(guest)), self._at(event.seat, spots.room(room))
                ):
                    self._motion.play(FLIGHT, partial(self._light, room))
                    wait = FLIGHT
        taken: Counter[Region] = Counter()
        for place, text, colour in self._flourishes(events, room):
            sprite = Sprite([words(f" {text} ", f"bold on:{colour}")], self._top)
            start = _centred(sprite, place) + Offset(
                0, max(1 - place.y, 0) - taken[place] * (1 if place.y else -1)
            )
            taken[place] += 1
            self.air.mount(sprite)
            self._motion.play(
                FLOURISH, partial(sprite.fly, start, start - Offset(0, 1 if place.y else 0)), wait
            )

    def _light(self, room: str, progress: float) -> None:
        self._top.hotel.keep_dark(room if progress < 1 else "")

    def _at(self, seat: int, own: Spot) -> Region | None:
        """Where something of a seat's lies: yours on the table, and another's at its side."""
        top = self._top
        return top.place_of(
            own if seat == top.shown.table.seat else Spot(spots.rival(seat))
        ) or self._score(seat)

    def _score(self, seat: int) -> Region | None:
        return self._top.header.on_screen(self._top.header.score_of(seat))

    def _fly(self, guest: str, start: Region | None, end: Region | None) -> bool:
        if start and end:
            sprite = Sprite(
                guest_band(self._top.shown.table.rules.guests[guest], GUEST_WIDTH, 2), self._top
            )
            self.air.mount(sprite)
            self._motion.play(FLIGHT, partial(sprite.fly, start.offset, _centred(sprite, end)))
        return bool(start and end)

    def _flourishes(self, events: Sequence[Event], room: str) -> Iterator[tuple[Region, str, str]]:
        """A full group and a claim where they happen, and the VP of each source."""
        table = self._top.shown.table
        for event in events:
            vp = event.facts["goods"].get(VP, 0) if event.kind in ("gain", "lose") else 0
            if event.source.id in table.politics and vp:
                place = self._top.place_of(spots.politics(event.source.id))
            elif room and id_of(event.source.line) in (
                "guests",
                "group-bonuses",
                "printed-room-vp",
            ):
                place = self._at(event.seat, spots.room(room))
            else:
                place = self._score(event.seat)
            if place and event.kind == "group":
                yield place, f"{signs.BONUS} {readable(msg('Full group'))}", "accent"
            elif place and vp and event.kind == "gain":
                yield place, tr("{vp:+} VP", vp=vp), "good"
            elif place and vp:
                yield place, tr("{vp:+} VP", vp=-vp), "bad"


def _centred(sprite: Sprite, place: Region) -> Offset:
    return place.offset + Offset((place.width - sprite.extent.width) // 2, 0)
