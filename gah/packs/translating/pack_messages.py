"""The words of a pack that players read, found by saying them to a catalogue that listens."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from gettext import NullTranslations
from pathlib import Path

from gah.engine.model.components import Resource
from gah.engine.model.entries import CHALLENGE, Entry
from gah.engine.model.seating import BOT, BOT_LEVELS
from gah.engine.runtime.ruleset import Ruleset
from gah.packs.authoring.docstrings import field_help
from gah.packs.authoring.gaps import gaps_of
from gah.packs.authoring.shorthand import Shorthand
from gah.packs.loading.catalog import mix_of
from gah.packs.loading.challenges import challenge_rules
from gah.packs.reading.challenge_list import read_challenges
from gah.packs.reading.edits import Edit, EditReader
from gah.packs.reading.faults import FaultyPack
from gah.packs.reading.manifest import BASE, MANIFEST
from gah.packs.reading.pack import Pack
from gah.packs.reading.pack_fields import field_paths
from gah.packs.translating.hints import about_field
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
    for file, heading, texts in _texts(pack, known):
        with speaking(stenographer := _Stenographer()):
            for text in texts:
                say(text)
        for english in stenographer.heard:
            yield Mention(english, f"{pack.id}/{file}", about_field(english, heading))


def _texts(pack: Pack, known: Mapping[str, Pack]) -> Iterator[tuple[str, str, Iterable[str]]]:
    """A file, the heading of a table in it, and its texts."""
    yield MANIFEST, "", _of_manifest(pack)
    for found in read_challenges(pack).challenges:
        try:
            rules, file = challenge_rules(found.edit, known), _name_of(pack, found.edit)
        except FaultyPack:
            if pack.source == "bundled":  # its module has been removed
                continue
            raise
        yield file, "", _within(found.set)
        yield file, found.edit.heading, _of_entry(rules.entries(CHALLENGE)[found.id], rules)
        for edit in EditReader(pack, found.edit.file, found.edit).edits:
            yield file, edit.heading, _of_edit(edit, rules)
    if pack.has_only_challenges or not pack.has_content:
        return

    def rules_of(edit: Edit) -> Ruleset:
        others = (*edit.fields.get("needs", ()), *pack.manifest.after)
        return mix_of([pack.id, *(id for id in others if id in known)], known).rules

    for edit in (edit for file in pack.files for edit in EditReader(pack, file).edits):
        yield _name_of(pack, edit), edit.heading, _of_edit(edit, rules_of(edit))
    if pack.id == BASE or pack.manifest.plugin:
        yield MANIFEST, "", _of_registry(mix_of([pack.id], known).rules)
    for gap in gaps_of(pack) if pack.source == "bundled" else ():  # which My box asks for
        rules = rules_of(gap.entry)
        paths = field_paths(rules.registry.kinds[gap.entry.kind])
        for key in gap.asked:
            name = data_term("field", key.replace("_", " ").replace(".", " "))
            advice = Shorthand(paths[key].field.type, rules).advice()
            yield _name_of(pack, gap.entry), "", [name, field_help(paths[key].way), advice]


def _name_of(pack: Pack, edit: Edit) -> str:
    return Path(edit.file.path).relative_to(pack.contents.root).as_posix()


def _of_registry(rules: Ruleset) -> Iterator[str]:
    """With the name of every fact, since any mod's card may speak of one."""
    yield from (data_term("kind of entry", k.replace("_", " ")) for k in rules.registry.kinds)
    topics = (*rules.events.values(), *rules.quantities.values(), *rules.registry.deeds.values())
    facts = ((topic, *fact) for topic in topics for fact in topic.facts.items())
    for name in sorted({name for on, name, fact in facts if on.phrase or fact.kind == "number"}):
        yield from (data_term("fact", name), data_term("fact", name.replace("_", " ")))


def _of_manifest(pack: Pack) -> Iterator[str]:
    yield from _within(pack.manifest)
    for option in pack.manifest.options.values():
        yield from map(option.choice_name, option.choices)
    for levels in pack.manifest.seats.values():
        yield from (data_term("level", level) for level in levels)
    if pack.id == BASE:
        yield data_term("kind of seat", BOT)
        yield from (data_term("level", level) for level in BOT_LEVELS)


def _of_edit(edit: Edit, rules: Ruleset) -> Iterator[str]:
    """A pack may leave the prefix off an id."""
    if edit.kind in rules.registry.kinds:
        entries = rules.entries(edit.kind)
        ids = (edit.pack.full_id(edit.id), edit.id, *(f"{pack}:{edit.id}" for pack in rules.packs))
        if id := next((id for id in ids if id in entries), None):
            yield from _of_entry(entries[id], rules)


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
