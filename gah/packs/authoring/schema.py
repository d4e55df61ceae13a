"""JSON Schemas for pack files, made from the types that the decoder checks them against."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Union

from gah.engine.model.abilities import Conditions, Modifier, Restriction, Trigger
from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET
from gah.engine.model.events import Filter
from gah.engine.model.pieces import Count, Effect
from gah.engine.model.topics import Topic
from gah.engine.runtime.registry import Registry
from gah.packs.authoring.docstrings import field_docs, summary
from gah.packs.loading.plugins import FaultyPlugin, registry_with
from gah.packs.reading.decode import ONLY_IF
from gah.packs.reading.edits import CHANGE, OWN_TABLES, REMOVE, RESET
from gah.packs.reading.manifest import Manifest
from gah.packs.reading.pack_fields import TAGS, Shape, fields_of, shape_of
from gah.packs.reading.sources import bundled_packs

Schema = dict[str, Any]
DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that TOML editors know
MAX_EXAMPLES = 24
_TEXTS = {"type": "array", "items": {"type": "string"}}


def schema_files(plugins: Iterable[str]) -> dict[str, str]:
    """The text of both schemas by file name, with the words of those plugins that load."""
    names = sorted(plugins)
    while True:
        try:
            registry = registry_with(((name, "") for name in names), challenges=True)
            break
        except FaultyPlugin as error:
            names.remove(error.name)
    schemas = {"pack": _SchemaWriter(registry).manifest(), "cards": _SchemaWriter(registry).cards()}
    return {
        f"schema/{name}.json": json.dumps(schema, ensure_ascii=False) + "\n"
        for name, schema in schemas.items()
    }


class _SchemaWriter:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.definitions: dict[str, Schema] = {}

    def manifest(self) -> Schema:
        return self._document(self._table(Manifest))

    def cards(self) -> Schema:
        added, changed = {}, {}
        for kind, cls in self.registry.kinds.items():
            entry = self._table(cls)
            for name, extra in self.registry.fields.get(kind, {}).items():
                entry["properties"][name] = self._value(extra.type)
            self.definitions[f"entry.{kind}"] = entry
            added[kind] = _mapping(_ref(f"entry.{kind}")) | {"description": summary(cls)}
            if kind in (CHALLENGE, CHALLENGE_SET):
                continue
            fields = {name: _ref(f"entry.{kind}/properties/{name}") for name in entry["properties"]}
            reset = _TEXTS | {"description": "Fields that go back to their defaults."}
            changed[kind] = _mapping(_closed({**fields, RESET: reset}))
        edits = {
            CHANGE: _closed(changed) | {"description": "New values for fields of other entries."},
            REMOVE: _closed(dict.fromkeys(changed, _TEXTS)) | {"description": "Ids to leave out."},
        }
        own = {name: {"$ref": f"#/properties/{name}"} for name in OWN_TABLES}
        self.definitions[f"entry.{CHALLENGE}"]["properties"] |= own
        return self._document(_closed(added | edits))

    def _document(self, schema: Schema) -> Schema:
        return {"$schema": DRAFT, **schema, "definitions": self.definitions}

    def _table(self, cls: Any) -> Schema:
        docs, schema, inline = field_docs(cls), _closed({}), None
        for name, field in fields_of(cls).items():
            if field.is_inline:
                inline = shape_of(field.type)
                continue
            value = self._topic_names(cls, name) or self._value(field.type)
            # Draft 7 disregards whatever stands beside a reference.
            value = {"allOf": [value]} if "$ref" in value else value
            if name in docs:
                value["description"] = docs[name]
            if field.is_required:
                schema.setdefault("required", []).append(name)
            elif isinstance(field.default, int | str):
                value["default"] = field.default
            schema["properties"][name] = value
        schema["description"] = summary(cls)
        if inline and inline.origin in TAGS:
            return self._tagged(inline.origin, schema)
        if inline and inline.origin is Mapping:
            schema["additionalProperties"] = self._value(inline.args[1])
        elif inline:
            schema["properties"] |= self._table(inline.origin)["properties"]
        return schema

    def _topic_names(self, cls: type, field: str) -> Schema | None:
        fields: dict[tuple[type, str], Mapping[str, Topic]] = {
            (Trigger, "when"): self.registry.events,
            (Modifier, "of"): self.registry.quantities,
            (Restriction, "forbid"): self.registry.deeds,
        }
        topics = fields.get((cls, field))
        return {"enum": [name for name in topics if topics[name].phrase]} if topics else None

    def _tagged(self, base: type, around: Schema) -> Schema:
        """One of the effects or counts, in a table that also has the fields `around` it."""
        tag, cases = TAGS[base], []
        classes = self.registry.effects if base is Effect else self.registry.counts
        for name, cls in classes.items():
            own = self._table(cls)
            own["properties"] |= dict.fromkeys([tag, *around["properties"]], True)
            if base is Effect:
                own["properties"].setdefault(ONLY_IF, self._value(Conditions))
            condition = {"properties": {tag: {"const": name}}, "required": [tag]}
            cases.append({"if": condition, "then": own})
        return around | {
            "properties": {**around["properties"], tag: {"enum": list(classes)}},
            "required": [*around.get("required", ()), tag],
            "additionalProperties": True,
            "allOf": cases,
        }

    def _value(self, hint: Any) -> Schema:
        shape = shape_of(hint)
        origin, args = shape.origin, shape.args
        if origin is tuple and args[-1] is ...:
            return {"type": "array", "items": self._value(args[0])}
        if origin is tuple:
            size = {"minItems": len(args), "maxItems": len(args)}
            return {"type": "array", "items": [self._value(arg) for arg in args], **size}
        if origin in (Mapping, Filter):
            return _mapping(self._value(args[1]))
        if origin is Any:
            return {"type": ["integer", "string", "boolean", "array"]}
        if origin is Literal:
            return {"enum": list(args)}
        if origin is Union:
            return {"anyOf": [self._value(arg) for arg in args]}
        if origin in TAGS or dataclasses.is_dataclass(origin):
            return self._defined(origin)
        if shape.is_countable:
            return {"anyOf": [_scalar(shape), self._defined(Count)]}
        return _scalar(shape)

    def _defined(self, cls: Any) -> Schema:
        name = f"{cls.__module__.partition('.')[0]}.{cls.__name__}"
        if name not in self.definitions:
            self.definitions[name] = {}  # effects hold effects
            is_tagged = cls in TAGS
            self.definitions[name] = (
                self._tagged(cls, _closed({})) if is_tagged else self._table(cls)
            )
        return _ref(name)


def _scalar(shape: Shape) -> Schema:
    if shape.origin is int:
        return {"type": "integer", "minimum": shape.limits.low, "maximum": shape.limits.high}
    if shape.origin is bool:
        return {"type": "boolean"}
    # Any pack may add ids, so the bundled ones are offered and not demanded.
    files = [file for pack in bundled_packs().values() for file in pack.files]
    ids = [id for kind in shape.kinds for file in files for id in file.tables.get(kind, ())]
    return {"type": "string"} | ({"examples": ids} if 0 < len(ids) <= MAX_EXAMPLES else {})


def _closed(properties: Mapping[str, Any]) -> Schema:
    return {"type": "object", "properties": dict(properties), "additionalProperties": False}


def _mapping(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
