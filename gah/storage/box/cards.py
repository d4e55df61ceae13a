"""The cards whose values an owner can give, as they stand with those given so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING
from pathlib import Path
from typing import Any, NamedTuple

from gah.engine.model.entries import Entry
from gah.engine.model.errors import GahError
from gah.engine.runtime.ruleset import Ruleset
from gah.folders import home
from gah.packs.authoring.docstrings import field_help
from gah.packs.authoring.gaps import OWN_DESIGN, RECONSTRUCTED, Gap, gaps_of
from gah.packs.authoring.shorthand import Shorthand
from gah.packs.loading.catalog import Mix, mix_of
from gah.packs.loading.kept import first_fault
from gah.packs.loading.merge import Merger
from gah.packs.loading.order import ordered
from gah.packs.reading.decode import Decoder
from gah.packs.reading.edits import RESET
from gah.packs.reading.faults import FaultyPack, message_of
from gah.packs.reading.pack import Pack
from gah.packs.reading.pack_fields import FieldPath, field_paths
from gah.packs.reading.sources import bundled_packs, packs_by_id
from gah.storage.box import mod_files
from gah.storage.box.mod_files import MOD_ID
from gah.storage.profile.recovery import shared_lock
from gah.text import data_term, msg, say, sentence
from gah.text.finishing import closed, escaped


class BoxSection(NamedTuple):
    """The cards of one pack."""

    id: str
    name: str
    cards: Sequence[BoxCard]


class MyBox:
    """It raises `GahError` if its mod is broken, and then changes nothing."""

    def __init__(self) -> None:
        self._take(_sound(mod_files.read_mod()))
        packs = sorted(bundled_packs().values(), key=lambda pack: pack.manifest.try_order)
        gaps = {pack: found for pack in packs if (found := gaps_of(pack))}
        self._packs = [pack.id for pack in gaps]
        self.sections = [
            BoxSection(pack.id, pack.manifest.name, self._cards(found))
            for pack, found in gaps.items()
        ]

    def _cards(self, gaps: Sequence[Gap]) -> list[BoxCard]:
        """The largest pile first, and not the cards that the mod removes."""
        piles = Counter(gap.entry.kind for gap in gaps)
        in_play = (gap for gap in gaps if self.fields_of(gap))
        ranked = sorted(in_play, key=lambda gap: (-piles[gap.entry.kind], gap.entry.kind))
        return [BoxCard(self, gap) for gap in ranked]

    @property
    def cards(self) -> list[BoxCard]:
        """Those of every section."""
        return [card for section in self.sections for card in section.cards]

    @property
    def folder(self) -> Path | None:
        """That of the mod, once a value has been entered."""
        return path if (path := Path(self._mod.place)).exists() else None

    def export(self, typed: str) -> Path:
        """Write a zip that `gah mods install` takes, and return where."""
        return mod_files.export(mod_files.read_mod(), typed)

    # For its cards

    def _take(self, mod: Pack) -> None:
        self._mod, self._known = mod, {**packs_by_id(), MOD_ID: mod}
        self._merger: Merger | None = None

    def _merged(self) -> Merger:
        if self._merger is None:
            self._merger = Merger(ordered([MOD_ID, *self._packs], self._known), self._known)
        return self._merger

    def fields_of(self, gap: Gap) -> Mapping[str, Any]:
        """An entry's, with the mod's changes."""
        return self._merged().entries.get(gap.entry.kind, {}).get(gap.entry.id, {})

    def rules_of(self, gap: Gap) -> Ruleset:
        """Those of a game that has the entry, as it is without the mod."""
        return _mix_with(gap, self._known).rules

    def change(self, gap: Gap, edit: Callable[[dict[str, Any]], None]) -> None:
        """Alter the mod's table for an entry, unless that would break a game."""
        with shared_lock(home() / MOD_ID):
            if (old := mod_files.read_mod()).contents != self._mod.contents:
                self._take(_sound(old))  # another window has written to it, or an editor
            change = mod_files.change_of(old, gap.entry)
            edit(fields := dict(change.fields) if change else {})
            new = mod_files.with_change(old, gap.entry, fields)
            try:
                _mix_with(gap, {**self._known, MOD_ID: new}, MOD_ID)
            except FaultyPack as error:
                raise GahError(escaped(_told(error.faults[0].problem))) from error
            mod_files.write_mod(old, new)
            self._take(new)


def _sound(mod: Pack) -> Pack:
    if fault := first_fault(mod, packs_by_id()):
        text = msg("The mod {mod} has a fault, which you can mend in an editor: {fault}")
        raise GahError(escaped(text.fill(mod=MOD_ID, fault=fault.message)))
    return mod


def _mix_with(gap: Gap, known: Mapping[str, Pack], *more: str) -> Mix:
    return mix_of([gap.entry.pack.id, *gap.entry.fields.get("needs", ()), *more], known)


