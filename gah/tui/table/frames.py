"""Puts a frame of the table together from the state of play and of the cursor."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from gah.kit.counters import seat_name
from gah.kit.lines import Cell, Line, in_a_row, styled, words
from gah.session import KEYBOARD, Notices, StoryStep
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.director import Director
from gah.tui.table.display import Display, Prompt, PromptButton
from gah.tui.table.telling import asking
from gah.tui.table.telling.log import log_line

if TYPE_CHECKING:
    from gah.tui.table.coach import Coach

HEADLINE = "accent bold"


class Framer:
    """It also keeps what the player has last pointed at, been refused, or brought forward."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self.coach: Coach | None = None
        self.keys: Mapping[str, str] = {}
        self.hovered: Spot | None = None
        self.complaint = ""
        """Why the last key did nothing."""
        self.favourite = ""
        """The panel at the side that the player last went to."""

    def frame(self) -> Display:
        """What to show now."""
        director = self._director
        chooser, watcher, step = director.chooser, director.watcher, director.step
        news = watcher.news_for(watcher.seat, step.end if step else None)
        pending = chooser.question and chooser.question.is_pending
        concerns = (
            next((s.panel for s in chooser.lit if s.panel != spots.PROMPT), "") if pending else ""
        )
        rivals = [spots.rival(account.seat) for account in news if account.seat != watcher.seat]
        acting = spots.rival(step.seat) if step and step.seat is not None else ""
        shown = Display(
            chooser.table,
            self._told(step) if step else self._prompt(watcher.notices),
            watcher.number,
            news,
            cursor=None if step else chooser.cursor,
            lit=frozenset(chooser.lit),
            picked=chooser.picked,
            boosted=chooser.boosted,
            front=acting
            or (concerns if concerns in chooser.side_panels else "")
            or next(iter(rivals), self.favourite),
            concerns=concerns or acting,
            is_concealed=director.is_concealed,
            notices=watcher.notices,
            keys=self.keys,
        )
        if not self.coach:
            return shown
        has_remark = bool(self.hovered or self.complaint or watcher.notices.unsaved)
        return self.coach.frame(shown, has_remark=has_remark)

    def _told(self, step: StoryStep) -> Prompt:
        if step.kind == "scoring":
            return Prompt(words(msg("Scoring"), HEADLINE))
        title = words(msg("The dice are rolled."), HEADLINE)
        if step.seat is not None:
            title = styled(seat_name(step.table.seats, step.seat), "bold")
        skip = PromptButton(spots.command("back"), msg("Any key skips"))
        return Prompt(title, consequence=[log_line(step.lines[-1])], buttons=[skip])

    def _prompt(self, notices: Notices) -> Prompt:
        chooser = self._director.chooser
        consequence, details = asking.about(chooser, self.hovered or chooser.cursor)
        if self.complaint:
            consequence = [asking.complaint(self.complaint)]
        if notices.unsaved:
            warning = msg("Not saved: {reason}", reason=notices.unsaved)
            key = self.keys.get("save_elsewhere")
            advice = msg("({key} saves to another place)", key=key) if key else ""
            consequence = [in_a_row([words(warning, "bad"), words(advice, "muted")]), *consequence]
        if (question := chooser.question) is None or notices.is_hinting:
            title, buttons = self._waiting(notices)
            return Prompt(words(title, HEADLINE), [], consequence, details, buttons)
        return Prompt(
            [*self._addressee(), *words(asking.wanted(chooser, question), HEADLINE)],
            [],
            consequence,
            details,
            list(asking.buttons(chooser, question)),
            bool(chooser.moves_at(chooser.cursor))
            and not (self.hovered or self.complaint or notices.unsaved),
        )

    def _addressee(self) -> Line:
        """Who is asked, where several share the keyboard."""
        watcher = self._director.watcher
        if watcher.suppliers.count(KEYBOARD) < 2:
            return []
        return [*styled(seat_name(watcher.table.seats, watcher.table.seat), "bold"), Cell(": ")]

    def _waiting(self, notices: Notices) -> tuple[str, list[PromptButton]]:
        table, choose = self._director.chooser.table, spots.command("choose")
        if table.is_over:
            return msg("The game is over."), [PromptButton(choose, msg("Results"), "choose")]
        if notices.halted is not None:
            text = msg("{who} has stopped.", who=table.seats[notices.halted].name)
            return text, [PromptButton(choose, msg("Try again"), "choose")]
        if notices.is_hinting:
            text = msg("Thinking of a hint: {percent}%", percent=notices.hint_progress)
            return text, [PromptButton(spots.command("back"), msg("Stop"), "back")]
        if notices.thinking is not None:
            return msg("{who} is thinking.", who=table.seats[notices.thinking].name), []
        if table.to_move is not None and table.to_move != table.seat:
            return msg("Waiting for {who}.", who=table.seats[table.to_move].name), []
        return msg("Waiting."), []
