"""The words of a pack that players read, found by saying them to a catalogue that listens."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from gettext import NullTranslations

from gah.engine.model.components import Resource
from gah.engine.model.entries import CHALLENGE, Entry
from gah.engine.model.seating import BOT, BOT_LEVELS
from gah.engine.runtime.ruleset import Ruleset
from gah.packs.authoring.docstrings import field_help
from gah.packs.authoring.gaps import gaps_of
from gah.packs.loading.catalog import mix_of
from gah.packs.loading.challenges import challenge_rules
from gah.packs.reading.challenge_list import read_challenges
from gah.packs.reading.edits import EditReader
from gah.packs.reading.field_paths import field_paths
from gah.packs.reading.manifest import BASE, MANIFEST
from gah.packs.reading.pack import Pack
from gah.packs.translating.source_messages import Mention
from gah.text import Message, data_term, say, speaking
from gah.text.template import Template


class _Stenographer(NullTranslations):
    def __init__(self) -> None:
        super().__init__()
        self.heard: dict[Template, None] = {}

    def gettext(self, message: str) -> str:
        return self.npgettext("", message, "", 1)

    def pgettext(self, context: str, message: str) -> str:
        return self.npgettext(context, message, "", 1)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        self.heard[Template(msgid1, msgid2, context)] = None
        return msgid1 if n == 1 else msgid2


def messages_of_pack(pack: Pack, known: Mapping[str, Pack]) -> Iterator[Mention]:
    """With those of gah and of other packs that its cards are made of. The pack has to be sound."""
    for place, texts in _texts(pack, known):
        with speaking(stenographer := _Stenographer()):
            for text in texts:
                say(text)
        yield from (Mention(english, f"{pack.id}/{place}") for english in stenographer.heard)


def _texts(pack: Pack, known: Mapping[str, Pack]) -> Iterator[tuple[str, Iterable[str]]]:
    yield MANIFEST, _of_manifest(pack)
    for found in read_challenges(pack).challenges:
        rules = challenge_rules(found.edit, known)
        own = EditReader(pack, found.edit.file, found.edit).edits
        place = _name_of(pack, found.edit.file.path)
        yield place, _within(found.set)
        yield place, _of_entry(rules.entries(CHALLENGE)[found.id], rules)
        for edit in own:
            yield place, _of_edit(edit.kind, edit.id, rules)
    if pack.has_only_challenges:
        return
    for file in pack.files:
        for edit in EditReader(pack, file).edits:
            rules = mix_of([pack.id, *edit.fields.get("needs", ())], known).rules
            yield _name_of(pack, file.path), _of_edit(edit.kind, edit.id, rules)
    rules = mix_of([pack.id], known).rules
    if pack.id == BASE or pack.manifest.plugin:
        yield MANIFEST, _of_registry(rules)
    for gap in gaps_of(pack) if pack.source == "bundled" else ():
        kind = mix_of([pack.id, *gap.entry.fields.get("needs", ())], known).rules.registry.kinds
        paths = field_paths(kind[gap.entry.kind])
        for key in gap.asked:
            name = data_term("field", key.replace("_", " ").replace(".", " "))
            yield _name_of(pack, gap.entry.file.path), [name, field_help(paths[key].way)]


def _name_of(pack: Pack, path: str) -> str:
    return path.removeprefix(str(pack.contents.root))[1:].replace("\\", "/")


def _of_manifest(pack: Pack) -> Iterator[str]:
    yield from _within(pack.manifest)
    for option in pack.manifest.options.values():
        yield from map(option.choice_name, option.choices)
    for levels in pack.manifest.seats.values():
        yield from (data_term("level", level) for level in levels)
    if pack.id == BASE:
        yield data_term("kind of seat", BOT)
        yield from (data_term("level", level) for level in BOT_LEVELS)


def _of_registry(rules: Ruleset) -> Iterator[str]:
    yield from (data_term("kind of entry", k.replace("_", " ")) for k in rules.registry.kinds)


def _of_edit(kind: str, id: str, rules: Ruleset) -> Iterator[str]:
    """A pack may leave the prefix off an id."""
    if kind in rules.registry.kinds:
        for full_id, entry in rules.entries(kind).items():
            if full_id == id or full_id.endswith(f":{id}"):
                yield from _of_entry(entry, rules)


def _of_entry(entry: Entry, rules: Ruleset) -> Iterator[str]:
    yield from _within(entry)
    yield from (*rules.card_text(entry), entry.brief(rules))
    if isinstance(entry, Resource):
        yield from (entry.many, entry.noun(2))


def _within(value: object) -> Iterator[str]:
    if isinstance(value, Message):
        yield value
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from _within(getattr(value, field.name))
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _within(item)
