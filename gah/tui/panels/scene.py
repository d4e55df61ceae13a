"""All that the panels are drawn from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rich.cells import set_cell_size

from gah.session import Cell, LogLine, TableView
from gah.tui.paint import Line, Run, Spot, fit, length, printable, restyled
from gah.tui.panels import spots

CHANGED = "◇"


class Drawing(NamedTuple):
    """A panel's contents. Without a title it has no frame."""

    title: Line
    rows: Sequence[Line]
    foot: Sequence[Run] = ()
    """What stands in the bottom of the frame."""
    paper: str = ""
    """A style word for all of it."""


class Tableau:
    """A table, with the runs of text that several panels make of it."""

    def __init__(self, table: TableView) -> None:
        self.table, self.rules, self.me = table, table.rules, table.me
        self.rivals = [rival.seat for rival in table.rivals]
        self._boards: dict[tuple[str, int], list[Line]] = {}

    def name(self, seat: int, style: str = "") -> Run:
        """A seat's name in its colour."""
        return Run(self.table.seats[seat].name, f"seat{seat} {style}")

    def short_name(self, seat: int, width: int, style: str = "") -> Run:
        """The same within a width. A number at its end is kept, since it tells seats apart."""
        name = self.name(seat, style)
        if length([name]) <= width:
            return name
        end = "…" * (width > 3) + name.text[-1] * name.text[-1].isdigit()
        return name._replace(text=set_cell_size(name.text, width - len(end)) + end)

    def board(self, id: str, width: int) -> list[Line]:
        """The rows of a plugin's panel."""
        if (id, width) not in self._boards:
            rows = self.table.board(id, width)
            self._boards[id, width] = [[_run(spots.board(id), c) for c in row] for row in rows]
        return self._boards[id, width]

    def marks(self, place: str, id: str, seat: int | None = None) -> Line:
        """The same markers, each after a space."""
        markers = self.table.markers(place, id, seat)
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
    events: Sequence[LogLine] = ()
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
    old, new = before.table, now.table
    yield from (spots.queue(id) for id in new.guests_on_offer if id not in old.guests_on_offer)
    yield from (
        spots.politics(a.id)
        for a, b in zip(new.politics.values(), old.politics.values(), strict=False)
        if a.claims != b.claims
    )
    if old.round == new.round and sum(old.dice) > sum(new.dice):
        counts = zip(now.rules.actions, old.dice, new.dice, strict=True)
        yield from (spots.die(new, space) for space, was, left in counts if was != left)
    for seat in now.rivals:
        was, player, panel = old.players[seat], new.players[seat], spots.rival(seat)
        for name, room in player.rooms.items():
            if name not in was.rooms or room.state != was.rooms[name].state:
                yield spots.room(name, panel)
        for id, guest in player.cafe.items():
            if id not in was.cafe or guest.lacks != was.cafe[id].lacks:
                yield Spot(panel, id, ("guest", id))
        hired = {card.id for card in player.staff} - {card.id for card in was.staff}
        yield from (Spot(panel, id, ("staff", id)) for id in hired)
        if player.emperor != was.emperor:
            yield Spot(spots.EMPEROR, str(seat))
