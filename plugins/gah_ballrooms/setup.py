"""Laying out the ballrooms, and picking rehearsal rooms."""

from collections.abc import Sequence
from dataclasses import dataclass

from gah.plugin import Choice, Move, Position, Ruleset, Setup, Table, joined, move, msg, term
from gah_ballrooms import floor
from gah_ballrooms.entries import NUMBERS, Ballroom, Dancing, RehearsalRoom, dancing

SPARE_BALLROOMS = "ballrooms"
SPARE_ROOMS = "rehearsal-rooms"
ROOMS_ON_OFFER = "rehearsal-rooms-on-offer"


def check_setup(rules: Ruleset, setup: Setup) -> str | None:
    """Another pack may have removed what a game needs."""
    if NUMBERS not in rules.all(Dancing):
        return msg("Vienna Ballrooms needs the entry dancing.rules, which a pack has removed.")
    if len(rules.all(Ballroom)) < (needed := len(dancing(rules).rounds)):
        return msg("These packs have too few ballrooms: a game needs {needed}.", needed=needed)
    if len(rules.all(RehearsalRoom)) < sum(not seat.is_opponent for seat in setup.seats):
        return msg("These packs have too few rehearsal rooms: each player needs one.")
    return None


def lay_out(table: Table) -> None:
    """The ballrooms, a rehearsal room for each player, and an opponent's dancers."""
    rules, numbers = table.rules, dancing(table.rules)
    table.shuffle(SPARE_BALLROOMS, rules.all(Ballroom))
    floor.lay_out(table, table.draw(SPARE_BALLROOMS, len(numbers.rounds)))
    table.shuffle(SPARE_ROOMS, rules.all(RehearsalRoom))
    table.set_pile(ROOMS_ON_OFFER, table.draw(SPARE_ROOMS, len(table.players())))
    for seat in table.everyone():
        if seat.is_opponent:
            floor.set_waiting(seat, [numbers.opponent_dancers])


def pick_rehearsal_rooms(table: Table) -> None:
    """From the last player, counter-clockwise."""
    for player in reversed(table.players()):
        player.later(PickRehearsalRoom())


@dataclass(frozen=True)
class PickRehearsalRoom(Choice):
    """Take one of the rehearsal rooms that were laid out."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("pick a rehearsal room: emptying an area of its dancers earns that area's bonus")

    def moves(self, position: Position) -> Sequence[Move]:
        return [move("rehearse", room) for room in position.pile(ROOMS_ON_OFFER)]

    def play(self, table: Table, move: Move) -> None:
        (room,) = move.args
        table.set_pile(ROOMS_ON_OFFER, (id for id in table.pile(ROOMS_ON_OFFER) if id != room))
        floor.move_in(table, table.rules.all(RehearsalRoom)[room])
        table.emit("rehearsal_room", {"room": room})

    def label(self, position: Position, move: Move) -> str:
        room = position.rules.all(RehearsalRoom)[move.args[0]]
        return term("rehearsal room", "Take the {room}", room=room.name)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "rehearse":
            return None
        ids = joined(position.pile(ROOMS_ON_OFFER))
        return msg("the rehearsal rooms on offer are {ids}", ids=ids).named("choose-from")
