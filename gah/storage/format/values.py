"""Reads the values of a parsed file, naming the field whenever one is wrong."""

from __future__ import annotations

from collections.abc import Collection
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from gah.storage.files.faults import Damage
from gah.text import Message, msg
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted, suggestion
from gah.toml_files import MAX_INTEGER

T = TypeVar("T")

MAX_NUMBER = MAX_INTEGER
MAX_TEXT = 2_000
WRONG_LENGTH = msg("{field} needs {needed} values, not {found}")
_MISSING: Any = object()
_MUST_BE = {
    int: msg("{field} must be a whole number, not {value}"),
    str: msg("{field} must be text in quotes, not {value}"),
    bool: msg("{field} must be true or false, not {value}"),
    list: msg("{field} must be a list, not {value}"),
    dict: msg("{field} must be a table, not {value}"),
    date: msg("{field} must be a date, not {value}"),
    datetime: msg("{field} must be a date and time, not {value}"),
}


class SavedValue:
    """A value and the way to it, as in `position.players[1].hand`. Lists count from 1."""

    __slots__ = ("path", "raw")

    def __init__(self, raw: Any, path: str = "") -> None:
        self.raw = raw
        self.path = path

    def fault(self, problem: Message, **facts: object) -> Damage:
        """The error to raise about this value. Its path fills the slot `field`."""
        return Damage(problem.fill(field=self.path, **facts))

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
            raise self.fault(msg("{field} is missing"))
        if type(self.raw) is not kind:
            raise self.fault(_MUST_BE[kind], value=quoted(self.raw))
        return self.raw

    def number(self, low: int = 0, high: int | None = None) -> int:
        """A whole number within bounds, and within TOML's own."""
        number = self.of(int)
        if high is None and number < low:
            raise self.fault(msg("{field} must be {low} or more"), low=low)
        if not low <= number <= (high := MAX_NUMBER if high is None else high):
            raise self.fault(msg("{field} must be {low} to {high}"), low=low, high=high)
        return number

    def flag(self) -> bool:
        """True or false."""
        return self.of(bool)

    def text(self) -> str:
        """A line that is safe to show."""
        text = self.of(str)
        if len(text) > MAX_TEXT:
            raise self.fault(msg("{field} is longer than {most} characters"), most=MAX_TEXT)
        if UNPRINTABLE.search(text):
            raise self.fault(msg("{field} holds a control character"))
        return text

    def moment(self) -> datetime:
        """A date and time, in the local time zone if the system knows it for that year."""
        moment = self.of(datetime)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        try:
            return moment.astimezone()
        except (OSError, OverflowError, ValueError):  # a clock that was never set, or is far out
            return moment

    def one_of(self, known: Collection[str]) -> str:
        """An id."""
        if self.of(str) not in known:
            problem = msg("{field} cannot hold {value}; {advice}")
            raise self.fault(problem, value=quoted(self.raw), advice=suggestion(self.raw, known))
        return self.of(str)

    def each(self, length: int | None = None) -> list[SavedValue]:
        """The values of a list."""
        values = self.of(list)
        if length is not None and len(values) != length:
            raise self.fault(WRONG_LENGTH, needed=length, found=len(values))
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

    def numbers(self, low: int, high: int) -> tuple[int, ...]:
        """A list of whole numbers within bounds."""
        return tuple(value.number(low, high) for value in self.each())
