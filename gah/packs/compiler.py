"""Compiles plain content, from packs or from a save, into a ruleset."""

from __future__ import annotations

from collections.abc import Callable

from gah.engine.entries import Entry
from gah.engine.ruleset import Content, Option, Ruleset
from gah.packs.decode import Decoder, join
from gah.packs.faults import Fault, FaultyPack, suggestion
from gah.packs.plugins import registry_with


def compile_content(content: Content, file_of: Callable[[str, str], str]) -> Ruleset:
    """Check content and build its ruleset. `file_of` names the file of a kind and an id."""
    registry = registry_with(content.plugins.items())
    faults: list[Fault] = []
    decoders: dict[tuple[str, str], Decoder] = {}
    entries: dict[str, dict[str, Entry]] = {kind: {} for kind in registry.kinds}
    for kind, raw_entries in content.entries.items():
        for id, raw in raw_entries.items():
            decoder = decoders[kind, id] = Decoder(registry, content.entries)
            if kind not in registry.kinds:
                decoder.fault("", f"unknown kind; {suggestion(kind, registry.kinds)}")
                continue
            added = registry.fields.get(kind, {})
            extra = {
                name: decoder.value(field.type, raw[name], name) if name in raw else field.default
                for name, field in added.items()
            }
            own = {key: value for key, value in raw.items() if key not in added}
            entries[kind][id] = decoder.table(registry.kinds[kind], own, id=id, extra=extra)
    options = {}
    for key, raw in content.options.items():
        decoder = decoders["options", key] = Decoder(registry, {})
        options[key] = decoder.table(Option, raw)

    def raise_any_faults() -> None:
        for (kind, id), decoder in decoders.items():
            faults.extend(Fault(file_of(kind, id), f"{kind}.{id}", *p) for p in decoder.problems)
        if faults:
            raise FaultyPack(faults)

    raise_any_faults()
    rules = Ruleset(registry, content, entries, options)
    for decoder in decoders.values():
        for path, piece in decoder.pieces:
            for field, problem in piece.faults(rules):
                decoder.fault(join(path, field), problem)
    raise_any_faults()
    return rules
