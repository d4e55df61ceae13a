"""Saves and records hold names in English. These are the messages that they stand for."""

import re
from contextlib import suppress
from datetime import date

from gah.engine.model.entries import CHALLENGE
from gah.engine.model.seating import BOT_NAMES, YOU
from gah.text import data_term, joined, msg
from gah.text.figures import dated

_DAILY = re.compile(r"daily-(\d{4}-\d\d-\d\d)")
_NUMBERED = re.compile(r"(.+) ([1-9])")
_SEATS: dict[str, str] = {name: name for name in (YOU, *BOT_NAMES.values())}


def daily_name(id: str) -> str:
    """That of the challenge with an id, if it is a day's game."""
    if day := _DAILY.fullmatch(id):
        with suppress(ValueError):  # a day that no calendar has
            return msg("Daily game {day}", day=dated(date.fromisoformat(day[1])))
    return ""


def challenge_name(id: str, english: str) -> str:
    """A challenge's name, or that of its save."""
    daily = daily_name(id)
    return daily if daily == english else data_term(CHALLENGE, english)


def trial_name(pack: str) -> str:
    """That of the save of a game from `gah mods try`."""
    return msg("Trial of {pack}", pack=pack)


def player_name(english: str) -> str:
    """A seat's name. One that a player typed is in no catalogue, and so stays as it is."""
    if numbered := _NUMBERED.fullmatch(english):
        name, number = numbered.groups()
        if (unnamed := msg("Player {number}", number=int(number))) == english:
            return unnamed
        if name in _SEATS:
            return joined([_SEATS[name], number], " ")
    return _SEATS.get(english) or data_term("opponent", english)
