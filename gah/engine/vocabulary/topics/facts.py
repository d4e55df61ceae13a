"""The facts that several topics share, with the words for a filter on each."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from gah.engine.model.topics import Fact
from gah.text import data_term, msg, term

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

FLOOR = Fact(phrase=msg("{thing} on floor {floor}"))
NAMED_GUEST = Fact("guest", msg("{phrase} ({guest})"))
GUEST = {
    "colour": Fact("colour", msg("a {colour} guest"), msg("a guest")),
    "size": Fact(phrase=msg("{thing} whose order has {size} items")),
    "vp": Fact(phrase=msg("{thing} worth {vp} VP")),
    "orders": Fact("item", msg("{thing} with {orders} in the order")),
    "guest": NAMED_GUEST,
}
GIFT = {
    "what": Fact("resource", term("gain", "{what}"), msg("items")),
    "colour": Fact("colour", msg("{phrase} to a {colour} guest")),
    "size": Fact(phrase=msg("{phrase} for an order of {size} items")),
    "guest": NAMED_GUEST,
}


class _StaffType(Fact):
    _names: ClassVar[Mapping[str, str]] = {
        "at_once": term("type of Staff", "at once"),
        "activated": term("type of Staff", "when used"),
        "lasting": term("type of Staff", "all the time"),
        "game_end": term("type of Staff", "at the end"),
    }


class _KindOfCard(Fact):
    def spell(self, value: Any, rules: Ruleset) -> str:
        return data_term("kind of entry", value)


STAFF = {
    "cost": Fact("number", msg("a Staff card that costs {cost}"), msg("a Staff card")),
    "type": _StaffType("text", msg("{thing} working {type}")),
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
POLITICS = {
    "place": Fact(phrase=msg("{phrase} as number {place}")),
    "politics": Fact("politics", msg("{phrase} ({politics})")),
}
USED = {"kind": _KindOfCard("text", msg("a {kind} card"), msg("a card")), "staff": STAFF["staff"]}
STRENGTH = Fact(phrase=msg("{thing} at strength {strength}"))
ACTION = {"action": Fact("number", msg("action {action}"), msg("an action")), "strength": STRENGTH}
DICE = Fact(phrase=msg("{phrase} (dice on that space: {dice})"))


def _marked_die(filters: Mapping[str, str]) -> str:
    return msg("a {marked} {die}") if "die" in filters else msg("a {marked} die")


DIE = {
    "die": Fact("number", msg("a {die}"), msg("a die")),
    "marked": Fact("die", _marked_die),
    "action": Fact(phrase=msg("{thing} for action {action}")),
    "strength": STRENGTH,
    "dice": DICE,
}
