"""What a guest may ask of its rooms, and of the way it leaves the café."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from gah.engine.model.events import Filter
from gah.text import listed, msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

Lie = Literal["anywhere", "touching", "side_by_side", "stacked", "same_floor"]
BY_ROOM = "room"


def ways_out(rules: Ruleset) -> list[str]:
    """A room, and each deed of a plugin that is about a guest."""
    registry = rules.registry
    added = (name for name in registry.deeds if ("deed", name) not in registry.base_words)
    return [BY_ROOM, *(name for name in added if "guest" in registry.deeds[name].facts)]


def rooms_needed(rooms: int, lie: Lie) -> str:
    """`2 rooms side by side`."""
    return {
        "anywhere": plural("{n} room", "{n} rooms", rooms),
        "touching": plural("{n} touching room", "{n} touching rooms", rooms),
        "side_by_side": plural("{n} room side by side", "{n} rooms side by side", rooms),
        "stacked": plural("{n} room one above another", "{n} rooms one above another", rooms),
        "same_floor": plural("{n} room on one floor", "{n} rooms on one floor", rooms),
    }[lie]


def wishes(
    stays: Filter, rooms: int, lie: Lie, leaves_by: Sequence[str], rules: Ruleset
) -> Iterator[str]:
    """A guest's card text for each of these that is not as usual."""
    deeds = rules.registry.deeds
    if rooms != 1:
        yield (
            msg("needs {rooms}", rooms=rooms_needed(rooms, lie)) if rooms else msg("needs no room")
        )
    if stays:
        yield msg("stays only in {room}", room=deeds["prepare"].thing(stays, rules))
    if leaves_by:
        ways = (
            msg("check it in") if way == BY_ROOM else deeds[way].about(msg("it"))
            for way in leaves_by
        )
        yield msg("you can only {deed}", deed=listed(ways, "or"))
