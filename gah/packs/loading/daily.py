"""The game of a day: one of the bundled set-ups and a seed, both read off the date alone."""

from __future__ import annotations

import re
from datetime import date

from gah.engine.game import Game
from gah.engine.model import chance
from gah.engine.model.errors import SetupError
from gah.engine.model.stored_names import daily_name
from gah.packs.loading.challenges import challenge_game
from gah.packs.reading.challenge_list import FoundChallenge, challenges_in
from gah.packs.reading.sources import bundled_packs
from gah.text import msg

_PREFIX = "daily-"
_SEEDS = 10**9
"""A day's seed is no secret, and another range would change every day's game."""


def parse_day(text: str) -> date | None:
    """A date as `2026-12-25`, and in none of the other forms that Python takes."""
    try:
        return (
            date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII) else None
        )
    except ValueError:
        return None


def daily_id(day: date) -> str:
    """The id of the challenge that a day's game is."""
    return f"{_PREFIX}{day.isoformat()}"


def day_of(challenge: str) -> date | None:
    """The day that a challenge's id stands for, if any."""
    return parse_day(challenge.removeprefix(_PREFIX)) if challenge.startswith(_PREFIX) else None


def daily_set_up(day: date) -> FoundChallenge:
    """The set-ups take turns, in the order of their pack."""
    found = [
        each for each in challenges_in(bundled_packs().values()) if each.set.section == "daily"
    ]
    if not found:
        raise SetupError(msg("The pack of the daily games has been removed."))
    return found[(day.toordinal() - 1) % len(found)]


def daily_game(day: date) -> Game:
    """A new game of a day. No mod and no setting has a part in it."""
    edit, id = daily_set_up(day).edit, daily_id(day)
    name = str(daily_name(id))
    fields = {**edit.fields, "name": name, "seed": chance.below(_SEEDS, id)}
    return challenge_game(edit._replace(id=id, fields=fields), bundled_packs())
