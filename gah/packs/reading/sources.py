"""Where packs come from: this package, other installed ones, and the mods folder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from gah.folders import mods_folder
from gah.packs.reading.ids import normal
from gah.packs.reading.listings import is_litter
from gah.packs.reading.manifest import MANIFEST
from gah.packs.reading.pack import Pack, read_pack, unreadable_pack

GROUP = "gah.packs"
_MEANT_AS_PACKS = (".zip", ".toml", ".7z", ".rar", ".tar", ".tgz", ".gz")
"""Of these files only a zip can be a pack. The others are listed with the reason."""


def bundled_folder() -> Path:
    """The folder of the packs that come with gah."""
    return Path(str(files("gah_content")))


@cache
def bundled_packs() -> Mapping[str, Pack]:
    """The packs that come with gah, by id. They are read once."""
    folders = sorted(bundled_folder().iterdir())
    packs = (read_pack(folder, "bundled") for folder in folders if (folder / MANIFEST).is_file())
    return {pack.id: pack for pack in packs}


def found_packs() -> list[Pack]:
    """Every pack as it is now, broken ones too: bundled, then installed, then the mods.

    A mod never displaces a pack of another source. Two mods with one id are both at fault, as
    there is no telling which is meant.
    """
    packs = [*bundled_packs().values(), *added_packs()]
    by_id: dict[str, list[Pack]] = {}
    for pack in packs:
        by_id.setdefault(pack.id, []).append(pack)
    return [_checked_for_twins(pack, by_id[pack.id]) for pack in packs]


def added_packs() -> list[Pack]:
    """Those that do not come with gah."""
    return [*map(_installed, _entry_points()), *_mods()]


def packs_by_id() -> dict[str, Pack]:
    """The pack that each id stands for."""
    packs: dict[str, Pack] = {}
    for pack in found_packs():
        packs.setdefault(pack.id, pack)
    return packs


def pack_called(name: str, packs: Iterable[Pack]) -> Pack | None:
    """The pack with an id, or else the mod with a folder or zip, of this name."""

    def likeness(pack: Pack) -> tuple[bool, bool]:
        is_its_folder = pack.source == "mod" and normal(Path(pack.place).name) == normal(name)
        return pack.id == normal(name), is_its_folder

    return max((pack for pack in packs if any(likeness(pack))), key=likeness, default=None)


def _checked_for_twins(pack: Pack, alike: list[Pack]) -> Pack:
    if len(alike) == 1 or (pack is alike[0] and pack.source != "mod"):
        return pack
    twin = next(other for other in alike if other is not pack)
    problem = f"{pack.id!r} is also the id of {twin.place}; change one, or remove one of the packs"
    return replace(pack, faults=(*pack.faults, pack.fault("id", problem)))


@cache
def _entry_points() -> list[EntryPoint]:
    return sorted(entry_points(group=GROUP), key=lambda point: point.name)


def _installed(point: EntryPoint) -> Pack:
    """An entry point names a package whose folder is the pack. It is found, not imported."""
    try:
        top, *below = point.module.split(".")
        spec = find_spec(top)
    except (ImportError, ValueError, AttributeError):
        spec = None
    if spec and spec.submodule_search_locations:
        return read_pack(Path(next(iter(spec.submodule_search_locations)), *below), "installed")
    problem = f"its entry point names {point.value!r}, which is not an installed package"
    return unreadable_pack(Path(point.name), "installed", problem)


def _mods() -> list[Pack]:
    try:
        paths = sorted(path for path in mods_folder().iterdir() if not is_litter(path.name))
    except OSError:  # most players have no mods folder
        return []
    # `Path.is_dir` would raise for a link into a folder that is closed to the player.
    wanted = (p for p in paths if os.path.isdir(p) or p.suffix.lower() in _MEANT_AS_PACKS)  # noqa: PTH112
    return [read_pack(path) for path in wanted]
