"""A mod that restates another pack's entries with their present values, to edit."""

from __future__ import annotations

import tomlkit

from gah.engine.model.errors import PackError
from gah.packs.authoring.gaps import OWN_DESIGN, RECONSTRUCTED, entries_of, gaps_of
from gah.packs.authoring.toml_items import field_item
from gah.packs.loading.catalog import faults_of, unknown_pack
from gah.packs.reading.edits import CHANGE, Edit
from gah.packs.reading.pack import Pack
from gah.packs.reading.sources import bundled_packs, packs_by_id
from gah.text import listed

_HEAD = """\
#:schema schema/cards.json
# The entries of the pack {pack}, as they are now. Edit any value, and delete what you leave alone.
# A value stays marked as a guess while `reconstructed` names it or `own_design` is true.
# Once you have checked an entry against your box, delete its `reconstructed` line, or write
# own_design = false.
"""


def source_pack(id: str) -> Pack:
    """The pack to restate, or `PackError`."""
    known = packs_by_id()
    if problem := unknown_pack(id, known):
        raise PackError(problem)
    if faults := faults_of(known[id], known):
        raise PackError(f"The pack {id!r} has a fault; mend that first. {faults[0]}")
    return known[id]


def restated(pack: Pack, *, only_reconstructed: bool) -> str:
    """The text of a file that changes nothing until it is edited."""
    tables = [_table(entry, list(entry.fields)) for entry in entries_of(pack)]
    if only_reconstructed:
        tables = [
            _table(
                gap.entry,
                [*(key.partition(".")[0] for key in gap.asked), RECONSTRUCTED, OWN_DESIGN],
            )
            for gap in gaps_of(pack)
        ]
    if not tables and only_reconstructed:
        others = listed((other.id for other in bundled_packs().values() if gaps_of(other)), "or")
        raise PackError(f"The pack {pack.id!r} has no reconstructed values. Use {others}.")
    if not tables:
        raise PackError(f"The pack {pack.id!r} adds no entries that a mod could change.")
    return "\n".join([_HEAD.format(pack=pack.id), *tables])


def _table(entry: Edit, keys: list[str]) -> str:
    heading = tomlkit.key([CHANGE, entry.kind, entry.pack.full_id(entry.id)]).as_string()
    fields = {key: field_item(entry.fields[key]) for key in keys if key in entry.fields}
    name = "" if "name" in fields else f"  # {entry.fields.get('name', '')}"
    lines = (
        f"{tomlkit.key(key).as_string()} = {item.as_string()}\n" for key, item in fields.items()
    )
    return f"[{heading}]{name}\n{''.join(lines)}"
