"""The files of a pack, read into memory within limits that are the same for a folder and a zip."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import field
from pathlib import Path

from gah.frozen_classes import frozen_class
from gah.packs.reading import listings
from gah.packs.reading.listings import MAX_DEPTH, Member
from gah.packs.reading.manifest import MANIFEST
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted
from gah.toml_files import UnreadableFile
from gah.windows import is_device

MAX_FILES = 500
MAX_TOML_BYTES = 4 * 2**20
MAX_PO_BYTES = 8 * 2**20
MAX_BYTES = 16 * 2**20
"""Of a whole pack, with its pictures and whatever else comes with it."""
MAX_NAME_BYTES, MAX_PATH_BYTES = 255, 512

_NOT_PORTABLE = re.compile(r'[<>:"|?*\\]|[. ]$')


@frozen_class
class PackContents:
    """A pack's files without litter, by their paths from the folder that has its manifest."""

    root: Path
    files: Mapping[str, bytes] = field(repr=False)
    outside: tuple[str, ...] = ()
    """Files beside a wrapping folder, which are no part of the pack."""
    why_not_portable: str = ""
    """What keeps it from being installed. It can be played where it is all the same."""


def is_toml(name: str) -> bool:
    """Whether a file is read as part of its pack."""
    return name.lower().endswith(".toml")


def is_po(name: str) -> bool:
    """Whether a file is a translation."""
    return name.lower().endswith(".po")


def read_contents(
    path: Path, *, whole: bool = False, with_translations: bool = False
) -> PackContents:
    """Read a folder or a zip, or raise `UnreadableFile`.

    Files other than TOML are left empty, unless they are asked for. A pack is copied `whole`.
    """
    listed = sorted(_listing(path), key=lambda member: member.name)
    manifest = _manifest_among([member.name for member in listed])
    prefix = manifest[: -len(MANIFEST)]
    members = {
        MANIFEST if member.name == manifest else member.name[len(prefix) :]: member
        for member in listed
        if member.name.startswith(prefix)
    }
    _check_limits(members)
    why_not_portable = next(_obstacles(members), "")
    if whole and why_not_portable:
        raise UnreadableFile(why_not_portable)
    if whole or with_translations:
        if sum(member.size for name, member in members.items() if is_po(name)) > MAX_PO_BYTES:
            raise UnreadableFile(f"holds more than the limit of {MAX_PO_BYTES >> 20} MB of .po")
    wanted = {n for n in members if whole or is_toml(n) or (with_translations and is_po(n))}
    files = {name: member.read() if name in wanted else b"" for name, member in members.items()}
    outside = tuple(member.name for member in listed if not member.name.startswith(prefix))
    return PackContents(path / prefix, files, outside, why_not_portable)


def _listing(path: Path) -> list[Member]:
    try:
        if path.is_dir():
            return listings.list_folder(path)
        if not path.exists():
            raise UnreadableFile("there is no such folder or zip")
        if listings.is_zip(path):
            return listings.list_zip(path)
    except OSError as error:
        raise UnreadableFile(f"cannot be read: {error.strerror}") from error
    raise UnreadableFile(f"is not a pack; a pack is a folder with a {MANIFEST}, or a zip of one")


def _manifest_among(names: list[str]) -> str:
    manifests = [name for name in names if name.rpartition("/")[2].lower() == MANIFEST]
    if not manifests:
        alike = [name for name in names if name.rpartition("/")[2].lower().startswith("pack.")]
        advice = f"rename {quoted(alike[0])}" if alike else "`gah mods new NAME` makes one"
        raise UnreadableFile(f"is not a pack, as it has no {MANIFEST}; {advice}")
    if len(manifests) > 1:
        found = ", ".join(map(quoted, manifests[:3]))
        raise UnreadableFile(f"holds more than one pack ({found}); give each a folder of its own")
    return manifests[0]


def _check_limits(members: Mapping[str, Member]) -> None:
    if len(members) > MAX_FILES:
        raise UnreadableFile(f"holds more than the limit of {MAX_FILES} files")
    if any(name.count("/") > MAX_DEPTH for name in members):
        raise UnreadableFile(listings.TOO_DEEP)
    if sum(member.size for name, member in members.items() if is_toml(name)) > MAX_TOML_BYTES:
        raise UnreadableFile(f"holds more than the limit of {MAX_TOML_BYTES >> 20} MB of TOML")


def _obstacles(members: Mapping[str, Member]) -> Iterator[str]:
    """What could not be copied safely on every system."""
    if sum(member.size for member in members.values()) > MAX_BYTES:
        yield f"is larger than the limit of {MAX_BYTES >> 20} MB"
    folders = {_folded(name[: s.start()]) for name in members for s in re.finditer("/", name)}
    files: set[str] = set()
    for name, member in members.items():
        parts = name.split("/")
        if member.is_link:
            yield listings.is_a_link(name)
        if UNPRINTABLE.search(name) or any(_NOT_PORTABLE.search(p) or is_device(p) for p in parts):
            yield f"{quoted(name)} is not a name that every system allows; rename it"
        if _length(name) > MAX_PATH_BYTES or max(map(_length, parts)) > MAX_NAME_BYTES:
            limits = f"{MAX_NAME_BYTES} bytes in a name, or {MAX_PATH_BYTES} in a path"
            yield f"{quoted(name)} is longer than the limit of {limits}"
        if (folded := _folded(name)) in files or folded in folders:
            yield f"holds {quoted(name)} twice, as Windows and macOS see it; rename one"
        files.add(folded)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def _length(name: str) -> int:
    return len(name.encode(errors="replace"))
