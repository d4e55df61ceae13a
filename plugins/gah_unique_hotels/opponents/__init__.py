"""The hotels of solo opponents, each made of one or more ways to trouble the player."""

from gah.plugin import Panel, Register, msg
from gah_unique_hotels.opponents import markers, panel, reservations, stars, surcharges, tolls
from gah_unique_hotels.opponents.entries import OpponentHotel
from gah_unique_hotels.opponents.hotels import CHOSEN, NOTES, check_setup, choose_hotel


def add_to(register: Register) -> None:
    """Register all of it."""
    register.kind(OpponentHotel)
    register.notes(NOTES)
    register.setup_check(check_setup)
    register.step("opponent-hotel", choose_hotel, before="queue")
    register.event(CHOSEN)
    register.panel(Panel("opponent-hotel", msg("Opponent's hotel"), panel.draw))
    register.markers(markers.mark_table)
    for part in (reservations, stars, surcharges, tolls):
        part.add_to(register)
