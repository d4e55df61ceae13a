"""One pack, as read from its folder or zip."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET
from gah.packs.reading.faults import Fault
from gah.packs.reading.ids import slug, why_not_pack_id
from gah.packs.reading.key_lines import KeyLines, join
from gah.packs.reading.manifest import FORMAT, MANIFEST, Manifest, decode_manifest
from gah.packs.reading.pack_files import PackContents, is_po, is_toml, read_contents
from gah.text import term
from gah.toml_files import UnreadableFile, decode_text, parse_toml

PackSource = Literal["bundled", "installed", "mod"]
SOURCE_NAMES: Mapping[PackSource, str] = {
    "bundled": term("source of a pack", "bundled"),
    "installed": term("source of a pack", "installed"),
    "mod": term("source of a pack", "mod"),
}
MAX_MARKS = {".": 100_000, "=,[{": 500_000}
"""These bound the tables and values of all its files, and so the cost of parsing them."""
MAX_ENTRIES = 30_000
"""In one pack, with its changes and removals."""
TOO_MANY_ENTRIES = f"has more than the limit of {MAX_ENTRIES:,} entries"
_ENTRY_HEADING = re.compile(rb"\n\[[\w-]++\.[\w-]++\]")


class PackFile:
    """One TOML file. If it cannot be parsed, it has no tables and says why."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = str(path)
        self.tables: dict[str, Any] = {}
        self.faults: list[Fault] = []
        self._text = ""
        try:
            text = decode_text(data)
            self.tables, self._text = parse_toml(text), text
        except UnreadableFile as error:
            self.faults.append(Fault(self.path, "", "", error.problem, error.line))

    @cached_property
    def _lines(self) -> KeyLines:
        return KeyLines(self._text)

    def fault(self, entry: str, field: str, problem: str) -> Fault:
        """A problem with a field of one of its tables, at the line where that stands."""
        return Fault(self.path, entry, field, problem, self._lines.of(join(entry, field)))


@dataclass(frozen=True, eq=False)
class Pack:
    """A pack as it was when it was read. Even a broken one has a manifest, with stand-ins."""

    source: PackSource
    place: str
    """The path of its folder or zip."""
    manifest: Manifest = field(repr=False)
    manifest_file: PackFile = field(repr=False)
    contents: PackContents = field(repr=False)
    faults: tuple[Fault, ...] = ()
    """Those of its folder and its manifest. The other files are parsed when they are needed."""

    @property
    def id(self) -> str:
        """What switches it on."""
        return self.manifest.id

    @cached_property
    def files(self) -> list[PackFile]:
        """Its content, in the order of the files' names."""
        root, files = self.contents.root, self.contents.files
        return [PackFile(root / n, files[n]) for n in files if is_toml(n) and n != MANIFEST]

    @cached_property
    def may_have_challenges(self) -> bool:
        """False for most packs, with no need to parse them."""
        files = self.contents.files.items()
        return any(CHALLENGE.encode() in data for n, data in files if is_toml(n) and n != MANIFEST)

    @cached_property
    def has_only_challenges(self) -> bool:
        """Whether switching it on would change no ordinary game."""
        if not self.may_have_challenges or self.manifest.plugin or self.manifest.options:
            return False
        if self.source == "bundled":  # they keep their challenges apart, and need not be parsed
            return True
        kinds = {kind for file in self.files for kind in file.tables}
        return bool(kinds) and kinds <= {CHALLENGE, CHALLENGE_SET}

    @cached_property
    def translations(self) -> list[str]:
        """The names of its `.po` files."""
        return list(filter(is_po, self.contents.files))

    @property
    def has_content(self) -> bool:
        """Whether it has anything but colour themes and translations."""
        manifest = self.manifest
        more = manifest.plugin or manifest.options or manifest.requires or manifest.help
        return bool(more) or self.source == "bundled" or any(file.tables for file in self.files)

    @property
    def has_only_looks(self) -> bool:
        """Whether it has a colour theme or a translation, and nothing for a game."""
        return bool(self.manifest.themes or self.translations) and not self.has_content

    @property
    def is_for_games(self) -> bool:
        """Whether it is sound, and switching it on could change an ordinary game."""
        return not (self.faults or self.has_only_challenges or self.has_only_looks)

    @property
    def raw_options(self) -> Mapping[str, Mapping[str, Any]]:
        """Its options as they were written."""
        return self.manifest_file.tables["options"] if self.manifest.options else {}

    def kinds_with(self, id: str) -> set[str]:
        """The kinds of which it adds an entry under this id, as its files write it."""
        tables = (table for file in self.files for table in file.tables.items())
        return {kind for kind, entries in tables if isinstance(entries, dict) and id in entries}

    def full_id(self, id: str) -> str:
        """The id of one of its entries in a game. Only the bundled packs go without a prefix."""
        return id if self.source == "bundled" else f"{self.id}:{id}"

    def fault(self, field: str, problem: str) -> Fault:
        """A problem with a field of its manifest."""
        return self.manifest_file.fault("", field, problem)


_last_read: dict[tuple[PackSource, Path], Pack] = {}


def read_pack(path: Path, source: PackSource = "mod") -> Pack:
    """Read a folder or a zip. While its files stay the same, so does the object."""
    try:
        contents = read_contents(path)
    except UnreadableFile as error:
        return unreadable_pack(path, source, error.problem)
    pack = _last_read.get((source, path))
    if pack is None or pack.contents != contents:
        pack = _last_read[source, path] = pack_of(contents, path, source)
    return pack


def pack_of(contents: PackContents, path: Path, source: PackSource = "mod") -> Pack:
    """The pack that some files make."""
    texts = [data for name, data in contents.files.items() if is_toml(name)]
    for marks, limit in MAX_MARKS.items():
        if sum(text.count(mark) for text in texts for mark in marks.encode()) > limit:
            problem = f"is too intricate: it has more than {limit:,} of the marks {' '.join(marks)}"
            return unreadable_pack(path, source, problem)
    # Parsing so many would take seconds. Entries in another form are counted when packs merge.
    if sum(len(_ENTRY_HEADING.findall(text)) for text in texts) > MAX_ENTRIES:
        return unreadable_pack(path, source, TOO_MANY_ENTRIES)
    file = PackFile(contents.root / MANIFEST, contents.files[MANIFEST])
    manifest, problems = decode_manifest(file.tables, _folder_name(path))
    if why_not_pack_id(manifest.id):
        manifest = replace(manifest, id=slug(manifest.id) or _folder_name(path))
    faults = file.faults or [file.fault("", *problem) for problem in problems]
    for name in contents.files:
        if name.lower().endswith((".toml.txt", ".tml", ".toml.rtf")):
            problem = "would not be read; make it plain text with a name that ends in .toml"
            faults.append(Fault(str(contents.root / name), "", "", problem))
    return Pack(source, str(path), manifest, file, contents, tuple(faults))


def unreadable_pack(path: Path, source: PackSource, problem: str) -> Pack:
    """What stands in the lists for a pack whose files cannot be had."""
    id = _folder_name(path)
    manifest = Manifest(id=id, name=id, version="?", format=FORMAT)
    faults = (Fault(str(path), "", "", problem),)
    return Pack(source, str(path), manifest, PackFile(path, b""), PackContents(path, {}), faults)


def _folder_name(path: Path) -> str:
    return slug(path.stem if path.suffix.lower() in (".zip", ".toml") else path.name) or "unnamed"
