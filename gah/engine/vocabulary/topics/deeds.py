"""What moves do, as restrictions name it. Most deeds are named after the event that follows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gah.engine.model.events import Deed
from gah.engine.model.hotel import Room
from gah.engine.model.topics import Fact, Topic
from gah.engine.vocabulary.topics import facts
from gah.text import msg, term

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position

_ACTION = Fact("number", msg("action {action}"), msg("an action"))
_GIFT = {
    "what": Fact("resource", term("gain", "{what}"), msg("items")),
    "colour": Fact("colour", msg("{phrase} to a {colour} guest")),
    "size": Fact(phrase=msg("{phrase} for an order of {size} items")),
    "guest": facts.NAMED_GUEST,
}

DEEDS = (
    Topic("take_guest", term("deed", "take {thing}"), facts.GUEST),
    Topic("die", term("deed", "take {thing}"), facts.DIE),
    Topic("action", msg("perform {thing}"), {"action": _ACTION, "strength": facts.STRENGTH}),
    Topic("boost", term("deed", "boost {thing}"), {"action": _ACTION}),
    Topic("pass", term("deed", "pass")),
    Topic(
        "gain",
        msg("choose {thing} as a gain"),
        {"what": Fact("resource", term("gain", "{what}"), msg("anything"))},
    ),
    Topic("serve", msg("serve {thing} from the kitchen"), _GIFT),
    Topic("give", term("deed", "hand out {thing}"), _GIFT),
    Topic("fill_order", msg("fill the order of {thing} from the supply"), facts.GUEST),
    Topic("accommodate", msg("accommodate {thing}"), {**facts.GUEST, "floor": facts.FLOOR}),
    Topic("prepare", term("deed", "prepare {thing}"), facts.ROOM),
    Topic("occupy", term("deed", "occupy {thing}"), facts.OCCUPIED_ROOM),
    Topic("hire", term("deed", "hire {thing}"), facts.STAFF),
    Topic("claim", msg("put a disk on a Politics card"), facts.POLITICS),
    Topic(
        "use",
        term("deed", "use {thing}"),
        {
            "kind": Fact("text", msg("a {kind} card"), msg("a card")),
            "staff": facts.STAFF["staff"],
        },
    ),
)


def giving(position: Position, item: str, guest: str, *, is_serve: bool) -> list[Deed]:
    """Moving an item from the kitchen to a guest."""
    gift = {**position.rules.guests[guest].facts, "what": item}
    return [("serve", gift), ("give", gift)] if is_serve else [("give", gift)]


def occupying(position: Position, room: Room) -> Deed:
    """Turning a room over."""
    others = position._me.occupied & position._layout.groups[room.group]
    return "occupy", {**room._facts, "in_group": others.bit_count() + 1}
