"""Applies packs one over the other, as plain data, remembering where everything came from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET
from gah.engine.model.errors import Lacking
from gah.engine.runtime.ruleset import Content
from gah.packs.loading.order import with_requirements
from gah.packs.loading.owners import with_owner
from gah.packs.loading.plugins import package_of
from gah.packs.reading.decode import MISSING
from gah.packs.reading.edits import CHANGE, OWN_TABLES, REMOVE, RESET, Edit, EditReader
from gah.packs.reading.faults import MAX_FAULTS, Fault
from gah.packs.reading.ids import why_not_id
from gah.packs.reading.key_lines import join
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import MAX_ENTRIES, TOO_MANY_ENTRIES, Pack
from gah.text import msg
from gah.text.quoting import quoted, suggestion

Key = tuple[str, str]
"""The kind and the full id of an entry."""
_ROUNDS = range(1, 100)


class Merger:
    """The entries of a game's packs. `known` also has the packs that are off.

    The packs' challenges stay out, but for the one that is played.
    """

    def __init__(
        self, packs: Sequence[Pack], known: Mapping[str, Pack], challenge: Edit | None = None
    ) -> None:
        self.packs = packs
        self.known = known
        self.entries: dict[str, dict[str, dict[str, Any]]] = {}
        self.history: dict[Key, list[Edit]] = {}
        """The edits of each entry, from the one that added it."""
        self.faults: list[Fault] = []
        self.clashes: list[str] = []
        self._enabled = {pack.id: pack.manifest.version for pack in packs}
        self._applied: list[Edit] = []
        self._related: dict[str, list[str]] = {}
        for pack in packs:
            self._apply(pack)
        if challenge:
            self._apply_challenge(challenge)

    def content(self) -> Content:
        """The result, without the entries that need a pack which is off."""
        entries = {
            kind: {id: fields for id, fields in known.items() if self._is_in_play(fields)}
            for kind, known in self.entries.items()
        }
        plugins = [pack.manifest.plugin for pack in self.packs if pack.manifest.plugin]
        return Content(
            packs=self._enabled,
            plugins={name: package_of(name) for name in plugins},
            options={
                f"{pack.id}.{key}": option
                for pack in self.packs
                for key, option in pack.raw_options.items()
            },
            entries={kind: known for kind, known in entries.items() if known},
        )

    def edits(self, pack: Pack) -> list[Edit]:
        """What one of the packs did."""
        return [edit for edit in self._applied if edit.pack is pack]

    def scope(self, kind: str, id: str, field: str) -> list[str]:
        """The packs whose entries a field may name without their prefix."""
        return self._related[self._writer(kind, id, field).pack.id]

    def locate(self, kind: str, id: str, path: str, problem: str) -> Fault:
        """Place a problem where it can be mended: in a mod, if it has broken a bundled entry."""
        pack, _, key = id.partition(".")
        if kind == "options" and pack in self._enabled:
            return self.known[pack].manifest_file.fault(f"options.{key}", path, problem)
        if (kind, id) not in self.history:
            cause = self._cause(kind, problem)
            return cause.fault("", problem) if cause else self.packs[-1].fault("", problem)
        added = self.history[kind, id][0]
        if problem == MISSING and path.isidentifier() and self._others_with(added):
            name = id.rpartition(":")[2]
            advice = f"to alter the {kind} {name!r}, write [{CHANGE}.{kind}.{name}]"
            return added.fault("", f"lacks fields that a new {kind} needs; {advice}")
        if isinstance(problem, Lacking) and not self._was_removed(problem.id):
            off = (pack for pack in self.known.values() if pack.id not in self._enabled)
            problem = with_owner(problem, off)
        writer = self._writer(kind, id, path.replace("[", ".").partition(".")[0])
        for edit in (writer, self.history[kind, id][-1]):
            if edit.pack.source != "bundled" or edit.heading.startswith(CHALLENGE):
                return edit.fault(path, problem)
        if cause := self._cause(kind, problem):
            return cause.fault("", f"this breaks {join(f'{kind}.{id}', path)}: {problem}")
        return writer.fault(path, problem)

    def _others_with(self, edit: Edit) -> list[str]:
        """The other packs, on or off, whose entry a pack's own is a namesake of."""
        name = edit.id.removeprefix(f"{edit.pack.id}:")
        others = (pack for pack in self.known.values() if pack.id != edit.pack.id)
        return [pack.id for pack in others if _adds(pack, edit.kind, name, name)]

    def _was_removed(self, id: str) -> bool:
        return any(edit.verb == "removes" and edit.id == id for edit in self._applied)

    def _cause(self, kind: str, problem: str) -> Edit | None:
        """The edit of a mod that most likely spoilt, or left too few of, a kind of entry."""

        def suspicion(edit: Edit) -> tuple[bool, ...]:
            is_removal = edit.verb == "removes"
            is_named = is_removal and isinstance(problem, Lacking) and problem.id == edit.id
            return (
                is_named,
                is_removal and edit.kind == kind,
                edit.kind == "rules",
                edit.kind == kind,
            )

        edits = (e for e in self._applied[::-1] if e.verb != "adds" and e.pack.source != "bundled")
        return max(edits, key=suspicion, default=None)

    def _writer(self, kind: str, id: str, field: str) -> Edit:
        edits = self.history[kind, id]
        return next((edit for edit in reversed(edits) if field in edit.fields), edits[-1])

    def _is_in_play(self, fields: Mapping[str, Any]) -> bool:
        needs = fields.get("needs")
        if not isinstance(needs, list):  # the decoder reports any other form
            return True
        return all(pack in self._enabled for pack in needs if isinstance(pack, str))

    def _apply(self, pack: Pack) -> None:
        related = with_requirements([pack.id, *pack.manifest.after], self.known)
        self._related[pack.id] = [pack.id, *sorted(related - {pack.id})]
        readers = [EditReader(pack, file) for file in pack.files]
        self.faults += [*pack.faults, *(fault for reader in readers for fault in reader.faults)]
        edits = [edit for reader in readers for edit in reader.edits]
        if len(edits) > MAX_ENTRIES:
            self.faults.append(pack.fault("", TOO_MANY_ENTRIES))
            return
        self._apply_edits([edit for edit in edits if edit.kind not in (CHALLENGE, CHALLENGE_SET)])

    def _apply_challenge(self, challenge: Edit) -> None:
        pack, fields = challenge.pack, challenge.fields
        self._related[pack.id] = [pack.id, *sorted(self._enabled.keys() - {pack.id})]
        reader = EditReader(pack, challenge.file, challenge)
        self.faults += reader.faults
        entry = challenge._replace(fields={k: v for k, v in fields.items() if k not in OWN_TABLES})
        self._apply_edits([entry, *reader.edits])
        numbers = self.entries.get("rules", {})
        if type(last := fields.get("last_round")) is int and last in _ROUNDS and BASE in numbers:
            numbers[BASE] = numbers[BASE] | {"rounds": last}

    def _apply_edits(self, edits: Sequence[Edit]) -> None:
        for edit in sorted(edits, key=lambda edit: edit.verb):  # adds, changes, removes
            if len(self.faults) >= MAX_FAULTS:
                return
            if edit.verb == "adds":
                self._add(edit)
            elif id := self._target(edit):
                self._alter(edit._replace(id=id))

    def _add(self, edit: Edit) -> None:
        id = edit.pack.full_id(edit.id)
        if problem := why_not_id(edit.id):
            self.faults.append(edit.fault("", problem))
        elif edit.kind == "rules" and edit.pack.id != BASE:
            self.faults.append(edit.fault("", "to alter the numbers, write [change.rules.base]"))
        elif earlier := self.history.get((edit.kind, id)):
            first = earlier[0].fault("", "")
            problem = f"is defined twice, first at {first.file}:{first.line}; rename or remove one"
            self.faults.append(edit.fault("", problem))
        else:
            self.entries.setdefault(edit.kind, {})[id] = dict(edit.fields)
            self._record(edit._replace(id=id))

    def _record(self, edit: Edit) -> None:
        self.history.setdefault((edit.kind, edit.id), []).append(edit)
        self._applied.append(edit)

    def _target(self, edit: Edit) -> str | None:
        """The entry that is changed or removed, unless its pack is off or there is a fault."""
        related = self._related[edit.pack.id]
        # Its own entry comes last, so that a pack can remove a card and add its namesake.
        own, *others = (f"{pack}:{edit.id}" for pack in related)
        namesakes = self._others_with(edit) if edit.verb == "removes" else []
        if (edit.kind, own) in self.history:  # a printed card's replacement needs no `after`
            related = [*related, *(id for id in namesakes if self.known[id].source == "bundled")]
        for id in (*others, edit.id) if namesakes else (*others, edit.id, own):
            if (edits := self.history.get((edit.kind, id))) and edits[0].pack.id in related:
                return id
        prefix, colon, name = edit.id.rpartition(":")
        if colon and prefix in related and prefix not in self._enabled and prefix not in self.known:
            return None
        owners = [p.id for p in self.known.values() if _adds(p, edit.kind, name, edit.id)]
        if any(owner in related and owner not in self._enabled for owner in owners):
            return None
        self.faults.append(edit.fault("", self._why_no_target(edit, owners)))
        return None

    def _why_no_target(self, edit: Edit, owners: list[str]) -> str:
        if owners := [owner for owner in owners if owner != edit.pack.id]:
            return (
                f"{quoted(edit.id)} belongs to the pack {owners[0]!r}; "
                f'add requires = ["{owners[0]}"] or after = ["{owners[0]}"] to pack.toml'
            )
        related = [self.known[id] for id in self._related[edit.pack.id] if id in self.known]
        tables = [(pack, file.tables) for pack in related for file in pack.files]
        ids = (
            pack.full_id(id)
            for pack, kinds in tables
            if isinstance(entries := kinds.get(edit.kind), dict)
            for id in entries
        )
        kinds = {
            kind: None for _, kinds in tables for kind in kinds if kind not in (CHANGE, REMOVE)
        }
        if edit.kind not in kinds:
            return f"there is no kind {quoted(edit.kind)}; {suggestion(edit.kind, kinds)}"
        problem = f"there is no {edit.kind} {quoted(edit.id)}; {suggestion(edit.id, ids)}"
        for absent in (id for id in edit.pack.manifest.after if id not in self.known):
            return f'{problem} (or write "{absent}:{edit.id}", if it is in that pack)'
        return problem

    def _alter(self, edit: Edit) -> None:
        earlier, entries = self.history[edit.kind, edit.id], self.entries[edit.kind]
        for other in earlier[1:]:
            self._compare(other, edit)
        if edit.id in entries:
            if edit.verb == "removes":
                del entries[edit.id]
            else:
                entries[edit.id] = self._changed(entries[edit.id], edit)
            self._record(edit)

    def _compare(self, first: Edit, second: Edit) -> None:
        name, packs = f"{first.kind}.{first.id}", {first.verb: first, second.verb: second}
        both = [field for field in second.fields if field in first.fields and field != RESET]
        if first.pack is second.pack:
            problem = f"is also changed in {first.file.path}; keep one"
            self.faults += [second.fault(field, problem) for field in both]
        elif len(packs) == 2:
            changer, remover = packs["changes"].pack.id, packs["removes"].pack.id
            clash = msg("{changer} changes {entry}, which {remover} removes; {remover} wins.")
            self.clashes.append(clash.fill(changer=changer, entry=name, remover=remover))
        else:
            clash = msg("{loser} and {winner} both change {field}; {winner} wins.")
            self.clashes += [
                clash.fill(loser=first.pack.id, winner=second.pack.id, field=f"{name}.{field}")
                for field in both
            ]

    def _changed(self, old: dict[str, Any], edit: Edit) -> dict[str, Any]:
        fields = dict(edit.fields)
        reset = fields.pop(RESET, [])
        if not isinstance(reset, list) or not all(isinstance(name, str) for name in reset):
            self.faults.append(edit.fault(RESET, 'must be a list of fields, as in ["final"]'))
            reset = []
        for name in reset[:MAX_FAULTS]:
            if name not in old:
                problem = f"it has no {quoted(name)} to reset; {suggestion(name, old)}"
                self.faults.append(edit.fault(RESET, problem))
        new = {name: value for name, value in old.items() if name not in reset}
        if isinstance(marked := new.get("reconstructed"), list):
            known = [*fields, *reset]
            new["reconstructed"] = [name for name in marked if name not in known]
        return new | fields


def _adds(pack: Pack, kind: str, name: str, written: str) -> bool:
    return written in (name, pack.full_id(name)) and kind in pack.kinds_with(name)
