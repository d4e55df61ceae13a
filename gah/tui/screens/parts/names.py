"""Seats, packs and scores in the player's words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from gah.engine.model.seating import HUMAN
from gah.engine.model.stored_names import player_name
from gah.packs.reading.manifest import BASE
from gah.text import data_term, joined, msg, sentence

if TYPE_CHECKING:
    from gah.packs.reading.pack import Pack
    from gah.storage.format.header import SaveHeader


def is_human(seat: str) -> bool:
    """Whether a seat, as it is asked for, is a person's."""
    return seat.partition(":")[0] == HUMAN


def pack_of(seat: str, packs: Mapping[str, Pack]) -> Pack | None:
    """The pack that brings a seat's opponent."""
    kind = seat.partition(":")[0]
    return next((pack for pack in packs.values() if kind in pack.manifest.seats), None)


def seat_label(seat: str, packs: Mapping[str, Pack]) -> str:
    """`Human`, `Easy bot`, or an opponent with its level."""
    if is_human(seat):
        return msg("Human")
    kind, _, level = seat.partition(":")
    level = data_term("level", level)
    if pack := pack_of(seat, packs):
        return msg("{opponent} ({level})", opponent=pack.manifest.name, level=level)
    player = data_term("kind of seat", kind).named(kind)  # so that a language can word bots apart
    return sentence(msg("{level} {kind}", level=level, kind=player))


def kind_name(kind: str) -> str:
    """What a kind of entry is called: `Guest`, `Rehearsal room`."""
    return sentence(data_term("kind of entry", kind.replace("_", " ")))


def is_module(pack: Pack) -> bool:
    """Whether a pack is ticked, and does not come with the base game or with a seat."""
    return pack.manifest.id != BASE and not pack.manifest.seats


def modules_among(ids: Iterable[str], packs: Mapping[str, Pack]) -> list[str]:
    """The names of the modules and mods among these packs. One that is gone goes by its id."""
    shown = (id for id in ids if id not in packs or is_module(packs[id]))
    return [packs[id].manifest.name if id in packs else id for id in shown]


def pack_names(ids: Iterable[str], packs: Mapping[str, Pack]) -> str:
    """The same in a row."""
    return joined(names) if (names := modules_among(ids, packs)) else msg("Base game")


def scores_line(header: SaveHeader) -> str:
    """`Ada 24, Ben 31`."""
    pairs = zip(header.players, header.scores, strict=True)
    return joined(msg("{who} {vp}", who=player_name(name), vp=vp) for name, vp in pairs)
