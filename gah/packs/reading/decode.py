"""Turns TOML values into the dataclasses that describe them, reporting every fault.

The faults that a player can make too, in My box or in a save, are messages.
"""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import chain
from typing import Any, Literal, Union

from gah.engine.model.abilities import Conditions
from gah.engine.model.abilities.variables import LETTERS, OWN_LETTER, Variable, variables_in
from gah.engine.model.errors import Lacking
from gah.engine.model.events import Filter
from gah.engine.model.pieces import (
    Count,
    Effect,
    Piece,
    Prose,
    Range,
)
from gah.engine.runtime.registry import Registry
from gah.frozen import frozen
from gah.packs.reading.faults import MAX_FAULTS
from gah.packs.reading.ids import normal
from gah.packs.reading.key_lines import join
from gah.packs.reading.pack_fields import TAGS, Shape, fields_of, shape_of
from gah.text import joined, listed, msg
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import grouped, nearest, quoted, suggestion

MAX_TEXT = 400
MAX_PROSE = 20_000
MAX_VALUES = 200
"""In one list or table."""
MISSING = msg("is missing")
ONLY_IF = "only_if"
"""The key with which any effect takes conditions."""
SCALARS = {int: msg("a whole number"), str: msg("text in quotes"), bool: msg("true or false")}
_CONTAINERS: Mapping[type, type] = {list: tuple, dict: Mapping}
_PLAIN: Mapping[type, Any] = {list: tuple[Any, ...], str: str, bool: bool}
"""What a field of any type holds beside numbers: the values that a plugin can note."""
SYNONYMS = {"points": "vp", "price": "cost", "money": "krones", "effects": "then", "title": "name"}


@cache
def _outline(cls: type) -> tuple[list[str], set[str], dict[str, Any]]:
    """The fields with a key, those to look at even if a pack leaves them out, and empty tables."""
    fields = fields_of(cls).items()
    needed = {
        name
        for name, field in fields
        if field.is_inline or field.is_required or (field.default and shape_of(field.type).kinds)
    }
    tables = {name: frozen(f.default) for name, f in fields if isinstance(f.default, dict)}
    return [name for name, field in fields if not field.is_inline], needed, tables


