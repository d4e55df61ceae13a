"""All that the panels are drawn from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rich.cells import set_cell_size

from gah.engine.back_doors import position_of
from gah.engine.game import View
from gah.engine.model.events import Event
from gah.engine.runtime.panels import Cell, Marker
from gah.tui.paint import Line, Run, Spot, fit, length, printable, restyled
from gah.tui.panels import spots

CHANGED = "◇"
BOARD_WIDTH = 36
"""The least that a plugin's panel is promised."""


class Drawing(NamedTuple):
    """A panel's contents. Without a title it has no frame."""

    title: Line
    rows: Sequence[Line]
    foot: Sequence[Run] = ()
    """What stands in the bottom of the frame."""
    paper: str = ""
    """A style word for all of it."""


class Tableau:
    """A view with what plugins add to it, worked out once however the cursor moves."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.position = position_of(view)
        self.rules = self.position.rules
        self.me = view.players[view.seat]
        self._boards: dict[tuple[str, int], list[Line]] = {}

    def name(self, seat: int, style: str = "") -> Run:
        """A seat's name in its colour."""
        return Run(self.position.seats[seat].name, f"seat{seat} {style}")

    def short_name(self, seat: int, width: int, style: str = "") -> Run:
        """The same within a width. A number at its end is kept, since it tells seats apart."""
        name = self.name(seat, style)
        if length([name]) <= width:
            return name
        end = "…" * (width > 3) + name.text[-1] * name.text[-1].isdigit()
        return name._replace(text=set_cell_size(name.text, width - len(end)) + end)

    def has_room_for(self, guest: str) -> bool:
        """Whether you have a prepared room that a guest would take."""
        return any(self.position.suits(guest, room) for room in self.position.vacant_rooms())

    @cached_property
    def rivals(self) -> list[int]:
        """The other seats, clockwise."""
        count = len(self.position.seats)
        return [(self.view.seat + step) % count for step in range(1, count)]

    @cached_property
    def boards(self) -> list[str]:
        """The plugins' panels that have something to show."""
        return [id for id in self.rules.registry.panels if self.board(id, BOARD_WIDTH)]

    def board(self, id: str, width: int) -> list[Line]:
        """The rows of a plugin's panel."""
        if (id, width) not in self._boards:
            panel = self.rules.registry.panels[id]
            try:
                cells = panel.draw(self.position, max(width, BOARD_WIDTH))
                rows = [[_run(spots.board(id), cell) for cell in row] for row in cells]
            except Exception as error:  # a plugin's fault must not take the table with it
                rows = [[Run(f"The panel {id!r} failed:", "bad")], [Run(printable(repr(error)))]]
            self._boards[id, width] = rows
        return self._boards[id, width]

    @cached_property
    def _markers(self) -> list[Marker]:
        markers: list[Marker] = []
        for source in self.rules.registry.markers:
            try:
                markers += source(self.position)
            except Exception as error:  # as for a panel
                fault = f"The markers of {source.__module__} failed: {error!r}"
                markers.append(Marker("space", "1", "!", fault, "bad"))
        return markers

    def markers(self, place: str, id: str, seat: int | None = None) -> list[Marker]:
        """What plugins put beside something. A room is in the hotel of `seat`."""
        return [
            marker
            for marker in self._markers
            if marker.place == place
            and marker.id == id
            and (place != "room" or marker.seat in (None, seat))
        ]

    def marks(self, place: str, id: str, seat: int | None = None) -> Line:
        """The same markers, each after a space."""
        markers = self.markers(place, id, seat)
        return [Run(f" {marker.text}", marker.style or "accent") for marker in markers]


def _run(panel: str, cell: Cell) -> Run:
    spot = Spot(panel, "cell", cell.card, cell.move) if cell.card or cell.move else None
    return Run(printable(cell.text), cell.style, spot)


class Button(NamedTuple):
    """A choice that has no place on the table."""

    spot: Spot
    label: str
    key: str = ""
    """The action whose key does the same."""


