"""What a pack adds, changes and removes, in the cards' own words."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from gah.engine.challenges.briefing import briefing_of
from gah.engine.model.entries import CHALLENGE
from gah.engine.model.errors import GahError
from gah.frozen_classes import frozen_class
from gah.packs.loading.catalog import Mix, mix_of
from gah.packs.loading.challenges import challenge_rules
from gah.packs.reading.challenge_list import FoundChallenge, read_challenges
from gah.packs.reading.edits import RESET, Edit, EditReader, Verb
from gah.packs.reading.pack import Pack
from gah.packs.reading.sources import packs_by_id
from gah.text import data_term, lines_of, msg
from gah.text.finishing import escaped

_DOES = {
    "adds": msg("adds {entry}"),
    "changes": msg("changes {entry}"),
    "removes": msg("removes {entry}"),
}


@frozen_class
class EntryChange:
    """What a pack does to one entry."""

    verb: Verb
    kind: str
    id: str
    name: str
    fields: tuple[str, ...]
    """The names of those that it changes."""
    text: tuple[str, ...]
    """The card as it then reads or, for an entry without text, its values."""

    @property
    def summary(self) -> str:
        """For a player, beside the name: `changes guest.baroness: vp`."""
        entry = f"{self.kind}.{self.id}"
        if self.fields:
            return msg("changes {entry}: {fields}", entry=entry, fields=", ".join(self.fields))
        return _DOES[self.verb].fill(entry=entry)

    @property
    def heading(self) -> str:
        """For a modder: `changes guest.baroness (Baroness): vp`."""
        fields = f": {', '.join(self.fields)}" if self.fields else ""
        return f"{self.verb} {self.kind}.{self.id} ({self.name}){fields}"


def changes_of(pack: Pack, known: Mapping[str, Pack] | None = None) -> list[EntryChange]:
    """All that a pack does, with the packs that it can build on. Nothing for a broken one."""
    known = {**(packs_by_id() if known is None else known), pack.id: pack}
    try:
        mix = fullest_mix(pack, known)
    except GahError:
        return []
    changes = [_change(edit, mix) for edit in mix.merger.edits(pack)] + _themes(pack)
    return changes + [_challenge(found, known) for found in read_challenges(pack).challenges]


def fullest_mix(pack: Pack, known: Mapping[str, Pack]) -> Mix:
    """A pack with all that it can build on or, if those do not go together, by itself."""
    try:
        return mix_of([pack.id, *companions(pack, known)], known)
    except GahError:
        return mix_of([pack.id], known)


def companions(pack: Pack, known: Mapping[str, Pack]) -> list[str]:
    """The sound packs, of those that are there, that some part of a pack waits for."""
    ids = dict.fromkeys([*pack.manifest.after, *(id for _, id in needs_of(pack))])
    wanted = (id for id in ids if id != pack.id and id not in pack.manifest.conflicts)
    return [id for id in wanted if id in known and not known[id].faults]


def needs_of(pack: Pack) -> list[tuple[Edit, str]]:
    """Each pack that an entry names under `needs`."""
    edits = (edit for file in pack.files for edit in EditReader(pack, file).edits)
    lists = ((edit, edit.fields.get("needs")) for edit in edits)
    return [
        (e, id) for e, ids in lists if isinstance(ids, list) for id in ids if isinstance(id, str)
    ]


def _change(edit: Edit, mix: Mix) -> EntryChange:
    entry = mix.rules.entries(edit.kind).get(edit.id)
    written = mix.merger.history[edit.kind, edit.id][0].fields
    name = entry.name if entry else escaped(data_term(edit.kind, str(written.get("name", edit.id))))
    fields = [*(name for name in edit.fields if name != RESET), *edit.fields.get(RESET, ())]
    text: list[str] = []
    if entry:
        text = mix.rules.card_text(entry)
        if edit.verb == "changes" or not entry.describe(mix.rules):
            shown = (name for name in edit.fields if name != "name")
            text += [f"{name} = {_spelt(edit.fields[name])}" for name in shown]
    changed = tuple(map(escaped, fields)) if edit.verb == "changes" else ()
    return EntryChange(edit.verb, edit.kind, edit.id, name, changed, tuple(text))


def _themes(pack: Pack) -> list[EntryChange]:
    text = (msg("A colour theme. Choose it in the settings."),)
    themes = pack.manifest.themes.items()
    return [EntryChange("adds", "theme", pack.full_id(id), t.name, (), text) for id, t in themes]


def _challenge(found: FoundChallenge, known: Mapping[str, Pack]) -> EntryChange:
    """The bundled ones are too many to compile for a list, and have screens of their own."""
    text = list(lines_of(found.billing.story))
    if found.edit.pack.source != "bundled":
        with suppress(GahError):
            told = briefing_of(challenge_rules(found.edit, known))
            text = [*told.goals, *told.house_rules, *told.length]
    return EntryChange("adds", CHALLENGE, found.id, found.billing.name, (), tuple(text))


def _spelt(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_spelt(item)}' for key, item in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    return f'"{escaped(value)}"' if isinstance(value, str) else str(value).lower()
