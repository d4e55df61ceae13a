"""Where the dancers are. Nothing else reads or writes the plugin's notes."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache

from gah.plugin import Position, Table
from gah_ballrooms.entries import Ballroom, RehearsalRoom, dancing
from gah_ballrooms.places import BALCONY, DancePlace
from gah_ballrooms.prizes import ROWS, Crowd

NOTES = "ballrooms"


Dancer = tuple[int, str, str]
"""As it is noted: its seat, and then its place."""


def everything(position: Position) -> Hashable:
    """A key that is equal only where all ballrooms and rehearsal rooms look the same."""
    return position.rules, len(position.seats), *position.notes(NOTES).items()


# The ballrooms


def lay_out(table: Table, ballrooms: Sequence[str]) -> None:
    """Put empty ballrooms on the table, from the left."""
    table.note(NOTES, "ballrooms", tuple(ballrooms))
    table.note(NOTES, "dancers", ())
    table.note(NOTES, "scored", 0)


def ballrooms(position: Position) -> dict[int, Ballroom]:
    """The ballrooms on the table, by the round after which each is scored."""
    entries, ids = position.rules.all(Ballroom), position.notes(NOTES)["ballrooms"]
    return dict(zip(dancing(position.rules).rounds, map(entries.__getitem__, ids), strict=True))


def open_ballrooms(position: Position) -> dict[int, Ballroom]:
    """Those that are still to be scored."""
    first = max(position.round, position.notes(NOTES)["scored"] + 1)
    return {round: ballroom for round, ballroom in ballrooms(position).items() if round >= first}


def close_ballroom(table: Table, round: int) -> None:
    """Note that the ballroom of a round, which is the next one, has been scored."""
    table.note(NOTES, "scored", round)


def places_in(position: Position, ballroom: Ballroom) -> list[DancePlace]:
    """The places that count for a ballroom, from the bottom up."""
    rows = [DancePlace(ballroom.id, row) for row in ROWS]
    is_last = ballroom.id == position.notes(NOTES)["ballrooms"][-1]
    return [*rows, BALCONY] if is_last else rows


def ballroom_of(position: Position, place: DancePlace) -> Ballroom | None:
    """The ballroom on the table that a place counts for."""
    return next((b for b in ballrooms(position).values() if place in places_in(position, b)), None)


def free_places(position: Position, ballroom: Ballroom) -> list[DancePlace]:
    """The places of a ballroom that can take one more dancer."""
    taken = _taken(position.notes(NOTES)["dancers"])
    return [
        place
        for place in places_in(position, ballroom)
        if place == BALCONY or taken.get(place, 0) < size(position, ballroom, place.row)
    ]


@lru_cache(maxsize=256)
def _taken(dancers: tuple[Dancer, ...]) -> Counter[tuple[str, str]]:
    return Counter(dancer[1:] for dancer in dancers)


def size(position: Position, ballroom: Ballroom, row: str) -> int:
    """The spaces that a row has for you."""
    return position.quantity("row_spaces", ballroom.size(row, len(position.seats)), {"row": row})


# The dancers who have been placed


def dancers_at(position: Position, place: DancePlace) -> list[int]:
    """The seat of each dancer in a place, earliest first."""
    return [dancer[0] for dancer in position.notes(NOTES)["dancers"] if dancer[1:] == place]


def placed(position: Position) -> int:
    """How many of your dancers are in the ballrooms and on the balcony."""
    return sum(dancer[0] == position.seat for dancer in position.notes(NOTES)["dancers"])


def crowd(position: Position, ballroom: Ballroom, *more: DancePlace) -> Crowd:
    """Everyone's dancers in a ballroom, and any `more` of yours. The balcony is its top row."""
    notes = position.notes(NOTES)
    dancers = notes["dancers"] + tuple((position.seat, *place) for place in more)
    has_balcony = ballroom.id == notes["ballrooms"][-1]
    return _crowd(dancers, ballroom.id, has_balcony, len(position.seats))


@lru_cache(maxsize=1024)  # bots ask at every position that they search
def _crowd(dancers: tuple[Dancer, ...], ballroom: str, has_balcony: bool, seats: int) -> Crowd:
    counts = [[0] * len(ROWS) for _ in range(seats)]
    for seat, where, row in dancers:
        if where == ballroom:
            counts[seat][ROWS.index(row)] += 1
        elif has_balcony and row == BALCONY.row:
            counts[seat][-1] += 1
    return tuple(map(tuple, counts))


def put_dancer(table: Table, place: DancePlace) -> None:
    """Stand one of your dancers in a place."""
    table.note(NOTES, "dancers", (*table.notes(NOTES)["dancers"], (table.seat, *place)))


def take_dancer(table: Table, place: DancePlace) -> None:
    """Take one of your dancers out of the game."""
    dancers = list(table.notes(NOTES)["dancers"])
    dancers.remove((table.seat, *place))
    table.note(NOTES, "dancers", tuple(dancers))


# The dancers who are waiting


def rehearsal_room(position: Position) -> RehearsalRoom | None:
    """Your rehearsal room. An opponent has none."""
    id = position.notes(NOTES).get(f"room-{position.seat}", "")
    return position.rules.all(RehearsalRoom).get(id)


def move_in(table: Table, room: RehearsalRoom) -> None:
    """Take a rehearsal room and fill it."""
    table.note(NOTES, f"room-{table.seat}", room.id)
    set_waiting(table, [area.dancers for area in room.areas])


def waiting(position: Position) -> tuple[int, ...]:
    """The dancers left in each of your areas. An opponent's all wait in one."""
    return tuple(position.notes(NOTES).get(f"waiting-{position.seat}", ()))


def set_waiting(table: Table, dancers: Sequence[int]) -> None:
    """Say how many dancers wait in each of your areas."""
    table.note(NOTES, f"waiting-{table.seat}", tuple(dancers))


def leave_area(table: Table, index: int) -> None:
    """Take a dancer from one of your areas."""
    dancers = list(waiting(table))
    dancers[index] -= 1
    set_waiting(table, dancers)