@dataclass(frozen=True)
class Prompt:
    """What the panel under the table says."""

    title: str = ""
    question: str = ""
    lesson: str = ""
    story: Sequence[Line] = ()
    """What has just happened, in ever fewer words."""
    is_news: bool = True
    """Whether the story keeps a row even if that cuts the detail short."""
    detail: Sequence[Line] = ()
    """About the spot under the cursor, the most important first."""
    buttons: Sequence[Button] = ()


@dataclass(frozen=True)
class Scene:
    """The table at one moment, with the cursor and all else that is not part of the game."""

    tableau: Tableau
    prompt: Prompt = Prompt()
    events: Sequence[Event] = ()
    cursor: Spot | None = None
    lit: frozenset[Spot] = frozenset()
    picked: tuple[Spot, ...] = ()
    """The first steps of a half-made choice."""
    before: Tableau | None = None
    """What differs from this earlier table is highlighted."""
    boosted: frozenset[int] = frozenset()
    forward: tuple[str, ...] = ()
    """The panels that have to be in view, the most pressing first."""
    acting: int | None = None
    """The other seat whose turn is being told."""
    is_concealed: bool = False
    """Whether the viewer's own secret cards are hidden too."""
    status: Sequence[Run] = ()
    keys: Mapping[str, str] = field(default_factory=dict)
    """The key of each action. There are none in a replay."""
    hints: Sequence[tuple[str, str]] = ()
    """The actions that the footer names, each with its word."""

    @cached_property
    def changed(self) -> frozenset[Spot]:
        """The spots that differ from before."""
        return frozenset(_changes(self.before, self.tableau) if self.before else ())

    def pointer(self, spot: Spot) -> Run:
        """The sign that tells, without colour, how a spot stands."""
        if spot == self.cursor:
            return Run("▸", "accent bold")
        if spot in self.picked:
            return Run("✓", "accent bold")
        if spot in self.lit:
            return Run("•", "accent")
        return Run(CHANGED, "good bold") if spot in self.changed else Run(" ")

    def emphasis(self, spot: Spot) -> str:
        """The style words that tell the same."""
        if spot == self.cursor or spot in self.picked:
            return "cursor"
        return "changed" if spot in self.changed else ""

    def row(self, spot: Spot, line: Line, width: int, *, is_first: bool = True) -> Line:
        """A whole row that stands for a spot."""
        pointer = self.pointer(spot) if is_first else Run(" ")
        return restyled(fit([pointer, *line], width), self.emphasis(spot), spot)

    def weight(self, spot: Spot) -> str:
        """The style of a spot's name."""
        return "bold" if spot in self.lit else ""

    def title(self, text: str, action: str = "") -> Line:
        """A panel's name, with its key."""
        key = self.keys.get(action)
        return [Run(text, "bold"), *([Run(f" ({key})", "muted")] if key else [])]


def _changes(before: Tableau, now: Tableau) -> Iterator[Spot]:
    old, new = before.view, now.view
    yield from (spots.queue(guest) for guest in new.queue if guest not in old.queue)
    yield from (
        spots.politics(a.id)
        for a, b in zip(new.politics, old.politics, strict=False)
        if a.claims != b.claims
    )
    if old.round == new.round and sum(old.dice) > sum(new.dice):
        counts = zip(now.rules.actions, old.dice, new.dice, strict=True)
        yield from (spots.die(now.position, space) for space, was, left in counts if was != left)
    for seat in now.rivals:
        was, player, panel = old.players[seat], new.players[seat], spots.rival(seat)
        yield from (spots.room(room.name, panel) for room in set(player.rooms) - set(was.rooms))
        yield from (Spot(panel, g.id, ("guest", g.id)) for g in player.cafe if g not in was.cafe)
        yield from (Spot(panel, id, ("staff", id)) for id in player.staff if id not in was.staff)
        if player.emperor != was.emperor:
            yield Spot(spots.EMPEROR, str(seat))
