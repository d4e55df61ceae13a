"""Brings the German `.po` files under `content/` in line with the messages of the source and packs.

    python scripts/update_german.py [PART OF A PATH ...]

It adds what is new, with no translation, drops what is stale, and mends a merge's conflicts. Given
parts of paths, such as `app.de` or `school`, it writes only those files.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from gah.packs.languages.po_files import PoEntry, parse_po, spell_po
from gah.packs.reading.manifest import BASE
from gah.packs.reading.sources import bundled_packs
from gah.packs.translating.template import messages_by_pack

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
    for id, entries in messages_by_pack(packs.values(), packs).items():
        for entry in entries:
            files[packs[id].contents.root / file_name(id, entry.places)].append(entry)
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


def main(parts):
    old, new = written(), wanted()
    anywhere = by_english(entry for entries in old.values() for entry in entries)
    in_use = {entry.english for entries in new.values() for entry in entries}
    for path in sorted(old.keys() | new.keys()):
        if parts and not any(part in path.as_posix() for part in parts):
            continue
        here, entries = by_english(old.get(path, ())), []
        for entry in new[path]:
            found = here.get(entry.english)
            if not (found and any(found.texts)):
                found = anywhere.get(entry.english, PoEntry(entry.english))
            entries.append(found._replace(places=entry.places, hints=()))
        path.write_text(spell_po(entries, "de"), "utf-8", newline="\n")
        shown = path.relative_to(Path(__file__).resolve().parents[1])
        for stale in (here[english] for english in here.keys() - in_use):
            print(f"{shown}: dropped {stale.english.one!r}, which was {list(stale.texts)}")
        if missing := sum(not entry.is_done for entry in entries):
            print(f"{shown}: {missing} of {len(entries)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
