"""The cards and numbers that a game began with, as a save carries them.

Each entry is a line of JSON. The order of entries and of their keys matters to the rules, which
TOML's tables do not promise to keep, and a line is read far faster than a table.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from gah.engine.runtime.ruleset import Content, Ruleset
from gah.packs.loading.compiler import compile_content
from gah.packs.reading.faults import FaultyPack
from gah.storage.files.faults import Damage
from gah.storage.format import toml_text
from gah.storage.format.values import SavedValue
from gah.text import msg

_CACHED_RULESETS = 16


def encode_content(content: Content) -> dict[str, Any]:
    """The `[content]` table."""
    return {
        "packs": list(content.packs.items()),
        "plugins": list(content.plugins.items()),
        "options": _lines(content.options),
        "entries": {kind: _lines(entries) for kind, entries in content.entries.items()},
    }


def _lines(entries: Mapping[str, Mapping[str, Any]]) -> list[str]:
    return [json.dumps({id: fields}, ensure_ascii=False) for id, fields in entries.items()]


def spell_content(table: Mapping[str, Any]) -> str:
    """The text of what `encode_content` made."""
    columns = [
        toml_text.column(kind, map(toml_text.verbatim, lines))
        for kind, lines in table["entries"].items()
    ]
    return (
        toml_text.table("[content]", {key: table[key] for key in ("packs", "plugins")})
        + toml_text.column("options", map(toml_text.verbatim, table["options"]))
        + toml_text.table("[content.entries]", {})
        + "".join(columns)
    )


def decode_rules(table: SavedValue) -> Ruleset:
    """Compile a save's content. A plugin that is missing or broken raises `PackError`."""
    return _compile(json.dumps(table.of(dict), sort_keys=True, default=_refuse))


def _refuse(value: object) -> None:
    raise Damage(msg("content holds a date, where only text belongs"))


@lru_cache(maxsize=_CACHED_RULESETS)
def _compile(text: str) -> Ruleset:
    table = SavedValue(json.loads(text), "content")
    content = Content(
        packs=_pairs(table["packs"]),
        plugins=_pairs(table["plugins"]),
        options=_entries(table["options"]),
        entries={kind: _entries(lines) for kind, lines in table["entries"].items()},
    )
    try:
        return compile_content(content, "content")
    except FaultyPack as error:
        text = msg("its cards or rules have a fault: {fault}", fault=error.faults[0].message)
        raise Damage(text) from error


def _pairs(field: SavedValue) -> dict[str, str]:
    return {key.text(): value.text() for key, value in (pair.each(2) for pair in field.each())}


def _entries(lines: SavedValue) -> dict[str, dict[str, Any]]:
    entries = {}
    for line in lines.each():
        try:
            entry = SavedValue(json.loads(line.of(str)), line.path)
        except (ValueError, RecursionError):
            raise line.fault(msg("{field} is not a line of JSON")) from None
        for id, fields in entry.items():
            if id in entries:
                raise line.fault(msg("{field} defines {id} a second time"), id=repr(id))
            entries[id] = fields.of(dict)
    return entries
