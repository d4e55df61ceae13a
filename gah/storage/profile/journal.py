"""A file of tables that only grows, and that several windows may add to at once."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from gah.folders import home
from gah.frozen_classes import frozen_class
from gah.storage.files import disk
from gah.storage.files.faults import Damage
from gah.storage.format import toml_text, versions
from gah.storage.format.values import SavedValue
from gah.storage.profile import recovery
from gah.text import msg, plural
from gah.text.finishing import closed, escaped
from gah.toml_files import UnreadableFile, check_cost, decode_text, parse_toml
from gah.windows import shown_path

T = TypeVar("T")

FORMAT = 1
MAX_JOURNAL_BYTES = 32_000_000
FULL = ".full"
"""The ending of a file that had no room for another table."""


@frozen_class
class JournalText:
    """The text that a new table is added to, and the tables in it by heading, sound or not."""

    name: str
    text: str
    tables: Mapping[str, Sequence[SavedValue]] = field(default_factory=dict)

    def has(self, heading: str, id: str) -> bool:
        """Whether a table has this id."""
        return any(table.get("id", "").raw == id for table in self.tables.get(heading, ()))

    def decoded(
        self, heading: str, decode: Callable[[SavedValue], T], notices: list[str]
    ) -> list[T]:
        """The tables under a heading, oldest first, with a notice for any that cannot be used."""
        found, faults = [], []
        for table in self.tables.get(heading, ()):
            try:
                found.append(decode(table))
            except Damage as error:
                faults.append(closed(error.message))
        if faults:
            notice = plural(
                "{n} result in {file} is left out: {why}",
                "{n} results in {file} are left out. The first: {why}",
                len(faults),
            )
            notices.append(escaped(notice.fill(file=self.name, why=faults[0])))
        return found


@frozen_class
class Journal:
    """A file in the user's folder. Each of its tables has an `id`, and is added once."""

    name: str
    title: str
    headings: tuple[str, ...]

    @property
    def path(self) -> Path:
        """Where it is kept."""
        return home() / self.name

    def load(self, notices: list[str]) -> JournalText:
        """What it holds. Whatever goes wrong becomes a notice."""
        path = self.path
        return recovery.read_or_recover(path, partial(self._read, path), notices) or self._empty()

    def add(self, heading: str, fields: Mapping[str, Any]) -> list[str]:
        """Add a table, unless one has its id already. Return any notices, or raise `SaveError`."""
        table, path, notices = toml_text.table(f"[[{heading}]]", fields), self.path, list[str]()
        with recovery.shared_lock(target := disk.real(path)):
            file = recovery.recover(path, partial(self._read, path), notices) or self._empty()
            if file.has(heading, fields["id"]):
                return notices
            if not _fits(file.text + table):
                kept, file = disk.keep_copy(target, FULL, beside=target), self._empty()
                notice = msg("{file} was full, and begins anew. The earlier results are in {path}.")
                notices.append(escaped(notice.fill(file=path.name, path=shown_path(kept))))
            disk.write_whole(target, (file.text + table).encode(), keep_backup=True)
        return notices

    def _empty(self) -> JournalText:
        return JournalText(
            self.name, f"# {self.title}\n{toml_text.assignments({'format': FORMAT})}"
        )

    def _read(self, path: Path) -> JournalText | None:
        return recovery.read_if_there(path, MAX_JOURNAL_BYTES, self._decode)

    def _decode(self, data: bytes) -> JournalText:
        document = parse_toml(text := decode_text(data))
        versions.format_of(document, FORMAT)
        tables = {name: SavedValue(document).get(name, []).each() for name in self.headings}
        rows = [(name, table.of(dict)) for name in tables for table in tables[name]]
        # A list in brackets cannot grow.
        if any(name in document and not _has_heading(text, name) for name in self.headings):
            spelt = (toml_text.table(f"[[{name}]]", row) for name, row in rows)
            text = self._empty().text + "".join(spelt)
        return JournalText(self.name, text if text.endswith("\n") else f"{text}\n", tables)


def _has_heading(text: str, name: str) -> bool:
    return bool(re.search(rf"""^[ \t]*\[\[[ \t]*["']?{name}\b""", text, re.MULTILINE))


def _fits(text: str) -> bool:
    """Whether it could be read again."""
    try:
        check_cost(text)
    except UnreadableFile:
        return False
    return len(text.encode()) <= MAX_JOURNAL_BYTES
