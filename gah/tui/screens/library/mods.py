"""The packs that were found: where each is from, its faults, and what it adds or changes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from gah.folders import mods_folder
from gah.kit.lines import Cell, Line, in_a_row, words
from gah.packs.checking.changes import changes_of
from gah.packs.languages.codes import language_of_file
from gah.packs.languages.offered import name_of
from gah.packs.loading.catalog import Listing, list_packs
from gah.packs.reading.pack import SOURCE_NAMES
from gah.text import joined, msg, plural
from gah.tui.screens.library.browser import Article, Browser
from gah.tui.widgets.text import plain

MOST_SHOWN = 300
"""Laying out the text of thousands of cards would hold up the list."""
INDENT = Cell("  ")
COMMANDS = {
    "gah mods new NAME": msg("begin one"),
    "gah mods try NAME": msg("play its cards"),
    "gah mods check PATH": msg("find its faults"),
    "gah mods install PATH": msg("a folder or zip"),
    "gah mods remove NAME": msg("take it away"),
}


class ModsScreen(Browser):
    """The player's own packs come first."""

    HEADING = msg("Mods")
    PLACEHOLDER = msg("a name, or: broken")

    def __init__(self) -> None:
        listings = sorted(list_packs(), key=lambda listing: listing.pack.source == "bundled")
        title = msg("Adding mods")
        guide = Article(title, "", plain(title, "$accent"), [], _how_to)
        super().__init__([guide, *map(_article, listings)])


def _how_to() -> list[Line]:
    what = msg(
        "A mod is a folder of TOML files that adds cards, corrects numbers or makes a house rule. "
        "Tick it on the new-game screen to play with it. Nothing in a mod can run as code."
    )
    column = max(map(len, COMMANDS)) + 2
    return [
        words(what),
        [],
        words(msg("Mods are kept in this folder:")),
        [INDENT, *words(str(mods_folder()), "bold")],
        [],
        words(msg("On the command line:")),
        *([INDENT, Cell(c.ljust(column), "bold"), *words(does)] for c, does in COMMANDS.items()),
    ]


def _article(listing: Listing) -> Article:
    manifest, origin = listing.pack.manifest, SOURCE_NAMES[listing.pack.source]
    state = msg("broken") if listing.faults else origin
    row = plain(manifest.name) + " " + plain(state, "bold $bad" if listing.faults else "$muted")
    more = [manifest.id, manifest.description, state]
    return Article(manifest.name, origin, row, more, cache(lambda: list(_report(listing))))


def _report(listing: Listing) -> Iterator[Line]:
    pack, manifest = listing.pack, listing.pack.manifest
    yield words(joined([manifest.id, manifest.version], " "), "muted")
    if pack.source != "bundled":
        yield words(pack.place, "muted")
    yield words(manifest.description)
    if manifest.requires:
        yield words(msg("Requires: {packs}", packs=joined(manifest.requires)))
    if manifest.plugin:
        yield words(msg("Runs the installed plugin {plugin}.", plugin=manifest.plugin))
    if pack.source != "bundled" and pack.translations:
        names = map(name_of, sorted(set(map(language_of_file, pack.translations)) - {""}))
        yield words(msg("Languages, to choose in the settings: {names}", names=joined(names)))
    yield []
    if count := len(listing.faults):
        text = plural("It cannot be played: {n} fault", "It cannot be played: {n} faults", count)
        yield words(text, "bad bold")
        for fault in listing.faults[:MOST_SHOWN]:
            yield from ([], *map(words, str(fault).split("\n")))
        return
    changes = changes_of(pack)
    for change in changes[:MOST_SHOWN]:
        name = words(change.name, "bad bold" if change.verb == "removes" else "good bold")
        yield in_a_row([name, words(change.summary, "muted")], "  ")
        yield from ([INDENT, *words(line)] for line in change.text)
    if more := len(changes[MOST_SHOWN:]):
        rest = plural("And {n} more, under Cards.", "And {n} more, all under Cards.", more)
        yield from ([], words(rest, "muted"))
