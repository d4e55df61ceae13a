"""Puts packs into the mods folder, whole or not at all, and takes them out."""

from __future__ import annotations

import errno
import shutil
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

from gah.engine.model.errors import PackError
from gah.folders import home, mods_folder
from gah.packs.checking.checkup import Checkup, check_pack
from gah.packs.reading.faults import Fault, FaultyPack
from gah.packs.reading.pack import Pack, pack_of
from gah.packs.reading.pack_files import read_contents
from gah.packs.reading.sources import found_packs, pack_called
from gah.text.quoting import quoted, suggestion
from gah.toml_files import UnreadableFile
from gah.windows import past_readers, shown_path, why_held, why_not_path

REMOVED = "removed-mods"


def install(path: Path) -> tuple[Pack, Checkup, Path]:
    """Check a folder or a zip and, if it is sound, copy the very bytes that were checked."""
    if reason := why_not_path(path):
        raise PackError(f"Cannot read {path}: {reason}.")
    try:
        pack = pack_of(read_contents(path, whole=True), path)
    except UnreadableFile as error:
        raise FaultyPack([Fault(str(path), "", "", error.problem)]) from error
    checkup = check_pack(pack)
    if checkup.faults:
        raise FaultyPack(checkup.faults)
    return pack, checkup, write_pack(pack.id, pack.contents.files)


def write_pack(id: str, files: Mapping[str, bytes]) -> Path:
    """Write a new pack's files, whose names are known to be safe, and return its folder."""
    for pack in found_packs():
        if pack.id == id:
            advice = f"`gah mods remove {id}` first" if pack.source == "mod" else "another id"
            place = shown_path(pack.place)
            raise PackError(f"There is a pack {id!r} already, at {place}. Use {advice}.")
    folder = mods_folder() / id
    staging = mods_folder() / f".new-{token_hex(4)}"  # hidden, so never listed half written
    try:
        if folder.exists() or folder.is_symlink():
            raise PackError(f"{shown_path(folder)} is in the way. Rename or remove it.")
        for name, data in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(data)
        past_readers(lambda: staging.rename(folder))
    except (OSError, UnicodeError) as error:
        raise PackError(f"Cannot write {shown_path(folder)}: {_reason(error)}.") from error
    finally:
        with suppress(OSError):
            past_readers(lambda: shutil.rmtree(staging))
    return folder


def remove(name: str) -> tuple[Pack, Path]:
    """Move a mod, named by id or folder, out of the mods folder: it may be the only copy."""
    packs = found_packs()
    if not (pack := pack_called(name, (pack for pack in packs if pack.source == "mod"))):
        raise PackError(_why_not_removed(name, packs))
    path, kept = Path(pack.place), home() / REMOVED
    targets = (kept / (f"{n}-{path.name}" if n else path.name) for n in count())
    try:
        target = next(t for t in targets if not t.exists() and not t.is_symlink())
        kept.mkdir(exist_ok=True)
        _move(path, target)
    except OSError as error:
        raise PackError(f"Cannot remove {shown_path(path)}: {_reason(error)}.") from error
    return pack, target


def _move(path: Path, target: Path) -> None:
    """`shutil.move` alone would answer any refusal by copying, and then deleting file by file."""
    try:
        past_readers(lambda: path.rename(target))
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        shutil.move(path, target)


def _reason(error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError):
        return "the system cannot spell a file's name"
    return why_held(error) or error.strerror or str(error)


def _why_not_removed(name: str, packs: list[Pack]) -> str:
    match next((pack.source for pack in packs if pack.id == name), None):
        case "bundled":
            return f"{name!r} comes with gah. It is only in the games that switch it on."
        case "installed":
            return f"{name!r} came with a Python package. Uninstall that with pip or uv."
    mods = (pack.id for pack in packs if pack.source == "mod")
    return f"There is no mod {quoted(name)}; {suggestion(name, mods)}"
