"""Turns TOML values into the dataclasses that describe them, reporting every fault."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from gah.engine.registry import Registry
from gah.engine.vocabulary import Count, Effect, Inline, Internal, Piece, Range, Ref
from gah.packs.faults import suggestion

ANY_NUMBER = Range(-999, 999)
_NAMES = {int: "a whole number", str: "text in quotes", bool: "true or false"}


class Field(NamedTuple):
    """A field of a dataclass that a pack can set."""

    type: Any
    is_required: bool
    is_inline: bool


@cache
def fields_of(cls: type) -> dict[str, Field]:
    """The fields that a pack can set, by name."""
    hints = get_type_hints(cls, include_extras=True)
    fields = {}
    for field in dataclasses.fields(cls):
        marks = getattr(hints[field.name], "__metadata__", ())
        if Internal not in marks:
            is_required = field.default is field.default_factory is dataclasses.MISSING
            fields[field.name] = Field(hints[field.name], is_required, Inline in marks)
    return fields


class Decoder:
    """Decodes one entry. A value with a fault comes out as None."""

    def __init__(self, registry: Registry, ids: Mapping[str, Collection[str]]) -> None:
        self.registry = registry
        self.ids = ids
        self.problems: list[tuple[str, str]] = []
        """Each as (path of the field, problem)."""
        self.pieces: list[tuple[str, Piece]] = []
        """All that was built, to be checked against the finished ruleset."""

    def fault(self, path: str, problem: str) -> None:
        """Note a problem."""
        self.problems.append((path, problem))

    def table(self, cls: Any, raw: Any, path: str = "", **given: Any) -> Any:
        """Build a dataclass from a TOML table and the internal fields `given`."""
        if not isinstance(raw, dict):
            return self.fault(path, f"must be a table, as in {{ key = value }}, not {raw!r}")
        before, fields = len(self.problems), fields_of(cls)
        named = {name: field for name, field in fields.items() if not field.is_inline}
        rest = {key: value for key, value in raw.items() if key not in named}
        values = dict(given)
        for name, field in fields.items():
            if field.is_inline:
                values[name], rest = self.value(field.type, rest, path), {}
            elif name in raw:
                values[name] = self.value(field.type, raw[name], join(path, name))
            elif field.is_required:
                self.fault(join(path, name), "is missing")
        for key in rest:
            self.fault(join(path, key), f"unknown field; {suggestion(key, named)}")
        if len(self.problems) > before:
            return None
        built = cls(**values)
        if isinstance(built, Piece):
            self.pieces.append((path, built))
        return built

    def value(self, hint: Any, raw: Any, path: str) -> Any:
        """Check a value against a type, and make it immutable."""
        marks: tuple[Any, ...] = ()
        if get_origin(hint) is Annotated:
            hint, marks = get_args(hint)[0], hint.__metadata__
        origin, args = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return self._union([arg for arg in args if arg is not NoneType], raw, path)
        if origin is Literal:
            return self._one_of(raw, args, path)
        if origin is tuple:
            return self._list(args, raw, path)
        if origin is Mapping:
            return self._mapping(args[0], args[1], raw, path)
        if hint is Effect:
            return self._tagged("do", self.registry.effects, raw, path)
        if hint is Count:
            return self._tagged("count", self.registry.counts, raw, path)
        if dataclasses.is_dataclass(hint):
            return self.table(hint, raw, path)
        return self._scalar(hint, marks, raw, path)

    def _scalar(self, hint: Any, marks: tuple[Any, ...], raw: Any, path: str) -> Any:
        if type(raw) is not hint:
            return self.fault(path, f"must be {_NAMES[hint]}, not {raw!r}")
        if hint is int:
            limits = next((mark for mark in marks if isinstance(mark, Range)), ANY_NUMBER)
            if not limits.low <= raw <= limits.high:
                return self.fault(path, f"must be from {limits.low} to {limits.high}")
        for mark in marks:
            if isinstance(mark, Ref) and not any(raw in self.ids.get(k, ()) for k in mark.kinds):
                return self._one_of(raw, [i for k in mark.kinds for i in self.ids.get(k, ())], path)
        return raw

    def _one_of(self, raw: Any, known: Collection[str], path: str) -> Any:
        if isinstance(raw, str) and raw in known:
            return raw
        return self.fault(path, f"{raw!r} is unknown; {suggestion(str(raw), known)}")

    def _union(self, hints: list[Any], raw: Any, path: str) -> Any:
        wanted = tuple if isinstance(raw, list) else type(raw)
        fitting = (hint for hint in hints if (get_origin(hint) or hint) is wanted)
        return self.value(next(fitting, hints[0]), raw, path)

    def _list(self, args: tuple[Any, ...], raw: Any, path: str) -> Any:
        if not isinstance(raw, list):
            return self.fault(path, "must be a list: put it in [square brackets]")
        hints = [args[0]] * len(raw) if args[-1] is ... else list(args)
        if len(hints) != len(raw):
            return self.fault(path, f"needs {len(hints)} values, not {len(raw)}")
        return tuple(self.value(hints[i], item, f"{path}[{i + 1}]") for i, item in enumerate(raw))

    def _mapping(self, keys: Any, values: Any, raw: Any, path: str) -> Any:
        if not isinstance(raw, dict):
            return self.fault(path, f"must be a table, as in {{ key = value }}, not {raw!r}")
        return {
            self.value(keys, key, join(path, key)): self.value(values, value, join(path, key))
            for key, value in raw.items()
        }

    def _tagged(self, tag: str, classes: Mapping[str, Any], raw: Any, path: str) -> Any:
        if not isinstance(raw, dict) or tag not in raw:
            return self.fault(path, f'needs `{tag}`, as in {{ {tag} = "{next(iter(classes))}" }}')
        if (name := self._one_of(raw[tag], classes, join(path, tag))) is None:
            return None
        return self.table(classes[name], {k: v for k, v in raw.items() if k != tag}, path)


def join(path: str, name: str) -> str:
    """The path of a field within another."""
    return f"{path}.{name}" if path and name else path or name
