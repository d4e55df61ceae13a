"""One pack, as read from its folder."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from gah.engine.registry import Registry
from gah.engine.ruleset import Option
from gah.engine.vocabulary import Range
from gah.packs.decode import Decoder
from gah.packs.faults import Fault, FaultyPack

MANIFEST = "pack.toml"
FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class HelpTopic:
    """A page of a pack's rules."""

    title: str
    text: str
    moves: tuple[str, ...] = ()
    """The first words of the moves that it explains."""


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """What `pack.toml` says."""

    id: str
    name: str
    version: str
    format: Annotated[int, Range(1, FORMAT)]
    description: str = ""
    requires: tuple[str, ...] = ()
    """Packs that are switched on with it, and applied before it."""
    after: tuple[str, ...] = ()
    """Packs that are applied before it, if they are on."""
    conflicts: tuple[str, ...] = ()
    plugin: str = ""
    """The name of an installed plugin that it needs."""
    seats: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The opponents that it brings, with their levels. Seating one switches the pack on."""
    options: Mapping[str, Option] = field(default_factory=dict)
    help: tuple[HelpTopic, ...] = ()


@dataclass(frozen=True)
class Pack:
    """A folder with a sound manifest. Its other files are read when they are needed."""

    folder: Path
    manifest: Manifest
    raw_options: Mapping[str, Mapping[str, Any]] = field(repr=False)

    @classmethod
    def read(cls, folder: Path) -> Pack:
        """Read a pack's manifest, or raise `FaultyPack`."""
        raw = read_toml(folder / MANIFEST)
        decoder = Decoder(Registry(), {})
        manifest = decoder.table(Manifest, raw)
        if decoder.problems:
            raise FaultyPack([Fault(str(folder / MANIFEST), "", *p) for p in decoder.problems])
        return cls(folder, manifest, raw.get("options", {}))

    @cached_property
    def files(self) -> Mapping[str, Mapping[str, Any]]:
        """The tables of each content file, by its path."""
        paths = sorted(path for path in self.folder.rglob("*.toml") if path.name != MANIFEST)
        return {str(path): read_toml(path) for path in paths}


def read_toml(path: Path) -> dict[str, Any]:
    """Parse a pack's file, or raise `FaultyPack`."""
    try:
        return tomllib.loads(path.read_bytes().decode("utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise FaultyPack([Fault(str(path), "", "", str(error))]) from None