def _told(problem: str) -> str:
    return sentence(closed(message_of(problem)))


class BoxCard:
    """One entry. A key names one of its values, and a text is such a value in shorthand."""

    def __init__(self, box: MyBox, gap: Gap) -> None:
        self._box, self._gap = box, gap
        self.kind, self.keys = gap.entry.kind, gap.asked

    @property
    def _fields(self) -> Mapping[str, Any]:
        return self._box.fields_of(self._gap)

    @property
    def name(self) -> str:
        """As it is now."""
        return data_term(self.kind, self._fields.get("name", ""))

    @property
    def number(self) -> object:
        """That printed on it, or 0."""
        return self._fields.get("number", 0)

    @property
    def unknown(self) -> list[str]:
        """The keys of the values that are still ours, and not the owner's."""
        return self._gap.unknown_in(self._fields)

    @property
    def rules(self) -> Ruleset:
        """Those that word it."""
        return self._box.rules_of(self._gap)

    def _path(self, key: str) -> FieldPath:
        return field_paths(self.rules.registry.kinds[self.kind])[key]

    def _shorthand(self, key: str) -> Shorthand:
        return Shorthand(self._path(key).field.type, self.rules)

    def text(self, key: str) -> str:
        """The present value."""
        if key == "name":
            return say(self.name)
        value, default = _get(self._fields, key), self._path(key).field.default
        if value is None and default is not MISSING:
            value = list(default) if isinstance(default, tuple) else default
        return self._shorthand(key).spell(value)

    def _read(self, key: str, text: str) -> Any:
        """A name that is left as the reader's language has it stays one that can be translated."""
        if key == "name" and text.strip() == say(self.name):
            return str(self.name)
        return self._shorthand(key).read(text)

    def about(self, key: str) -> tuple[str, str]:
        """What a value means, and how to type it."""
        return field_help(self._path(key).way), self._shorthand(key).advice()

    def entry(self, key: str = "", text: str = "") -> Entry:
        """The card, or the card as it would be with a value. `GahError` says what is wrong."""
        fields, rules = dict(self._fields), self.rules
        if key:
            _put(fields, key, self._read(key, text))
            fields = {name: value for name, value in fields.items() if value is not None}
        decoder = Decoder(rules.registry, rules.content.entries)
        entry: Entry = decoder.entry(self.kind, self._gap.entry.id, fields)
        pieces = () if decoder.problems else decoder.pieces
        for _, problem in (*decoder.problems, *(f for _, p in pieces for f in p.faults(rules))):
            raise GahError(escaped(_told(problem)))
        return entry

    def enter(self, key: str, text: str) -> None:
        """Take a value as the owner's, whether it differs or not, or raise `GahError`."""
        self.entry(key, text)
        self._set(key, self._read(key, text), is_known=True)

    def put_back(self, key: str) -> None:
        """Return a value to ours, and mark it as such again."""
        self._set(key, _get(self._gap.entry.fields, key), is_known=False)

    def _set(self, key: str, value: Any, *, is_known: bool) -> None:
        ours, top = self._gap.entry.fields, key.partition(".")[0]

        def edit(table: dict[str, Any]) -> None:
            marked = {*self.unknown, key} - ({key} if is_known else set())
            changed = {top: self._fields.get(top)}
            _put(changed, key, value)
            reset = [name for name in table.pop(RESET, []) if name != top]
            for name in (top, OWN_DESIGN, RECONSTRUCTED):
                table.pop(name, None)
            if changed[top] is None:
                reset += [top] if top in ours else []
            elif is_known or changed[top] != ours.get(top):
                table[top] = changed[top]
            table |= {RESET: reset} if reset else {}
            # A changed field loses its mark by itself. A card of our own design has none to lose.
            if ours.get(OWN_DESIGN) and len(marked) < len(self.keys):
                table[OWN_DESIGN] = False
            unchanged = {
                name for name in ours.get(RECONSTRUCTED, ()) if name not in (*table, *reset)
            }
            if marked != unchanged and (OWN_DESIGN in table or not ours.get(OWN_DESIGN)):
                table[RECONSTRUCTED] = [name for name in self.keys if name in marked]

        self._box.change(self._gap, edit)


def _get(fields: Mapping[str, Any], key: str) -> Any:
    top, _, rest = key.partition(".")
    return _get(fields.get(top, {}), rest) if rest else fields.get(top)


def _put(fields: dict[str, Any], key: str, value: Any) -> None:
    """The tables on the way are replaced, since packs share them."""
    top, _, rest = key.partition(".")
    if rest:
        _put(inner := dict(fields.get(top) or {}), rest, value)
        value = {name: each for name, each in inner.items() if each is not None} or None
    fields[top] = value
