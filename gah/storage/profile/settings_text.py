"""The text of `settings.toml`, which is the player's: read leniently, and changed sparingly."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from typing import Any, Self

from gah.frozen_classes import frozen_class
from gah.storage.format.versions import Document
from gah.toml_files import UnreadableFile, decode_text, parse_toml

Place = tuple[str, ...]
"""The keys that lead to a value."""

_SETTING = re.compile(r"""\s*[\w"'][^=:#]*[=:]""")
_NEXT_THING = re.compile(rf"{_SETTING.pattern}(?<==)|\s*[\[#]")
_MOST_SLIPS = 20
_LONGEST_VALUE = 12
"""In lines. A list that is left open is only noticed further down."""


@frozen_class
class SettingsText:
    """A file in which each setting that is not TOML, such as `theme = light`, is a comment."""

    text: str
    document: Document
    slips: tuple[UnreadableFile, ...] = ()
    """What was wrong with each of those."""
    newline: str = "\n"

    @classmethod
    def read(cls, data: bytes) -> Self:
        """Raise `UnreadableFile` if more is wrong than single settings, or nothing is right."""
        lines, slips = _decoded(data).split("\n"), list[UnreadableFile]()
        has_comments = any(line.lstrip().startswith("#") for line in lines)
        while True:
            try:
                document = parse_toml(text := "\n".join(lines))
                break
            except UnreadableFile as error:
                if len(slips) == _MOST_SLIPS or (start := _slip_at(lines, error.line)) is None:
                    raise
                slips.append(UnreadableFile(error.problem, start + 1))
                _comment_out(lines, start, error.line)
        if slips and not document and not has_comments:
            raise slips[0]
        return cls(text, document, tuple(slips), "\r\n" if b"\r\n" in data else "\n")

    def changed(self, changes: Mapping[Place, object]) -> bytes:
        """The file with these values, or without those that are None, and all else as it was.

        Raise `ValueError` if its layout is such that they would not be read back.
        """
        import tomlkit  # few runs change a setting

        places = {_as_written(place, self.document): value for place, value in changes.items()}
        document = tomlkit.parse(self.text if self.text.endswith("\n") else f"{self.text}\n")
        for place, value in places.items():
            _put(document, place, value, is_top=True)
        text = document.as_string()
        found = dict(leaves(tomllib.loads(text)))
        for place, value in places.items():
            if found.get(place) != (list(value) if isinstance(value, tuple) else value):
                raise ValueError(place)
        return text.replace("\n", self.newline).encode(errors="replace")


def _decoded(data: bytes) -> str:
    try:
        return decode_text(data)
    except UnreadableFile:  # old Notepad's "ANSI"; only comments and names have such letters
        with suppress(UnicodeError):
            return decode_text(data.decode("cp1252").encode())
        raise


def _slip_at(lines: list[str], line: int) -> int | None:
    """The index of the setting that the parser has stumbled over by this line, if it is one."""
    for start in reversed(range(max(0, line - _LONGEST_VALUE), line)):
        if lines[start].strip() and _parses(lines[:start]) and not _parses(lines[: start + 1]):
            return start if _SETTING.match(lines[start]) else None
    return None


def _parses(lines: list[str]) -> bool:
    try:
        parse_toml("\n".join(lines))
    except UnreadableFile:
        return False
    return True


def _comment_out(lines: list[str], start: int, line: int) -> None:
    """A setting's line and, if its value goes on, those up to the next setting."""
    goes_on = line > start + 1
    for index in range(start, len(lines) if goes_on else start + 1):
        if index > start and _NEXT_THING.match(lines[index]):
            return
        if lines[index].strip():
            lines[index] = "# " + re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", lines[index])


def leaves(table: Mapping[str, Any], way: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Each value that is no table, with its place."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*way, key))
        else:
            yield (*way, key), value


def _as_written(place: Place, document: Document) -> Place:
    """An id with a dot may stand in the file with quotes or, as nested tables, without."""
    written = (other for other, _ in leaves(document) if ".".join(other) == ".".join(place))
    return next(written, place)


def _put(table: MutableMapping[str, Any], place: Place, value: object, *, is_top: bool) -> None:
    import tomlkit

    key, *below = place
    if below and isinstance(table.get(key), MutableMapping):
        _put(table[key], tuple(below), value, is_top=False)
    elif value is None:
        if not below:
            table.pop(key, None)
    elif below:
        # A heading within a table of dotted keys would take in the settings that follow it.
        inner = tomlkit.table() if is_top else tomlkit.inline_table()
        _put(inner, tuple(below), value, is_top=False)
        table[key] = inner
    else:
        table[key] = value
