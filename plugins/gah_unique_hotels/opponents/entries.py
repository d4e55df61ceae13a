"""The opponents' hotels as packs write them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from gah.plugin import (
    Amount,
    Holding,
    Piece,
    Range,
    Ref,
    Ruleset,
    Seat,
    Source,
    joined,
    listed,
    msg,
    plural,
    term,
)


@dataclass(frozen=True, kw_only=True)
class Reservations(Piece):
    """Guests wait in the opponent's café, and the player's dice bring them their orders."""

    guests: Annotated[int, Range(1, 9)]
    """How many wait."""
    vp: tuple[int, ...]
    """What such a guest may be worth."""
    items: tuple[Annotated[str, Ref("item")], ...]
    """All that such a guest may order, in the order in which the pool is topped up."""
    pool: Amount
    """How many items the pool is topped up to."""

    def describe(self, rules: Ruleset) -> Iterator[str]:
        """The card text."""
        yield plural(
            "{n} guest worth {vp} VP waits in its café, rooms reserved",
            "{n} guests worth {vp} VP wait in its café, rooms reserved",
            self.guests,
            vp=listed(map(str, self.vp), "or"),
        )
        yield msg(
            "Each round, Action spaces without an item get one from a pool of {items}",
            items=self.pool,
        )
        yield msg("When you take a die, its space's item goes to one of those guests who lacks it")
        yield msg("A guest with a complete order checks in, and the opponent scores the VP")

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        for name in ("vp", "items"):
            if not getattr(self, name):
                yield name, "needs at least one value"


@dataclass(frozen=True, kw_only=True)
class Stars(Piece):
    """A track that the opponent's Politics steps fill and the player's full lines empty."""

    row_length: Annotated[int, Range(1, 9)]
    """The cogwheels in one row of the track."""
    row_vp: tuple[Amount, ...]
    """What it scores at an Emperor scoring, by the last row that holds a cogwheel."""
    opponents: tuple[str, ...]
    """The kinds of seat that make Politics steps."""

    @property
    def size(self) -> int:
        """How many cogwheels it holds."""
        return self.row_length * len(self.row_vp)

    def vp(self, cogwheels: int) -> int:
        """What so many cogwheels score."""
        return self.row_vp[(cogwheels - 1) // self.row_length] if cogwheels else 0

    def describe(self, rules: Ruleset) -> Iterator[str]:
        """The card text."""
        prize = term("cogwheels", "{vp} VP for {least}-{most}")
        prizes = listed(
            prize.fill(vp=self.vp(end), least=end - self.row_length + 1, most=end)
            for end in range(self.row_length, self.size + 1, self.row_length)
        )
        yield msg(
            "Each Politics step of the opponent adds a cogwheel to a track of {size}",
            size=self.size,
        )
        yield msg("Each floor or column that you fill removes one")
        yield msg("At each Emperor scoring the opponent scores {prizes} cogwheels", prizes=prizes)


@dataclass(frozen=True, kw_only=True)
class Surcharges(Piece):
    """Cogwheels pass from the opponent's rooms to the queue, where they make guests dearer."""

    rooms: tuple[str, ...]
    """The spaces that start with a cogwheel."""
    krones: Amount
    """What a guest with a cogwheel costs the player on top."""
    vp: Amount
    """What the opponent scores when it takes such a guest, or one reaches the queue's end."""

    def describe(self, rules: Ruleset) -> Iterator[str]:
        """The card text."""
        yield msg("Cogwheels lie on its spaces {rooms}", rooms=listed(self.rooms))
        yield msg("When it occupies one, that cogwheel goes on the newest guest in the queue")
        yield msg(
            "Such a guest costs you {krones} more, even when free", krones=rules.krones(self.krones)
        )
        yield msg(
            "The opponent scores {vp} VP when it takes one, or when one is rightmost", vp=self.vp
        )

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        nights = [rules.rooms(id) for id, hotel in rules.hotels.items() if hotel.side == "night"]
        for room in self.rooms:
            if not any(room in rooms for rooms in nights):
                yield "rooms", f"{room!r} is not a room of the night side, such as 'a1'"


@dataclass(frozen=True, kw_only=True)
class Tolls(Piece):
    """The opponent's dice leave cogwheels on the Action spaces, which the player pays to use."""

    krones: Amount
    """The toll, however many cogwheels lie on the space."""
    vp: Amount
    """What the opponent scores for each cogwheel on a space that the player uses."""
    penalty: Amount
    """The VP that a player without money loses to get past."""

    def describe(self, rules: Ruleset) -> Iterator[str]:
        """The card text."""
        yield msg("Each die that the opponent takes leaves a cogwheel on its space")
        yield msg(
            "Using a space with cogwheels costs you a toll of {krones}",
            krones=rules.krones(self.krones),
        )
        yield msg(
            "The opponent then scores {vp} VP for each cogwheel there, and one is removed",
            vp=self.vp,
        )
        yield msg(
            "If tolls close every space to you, you may lose {vp} VP to pay none", vp=self.penalty
        )


@dataclass(frozen=True, kw_only=True)
class OpponentHotel(Holding):
    """The hotel that a solo opponent runs."""

    kind = "opponent_hotel"
    line = term("score line", "Unique hotel").named("unique-hotel")
    reservations: Reservations | None = None
    """Guests who wait in its café."""
    stars: Stars | None = None
    """A track of cogwheels."""
    surcharges: Surcharges | None = None
    """Cogwheels on its rooms, and later on guests."""
    tolls: Tolls | None = None
    """Cogwheels on the Action spaces."""

    def describe(self, rules: Ruleset) -> list[str]:
        parts = (self.reservations, self.stars, self.surcharges, self.tolls)
        lines = [line for part in parts if part for line in part.describe(rules)]
        return lines + super().describe(rules)

    def brief(self, rules: Ruleset) -> str:
        return joined(self.describe(rules), "; ")

    def suits(self, opponent: Seat) -> bool:
        """Whether an opponent can run it."""
        return self.stars is None or opponent.kind in self.stars.opponents

    def source(self) -> Source:
        """A new source for what it does."""
        return Source(self.line, self.name, self.id)
