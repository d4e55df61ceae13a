"""Finds the bots that installed packages offer. None is imported."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from gah.engine.model.seating import BOT_LEVELS, is_bot_name

GROUP = "gah.bots"


@cache
def other_bots() -> Mapping[str, EntryPoint]:
    """All but gah's own, by name. No package can take the name of one of those."""
    points = sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value))
    return {p.name: p for p in points if is_bot_name(p.name) and p.name not in BOT_LEVELS}


def bot_names() -> list[str]:
    """Every bot that can be seated, gah's own first."""
    return [*BOT_LEVELS, *other_bots()]


def is_installed(bot: str) -> bool:
    """Whether a bot can be seated. Asking for one of gah's own does not look at the disk."""
    return bot in BOT_LEVELS or bot in other_bots()
