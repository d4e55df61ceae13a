"""Values as the bundled packs write them: a field on one line, with its tables inline."""

from typing import Any

import tomlkit
from tomlkit.items import Item

WIDTH = 90


def inline(value: Any) -> Item:
    """On one line."""
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: inline(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(inline, value))
        return array
    item: Item = tomlkit.item(value)
    return item


def field_item(value: Any) -> Item:
    """The same, but a long list has a line for each of its values."""
    item = inline(value)
    is_long = len(item.as_string()) > WIDTH
    return item.multiline(True) if isinstance(item, tomlkit.items.Array) and is_long else item
