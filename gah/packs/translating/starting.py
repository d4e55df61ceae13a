"""Writes the files that a translator starts from."""

from __future__ import annotations

import json
from pathlib import Path

from gah.engine.model.errors import GahError, PackError
from gah.packs.authoring.install import write_pack
from gah.packs.authoring.scaffold import id_and_title
from gah.packs.checking.checkup import known_with, pack_at
from gah.packs.languages.codes import ENGLISH_CODE, code_of, language_of_file
from gah.packs.languages.offered import name_of
from gah.packs.languages.po_files import PoEntry, spell_po
from gah.packs.loading.catalog import faults_of
from gah.packs.reading.faults import FaultyPack
from gah.packs.reading.manifest import FORMAT, MANIFEST
from gah.packs.reading.pack import Pack, read_pack
from gah.packs.translating.hints import PREFACE
from gah.packs.translating.template import messages_of_the_game, own_messages
from gah.shell import command
from gah.text.quoting import quoted
from gah.windows import shown_path

TEMPLATE = "template.pot"
_MANIFEST = """\
id = "{id}"
name = {name}
version = "1.0"
format = {format}
description = {description}

# Other mods to translate too. After a change here, write the template again.
after = []
"""


def write_template(name: str, language: str = "") -> tuple[Pack, int, list[Path]]:
    """Write a pack's template, and a `.po` file if the language has none. No work is overwritten.

    A pack with cards gets its own words. Any other gets all of the game's, and is made if need be.
    It returns the pack, the number of messages and the files.
    """
    code = code_of(language)
    if not language and name_of(named := code_of(name)) != named:  # `gah mods template fr`
        code = "" if named == ENGLISH_CODE else named
    if language and code in ("", ENGLISH_CODE):
        raise PackError(f"{quoted(language)} is no language to translate into. Use fr, pt_BR...")
    pack = _pack_for(name, code)
    entries = _messages(pack)
    texts = {TEMPLATE: spell_po(entries, "", PREFACE)}
    if code and code not in map(language_of_file, pack.translations):
        texts[f"{code}.po"] = spell_po(entries, code, PREFACE)
    paths = {pack.contents.root / file: text for file, text in texts.items()}
    for path, text in paths.items():
        try:
            path.unlink(missing_ok=True)  # a link would lead out of the pack
            path.write_text(text, "utf-8", newline="\n")
        except OSError as error:
            raise PackError(f"Cannot write {shown_path(path)}: {error.strerror}.") from error
    return pack, len(entries), list(paths)


def _pack_for(name: str, code: str) -> Pack:
    try:
        pack = pack_at(name)
    except GahError:
        if any(mark in name for mark in "/\\."):
            raise
        return _new_pack(name, code)
    if pack.source == "bundled":
        way = command("mods", "template", "my-language")
        raise PackError(f"{pack.id!r} comes with gah, and is translated with the whole game: {way}")
    if not pack.faults and not Path(pack.place).is_dir():
        raise PackError(f"{shown_path(pack.place)} is a zip. Unpack it, and name the folder.")
    return pack


def _new_pack(name: str, code: str) -> Pack:
    id, title = id_and_title(name)
    about = f"The game in {name_of(code)}." if code else "The game in another language."
    facts = {"name": title, "description": about}
    spelt = {key: json.dumps(fact, ensure_ascii=False) for key, fact in facts.items()}
    manifest = _MANIFEST.format(id=id, format=FORMAT, **spelt)
    return read_pack(write_pack(id, {MANIFEST: manifest.encode()}))


def _messages(pack: Pack) -> list[PoEntry]:
    known = known_with(pack)
    if faults := faults_of(known[pack.id], known):
        raise FaultyPack(faults)
    own = own_messages(pack, known)
    if pack.has_content or pack.manifest.themes:
        return own
    game = messages_of_the_game(pack, known)
    given = {entry.english for entry in game}
    return [*game, *(entry for entry in own if entry.english not in given)]