class Decoder:
    """Decodes one entry. A value with a fault comes out as None.

    `ids` holds the entries that can be referred to. `scope` gives, for a field of the entry, the
    packs whose entries it may name without their prefix.
    """

    def __init__(
        self,
        registry: Registry,
        ids: Mapping[str, Collection[str]],
        scope: Callable[[str], Sequence[str]] = lambda field: (),
    ) -> None:
        self.registry = registry
        self.ids = ids
        self.scope = scope
        self.problems: list[tuple[str, str]] = []
        """Each as (path of the field, problem)."""
        self.pieces: list[tuple[str, Piece]] = []
        """All that was built, to be checked against the finished ruleset."""
        self._is_within_count = False
        self._variables: list[Count] = []
        self._full_ids: dict[tuple[str, str], str] = {}

    def fault(self, path: str, problem: str) -> None:
        """Note a problem."""
        self.problems.append((path, problem))

    def entry(self, kind: str, id: str, raw: Any) -> Any:
        """Build an entry, with the fields that plugins added to its kind."""
        added = self.registry.fields.get(kind, {})
        extra = {
            name: self.value(field.type, raw[name], name) if name in raw else field.default
            for name, field in added.items()
        }
        own = {key: value for key, value in raw.items() if key not in added}
        return self._build(self.registry.kinds[kind], own, "", {"id": id, "extra": extra}, added)

    def table(self, cls: Any, raw: Any, path: str = "", **given: Any) -> Any:
        """Build a dataclass from a TOML table and the internal fields `given`."""
        return self._build(cls, raw, path, given, ()) if self._is_table(raw, path) else None

    def value(self, hint: Any, raw: Any, path: str) -> Any:
        """Check a value against a type, and make it immutable."""
        if len(self.problems) > MAX_FAULTS:
            return self.fault(path, "was not checked")
        shape = shape_of(hint)
        origin, args = shape.origin, shape.args
        if origin in SCALARS:
            return self._scalar(shape, raw, path)
        if origin is tuple:
            return self._list(args, raw, path)
        if origin in TAGS:
            return self._tagged(origin, raw, path)
        if origin is Mapping:
            return self._mapping(args[0], args[1], raw, path)
        if origin is Filter:
            return self._filter(self._mapping(args[0], args[1], raw, path) or {}, path)
        if origin is Literal:
            return self._one_of(raw, args, path)
        if origin is Union:
            wanted = _CONTAINERS.get(type(raw), type(raw))
            return self.value(
                next((arg for arg in args if shape_of(arg).origin is wanted), args[0]), raw, path
            )
        if origin is Any:
            return self.value(_PLAIN.get(type(raw), int), raw, path)
        if dataclasses.is_dataclass(origin):
            return self.table(origin, raw, path)
        return self.fault(path, f"its plugin gave it the type {hint}, which packs cannot hold")

    def with_full_ids(self, raw: Any, path: str = "") -> Any:
        """What was decoded, with each id as the ruleset knows it, so that it needs no scope."""
        if not self._full_ids:
            return raw
        if isinstance(raw, list):
            return [self.with_full_ids(item, f"{path}[{n}]") for n, item in enumerate(raw, 1)]
        if isinstance(raw, dict):
            places = ((key, join(path, key), value) for key, value in raw.items())
            return {
                self._full_ids.get((place, key), key): self.with_full_ids(value, place)
                for key, place, value in places
            }
        return self._full_ids.get((path, raw), raw)

    def _build(
        self, cls: Any, raw: Any, path: str, given: dict[str, Any], others: Collection[str]
    ) -> Any:
        before, fields, values = len(self.problems), fields_of(cls), dict(given)
        named, needed, defaults = _outline(cls)
        rest = {key: value for key, value in raw.items() if key not in named}
        missing = []
        for name, field in fields.items():
            if name not in raw and name not in needed:
                continue
            if field.is_inline:
                values[name], rest = self._inline(field.type, rest, path, named), {}
            elif name in raw:
                values[name] = self.value(field.type, raw[name], join(path, name))
            elif field.is_required:
                missing.append(name)
            else:
                self.value(field.type, field.default, join(path, name))
        for key in list(rest)[:MAX_FAULTS]:
            word, known = _meant(key, named), [*named, *others]
            problem = msg("unknown field; {advice}", advice=suggestion(word, known))
            self.fault(join(path, key), Lacking(problem, key, "field"))
            missing = [name for name in missing if name != nearest(word, known)]
        for name in missing:
            self.fault(join(path, name), MISSING)
        if len(self.problems) > before:
            return None
        built = cls(**defaults | frozen(values))  # every game of these packs shares it
        if isinstance(built, Piece):
            self.pieces.append((path, built))
        return built

    def _inline(self, hint: Any, raw: dict[str, Any], path: str, named: list[str]) -> Any:
        shape = shape_of(hint)
        if shape.origin is Mapping:
            return self._mapping(shape.args[0], shape.args[1], raw, path, named)
        if shape.origin in TAGS:
            return self._tagged(shape.origin, raw, path, named)
        return self._build(shape.origin, raw, path, {}, named)

    def _scalar(self, shape: Shape, raw: Any, path: str) -> Any:
        if type(raw) is not shape.origin:
            if isinstance(raw, dict) and shape.is_countable:
                return self._variable(shape.limits, raw, path)
            problem = msg("must be {form}, not {value}", value=quoted(raw))
            problem = problem.fill(form=SCALARS[shape.origin])
            return self.fault(path, joined([problem, *_right_form(shape.origin, raw)], "; "))
        if shape.origin is str:
            if shape.kinds:
                return self._reference(raw, shape.kinds, path)
            return self._text(raw, Prose in shape.marks, path)
        if shape.origin is int and not shape.limits.low <= raw <= shape.limits.high:
            problem = msg("must be from {low} to {high}")
            return self.fault(path, problem.fill(low=shape.limits.low, high=shape.limits.high))
        return raw

    def _variable(self, limits: Range, raw: Any, path: str) -> Variable | None:
        """Within an entry, each count has a letter of its own."""
        if (count := self._tagged(Count, raw, path)) is None:
            return None
        if self._is_within_count or path.isidentifier():  # within a count, no letter is shown
            return Variable(count, OWN_LETTER, limits)
        if count not in self._variables:
            self._variables.append(count)
        return Variable(count, LETTERS[self._variables.index(count) % len(LETTERS)], limits)

    def _text(self, raw: str, is_prose: bool, path: str) -> str | None:
        if len(raw) > (limit := MAX_PROSE if is_prose else MAX_TEXT):
            problem = msg("is longer than the limit of {limit} characters", limit=grouped(limit))
            self.fault(path, problem)
        elif found := UNPRINTABLE.search(raw.replace("\n", "") if is_prose else raw):
            problem = msg("has the control character {character}; remove it")
            self.fault(path, problem.fill(character=repr(found[0])))
        else:
            return normal(raw)
        return None

    def _full_id(self, name: str, kinds: Sequence[str], path: str) -> str | None:
        packs, id = self.scope(re.split(r"[.\[]", path, maxsplit=1)[0]), normal(name)
        for full in [*(f"{pack}:{id}" for pack in packs), id]:
            if any(full in self.ids.get(kind, ()) for kind in kinds):
                if full != name:
                    self._full_ids[path, name] = full
                return full
        return None

    def _reference(self, raw: str, kinds: Sequence[str], path: str, or_: Sequence[str] = ()) -> Any:
        if full := self._full_id(raw, kinds, path):
            return full
        known = chain(or_, *(self.ids.get(kind, ()) for kind in kinds))
        advice = suggestion(SYNONYMS.get(raw.lower(), raw), known)
        kind = reduce(lambda one, other: listed([one, other], "or"), kinds)
        problem = msg("there is no {kind} {id}; {advice}", kind=kind, id=quoted(raw), advice=advice)
        return self.fault(path, Lacking(problem, raw, *kinds))

    def _filter(self, where: dict[str, Any], path: str) -> dict[str, Any]:
        """Complete the ids in a filter. Its topic checks it later."""
        registry = self.registry
        topics = [
            *registry.events.values(),
            *registry.quantities.values(),
            *registry.deeds.values(),
        ]

        def complete(value: Any, kinds: list[str], path: str) -> Any:
            if isinstance(value, tuple):
                return tuple(complete(v, kinds, f"{path}[{n}]") for n, v in enumerate(value, 1))
            return self._full_id(value, kinds, path) or value if isinstance(value, str) else value

        for key, value in where.items():
            kinds = [topic.facts[key].kind for topic in topics if key in topic.facts]
            kinds += ["track", "item", "tag"] if "resource" in kinds else []
            where[key] = complete(value, kinds, join(path, key))
        return where

    def _one_of(self, raw: Any, known: Collection[Any], path: str, kind: str = "value") -> Any:
        if any(type(raw) is type(choice) and raw == choice for choice in known):
            return raw
        advice = suggestion(str(raw), (str(choice) for choice in known if choice != ""))
        problem = msg("{value} is unknown; {advice}", value=quoted(raw), advice=advice)
        return self.fault(path, Lacking(problem, str(raw), kind))

    def _list(self, args: tuple[Any, ...], raw: Any, path: str) -> Any:
        if not isinstance(raw, list):
            return self.fault(path, msg("must be a list: put it in [square brackets]"))
        if len(raw) > MAX_VALUES:
            return self.fault(path, msg("has more than the limit of {n} values", n=MAX_VALUES))
        hints = [args[0]] * len(raw) if args[-1] is ... else list(args)
        if len(hints) != len(raw):
            problem = msg("needs {needed} values, not {found}", needed=len(hints), found=len(raw))
            return self.fault(path, problem)
        return tuple(self.value(hints[i], item, f"{path}[{i + 1}]") for i, item in enumerate(raw))

    def _is_table(self, raw: Any, path: str) -> bool:
        if not isinstance(raw, dict):
            problem = msg("must be a table, as in {example}, not {value}", value=quoted(raw))
            self.fault(path, problem.fill(example="{ key = value }"))
        elif len(raw) > MAX_VALUES:
            self.fault(path, msg("has more than the limit of {n} keys", n=MAX_VALUES))
        return isinstance(raw, dict) and len(raw) <= MAX_VALUES

    def _mapping(
        self, keys: Any, values: Any, raw: Any, path: str, siblings: Sequence[str] = ()
    ) -> Any:
        if not self._is_table(raw, path):
            return None
        mapping, kinds = {}, shape_of(keys).kinds
        for key, value in raw.items():
            at = join(path, key)
            name = self._reference(key, kinds, at, siblings) if kinds else self.value(keys, key, at)
            if name in mapping:
                self.fault(at, msg("is given twice"))
            elif name is not None:
                mapping[name] = self.value(values, value, at)
        return mapping

    def _tagged(self, base: type, raw: Any, path: str, siblings: Sequence[str] = ()) -> Any:
        tag = TAGS[base]
        classes = self.registry.effects if base is Effect else self.registry.counts
        if not isinstance(raw, dict) or tag not in raw:
            name = raw if isinstance(raw, str) and raw in classes else next(iter(classes))
            example = f'{{ {tag} = "{name}" }}'
            return self.fault(path, msg("needs `{key}`, as in {example}", key=tag, example=example))
        if (
            name := self._one_of(raw[tag], classes, join(path, tag), base.__name__.lower())
        ) is None:
            return None
        fields = {key: value for key, value in raw.items() if key != tag}
        if base is Effect:
            return self._effect(classes[name], fields, path, siblings)
        outer, self._is_within_count = self._is_within_count, True
        count = self._build(classes[name], fields, path, {}, siblings)
        self._is_within_count = outer
        return count

    def _effect(self, cls: type, fields: dict[str, Any], path: str, siblings: Sequence[str]) -> Any:
        conditions = ()
        if ONLY_IF in fields and ONLY_IF not in fields_of(cls):
            conditions = self.value(Conditions, fields.pop(ONLY_IF), join(path, ONLY_IF))
        effect = self._build(cls, fields, path, {}, [*siblings, ONLY_IF])
        if effect is None or not (conditions or (self._variables and _has_counts(effect))):
            return effect
        from gah.engine.vocabulary.extras.reckoned import Reckoned  # no printed card needs it

        return Reckoned(effect, conditions)


def _has_counts(piece: Any) -> bool:
    return any(variables_in(getattr(piece, field.name) for field in dataclasses.fields(piece)))


def _meant(key: str, known: Collection[str]) -> str:
    synonym = SYNONYMS.get(key.lower(), key)
    return synonym if synonym in known else key


def _right_form(wanted: type, raw: Any) -> Iterator[str]:
    """How to write a value that is only in the wrong form."""
    text = str(raw).strip().lower()
    write, unquoted = msg("write {value}"), msg("write {value}, without quotes")
    if wanted is int and (number := re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0*)?", text)):
        yield (unquoted if isinstance(raw, str) else write).fill(value=int(number[1]))
    elif wanted is bool and text in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        yield unquoted.fill(value=quoted(text in ("true", "yes", "on", "1")))
    elif wanted is str and type(raw) in (int, float):
        yield write.fill(value=f'"{raw}"')
