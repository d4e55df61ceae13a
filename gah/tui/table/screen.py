"""The table screen: what each key and click does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gah.engine.model.errors import SaveError
from gah.engine.model.moves import END, Move
from gah.tui.paint import Run, Spot
from gah.tui.panels import spots
from gah.tui.table import popups
from gah.tui.table.handout import Handout
from gah.tui.table.items import ItemsDialog
from gah.tui.table.panel import PanelWidget
from gah.tui.table.popups import Popup
from gah.tui.table.routes import SERVE
from gah.tui.table.running import RunningScreen

if TYPE_CHECKING:
    from gah.bots.coaching.hints import Hint


class TableScreen(RunningScreen):
    """A save file's game, to play. A coach gives the lesson for a view, if it has one."""

    _warned: tuple[object, ...] = ()
    """The warning that the player has had, and the turn that it was in."""

    async def on_panel_widget_clicked(self, message: PanelWidget.Clicked) -> None:
        spot = message.spot
        if self.step:
            self.skip()
        elif spot.panel == spots.COMMAND:
            await self.app.run_action(spot.id, self)
        elif self.popups and self.popups[-1].opened_by and spot.panel in self.table.placed:
            self.action_leave()
        elif self.popups:
            self.popups[-1].click(spot)
            self.redraw()
        elif spot.panel in self.table.placed and spot.panel not in (
            spots.HEADER,
            spots.FOOTER,
            spots.LOG,
        ):
            is_lit = bool(self.chooser.moves_at(spot))
            is_second = spot == self.chooser.cursor
            self.point_at(spot)
            if is_lit and not message.inspects:
                self.action_choose()
            elif message.inspects or (is_second and spot.panel != spots.PROMPT):
                self.action_inspect()

    # Choosing

    def action_choose(self) -> None:
        if self.popups:
            self._close(self.popups[-1].accept)
        elif self.game.is_over:
            self.gah.show_results(self.save_file)
        elif self.is_halted:
            self.go_on()
        elif self.chooser.routes:
            self._choose(self.chooser.cursor)

    def _close(self, then: Callable[[], object]) -> None:
        shown = self.table.scene
        self.popups.pop()
        then()
        if self.table.scene is shown:
            self.redraw()

    def _choose(self, spot: Spot) -> None:
        chooser = self.chooser
        self.hovered, self.complaint = None, ""
        if not chooser.moves_at(spot):
            if reason := chooser.why_not(spot):
                self.refuse(reason)
            else:
                self.action_inspect()
        elif move := chooser.choose(spot):
            self._make(move)
        else:
            self.redraw()

    def _make(self, move: Move) -> None:
        """Ask once if the move leaves something undone."""
        chooser = self.chooser
        occasion = (
            move.verb,
            chooser.view.seat,
            chooser.view.round,
            chooser.tableau.position.faces_taken,
        )
        if occasion != self._warned and (undone := chooser.warning(move)):
            self._warned = occasion
            self.open(
                popups.second_thought(move, undone, partial(self._make, move), self._reconsider)
            )
            return
        try:
            handout = Handout.starting_with(chooser.view, move)
        except Exception:  # playing the move meets the same fault, and reports it
            handout = None
        if handout:
            self.hand_out(handout)
        else:
            self.play([move])

    def _reconsider(self) -> None:
        self.chooser.picked = ()
        self.chooser.back()

    def _try(self, move: Move) -> None:
        if not self.chooser.routes:
            self.refuse("it is not your turn")
        elif reason := self.chooser.view.why_not(move):
            self.refuse(reason)
        else:
            self._make(move)

    def action_back(self) -> None:
        if self.popups:
            popup = self.popups[-1]
            self._close(popup.cancel if popup.no else popup.accept)
            return
        if self.busy and self.chooser.routes:
            self.stop_thinking()
        self.chooser.back()
        self.point_at(self.chooser.cursor)

    def action_die(self, space: int) -> None:
        chooser = self.chooser
        if space not in chooser.tableau.rules.actions:
            return
        spot = chooser.die_at(space)
        is_copying = bool(chooser.picked) and spot in chooser.lit
        self.point_at(spot)
        if is_copying:
            self._choose(spot)

    def action_boost(self) -> None:
        self.refuse(self.chooser.toggle_boost() or "")

    def action_boost_any(self) -> None:
        self.chooser.toggle_every_boost()
        self.redraw()

    def action_serve(self) -> None:
        chooser = self.chooser
        if chooser.moves_at(SERVE):
            at_cursor = [m for m in chooser.moves_at(chooser.cursor) if m.verb == "serve"]
            self._choose(chooser.cursor if at_cursor else SERVE)
        elif dialog := Handout.opening(chooser.view):
            self.hand_out(dialog)
        else:
            self.refuse(chooser.why_no_serve())

    def action_end(self) -> None:
        if self.popups:
            self.action_choose()
        else:
            self._try(END)

    def action_decline(self) -> None:
        self._try(self.chooser.way_out)

    # Undo and redo

    def action_undo(self) -> None:
        if self.popups and isinstance(dialog := self.popups[-1], ItemsDialog):
            if dialog.handout.lead or dialog.handout.is_serve:
                self.action_back()
                return
        count, reveals = self.history.to_undo()
        if not count:
            self.refuse("there is nothing to undo")
        elif reveals and not self.save_file.assisted:
            text = (
                "That move showed a die or a card that was unknown before. "
                "Taking it back marks this game's result as assisted."
            )
            self.open(
                Popup(
                    title="Undo?",
                    lines=[[Run(text)]],
                    yes="Undo",
                    no="Keep it",
                    accept=self._undo,
                    covers_table=any(popup.covers_table for popup in self.popups),
                )
            )
        else:
            self._undo()

    def _undo(self) -> None:
        self.history.undo()
        self.start_afresh()

    def action_redo(self) -> None:
        if self.history.can_redo:
            self.history.redo()
            self.start_afresh()
        else:
            self.refuse("there is nothing to redo")

    # Hints, help and the log

    def action_hint(self) -> None:
        if not self.chooser.routes:
            self.refuse("a hint is for your own turn")
        elif self.save_file.assisted:
            self._think_of_hint()
        else:
            text = "A hint marks this game's result as assisted."
            self.open(
                Popup(
                    title="Show a hint?",
                    lines=[[Run(text)]],
                    yes="Show it",
                    no="Not now",
                    accept=self._think_of_hint,
                )
            )

    def _think_of_hint(self) -> None:
        from gah.bots.coaching.hints import hint

        self.think("Thinking of a hint", partial(hint, self.chooser.view), self._offer)

    def _offer(self, hint: Hint) -> None:
        self.save_file.assisted = True
        self.save_file.save()
        self.open(popups.advice(hint, partial(self.play, hint.moves)))

    def action_help(self) -> None:
        from gah.tui.screens.rules import RulesScreen
        from gah.tui.table.help import help_pages, subject

        dialog = self.popups[-1] if self.popups else None
        if dialog and dialog.covers_table:
            return
        move = dialog.handout.first if isinstance(dialog, ItemsDialog) else subject(self.chooser)
        verb = move.verb if move else ""
        popup = popups.reading(help_pages(self.chooser, self.keys, verb), "help")
        rules = partial(RulesScreen, self.chooser.tableau.rules.packs, verb)
        popup.yes, popup.no = "All the rules", "Close"
        popup.accept = lambda: self.app.push_screen(rules())
        self.open(popup)

    def action_log(self) -> None:
        self.show_log(self.history.log)

    # Saving

    def _ask_to_save(self, title: str, text: str, value: str, save: Callable[[str], None]) -> None:
        from gah.tui.screens.dialogs import AskName

        def accept(answer: str) -> str | None:
            try:
                save(answer)
            except SaveError as error:
                return str(error)
            return None

        self.app.push_screen(AskName(title, text, value=value, accept=accept))

    def action_save_as(self) -> None:
        text = "The game goes on under this name, and is still saved after every move."
        self._ask_to_save("Save under a name", text, self.save_file.name, self.save_file.save_as)

    def action_save_elsewhere(self) -> None:
        text = "Give a folder or a new file. The game is saved there from now on."
        text = f"{self.save_file.problem}\n\n{text}" if self.save_file.problem else text
        self._ask_to_save(
            "Save to another place", text, "~", lambda to: self.save_file.save_to(Path(to))
        )

    def action_leave(self) -> None:
        if self.popups and self.popups[-1].opened_by:
            self.popups.pop()
            self.redraw()
        else:
            self.gah.leave_table()
