"""Seats, packs and scores in the player's words."""

from collections.abc import Iterable, Mapping

from gah.engine.model.seating import HUMAN
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import Pack
from gah.storage.format.header import SaveHeader


def pack_of(seat: str, packs: Mapping[str, Pack]) -> Pack | None:
    """The pack that brings a seat's opponent."""
    kind = seat.partition(":")[0]
    return next((pack for pack in packs.values() if kind in pack.manifest.seats), None)


def seat_label(seat: str, packs: Mapping[str, Pack]) -> str:
    """`Human`, `Easy bot`, or an opponent with its level."""
    kind, _, level = seat.partition(":")
    if kind == HUMAN:
        return "Human"
    pack = pack_of(seat, packs)
    return f"{pack.manifest.name} ({level})" if pack else f"{level.title()} {kind}"


def is_module(pack: Pack) -> bool:
    """Whether a pack is ticked, and does not come with the base game or with a seat."""
    return pack.manifest.id != BASE and not pack.manifest.seats


def pack_names(ids: Iterable[str], packs: Mapping[str, Pack]) -> str:
    """The modules and mods among these packs. One that is gone goes by its id."""
    shown = (id for id in ids if id not in packs or is_module(packs[id]))
    return ", ".join(packs[id].manifest.name if id in packs else id for id in shown)


def scores_line(header: SaveHeader) -> str:
    """`Ada 24, Ben 31`."""
    return ", ".join(map("{} {}".format, header.players, header.scores))
