"""The table screen: what each key and click does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.command import Hit, Hits, Provider
from textual.screen import Screen
from textual.timer import Timer

from gah.engine.model.errors import SaveError
from gah.engine.model.moves import END, PASS, Move
from gah.session import OpenQuestion, Session
from gah.tui.paint import Run, Spot, plain
from gah.tui.panels import spots
from gah.tui.panels.catalogue import extra_panels
from gah.tui.panels.log import whole_log
from gah.tui.panels.scene import Scene, Tableau
from gah.tui.table import inspection, popups
from gah.tui.table.chooser import NOT_YOUR_TURN, Chooser
from gah.tui.table.follower import Follower
from gah.tui.table.items import ItemsDialog
from gah.tui.table.keys import BINDINGS, key_names
from gah.tui.table.layout import FRAME
from gah.tui.table.overlay import Overlay
from gah.tui.table.panel import PanelWidget
from gah.tui.table.pointer import Pointer
from gah.tui.table.popups import MARGIN, Popup, reading
from gah.tui.table.routes import SERVE
from gah.tui.table.scene_maker import busy_with, scene_of
from gah.tui.table.widget import TableWidget

if TYPE_CHECKING:
    from gah.tui.app import GahApp

Coach = Callable[[OpenQuestion], str | None]
WITH_A_POPUP = ("choose", "back", "move", "page", "help", "leave", "app.command_palette")
LOG_WIDTH = 76


class PanelCommands(Provider):
    """Lets the command palette find each hotel and board by its name."""

    async def search(self, query: str) -> Hits:
        screen, matcher = cast("TableScreen", self.screen), self.matcher(query)
        for id, name in () if screen.popups else extra_panels(screen.chooser.tableau).items():
            if score := matcher.match(title := f"Show {name}"):
                yield Hit(score, plain(title), partial(screen.action_bring, id), title)


class TableScreen(Screen[None], inherit_bindings=False):
    """A session's game, to play. A coach gives the lesson for a question, if it has one."""

    BINDINGS: ClassVar[list[BindingType]] = BINDINGS
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {PanelCommands}
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    TableScreen { layers: table popup; overflow: hidden; }
    TableScreen > Tooltip { border: round $accent; padding: 0 1; max-width: 56; }
    TableScreen > TableWidget { layer: table; }
    TableScreen > PanelWidget { layer: popup; position: absolute; display: none; }
    """

    def __init__(self, session: Session, coach: Coach | None = None) -> None:
        super().__init__()
        self.session, self.coach = session, coach
        self.follower = Follower(session, self.gah.settings, self)
        self.table, self.overlay = TableWidget(), Overlay()
        chooser = Chooser(Tableau(self.follower.watcher.table))
        self.pointer = Pointer(chooser, self.table, self.redraw)
        self.popups: list[Popup] = []
        """The last one is on top."""
        self.keys: dict[str, str] = {}
        self._warned: tuple[object, ...] = ()
        """The warning that the player has had, and the turn that it was in."""

    @property
    def gah(self) -> GahApp:
        """The app, with its type."""
        return cast("GahApp", self.app)

    @property
    def chooser(self) -> Chooser:
        """The choice in the making."""
        return self.pointer.chooser

    @property
    def busy(self) -> str:
        """What is being thought about."""
        return busy_with(self.follower)

    def compose(self) -> ComposeResult:
        yield self.table
        yield self.overlay.sheet

    def on_screen_resume(self) -> None:
        """The settings may have changed while another screen was on top."""
        has_begun, self.keys = bool(self.keys), key_names(self.gah.keymap_in_force)
        if has_begun:
            self.update()
        else:
            self.follower.go_on()
            self.session.start(partial(self.call_later, self._take_result))

    def on_unmount(self) -> None:
        self.follower.close()

    # What is shown

    def _take_result(self, result: Callable[[], None]) -> None:
        self.follower.spectator.pause(self._is_occupied)
        result()

    @property
    def _is_occupied(self) -> bool:
        """A bot's move or a hint waits, so that it never takes a dialog from under a key."""
        return bool(self.popups) or self.follower.is_telling or not self.is_active

    def update(self) -> None:
        """Draw, and take up whatever the session has had waiting."""
        watcher = self.follower.watcher
        if not self._is_occupied and (advice := watcher.take_advice()):
            play = partial(self.follower.play, advice.number, advice.moves)
            self.popups.append(popups.advice(advice, play))
        self.redraw()
        self.gah.show_alerts(watcher.take_alerts())
        self.follower.spectator.pause(self._is_occupied)

    def _scene(self) -> Scene:
        question, dialog = self.chooser.question, self.popups[-1] if self.popups else None
        if question and isinstance(dialog, ItemsDialog):
            question = question.inside(dialog.handout)
        lesson = self.coach(question) if self.coach and question else None
        scene = scene_of(self.follower, self.pointer, self.keys, lesson or "")
        if dialog and self.chooser.question:
            scene = replace(scene, prompt=replace(scene.prompt, buttons=[]))
        return replace(scene, hints=[h for h in scene.hints if self.check_action(h[0], ())])

    def redraw(self) -> None:
        """Bring the screen up to date. Only the lines that differ are repainted."""
        scene = self._scene()
        self.table.show(replace(scene, cursor=None) if self.popups else scene)
        self._draw_popup(scene)

    def _draw_popup(self, scene: Scene) -> None:
        popup = self.popups[-1] if self.popups else None
        self.overlay.draw(popup, scene, self.table.ink(scene), self.size)

    def on_resize(self) -> None:
        if self.popups:
            self._draw_popup(self._scene())

    def look_at(self, chooser: Chooser) -> None:
        """Turn to another table."""
        self.pointer.chooser, self.pointer.hovered, self.pointer.complaint = chooser, None, ""

    def after(self, seconds: float, then: Callable[[], None]) -> Timer:
        """Do something later."""
        return self.set_timer(seconds, then)

    def show_results(self) -> None:
        """Show who has won."""
        self.gah.show_results(self.session)

    def close_popups(self) -> None:
        """Drop them unanswered."""
        self.popups.clear()

    def open(self, popup: Popup) -> None:
        """Lay a popup over the table, or close it if the same key opened the one on top."""
        if self.popups and popup.opened_by and self.popups[-1].opened_by == popup.opened_by:
            self.popups.pop()
        else:
            self.popups.append(popup)
        self.pointer.hovered = None
        self.update()

    def refuse(self, reason: str) -> None:
        """Say why a key did nothing."""
        self.pointer.complaint = reason
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        if self.follower.step:
            event.stop()
            event.prevent_default()
            self.follower.skip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.follower.step:  # a key may have passed `on_key` just before the telling began
            return False
        if not self.popups:
            return True
        return action in (*WITH_A_POPUP, self.popups[-1].opened_by, *self.popups[-1].allows)

    # Looking around

    def action_move(self, dx: int, dy: int) -> None:
        if not self.popups:
            self.pointer.move(dx, dy)
        elif self.popups[-1].move(dx, dy):
            self.redraw()
        else:
            self.overlay.sheet.scroll_rows(dy)

    def action_page(self, pages: int) -> None:
        panel = (
            self.overlay.sheet if self.popups else self.table.panels.get(self.chooser.cursor.panel)
        )
        if panel:
            panel.scroll_pages(pages)

    def action_bring(self, panel: str) -> None:
        self.pointer.bring(panel)

    def action_turn_to(self, step: int) -> None:
        self.pointer.turn_to(step)

    def action_boards(self) -> None:
        self.pointer.boards()

    def action_guests(self) -> None:
        self.action_bring(spots.GUESTS)

    def action_hotel(self) -> None:
        self.action_bring(spots.HOTEL)

    def action_cafe(self) -> None:
        self.action_bring(spots.CAFE)

    def action_staff(self) -> None:
        self.action_bring(spots.STAFF)

    def action_politics(self) -> None:
        self.action_bring(spots.POLITICS)

    def action_emperor(self) -> None:
        self.action_bring(spots.EMPEROR)

    def on_panel_widget_hovered(self, message: PanelWidget.Hovered) -> None:
        spot = message.spot if message.spot and message.spot.panel in self.table.placed else None
        if spot != self.pointer.hovered and not self.popups:
            self.pointer.hovered = spot
            self.redraw()

    # Things to read

    def action_inspect(self) -> None:
        spot = self.pointer.hovered or self.chooser.cursor
        if spot.panel == spots.PROMPT and spot.move:
            spot = inspection.card_named(self.chooser.tableau, spot.move) or spot
        if pages := inspection.pages(self.chooser.tableau, spot):
            self.open(reading(pages, "inspect"))
        else:
            self.refuse("move the cursor to a card, a room or a tile to inspect it")

    def action_log(self) -> None:
        log = self.follower.watcher.log
        lines = whole_log(self.chooser.tableau, log, LOG_WIDTH - FRAME - 2 * MARGIN)
        self.open(
            Popup(title="Log", lines=lines, width=LOG_WIDTH, starts_at_end=True, opened_by="log")
        )

    def action_scores(self) -> None:
        from gah.tui.screens.scores import ScoreSheet

        self.app.push_screen(ScoreSheet(self.chooser.table))

    async def on_panel_widget_clicked(self, message: PanelWidget.Clicked) -> None:
        spot = message.spot
        if self.follower.step:
            self.follower.skip()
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
            self.pointer.point_at(spot)
            if is_lit and not message.inspects:
                self.action_choose()
            elif message.inspects or (is_second and spot.panel != spots.PROMPT):
                self.action_inspect()

    # Choosing

    def action_choose(self) -> None:
        if self.popups:
            self._close(self.popups[-1].accept)
        elif self.session.is_over:
            self.show_results()
        elif self.follower.watcher.notices.halted is not None:
            self.follower.watcher.retry()
        elif self.chooser.routes:
            self._choose(self.chooser.cursor)

    def _close(self, then: Callable[[], object]) -> None:
        shown = self.table.scene
        self.popups.pop()
        then()
        if self.table.scene is shown:
            self.update()

    def _choose(self, spot: Spot) -> None:
        chooser = self.chooser
        self.pointer.hovered, self.pointer.complaint = None, ""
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
        if not (question := self.chooser.question):
            return
        table = question.table
        occasion = (move.verb, table.seat, table.round, table.me.dice_taken)
        if occasion != self._warned and (undone := question.warnings(move)):
            self._warned = occasion
            self.open(
                popups.second_thought(move, undone, partial(self._make, move), self._reconsider)
            )
        elif handout := question.handout(move):
            self.follower.hand_out(question.number, handout)
        else:
            self.follower.play(question.number, [move])

    def _reconsider(self) -> None:
        self.chooser.picked = ()
        self.chooser.back()

    def _try(self, move: Move) -> None:
        question = self.chooser.question
        if reason := question.refusal(move) if question else NOT_YOUR_TURN:
            self.refuse(reason)
        else:
            self._make(move)

    def action_back(self) -> None:
        if self.popups:
            popup = self.popups[-1]
            self._close(popup.cancel if popup.no else popup.accept)
            return
        self.follower.watcher.cancel_hint()
        self.chooser.back()
        self.pointer.point_at(self.chooser.cursor)

    def action_die(self, space: int) -> None:
        chooser = self.chooser
        if space not in chooser.tableau.rules.actions:
            return
        spot = chooser.die_at(space)
        is_copying = bool(chooser.picked) and spot in chooser.lit
        self.pointer.point_at(spot)
        if is_copying:
            self._choose(spot)

    def action_boost(self) -> None:
        self.refuse(self.chooser.toggle_boost() or "")

    def action_boost_any(self) -> None:
        self.chooser.toggle_every_boost()
        self.redraw()

    def action_serve(self) -> None:
        chooser, question = self.chooser, self.chooser.question
        if not question:
            self.refuse(NOT_YOUR_TURN)
        elif chooser.moves_at(SERVE):
            at_cursor = [m for m in chooser.moves_at(chooser.cursor) if m.verb == "serve"]
            self._choose(chooser.cursor if at_cursor else SERVE)
        elif dialog := question.handout():
            self.follower.hand_out(question.number, dialog)
        else:
            self.refuse(question.serve_refusal or "not now")

    def action_end(self) -> None:
        if self.popups:
            self.action_choose()
        else:
            self._try(END)

    def action_decline(self) -> None:
        self._try(self.chooser.question.way_out if self.chooser.question else PASS)

    # Undo and redo

    def action_undo(self) -> None:
        if self.popups and isinstance(dialog := self.popups[-1], ItemsDialog):
            if dialog.handout.lead or dialog.handout.is_serve:
                self.action_back()
                return
        watcher = self.follower.watcher
        undo, go_back = watcher.to_undo, partial(watcher.undo, watcher.number)
        if not undo:
            self.refuse("there is nothing to undo")
        elif undo.reveals and not watcher.notices.assisted:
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
                    accept=go_back,
                    covers_table=any(popup.covers_table for popup in self.popups),
                )
            )
        else:
            go_back()

    def action_redo(self) -> None:
        if not self.follower.watcher.redo(self.follower.watcher.number):
            self.refuse("there is nothing to redo")

    # Hints and help

    def action_hint(self) -> None:
        if not self.chooser.routes:
            self.refuse("a hint is for your own turn")
        elif self.follower.watcher.notices.assisted:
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
        self.follower.watcher.ask_for_hint(self.follower.watcher.number)
        self.redraw()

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

    # Saving

    def _ask_to_save(self, title: str, text: str, value: str, save: Callable[[str], None]) -> None:
        from gah.tui.screens.dialogs import AskName

        def accept(answer: str) -> str | None:
            try:
                save(answer)
            except SaveError as error:
                return error.message
            return None

        self.app.push_screen(AskName(title, text, value=value, accept=accept))

    def action_save_as(self) -> None:
        text = "The game goes on under this name, and is still saved after every move."
        self._ask_to_save("Save under a name", text, self.session.name, self.session.save_as)

    def action_save_elsewhere(self) -> None:
        text = "Give a folder or a new file. The game is saved there from now on."
        text = f"{self.session.problem}\n\n{text}" if self.session.problem else text
        self._ask_to_save(
            "Save to another place", text, "~", lambda to: self.session.save_to(Path(to))
        )

    def action_leave(self) -> None:
        if self.popups and self.popups[-1].opened_by:
            self.popups.pop()
            self.update()
        else:
            self.gah.leave_table()
