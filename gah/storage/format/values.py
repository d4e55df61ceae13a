"""Reads the values of a parsed file, naming the field whenever one is wrong."""

from __future__ import annotations

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any, TypeVar

from gah.storage.files.faults import Damage
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted, suggestion

T = TypeVar("T")

MAX_NUMBER = 10**12
MAX_TEXT = 2_000
_MISSING: Any = object()
_NAMES = {
    int: "a whole number",
    str: "text in quotes",
    bool: "true or false",
    list: "a list",
    dict: "a table",
    datetime: "a date and time",
}


class SavedValue:
    """A value and the way to it, as in `position.players[1].hand`. Lists count from 1."""

    __slots__ = ("path", "raw")

    def __init__(self, raw: Any, path: str = "") -> None:
        self.raw = raw
        self.path = path

    def fault(self, problem: str) -> Damage:
        """The error to raise about this field."""
        return Damage(f"{self.path} {problem}")

    def __getitem__(self, key: str) -> SavedValue:
        return self.get(key, _MISSING)

    def get(self, key: str, default: Any) -> SavedValue:
        """A field of this table that may be left out."""
        return SavedValue(
            self.of(dict).get(key, default), f"{self.path}.{key}" if self.path else key
        )

    def of(self, kind: type[T]) -> T:
        """The value, which has to be of this type."""
        if self.raw is _MISSING:
            raise self.fault("is missing")
        if type(self.raw) is not kind:
            raise self.fault(f"must be {_NAMES[kind]}, not {quoted(self.raw)}")
        return self.raw

    def number(self, low: int = 0, high: int = MAX_NUMBER) -> int:
        """A whole number within bounds."""
        if not low <= self.of(int) <= high:
            is_open = high == MAX_NUMBER and self.raw < low
            raise self.fault(f"must be {low} or more" if is_open else f"must be {low} to {high}")
        return self.of(int)

    def flag(self) -> bool:
        """True or false."""
        return self.of(bool)

    def text(self) -> str:
        """A line that is safe to show."""
        text = self.of(str)
        if len(text) > MAX_TEXT:
            raise self.fault(f"is longer than {MAX_TEXT} characters")
        if UNPRINTABLE.search(text):
            raise self.fault("holds a control character")
        return text

    def moment(self) -> datetime:
        """A date and time, in the local time zone."""
        moment = self.of(datetime)
        if not 1971 <= moment.year <= 2999:  # beyond which some systems know no time zones
            raise self.fault("must lie between the years 1971 and 2999")
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone()

    def one_of(self, known: Collection[str]) -> str:
        """An id."""
        if self.of(str) not in known:
            advice = suggestion(self.raw, known)
            raise self.fault(f"cannot hold {quoted(self.raw)}; {advice}")
        return self.of(str)

    def each(self, length: int | None = None) -> list[SavedValue]:
        """The values of a list."""
        values = self.of(list)
        if length is not None and len(values) != length:
            raise self.fault(f"needs {length} values, not {len(values)}")
        return [SavedValue(value, f"{self.path}[{n}]") for n, value in enumerate(values, 1)]

    def items(self, known: Collection[str] | None = None) -> list[tuple[str, SavedValue]]:
        """The fields of a table, whose keys may have to be known ones."""
        keys = [SavedValue(key, self.path) for key in self.of(dict)]
        names = [key.text() if known is None else key.one_of(known) for key in keys]
        return [(name, self[name]) for name in names]

    def texts(self) -> tuple[str, ...]:
        """A list of lines."""
        return tuple(value.text() for value in self.each())

    def ids(self, known: Collection[str]) -> tuple[str, ...]:
        """A list of ids."""
        return tuple(value.one_of(known) for value in self.each())

    def numbers(self, low: int = 0, high: int = MAX_NUMBER) -> tuple[int, ...]:
        """A list of whole numbers within bounds."""
        return tuple(value.number(low, high) for value in self.each())
