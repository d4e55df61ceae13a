"""Challenges, stars and the daily game. It is a door of its own, so that no other game loads it."""

from gah.engine.challenges.briefing import Briefing, briefing_of
from gah.session.career.daily import BOT_LEVEL, Daily, line_to_share
from gah.session.career.ending import Ending
from gah.session.career.listing import (
    Chapter,
    Listed,
    SoloCareer,
    load_career,
    unfinished_try,
)
from gah.session.career.solution import Solution, SolutionStep

__all__ = [
    "BOT_LEVEL",
    "Briefing",
    "Chapter",
    "Daily",
    "Ending",
    "Listed",
    "SoloCareer",
    "Solution",
    "SolutionStep",
    "briefing_of",
    "line_to_share",
    "load_career",
    "unfinished_try",
]
