"""The files of a pack, read from a folder or a zip into memory, within limits.

Nothing is unpacked to disk, so no name or link in a zip can reach outside it.
"""

from __future__ import annotations

import io
import os
import re
import stat
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from gah.packs.reading.manifest import MANIFEST
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted
from gah.toml_files import UnreadableFile, read_bytes
from gah.windows import is_device

MAX_FILES = 500
MAX_TOML_BYTES = 4 * 2**20
MAX_BYTES = 16 * 2**20
"""Of a whole pack or zip, with its pictures and whatever else comes with it."""
MAX_ZIP_MEMBERS = 5_000
"""With folders and litter."""

_LITTER = re.compile(
    r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|#.*#|~.*|.*(~|\.bak|\.orig|\.sw.|\.tmp)"
    r"|icon\r|.*:zone\.identifier",  # a folder's icon on macOS, and a download's mark in WSL
    re.IGNORECASE | re.DOTALL,
)
_NOT_PORTABLE = re.compile(r'[<>:"|?*\\]|[. ]$')


@dataclass(frozen=True)
class PackContents:
    """A pack's files without litter, by their paths from the folder that has its manifest."""

    root: Path
    files: Mapping[str, bytes] = field(repr=False)
    outside: tuple[str, ...] = ()
    """Files beside a wrapping folder, which are no part of the pack."""


def is_litter(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave behind."""
    return bool(_LITTER.fullmatch(name))


def is_toml(name: str) -> bool:
    """Whether a file is read as part of its pack."""
    return name.lower().endswith(".toml")


def read_contents(path: Path, *, whole: bool = False) -> PackContents:
    """Read a folder or a zip, or raise `UnreadableFile`.

    Files other than TOML are left empty, unless the pack is wanted `whole`, to be copied.
    """
    try:
        if path.is_dir():
            return _unwrapped(path, _read_folder(path, whole))
        if not path.exists():
            raise UnreadableFile("there is no such folder or zip")
    except OSError as error:
        raise UnreadableFile(f"cannot be read: {error.strerror}") from error
    return _unwrapped(path, _read_zip(path, whole))


def _unwrapped(path: Path, files: dict[str, bytes]) -> PackContents:
    manifests = sorted(name for name in files if name.rpartition("/")[2].lower() == MANIFEST)
    if not manifests:
        alike = [name for name in files if name.rpartition("/")[2].lower().startswith("pack.")]
        advice = f"rename {quoted(alike[0])}" if alike else "`gah mods new NAME` makes one"
        raise UnreadableFile(f"is not a pack, as it has no {MANIFEST}; {advice}")
    if len(manifests) > 1:
        names = ", ".join(map(quoted, manifests[:3]))
        raise UnreadableFile(f"holds more than one pack ({names}); give each a folder of its own")
    prefix = manifests[0][: -len(MANIFEST)]
    files[prefix + MANIFEST] = files.pop(manifests[0])
    inside = {name[len(prefix) :]: files[name] for name in sorted(files) if name.startswith(prefix)}
    return PackContents(path / prefix, inside, tuple(n for n in files if not n.startswith(prefix)))


def _check_sizes(sizes: Mapping[str, int], whole: bool) -> None:
    if len(sizes) > MAX_FILES:
        raise UnreadableFile(f"holds more than the limit of {MAX_FILES} files")
    if sum(size for name, size in sizes.items() if is_toml(name)) > MAX_TOML_BYTES:
        raise UnreadableFile(f"holds more than the limit of {MAX_TOML_BYTES >> 20} MB of TOML")
    if whole and sum(sizes.values()) > MAX_BYTES:
        raise UnreadableFile(f"is larger than the limit of {MAX_BYTES >> 20} MB")


def _check_name(name: str, is_link: bool) -> None:
    """Refuse what could not be copied safely on every system."""
    parts = name.split("/")
    if is_link:
        raise UnreadableFile(f"{quoted(name)} is a link; put the file itself in its place")
    if ".." in parts or not parts[0]:
        raise UnreadableFile(f"{quoted(name)} points outside the pack")
    if UNPRINTABLE.search(name) or any(_NOT_PORTABLE.search(p) or is_device(p) for p in parts):
        raise UnreadableFile(f"{quoted(name)} is not a name that every system allows; rename it")


def _read_folder(folder: Path, whole: bool) -> dict[str, bytes]:
    entries = dict(_walk(folder))
    sizes = {}
    for name, entry in entries.items():
        if whole:
            _check_name(name, entry.is_symlink())
        elif entry.is_symlink() and not entry.is_file():
            _check_name(name, is_link=True)
        sizes[name] = entry.stat().st_size
    _check_sizes(sizes, whole)
    files = {}
    for name, entry in entries.items():
        try:
            files[name] = read_bytes(Path(entry), MAX_BYTES) if whole or is_toml(name) else b""
        except UnreadableFile as error:
            raise UnreadableFile(f"{quoted(name)} {error.problem}") from error
    return files


def _walk(folder: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    waiting, seen = [("", str(folder))], 0
    while waiting:
        prefix, path = waiting.pop()
        with os.scandir(path) as entries:
            for entry in entries:
                if is_litter(entry.name):
                    continue
                if (seen := seen + 1) > MAX_FILES:
                    raise UnreadableFile(f"holds more than the limit of {MAX_FILES} files")
                if entry.is_dir(follow_symlinks=False):
                    waiting.append((f"{prefix}{entry.name}/", entry.path))
                else:
                    yield prefix + entry.name, entry


def _read_zip(path: Path, whole: bool) -> dict[str, bytes]:
    import zipfile

    if path.suffix.lower() != ".zip" and not (path.is_file() and zipfile.is_zipfile(path)):
        raise UnreadableFile(
            f"is not a pack; a pack is a folder with a {MANIFEST}, or a zip of one"
        )
    data = read_bytes(path, MAX_BYTES)
    if data.count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:  # counted before zipfile lists them all
        raise UnreadableFile(f"holds more than the limit of {MAX_FILES} files")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members: dict[str, zipfile.ZipInfo] = {}
            for member in archive.infolist():
                if name := _member_name(member.filename, member.external_attr >> 16, members):
                    members[name] = member
            _check_sizes({name: member.file_size for name, member in members.items()}, True)
            files = dict.fromkeys(members, b"")
            for name, member in members.items():
                # Other methods unpack without bound, whatever size the member claims.
                is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
                if member.flag_bits & 1 or not is_plain:
                    raise UnreadableFile("has a password or unusual compression; zip it plainly")
                if whole or is_toml(name):
                    with archive.open(member) as file:
                        files[name] = file.read(member.file_size)
            return files
    except UnreadableFile:
        raise
    except Exception as error:  # zipfile raises a dozen kinds for a damaged archive
        raise UnreadableFile("is a damaged zip; make or download it again") from error


def _member_name(filename: str, mode: int, taken: Mapping[str, object]) -> str:
    """The path of a zip's member, or nothing for a folder or litter."""
    name = re.sub(r"(?<![^/])(?:\./)+", "", filename.replace("\\", "/"))
    parts = name.split("/")
    if ".." not in parts and (not parts[-1] or any(map(is_litter, parts))):
        return ""
    _check_name(name, stat.S_ISLNK(mode))
    if name.lower() in map(str.lower, taken):
        raise UnreadableFile(f"holds {quoted(name)} twice")
    if len(taken) == MAX_FILES:
        raise UnreadableFile(f"holds more than the limit of {MAX_FILES} files")
    return name
