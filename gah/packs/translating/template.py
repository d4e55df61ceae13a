"""All that there is to translate, by the pack that it belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from gah.packs.languages.po_files import PoEntry
from gah.packs.loading.order import ordered
from gah.packs.loading.plugins import installed
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import Pack
from gah.packs.translating.pack_messages import messages_of_pack
from gah.packs.translating.source_messages import Mention, messages_of_package
from gah.text.template import Template


def messages_by_pack(packs: Iterable[Pack], known: Mapping[str, Pack]) -> dict[str, list[PoEntry]]:
    """Each pack's own messages, in the order of their files. Those of gah are the base game's."""

    @cache
    def mentions(pack: Pack) -> list[Mention]:
        source = list(_in_source(pack))
        literal = {mention.english for mention in source}
        return source + [m for m in messages_of_pack(pack, known) if m.english not in literal]

    def own(pack: Pack) -> list[PoEntry]:
        below = [other for other in ordered([pack.id], known) if other is not pack]
        given = {mention.english for other in below for mention in mentions(other)}
        if not pack.manifest.plugin and pack.id != BASE:  # it may use the cards of any module
            modules = [p for p in known.values() if p.manifest.plugin and p.source == "bundled"]
            given |= {mention.english for module in modules for mention in mentions(module)}
        return _entries(mention for mention in mentions(pack) if mention.english not in given)

    return {pack.id: own(pack) for pack in packs}


def _in_source(pack: Pack) -> Iterator[Mention]:
    plugin = installed().get(pack.manifest.plugin)
    package = "gah" if pack.id == BASE else plugin and plugin.module.partition(".")[0]
    for found in messages_of_package(package) if package else ():
        if isinstance(found, Mention):
            yield found


def _entries(mentions: Iterable[Mention]) -> list[PoEntry]:
    by_english: dict[Template, list[Mention]] = defaultdict(list)
    for mention in mentions:
        by_english[mention.english].append(mention)
    entries = [
        PoEntry(
            english,
            places=tuple(sorted({mention.place for mention in alike})),
            hints=tuple(dict.fromkeys(mention.hint for mention in alike if mention.hint))[:1],
        )
        for english, alike in by_english.items()
    ]
    # A pack's texts stay in the order in which they are read, as those of a lesson have to.
    return sorted(entries, key=lambda e: (e.places[0], e.english * e.places[0].endswith(".py")))
