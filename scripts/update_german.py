"""Brings the German `.po` files under `content/` in line with the messages of the source and packs.

    python scripts/update_german.py [PART OF A PATH ...]

It adds what is new, with no translation, drops what is stale, mends a merge's conflicts, and writes
the compiled files that the game reads. Given parts of paths, such as `app.de`, only those.
"""

import os
import re
import sys
from collections import defaultdict
from pathlib import Path

from gah.packs.checking.translations import TranslationCheck
from gah.packs.languages.compiled import SUFFIX, compile_po
from gah.packs.languages.po_files import PoEntry, parse_po, spell_po
from gah.packs.reading.manifest import BASE
from gah.packs.reading.sources import bundled_packs
from gah.packs.translating.template import own_messages

RULES = ("gah/engine/", "gah/kit/", "gah/text/", "gah/plugin.py")
CONFLICT = re.compile(rb"^<{7}.*?\n(.*?)^(?:\|{7}.*?)?^={7}\n(.*?)^>{7}.*?\n", re.M | re.S)


def file_name(pack, places):
    """The base game's messages are too many for one file."""
    if pack != BASE:
        return "de.po"
    if any(place.startswith(RULES) for place in places):
        return "rules.de.po"
    return "cards.de.po" if any(place.startswith(f"{BASE}/") for place in places) else "app.de.po"


def wanted():
    """The entries that each file has to have, without their translations."""
    packs, files = bundled_packs(), defaultdict(list)
    for pack in packs.values():
        for entry in own_messages(pack, packs):
            files[pack.contents.root / file_name(pack.id, entry.places)].append(entry)
    return files


def written():
    """The entries that each file has. Of one with conflicts, those of both sides."""
    files = {}
    for pack in bundled_packs().values():
        for path in sorted(pack.contents.root.glob("*de.po")):
            sides = {CONFLICT.sub(side, path.read_bytes()): None for side in (rb"\1", rb"\2")}
            files[path] = [entry for side in sides for entry in parse_po(side).entries]
    return files


def by_english(entries):
    return {entry.english: entry for entry in sorted(entries, key=lambda entry: entry.is_done)}


def updated(entries, before, anywhere):
    """A file's entries, each with the translation that it has had here, or in any other file."""
    here = by_english(before)
    for entry in entries:
        found = here.get(entry.english)
        if not (found and found.texts):
            found = anywhere.get(entry.english, PoEntry(entry.english))
        yield found._replace(places=entry.places)


def main(parts):
    old, new = written(), wanted()
    anywhere = by_english(entry for entries in old.values() for entry in entries)
    homes = {entry.english: path for path, entries in new.items() for entry in entries}
    paths = {p for p in {*old, *new} if not parts or any(part in p.as_posix() for part in parts)}
    # A message that has moved takes its translation along, whatever file it goes to.
    for path, entries in old.items():
        moved = by_english(entries).keys() - {entry.english for entry in new[path]}
        paths |= {homes[english] for english in moved if english in homes and path in paths}
    for path in sorted(paths):
        entries = list(updated(new[path], old.get(path, ()), anywhere))
        shown = os.path.relpath(path)
        path.write_text(spell_po(entries, "de"), "utf-8", newline="\n")
        path.with_suffix(SUFFIX).write_bytes(compile_po(path.read_bytes(), "de"))
        for stale in (entry for entry in old.get(path, ()) if entry.english not in homes):
            print(f"{shown}: dropped {stale.english.one!r}, which was {list(stale.texts)}")
        if missing := sum(not entry.is_done for entry in entries):
            print(f"{shown}: {missing} of {len(entries)} to translate")
    for pack in bundled_packs().values():
        for fault in TranslationCheck(pack).faults:
            if Path(fault.file) in paths:
                print(fault)


if __name__ == "__main__":
    main(sys.argv[1:])
