"""How much of the game, and of its own words, a pack has translated."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from gah.packs.checking.translations import TranslationCheck, fault_of
from gah.packs.languages.offered import name_of
from gah.packs.reading.pack import Pack
from gah.packs.translating.source_messages import NotLiteral
from gah.packs.translating.template import in_source, messages_of_the_game, own_messages
from gah.text.superseded import counted
from gah.text.template import Template

MOST_NOTES = 10


def progress_of(pack: Pack, known: Mapping[str, Pack]) -> Iterator[str]:
    """Lines for `gah mods check`, about a pack that has no fault but in its translations."""
    check = TranslationCheck(pack)
    own = {entry.english for entry in own_messages(pack, known)} if check.entries else set()
    for language, entries in sorted(check.entries.items()):
        written = {entry.english for _, entry in entries}
        game = set()
        if pack.source != "bundled" and (pack.has_only_looks or not written <= own):
            game = {entry.english for entry in messages_of_the_game(pack, known)}
        done = {e.english for path, e in entries if e.is_done and (path, e) not in check.unsound}
        if pack.has_only_looks:
            shares = [_share(done, game | own, "messages")]
        else:
            shares = [_share(done, own, "messages of its own")]
            shares += [_share(done, game, "of the game's")] if done & game else []
        fuzzy = sum(entry.is_fuzzy and bool(entry.texts) for _, entry in entries)
        unused = f"; {fuzzy:,} fuzzy, and so not used" if fuzzy else ""
        name = language if name_of(language) == language else f"{language} ({name_of(language)})"
        yield f"{name}: translated {', and '.join(shares)}{unused}."
        stale = [(p, e) for p, e in entries if e.english not in own and e.english not in game]
        for path, entry in stale[:MOST_NOTES]:
            yield f"note: {fault_of(path, entry, 'is no message of the game or of this pack')}"
        if more := stale[MOST_NOTES:]:
            yield f"note: The same goes for {counted(len(more), 'more entry', 'more entries')}."
    for found in in_source(pack) if check.entries else ():
        if isinstance(found, NotLiteral):
            yield f"note: {found.place}:{found.line}: only a string literal can be translated"


def _share(done: set[Template], wanted: set[Template], things: str) -> str:
    count = len(done & wanted)
    return f"{count:,} of {len(wanted):,} {things} ({100 * count // max(1, len(wanted))}%)"
