"""The packs that can be switched on, and the ruleset of a choice of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from gah.engine.errors import SetupError
from gah.engine.ruleset import Ruleset
from gah.engine.setup import BOT, BOT_LEVELS, HUMAN
from gah.packs.compiler import compile_content
from gah.packs.faults import FaultyPack
from gah.packs.merge import Merger
from gah.packs.pack import MANIFEST, Pack

BASE = "base"


@cache
def available_packs() -> Mapping[str, Pack]:
    """Every pack that can be switched on, by id."""
    folders = sorted(Path(str(files("gah_content"))).iterdir())
    packs = (Pack.read(folder) for folder in folders if (folder / MANIFEST).is_file())
    return {pack.manifest.id: pack for pack in packs}


def valid_seats() -> list[str]:
    """Every way to fill a seat."""
    levels = {k: v for pack in available_packs().values() for k, v in pack.manifest.seats.items()}
    levels[BOT] = BOT_LEVELS
    others = [f"{kind}:{level}" for kind in levels for level in levels[kind]]
    return [HUMAN, f"{HUMAN}:NAME", *others]


def rules_for(packs: Iterable[str], seats: Sequence[str] = ()) -> Ruleset:
    """The ruleset of these packs, the base game, and the packs that the seats need."""
    return _rules_for(frozenset(packs), tuple(seats))


@lru_cache(maxsize=128)
def _rules_for(named: frozenset[str], seats: tuple[str, ...]) -> Ruleset:
    packs, wanted = available_packs(), {BASE, *named}
    for id in sorted(wanted - packs.keys()):
        raise SetupError(f"Unknown pack {id!r}. Use {', '.join(packs)}.")
    for seat in seats:
        kind = seat.partition(":")[0]
        if kind != HUMAN and seat not in valid_seats():
            raise SetupError(f"Unknown seat {seat!r}. Use {', '.join(valid_seats())}.")
        wanted |= {id for id, pack in packs.items() if kind in pack.manifest.seats}
    return _compile(tuple(sorted(wanted, key=lambda id: (id != BASE, id))))


@lru_cache(maxsize=128)
def _compile(ids: tuple[str, ...]) -> Ruleset:
    merger = Merger([available_packs()[id] for id in ids])
    if merger.faults:
        raise FaultyPack(merger.faults)
    return compile_content(
        merger.content(), lambda kind, id: merger.files.get((kind, id), MANIFEST)
    )
