"""The daily game: a day's set-up, how it went, the streak, and a line to share."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.worker import get_current_worker

from gah.kit.lines import Line, beside, centred, length, paragraph, words
from gah.packs.loading.catalog import available_packs
from gah.session import Session, report_crash
from gah.session.career import BOT_LEVEL, Daily
from gah.text import joined, msg, plural, readable, say, term
from gah.text.figures import dated
from gah.tui.screens.challenges.beginning import sit_down
from gah.tui.screens.challenges.calendar import BOT, YOU, calendar
from gah.tui.screens.challenges.lectern import Lectern, in_the_middle
from gah.tui.screens.parts.lettering import figures
from gah.tui.screens.parts.names import pack_names, seat_label
from gah.tui.screens.parts.page import BACK
from gah.tui.screens.places import TITLE, Place, results_of

if TYPE_CHECKING:
    from gah.tui.app import GahApp

SCORE_WIDTH = 16


class DailyScreen(Lectern):
    """From the title screen, or over the table of a day's game that has ended."""

    KEPT = ("_daily",)
    HEADING = msg("Daily game")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "day(-1)", msg("day before"), priority=True),
        Binding("right", "day(1)", msg("day after"), priority=True),
        BACK,
    ]

    @dataclass
    class BotPlayed(Message):
        """The bot has come so far in a day's game, or to its end, or has failed."""

        daily: Daily
        percent: int = 0
        failure: str = ""

    def __init__(
        self, day: date | None = None, ended: Session | None = None, today: date | None = None
    ) -> None:
        super().__init__()
        self._today, self._ended = today or date.today(), ended
        self._first_day = day or self._today
        self._daily, self._bots_percent, self._failure = Daily(self._first_day), 0, ""
        self._packs = available_packs()

    def on_mount(self) -> None:
        self.app.announce(self._daily.progress.notices)
        self._turn_to(self._daily)

    def _turn_to(self, daily: Daily) -> None:
        self._daily, self._bots_percent, self._failure = daily, 0, ""
        is_today = daily.day == self._today
        day = dated(daily.day)
        self.remark(msg("Today, {day}", day=day) if is_today else day)
        self.show(list(self._ways_on()))
        self.workers.cancel_node(self)
        if daily.bot_score is None:
            self.run_worker(partial(self._let_the_bot_play, daily), thread=True)

    def action_day(self, step: int) -> None:
        """Look at another day, but at none that is still to come."""
        wanted = self._daily.day.toordinal() + step
        if 1 <= wanted <= max(self._today, self._first_day).toordinal():
            self._turn_to(Daily(date.fromordinal(wanted)))

    def _let_the_bot_play(self, daily: Daily) -> None:
        worker = get_current_worker()

        @cache  # each figure once
        def tell(percent: int) -> None:
            self.post_message(self.BotPlayed(daily, percent))

        try:
            daily.work_out_bot_score(lambda: worker.is_cancelled, tell)
        except Exception as error:  # plugins run here, and the screen is of use without the score
            self.post_message(self.BotPlayed(daily, failure=report_crash(error)))
        else:
            self.post_message(self.BotPlayed(daily))

    def on_daily_screen_bot_played(self, event: BotPlayed) -> None:
        if event.daily is self._daily:
            self._bots_percent, self._failure = event.percent, event.failure
            self.app.announce(event.daily.progress.notices)
            self._reader.repaint()

    # The menu

    @property
    def _game_just_ended(self) -> Session | None:
        return self._ended if self._daily.day == self._first_day else None

    def _ways_on(self) -> Iterator[Place]:
        daily = self._daily
        play = partial(sit_down, take_seat=daily.play)
        if daily.result:
            yield Place(msg("Copy the line"), "c", msg("For a friend to play it too"), self._copy)
        if daily.unfinished:
            yield Place(term("saved game", "Go on"), "p", msg("Your first try is under way"), play)
        elif daily.first_try:
            yield Place(msg("Practise"), "p", msg("The same game; it does not count"), play)
        else:
            yield Place(msg("Play"), "p", msg("Your first try is the one that counts"), play)
        if self._game_just_ended:
            yield results_of(self._game_just_ended)
        yield TITLE

    def _copy(self, app: GahApp) -> None:
        app.copy_to_clipboard(say(self._daily.line_to_share or ""))
        text = msg("Copied, if your terminal allows it. If not, select it with Shift held down.")
        app.notify(readable(text), markup=False)

    # The picture

    def draw(self, width: int, height: int) -> list[Line]:
        set_up = self._daily.set_up

        def middle(text: str, style: str = "") -> list[Line]:
            return [centred(row, width) for row in paragraph(text, width - 2, style)]

        rival = seat_label(set_up.seats[-1], self._packs)
        table = [msg("Against {rival}", rival=rival), pack_names(set_up.packs, self._packs)]
        if set_up.choices.get("base.side") == "day":
            table.append(msg("day side"))
        blocks = [
            [*middle(set_up.name, "accent bold"), *middle(set_up.story, "muted")],
            middle(joined(table, " · ")),
            [*in_the_middle(self._scores(), width), *middle(self._failure or self._verdict())],
            middle(self._daily.line_to_share or "", "good"),
        ]
        room = height - sum(len(block) + 1 for block in blocks) - 2
        coarse = self.app.terminal.is_coarse
        days = calendar(self._daily.progress, self._daily.day, self._today, width, room, coarse)
        blocks.insert(-1, [*in_the_middle(days, width), *middle(self._streak())])
        rows = [row for block in blocks if block for row in ([], *block)][1:]
        return rows if len(rows) <= height else [row for block in blocks for row in block]

    def _scores(self) -> list[Line]:
        daily, result = self._daily, self._daily.result
        bot = seat_label(f"bot:{BOT_LEVEL}", self._packs)
        yet = msg("unfinished") if daily.first_try else msg("not played")
        yours = self._score(msg("Your first try"), result.score if result else None, YOU, yet)
        if daily.bot_score is None and not self._failure:
            playing = msg("thinking: {percent}%", percent=self._bots_percent)
            return beside(yours, self._score(bot, None, BOT, playing), gap=4)
        return beside(yours, self._score(bot, daily.bot_score, BOT), gap=4)

    def _score(self, who: str, vp: int | None, colour: str, blank: str = "?") -> list[Line]:
        name = words(who, f"{colour} bold")
        if vp is None or self.app.terminal.is_coarse:
            number = [[], words(blank if vp is None else msg("{vp} VP", vp=vp), "bold"), []]
        else:
            number = figures(vp, colour).rows()
        width = max(length(name), *map(length, number), SCORE_WIDTH)
        return [centred(row, width) for row in (*number, name)]

    def _verdict(self) -> str:
        daily, result, ended = self._daily, self._daily.result, self._game_just_ended
        if ended and ended.id != daily.first_try:
            vp = ended.finished().table.players[0].vp
            return msg("Your practice game made {vp} VP.", vp=vp)
        if not result:
            given_up = daily.first_try and not daily.unfinished
            return msg("The save of your first try is gone.") if given_up else ""
        if result.won:
            sentences = [msg("You beat your opponent's {vp} VP.", vp=result.rival_score)]
        else:
            sentences = [msg("Your opponent won with {vp} VP.", vp=result.rival_score)]
        if result.assisted:
            sentences.append(msg("The game was assisted."))
        return joined(sentences, " ")

    def _streak(self) -> str:
        progress = self._daily.progress
        days, longest = progress.streak(self._today), progress.longest_streak
        if not longest:
            return msg("Play each game on its day for a streak.")
        return plural(
            "Streak: {n} day. Your longest: {longest}.",
            "Streak: {n} days. Your longest: {longest}.",
            days,
            longest=longest,
        )
