"""All that there is to translate, by the pack that it belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from gah.packs.languages.po_files import PoEntry
from gah.packs.loading.catalog import faults_of
from gah.packs.loading.order import ordered
from gah.packs.loading.plugins import installed
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import Pack
from gah.packs.reading.sources import bundled_packs
from gah.packs.translating.pack_messages import messages_of_pack
from gah.packs.translating.source_messages import Mention, NotLiteral, messages_of_package
from gah.text.template import Template

_PACKS_KEPT = 64


def own_messages(pack: Pack, known: Mapping[str, Pack]) -> list[PoEntry]:
    """A sound pack's, in the order of their files. Those of gah itself are the base game's."""
    below = [other for other in ordered([pack.id], known) if other is not pack]
    if pack.source != "bundled" or pack.has_only_challenges:  # it may use any module's cards
        below += [other for other in bundled_packs().values() if not other.has_only_challenges]
    if not pack.has_content:
        below = []
    given = {mention.english for other in below for mention in _mentions(other, known)}
    return _entries(m for m in _mentions(pack, known) if m.english not in given)


def messages_of_the_game(pack: Pack, known: Mapping[str, Pack]) -> list[PoEntry]:
    """Those of all that comes with gah, and of the packs that a translation names in `after`."""
    named = (known[id] for id in pack.manifest.after if id in known)
    sound = (other for other in named if not faults_of(other, known))
    packs = sorted(dict.fromkeys([*bundled_packs().values(), *sound]), key=lambda p: p.id != BASE)
    entries: dict[Template, PoEntry] = {}
    for entry in (entry for each in packs for entry in own_messages(each, known)):
        entries.setdefault(entry.english, entry)
    return list(entries.values())


def in_source(pack: Pack) -> tuple[Mention | NotLiteral, ...]:
    """What the code of a pack's plugin says."""
    plugin = installed().get(pack.manifest.plugin)
    package = "gah" if pack.id == BASE else plugin and plugin.module.partition(".")[0]
    return _of_package(package) if package else ()


@cache
def _of_package(name: str) -> tuple[Mention | NotLiteral, ...]:
    return tuple(messages_of_package(name))


def _mentions(pack: Pack, known: Mapping[str, Pack]) -> Iterator[Mention]:
    source = [found for found in in_source(pack) if isinstance(found, Mention)]
    literal = {mention.english for mention in source}
    packs = bundled_packs() if pack.source == "bundled" else known
    yield from source
    yield from (m for m in _in_data(pack, tuple(packs.items())) if m.english not in literal)


@lru_cache(maxsize=_PACKS_KEPT)
def _in_data(pack: Pack, known: tuple[tuple[str, Pack], ...]) -> tuple[Mention, ...]:
    return tuple(messages_of_pack(pack, dict(known)))


def _entries(mentions: Iterable[Mention]) -> list[PoEntry]:
    by_english: dict[Template, list[Mention]] = defaultdict(list)
    for mention in mentions:
        by_english[mention.english].append(mention)
    entries = [
        PoEntry(
            english,
            places=tuple(sorted({mention.place for mention in alike})),
            hints=_hints(alike),
        )
        for english, alike in by_english.items()
    ]
    return sorted(entries, key=_order)


def _hints(alike: list[Mention]) -> tuple[str, ...]:
    """Many cards name an item, and the hint is that of the item's own entry."""
    kind = alike[0].english.context.partition(" ")[0]
    hint = next((each.hint for each in alike if f"[{kind}." in each.hint), alike[0].hint)
    return (hint,) if hint else ()


def _order(entry: PoEntry) -> tuple[str, ...]:
    """A pack's texts stay in the order in which they are read, as those of a lesson have to."""
    place = entry.places[0]
    return (place, *entry.english) if place.endswith(".py") else (place,)
