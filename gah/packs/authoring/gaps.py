"""The values of a pack that are not known from the printed game, which an owner can give."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET
from gah.packs.loading.plugins import package_of, registry_with
from gah.packs.reading.edits import Edit, EditReader
from gah.packs.reading.pack import Pack

RECONSTRUCTED, OWN_DESIGN = "reconstructed", "own_design"


class Gap(NamedTuple):
    """An entry with such values."""

    entry: Edit
    asked: tuple[str, ...]
    """Their keys: those that are reconstructed, or all that a card of our own design shows."""

    def unknown_in(self, fields: Mapping[str, Any]) -> list[str]:
        """Those that are still not known, once mods have left the entry with these fields."""
        marked = self.asked if fields.get(OWN_DESIGN) else fields.get(RECONSTRUCTED, ())
        return [key for key in self.asked if key in marked]


def entries_of(pack: Pack) -> list[Edit]:
    """Those that it adds to a game."""
    edits = (edit for file in pack.files for edit in EditReader(pack, file).edits)
    return [e for e in edits if e.verb == "adds" and e.kind not in (CHALLENGE, CHALLENGE_SET)]


def gaps_of(pack: Pack) -> list[Gap]:
    """In the order of the pack's files."""
    gaps = (Gap(entry, _asked(entry)) for entry in entries_of(pack))
    return [gap for gap in gaps if gap.asked]


def _asked(entry: Edit) -> tuple[str, ...]:
    if entry.fields.get(OWN_DESIGN) and (plugin := entry.pack.manifest.plugin):
        kinds = registry_with([(plugin, package_of(plugin))], False).kinds
        # Only a kind whose class lists its `_printed` fields stands in for a printed card.
        return tuple(getattr(kinds.get(entry.kind), "_printed", ()))
    return tuple(entry.fields.get(RECONSTRUCTED, ()))
