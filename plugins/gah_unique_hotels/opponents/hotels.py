"""The opponents' hotels as packs write them, and which one a game gets."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypeVar

from gah.plugin import (
    Amount,
    Fact,
    Holding,
    Piece,
    Position,
    Range,
    Ref,
    Ruleset,
    Seat,
    Setup,
    Source,
    Table,
    Topic,
    counted,
    listed,
)

NOTES = "opponent-hotel"
OPTION = "unique-hotels.opponent"
RANDOM = "random"
COGWHEEL = "*"
CHOSEN = Topic("opponent_hotel", "", {"hotel": Fact("opponent_hotel")}, "{who} opened {hotel}")

P = TypeVar("P", bound=Position)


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
        worth = listed(map(str, self.vp), "or")
        yield f"{counted(self.guests, 'guest')} worth {worth} VP wait in its café, rooms reserved"
        yield f"Each round, Action spaces without an item get one from a pool of {self.pool}"
        yield "When you take a die, its space's item goes to one of those guests who lacks it"
        yield "A guest with a complete order moves in, and the opponent scores the VP"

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
        ends = range(self.row_length, self.size + 1, self.row_length)
        prizes = listed(f"{self.vp(end)} VP for {end - self.row_length + 1}-{end}" for end in ends)
        yield f"Each Politics step of the opponent adds a cogwheel to a track of {self.size}"
        yield "Each floor or column that you fill removes one"
        yield f"At each Emperor scoring the opponent scores {prizes} cogwheels"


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
        extra = counted(self.krones, "krone")
        yield f"Cogwheels lie on its spaces {listed(self.rooms)}"
        yield "When it occupies one, that cogwheel goes on the newest guest in the queue"
        yield f"Such a guest costs you {extra} more, even when free"
        yield f"The opponent scores {self.vp} VP when it takes one, or when one is rightmost"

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
        yield "Each die that the opponent takes leaves a cogwheel on its space"
        yield f"Using a space with cogwheels costs you a toll of {counted(self.krones, 'krone')}"
        yield f"The opponent then scores {self.vp} VP for each cogwheel there, and one is removed"
        yield f"If tolls close every space to you, you may lose {self.penalty} VP to pay none"


@dataclass(frozen=True, kw_only=True)
class OpponentHotel(Holding):
    """The hotel that a solo opponent runs."""

    kind = "opponent_hotel"
    line = "Unique hotel"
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
        return "; ".join(self.describe(rules))

    def suits(self, opponent: Seat) -> bool:
        """Whether an opponent can run it."""
        return self.stars is None or opponent.kind in self.stars.opponents

    def source(self) -> Source:
        """A new source for what it does."""
        return Source(self.line, self.name, self.id)


NO_HOTEL = OpponentHotel(id="", name="")


def opponent_of(position: P) -> P:
    """The solo opponent's seat. Without one, your own, which has no such hotel."""
    for number, seat in enumerate(position.seats):
        if seat.is_opponent:
            return position.at(number)
    return position


def hotel_in_play(position: Position) -> OpponentHotel:
    """The opponent's hotel, or one that does nothing."""
    held = opponent_of(position).held(OpponentHotel.kind)
    return position.rules.all(OpponentHotel)[held[0]] if held else NO_HOTEL


def check_setup(rules: Ruleset, setup: Setup) -> str | None:
    """The hotel that was asked for has to suit the opponent."""
    opponent = next((seat for seat in setup.seats if seat.is_opponent), None)
    wanted, hotels = setup.options[OPTION], rules.all(OpponentHotel)
    if opponent is None or wanted == RANDOM:
        return None
    others = listed([*(id for id in hotels if hotels[id].suits(opponent)), RANDOM], "or")
    if wanted not in hotels:
        return f"One of these packs removes the hotel {wanted}. Choose {others}."
    if not hotels[wanted].suits(opponent):
        return (
            f"{hotels[wanted].name} runs on a Politics countdown, which {opponent.name} "
            f"does not have. Choose {others}."
        )
    return None


def choose_hotel(table: Table) -> None:
    """The one that was asked for, or any that suits the opponent."""
    opponent, wanted = opponent_of(table), table.option(OPTION)
    seat, hotels = table.seats[opponent.seat], table.rules.all(OpponentHotel)
    ids = sorted(id for id in hotels if wanted in (id, RANDOM) and hotels[id].suits(seat))
    if opponent.is_opponent and ids:
        hotel = hotels[ids[table.random_below(len(ids), NOTES)]]
        opponent.emit(CHOSEN.name, {"hotel": hotel.id}, reveals=True)
        opponent.grant(hotel)
