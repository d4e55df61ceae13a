"""The packs that were found: where each is from, its faults, and what it adds or changes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial

from textual.content import Content

from gah.folders import mods_folder
from gah.packs.checking.changes import changes_of
from gah.packs.loading.catalog import Listing, list_packs
from gah.packs.reading.pack import SOURCE_NAMES
from gah.text import say
from gah.text.superseded import counted
from gah.tui.screens.browser import Article, Browser
from gah.tui.screens.page import BLANK, fitted, stacked, styled
from gah.tui.widgets.text import plain

SOURCE_WIDTH = 8
MOST_SHOWN = 300
"""Laying out the text of thousands of cards would hold up the list."""
HOW_TO = """\
A mod is a folder of TOML files that adds cards, corrects numbers or makes a house rule. \
Tick it on the new-game screen to play with it. Nothing in a mod can run as code.

Mods are kept in
  {folder}

On the command line:
  gah mods new NAME      begin one
  gah mods try NAME      play its cards
  gah mods check PATH    find its faults
  gah mods install PATH  a folder or zip
  gah mods remove NAME"""


class ModsScreen(Browser):
    """The player's own packs come first."""

    HEADING = "Mods"
    PLACEHOLDER = "a name, or: broken"

    def __init__(self) -> None:
        listings = sorted(list_packs(), key=lambda listing: listing.pack.source == "bundled")
        how_to = partial(plain, HOW_TO.format(folder=mods_folder()))
        guide = Article("Adding mods", "Adding mods", styled("Adding mods", "$accent"), "", how_to)
        super().__init__([guide, *map(_article, listings)])


def _article(listing: Listing) -> Article:
    pack, manifest = listing.pack, listing.pack.manifest
    origin = say(SOURCE_NAMES[pack.source])
    source = styled("broken", "bold $bad") if listing.faults else styled(origin, "$muted")
    row = fitted(source, max(SOURCE_WIDTH, source.cell_length + 1)) + plain(manifest.name)
    words = f"{manifest.id} {manifest.description} {source.plain}"
    return Article(manifest.name, origin, row, words, cache(lambda: stacked(_report(listing))))


def _report(listing: Listing) -> Iterator[Content]:
    pack, manifest = listing.pack, listing.pack.manifest
    yield styled(manifest.name, "bold $accent")
    yield styled(f"{manifest.id} {manifest.version}", "$muted")
    if pack.source != "bundled":
        yield styled(pack.place, "$muted")
    yield plain(manifest.description)
    if manifest.requires:
        yield plain(f"Requires: {', '.join(manifest.requires)}")
    if manifest.plugin:
        yield plain(f"Runs the installed plugin {manifest.plugin}.")
    yield BLANK
    if listing.faults:
        yield styled(f"It cannot be played: {counted(len(listing.faults), 'fault')}", "bold $bad")
        yield from (plain(f"\n{fault}") for fault in listing.faults[:MOST_SHOWN])
        return
    changes = changes_of(pack)
    for change in changes[:MOST_SHOWN]:
        name = styled(change.name, "bold $bad" if change.verb == "removes" else "bold $good")
        yield name + styled(f"  {say(change.summary)}", "$muted")
        yield from (plain(f"  {line}") for line in change.text)
    if more := len(changes[MOST_SHOWN:]):
        yield styled(f"\nand {more} more. The card browser has them all.", "$muted")
