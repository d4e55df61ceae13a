"""The table screen: what each key and click does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.command import Provider
from textual.reactive import var
from textual.widget import Widget

from gah.engine.model.events import Event
from gah.engine.model.moves import END, Move, move
from gah.session import Account, Sitting, StoryStep, TableView
from gah.text import msg
from gah.tui.table import keys
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.chooser import NOT_YOUR_TURN, Chooser
from gah.tui.table.choosing.look_ahead import LookAhead
from gah.tui.table.choosing.routes import SERVE
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.director import Director
from gah.tui.table.display import Display, Prompt
from gah.tui.table.frames import Framer
from gah.tui.table.moments import Moments
from gah.tui.table.mover import Mover
from gah.tui.table.panels.panel import Sign, TablePanel
from gah.tui.table.side.commands import BoardCommands
from gah.tui.table.side.tabs import SideTabs
from gah.tui.table.tabletop import TableTop
from gah.tui.widgets.footer import KeyFooter
from gah.tui.widgets.steady import SteadyScreen

if TYPE_CHECKING:
    from gah.tui.base_app import BaseApp
    from gah.tui.table.coach import Coach
    from gah.tui.table.dialogs.asides import Asides


class TableScreen(SteadyScreen, inherit_bindings=False):
    """A session's game, to play."""

    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {BoardCommands}
    DEFAULT_CSS = "TableScreen { overflow: hidden; }"
    AUTO_FOCUS = ""
    ALLOW_SELECT = False
    BLANK = True  # its widgets cover it, so it need not be drawn

    app: BaseApp
    focused = var[Widget | None](None)
    """As in every screen, but a move of the focus does not repaint the whole table."""

    def __init__(self, session: Sitting) -> None:
        super().__init__()
        self.session = session
        self.director = self.new_director()
        self.framer = Framer(self.director)
        self._coach = self.framer.coach = self._new_coach() if session.is_taught else None
        self.framer.keys = self.key_names()
        self.top = self.new_top(self.framer.frame())
        self._moments = Moments(self.top)
        self._look_ahead = LookAhead(self, lambda: self.director.watcher)
        self._mover = Mover(self.director, self.framer, lambda: self.asides)
        self._clicked_in = 0
        """The number of the question that the last click was made in."""
        self._has_begun = False

    def new_director(self) -> Director:
        """What takes this table from one choice to the next."""
        return Director(self.session, self.app.settings, self)

    def new_top(self, shown: Display) -> TableTop:
        """The widget for the table's first frame."""
        return TableTop(shown)

    def key_names(self) -> dict[str, str]:
        """The key of each action, as the table prints it."""
        return keys.key_names(self.app.keymap_in_force, self.session.rules)

    def _new_coach(self) -> Coach:
        from gah.tui.table.coach import Coach  # no other game pays for it

        return Coach(self.director, lambda: self.framer.keys)

    @property
    def chooser(self) -> Chooser:
        """The choice in the making."""
        return self.director.chooser

    @property
    def asides(self) -> Asides:
        """The table's dialogs, which are imported when the first one opens."""
        from gah.tui.table.dialogs.asides import Asides

        return Asides(self.app, self.director.watcher)

    def compose(self) -> ComposeResult:
        yield self.top.header
        yield self.top
        yield self._moments.air
        yield KeyFooter()

    def on_screen_resume(self) -> None:
        """The settings may have changed while another screen was on top."""
        self.framer.keys = self.key_names()
        self.director.resume()
        if not self._has_begun:
            self._has_begun = True
            self.session.start(self.call_later)

    def reword(self) -> None:
        self.redraw()
        self.refresh_bindings()
        if not self.is_active:  # under a dialog, the footer heeds no change of keys
            self._hide_lesson()
            self.query_one(KeyFooter).refresh(recompose=True)

    def on_screen_suspend(self) -> None:
        self._moments.finish()
        if not self.is_active:
            self.director.pause()
            self._hide_lesson()

    def _hide_lesson(self) -> None:
        """Its step would stick out from under a dialog."""
        if self._coach:
            shown = self.top.shown
            self.top.show(replace(shown, prompt=Prompt(shown.prompt.question)))

    # What the director needs

    def redraw(self, happened: Sequence[Event] = ()) -> None:
        """Bring the table up to date, with a moment for what has happened on it."""
        if self.chooser.table is not self.top.shown.table:
            self.framer.hovered, self.framer.complaint = None, ""
        before = self._moments.places() if happened else {}
        self.top.show(self.framer.frame())
        if self._coach:
            self._coach.light_up(self.top)
        self._look_ahead.go_on(self.chooser)
        if happened:
            self._moments.show(happened, before)

    def wait(self, seconds: float, then: Callable[[], None]) -> None:
        """Call back after a pause."""
        self.set_timer(seconds, then)

    def show_scoring(self, step: StoryStep, then: Callable[[], None]) -> None:
        """Show a scoring as a scene of its own."""
        self.asides.scoring(step, then)

    def show_hand_over(
        self, table: TableView, seat: int, news: Sequence[Account], then: Callable[[], None]
    ) -> None:
        """Cover the table."""
        self.asides.hand_over(table, seat, news, then)

    def show_results(self) -> None:
        """The game is over."""
        if not self._is_lesson_first():
            self.app.show_ending()

    def begin_choice(self) -> None:
        """A question that is only about items opens their dialog."""
        if self._is_lesson_first():
            return
        if (question := self.chooser.question) and (handout := question.handout()):
            self._mover.hand_out(handout)

    def _is_lesson_first(self) -> bool:
        """Let any lesson place the cursor. Return whether it has something to say first."""
        if not self._coach:
            return False
        self._coach.point(self.top)
        self.point_at(self.chooser.cursor)
        return self._coach.is_speaking

    def take_notice(self) -> None:
        """Show any warnings, and a hint that has come."""
        watcher = self.director.watcher
        self.app.show_alerts(watcher.take_alerts())
        if self.is_active and (advice := watcher.take_advice()):
            self.asides.advice(advice)

    def close_dialogs(self) -> None:
        """Come back to the table."""
        while self in self.app.screen_stack and not self.is_active:
            self.app.pop_screen()

    # Keys and clicks

    def intercept(self, event: events.Key) -> bool:
        """Take a key before any binding does: while a step is told, or if it is a plugin's."""
        if self.director.is_telling:
            self.director.skip()
            return True
        for shortcut in keys.shortcuts(self.session.rules.registry.keys):
            wanted = shortcut.with_key(
                self.app.keymap_in_force.get(shortcut.id or "", shortcut.key)
            )
            is_its_key = any(one.key == event.key for one in Binding.make_bindings([wanted]))
            if is_its_key and event.key not in self.active_bindings:
                self.action_verb((shortcut.id or "").removeprefix("table."))
                return True
        return False

    async def on_table_panel_clicked(self, message: TablePanel.Clicked) -> None:
        spot, number = message.spot, self.director.watcher.number
        is_second_answer = message.is_repeat and number != self._clicked_in
        if message.number != number or is_second_answer or not self.is_active:
            return
        self._clicked_in = number
        if self.director.is_telling:
            self.director.skip()
        elif spot.panel == spots.COMMAND:
            await self.app.run_action(spot.id, self)
        elif spot.panel not in (spots.HEADER, spots.NEWS):
            is_lit, is_second = bool(self.chooser.moves_at(spot)), spot == self.chooser.cursor
            self.point_at(spot)
            if is_lit and not (message.inspects or (self._coach and self._coach.is_reading)):
                self.action_choose()
            elif message.inspects or (is_second and spot.panel != spots.PROMPT):
                self.action_inspect()

    def on_table_panel_hovered(self, message: TablePanel.Hovered) -> None:
        spot = message.spot if message.spot and message.spot.panel != spots.COMMAND else None
        is_in_time = message.number == self.director.watcher.number and not self.director.step
        if is_in_time and spot != self.framer.hovered:
            self.framer.hovered = spot
            self.redraw()

    def on_side_tabs_wanted(self, message: SideTabs.Wanted) -> None:
        if self.is_active and not self.director.step and message.panel in self.chooser.side_panels:
            self.action_bring(message.panel)

    # The cursor

    def point_at(self, spot: Spot) -> None:
        """Move the cursor."""
        self.chooser.cursor, self.framer.hovered, self.framer.complaint = spot, None, ""
        if spot.panel in self.chooser.side_panels:
            self.framer.favourite = spot.panel
        self.redraw()

    def refuse(self, reason: str) -> None:
        """Say why a key did nothing."""
        self.framer.complaint = reason
        self.redraw()

    def action_move(self, dx: int, dy: int) -> None:
        if self.top.is_mounted and (target := self.top.next_to(self.chooser.cursor, dx, dy)):
            self.point_at(target)

    def action_page(self, pages: int) -> None:
        self.top.scroll_panel(self.chooser.cursor.panel, pages)

    def action_bring(self, panel: str) -> None:
        """Go to the best spot of a panel, which brings it forward."""
        seat = self.director.watcher.seat
        if (
            panel == spots.STAFF
            and self.director.is_concealed
            and self.chooser.question
            and seat is not None
        ):
            self.director.hand_over(seat)
        elif spot := self.chooser.best_in(panel):
            self.point_at(spot)
        else:
            self.point_at(self.top.first_stop(panel))

    def action_turn_to(self, step: int) -> None:
        self.action_bring(self.chooser.panel_after(step, has_staff=not self.director.is_concealed))

    def action_boards(self) -> None:
        """Each rival and board in turn, and then back to the table."""
        if panel := self.chooser.board_after():
            self.action_bring(panel)
        else:
            self.point_at(self.chooser.home or Spot(spots.GUESTS))

    def action_die(self, space: int) -> None:
        chooser = self.chooser
        if space in chooser.table.spaces:
            spot = chooser.die_at(space)
            is_copying = bool(chooser.picked) and spot in chooser.lit
            self.point_at(spot)
            if is_copying:
                self._choose(spot)

    def action_back(self) -> None:
        chooser, watcher = self.chooser, self.director.watcher
        if watcher.notices.is_hinting:
            watcher.cancel_hint()
        elif self._coach and self._coach.back():
            return
        elif chooser.question and chooser.question.is_half_made and not chooser.picked:
            watcher.undo(chooser.question.number)
            return
        chooser.back()
        self.point_at(chooser.cursor)

    # Choosing

    def action_lesson(self) -> None:
        if self._coach:
            self._coach.go_on()

    def action_choose(self) -> None:
        if self._coach and self._coach.choose():
            return
        if self.chooser.table.is_over:
            self.show_results()
        elif self.chooser.question:
            self._choose(self.chooser.cursor)
        else:
            self.director.watcher.retry()

    def _choose(self, spot: Spot) -> None:
        chooser = self.chooser
        self.framer.hovered, self.framer.complaint = None, ""
        if not chooser.moves_at(spot):
            if reason := chooser.why_not(spot):
                self.refuse(reason)
            else:
                self.action_inspect()
        elif chosen := chooser.choose(spot):
            self._mover.make(chosen)
        else:
            self.redraw()

    def _try(self, wish: Move) -> None:
        question = self.chooser.question
        if reason := question.refusal(wish) if question else NOT_YOUR_TURN:
            self.refuse(reason)
        else:
            self._mover.make(wish)

    def action_boost(self) -> None:
        self.refuse(self.chooser.toggle_boost() or "")

    def action_boost_any(self) -> None:
        self.chooser.toggle_every_boost()
        self.redraw()

    def action_serve(self) -> None:
        chooser, question = self.chooser, self.chooser.question
        if chooser.moves_at(SERVE):
            at_cursor = any(found.verb == "serve" for found in chooser.moves_at(chooser.cursor))
            self._choose(chooser.cursor if at_cursor else SERVE)
        elif question and (handout := question.handout()):
            self._mover.hand_out(handout)
        else:
            self.refuse((question.serve_refusal if question else None) or NOT_YOUR_TURN)

    def action_verb(self, verb: str) -> None:
        """A plugin's key: make its move if the cursor or the position leaves only one."""
        chooser = self.chooser
        every = [route.move for route in chooser.routes if route.move.verb == verb]
        here = [found for found in chooser.moves_at(chooser.cursor) if found.verb == verb]
        if not every:
            guests = sorted(chooser.table.me.cafe.values(), key=lambda guest: not guest.is_complete)
            self._try(move(verb, *(guest.id for guest in guests[:1])))
        elif len(set(here or every)) == 1:
            self._mover.make((here or every)[0])
        else:
            self.point_at(chooser.start_of(every))

    def action_end(self) -> None:
        self._try(END)

    def action_decline(self) -> None:
        self._try(self.chooser.question.way_out if self.chooser.question else END)

    def action_undo(self) -> None:
        if not self.asides.undo():
            self.refuse(msg("there is nothing to undo"))

    def action_redo(self) -> None:
        watcher = self.director.watcher
        if not watcher.redo(watcher.number):
            self.refuse(msg("there is nothing to redo"))

    def action_hint(self) -> None:
        if self._coach and self._coach.hint():
            return
        if self.chooser.question and not self.director.is_concealed:
            self.asides.hint()
        elif self.chooser.question:
            self.action_bring(spots.STAFF)
        else:
            self.refuse(msg("a hint is for your own turn"))

    # Things to read, and saving

    def action_inspect(self) -> None:
        if not self.asides.inspect(self.chooser.table, self.framer.hovered or self.chooser.cursor):
            self.refuse(msg("move the cursor to a card, a room or a tile to inspect it"))

    def action_help(self) -> None:
        self.asides.help(self.chooser, self.framer.frame, self._legend)

    def _legend(self) -> list[Sign]:
        return [
            sign
            for name in (spots.PROMPT, spots.HEADER, *spots.OWN_PANELS, *self.chooser.side_panels)
            for sign in self.top.panel(name).signs()
        ]

    def action_log(self) -> None:
        self.asides.log()

    def action_scores(self) -> None:
        self.asides.scores(self.chooser.table)

    async def action_save_as(self) -> None:
        await self.app.run_action("save_as")  # only an app that has saves has these actions

    async def action_save_elsewhere(self) -> None:
        await self.app.run_action("save_elsewhere")

    def action_leave(self) -> None:
        self.app.leave_table()
