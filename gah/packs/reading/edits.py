"""What the tables of a pack's files ask for: entries to add, to change and to remove."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from gah.packs.reading.faults import MAX_FAULTS, Fault
from gah.packs.reading.ids import normal
from gah.packs.reading.key_lines import join
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import Pack, PackFile

CHANGE, REMOVE = "change", "remove"
RESET = "reset"
"""The key of a change that lists fields to put back to their defaults."""
OWN_TABLES = ("house_rule", "token", CHANGE, REMOVE)
"""What a challenge may hold as a file does, for its own games alone."""
_MISNAMED = {"changes": CHANGE, "edit": CHANGE, "removes": REMOVE, "delete": REMOVE}

Verb = Literal["adds", "changes", "removes"]


class Edit(NamedTuple):
    """What one table of a pack does to an entry."""

    pack: Pack
    file: PackFile
    heading: str
    """The table as it was written: `change.guest.baroness`."""
    verb: Verb
    kind: str
    id: str
    fields: Mapping[str, Any]

    def fault(self, field: str, problem: str) -> Fault:
        """A problem with one of its fields."""
        if self.verb == "removes":
            table, _, place = self.heading.rpartition(".")
            return self.file.fault(table, place, problem)
        return self.file.fault(self.heading, field, problem)


class EditReader:
    """Sorts a file's tables into edits, with ids as it writes them, and faults of form."""

    def __init__(self, pack: Pack, file: PackFile, within: Edit | None = None) -> None:
        """With `within`, it reads the tables that one challenge has for itself."""
        self.pack = pack
        self.file = file
        self.edits: list[Edit] = []
        self.faults = [] if within else list(file.faults)
        self._root = within.heading if within else ""
        own = {k: v for k, v in within.fields.items() if k in OWN_TABLES} if within else None
        for key, raw in (file.tables if own is None else own).items():
            if key == REMOVE:
                self._removals(raw)
            elif key == CHANGE and isinstance(raw, dict):
                for kind, entries in raw.items():
                    self._entries("changes", f"{CHANGE}.{kind}", kind, entries)
            elif (meant := _MISNAMED.get(key.lower(), key.lower())) in (CHANGE, REMOVE):
                heading = f"{CHANGE}.KIND.ID" if meant == CHANGE else REMOVE
                self._fault(key, "", f"did you mean [{heading}]?")
            else:
                self._entries("adds", key, key, raw)

    def _fault(self, entry: str, field: str, problem: str) -> None:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(self.file.fault(join(self._root, entry), field, problem))

    def _entries(self, verb: Verb, heading: str, kind: str, raw: Any) -> None:
        form = f"[{join(self._root, heading)}.{BASE if kind == 'rules' else 'ID'}]"
        if not isinstance(raw, dict):
            is_list = _is_list_of_tables(raw)
            advice = f"write {form} for each" if is_list else "put it under a heading, [KIND.ID]"
            self._fault("", heading, f"is no entry; {advice}")
        elif not all(isinstance(f, dict) or _is_list_of_tables(f) for f in raw.values()):
            self._fault(heading, "", f"its heading needs an id, as in {form}")
        else:
            for id, fields in raw.items():
                if isinstance(fields, dict):
                    self._add(f"{heading}.{id}", verb, kind, id, fields)
                else:
                    self._fault(f"{heading}.{id}", "", "its heading takes one pair of brackets")

    def _add(self, heading: str, verb: Verb, kind: str, id: str, fields: dict[str, Any]) -> None:
        heading = join(self._root, heading)
        self.edits.append(Edit(self.pack, self.file, heading, verb, kind, normal(id), fields))

    def _removals(self, raw: Any) -> None:
        for kind, ids in raw.items() if isinstance(raw, dict) else [("guest", None)]:
            if not isinstance(ids, list) or not all(isinstance(id, str) for id in ids):
                self._fault(REMOVE, kind, f'under [{REMOVE}], list ids as in {kind} = ["ID"]')
                continue
            for number, id in enumerate(ids, 1):
                self._add(f"{REMOVE}.{kind}[{number}]", "removes", kind, id, {})


def _is_list_of_tables(raw: Any) -> bool:
    return isinstance(raw, list) and bool(raw) and isinstance(raw[0], dict)
