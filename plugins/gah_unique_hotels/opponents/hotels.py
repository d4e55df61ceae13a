"""Which hotel the opponent runs."""

from typing import TypeVar

from gah.plugin import Fact, Position, Ruleset, Setup, Table, Topic, listed, msg
from gah_unique_hotels.opponents.entries import OpponentHotel

NOTES = "opponent-hotel"
OPTION = "unique-hotels.opponent"
RANDOM = "random"
CHOSEN = Topic("opponent_hotel", "", {"hotel": Fact("opponent_hotel")}, msg("{who} opened {hotel}"))

P = TypeVar("P", bound=Position)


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
        return msg(
            "One of these packs removes the hotel {id}. Choose {ids}.", id=wanted, ids=others
        )
    if not hotels[wanted].suits(opponent):
        return msg(
            "{hotel} runs on a Politics countdown, which {opponent} does not have. Choose {ids}.",
            hotel=hotels[wanted].name,
            opponent=opponent.name,
            ids=others,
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
