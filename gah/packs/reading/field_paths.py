"""The fields of an entry as a pack writes them, with those of the tables within it."""

from __future__ import annotations

import dataclasses
from typing import NamedTuple

from gah.packs.reading.decode import TAGS, PackField, fields_of, shape_of


class FieldPath(NamedTuple):
    """A field, and the way to it."""

    field: PackField
    way: tuple[tuple[type, str], ...]
    """Each table that is written on the way, and then the field itself, as a class and a name."""


def field_paths(cls: type) -> dict[str, FieldPath]:
    """By their keys, such as `vp` or `bracketed.staff`. An inline table's are the entry's own."""
    paths = {}
    for name, field in fields_of(cls).items():
        step = () if field.is_inline else ((cls, name),)
        if step:
            paths[name] = FieldPath(field, step)
        inner = shape_of(field.type).origin
        is_table = isinstance(inner, type) and dataclasses.is_dataclass(inner)
        if is_table and inner not in TAGS and field.default is not None:
            for key, (found, way) in field_paths(inner).items():
                paths[f"{name}.{key}" if step else key] = FieldPath(found, (*step, *way))
    return paths
