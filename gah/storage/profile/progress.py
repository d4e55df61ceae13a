"""Finished challenges and daily games, kept in `progress.toml`.

It goes by ids and holds its own figures, so it outlives a challenge that is changed or removed.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from functools import cached_property

from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import MAX_GOALS, PLAYER, challenge_of
from gah.engine.challenges.goals import stars_of
from gah.engine.game import Game
from gah.engine.runtime.position import Position
from gah.folders import PROGRESS
from gah.frozen_classes import frozen_class
from gah.packs.loading.daily import daily_id, day_of
from gah.storage.format.values import MAX_NUMBER, SavedValue
from gah.storage.profile import records
from gah.storage.profile.journal import Journal
from gah.text import msg

_ATTEMPT, _FIRST_TRY, _BOT_SCORE = "attempt", "first_try", "bot_score"
_JOURNAL = Journal(
    PROGRESS,
    "The challenges and daily games that were played in gah.",
    (_ATTEMPT, _FIRST_TRY, _BOT_SCORE),
)
_DAY = timedelta(days=1)


@frozen_class
class Attempt:
    """One finished game of a challenge. The fields are the file's keys."""

    id: str
    """That of its save and, unless it is a daily game, its stars: a better ending counts too."""
    challenge: str
    ended: datetime
    stars: int
    """0 for an assisted game."""
    score: int
    rival_score: int
    """The best of the other seats, or 0."""
    won: bool
    assisted: bool


@frozen_class
class FirstTry:
    """The game that counts for a day, and when it was begun there."""

    day: date
    game: str
    begun: date


@frozen_class
class DailyResult:
    """How a first try ended."""

    score: int
    rival_score: int
    bot_score: int | None
    won: bool
    assisted: bool
    on_time: bool
    """Whether it was begun on its day, or on the one before, when it is that day elsewhere."""


@frozen_class
class Progress:
    """All that was played, oldest first."""

    games: list[Attempt]
    """Daily games too."""
    first_tries: Mapping[date, FirstTry]
    bot_scores: Mapping[date, int]
    notices: list[str]
    """What the player should be told about the file."""

    @property
    def attempts(self) -> list[Attempt]:
        """Those that were no daily games."""
        return [game for game in self.games if not day_of(game.challenge)]

    def stars(self, challenge: str) -> int:
        """The most that one game of a challenge has earned."""
        return self._best.get(challenge, 0)

    def has_finished(self, challenge: str) -> bool:
        """Whether it was ever played to its end."""
        return challenge in self._best

    @cached_property
    def _best(self) -> dict[str, int]:
        return {game.challenge: game.stars for game in sorted(self.games, key=lambda g: g.stars)}

    @cached_property
    def dailies(self) -> dict[date, DailyResult]:
        """The first tries that were finished, by day, the earliest first."""
        games = {game.id: game for game in self.games}
        return {
            day: DailyResult(
                game.score,
                game.rival_score,
                self.bot_scores.get(day),
                game.won,
                game.assisted,
                timedelta() <= day - first.begun <= _DAY,
            )
            for day, first in sorted(self.first_tries.items())
            if (game := games.get(first.game))
        }

    def streak(self, today: date) -> int:
        """Days in a row with a daily game, up to today or, while that is open, yesterday."""
        runs = self._runs()
        return runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)

    @property
    def longest_streak(self) -> int:
        """The most days in a row."""
        return max(self._runs().values(), default=0)

    def _runs(self) -> dict[int, int]:
        runs: dict[int, int] = {}
        for day, result in self.dailies.items():
            if result.on_time:
                runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
        return runs


def load_progress() -> Progress:
    """The progress, with a notice for whatever in the file cannot be used."""
    notices: list[str] = []
    file = _JOURNAL.load(notices)
    tries = file.decoded(_FIRST_TRY, _decode_first_try, notices)
    return Progress(
        file.decoded(_ATTEMPT, _decode_attempt, notices),
        {first.day: first for first in reversed(tries)},
        dict(file.decoded(_BOT_SCORE, _decode_bot_score, notices)),
        notices,
    )


def record_attempt(game: Game, id: str, *, assisted: bool) -> list[str]:
    """Add a finished challenge, unless it is there. Return any notices, or raise `SaveError`.

    Only a day's first try is an ordinary game as well. Any other would distort the records.
    """
    state, scores = timeline_of(game).state, game.scores()
    challenge = challenge_of(state.rules).id
    day, stars = day_of(challenge), 0 if assisted else stars_of(Position(state, PLAYER))
    attempt = Attempt(
        id=id if day else f"{id}-{stars}",
        challenge=challenge,
        ended=datetime.now().astimezone().replace(microsecond=0),
        stars=stars,
        score=scores.pop(PLAYER),
        rival_score=max(scores, default=0),
        won=bool(scores) and PLAYER in game.winners,
        assisted=assisted,
    )
    notices = _JOURNAL.add(_ATTEMPT, vars(attempt))
    if day and (first := load_progress().first_tries.get(day)) and first.game == id:
        notices += records.record(game, id, assisted=assisted)
    return notices


def record_first_try(day: date, game: str, begun: date) -> list[str]:
    """Let a game count for a day, unless another was begun before it."""
    return _JOURNAL.add(_FIRST_TRY, {"id": daily_id(day), "game": game, "begun": begun})


def record_bot_score(day: date, bot: str, score: int) -> list[str]:
    """Keep what a bot made of a day's game."""
    return _JOURNAL.add(_BOT_SCORE, {"id": daily_id(day), "bot": bot, "score": score})


def _decode_attempt(saved: SavedValue) -> Attempt:
    return Attempt(
        id=saved["id"].text(),
        challenge=saved["challenge"].text(),
        ended=saved["ended"].moment(),
        stars=saved["stars"].number(0, MAX_GOALS),
        score=saved["score"].number(-MAX_NUMBER),
        rival_score=saved["rival_score"].number(-MAX_NUMBER),
        won=saved["won"].flag(),
        assisted=saved["assisted"].flag(),
    )


def _decode_first_try(saved: SavedValue) -> FirstTry:
    return FirstTry(_day(saved["id"]), saved["game"].text(), saved["begun"].of(date))


def _decode_bot_score(saved: SavedValue) -> tuple[date, int]:
    return _day(saved["id"]), saved["score"].number(-MAX_NUMBER)


def _day(saved: SavedValue) -> date:
    if day := day_of(saved.text()):
        return day
    raise saved.fault(msg("{field} names no daily game"))
