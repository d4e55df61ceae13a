"""What a folder or a zip holds, in one form, so that one set of rules can judge both.

Nothing is unpacked to disk, so no name or link in a zip can reach outside it.
"""

from __future__ import annotations

import io
import os
import re
import stat
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gah.text.quoting import quoted
from gah.toml_files import UnreadableFile, read_bytes

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MAX_DEPTH = 32
"""Of the folders within a pack. A listing takes twice as many, for those that wrap it."""
TOO_DEEP = f"has folders nested deeper than the limit of {MAX_DEPTH} levels"
MAX_LISTED = 5_000
"""Files and folders, with any beside the pack."""
MAX_ZIP_BYTES, MAX_ZIP_MEMBERS = 32 * 2**20, 30_000
"""With its litter, such as a repository's history."""

_LITTER = re.compile(
    r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|#.*#|~.*|.*(~|\.bak|\.orig|\.sw.|\.tmp)"
    r"|icon\r|.*:zone\.identifier",  # a folder's icon on macOS, and a download's mark in WSL
    re.IGNORECASE | re.DOTALL,
)
_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800
_UNICODE_PATH = 0x7075


class Member(NamedTuple):
    """A file that is no litter."""

    name: str
    """Its path from the top, with `/` between the parts."""
    size: int
    read: Callable[[], bytes]
    is_link: bool = False


def is_litter(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave behind."""
    return bool(_LITTER.fullmatch(name))


def is_a_link(name: str) -> str:
    """The problem with one."""
    return f"{quoted(name)} is a link; put the file itself in its place"


def _check_extent(listed: int, parts: list[str]) -> None:
    if len(parts) > 2 * MAX_DEPTH:
        raise UnreadableFile(TOO_DEEP)
    if listed > MAX_LISTED:
        raise UnreadableFile(f"holds more than the limit of {MAX_LISTED:,} files and folders")


def list_folder(folder: Path) -> list[Member]:
    """Its files at any depth. A link to a file is followed, and any other is refused."""
    members, waiting, listed = [], [(list[str](), str(folder))], 0
    while waiting:
        way, path = waiting.pop()
        with os.scandir(path) as entries:
            for entry in (entry for entry in entries if not is_litter(entry.name)):
                listed, parts = listed + 1, [*way, entry.name]
                _check_extent(listed, parts)
                if entry.is_dir(follow_symlinks=False):
                    waiting.append((parts, entry.path))
                else:
                    members.append(_file_member("/".join(parts), entry))
    return members


def _file_member(name: str, entry: os.DirEntry[str]) -> Member:
    if entry.is_symlink() and not entry.is_file():
        raise UnreadableFile(is_a_link(name))
    size = entry.stat().st_size
    return Member(name, size, partial(_read_file, name, Path(entry), size), entry.is_symlink())


def _read_file(name: str, path: Path, size: int) -> bytes:
    try:
        return read_bytes(path, size)
    except UnreadableFile as error:
        raise UnreadableFile(f"{quoted(name)} {error.problem}") from error


def is_zip(path: Path) -> bool:
    """Whether a file is named as one, or is one whatever its name."""
    import zipfile  # most runs meet none

    return path.suffix.lower() == ".zip" or (path.is_file() and zipfile.is_zipfile(path))


def list_zip(path: Path) -> list[Member]:
    """The files that unpacking it would give."""
    import zipfile

    data = read_bytes(path, MAX_ZIP_BYTES)
    if data.count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:  # counted before zipfile lists them all
        raise UnreadableFile(f"holds more than the limit of {MAX_ZIP_MEMBERS:,} members")
    with _as_damaged_zip():
        archive = zipfile.ZipFile(io.BytesIO(data))
    members: dict[str, Member] = {}
    listed: set[tuple[str, ...]] = set()
    for info, parts, is_folder in _without_litter(archive.infolist()):
        listed.update(tuple(parts[: end + 1]) for end in range(min(len(parts), 2 * MAX_DEPTH)))
        _check_extent(len(listed), parts)
        name = "/".join(parts)
        if stat.S_ISLNK(info.external_attr >> 16):
            raise UnreadableFile(is_a_link(name))
        if not is_folder:
            if name in members:
                raise UnreadableFile(f"holds {quoted(name)} twice")
            members[name] = Member(name, info.file_size, partial(_unpack, archive, info))
    return list(members.values())


def _without_litter(infos: list[ZipInfo]) -> Iterator[tuple[ZipInfo, list[str], bool]]:
    """Each member, the parts of its path, and whether it is a folder."""
    names = [_name(info).replace("\\", "/") for info in infos]
    ways = [[part for part in name.split("/") if part not in ("", ".")] for name in names]
    # The folder that was zipped may be called anything, as it may when it is given itself.
    tops = {parts[0] for parts in ways if parts} - {"__MACOSX", ".DS_Store"}
    wrapping = tops if len(tops) == 1 else set()
    for info, name, parts in zip(infos, names, ways, strict=True):
        if ".." in parts or (parts and name.startswith("/")):
            raise UnreadableFile(f"{quoted(name)} points outside the pack")
        if parts and not any(map(is_litter, parts[1:] if parts[0] in wrapping else parts)):
            yield info, parts, name.endswith("/")


def _name(info: ZipInfo) -> str:
    """Many programs write UTF-8 without saying so, or put it beside a name in their code page."""
    if not info.flag_bits & _NAME_IS_UTF8:
        for spelling in (*_unicode_paths(info.extra), info.orig_filename.encode("cp437")):
            with suppress(UnicodeError):
                return spelling.decode()
    return info.orig_filename


def _unicode_paths(extra: bytes) -> Iterator[bytes]:
    """Each field is a tag, a length and data. This one's name follows a version and a checksum."""
    start = 0
    while start + 4 <= len(extra):
        tag, length = struct.unpack_from("<HH", extra, start)
        if tag == _UNICODE_PATH and length > 5:
            yield extra[start + 9 : start + 4 + length]
        start += 4 + length


def _unpack(archive: ZipFile, info: ZipInfo) -> bytes:
    import zipfile

    # Other methods unpack without bound, whatever size the member claims.
    is_plain = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if info.flag_bits & _HAS_PASSWORD or not is_plain:
        raise UnreadableFile("has a password or unusual compression; zip it plainly")
    with _as_damaged_zip(), archive.open(info) as file:
        return file.read(info.file_size)


@contextmanager
def _as_damaged_zip() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile raises a dozen kinds for a damaged archive
        raise UnreadableFile("is a damaged zip; make or download it again") from error
