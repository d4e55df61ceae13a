"""Applies packs one over the other, as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from gah.engine.ruleset import Content
from gah.packs.faults import Fault, suggestion
from gah.packs.pack import Pack
from gah.packs.plugins import package_of


class Merger:
    """The entries of several packs, with the file that each came from."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = packs
        self.entries: dict[str, dict[str, dict[str, Any]]] = {}
        self.files: dict[tuple[str, str], str] = {}
        self.faults: list[Fault] = []
        for pack in packs:
            for file, tables in pack.files.items():
                for kind, entries in tables.items():
                    if kind != "change":
                        self._add(file, kind, entries)
            for file, tables in pack.files.items():
                for kind, entries in tables.get("change", {}).items():
                    self._change(file, kind, entries)

    def _add(self, file: str, kind: str, entries: Mapping[str, Any]) -> None:
        known = self.entries.setdefault(kind, {})
        for id, fields in entries.items():
            if id in known:
                self.faults.append(Fault(file, f"{kind}.{id}", "", "is defined twice"))
            known[id] = fields
            self.files[kind, id] = file

    def _change(self, file: str, kind: str, entries: Mapping[str, Any]) -> None:
        known = self.entries.get(kind, {})
        for id, fields in entries.items():
            if id in known:
                known[id] = {**known[id], **fields}
            else:
                self.faults.append(Fault(file, f"change.{kind}.{id}", "", suggestion(id, known)))

    def content(self) -> Content:
        """The result, without the entries that need a pack which is off."""
        manifests = [pack.manifest for pack in self.packs]
        enabled = {manifest.id: manifest.version for manifest in manifests}
        entries = {
            kind: {
                id: fields
                for id, fields in known.items()
                if all(pack in enabled for pack in fields.get("needs", ()))
            }
            for kind, known in self.entries.items()
        }
        return Content(
            packs=enabled,
            plugins={m.plugin: package_of(m.plugin) for m in manifests if m.plugin},
            options={
                f"{pack.manifest.id}.{key}": option
                for pack in self.packs
                for key, option in pack.raw_options.items()
            },
            entries={kind: known for kind, known in entries.items() if known},
        )
