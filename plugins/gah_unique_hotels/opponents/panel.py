"""The opponent's hotel on the table."""

from gah.plugin import Cell, Position, Rows
from gah_unique_hotels.opponents import reservations, stars, surcharges, tolls
from gah_unique_hotels.opponents.hotels import NO_HOTEL, hotel_in_play


def draw(position: Position, width: int) -> Rows:
    """Its name, and the rows of each of its parts."""
    if (hotel := hotel_in_play(position)) is NO_HOTEL:
        return []
    rows = [[Cell(hotel.name, "bold", card=(hotel.kind, hotel.id))]]
    if hotel.reservations:
        rows += reservations.rows(position, width)
    if hotel.stars:
        rows += stars.rows(position, hotel.stars, width)
    if hotel.surcharges:
        rows += surcharges.rows(position, hotel.surcharges, width)
    if hotel.tolls:
        rows += tolls.rows(position, hotel.tolls, width)
    return rows
