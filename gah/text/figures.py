"""Dates and fractions, in the order and with the marks of the reader's language."""

from datetime import date, datetime

from gah.text.message import Message, term


def dated(day: date) -> Message:
    """A day such as `2026-12-25`."""
    year, month, of_month = f"{day.year:04}", f"{day.month:02}", f"{day.day:02}"
    return term("date", "{year}-{month}-{day}", year=year, month=month, day=of_month)


def timed(moment: datetime) -> Message:
    """A day and its time, such as `2026-12-25 14:05`."""
    hour, minute = f"{moment.hour:02}", f"{moment.minute:02}"
    return term("date", "{date} {hour}:{minute}", date=dated(moment), hour=hour, minute=minute)


def to_a_tenth(number: float) -> Message:
    """A number such as `87.5`."""
    whole, _, tenths = f"{number:.1f}".partition(".")
    return term("number", "{whole}.{tenths}", whole=whole, tenths=tenths)
