"""Opens the table's dialogs, and carries out their answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from gah.engine.model.moves import Move
from gah.kit import signs
from gah.kit.lines import Line
from gah.session import Account, Advice, Handout, StoryStep, TableView, Watcher
from gah.text import joined, msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import Confirm
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.chooser import Chooser
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.dialogs.hand_over import HandOver
from gah.tui.table.dialogs.items import ItemsDialog
from gah.tui.table.dialogs.reading import CLOSE, Reading
from gah.tui.table.dialogs.scoring import ScoringScene
from gah.tui.table.display import Display
from gah.tui.table.keys import key_names
from gah.tui.table.panels.panel import Sign
from gah.tui.table.telling import inspection
from gah.tui.table.telling.advice import advice_rows
from gah.tui.table.telling.log import whole_log

if TYPE_CHECKING:
    from gah.tui.base_app import BaseApp

SECOND_THOUGHTS = {
    "end": (msg("End your turn?"), msg("You could still:"), msg("End turn")),
    "die": (
        msg("No guest this turn?"),
        msg("A guest comes before the die. You could:"),
        msg("Take the die"),
    ),
    "pass": (
        msg("Pass?"),
        msg("A die goes and the rest are rolled at once. You could:"),
        msg("Pass"),
    ),
}
"""By verb: a title, a lead, and the word for yes."""


class EndAnyway(Confirm):
    """The key that ends a turn also says yes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "answer(True)", priority=True, id="table.end")
    ]


class Asides:
    """For the seat of one watcher."""

    def __init__(self, app: BaseApp, watcher: Watcher) -> None:
        self._app, self._watcher, self._rules = app, watcher, watcher.table.rules

    # The course of the game

    def scoring(self, step: StoryStep, then: Callable[[], None]) -> None:
        """An Emperor's scoring, or a module's."""
        self._app.push_screen(ScoringScene(step, then))

    def hand_over(
        self, table: TableView, seat: int, news: Sequence[Account], then: Callable[[], None]
    ) -> None:
        """Hide the table."""
        self._app.push_screen(HandOver(table, seat, news, then))

    def hand_out(self, number: int, handout: Handout, lesson: Callable[[], Line]) -> None:
        """Split items and hand them out, in answer to the question with a number."""

        def play() -> None:
            self._watcher.play(number, handout.moves)

        self._app.push_screen(ItemsDialog(handout, play, self.undo, lesson))

    def second_thought(
        self,
        move: Move,
        undone: Sequence[str],
        go_on: Callable[[], None],
        go_back: Callable[[], None],
    ) -> None:
        """Ask before a move that leaves something undone."""
        title, lead, yes = SECOND_THOUGHTS[move.verb]
        if move.verb == "pass" and self._watcher.table.counts_turns:
            lead = msg("In this challenge, a pass uses up a turn. You could:")
        text = joined([lead, *undone], f"\n{signs.CHOOSABLE} ")
        dialog = EndAnyway if move.verb == "end" else Confirm
        self._app.push_screen(
            dialog(title, text, Answer(yes, go_on), Answer(msg("Go back"), go_back))
        )

    def undo(self) -> bool:
        """Take back the last choice, if there is one. Ask first if that makes the game assisted."""
        watcher = self._watcher
        if (undo := watcher.to_undo) is None:
            return False
        take_back = partial(watcher.undo, watcher.number)
        if undo.reveals and not watcher.notices.assisted:
            text = msg(
                "That move showed a die or a card that was unknown before. "
                "Taking it back marks this game's result as assisted."
            )
            answers = Answer(msg("Undo"), take_back), Answer(msg("Keep it"))
            self._app.push_screen(Confirm(msg("Undo?"), self._with_cost(text), *answers))
        else:
            take_back()
        return True

    def hint(self) -> None:
        """Have a hint thought of. Ask first if that makes the game assisted."""
        think = partial(self._watcher.ask_for_hint, self._watcher.number)
        if self._watcher.notices.assisted:
            think()
            return
        text = self._with_cost(msg("A hint marks this game's result as assisted."))
        if self._watcher.table.goals:
            text = joined([msg("The bot plays for VP, and does not know your goals."), text], " ")
        answers = Answer(msg("Show it"), think), Answer(msg("Not now"))
        self._app.push_screen(Confirm(msg("Show a hint?"), text, *answers))

    def _with_cost(self, text: str) -> str:
        if not self._watcher.table.goals:
            return text
        cost = msg(
            "An assisted game earns no stars. "
            "You can begin the challenge again at no cost: press {key} for the commands.",
            key=key_names(self._app.keymap_in_force)["app.command_palette"],
        )
        return joined([text, cost], "\n\n")

    def advice(self, advice: Advice) -> None:
        """A hint's moves in words, with its reason."""
        play = Answer(msg("Play it"), partial(self._watcher.play, advice.number, advice.moves))
        draw = partial(advice_rows, advice)
        self._app.push_screen(Reading(msg("Hint"), lambda: [draw], self._rules, play, CLOSE))

    # Things to read

    def inspect(self, table: TableView, spot: Spot) -> bool:
        """Show what lies at a spot in full, if anything does."""
        if spot.panel == spots.PROMPT and spot.move:
            spot = inspection.card_named(table, spot.move) or spot
        pages = partial(inspection.pages, table, spot)
        if has_pages := bool(pages()):
            self._app.push_screen(Reading("", pages, table.rules, opened_by="inspect"))
        return has_pages

    def log(self) -> None:
        """The whole log, from its end."""
        pages = [partial(whole_log, self._watcher.log)]
        self._app.push_screen(
            Reading(msg("Log"), lambda: pages, self._rules, opened_by="log", from_the_end=True)
        )

    def scores(self, table: TableView) -> None:
        """The score sheet."""
        from gah.tui.screens.results.sheet import ScoreSheet

        self._app.push_screen(ScoreSheet(table))

    def help(
        self, chooser: Chooser, frame: Callable[[], Display], legend: Callable[[], Sequence[Sign]]
    ) -> None:
        """The open choice with its rule, every sign, and the keys."""
        from gah.tui.screens.library.rules import RulesScreen
        from gah.tui.table.dialogs.help import Help
        from gah.tui.table.telling.help import chapters

        dialog, spot = self._app.screen, chooser.cursor
        subject = chooser.best_at(spot) or chooser.probe(spot) or chooser.suggestion
        subject = dialog.handout.first if isinstance(dialog, ItemsDialog) else subject
        verb, rules = subject.verb if subject else "", self._rules

        def pages() -> dict[str, list[inspection.Page]]:
            shown = frame()
            now = [shown.prompt.question, *shown.prompt.consequence]
            return chapters(shown.table, now, verb, legend(), shown.keys)

        more = Answer(
            msg("All the rules"), lambda: self._app.push_screen(RulesScreen(rules.packs, verb))
        )
        self._app.push_screen(Help(pages, rules, more))
