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


DEEDS = (
    Topic("take_guest", term("deed", "take {thing}"), facts.GUEST),
    Topic("die", term("deed", "take {thing}"), facts.DIE),
    Topic("action", msg("perform {thing}"), facts.ACTION),
    Topic("boost", term("deed", "boost {thing}"), {"action": facts.ACTION["action"]}),
    Topic("pass", term("deed", "pass")),
    Topic(
        "gain",
        msg("choose {thing} as a gain"),
        {"what": Fact("resource", term("gain", "{what}"), msg("anything"))},
    ),
    Topic("serve", msg("serve {thing} from the kitchen"), facts.GIFT),
    Topic("give", term("deed", "hand out {thing}"), facts.GIFT),
    Topic("fill_order", msg("fill the order of {thing} from the supply"), facts.GUEST),
    Topic("accommodate", term("deed", "check in {thing}"), {**facts.GUEST, "floor": facts.FLOOR}),
    Topic("prepare", term("deed", "prepare {thing}"), facts.ROOM),
    Topic("occupy", term("deed", "occupy {thing}"), facts.OCCUPIED_ROOM),
    Topic("hire", term("deed", "hire {thing}"), facts.STAFF),
    Topic("claim", msg("claim a Politics card"), facts.POLITICS),
    Topic("use", term("deed", "use {thing}"), facts.USED),
)


def giving(position: Position, item: str, guest: str, *, is_serve: bool) -> list[Deed]:
    """Moving an item from the kitchen to a guest."""
    gift = {**position.rules.guests[guest].facts, "what": item}
    return [("serve", gift), ("give", gift)] if is_serve else [("give", gift)]


def occupying(position: Position, room: Room) -> Deed:
    """Turning a room over."""
    others = position._me.occupied & position._layout.groups[room.group]
    return "occupy", {**room._facts, "in_group": others.bit_count() + 1}


def claiming(position: Position, card: str) -> Deed:
    """Taking the next place of a Politics card."""
    return "claim", {"politics": card, "place": len(position.politics[card]) + 1}
