"""The game of a day, as the player has it: the first try, a bot's score, and a line to share."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from pathlib import Path

from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import challenge_of
from gah.engine.model.errors import SaveError
from gah.engine.model.seating import HUMAN
from gah.packs.loading.daily import daily_game, daily_id, daily_set_up, day_of
from gah.session.session import Session
from gah.session.thinking import ShouldStop
from gah.storage import saves
from gah.storage.profile.progress import load_progress, record_bot_score, record_first_try
from gah.text import joined, msg

BOT_LEVEL = "strong"
"""It plays the same on every machine, and needs only seconds for a game."""


class Daily:
    """One day, as the files are now."""

    def __init__(self, day: date) -> None:
        self.day = day
        self.set_up = daily_set_up(day).billing
        self.progress = load_progress()
        self.result = self.progress.dailies.get(day)
        self.bot_score = self.progress.bot_scores.get(day)
        first = self.progress.first_tries.get(day)
        self.first_try = first.game if first else None
        """The id of the game that counts, once it is begun."""

    @property
    def unfinished(self) -> Path | None:
        """The save of the first try, while that can go on."""
        if self.result or not self.first_try:
            return None
        found = saves.saves_of(daily_id(self.day))
        return next((s.path for s in found if s.header and s.header.id == self.first_try), None)

    def play(self) -> Session:
        """Go on with the first try, begin it, or else begin a game for practice."""
        if path := Daily(self.day).unfinished:  # another window may have played meanwhile
            return Session.open(path)
        session = Session.begin(daily_game(self.day))
        try:
            for notice in record_first_try(self.day, session.id, date.today()):
                session.warn(notice)
        except SaveError as error:
            session.warn(msg("This game cannot count for its day. {why}", why=error.message))
        if Daily(self.day).first_try not in (None, session.id):
            session.warn(msg("Only the first try at a day counts. This game is for practice."))
        return session

    def work_out_bot_score(
        self, should_stop: ShouldStop, tell_percent: Callable[[int], object] = lambda _: None
    ) -> None:
        """Let the bot play the day's game in the player's seat. It may run on any thread."""
        from gah.bots.seats import next_moves  # only this pays for the search

        game = daily_game(self.day)
        rounds = timeline_of(game).state.rules.numbers.rounds
        while (seat := game.seat_to_move) is not None:
            kind, _, level = self.set_up.seats[seat].partition(":")
            level = BOT_LEVEL if kind == HUMAN else level
            view = game.view(seat)
            tell_percent(100 * (view.round - 1) // rounds)
            game.play(*next_moves(level, view, self.day.toordinal(), should_stop))
            if should_stop():
                return
        self.bot_score = game.scores()[0]
        try:
            self.progress.notices.extend(record_bot_score(self.day, BOT_LEVEL, self.bot_score))
        except SaveError as error:
            self.progress.notices.append(error.message)

    @property
    def streak(self) -> int:
        """The days in a row up to this one."""
        return self.progress.streak(self.day)

    @property
    def line_to_share(self) -> str | None:
        """The first try's result, ending in the command that starts the same game anywhere."""
        if not (result := self.result):
            return None
        facts = [msg("{vp} VP", vp=result.score)]
        if result.assisted:
            facts.append(msg("assisted"))
        if self.bot_score is not None:
            facts.append(msg("bot {vp}", vp=self.bot_score))
        if result.on_time and self.streak > 1:
            facts.append(msg("streak {days}", days=self.streak))
        command = f"gah daily --date {self.day.isoformat()}"
        return msg("Grand Austria Hotel: {facts}. {command}", facts=joined(facts), command=command)


def line_to_share(session: Session) -> str | None:
    """That of the day of a finished game, if it was a daily one."""
    day = day_of(challenge_of(session.rules).id)
    return Daily(day).line_to_share if day else None
