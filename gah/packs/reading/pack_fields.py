"""The fields of a dataclass as a pack writes them, read from its type hints."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from functools import cache
from inspect import get_annotations
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from gah.engine.model.events import Filter
from gah.engine.model.pieces import (
    Amount,
    Count,
    Countable,
    Effect,
    Inline,
    Internal,
    Range,
    Ref,
    Times,
)

ANY_NUMBER = Range(-999, 999)
TAGS: Mapping[Any, str] = {Effect: "do", Count: "count"}
"""The key that says which effect or count a table is."""


class PackField(NamedTuple):
    """A field of a dataclass that a pack can set."""

    type: Any
    default: Any
    is_inline: bool = False

    @property
    def is_required(self) -> bool:
        """Whether it has no default."""
        return self.default is dataclasses.MISSING


class Shape(NamedTuple):
    """A type hint, taken apart. `origin` is the hint itself unless it is generic."""

    origin: Any
    args: tuple[Any, ...]
    marks: tuple[Any, ...]

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kinds of entry that it refers to."""
        return next((mark.kinds for mark in self.marks if isinstance(mark, Ref)), ())

    @property
    def is_countable(self) -> bool:
        """Whether a count may stand for the number."""
        return Countable in self.marks

    @property
    def limits(self) -> Range:
        """The range of a number."""
        return next((mark for mark in self.marks if isinstance(mark, Range)), ANY_NUMBER)


@cache
def shape_of(hint: Any) -> Shape:
    """Take a hint apart. None is left out of a union, because TOML has no such value."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return shape_of(args[0])._replace(marks=args[1:])
    if origin in (Union, UnionType):
        args = tuple(arg for arg in args if arg is not NoneType)
        return shape_of(args[0]) if len(args) == 1 else Shape(Union, args, ())
    return Shape(Filter if hint == Filter else origin or hint, args, ())


@cache
def _hints_of(cls: type) -> dict[str, Any]:
    """For gah's own classes, each inherited annotation is evaluated only once, to start sooner."""
    if not cls.__module__.startswith("gah."):
        return get_type_hints(cls, include_extras=True)
    alone = type(
        "Alone", (), {"__annotations__": get_annotations(cls), "__module__": cls.__module__}
    )
    inherited = {
        name: hint for base in cls.__bases__[::-1] for name, hint in _hints_of(base).items()
    }
    return inherited | get_type_hints(alone, include_extras=True)


@cache
def fields_of(cls: type) -> dict[str, PackField]:
    """The fields that a pack can set, by name."""
    hints = _hints_of(cls)
    fields = {}
    for field in dataclasses.fields(cls):
        marks, factory = shape_of(hints[field.name]).marks, field.default_factory
        if Internal not in marks:
            default = field.default if factory is dataclasses.MISSING else factory()
            hint = _countable(hints[field.name]) if issubclass(cls, Effect) else hints[field.name]
            fields[field.name] = PackField(hint, default, Inline in marks)
    return fields


def _countable(hint: Any) -> Any:
    """An effect's field, with its amounts marked as countable."""
    origin, args = get_origin(hint), get_args(hint)
    if hint in (Amount, Times):
        return Annotated[hint, Countable]
    if origin is Annotated and get_origin(args[0]) is Mapping:
        return Annotated[(_countable(args[0]), *args[1:])]
    return GenericAlias(Mapping, (args[0], _countable(args[1]))) if origin is Mapping else hint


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
