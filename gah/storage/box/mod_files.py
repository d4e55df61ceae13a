"""The mod that holds the box. Whatever its owner has written in it by hand stays."""

from __future__ import annotations

import io
import os
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from gah.engine.model.errors import GahError, SaveError
from gah.folders import mods_folder, typed_path
from gah.packs.authoring.install import write_pack
from gah.packs.authoring.toml_items import field_item
from gah.packs.reading.edits import CHANGE, Edit, EditReader
from gah.packs.reading.manifest import FORMAT, MANIFEST
from gah.packs.reading.pack import Pack, pack_of
from gah.packs.reading.pack_files import PackContents, read_contents
from gah.packs.reading.sources import packs_by_id
from gah.storage.files import disk
from gah.storage.files.faults import CANNOT_WRITE, check_path, refused
from gah.text import msg
from gah.text.finishing import escaped
from gah.toml_files import decode_text
from gah.windows import shown_path

MOD_ID = "my-box"
_FILE = "box.toml"
_HEAD = "# Written by the screen My box. You can edit it too, and your comments stay.\n"
_MANIFEST = f"""\
id = "{MOD_ID}"
name = "My box"
version = "1.0"
format = {FORMAT}
description = "The values of one owner's copy of the game."
after = []
"""


def read_mod() -> Pack:
    """As it is now, or as it would begin. It raises `GahError` if it cannot be written to."""
    folder = mods_folder() / MOD_ID
    if not (pack := packs_by_id().get(MOD_ID)):
        return pack_of(PackContents(folder, {MANIFEST: _MANIFEST.encode()}), folder)
    if pack.source != "mod" or not Path(pack.place).is_dir():
        text = msg(
            "The pack {mod} at {path} is no folder of your own, so nothing can be entered in it. "
            "Move it away, and then unpack it with: gah mods install PATH"
        )
        raise GahError(escaped(text.fill(mod=MOD_ID, path=shown_path(pack.place))))
    return pack


def change_of(mod: Pack, entry: Edit) -> Edit | None:
    """The mod's table for an entry."""
    edits = (edit for file in mod.files for edit in EditReader(mod, file).edits)
    key = "changes", entry.kind, entry.id
    return next((edit for edit in edits if (edit.verb, edit.kind, edit.id) == key), None)


def with_change(mod: Pack, entry: Edit, fields: Mapping[str, Any]) -> Pack:
    """The mod with exactly these fields in its table for an entry. Nothing is written."""
    files, root, old = dict(mod.contents.files), mod.contents.root, change_of(mod, entry)
    name = Path(old.file.path).relative_to(root).as_posix() if old else _FILE
    text = decode_text(files[name]) if name in files else _HEAD
    if old:
        text = _edited(text, old, fields)
    else:
        lines = (f"{key} = {field_item(value).as_string()}\n" for key, value in fields.items())
        text = f"{text.rstrip()}\n\n[{CHANGE}.{entry.kind}.{entry.id}]\n{''.join(lines)}"
    files[name] = text.encode()
    if entry.pack.id not in (*mod.manifest.after, *mod.manifest.requires):
        manifest = tomlkit.parse(decode_text(files[MANIFEST]))
        manifest["after"] = [*mod.manifest.after, entry.pack.id]
        files[MANIFEST] = manifest.as_string().encode()
    new = pack_of(replace(mod.contents, files=files), Path(mod.place))
    if (change.fields if (change := change_of(new, entry)) else {}) != fields:
        reason = msg("Its layout is too unusual; edit it by hand")
        raise refused(CANNOT_WRITE, root / name, reason)
    return new


def _edited(text: str, old: Edit, fields: Mapping[str, Any]) -> str:
    """As it was, if tomlkit cannot change it. That is slow, so it is given the one table alone."""
    own = re.escape(old.heading)
    found = re.search(rf"(?ms)^\[{own}\].*?(?=^\[(?!\[?{own}\.)|\Z)", text)
    start, end = found.span() if found else (0, len(text))
    part = text[start:end].rstrip()
    with suppress(TOMLKitError, ValueError):
        document: Any = tomlkit.parse(f"{part}\n")
        table = document[CHANGE][old.kind][old.id]
        for key, value in fields.items():
            if old.fields.get(key) != value:
                table[key] = field_item(value)
        for key in old.fields.keys() - fields.keys():
            del table[key]
        return f"{text[:start]}{document.as_string().rstrip()}{text[start + len(part) :]}"
    return text


def write_mod(old: Pack, new: Pack) -> None:
    """Each file whole or not at all. The manifest goes first, so the mod is never broken."""
    if not os.path.lexists(old.place):
        write_pack(MOD_ID, new.contents.files)
        return
    for name in sorted(new.contents.files, key=lambda name: name != MANIFEST):
        if (data := new.contents.files[name]) != old.contents.files.get(name):
            disk.write_whole(disk.real(new.contents.root / name), data, keep_backup=True)


def export(mod: Pack, typed: str) -> Path:
    """Write it as a new zip, at a path or in a folder, and return where, or raise `GahError`."""
    path = typed_path(typed)
    if "\0" in str(path):
        raise SaveError(msg("A path cannot hold a null character."))
    check_path(CANNOT_WRITE, path)
    if os.path.isdir(path):  # noqa: PTH112 - this one never raises
        path /= MOD_ID
    path = path if path.suffix.lower() == ".zip" else disk.companion(path, ".zip")
    if os.path.lexists(path):
        text = msg("{path} exists already. Choose another file.", path=shown_path(path))
        raise SaveError(escaped(text))
    if disk.real(mods_folder()) in disk.real(path).parents:
        raise SaveError(msg("Among the mods it would clash with itself. Choose another folder."))
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in read_contents(Path(mod.place), whole=True).files.items():
            archive.writestr(f"{MOD_ID}/{name}", content)
    disk.write_whole(path, data.getvalue())
    return path
