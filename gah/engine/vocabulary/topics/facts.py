"""The facts that several topics share, with the words for a filter on each."""

from collections.abc import Mapping

from gah.engine.model.topics import Fact
from gah.text import msg

FLOOR = Fact(phrase=msg("{thing} on floor {floor}"))
NAMED_GUEST = Fact("guest", msg("{phrase} ({guest})"))
GUEST = {
    "colour": Fact("colour", msg("a {colour} guest"), msg("a guest")),
    "size": Fact(phrase=msg("{thing} whose order has {size} items")),
    "guest": NAMED_GUEST,
}
STAFF = {
    "cost": Fact("number", msg("a Staff card that costs {cost}"), msg("a Staff card")),
    "staff": Fact("staff", msg("{phrase} ({staff})")),
}
GROUP = {
    "colour": Fact("colour", msg("a {colour} group"), msg("a group")),
    "size": Fact(phrase=msg("{thing} of {size} rooms")),
}
ROOM = {
    "colour": Fact("colour", msg("a {colour} room"), msg("a room")),
    "floor": FLOOR,
    "column": Fact(phrase=msg("{thing} in column {column}")),
    "room": Fact("text", msg("{thing} at {room}")),
}
OCCUPIED_ROOM = {**ROOM, "in_group": Fact(phrase=msg("{thing} as number {in_group} of its group"))}
POLITICS = {"politics": Fact("politics", msg("{phrase} ({politics})"))}
STRENGTH = Fact(phrase=msg("{thing} at strength {strength}"))


def _marked_die(filters: Mapping[str, str]) -> str:
    return msg("a {marked} {die}") if "die" in filters else msg("a {marked} die")


DIE = {
    "die": Fact("number", msg("a {die}"), msg("a die")),
    "marked": Fact("die", _marked_die),
    "action": Fact(phrase=msg("{thing} for action {action}")),
    "strength": STRENGTH,
}
